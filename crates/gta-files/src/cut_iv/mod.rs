//! The `.cut` file of GTA IV: a cutscene's parts and sections, their cast, subtitles and effects.
//!
//! Names keep their letter case, which the game ignores.

mod fields;
mod flag;
mod leftover;
mod read;
mod rows;
mod tokens;
mod write;

pub use flag::Flag;
pub use rows::*;

use serde::Serialize;

/// The frames in a second.
pub const FRAME_RATE: f64 = 30.0;

/// A cutscene's description.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Cut {
    /// They play one after another.
    pub parts: Vec<Part>,
    /// What follows the end of the scene, apart from zeros. It is not written.
    pub leftover: Option<Leftover>,
}

/// What a `[CUTSCENE_HEADER]` opens, or all of a file that has none.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Part {
    /// Where it starts.
    pub line: Line,
    /// `CUTSCENE_HEADER`: the frames at which its sections start, and the one at which the last ends.
    pub frames: Vec<i32>,
    /// `FLAGS` or `FLAG`, as written; see [`Flag::named`].
    pub flags: Vec<Name>,
    /// `MISSION_TEXT_NAME`: the GXT table of its subtitles.
    pub text_table: Option<Name>,
    /// `TEXT`: the subtitles, in file order.
    pub texts: Vec<TextRow>,
    /// `DRAW_DISTANCE`, in file order.
    pub draw_distances: Vec<DrawDistance>,
    /// `CAMCORDER`.
    pub camcorder: Vec<CamcorderRow>,
    /// `BLOCKING_BOUNDS`.
    pub blocking_bounds: Vec<Bounds>,
    /// `PLAYER_START`: where the player is left, in the world.
    pub player_start: Option<[f32; 3]>,
    /// `VARIATION`, whether it stands inside a section or not.
    pub variations: Vec<Variation>,
    /// `PROPS`, likewise.
    pub props: Vec<Prop>,
    /// `MAX_PEDS`: the most passers-by.
    pub max_peds: Option<u32>,
    /// `MAX_CARS`: the most passing cars.
    pub max_cars: Option<u32>,
    /// `TIMECYCLE_MODIFIER_NAME`.
    pub timecycle_modifier: Option<Name>,
    /// `FIXUP`.
    pub fixups: Vec<MapObject>,
    /// `EXTRA_ROOM`, which the game ignores.
    pub extra_rooms: Vec<String>,
    /// What stands outside its sections and is not understood.
    pub unknown: Vec<UnknownRow>,
    /// They play one after another.
    pub sections: Vec<Section>,
}

/// A stretch of a scene whose animations are one `.wad` file.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Section {
    /// Where it starts.
    pub line: Line,
    /// `MODELS`: the cast.
    pub models: Vec<ModelRow>,
    /// `COMPRESSION`: an exporter's notes, as written.
    pub compression: Vec<String>,
    /// `LIGHTS`: the clip of each.
    pub lights: Vec<Name>,
    /// `EFFECTS`.
    pub effects: Vec<EffectRow>,
    /// `VEHICLE_DETAILS`.
    pub vehicle_details: Vec<VehicleDetails>,
    /// `VEHICLE_REMOVAL`.
    pub vehicle_removals: Vec<VehicleRemoval>,
    /// `ORIENT`: degrees about Z.
    pub orient: Option<f32>,
    /// `TIME`, as written. It is empty in the game's files.
    pub time: Vec<String>,
    /// `OFFSET`: the point of the world that its clips count from.
    pub offset: Option<[f32; 3]>,
    /// `DURATION`.
    pub duration_ms: Option<f64>,
    /// `AUDIO`: a stream's name.
    pub audio: Option<Name>,
    /// `ANIM`: its `.wad` file, without the extension.
    pub anim: Option<Name>,
    /// `ANIMRANGE`: the first and last frame of its part.
    pub anim_range: Option<[f32; 2]>,
    /// `CAMERA`: a clip.
    pub camera: Option<Name>,
    /// `REMOVE`: map objects to hide.
    pub removals: Vec<MapObject>,
    /// What is not understood.
    pub unknown: Vec<UnknownRow>,
    /// Whether it lacks its `[SECTION_END]`, which is always written.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unclosed: bool,
}

/// Old memory, with which the game's archives fill a file's last sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Leftover {
    /// Where it starts.
    pub line: usize,
    /// Whether it has a block that repeats nothing before it, and so may have been meant.
    pub has_new_rows: bool,
}

/// Where something stands, from 1. It plays no part in writing or in equality.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Line(pub usize);

impl PartialEq for Line {
    fn eq(&self, _: &Line) -> bool {
        true
    }
}

impl Cut {
    /// Those of all parts, in the order of play.
    pub fn sections(&self) -> impl Iterator<Item = &Section> {
        self.parts.iter().flat_map(|part| &part.sections)
    }
}

impl Part {
    /// How many sections its header has frames for, if it has any.
    pub fn announced_sections(&self) -> Option<usize> {
        self.frames.len().checked_sub(1).filter(|&count| count > 0)
    }

    /// Whether one of its rows sets a flag.
    pub fn has(&self, flag: Flag) -> bool {
        self.flags.iter().any(|row| Flag::named(&row.name) == Some(flag))
    }
}
