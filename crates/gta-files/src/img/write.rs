//! Building archives.

use super::SECTOR;
use super::directory::{ENTRY, NAME, V2_HEADER, V2_MAGIC};
use crate::Error;
use std::collections::HashSet;

/// The `.dir` and the `.img` of a version 1 archive of these named files.
pub fn write_v1(files: &[(String, Vec<u8>)]) -> Result<(Vec<u8>, Vec<u8>), Error> {
    let mut archive = Vec::new();
    let directory = append(&mut archive, files, 1)?;
    Ok((directory, archive))
}

/// A version 2 archive of these named files.
pub fn write_v2(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, Error> {
    let mut archive = vec![0; (V2_HEADER + files.len() * ENTRY).next_multiple_of(SECTOR)];
    let directory = append(&mut archive, files, 2)?;
    let head = [V2_MAGIC, &(files.len() as u32).to_le_bytes(), &directory].concat();
    archive[..head.len()].copy_from_slice(&head);
    Ok(archive)
}

/// Adds the files and returns their entries.
fn append(archive: &mut Vec<u8>, files: &[(String, Vec<u8>)], version: u8) -> Result<Vec<u8>, Error> {
    let mut directory = Vec::new();
    let mut names = HashSet::new();
    for (name, bytes) in files {
        directory.extend(entry(name, archive.len() / SECTOR, bytes.len().div_ceil(SECTOR), version)?);
        if !names.insert(name.to_ascii_lowercase()) {
            return Err(refuse(name, "is there twice"));
        }
        archive.extend(bytes);
        archive.resize(archive.len().next_multiple_of(SECTOR), 0);
    }
    Ok(directory)
}

/// Both versions lay an entry out alike, within their limits.
pub(super) fn entry(name: &str, start: usize, sectors: usize, version: u8) -> Result<[u8; ENTRY], Error> {
    if name.len() >= NAME || !name.contains('.') || name.contains(char::is_control) {
        return Err(refuse(name, "is not a file name with an extension, in 23 bytes or fewer"));
    } else if sectors >= if version == 1 { 1 << 24 } else { 1 << 16 } {
        return Err(refuse(name, "is too large"));
    }
    let fields = [&(start as u32).to_le_bytes(), &(sectors as u32).to_le_bytes(), name.as_bytes()].concat();
    Ok(std::array::from_fn(|index| fields.get(index).copied().unwrap_or(0)))
}

fn refuse(name: &str, cause: &str) -> Error {
    Error::Unwritable { format: "IMG", cause: format!("{name:?} {cause}") }
}
