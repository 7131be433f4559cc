//! Recognising and reading the table of entries.

use super::{SECTOR, v3};
use crate::Error;
use crate::reader::Reader;
use serde::Serialize;

pub(super) const V2_MAGIC: &[u8] = b"VER2";
pub(super) const V2_HEADER: usize = 8;
pub(super) const ENTRY: usize = 32;
pub(super) const NAME: usize = 24;

/// A file in an archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    /// As stored, with its extension.
    pub name: String,
    /// In bytes, from the start of the `.img`.
    pub offset: u64,
    /// In bytes: before version 3 a whole number of sectors, since the true length is not stored.
    pub size: u64,
}

/// Whether a file that starts so is a version 2 archive, an unencrypted one of version 3, or a version 1 directory.
/// The `.img` of version 1 has no mark of its own.
pub fn recognises(head: &[u8]) -> bool {
    let records = head.as_chunks::<ENTRY>().0;
    let mut used = records.iter().skip(1).filter(|record| record[8] != 0).take(16);
    head.starts_with(V2_MAGIC)
        || head.starts_with(&v3::MAGIC)
        || (records.first().is_some_and(is_v1_entry) && used.all(is_v1_entry))
}

fn is_v1_entry(record: &[u8; ENTRY]) -> bool {
    // 2^24 sectors are 32 GB, so the top bytes of both numbers are zero.
    let [_, _, _, 0, _, _, _, 0, name @ ..] = record else { return false };
    let name = name.split(|&byte| byte == 0).next().unwrap_or_default();
    name.contains(&b'.') && !name.iter().any(u8::is_ascii_control)
}

/// How many bytes the header and directory take, if this is version 2.
pub(super) fn v2_length(head: &[u8]) -> Option<u64> {
    let count = head.strip_prefix(V2_MAGIC)?.first_chunk().map_or(0, |&count| u32::from_le_bytes(count));
    Some(V2_HEADER as u64 + u64::from(count) * ENTRY as u64)
}

pub(super) fn parse_v1(file: &str, bytes: &[u8]) -> Result<Vec<Entry>, Error> {
    if bytes.len() >= ENTRY && !recognises(bytes) {
        return Err(Error::WrongFormat { file: file.into(), expected: "the directory of an IMG archive" });
    }
    entries(Reader::new(file, bytes), bytes.len().div_ceil(ENTRY), 1)
}

pub(super) fn parse_v2(file: &str, bytes: &[u8]) -> Result<Vec<Entry>, Error> {
    let mut reader = Reader::new(file, bytes);
    reader.bytes(V2_MAGIC.len())?;
    let count = reader.u32()? as usize;
    entries(reader, count, 2)
}

/// An entry's length in sectors. Version 2 has two short numbers, of which either may be zero.
pub(super) fn sector_count(field: [u8; 4], version: u8) -> u64 {
    match (version, field) {
        (1, _) => u32::from_le_bytes(field).into(),
        (_, [0, 0, low, high] | [low, high, _, _]) => u16::from_le_bytes([low, high]).into(),
    }
}

fn entries(mut reader: Reader, count: usize, version: u8) -> Result<Vec<Entry>, Error> {
    let mut entries = Vec::new();
    for _ in 0..count {
        let offset = u64::from(reader.u32()?) * SECTOR as u64;
        let size = sector_count(reader.array()?, version) * SECTOR as u64;
        let name = reader.name(NAME)?;
        if !name.is_empty() {
            entries.push(Entry { name, offset, size });
        }
    }
    Ok(entries)
}
