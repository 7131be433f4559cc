//! A [`scene::Timeline`] to and from the formats of other programs, and our own scene file.
//!
//! Each `write` takes the name of the main file, and gives a [`scene::Export`]. Each `read` takes the name that its errors
//! call the file by.
#![warn(missing_docs)]

mod error;
mod folders;
pub mod gltf;
mod images;
mod json;
pub mod otio;
pub mod scene_file;
pub mod subtitles;

pub use error::Error;
pub use folders::Folders;
