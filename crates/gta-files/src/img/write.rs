//! Building archives.

use super::SECTOR;
use super::directory::{ENTRY, NAME, V2_HEADER, V2_MAGIC};
use crate::Error;
use std::collections::HashSet;

/// The `.dir` and the `.img` of a version 1 archive of these named files.
pub fn write_v1(files: &[(String, Vec<u8>)]) -> Result<(Vec<u8>, Vec<u8>), Error> {
    let mut archive = Vec::new();
    let directory = append(&mut archive, files, (1 << 24) - 1)?;
    Ok((directory, archive))
}

/// A version 2 archive of these named files.
pub fn write_v2(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, Error> {
    let mut archive = vec![0; (V2_HEADER + files.len() * ENTRY).next_multiple_of(SECTOR)];
    let directory = append(&mut archive, files, u16::MAX.into())?;
    let head = [V2_MAGIC, &(files.len() as u32).to_le_bytes(), &directory].concat();
    archive[..head.len()].copy_from_slice(&head);
    Ok(archive)
}

/// Adds the files and returns their entries, which both versions lay out alike within their limits.
fn append(archive: &mut Vec<u8>, files: &[(String, Vec<u8>)], most_sectors: usize) -> Result<Vec<u8>, Error> {
    let mut directory = Vec::new();
    let mut names = HashSet::new();
    for (name, bytes) in files {
        let refuse = |cause| Err(Error::Unwritable { format: "IMG", cause: format!("{name:?} {cause}") });
        let sectors = bytes.len().div_ceil(SECTOR);
        if name.len() >= NAME || !name.contains('.') || name.contains(char::is_control) {
            return refuse("is not a file name with an extension, in 23 bytes or fewer");
        } else if !names.insert(name.to_ascii_lowercase()) {
            return refuse("is there twice");
        } else if sectors > most_sectors {
            return refuse("is too large");
        }
        directory.extend(((archive.len() / SECTOR) as u32).to_le_bytes());
        directory.extend((sectors as u32).to_le_bytes());
        directory.extend(name.as_bytes());
        directory.resize(directory.len().next_multiple_of(ENTRY), 0);
        archive.extend(bytes);
        archive.resize(archive.len().next_multiple_of(SECTOR), 0);
    }
    Ok(directory)
}
