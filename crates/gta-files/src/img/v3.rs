//! Version 3, of GTA IV, whose entries have names of any length and an exact size.

use super::{Entry, SECTOR};
use crate::Error;
use crate::reader::Reader;
use std::collections::HashSet;

pub(super) const MAGIC: [u8; 4] = 0xA94E_2A52_u32.to_le_bytes();
const VERSION: u32 = 3;
const HEADER: usize = 20;
const ENTRY: usize = 16;
/// Where an entry has one of these bits in place of its size, it is a resource, and this is its flags word.
const RESOURCE: u32 = 0xC000_0000;
const PADDING: u16 = 0x7FF;
/// Set in the last field of a resource's entry, as is customary.
const RESOURCE_MARK: u16 = 0x2000;

/// How many bytes the header and the table take, if this is version 3 and not encrypted.
pub(super) fn length(head: &[u8]) -> Option<u64> {
    let table = head.strip_prefix(&MAGIC)?.get(8..).and_then(<[u8]>::first_chunk);
    Some(HEADER as u64 + table.map_or(0, |&size| u64::from(u32::from_le_bytes(size))))
}

/// Encryption covers whole 16-byte blocks, which leaves the header's entry size in the clear.
pub(super) fn is_encrypted(head: &[u8]) -> bool {
    head.split_at_checked(16).is_some_and(|(block, rest)| {
        let random = block.iter().filter(|&&byte| byte == 0).count() < 3 && !block.is_ascii();
        random && rest.starts_with(&[ENTRY as u8, 0])
    })
}

pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<Vec<Entry>, Error> {
    let mut reader = Reader::new(file, bytes);
    reader.bytes(MAGIC.len())?;
    let header = reader;
    let (version, count, table_size, entry_size) =
        (reader.u32()?, reader.u32()?, reader.u32()?, reader.u16()?);
    if version != VERSION || usize::from(entry_size) != ENTRY {
        let found = format!("version {version} with entries of {entry_size} bytes");
        return Err(
            header.damaged(format!("expected version {VERSION} with entries of {ENTRY} bytes, not {found}"))
        );
    }
    reader.u16()?;
    let mut names = reader.section(table_size as usize)?;
    let mut table = names.section((count as usize).saturating_mul(ENTRY))?;
    let mut entries = Vec::new();
    for _ in 0..count {
        let (size, _kind, start, sectors, flags) =
            (table.u32()?, table.u32()?, table.u32()?, table.u16()?, table.u16()?);
        let room = u64::from(sectors) * SECTOR as u64;
        let size =
            if size & RESOURCE == 0 { size.into() } else { room.saturating_sub((flags & PADDING).into()) };
        let length = names.rest().iter().position(|&byte| byte == 0);
        let name = names.name(length.ok_or_else(|| names.damaged("an entry's name is cut off"))? + 1)?;
        entries.push(Entry { name, offset: u64::from(start) * SECTOR as u64, size });
    }
    Ok(entries)
}

/// An unencrypted version 3 archive of these named files.
pub fn write_v3(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, Error> {
    let names: Vec<u8> = files.iter().flat_map(|(name, _)| name.bytes().chain([0])).collect();
    let table_size = files.len() * ENTRY + names.len();
    let mut head = MAGIC.to_vec();
    head.extend(
        [VERSION, files.len() as u32, table_size as u32, ENTRY as u32].map(u32::to_le_bytes).concat(),
    );
    let mut archive = vec![0; (HEADER + table_size).next_multiple_of(SECTOR)];
    let mut known = HashSet::new();
    for (name, bytes) in files {
        let refuse = |cause| Error::Unwritable { format: "IMG", cause: format!("{name:?} {cause}") };
        if name.is_empty() || name.contains(char::is_control) {
            return Err(refuse("is not a file name"));
        } else if !known.insert(name.to_ascii_lowercase()) {
            return Err(refuse("is there twice"));
        }
        let sectors = u16::try_from(bytes.len().div_ceil(SECTOR)).map_err(|_| refuse("is too large"))?;
        let padding = (usize::from(sectors) * SECTOR - bytes.len()) as u16;
        let (size, kind, flags) = match *bytes.as_chunks().0 {
            [[b'R', b'S', b'C', 5], kind, flags, ..] if u32::from_le_bytes(flags) & RESOURCE != 0 => {
                (flags, kind, padding | RESOURCE_MARK)
            }
            _ => ((bytes.len() as u32).to_le_bytes(), [0; 4], padding),
        };
        head.extend([size, kind, ((archive.len() / SECTOR) as u32).to_le_bytes()].concat());
        head.extend([sectors, flags].map(u16::to_le_bytes).concat());
        archive.extend(bytes);
        archive.resize(archive.len().next_multiple_of(SECTOR), 0);
    }
    head.extend(names);
    archive[..head.len()].copy_from_slice(&head);
    Ok(archive)
}
