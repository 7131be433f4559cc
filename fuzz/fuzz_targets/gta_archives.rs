//! IMG archives of each version, RPF archives, and the guess at a file's format.

#![no_main]

use gta_files::{Format, img, rpf};
use harness::seeds::{self, Seeds, words};
use std::fs;
use std::path::Path;

harness::target!(seeds, run);

fn run(bytes: &[u8]) {
    // These readers take paths. `fuzz/run` points TMPDIR at memory.
    let folder = tempfile::tempdir().unwrap();
    let [path, listing, copy] = ["a.img", "a.dir", "b.img"].map(|name| folder.path().join(name));
    fs::write(&path, bytes).unwrap();
    fs::hard_link(&path, &listing).unwrap();
    if let Ok(archive) = img::Archive::open(&path) {
        archive.entries().iter().take(8).for_each(|entry| drop(archive.read(&entry.name)));
        update(&archive, &copy);
    }
    if let Ok(archive) = rpf::Archive::open(&path) {
        (0..archive.entries().len().min(8)).for_each(|index| drop(archive.read(index)));
    }
    let unnamed = path.with_extension("");
    fs::rename(&path, &unnamed).unwrap();
    _ = Format::of(&unnamed);
}

fn update(archive: &img::Archive, copy: &Path) {
    if archive.write_updated(&[("new.cut", b"end")], copy).is_ok() {
        assert!(img::Archive::open(copy).unwrap().read("new.cut").unwrap().unwrap().starts_with(b"end"));
    }
}

fn seeds() -> Seeds {
    let files = [("a.cut".into(), b"info".to_vec())];
    let own =
        [img::write_v1(&files).unwrap().0, img::write_v2(&files).unwrap(), img::write_v3(&files).unwrap()];
    let deflated = rpf(&[1 | 6 << 16, 1 << 8, 1, 0], &[1, 1, 0, 0xFE, 0xFF, 7]);
    let resource = rpf(&[1 | 20 << 16, 1 << 8 | 1 << 31, 2, 3], &[0xEE; 20]);
    let nested = rpf(&[3, 1 << 8, deflated.len() as u32, 0], &deflated);
    [
        own.into(),
        vec![deflated, resource, nested],
        seeds::heads(seeds::files(&[".dir", ".img", ".rpf"]), 1024),
    ]
    .concat()
}

/// An archive of one entry, which lies in the second sector.
fn rpf(entry: &[u32; 4], content: &[u8]) -> Vec<u8> {
    let head = words(&[0x5250_4637, 2, 9, 0, 0, 0x7FFF_FF00, 1, 1]);
    let mut table = [&head[..], &words(entry), b"\0a\0b.rpf\0"].concat();
    table.resize(512, 0);
    [&table, content].concat()
}
