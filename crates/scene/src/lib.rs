//! The vocabulary that every other crate speaks: a [`Scene`] advances through [`Time`], takes
//! [`Command`]s, reports [`Event`]s, and describes each instant as a [`Frame`] on a [`Stage`].
//!
//! Positions are in the game's own units, with +X east, +Y north and +Z up. Angles are degrees.
//! Colours are sRGB, from 0 to 1.
#![warn(missing_docs)]

mod camera;
mod command;
mod event;
mod finding;
mod frame;
mod scene;
mod stage;
mod terrain;
mod text;
mod time;
mod window;

pub use camera::Camera;
pub use command::{Command, Player};
pub use event::{Event, EventKind, Source};
pub use finding::{Fact, Finding, Severity};
pub use frame::{Actor, Atmosphere, Bars, Blend, Dialogue, Filter, Fog, Frame, Mask, Message, Ui};
pub use glam::{Quat, Vec2, Vec3};
pub use scene::{Progress, Scene, Status};
pub use stage::{Figure, Prop, Stage};
pub use terrain::{Corner, Terrain};
pub use text::{Span, Text};
pub use time::Time;
pub use window::{Window, WindowFlags};

/// Red, green and blue.
pub type Rgb = [f32; 3];
/// Red, green, blue and opacity.
pub type Rgba = [f32; 4];
