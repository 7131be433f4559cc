//! RPF7 archives of GTA V that are not encrypted, as modding tools write them.

mod table;

use crate::Error;
use crate::format::LARGEST_FILE;
use flate2::bufread::DeflateDecoder;
use serde::{Serialize, Serializer};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// What a resource starts with, both in an archive and outside it.
const RESOURCE_HEADER: u64 = 16;

/// The files of an archive and of the archives within it. Contents stay on disk until they are asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Archive {
    entries: Vec<Entry>,
    path: PathBuf,
}

/// A file in an archive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    /// As stored, with its extension.
    pub name: String,
    /// The folders and inner archives that it lies in, and its name, with `/` between them.
    pub path: String,
    /// In bytes, once extracted.
    pub size: u64,
    /// Why it cannot be read: it is encrypted, or it is an inner archive that does not open.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_sentence")]
    pub fault: Option<Error>,
    #[serde(skip)]
    offset: u64,
    #[serde(skip)]
    storage: Storage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Storage {
    Plain,
    Deflated { packed_size: u64 },
    Resource { system_flags: u32, graphics_flags: u32 },
}

/// Whether a file that starts so is an RPF archive of any version, encrypted or not.
pub fn recognises(head: &[u8]) -> bool {
    matches!(head, [b'R', b'P', b'F', b'0'..=b'9', ..] | [b'0'..=b'9', b'F', b'P', b'R', ..])
}

impl Archive {
    /// Reads the tables of an archive and of those within it.
    ///
    /// # Errors
    /// If the outermost is encrypted, damaged or of another version. An inner archive that does not
    /// open is listed as a file with a [fault](Entry::fault).
    pub fn open(path: &Path) -> Result<Archive, Error> {
        Ok(Archive { entries: table::entries(&Disk::open(path)?)?, path: path.into() })
    }

    /// Each folder's in the table's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// One of [`Archive::entries`] as an extractor gives it: unpacked, or if it is a resource still
    /// packed and with its RSC7 header.
    ///
    /// # Errors
    /// If there is no such entry, or it is encrypted, damaged or larger than 256 MiB.
    pub fn read(&self, index: usize) -> Result<Vec<u8>, Error> {
        let disk = Disk::open(&self.path)?;
        let entry =
            self.entries.get(index).ok_or_else(|| disk.unreadable(format!("it has no entry {index}")))?;
        if let Some(fault) = &entry.fault {
            return Err(fault.clone());
        }
        if entry.size > LARGEST_FILE {
            return Err(disk.unreadable(format!("{} is larger than {} MiB", entry.path, LARGEST_FILE >> 20)));
        }
        let stored = |length| disk.read(entry.offset, length, &entry.path);
        match entry.storage {
            Storage::Plain => stored(entry.size),
            Storage::Deflated { packed_size } => {
                inflate(&stored(packed_size)?, entry.size).map_err(|cause| {
                    disk.damaged(entry.offset, format!("{} does not unpack: {cause}", entry.path))
                })
            }
            Storage::Resource { system_flags, graphics_flags } => {
                // The stored header can be anything: the game takes its values from the table.
                let version = (system_flags >> 28) << 4 | graphics_flags >> 28;
                let numbers = [version, system_flags, graphics_flags].map(u32::to_le_bytes);
                let mut bytes = stored(entry.size)?;
                bytes[..RESOURCE_HEADER as usize]
                    .copy_from_slice(&[b"RSC7", numbers.as_flattened()].concat());
                Ok(bytes)
            }
        }
    }
}

fn inflate(packed: &[u8], size: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    DeflateDecoder::new(packed).take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 != size {
        return Err(io::Error::other(format!("its length is not the {size} bytes that the table gives")));
    }
    Ok(bytes)
}

fn as_sentence<S: Serializer>(fault: &Option<Error>, serializer: S) -> Result<S::Ok, S::Error> {
    fault.as_ref().map(Error::to_string).serialize(serializer)
}

/// The outermost archive's file.
struct Disk {
    name: String,
    file: File,
    length: u64,
}

impl Disk {
    fn open(path: &Path) -> Result<Disk, Error> {
        let name = path.display().to_string();
        match File::open(path).and_then(|file| Ok((file.metadata()?.len(), file))) {
            Ok((length, file)) => Ok(Disk { name, file, length }),
            Err(cause) => Err(Error::Unreadable { file: name, cause: cause.to_string() }),
        }
    }

    /// Checks the length against the file's before anything is allocated for it.
    fn read(&self, offset: u64, length: u64, what: &str) -> Result<Vec<u8>, Error> {
        let left = self.length.saturating_sub(offset);
        if length > left {
            return Err(
                self.damaged(offset, format!("{what} is cut off, with {left} of {length} bytes left"))
            );
        }
        let (mut file, mut bytes) = (&self.file, vec![0; length as usize]);
        let read = file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes));
        read.map(|()| bytes).map_err(|cause| self.unreadable(cause.to_string()))
    }

    fn damaged(&self, offset: u64, cause: String) -> Error {
        Error::Damaged { file: self.name.clone(), offset: offset as usize, cause }
    }

    fn unreadable(&self, cause: String) -> Error {
        Error::Unreadable { file: self.name.clone(), cause }
    }
}
