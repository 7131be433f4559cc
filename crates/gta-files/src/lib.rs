//! The files of GTA III to V as plain data, one module to a format.
//!
//! A format's type has `parse(file, bytes)`, where `file` is what errors call it, and where it can be
//! written `to_bytes`; an archive is opened by its path. Every reader accepts the padding and stale bytes
//! that follow a file in an archive. No input panics.
#![warn(missing_docs)]

pub mod anm;
pub mod audio;
mod budget;
pub mod cut;
pub mod cut_iv;
pub mod cut_v;
pub mod dat;
pub mod dff;
mod error;
mod format;
pub mod fxt;
mod game;
pub mod gxt;
pub mod gxt2;
pub mod ide;
pub mod ifp;
mod image;
pub mod img;
pub mod ipl;
pub mod jenkins;
pub mod motion;
mod reader;
mod rows;
pub mod rpf;
pub mod scm;
pub mod timecyc;
pub mod txd;
pub mod wad;
mod xml;
pub mod ycd;

pub use error::Error;
pub use format::{Format, Inspected, inspect, read};
pub use game::Game;
