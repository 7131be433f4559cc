//! Writes pictures and sound as an MP4, a GIF, numbered PNGs or a contact sheet.
//!
//! All is written under another name first, so what was at the path stays as it is unless [`Reel::finish`] succeeds.
#![warn(missing_docs)]

mod animation;
mod built_in;
mod draft;
mod ffmpeg;
mod numbered;
mod rate;
mod sheet;

pub use animation::Animation;
pub use built_in::BuiltIn;
pub use draft::replace;
pub use ffmpeg::{Ffmpeg, Soundtrack};
pub use numbered::Numbered;
pub use rate::Rate;
pub use sheet::Sheet;

use render::Picture;

/// Takes a film's pictures in order. Dropping it discards them.
pub trait Reel: Send {
    /// Adds the next picture.
    fn add(&mut self, picture: Picture) -> Result<(), Error>;

    /// Puts the whole in its place.
    fn finish(self: Box<Self>) -> Result<(), Error>;
}

/// Why a film could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file system refused.
    #[error(transparent)]
    File(#[from] std::io::Error),
    /// H.264 has one sample of colour for each four pixels.
    #[error("an MP4 needs an even width and height")]
    OddSize,
    /// An encoder refused.
    #[error("{0}")]
    Encoder(String),
}

fn encoder(cause: impl ToString) -> Error {
    Error::Encoder(cause.to_string())
}

fn check_even(size: render::Size) -> Result<(), Error> {
    (size.width.is_multiple_of(2) && size.height.is_multiple_of(2)).then_some(()).ok_or(Error::OddSize)
}

/// By BT.601's matrix, in its limited range.
fn to_yuv(picture: &Picture) -> openh264::formats::YUVBuffer {
    let size = (picture.size.width as usize, picture.size.height as usize);
    openh264::formats::YUVBuffer::from_rgba8_source(openh264::formats::RgbaSliceU8::new(&picture.rgba, size))
}
