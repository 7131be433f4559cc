//! Builds test files field by field.

use crate::Error;
use std::io::Cursor;
use std::ops::Deref;
use wc3::mpq::{ArchiveWriter, Compression, FileOptions, WriteOptions};

#[derive(Clone, Default)]
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    pub fn new() -> Bytes {
        Bytes::default()
    }

    pub fn raw(mut self, bytes: &[u8]) -> Bytes {
        self.0.extend(bytes);
        self
    }

    pub fn ints(self, values: &[i32]) -> Bytes {
        values.iter().fold(self, |bytes, value| bytes.raw(&value.to_le_bytes()))
    }

    pub fn floats(self, values: &[f32]) -> Bytes {
        values.iter().fold(self, |bytes, value| bytes.raw(&value.to_le_bytes()))
    }

    pub fn strings(self, values: &[&str]) -> Bytes {
        values.iter().fold(self, |bytes, value| bytes.raw(value.as_bytes()).raw(&[0]))
    }

    pub fn when(self, present: bool, add: impl FnOnce(Bytes) -> Bytes) -> Bytes {
        if present { add(self) } else { self }
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

/// Parses a whole file, and proves that every shorter start of it is refused as damaged.
pub fn parse_whole<T>(bytes: &[u8], parse: impl Fn(&str, &[u8]) -> Result<T, Error>) -> T {
    for length in 0..bytes.len() {
        let error = parse("file", &bytes[..length]).err();
        assert!(
            matches!(error, Some(Error::Damaged { offset, .. }) if offset <= length),
            "{length}: {error:?}"
        );
    }
    assert_damage_is_survived(bytes, &parse);
    parse("file", bytes).unwrap()
}

/// Copies with a few bytes changed, the same ones on every run.
pub fn damaged_copies(bytes: &[u8], count: usize) -> impl Iterator<Item = Vec<u8>> {
    let mut state = 1_u64;
    let mut random = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize
    };
    (0..count).map(move |_| {
        let mut copy = bytes.to_vec();
        for _ in 0..=random() % 3 {
            let values = [0, 0x7F, 0xFF, random() as u8, bytes[random() % bytes.len()]];
            copy[random() % bytes.len()] = values[random() % values.len()];
        }
        copy
    })
}

/// Each damaged copy is read, or refused by an error that names it.
pub fn assert_damage_is_survived<T>(bytes: &[u8], parse: impl Fn(&str, &[u8]) -> Result<T, Error>) {
    for error in damaged_copies(bytes, 300).filter_map(|copy| parse("changed", &copy).err()) {
        assert!(error.to_string().starts_with("changed"), "{error}");
    }
}

/// A map header and an archive of compressed, encrypted members.
pub fn packed(members: &[(&str, &[u8])], listfile: bool) -> Vec<u8> {
    let options = WriteOptions { listfile, ..WriteOptions::default() };
    let mut writer = ArchiveWriter::new(Cursor::new(Vec::new()), options).unwrap();
    let storage = FileOptions { compression: Compression::Zlib, encrypted: true, ..FileOptions::default() };
    for &(name, mut bytes) in members {
        writer.add_file(name, bytes.len() as u32, &mut bytes, storage).unwrap();
    }
    Bytes::new().raw(b"HM3W").raw(&[0; 508]).raw(&writer.finish().unwrap().into_inner()).0
}

/// A `w3i` with one player and one force, up to the end of the forces.
pub fn info(version: i32, lua: bool) -> Bytes {
    Bytes::new()
        .ints(&[version, 3, 6059])
        .when(version >= 27, |b| b.ints(&[1, 31, 1, 12164]))
        .strings(&["TRIGSTR_001", "Author", "Description", "Any"])
        .floats(&[-1.0, -2.0, 3.0, 4.0, -1.0, 4.0, 3.0, -2.0])
        .ints(&[6, 7, 4, 8, 51, 52, 0x60])
        .raw(b"A")
        .ints(&[-1])
        .when(version >= 20, |b| b.strings(&["Loading.mdx"]))
        .strings(&["Text", "Title", "Subtitle"])
        .ints(&[0])
        .when(version >= 20, |b| b.strings(&["Prologue.mdx"]))
        .strings(&["a", "b", "c"])
        .when(version >= 19, |b| b.ints(&[0]).floats(&[3000.0, 5000.0, 0.5]).raw(&[1, 2, 3, 255]))
        .when(version >= 21, |b| b.raw(b"RAhr"))
        .when(version >= 22, |b| b.strings(&["Default"]))
        .when(version >= 23, |b| b.raw(b"L"))
        .when(version >= 25, |b| b.raw(&[255; 4]))
        .when(version >= 28, |b| b.ints(&[lua.into()]))
        .when(version >= 29, |b| b.ints(&[3]))
        .when(version >= 30, |b| b.ints(&[1]))
        .when(version >= 32, |b| b.ints(&[1650, 3000]))
        .when(version >= 33, |b| b.ints(&[1250]))
        .ints(&[1, 8, 1, 4, 1])
        .strings(&["Sentinels"])
        .floats(&[64.0, -128.0])
        .ints(&[0, 0])
        .when(version >= 31, |b| b.ints(&[0, 0]))
        .ints(&[1, 9, 1 << 8])
        .strings(&["Force 1"])
}

/// A `w3u` that derives `h000` from the footman and sets some of its texts.
pub fn custom_unit(texts: &[(&[u8; 4], &str)]) -> Bytes {
    let start = Bytes::new().ints(&[2, 0, 1]).raw(b"hfooh000").ints(&[texts.len() as i32]);
    texts.iter().fold(start, |bytes, (field, text)| bytes.raw(*field).ints(&[3]).strings(&[text]).ints(&[0]))
}

/// An SLK table, from rows whose cells are parted by bars.
pub fn slk(rows: &[&str]) -> String {
    let cells =
        rows.iter().zip(1..).flat_map(|(row, y)| row.split('|').zip(1..).map(move |(cell, x)| (x, y, cell)));
    let records: String = cells.map(|(x, y, cell)| format!("C;X{x};Y{y};K\"{cell}\"\r\n")).collect();
    format!("ID;PWXL;N;E\r\n{records}E\r\n")
}
