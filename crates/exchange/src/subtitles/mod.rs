//! SRT and WebVTT.

use crate::Error;

/// The scene as a file.
pub fn write_srt(_timeline: &scene::Timeline, file: &str) -> Result<scene::Export, Error> {
    Err(Error::Unsupported { file: file.into(), cause: "not yet".into() })
}
/// The scene as a file.
pub fn write_vtt(_timeline: &scene::Timeline, file: &str) -> Result<scene::Export, Error> {
    Err(Error::Unsupported { file: file.into(), cause: "not yet".into() })
}

/// The lines of a file of either format.
pub fn read(file: &str, _bytes: &[u8]) -> Result<Vec<scene::Line>, Error> {
    Err(Error::Unsupported { file: file.into(), cause: "not yet".into() })
}
