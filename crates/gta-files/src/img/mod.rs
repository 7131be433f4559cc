//! IMG archives: version 1 (III and Vice City, with a separate `.dir`), 2 (San Andreas) and 3 (GTA IV).

mod directory;
mod update;
mod v3;
mod write;

pub use directory::{Entry, recognises};
pub use v3::write_v3;
pub use write::{write_v1, write_v2};

use crate::Error;
use crate::format::LARGEST_FILE;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// Entries start and end on multiples of this many bytes.
pub const SECTOR: usize = 2048;
/// Half a million entries. San Andreas's largest archive has some sixteen thousand.
const LARGEST_DIRECTORY: u64 = 16 << 20;

/// An archive's directory. Contents stay on disk until they are asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Archive {
    version: u8,
    entries: Vec<Entry>,
    by_name: HashMap<String, usize>,
    contents: PathBuf,
    /// The `.dir` of version 1.
    listing: Option<PathBuf>,
}

impl Archive {
    /// Opens a version 2 or 3 archive, or a version 1 archive by either of its two files.
    pub fn open(path: &Path) -> Result<Archive, Error> {
        let file = path.display().to_string();
        let head = read_range(path, 0, SECTOR as u64)?;
        if let Some(length) = directory::v2_length(&head) {
            let entries = directory::parse_v2(&file, &read_directory(path, length)?)?;
            return Ok(Archive::new(2, entries, path.into()));
        }
        if let Some(length) = v3::length(&head) {
            return Ok(Archive::new(3, v3::parse(&file, &read_directory(path, length)?)?, path.into()));
        }
        if v3::is_encrypted(&head) || crate::rpf::recognises(&head) {
            let what =
                if v3::is_encrypted(&head) { "an encrypted archive of GTA IV" } else { "an RPF archive" };
            let cause = format!("it is {what}; extract its files first");
            return Err(Error::Unsupported { file, cause });
        }
        let (listing, contents) = match twin(path, "dir") {
            Some(listing) if listing != path => (listing, path.into()),
            None if !recognises(&head) => {
                let expected = "an IMG archive (one of GTA III or Vice City needs its .dir beside it)";
                return Err(Error::WrongFormat { file, expected });
            }
            _ => match (twin(path, "img"), path.with_extension("img")) {
                (None, stray) if stray.exists() => {
                    let cause = "it is no ordinary file, or a link that leads out of its folder".into();
                    return Err(Error::Unreadable { file: stray.display().to_string(), cause });
                }
                (found, absent) => (path.into(), found.unwrap_or(absent)),
            },
        };
        let bytes = read_directory(&listing, u64::MAX)?;
        let entries = directory::parse_v1(&listing.display().to_string(), &bytes)?;
        Ok(Archive { listing: Some(listing), ..Archive::new(1, entries, contents) })
    }

    fn new(version: u8, entries: Vec<Entry>, contents: PathBuf) -> Archive {
        // Reversed, so that the first of two equal names wins.
        let names = entries.iter().enumerate().rev();
        let by_name = names.map(|(index, entry)| (entry.name.to_ascii_lowercase(), index)).collect();
        Archive { version, entries, by_name, contents, listing: None }
    }

    /// 1, 2 or 3.
    pub fn version(&self) -> u8 {
        self.version
    }

    /// Its `.img`, and for version 1 its `.dir`.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(self.contents.as_path()).chain(self.listing.as_deref())
    }

    /// In the directory's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entry of this name, in any letter case.
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.by_name.get(&name.to_ascii_lowercase()).map(|&index| &self.entries[index])
    }

    /// An entry's bytes, padding included. One that runs past the end of the archive gives what is there.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        let Some(entry) = self.entry(name) else { return Ok(None) };
        if !self.contents.exists() {
            let cause = format!("its archive {} is missing", self.contents.display());
            return Err(Error::Unreadable { file: entry.name.clone(), cause });
        }
        check_size(&self.contents, entry.offset, entry.size, LARGEST_FILE, &entry.name)?;
        read_range(&self.contents, entry.offset, entry.size).map(Some)
    }
}

/// The file beside `path` with the same stem and this extension, in any letter case. A link counts only if it
/// leads to the folder that `path` leads to.
fn twin(path: &Path, extension: &str) -> Option<PathBuf> {
    if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
        return Some(path.into());
    }
    let home = |path: &Path| Some(path.canonicalize().ok()?.parent()?.to_owned());
    let is_usable = |twin: &PathBuf| twin.is_file() && (!twin.is_symlink() || home(twin) == home(path));
    let wanted = path.with_extension(extension);
    if is_usable(&wanted) {
        return Some(wanted);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let name = wanted.file_name()?;
    let names = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.file_name());
    let alike = names.filter(|other| other.eq_ignore_ascii_case(name));
    alike.map(|other| path.with_file_name(other)).filter(is_usable).min()
}

fn read_directory(path: &Path, length: u64) -> Result<Vec<u8>, Error> {
    check_size(path, 0, length, LARGEST_DIRECTORY, "its directory")?;
    read_range(path, 0, length)
}

/// Only what the file has of a range counts, so that one which is cut off is called that.
fn check_size(path: &Path, offset: u64, length: u64, most: u64, what: &str) -> Result<(), Error> {
    let length = length.min(path.metadata().map_or(0, |file| file.len().saturating_sub(offset)));
    if length <= most {
        return Ok(());
    }
    let excess = format!("{what} has {length} bytes, and the limit is {} MiB", most >> 20);
    Err(Error::OverLimit { file: path.display().to_string(), excess })
}

fn read_range(path: &Path, offset: u64, length: u64) -> Result<Vec<u8>, Error> {
    let read = || -> io::Result<Vec<u8>> {
        let mut file = File::open(path)?;
        let length = length.min(file.metadata()?.len().saturating_sub(offset));
        let mut bytes = Vec::with_capacity(length as usize);
        if length > 0 {
            file.seek(SeekFrom::Start(offset))?;
            file.take(length).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    read().map_err(|error| Error::Unreadable { file: path.display().to_string(), cause: error.to_string() })
}
