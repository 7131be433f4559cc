//! A copy of an archive with some files replaced or added.

use super::directory::{ENTRY, NAME, V2_HEADER, V2_MAGIC};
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
        let [a, b, c, d, e, f, g, h, ..] = self.0;
        let count = match (version, u16::from_le_bytes([e, f])) {
            (1, _) => u32::from_le_bytes([e, f, g, h]),
            (_, 0) => u16::from_le_bytes([g, h]).into(),
            (_, count) => count.into(),
        };
        let start = u64::from(u32::from_le_bytes([a, b, c, d]));
        start..start + u64::from(count)
    }
}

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
        let mut used = Vec::from_iter(records.iter().map(|record| record.sectors(self.version)));

        // The indices of the records whose contents are to be placed.
        let mut placed = Vec::new();
        for &(name, bytes) in files {
            // Text that fills its last sector would have no NUL to end it.
            let is_unended = bytes.len().is_multiple_of(SECTOR) && bytes.last() == Some(&b'\n');
            let sectors = bytes.len().div_ceil(SECTOR) + usize::from(is_unended);
            let record = Record(write::entry(name, 0, sectors, self.version)?);
            let index =
                records.iter().position(|old| old.name().eq_ignore_ascii_case(name)).unwrap_or_else(|| {
                    records.push(record);
                    records.len() - 1
                });
            records[index].0[..ENTRY - NAME].copy_from_slice(&record.0[..ENTRY - NAME]);
            placed.push((index, bytes.to_vec()));
        }
        let head = self.head_sectors(records.len());
        for (index, record) in records.iter().enumerate() {
            let Range { start, end } = record.sectors(self.version);
            if start < head && start < end && placed.iter().all(|&(other, _)| other != index) {
                placed.push((
                    index,
                    read_range(&self.contents, start * SECTOR_BYTES, (end - start) * SECTOR_BYTES)?,
                ));
            }
        }

        let write = || {
            let mut copy = File::create_new(path)?;
            io::copy(&mut File::open(&self.contents)?, &mut copy)?;
            for (index, mut bytes) in placed {
                let Range { start, end } = records[index].sectors(self.version);
                let start = claim(&mut used, head, end - start);
                records[index].0[..4]
                    .copy_from_slice(&u32::try_from(start).map_err(io::Error::other)?.to_le_bytes());
                bytes.resize(((records[index].sectors(self.version).end - start) * SECTOR_BYTES) as usize, 0);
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
        };
        write().map_err(failed)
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
                let end = super::directory::v2_length(&read_range(&self.contents, 0, V2_HEADER as u64)?);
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
