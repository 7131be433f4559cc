use crate::support::{assert_unwritable, name, seeded, words};
use gta_files::Error;
use gta_files::img::{self, Archive, Entry};
use proptest::prelude::*;
use std::fs;
use tempfile::TempDir;

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

fn v1_directory() -> Vec<u8> {
    [words(&[0, 1]), name("a.dat", 24), words(&[1, 2]), name("Bet.IFP\0stale", 24)].concat()
}

fn v2() -> Vec<u8> {
    let mut bytes = [b"VER2".to_vec(), words(&[1, 1]), vec![1, 0, 0, 0], name("a.cut", 24)].concat();
    bytes.resize(2048, 0);
    bytes.resize(4096, 7);
    bytes
}

#[test]
fn blank_entries_do_not_make_a_directory_of_what_is_none() {
    let rubbish = [words(&[0, 0]), name("\x01", 24)].concat();
    assert!(img::recognises(&[v1_directory(), vec![0; 20 * 32]].concat()));
    assert!(!img::recognises(&[v1_directory(), vec![0; 20 * 32], rubbish].concat()));
}

#[test]
fn version_1_opens_by_either_file_in_any_case() {
    let folder =
        folder(&[("CUTS.Dir", &v1_directory()), ("cuts.IMG", &[vec![1; 2048], vec![2; 100]].concat())]);
    for file in ["CUTS.Dir", "cuts.IMG"] {
        let archive = Archive::open(&folder.path().join(file)).unwrap();
        assert_eq!(archive.version(), 1);
        assert_eq!(archive.entries()[1], Entry { name: "Bet.IFP".into(), offset: 2048, size: 4096 });
        assert_eq!(archive.read("A.DAT"), Ok(Some(vec![1; 2048])));
        assert_eq!(archive.read("bet.ifp"), Ok(Some(vec![2; 100])), "what is there of an entry past the end");
        assert_eq!(archive.read("c.dat"), Ok(None));
    }
}

#[test]
fn half_of_a_version_1_archive_names_the_other_half() {
    let folder = folder(&[("cuts.dir", &v1_directory()), ("other.img", &[1; 2048])]);
    let archive = Archive::open(&folder.path().join("cuts.dir")).unwrap();
    assert_eq!(archive.entries().len(), 2);
    assert!(archive.read("a.dat").unwrap_err().to_string().ends_with("cuts.img is missing"));
    assert!(Archive::open(&folder.path().join("other.img")).unwrap_err().to_string().contains(".dir"));
}

#[test]
fn version_2_is_known_by_its_content_and_can_be_shared_between_threads() {
    let folder = folder(&[("archive.bin", &v2())]);
    let archive = Archive::open(&folder.path().join("archive.bin")).unwrap();
    assert_eq!(archive.version(), 2);
    let read = std::thread::scope(|scope| scope.spawn(|| archive.read("a.cut")).join().unwrap());
    assert_eq!(read, Ok(Some(vec![7; 2048])));
    assert!(img::recognises(&v2()) && img::recognises(&v1_directory()));
}

#[test]
fn a_cut_off_or_overstated_directory_is_refused() {
    let overstated = [b"VER2".to_vec(), words(&[u32::MAX])].concat();
    let (v1, v2) = (v1_directory(), v2());
    let cut_off = (0..40).map(|length| &v2[..length]).chain((33..64).map(|length| &v1[..length]));
    for bytes in cut_off.chain([&overstated[..]]) {
        assert!(Archive::open(&folder(&[("a", bytes)]).path().join("a")).is_err(), "{bytes:?}");
    }
}

#[test]
fn an_encrypted_archive_is_refused_by_name() {
    let encrypted = words(&[0x9F3C_11D2, 0x5B87_E046, 0xC429_7A13, 0x08FD_B561, 16]);
    let error = Archive::open(&folder(&[("a.img", &encrypted)]).path().join("a.img")).unwrap_err();
    assert!(
        error.to_string().ends_with("an encrypted archive of GTA IV; extract its files first"),
        "{error}"
    );
}

/// A plain file of 5 bytes, and a resource that leaves 2036 bytes of its sector unused.
fn v3() -> Vec<u8> {
    let entries = words(&[5, 0, 1, 1 | 2043 << 16, 0xC000_0001, 1, 2, 1 | (0x2000 | 2036) << 16]);
    let mut bytes = [words(&[0xA94E_2A52, 3, 2, 46, 16]), entries, b"a.cut\0A_0.wad\0".to_vec()].concat();
    for contents in [b"hello".to_vec(), resource(), Vec::new()] {
        bytes.resize(bytes.len().next_multiple_of(2048), 0);
        bytes.extend(contents);
    }
    bytes
}

fn resource() -> Vec<u8> {
    [b"RSC\x05".to_vec(), words(&[1, 0xC000_0001])].concat()
}

#[test]
fn version_3_gives_files_and_resources_at_their_exact_size() {
    let folder = folder(&[("cuts.img", &v3())]);
    let archive = Archive::open(&folder.path().join("cuts.img")).unwrap();
    assert!(archive.version() == 3 && img::recognises(&v3()));
    assert_eq!(archive.read("A.CUT"), Ok(Some(b"hello".to_vec())));
    assert_eq!(archive.read("a_0.wad"), Ok(Some(resource())));
    assert_eq!(
        img::write_v3(&[("a.cut".into(), b"hello".to_vec()), ("A_0.wad".into(), resource())]),
        Ok(v3())
    );
}

#[test]
fn a_damaged_table_of_version_3_gives_an_offset() {
    let open = |bytes: &[u8]| Archive::open(&folder(&[("a.img", bytes)]).path().join("a.img"));
    for index in 4..66 {
        assert!(matches!(open(&v3()[..index]), Err(Error::Damaged { .. })), "{index}");
        let mut changed = v3();
        changed[index] = 0xFF;
        assert!(matches!(open(&changed), Ok(_) | Err(Error::Damaged { .. })), "{index}");
    }
}

#[test]
fn names_that_do_not_fit_are_refused() {
    for names in [&["twenty_characters_ab.dff"][..], &["a.dat", "A.DAT"], &[""], &["a\0.dat"]] {
        let files: Vec<_> = names.iter().map(|&name| (name.to_owned(), vec![1])).collect();
        assert_unwritable(img::write_v1(&files));
        assert_unwritable(img::write_v2(&files));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_is_read(files in prop::collection::btree_map("[a-z0-9_]{1,19}\\.[A-Z]{3}", (0..5000usize, 1..255u8), 0..70)) {
        let files: Vec<_> = files.into_iter().map(|(name, (length, byte))| (name, vec![byte; length])).collect();
        let (directory, contents) = img::write_v1(&files).unwrap();
        let folder = folder(&[("1.dir", &directory), ("1.img", &contents), ("2.img", &img::write_v2(&files).unwrap())]);
        for file in ["1.img", "2.img"] {
            let archive = Archive::open(&folder.path().join(file)).unwrap();
            prop_assert!(archive.entries().iter().map(|entry| &entry.name).eq(files.iter().map(|file| &file.0)));
            for (name, bytes) in &files {
                let mut padded = bytes.clone();
                padded.resize(bytes.len().next_multiple_of(2048), 0);
                prop_assert_eq!(archive.read(name), Ok(Some(padded)));
            }
        }
    }
}
