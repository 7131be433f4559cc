use crate::Error;

/// The scene as a file.
pub fn write(_timeline: &scene::Timeline, file: &str) -> Result<scene::Export, Error> {
    Err(Error::Unsupported { file: file.into(), cause: "not yet".into() })
}
/// The scene as a file.
pub fn write_binary(_timeline: &scene::Timeline, file: &str) -> Result<scene::Export, Error> {
    Err(Error::Unsupported { file: file.into(), cause: "not yet".into() })
}
