//! A decoded animation of GTA IV or V, as both `.wad` and `.ycd` files hold them.

use crate::reader::until_nul;
use serde::Serialize;

pub(crate) const LONGEST_NAME: usize = 256;

/// Tracks that are sampled at even steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Animation {
    /// Without its folder and extension; empty where only the hash is stored.
    pub name: String,
    /// What it is looked up by.
    pub hash: u32,
    /// The first is at 0 and the last at `seconds`.
    pub frames: usize,
    /// Its length.
    pub seconds: f32,
    /// In the file's order.
    pub tracks: Vec<Track>,
}

/// One value of one bone over time.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Track {
    /// What the value is; see [`kind`].
    pub kind: u8,
    /// The bone's id.
    pub bone: u16,
    /// The numbers in a value: 1, 3, or 4 for a rotation as x, y, z and w.
    pub components: usize,
    /// One value for each frame, or one for all of them, or none if its channels cannot be decoded.
    pub values: Vec<f32>,
}

/// The known values of [`Track::kind`].
#[allow(missing_docs, reason = "the names say it")]
pub mod kind {
    pub const BONE_POSITION: u8 = 0;
    pub const BONE_ROTATION: u8 = 1;
    pub const MOVER_POSITION: u8 = 5;
    pub const MOVER_ROTATION: u8 = 6;
    pub const CAMERA_POSITION: u8 = 7;
    pub const CAMERA_ROTATION: u8 = 8;
    pub const V_FIELD_OF_VIEW: u8 = 27;
    pub const IV_FIELD_OF_VIEW: u8 = 136;
    pub const IV_LIGHT_COLOR: u8 = 139;
    pub const IV_LIGHT_INTENSITY: u8 = 140;
    pub const IV_LIGHT_RADIUS: u8 = 141;
    pub const IV_LIGHT_CONE: u8 = 142;
    pub const IV_LIGHT_DIRECTION: u8 = 143;
    /// Of a camera: 1 on the last frame of each shot, and -1 elsewhere.
    pub const IV_SHOT_END: u8 = 144;
}

impl Animation {
    /// The first track of a kind for a bone.
    pub fn track(&self, kind: u8, bone: u16) -> Option<&Track> {
        self.tracks.iter().find(|track| track.kind == kind && track.bone == bone)
    }
}

impl Track {
    /// With no values yet. `format` is the files' code for a vector, a rotation or a number.
    pub(crate) fn empty(bone: u16, format: u8, kind: u8) -> Track {
        let components = match format {
            0 => 3,
            1 => 4,
            _ => 1,
        };
        Track { kind, bone, components, values: Vec::new() }
    }

    /// The value at a frame, or the last one after that. Nothing if it has another number of components.
    pub fn value<const N: usize>(&self, frame: usize) -> Option<[f32; N]> {
        let values = self.values.as_chunks().0;
        values.get(frame).or(values.last()).copied().filter(|_| self.components == N)
    }
}

/// `walk` for `pack:/walk.clip`, if that is the extension.
pub(crate) fn short_name(path: &str, extension: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = name.rsplit_once('.').filter(|(_, own)| own.eq_ignore_ascii_case(extension));
    stem.map_or(name, |(stem, _)| stem).into()
}

/// Likewise, of the path that these bytes start with.
pub(crate) fn stored_name(bytes: &[u8], extension: &str) -> String {
    short_name(&until_nul(&bytes[..bytes.len().min(LONGEST_NAME)]), extension)
}
