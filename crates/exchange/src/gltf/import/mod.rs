use crate::Error;

/// Whether a file that starts so is one.
pub fn recognises(_head: &[u8]) -> bool {
    false
}

/// The scene in a file.
pub fn read(file: &str, _bytes: &[u8], _folders: &crate::Folders) -> Result<scene::Timeline, Error> {
    Err(Error::Unsupported { file: file.into(), cause: "not yet".into() })
}
