//! GTA V's clip dictionaries: the `.ycd` resource, and the `.ycd.xml` that modding tools make of it.

mod binary;
mod block;
mod channel;
mod element;
mod tracks;
mod xml;

use crate::motion::Animation;
use crate::{Error, jenkins};
use serde::Serialize;

/// Named clips, and the animations that they are cut from.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Dictionary {
    /// In the file's order.
    pub clips: Vec<Clip>,
    /// In the file's order. Only XML can give them names.
    pub animations: Vec<Animation>,
}

/// What a cutscene asks for by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Clip {
    /// Without its folder and extension.
    pub name: String,
    /// What it is filed under: usually the hash of its name.
    pub hash: u32,
    /// They play together. A clip that was saved without its animation has none.
    pub layers: Vec<Layer>,
}

/// A stretch of an animation. At `t` seconds into the clip it shows `start + t * rate`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Layer {
    /// An index into [`Dictionary::animations`].
    pub animation: usize,
    /// In seconds of the animation.
    pub start: f32,
    /// In seconds of the animation.
    pub end: f32,
    /// Seconds of the animation to a second of the clip. It is as stored, so it can be zero or negative.
    pub rate: f32,
}

impl Dictionary {
    /// Whether a file that starts so is a clip dictionary, in either form.
    pub fn recognises(head: &[u8]) -> bool {
        binary::recognises(head) || xml::recognises(head)
    }

    /// Reads either form, the resource also unpacked and without its header, and decodes every frame.
    ///
    /// # Errors
    /// If it is damaged, unpacks to more than 256 MiB or decodes to more than 64 Mi numbers.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Dictionary, Error> {
        if xml::recognises(bytes) { xml::parse(file, bytes) } else { binary::parse(file, bytes) }
    }

    /// The clip that is filed under a hash, or else the one whose name has it.
    pub fn clip(&self, hash: u32) -> Option<&Clip> {
        let filed = self.clips.iter().find(|clip| clip.hash == hash);
        filed.or_else(|| self.clips.iter().find(|clip| jenkins::label(&clip.name) == hash))
    }
}
