//! Files that take their name only when they are whole.

use std::io::{Result, Write};
use std::path::Path;
use tempfile::NamedTempFile;

/// Beside the path, so that it can be renamed to it, and with the permissions of any new file.
pub fn beside(path: &Path) -> Result<NamedTempFile> {
    if path.is_dir() {
        return Err(std::io::ErrorKind::IsADirectory.into());
    } else if path.exists() && !path.is_file() {
        return Err(std::io::Error::other("it is not an ordinary file"));
    }
    if !folder_of(path).is_dir() {
        return Err(std::io::Error::other("there is no such folder"));
    }
    tempfile::Builder::new()
        .prefix(".cutscene-")
        .make_in(folder_of(path), |path| std::fs::File::create_new(path))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn publish(draft: NamedTempFile, path: &Path) -> Result<()> {
    draft.persist(path)?;
    Ok(())
}

/// Writes a file, and leaves the old one as it was unless the new one is whole.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut draft = beside(path)?;
    draft.write_all(bytes)?;
    publish(draft, path)
}
