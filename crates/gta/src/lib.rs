//! The cutscenes of GTA III to V as [`scene::Scene`]s.
//!
//! An [`Input`] opens what a user points at. Under it, [`Files`] finds a game's files and a [`Library`] reads what scenes share. A [`Director`] is the games'
//! own lifecycle of a cutscene, and builds a [`scene::Timeline`] as it goes. [`timeline`] takes it through
//! that for a scene that stands alone, and [`Missions`] has a mission script do so. GTA IV and V
//! have their own, in [`rage`].
#![warn(missing_docs)]

mod art;
mod camera;
mod clip;
mod director;
pub mod export;
mod faults;
mod files;
mod framing;
mod input;
mod library;
mod markup;
mod mission;
mod numbers;
pub mod rage;
mod skeleton;
mod soundtrack;
mod standalone;

pub use director::{Director, Object, Vehicle};
pub use files::Files;
pub use gta_files::Game;
pub use input::{Entry, Error, Input, Options};
pub use library::{Library, UnknownLanguage};
pub use mission::{MissionScene, Missions};
pub use standalone::{duration, timeline};

/// A GTA cutscene has only one.
const VIEWER: scene::Player = scene::Player(0);
