use crate::fixture::*;
use gta_files::gxt2::TextFile;

/// The published hashes of `adder` and `mo_off`.
fn sample() -> Vec<u8> {
    let entries = words(&[2, 0xB779_A091, 32, 0xF1E1_A233, 39]);
    [b"2TXG", &entries[..], b"2TXG", &words(&[46]), "Käfer\0~r~Aus\0".as_bytes()].concat()
}

#[test]
fn labels_are_found_by_name_or_by_hash() {
    let text = TextFile::parse("a.gxt2", &[sample(), vec![0xAB; 9]].concat()).unwrap();
    assert_eq!(
        [text.find("ADDER"), text.find("hash_b779a091"), text.find_hash(0xB779_A091)],
        [Some("Käfer"); 3]
    );
    assert_eq!([text.find("mo_off"), text.find("mo_on")], [Some("~r~Aus"), None]);
}

#[test]
fn it_is_written_sorted_by_hash() {
    assert_eq!(TextFile::new([("MO_OFF", "~r~Aus"), ("adder", "Käfer")]).to_bytes(), Ok(sample()));
    assert_refused(TextFile::new([("adder", "a\0b")]).to_bytes(), "0xB779A091 has a NUL");
}

#[test]
fn the_other_byte_order_reads_the_same() {
    let mut swapped = sample();
    swapped[..32].chunks_mut(4).for_each(<[u8]>::reverse);
    assert_eq!(TextFile::parse("a.gxt2", &swapped).unwrap(), TextFile::parse("a.gxt2", &sample()).unwrap());
}

#[test]
fn damage_is_refused_at_its_offset() {
    for length in 4..sample().len() {
        assert_refused(TextFile::parse("a.gxt2", &sample()[..length]), "a.gxt2 is damaged at byte");
    }
    for error in damaged_copies(&sample(), 500).filter_map(|copy| TextFile::parse("a.gxt2", &copy).err()) {
        assert!(error.to_string().starts_with("a.gxt2"));
    }
}

#[test]
fn a_shared_string_cannot_multiply_the_text() {
    let entries = Vec::from_iter((0..70).flat_map(|hash| words(&[hash, 16 + 8 * 70])));
    let bytes = [b"2TXG", &words(&[70])[..], &entries, b"2TXG", &[0; 4], &vec![b'a'; 1 << 20], &[0]].concat();
    assert_refused(TextFile::parse("a.gxt2", &bytes), "more than 64 MiB");
}
