use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// What a player hears at one instant: all that a mixer needs, apart from the files.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Audio {
    /// The sounds that are sounding, oldest first.
    pub sounds: Vec<Sound>,
    /// The piece of music that is playing.
    pub music: Option<Sound>,
    /// The game's name for the surroundings' echo; empty for none.
    pub environment: String,
    /// Whether the author asks for the game's mix for cinematics.
    pub cinematic: bool,
}

/// A file being played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sound {
    /// Tells apart sounds of one file.
    pub id: u32,
    /// The path that the author gave, or a label whose file is not known.
    pub file: String,
    /// How far into the file it is. A loop of unknown length counts on past the end. Below 0, it is about to start.
    pub seconds: f64,
    /// The seconds of a loop's earlier rounds. The author's length for a round need not be the file's.
    pub looped: f64,
    /// From 0 to 1, with fades and its group's volume, and without distance.
    pub volume: f32,
    /// How many of the file's seconds pass in one of the scene's.
    pub pitch: f32,
    /// Whether it starts again at its end.
    pub looping: bool,
    /// Absent for one that is heard alike everywhere.
    pub origin: Option<SoundOrigin>,
}

/// Where a [`Sound`] comes from, and how it carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SoundOrigin {
    /// Its middle.
    pub position: Vec3,
    /// The size of the rectangle that it fills; zero for a point.
    pub extent: Vec2,
    /// In units a second.
    pub velocity: Vec3,
    /// The distances at which it begins and ceases to weaken.
    pub falloff: [f32; 2],
    /// It is not heard from farther away.
    pub cutoff: f32,
    /// Where it is aimed; zero if all round.
    pub direction: Vec3,
    /// The angles about its direction at which it begins and ceases to weaken.
    pub cone: [f32; 2],
    /// The share of its volume that is left outside the cone.
    pub outside_volume: f32,
}
