//! The files of GTA III, Vice City and San Andreas as plain data, one module to a format.
//!
//! Each format's type has `parse(file, bytes)`, where `file` is what errors call it, and where it can
//! be written `to_bytes`. Every reader accepts the padding and stale bytes that follow a file in an
//! archive. No input panics.
#![warn(missing_docs)]

pub mod anm;
pub mod audio;
pub mod cut;
pub mod dat;
pub mod dff;
mod error;
mod format;
mod game;
pub mod gxt;
pub mod ide;
pub mod ifp;
pub mod img;
pub mod ipl;
mod reader;
mod rows;
pub mod scm;
pub mod timecyc;
pub mod txd;

pub use error::Error;
pub use format::{Format, Inspected, inspect, read};
pub use game::Game;
