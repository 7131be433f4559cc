//! `.scene.json`, our own format.

use crate::Error;

/// Whether a file that starts so is one.
pub fn recognises(_head: &[u8]) -> bool {
    false
}

/// The scene in a file.
pub fn read(file: &str, _bytes: &[u8], _folders: &crate::Folders) -> Result<scene::Timeline, Error> {
    Err(Error::Unsupported { file: file.into(), cause: "not yet".into() })
}
/// The scene as a file.
pub fn write(_timeline: &scene::Timeline, file: &str) -> Result<scene::Export, Error> {
    Err(Error::Unsupported { file: file.into(), cause: "not yet".into() })
}
