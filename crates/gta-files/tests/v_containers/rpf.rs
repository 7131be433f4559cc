use crate::fixture::*;
use gta_files::Error;
use gta_files::rpf::{Archive, recognises};
use tempfile::NamedTempFile;

const OPEN: u32 = 0x4E45_504F;
const FLAGS: [u32; 2] = [0x2002_0000, 0xE000_0000];

enum Item {
    /// The index of its first entry, and their count.
    Folder(u32, u32),
    Plain(Vec<u8>),
    Deflated(Vec<u8>),
    Encrypted,
    /// The size that the table states, and the stored bytes.
    Resource(usize, Vec<u8>),
}

/// The first item is the root.
fn archive(mode: u32, items: &[(&str, Item)]) -> Vec<u8> {
    let (mut records, mut names, mut contents) = (Vec::new(), Vec::new(), Vec::new());
    for (name, item) in items {
        let sector = 1 + contents.len() as u64 / 512;
        let file = |size: usize, mark: u64, rest: [u32; 2]| {
            let fields = names.len() as u64 | (size as u64) << 16 | sector << 40 | mark << 63;
            [&fields.to_le_bytes()[..], &words(&rest)].concat()
        };
        let (record, content) = match item {
            Item::Folder(first, count) => (words(&[names.len() as u32, 0x7FFF_FF00, *first, *count]), vec![]),
            Item::Plain(bytes) => (file(0, 0, [bytes.len() as u32, 0]), bytes.clone()),
            Item::Deflated(bytes) => {
                (file(deflated(bytes).len(), 0, [bytes.len() as u32, 0]), deflated(bytes))
            }
            Item::Encrypted => (file(16, 0, [40, 1]), vec![0xAB; 16]),
            Item::Resource(size, bytes) => (file(*size, 1, FLAGS), bytes.clone()),
        };
        records.extend(record);
        names.extend(name.bytes().chain([0]));
        contents.extend(content);
        contents.resize(contents.len().next_multiple_of(512), 0);
    }
    let mut table =
        [words(&[0x5250_4637, items.len() as u32, names.len() as u32, mode]), records, names].concat();
    table.resize(512, 0);
    [table, contents].concat()
}

fn holding(mode: u32, name: &str, item: Item) -> Vec<u8> {
    archive(mode, &[("", Item::Folder(1, 1)), (name, item)])
}

fn open(bytes: &[u8]) -> (NamedTempFile, Result<Archive, Error>) {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let archive = Archive::open(file.path());
    (file, archive)
}

fn sample(mode: u32) -> Vec<u8> {
    let resource = Item::Resource(20, [&[0xEE; 16][..], b"body"].concat());
    archive(
        mode,
        &[
            ("", Item::Folder(1, 2)),
            ("anim", Item::Folder(3, 2)),
            ("note.txt", Item::Plain(b"plain".into())),
            ("Scenes.RPF", Item::Plain(holding(mode, "a-0.ycd", resource))),
            ("a.cut", Item::Deflated(vec![7; 900])),
        ],
    )
}

#[test]
fn folders_and_inner_archives_are_flattened() {
    for mode in [0, OPEN] {
        assert!(recognises(&sample(mode)));
        let (_file, archive) = open(&sample(mode));
        let archive = archive.unwrap();
        let listing = archive.entries().iter().map(|entry| (&entry.name[..], &entry.path[..], entry.size));
        assert_eq!(
            Vec::from_iter(listing),
            [
                ("a-0.ycd", "anim/Scenes.RPF/a-0.ycd", 20),
                ("a.cut", "anim/a.cut", 900),
                ("note.txt", "note.txt", 5)
            ]
        );
        assert_eq!(archive.read(0).unwrap(), [b"RSC7", &words(&[46])[..], &words(&FLAGS), b"body"].concat());
        assert_eq!(archive.read(1).unwrap(), [7; 900]);
        assert_eq!(archive.read(2).unwrap(), b"plain");
        assert_refused(archive.read(3), "no entry 3");
    }
}

#[test]
fn a_large_resource_has_its_size_in_its_header() {
    let mut stored = vec![0; 0x0102_0304];
    [stored[2], stored[5], stored[14], stored[7]] = [1, 2, 3, 4];
    let (_file, archive) = open(&holding(OPEN, "big.ycd", Item::Resource(0xFF_FFFF, stored)));
    let bytes = archive.unwrap().read(0).unwrap();
    assert_eq!((bytes.len(), &bytes[..5]), (0x0102_0304, &b"RSC7\x2E"[..]));
}

#[test]
fn an_encrypted_archive_is_refused_with_advice() {
    assert_refused(open(&sample(0x0FFF_FFF9)).1, "it is encrypted (AES); extract the files first");
    assert_refused(open(&sample(0x0FEF_FFFF)).1, "it is encrypted (NG); extract the files first");
    assert_refused(open(&[b"RPF2", &[0; 60][..]].concat()).1, "not an archive of GTA V");
    assert_refused(open(&[b'x'; 64]).1, "is not an RPF archive");
}

#[test]
fn what_is_encrypted_inside_does_not_hide_the_rest() {
    let (_file, archive) = open(&archive(
        OPEN,
        &[
            ("", Item::Folder(1, 3)),
            ("inner.rpf", Item::Plain(sample(0x0FEF_FFFF))),
            ("secret.cut", Item::Encrypted),
            ("note.txt", Item::Plain(b"plain".into())),
        ],
    ));
    let archive = archive.unwrap();
    assert_refused(
        archive.read(0),
        "/inner.rpf is not supported: it is encrypted (NG); extract the files first",
    );
    assert_refused(archive.read(1), "/secret.cut is not supported: it is encrypted; extract the files first");
    assert_eq!(archive.read(2).unwrap(), b"plain");
}

#[test]
fn loops_end() {
    assert_refused(
        open(&holding(OPEN, "again", Item::Folder(1, 1))).1,
        "at byte 32: entry 1 is in two folders",
    );
    // Sector 0 makes an archive its own content: once, and then twice at each level.
    let mut bytes = archive(
        OPEN,
        &[("", Item::Folder(1, 1)), ("a.rpf", Item::Plain(vec![])), ("b.rpf", Item::Plain(vec![]))],
    );
    [bytes[37], bytes[53]] = [0, 0];
    let (_file, archive) = open(&bytes);
    assert_refused(archive.unwrap().read(0), "more than 32 deep");
    bytes[28] = 2;
    assert_refused(open(&bytes).1, "its listing takes more than 128 MiB");
}

#[test]
fn a_download_that_was_cut_off_gives_what_it_has() {
    let whole = sample(OPEN);
    let (_file, archive) = open(&whole[..whole.len() - 510]);
    let archive = archive.unwrap();
    assert_refused(archive.read(1), "at byte 2048: anim/a.cut is cut off");
    assert_eq!(archive.read(2).unwrap(), b"plain");
    assert_refused(open(&whole[..40]).1, "at byte 16: the table is cut off");
}

#[test]
fn damage_gives_an_error_or_the_stated_size() {
    let whole = sample(OPEN);
    for table in damaged_copies(&whole[..128], 500) {
        let (_file, Ok(archive)) = open(&[&table, &whole[128..]].concat()) else { continue };
        for (index, entry) in archive.entries().iter().enumerate() {
            assert!(archive.read(index).map_or(true, |bytes| bytes.len() as u64 == entry.size));
        }
    }
}
