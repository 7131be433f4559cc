//! An MPQ archive, read by the `wc3` crate.

use super::disk;
use crate::{Error, limits};
use std::collections::BTreeSet;
use std::io::{Cursor, Read, Seek};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use wc3::mpq;

trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

type Mpq = mpq::Archive<Box<dyn Source>>;

pub(super) struct Archive {
    mpq: Mutex<Mpq>,
    /// The languages that a member is looked for in, in order.
    locales: Vec<u16>,
    /// Not yet a failure: some protectors cut the last table short on purpose.
    pub cut_off: Option<Error>,
}

/// Protectors choose sectors large enough to hold any member whole.
const SECTOR_BYTES: u32 = 16 << 20;
const NEUTRAL_LOCALE: u16 = 0;
const ENGLISH_LOCALE: u16 = 0x409;
/// The game's archives have their header at the very start.
const HEAD_BYTES: u64 = 4096;
/// Protectors put a false header or two before the true one. Trying one can take as long as reading large tables.
const MOST_HEADERS: usize = 16;
/// Slots of the hash table that looking up every listed name may visit.
const MOST_PROBES: usize = 1 << 28;
const UNUSED_SLOT: u32 = u32::MAX;

impl Archive {
    pub fn open(file: &str, bytes: Vec<u8>) -> Result<Archive, Error> {
        let cut_off = cut_off(file, &bytes, bytes.len() as u64);
        let searched = searched_bytes(&bytes);
        Archive::new(file, Box::new(Cursor::new(bytes)), searched, cut_off)
    }

    /// Reads only its tables. It is no protector's work, so it must be whole, and a member that it has
    /// in one language only is no decoy.
    pub fn open_in_place(file: &str, path: &Path) -> Result<Archive, Error> {
        let size = disk::size(file, path)?;
        if size == 0 {
            return Err(Error::Empty { file: file.into() });
        }
        if let Some(error) = cut_off(file, &disk::read_up_to(file, path, HEAD_BYTES)?, size) {
            return Err(error);
        }
        let source = std::fs::File::open(path).map_err(|error| Error::from_io(file, error))?;
        let mut archive =
            Archive::new(file, Box::new(std::io::BufReader::new(source)), limits::PREFIX_BYTES, None)?;
        let used: BTreeSet<_> = archive.lock().index().hashes.iter().map(|entry| entry.locale).collect();
        archive.locales = used.into_iter().collect();
        archive.locales.sort_by_key(|&locale| (locale != NEUTRAL_LOCALE, locale != ENGLISH_LOCALE));
        Ok(archive)
    }

    fn new(
        file: &str,
        source: Box<dyn Source>,
        searched: u64,
        cut_off: Option<Error>,
    ) -> Result<Archive, Error> {
        let options = mpq::ReadOptions {
            mode: mpq::ReadMode::Permissive,
            max_sector_size: SECTOR_BYTES,
            max_header_search_bytes: searched,
            ..mpq::ReadOptions::default()
        };
        match Mpq::with_options(source, options) {
            Ok(mpq) => Ok(Archive { mpq: Mutex::new(mpq), locales: vec![NEUTRAL_LOCALE], cut_off }),
            Err(error) => {
                Err(cut_off.unwrap_or_else(|| explain(file, "its archive cannot be opened", error)))
            }
        }
    }

    pub fn contains(&self, member: &str) -> bool {
        self.locate(&self.lock(), member).is_some()
    }

    /// `file` is what errors call the member.
    pub fn read(&self, file: &str, member: &str, limit: u64) -> Result<Option<Vec<u8>>, Error> {
        let mut mpq = self.lock();
        let Some((locale, size)) = self.locate(&mpq, member) else { return Ok(None) };
        limits::check_size(file, size.into(), limit)?;
        let mut bytes = Vec::new();
        let read = mpq
            .open_file_with_locale(member, locale, 0)
            .and_then(|mut entry| Ok(entry.read_to_end(&mut bytes)?));
        read.map(|_| Some(bytes)).map_err(|error| explain(file, "it cannot be unpacked", error))
    }

    /// A member's locale and unpacked size.
    fn locate(&self, mpq: &Mpq, member: &str) -> Option<(u16, u32)> {
        let index = mpq.index();
        self.locales.iter().find_map(|&locale| {
            let block = index.blocks.get(index.find(member, locale, 0)? as usize)?;
            block.flags.contains(mpq::FileFlags::EXISTS).then_some((locale, block.file_size))
        })
    }

    /// The names in the archive's own list. Protectors spoil it, so a bad one counts as none.
    pub fn listed(&self) -> Vec<String> {
        let mut mpq = self.lock();
        let names = mpq.known_names().unwrap_or_default();
        // A look-up goes on to the next unused slot, and a table that is cut short has millions that seem used.
        let runs = mpq.index().hashes.split(|slot| slot.block_index == UNUSED_SLOT);
        if names.len().saturating_mul(runs.map(<[_]>::len).max().unwrap_or(0)) > MOST_PROBES {
            return Vec::new();
        }
        names.iter().map(|name| String::from_utf8_lossy(name).into_owned()).collect()
    }

    fn lock(&self) -> MutexGuard<'_, Mpq> {
        self.mpq.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// `start` is the first bytes of a file of `size`.
fn cut_off(file: &str, start: &[u8], size: u64) -> Option<Error> {
    let expected = headers(start).find_map(|header| declared_end(start, header)).filter(|&end| end > size)?;
    Some(Error::CutOff { file: file.into(), size, expected })
}

/// The offsets at which an archive seems to begin.
pub(super) fn headers(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let searched = bytes.len().min(limits::PREFIX_BYTES as usize);
    (0..searched).step_by(512).filter(|&start| bytes[start..].starts_with(b"MPQ\x1a"))
}

/// How far a header is looked for. The other mark starts a pointer to one.
fn searched_bytes(bytes: &[u8]) -> u64 {
    let starts = (0..limits::PREFIX_BYTES).step_by(512).zip(bytes.chunks(512));
    let mut marked = starts.filter(|(_, block)| matches!(block, [b'M', b'P', b'Q', 0x1A | 0x1B, ..]));
    marked.nth(MOST_HEADERS).map_or(limits::PREFIX_BYTES, |(start, _)| start - 1)
}

/// Where the archive ends, if its header is honest: its size is then the end of its block table.
fn declared_end(bytes: &[u8], start: usize) -> Option<u64> {
    let (words, _) = bytes.get(start..start + 32)?.as_chunks();
    let [size, block_table, blocks] = [2, 5, 7].map(|index| u64::from(u32::from_le_bytes(words[index])));
    (size == block_table + 16 * blocks).then_some(start as u64 + size)
}

fn explain(file: &str, failure: &str, error: mpq::Error) -> Error {
    let file = file.into();
    let detail = match error {
        mpq::Error::LimitExceeded(what) => {
            return Error::OverLimit {
                file,
                excess: format!("it is over the archive reader's limit on {what}"),
            };
        }
        mpq::Error::InvalidArchive(check) => check.into(),
        other => other.to_string(),
    };
    Error::DamagedArchive { file, cause: format!("{failure} ({detail})") }
}
