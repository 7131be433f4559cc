//! SRT and WebVTT.

mod clock;
mod markup;
mod read;
mod write;

pub use read::read;
pub use write::{write_srt, write_vtt};

/// The word joiner, which shows as nothing. SRT has no escapes, so this is put inside whatever would pass for markup.
const JOINER: char = '\u{2060}';

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Srt,
    WebVtt,
}
