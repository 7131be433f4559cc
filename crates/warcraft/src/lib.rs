//! A Warcraft III map as a [`scene::Scene`]: its script runs once for each player of the roster, in
//! a world of natives and on our own script library.
#![warn(missing_docs)]

mod assets;
mod binding;
mod cinematics;
mod clock;
mod console;
mod coverage;
mod demo;
mod error;
mod ground;
mod handle;
mod host;
mod level;
mod library_files;
mod lone_trigger;
mod look;
mod lua;
mod map_scene;
mod markup;
mod natives;
mod navigation;
mod puppet;
mod random;
mod replay;
mod script;
mod shared;
mod sound_files;
mod stats;
mod trigger;
mod tween;
mod ui;
mod world;

pub use cinematics::Cinematic;
pub use console::{check_scripts, run_scripts};
pub use coverage::{Declaration, declarations, native_signatures};
pub use demo::demo;
pub use error::Error;
pub use host::{Call, HostFunction, HostNative};
pub use level::Level;
pub use lua::{check_lua, translate_map};
pub use map_scene::{MapScene, Options};
pub use trigger::write_trigger;
