//! What a scene asks of the game that hosts it.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Something that only a host game can act on. One that sets a state holds until the cinematic ends.
/// An `actor` is an [`Actor::id`](crate::Actor::id).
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
    /// A person or car of the host's world, by the host's own number for that `entity`, takes part or ceases to.
    Enlist { entity: i32, on: bool },
    /// The weapons that such a person carries are hidden, or shown again.
    HideWeapons { entity: i32, hidden: bool },
    /// Such a car blows up. The `options` are the script's, and their meaning is not public.
    Explode { entity: i32, options: Vec<bool> },
    /// A controller rumbles, by the script's `values`.
    Rumble { values: [i32; 3] },
    /// The room of an interior at a `position` stays loaded.
    KeepRoom { position: Vec3 },
    /// Anything else, by its `name`. `data` is JSON.
    Custom { name: String, data: String },
}

/// A few words for a person to read.
impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let either = |choice: &bool, yes, no| if *choice { yes } else { no };
        match self {
            Request::Section { index, name } if name.is_empty() => write!(f, "section {index}"),
            Request::Section { index, name } => write!(f, "section {index}, {name}"),
            Request::Population { people, cars } => {
                let caps = [(people, "passers-by"), (cars, "cars")];
                let caps: Vec<_> =
                    caps.iter().filter_map(|(most, what)| Some(format!("{} {what}", (**most)?))).collect();
                write!(f, "at most {}", caps.join(" and "))
            }
            Request::Paint { actor, colors, .. } => write!(f, "actor {actor} is painted {colors:?}"),
            Request::RemovePart { actor, bone } => write!(f, "actor {actor} loses the part on bone {bone}"),
            Request::Accessory { actor, prop, anchor } => {
                write!(f, "actor {actor} wears prop {prop} on anchor {anchor}")
            }
            Request::Outfit { actor, component, drawable, texture } => {
                write!(
                    f,
                    "actor {actor} wears drawable {drawable} with texture {texture} as component {component}"
                )
            }
            Request::Face { actor, clip } => write!(f, "actor {actor}'s face plays {clip}"),
            Request::Switch { feature, on } => write!(f, "{} {}", feature.words(), either(on, "on", "off")),
            Request::Grade { name } => write!(f, "colour grade {name}"),
            Request::Scenery { model, position, hidden, .. } => {
                write!(f, "{model} at {position:.1} is {}", either(hidden, "hidden", "shown"))
            }
            Request::PlacePlayer { position } => write!(f, "the player is put at {position:.1}"),
            Request::Enlist { entity, on } => {
                write!(f, "entity {entity} {}", either(on, "takes part", "leaves"))
            }
            Request::HideWeapons { entity, hidden } => {
                write!(f, "entity {entity}'s weapons are {}", either(hidden, "hidden", "shown"))
            }
            Request::Explode { entity, .. } => write!(f, "entity {entity} blows up"),
            Request::Rumble { values } => write!(f, "rumble {values:?}"),
            Request::KeepRoom { position } => write!(f, "the room at {position:.1} stays loaded"),
            Request::Custom { name, data } if matches!(&**data, "" | "null" | "{}") => f.write_str(name),
            Request::Custom { name, data } => write!(f, "{name} {data}"),
        }
    }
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

impl Feature {
    fn words(self) -> &'static str {
        match self {
            Feature::VehicleLights => "vehicle lights",
            Feature::AmbientLights => "ambient lights",
            Feature::MusicPlayer => "music player",
            Feature::Radio => "radio",
            Feature::SingleTrack => "single audio track",
            Feature::AudioFadeIn => "audio fade-in",
            Feature::AudioFadeOut => "audio fade-out",
        }
    }
}
