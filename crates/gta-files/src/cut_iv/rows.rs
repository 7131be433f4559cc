//! The rows of each tag.

use super::Line;
use serde::Serialize;

/// What a row of `DRAW_DISTANCE` without its last field means.
pub const USUAL_NEAR: f32 = 0.05;

/// A row of one word.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Name {
    /// As written.
    pub name: String,
    /// Where the row stands.
    pub line: Line,
}

/// A member of a section's cast.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ModelRow {
    /// What other rows call it.
    pub number: i32,
    /// Without an extension.
    pub model: String,
    /// In the section's `.wad`.
    pub clip: String,
    /// Likewise.
    pub face_clip: Option<String>,
    /// 0 wherever it has been seen.
    pub unknown: Option<i32>,
    /// Where the row stands.
    pub line: Line,
}

/// A subtitle.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TextRow {
    /// From the start of its part.
    pub start_ms: u32,
    /// How long it shows, unless the next replaces it.
    pub length_ms: u32,
    /// Its key in the GXT file.
    pub label: String,
    /// Where the row stands.
    pub line: Line,
}

/// How far the camera sees, from a time on.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct DrawDistance {
    /// The rows of the first part span the whole scene.
    pub time_ms: u32,
    /// Usually the row's number.
    pub ignored: i32,
    /// In metres.
    pub far: f32,
    /// In metres; [`USUAL_NEAR`] where the row has none.
    pub near: f32,
    /// Where the row stands.
    pub line: Line,
}

/// A span that is seen through a camcorder.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct CamcorderRow {
    /// From the start of its part.
    pub start_ms: u32,
    /// Likewise.
    pub end_ms: u32,
    /// Where the row stands.
    pub line: Line,
}

/// A block that passers-by and cars keep out of.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Bounds {
    /// Relative to the offset. The outline runs through the first, second, fourth and third.
    pub corners: [[f32; 3]; 4],
    /// Above them.
    pub height: f32,
    /// Where the row stands.
    pub line: Line,
}

/// A change of outfit.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Variation {
    /// A number from `MODELS`.
    pub model: i32,
    /// From 0, the head, to 10, the face.
    pub component: i32,
    /// One of the component's meshes.
    pub drawable: i32,
    /// One of the mesh's textures.
    pub texture: i32,
    /// From the start of its part; 0 where the row has none.
    pub time_ms: u32,
    /// Where the row stands.
    pub line: Line,
}

/// Something worn, such as a hat.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Prop {
    /// A number from `MODELS`.
    pub model: i32,
    /// One of the anchor's meshes.
    pub prop: i32,
    /// 0 is the head and 1 the eyes.
    pub anchor: i32,
    /// Where the row stands.
    pub line: Line,
}

/// A vehicle's paint.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct VehicleDetails {
    /// A number from `MODELS`.
    pub model: i32,
    /// Numbers in `carcols.dat`.
    pub colors: [i32; 4],
    /// From 0 to 15.
    pub dirt: i32,
    /// The game's own files have none.
    pub livery: Option<i32>,
    /// Where the row stands.
    pub line: Line,
}

/// A part of a model that is hidden.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct VehicleRemoval {
    /// A number from `MODELS`.
    pub model: i32,
    /// A bone's id.
    pub bone: i32,
    /// Where the row stands.
    pub line: Line,
}

/// An object of the map.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct MapObject {
    /// In the world.
    pub position: [f32; 3],
    /// Without an extension.
    pub model: String,
    /// Taken to be how far from the position it is looked for.
    pub radius: Option<f32>,
    /// Where the row stands.
    pub line: Line,
}

/// A particle effect.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct EffectRow {
    /// The effect, a colon, and the exporter's name for this use of it.
    pub name: String,
    /// A number from `MODELS`, or -1 if it follows none.
    pub model: i32,
    /// A bone's id, or -1.
    pub bone: i32,
    /// From the start of its part.
    pub start_ms: u32,
    /// Likewise. Equal times mean one burst.
    pub end_ms: u32,
    /// Relative to the bone, or else to the offset.
    pub position: [f32; 3],
    /// Radians about X, Y and Z.
    pub rotation: [f32; 3],
    /// 0 wherever it has been seen.
    pub unknown: f32,
    /// Where the row stands.
    pub line: Line,
}

/// A comment, a row of an unknown tag, or a row that does not fit its tag.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct UnknownRow {
    /// Of the block that it stands in, in upper case.
    pub tag: Option<String>,
    /// As written. An empty block of an unknown tag has one empty row.
    pub text: String,
    /// What is wrong with it, unless it is a comment or its tag is unknown.
    pub problem: Option<String>,
    /// Where the row stands.
    pub line: Line,
}

impl UnknownRow {
    /// Whether it starts with `#` or `//`.
    pub fn is_comment(&self) -> bool {
        crate::rows::is_comment(&self.text)
    }
}
