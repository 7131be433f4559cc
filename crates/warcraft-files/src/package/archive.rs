//! An MPQ archive. This is the only file that knows the `wc3` crate.

use crate::{Error, limits};
use std::io::Cursor;
use std::sync::{Mutex, MutexGuard, PoisonError};
use wc3::mpq;

type Mpq = mpq::Archive<Cursor<Vec<u8>>>;

pub(super) struct Archive {
    mpq: Mutex<Mpq>,
    /// Not yet a failure: some protectors cut the last table short on purpose.
    pub cut_off: Option<Error>,
}

/// Protectors choose sectors large enough to hold any member whole.
const SECTOR_BYTES: u32 = 16 << 20;

impl Archive {
    pub fn open(file: &str, bytes: Vec<u8>) -> Result<Archive, Error> {
        let size = bytes.len() as u64;
        let expected =
            headers(&bytes).find_map(|start| declared_end(&bytes, start)).filter(|&end| end > size);
        let cut_off = expected.map(|expected| Error::CutOff { file: file.into(), size, expected });
        let options = mpq::ReadOptions {
            mode: mpq::ReadMode::Permissive,
            max_sector_size: SECTOR_BYTES,
            max_header_search_bytes: limits::PREFIX_BYTES,
            ..mpq::ReadOptions::default()
        };
        match Mpq::with_options(Cursor::new(bytes), options) {
            Ok(mpq) => Ok(Archive { mpq: Mutex::new(mpq), cut_off }),
            Err(error) => {
                Err(cut_off.unwrap_or_else(|| explain(file, "its archive cannot be opened", error)))
            }
        }
    }

    pub fn contains(&self, member: &str) -> bool {
        unpacked_size(&self.lock(), member).is_some()
    }

    /// `file` is what errors call the member.
    pub fn read(&self, file: &str, member: &str, limit: u64) -> Result<Option<Vec<u8>>, Error> {
        let mut mpq = self.lock();
        let Some(size) = unpacked_size(&mpq, member) else { return Ok(None) };
        limits::check_size(file, size.into(), limit)?;
        mpq.read_file(member).map(Some).map_err(|error| explain(file, "it cannot be unpacked", error))
    }

    /// The names in the archive's own list. Protectors spoil it, so a bad one counts as none.
    pub fn listed(&self) -> Vec<String> {
        let names = self.lock().known_names().unwrap_or_default();
        names.iter().map(|name| String::from_utf8_lossy(name).into_owned()).collect()
    }

    fn lock(&self) -> MutexGuard<'_, Mpq> {
        self.mpq.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn unpacked_size(mpq: &Mpq, member: &str) -> Option<u32> {
    let index = mpq.index();
    let block = index.blocks.get(index.find(member, 0, 0)? as usize)?;
    block.flags.contains(mpq::FileFlags::EXISTS).then_some(block.file_size)
}

/// The offsets at which an archive seems to begin.
pub(super) fn headers(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let searched = bytes.len().min(limits::PREFIX_BYTES as usize);
    (0..searched).step_by(512).filter(|&start| bytes[start..].starts_with(b"MPQ\x1a"))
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
