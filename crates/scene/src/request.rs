//! What a scene asks of the game that hosts it.

use glam::Vec3;
use serde::{Deserialize, Serialize};

/// Something that only a host game can act on. Apart from [`PlacePlayer`](Request::PlacePlayer) and
/// [`Custom`](Request::Custom), each holds until the cinematic ends. An `actor` is an [`Actor::id`](crate::Actor::id).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described with their variants")]
pub enum Request {
    /// A unit of streaming begins: its `index` from 0, and the `name` of its animations' file.
    Section { index: u32, name: String },
    /// The most passers-by and cars that there may be, where the scene says.
    Population { people: Option<u32>, cars: Option<u32> },
    /// A vehicle gets four of the game's numbered `colors`, its `dirt` from 0 to 15, and a `livery`.
    Paint { actor: u32, colors: [i32; 4], dirt: i32, livery: Option<i32> },
    /// The part of a model on the `bone` of this id is hidden.
    RemovePart { actor: u32, bone: i32 },
    /// A person wears the `prop` of this number, such as a hat, on one of the game's numbered anchors.
    Accessory { actor: u32, prop: i32, anchor: i32 },
    /// One `component` of a person's outfit changes to another `drawable` and `texture`.
    Outfit { actor: u32, component: i32, drawable: i32, texture: i32 },
    /// A person's face starts a `clip`.
    Face { actor: u32, clip: String },
    /// A `feature` of the game is switched.
    Switch { feature: Feature, on: bool },
    /// The picture takes the game's colour grade of this `name`.
    Grade { name: String },
    /// The map's objects of a `model` near a `position` are hidden, or shown again.
    Scenery { model: String, position: Vec3, radius: Option<f32>, hidden: bool },
    /// The player's character is moved.
    PlacePlayer { position: Vec3 },
    /// Anything else, by its `name`. `data` is JSON.
    Custom { name: String, data: String },
}

/// A part of a host game that a scene may switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Feature {
    /// The lamps of vehicles.
    VehicleLights,
    /// The map's own lamps.
    AmbientLights,
    /// The player's own music.
    MusicPlayer,
    /// A radio that plays on into the scene.
    Radio,
    /// The scene's sound is one track, and not one for each section.
    SingleTrack,
    /// The scene's sound fades in.
    AudioFadeIn,
    /// The scene's sound fades out.
    AudioFadeOut,
}
