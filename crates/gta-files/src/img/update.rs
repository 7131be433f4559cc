//! A copy of an archive with some files replaced or added.

use super::directory::{ENTRY, NAME, V2_HEADER, V2_MAGIC, sector_count, v2_length};
use super::{Archive, SECTOR, read_range, write};
use crate::Error;
use crate::reader::until_nul;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

const SECTOR_BYTES: u64 = SECTOR as u64;

/// An entry as it is stored, so that all of it that does not change is kept.
#[derive(Clone, Copy)]
struct Record([u8; ENTRY]);

impl Record {
    fn name(&self) -> String {
        until_nul(&self.0[ENTRY - NAME..])
    }

    fn sectors(&self, version: u8) -> Range<u64> {
        let fields = self.0.as_chunks().0;
        let start = u64::from(u32::from_le_bytes(fields[0]));
        start..start + sector_count(fields[1], version)
    }
}

/// The index of a record, and the contents that it needs a place for.
type Unplaced = (usize, Vec<u8>);

impl Archive {
    /// Writes a copy of a version 1 or 2 archive in which these files replace those of their names, or are added. The
    /// directory of version 1 goes beside it.
    ///
    /// The new contents take only sectors that no old entry has, so the old `.dir` also holds for the new `.img`.
    /// Other entries keep their places, unless a longer directory needs those.
    pub fn write_updated(&self, files: &[(&str, &[u8])], path: &Path) -> Result<(), Error> {
        let file = self.contents.display().to_string();
        if self.version > 2 {
            return Err(Error::Unsupported { file, cause: "an archive of GTA IV cannot be changed".into() });
        }
        let failed = |cause: io::Error| Error::Unchanged { file: file.clone(), cause: cause.to_string() };
        let mut records = self.records(fs::metadata(&self.contents).map_err(failed)?.len())?;
        let used = Vec::from_iter(records.iter().map(|record| record.sectors(self.version)));
        let mut unplaced = Vec::new();
        for &(name, bytes) in files {
            unplaced.push((self.enter(name, bytes, &mut records)?, bytes.to_vec()));
        }
        let head = self.head_sectors(records.len());
        for (index, record) in records.iter().enumerate() {
            let Range { start, end } = record.sectors(self.version);
            let is_displaced = start < head && start < end;
            if is_displaced && unplaced.iter().all(|&(other, _)| other != index) {
                let bytes = read_range(&self.contents, start * SECTOR_BYTES, (end - start) * SECTOR_BYTES)?;
                unplaced.push((index, bytes));
            }
        }
        self.write_copy(path, records, unplaced, used).map_err(failed)
    }

    /// Gives a file's size to the record of its name, which is added if it is new, and returns that record's index.
    fn enter(&self, name: &str, bytes: &[u8], records: &mut Vec<Record>) -> Result<usize, Error> {
        // Text that fills its last sector would have no NUL to end it.
        let is_unended = bytes.len().is_multiple_of(SECTOR) && bytes.last() == Some(&b'\n');
        let sectors = bytes.len().div_ceil(SECTOR) + usize::from(is_unended);
        let entry = write::entry(name, 0, sectors, self.version)?;
        let Some(index) = records.iter().position(|old| old.name().eq_ignore_ascii_case(name)) else {
            records.push(Record(entry));
            return Ok(records.len() - 1);
        };
        records[index].0[..ENTRY - NAME].copy_from_slice(&entry[..ENTRY - NAME]);
        Ok(index)
    }

    fn write_copy(
        &self,
        path: &Path,
        mut records: Vec<Record>,
        unplaced: Vec<Unplaced>,
        mut used: Vec<Range<u64>>,
    ) -> io::Result<()> {
        let mut copy = File::create_new(path)?;
        io::copy(&mut File::open(&self.contents)?, &mut copy)?;
        let head = self.head_sectors(records.len());
        for (index, mut bytes) in unplaced {
            let old = records[index].sectors(self.version);
            let count = old.end - old.start;
            let start = claim(&mut used, head, count);
            records[index].0[..4]
                .copy_from_slice(&u32::try_from(start).map_err(io::Error::other)?.to_le_bytes());
            bytes.resize((count * SECTOR_BYTES) as usize, 0);
            copy.seek(SeekFrom::Start(start * SECTOR_BYTES))?;
            copy.write_all(&bytes)?;
        }
        let directory = Vec::from_iter(records.iter().flat_map(|record| record.0));
        if self.version == 1 {
            let mut listing = File::create_new(path.with_extension("dir"))?;
            listing.write_all(&directory)?;
            listing.sync_all()?;
        } else {
            copy.rewind()?;
            copy.write_all(&[V2_MAGIC, &(records.len() as u32).to_le_bytes(), &directory].concat())?;
        }
        copy.sync_all()
    }

    /// What a directory of so many entries takes of the `.img`.
    fn head_sectors(&self, count: usize) -> u64 {
        if self.version == 1 { 0 } else { (V2_HEADER + count * ENTRY).div_ceil(SECTOR) as u64 }
    }

    /// Those that have names. Each must lie within an `.img` of this length, whose last sector may be short.
    fn records(&self, length: u64) -> Result<Vec<Record>, Error> {
        let (start, bytes) = match &self.listing {
            Some(listing) => (0, read_range(listing, 0, u64::MAX)?),
            None => {
                let end = v2_length(&read_range(&self.contents, 0, V2_HEADER as u64)?);
                (V2_HEADER, read_range(&self.contents, 0, end.unwrap_or(0))?)
            }
        };
        let stored = bytes.get(start..).unwrap_or_default().as_chunks().0;
        let named =
            stored.iter().map(|&bytes| Record(bytes)).enumerate().filter(|(_, it)| !it.name().is_empty());
        let named = Vec::from_iter(named);
        let room = self.head_sectors(named.len())..length.div_ceil(SECTOR_BYTES);
        let check = |(index, record): (usize, Record)| {
            let sectors = record.sectors(self.version);
            if sectors.is_empty() || (room.start <= sectors.start && sectors.end <= room.end) {
                return Ok(record);
            }
            let place =
                if sectors.end > room.end { "runs past the archive's end" } else { "lies in the directory" };
            let file = self.listing.as_ref().unwrap_or(&self.contents).display().to_string();
            Err(Error::Damaged {
                file,
                offset: start + index * ENTRY,
                cause: format!("{} {place}", record.name()),
            })
        };
        named.into_iter().map(check).collect()
    }
}

/// Takes the first run of so many free sectors, from one on.
fn claim(used: &mut Vec<Range<u64>>, from: u64, count: u64) -> u64 {
    used.sort_by_key(|run| run.start);
    let runs = used.iter().filter(|run| !run.is_empty());
    let start =
        runs.fold(from, |start, run| if run.start < start + count { start.max(run.end) } else { start });
    used.push(start..start + count);
    start
}
