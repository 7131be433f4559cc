//! Plays game cutscenes outside the game.
//!
//! [`open`] a file as a [`Scene`], and drive it yourself or through a [`Session`]. This crate pulls in
//! no graphics.
//!
//! ```
//! use cutscene::{EventKind, Options, Time};
//!
//! let mut scene = cutscene::demo(&Options::default())?;
//! let mut events = Vec::new();
//! scene.advance(Time::from_seconds(10.0), &mut events);
//! assert!(events.iter().any(|event| matches!(event.kind, EventKind::Dialogue { .. })));
//! assert!(!scene.frame(scene.roster()[0]).control);
//! # Ok::<(), cutscene::Error>(())
//! ```
#![warn(missing_docs)]

mod bare_script;
pub mod check;
mod convert;
mod error;
mod exchanged;
mod fingerprint;
mod input;
mod inspect;
pub mod json;
mod open;
mod outline;
pub mod script;
pub mod storyboard;

pub use convert::{Conversion, Converted, Format, convert, export, timeline};
pub use error::Error;
pub use exchange;
pub use fingerprint::fingerprint;
pub use inspect::{inspect, inspect_with};
pub use open::{Contents, Listing, Options, demo, list, open};
pub use outline::{languages, source_text};
pub use playback::{
    Action, Client, Closure, Cue, CueError, DEFAULT_PORT, Delivery, Limit, Listener, MemoryTransport,
    NetworkError, Observer, PROTOCOL_VERSION, Plan, Recording, Role, Scout, Seat, Server, Session,
    SessionError, Stop, Survey, Timed, Transport, UdpTransport, parse_time, record,
};
pub use scene::*;
pub use warcraft::{Call, HostFunction, HostNative};
pub use warcraft_files::Edition;

/// The lifecycle of GTA's cutscenes, for a host with mission scripts of its own, and the writing of their files.
pub mod gta {
    pub use gta::{Director, Files, Game, Library, Object, UnknownLanguage, Vehicle, export, rage};
}
