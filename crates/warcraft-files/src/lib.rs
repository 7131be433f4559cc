//! Warcraft III files as plain data.
//!
//! Open a [`Package`] and read a [`Map`] or a [`Campaign`] from it, or hand one file's bytes to its
//! type's `parse`, with the name that errors should call it by. [`inspect`] does whichever fits a path.
//! An [`Install`] gives a map the game's own files.
//!
//! No input panics, and a float that is not finite reads as zero.
#![warn(missing_docs)]

mod audio;
mod cameras;
mod campaign;
mod doodads;
mod edition;
mod error;
pub mod fdf;
mod files;
#[cfg(test)]
mod fixture;
mod id;
mod info;
mod inspect;
mod install;
pub mod limits;
mod map;
pub mod mdx;
mod misc;
mod objects;
mod package;
mod pathing;
mod reader;
mod regions;
mod salvage;
mod script;
mod slk;
mod sound_labels;
mod sounds;
mod stock;
mod strings;
mod terrain;
mod text;
mod texture;
mod units;

pub use cameras::Camera;
pub use campaign::{Campaign, CampaignMap};
pub use doodads::Doodad;
pub use edition::Edition;
pub use error::Error;
pub use files::Files;
pub use id::Id;
pub use info::{Force, Info, Player};
pub use inspect::{
    CampaignSummary, Counts, Inspected, MapSummary, ScriptSummary, TerrainSize, inspect, inspect_in,
};
pub use install::Install;
pub use map::Map;
pub use misc::Misc;
pub use objects::{Change, Object, ObjectData, ObjectKind, Value};
pub use package::Package;
pub use pathing::Pathing;
pub use regions::Region;
pub use script::{Language, Script};
pub use slk::Slk;
pub use sound_labels::{SoundLabel, SoundLabels};
pub use sounds::Sound;
pub use strings::Strings;
pub use terrain::{Terrain, TerrainCorner};
pub use texture::Texture;
pub use units::Unit;
