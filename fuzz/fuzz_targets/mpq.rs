//! An input is an archive with its tables in the clear, and also one compressed sector after its unpacked size.

#![no_main]

use harness::mpq::{Way, holding, turned};
use harness::seeds::{self, Seeds};
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use warcraft_files::Package;
use wc3::mpq::{Archive, ArchiveWriter, Compression, FileFlags, FileOptions, WriteOptions};

harness::target!(|| [archives(), sectors()].concat(), run);

const MEMBER: &str = "war3map.j";

fn run(bytes: &[u8]) {
    if let Ok(package) = Package::from_bytes("a", turned(bytes, Way::Encrypt)) {
        package.members().iter().take(8).for_each(|member| drop(package.read(member)));
    }
    if let Some((&size, sector)) = bytes.split_first_chunk() {
        _ = Package::from_bytes("a", holding(MEMBER, sector, u16::from_le_bytes(size).into()))
            .unwrap()
            .read(MEMBER);
    }
}

fn archives() -> Seeds {
    let archive = |number: u16| {
        let (header_version, encrypted) = (number % 4, number / 4 % 2 == 1);
        let compression =
            [Compression::Stored, Compression::Zlib, Compression::Bzip2][usize::from(number / 8)];
        let extended_index = header_version >= 2 && encrypted;
        let layout =
            WriteOptions { header_version, extended_index, sector_size_shift: 0, ..Default::default() };
        let sector_checksums = encrypted && compression != Compression::Stored;
        let storage = FileOptions { compression, encrypted, sector_checksums, ..FileOptions::default() };
        let mut writer = ArchiveWriter::new(Cursor::new(Vec::new()), layout).unwrap();
        writer.add_file(MEMBER, 600, &mut &b"call A()\n".repeat(70)[..], storage).unwrap();
        turned(&writer.finish().unwrap().into_inner(), Way::Decrypt)
    };
    (0..24).map(archive).collect()
}

/// A few real sectors for each mixture of compressions, and a bare start for those that no map has.
fn sectors() -> Seeds {
    let mut by_mask = BTreeMap::<u8, Seeds>::new();
    for mut archive in seeds::maps().into_iter().filter_map(|map| Archive::open(Cursor::new(map)).ok()) {
        let (blocks, size) = (archive.index().blocks.clone(), archive.index().header.sector_size().unwrap());
        for (block, number) in blocks.iter().zip(0..).filter(|it| !it.0.flags.contains(FileFlags::ENCRYPTED))
        {
            let mut stored = Vec::new();
            _ = archive.encoded_file(number).map(|mut file| file.read_to_end(&mut stored));
            // A sound's first sector is packed without loss, and so unlike its others.
            let index = usize::from(block.file_size > 2 * size);
            let Some(ends) = stored.as_chunks().0.get(index..index + 2) else { continue };
            let [start, end] = [ends[0], ends[1]].map(|it| u32::from_le_bytes(it) as usize);
            let Some(sector) = stored.get(start..end).filter(|it| (1..4000).contains(&it.len())) else {
                continue;
            };
            let mask: &[u8] = if block.flags.contains(FileFlags::IMPLODE) { &[8] } else { &[] };
            let seed = [&(block.file_size.min(size) as u16).to_le_bytes(), mask, sector].concat();
            by_mask.entry(seed[2]).or_default().push(seed);
        }
    }
    let lzma = [&[0, 0x5D, 0, 1, 0, 0][..], &[0xFF; 8], &[0; 8]].concat();
    let bare = [0x01, 0x08, 0x10, 0x12, 0x20, 0x40, 0x80].map(|mask| [&[0, 1, mask][..], &lzma].concat());
    by_mask.into_values().flat_map(|seeds| seeds.into_iter().take(3)).chain(bare).collect()
}
