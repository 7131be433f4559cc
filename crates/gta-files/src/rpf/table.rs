//! Walks the tables of an archive and of the archives within it.

use super::{Disk, Entry, RESOURCE_HEADER, Storage, recognises};
use crate::Error;
use crate::reader::until_nul;

const MAGIC: &[u8] = b"7FPR";
const HEADER: u64 = 16;
const RECORD: u64 = 16;
const SECTOR: u64 = 512;
const OPEN: u32 = 0x4E45_504F;
const AES: u32 = 0x0FFF_FFF9;
const NG: u32 = 0x0FEF_FFFF;
/// The second word of a folder's record.
const FOLDER: u32 = 0x7FFF_FF00;
/// The stored size of a resource that is too large for the field.
const OVERSIZE: u64 = 0xFF_FFFF;
const LONGEST_NAME: usize = 256;
/// Of folders and archives together.
const DEEPEST: usize = 32;
/// Bounds the whole listing, since many records can lead to one inner archive.
const MOST_BYTES: u64 = 128 << 20;
const EXTRACT_FIRST: &str = "extract the files first, with a tool that has the game's keys";

pub(super) fn entries(disk: &Disk) -> Result<Vec<Entry>, Error> {
    let mut walk = Walk { disk, entries: Vec::new(), spent: 0 };
    walk.archive(0, "", 0)?;
    Ok(walk.entries)
}

struct Table {
    /// Of its archive, in the outermost file.
    start: u64,
    /// Each is taken when it is listed, so that folders cannot loop.
    records: Vec<Option<[u32; 4]>>,
    names: Vec<u8>,
    /// A large archive counts the offsets of its names in units of several bytes.
    name_shift: u32,
}

impl Table {
    fn name(&self, offset: u32) -> Option<String> {
        let rest = self.names.get(usize::try_from(u64::from(offset) << self.name_shift).ok()?..)?;
        Some(until_nul(&rest[..rest.len().min(LONGEST_NAME)]))
    }

    fn place(&self, index: usize) -> u64 {
        self.start + HEADER + index as u64 * RECORD
    }
}

struct Walk<'a> {
    disk: &'a Disk,
    entries: Vec<Entry>,
    spent: u64,
}

impl Walk<'_> {
    fn archive(&mut self, start: u64, path: &str, depth: usize) -> Result<(), Error> {
        let mut table = self.table(start, path)?;
        match table.records.first_mut().map(Option::take) {
            None => Ok(()),
            Some(Some([_, FOLDER, first, count])) => self.folder(&mut table, [first, count], path, depth),
            Some(_) => Err(self.disk.damaged(table.place(0), "the first entry is not a folder".into())),
        }
    }

    fn table(&mut self, start: u64, path: &str) -> Result<Table, Error> {
        let header = self.disk.read(start, HEADER, "the header")?;
        if !recognises(&header) {
            return Err(Error::WrongFormat { file: self.full_name(path), expected: "an RPF archive" });
        }
        if !header.starts_with(MAGIC) {
            let cause = "it is not an archive of GTA V on PC; extract the files first";
            return Err(self.unsupported(path, cause.into()));
        }
        let [_, count, names, mode] = words(&header);
        let encrypted = |cipher| format!("it is encrypted ({cipher}); {EXTRACT_FIRST}");
        match mode {
            0 | OPEN => {}
            AES => return Err(self.unsupported(path, encrypted("AES"))),
            NG => return Err(self.unsupported(path, encrypted("NG"))),
            _ => return Err(self.unsupported(path, encrypted(&format!("mode {mode:#010X}")))),
        }
        let (record_bytes, name_bytes) = (u64::from(count) * RECORD, u64::from(names & 0x0FFF_FFFF));
        // A table that is longer than the file is damaged, not large.
        self.spend((record_bytes + name_bytes).min(self.disk.length))?;
        let records = self.disk.read(start + HEADER, record_bytes, "the table")?;
        Ok(Table {
            start,
            records: records.chunks(RECORD as usize).map(|record| Some(words(record))).collect(),
            names: self.disk.read(start + HEADER + record_bytes, name_bytes, "the list of names")?,
            name_shift: names >> 28 & 7,
        })
    }

    fn folder(&mut self, table: &mut Table, span: [u32; 2], path: &str, depth: usize) -> Result<(), Error> {
        if depth > DEEPEST {
            return Err(
                self.unsupported("", format!("its folders and archives lie more than {DEEPEST} deep"))
            );
        }
        let [first, count] = span.map(|number| number as usize);
        for index in first..first.saturating_add(count) {
            let place = table.place(index.min(table.records.len()));
            let damaged = |cause| self.disk.damaged(place, format!("entry {index} {cause}"));
            let record = table.records.get_mut(index).ok_or_else(|| damaged("is past the table's end"))?;
            let record = record.take().ok_or_else(|| damaged("is in two folders"))?;
            let name = table.name(if record[1] == FOLDER { record[0] } else { record[0] & 0xFFFF });
            let name = name.ok_or_else(|| damaged("has its name outside the list of names"))?;
            let path = if path.is_empty() { name.clone() } else { format!("{path}/{name}") };
            self.spend((size_of::<Entry>() + name.len() + path.len()) as u64)?;
            match record {
                [_, FOLDER, first, count] => self.folder(table, [first, count], &path, depth + 1)?,
                _ => self.add(self.file(table.start, record, name, path), depth)?,
            }
        }
        Ok(())
    }

    /// Lists a file, or the files in it if it is an archive.
    fn add(&mut self, mut entry: Entry, depth: usize) -> Result<(), Error> {
        let is_archive = entry.name.to_ascii_lowercase().ends_with(".rpf");
        if is_archive && entry.storage == Storage::Plain && entry.fault.is_none() {
            let listed = self.entries.len();
            let Err(fault) = self.archive(entry.offset, &entry.path, depth + 1) else { return Ok(()) };
            // Running out of budget ends the whole walk.
            self.spend(0)?;
            self.entries.truncate(listed);
            entry.fault = Some(fault);
        }
        self.entries.push(entry);
        Ok(())
    }

    fn file(&self, start: u64, record: [u32; 4], name: String, path: String) -> Entry {
        // A 16-bit name, a 24-bit size, a 23-bit sector and a bit that marks a resource.
        let fields = u64::from(record[1]) << 32 | u64::from(record[0]);
        let (packed_size, offset) = (fields >> 16 & 0xFF_FFFF, start + (fields >> 40 & 0x7F_FFFF) * SECTOR);
        let (storage, size) = if fields >> 63 == 1 {
            let storage = Storage::Resource { system_flags: record[2], graphics_flags: record[3] };
            (storage, self.resource_size(offset, packed_size, &path))
        } else {
            let storage = if packed_size == 0 { Storage::Plain } else { Storage::Deflated { packed_size } };
            let encrypted = || self.unsupported(&path, format!("it is encrypted; {EXTRACT_FIRST}"));
            (storage, if record[3] == 0 { Ok(record[2].into()) } else { Err(encrypted()) })
        };
        let stated_size = if fields >> 63 == 1 { packed_size } else { record[2].into() };
        Entry { name, path, size: *size.as_ref().unwrap_or(&stated_size), fault: size.err(), offset, storage }
    }

    fn resource_size(&self, offset: u64, stated: u64, path: &str) -> Result<u64, Error> {
        let mut size = stated;
        if stated == OVERSIZE {
            // The true size is scattered over the bytes where the header would be.
            let header = self.disk.read(offset, RESOURCE_HEADER, path)?;
            size = u32::from_le_bytes([header[7], header[14], header[5], header[2]]).into();
        }
        if size < RESOURCE_HEADER {
            return Err(self.disk.damaged(offset, format!("{path} is shorter than a resource's header")));
        }
        Ok(size)
    }

    fn spend(&mut self, bytes: u64) -> Result<(), Error> {
        self.spent += bytes;
        if self.spent > MOST_BYTES {
            return Err(self.unsupported("", format!("its listing takes more than {} MiB", MOST_BYTES >> 20)));
        }
        Ok(())
    }

    fn unsupported(&self, path: &str, cause: String) -> Error {
        Error::Unsupported { file: self.full_name(path), cause }
    }

    fn full_name(&self, path: &str) -> String {
        if path.is_empty() { self.disk.name.clone() } else { format!("{}/{path}", self.disk.name) }
    }
}

/// Of sixteen bytes.
fn words(bytes: &[u8]) -> [u32; 4] {
    std::array::from_fn(|index| u32::from_le_bytes(bytes.as_chunks().0[index]))
}
