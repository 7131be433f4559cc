//! Bounded reads of ordinary files. `file` is what errors call the path.

use crate::{Error, limits};
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

pub(crate) fn read(file: &str, path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    limits::check_size(file, size(file, path)?, limit)?;
    read_up_to(file, path, limit)
}

/// As much as could hold the start of an archive.
pub(crate) fn read_start(file: &str, path: &Path) -> Result<Vec<u8>, Error> {
    limits::check_size(file, size(file, path)?, limits::PACKAGE_BYTES)?;
    read_up_to(file, path, limits::PREFIX_BYTES)
}

/// Refuses pipes and devices, which may never end.
pub(super) fn size(file: &str, path: &Path) -> Result<u64, Error> {
    let metadata = fs::metadata(path).map_err(|error| Error::from_io(file, error))?;
    if !metadata.is_file() {
        return Err(Error::Unreadable { file: file.into(), cause: "it is not an ordinary file".into() });
    }
    Ok(metadata.len())
}

pub(super) fn read_up_to(file: &str, path: &Path, length: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let outcome = File::open(path).and_then(|source| source.take(length).read_to_end(&mut bytes));
    outcome.map(|_| bytes).map_err(|error| Error::from_io(file, error))
}
