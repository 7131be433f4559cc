//! What a script adds to its stage as it runs. A frame carries only so many of each, those nearest the camera.

use crate::{Rgb, Rgba, Text, Tile};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// The state of an [`Effect`](crate::Effect) that is an animated model. It is drawn at the scale of the terrain's tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EffectModel {
    /// The same for as long as it exists.
    pub id: u32,
    /// Along its own axes.
    pub scale: Vec3,
    /// Yaw, pitch and roll.
    pub orientation: Vec3,
    /// Multiplies all its colours.
    pub tint: Rgba,
    /// A player's colour, for the parts that take one.
    pub color: Option<Rgb>,
    /// Lower-case words. `birth` stands for whatever the model does unasked.
    pub animation: String,
    /// Seconds into the animation.
    pub animation_time: f32,
    /// The actor that carries it.
    pub actor: Option<u32>,
    /// The words that name the point of the actor's model that it is fixed to.
    pub socket: String,
    /// Its age when it was destroyed, after which it dies away.
    pub destroyed: Option<f32>,
}

/// A line of light between two points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bolt {
    /// The same for as long as it exists.
    pub id: u32,
    /// Its type in the game, such as `CLPB`.
    pub kind: String,
    /// Where it comes from and goes to.
    pub ends: [Vec3; 2],
    /// Its type's colour times the author's.
    pub color: Rgba,
    /// Whether it crackles, or is a steady beam.
    pub jagged: bool,
}

/// Text that floats in the world, at a fixed size on screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TextTag {
    /// The same for as long as it exists; a later tag may have it again.
    pub id: u32,
    /// What it says.
    pub text: Text,
    /// Where its bottom left corner began.
    pub position: Vec3,
    /// How far it has moved from there, in heights of the picture; +Y is up.
    pub drift: Vec2,
    /// The height of a line, as a share of the picture's.
    pub size: f32,
    /// With its fading.
    pub color: Rgba,
}

/// Weather over a rectangle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Weather {
    /// Its type in the game, such as `RAhr`.
    pub kind: String,
    /// The south-west and north-east corners.
    pub area: [Vec2; 2],
    /// How heavily it rains, from 0 to 1.
    pub rain: f32,
    /// How heavily it snows.
    pub snow: f32,
}

/// Something flat that lies on the ground.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// What sort of thing it is.
    pub kind: MarkKind,
    /// An image's file, or a stain's type in the game.
    pub name: String,
    /// Its middle.
    pub position: Vec3,
    /// Its extent to the east and to the north.
    pub size: Vec2,
    /// Multiplies its colours.
    pub color: Rgba,
    /// Higher layers lie on top.
    pub layer: i32,
}

/// What sort of thing a [`Mark`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum MarkKind {
    /// A picture from a file.
    #[default]
    Image,
    /// Scorched or trodden ground.
    Stain,
    /// A flash that draws the eye to something.
    Indicator,
}

/// A corner of the terrain that has been covered with something else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repaint {
    /// Its index.
    pub corner: u32,
    /// Red, green and blue from 0 to 255.
    pub color: [u8; 3],
    /// What covers it, where there are pictures.
    pub tile: Tile,
}

/// A round part of the ground that is pushed out of its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Dent {
    /// Its middle.
    pub center: Vec2,
    /// Where it runs out.
    pub radius: f32,
    /// How far its middle is pushed down now.
    pub depth: f32,
}

/// What a script has chosen for the world as a whole.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setting {
    /// The sky's model; empty for none.
    pub sky: String,
    /// The models that light the ground and the actors through the day.
    pub lights: [String; 2],
    /// Multiplies the water's colour and opacity.
    pub water_tint: Option<Rgba>,
    /// Whether dents in the ground move the water too.
    pub water_deforms: bool,
    /// Whether the ground and its water are left out.
    pub terrain_hidden: bool,
    /// Whether the sky is left plain.
    pub sky_hidden: bool,
    /// Whether scenery stays solid when an actor is behind it.
    pub occlusion_off: bool,
    /// Whether the darkness at the world's edge is lifted.
    pub boundary_off: bool,
    /// Whether lines are shown even to a player who has turned subtitles off.
    pub subtitles_forced: bool,
}
