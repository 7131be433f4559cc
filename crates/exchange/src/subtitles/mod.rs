//! SRT and WebVTT.

mod clock;
mod markup;
mod read;
mod write;

pub use read::read;
pub use write::{write_srt, write_vtt};

/// The word joiner, which shows as nothing. SRT has no escapes, so this is put inside whatever would pass for markup.
const JOINER: char = '\u{2060}';

/// The words that begin a block of WebVTT which is no cue.
const ASIDES: [&str; 4] = ["NOTE", "STYLE", "REGION", "WEBVTT"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    Srt,
    WebVtt,
}
