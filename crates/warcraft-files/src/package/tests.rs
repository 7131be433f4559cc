use super::*;
use crate::fixture::{damaged_copies, packed};
use std::fs;

const MEMBERS: [(&str, &[u8]); 2] = [("war3map.j", b"// Script"), ("Sounds\\Horn.wav", b"RIFF")];

fn unpacked(root: &Path) {
    fs::create_dir_all(root.join("Sounds")).unwrap();
    for (name, bytes) in MEMBERS {
        fs::write(root.join(name.replace('\\', "/")), bytes).unwrap();
    }
}

#[test]
fn every_kind_of_package_behaves_alike() {
    let folder = tempfile::tempdir().unwrap();
    unpacked(&folder.path().join("map"));
    fs::write(folder.path().join("map.bin"), packed(&MEMBERS, true)).unwrap();
    let packages = [
        Package::open(&folder.path().join("map")).unwrap(),
        Package::open(&folder.path().join("map.bin")).unwrap(),
        Package::from_files("map", MEMBERS.map(|(name, bytes)| (name.into(), bytes.into())).into()),
    ];
    for package in packages {
        assert_eq!(package.read("SOUNDS/horn.WAV"), Ok(Some(b"RIFF".to_vec())));
        for absent in ["war3map.lua", "Sounds", "", "a\0b"] {
            assert_eq!(package.read(absent), Ok(None), "{absent:?} in {package:?}");
        }
        let members: Vec<_> = package.members().into_iter().filter(|name| name != "(listfile)").collect();
        assert_eq!(members, ["Sounds\\Horn.wav", "war3map.j"]);
        assert!(!package.is_campaign());
    }
}

#[test]
fn a_package_can_be_shared_between_threads() {
    let package = Package::from_bytes("a", packed(&MEMBERS, true)).unwrap();
    let script = std::thread::scope(|scope| scope.spawn(|| package.read("war3map.j")).join().unwrap());
    assert_eq!(script, Ok(Some(b"// Script".to_vec())));
}

#[test]
fn a_name_never_leaves_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (map, outside) = (folder.path().join("map"), folder.path().join("outside.txt"));
    unpacked(&map);
    fs::write(&outside, "outside").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, map.join("link")).unwrap();
    let package = Package::open(&map).unwrap();
    for name in ["../outside.txt", "Sounds\\..\\..\\outside.txt", outside.to_str().unwrap(), "link"] {
        assert_eq!(package.read(name), Ok(None), "{name}");
    }
    assert_eq!(package.members().len(), MEMBERS.len());
}

#[test]
fn a_protected_archive_shows_its_well_known_members() {
    let mut bytes = packed(&MEMBERS, false);
    let (header_size, archive_size) = (512 + 4, 512 + 8);
    bytes[header_size..][..4].copy_from_slice(b"Prot");
    bytes[archive_size..][..4].copy_from_slice(&[0xFF; 4]);
    let package = Package::from_bytes("a", bytes).unwrap();
    assert_eq!((package.members(), package.cut_off()), (vec!["war3map.j".into()], None));
    assert_eq!(package.read("war3map.j"), Ok(Some(b"// Script".to_vec())));
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let complaint = |bytes: &[u8]| Package::from_bytes("a.w3x", bytes.into()).unwrap_err().to_string();
    assert_eq!(complaint(b""), "a.w3x is empty");
    assert_eq!(complaint(b"\0\x01"), "a.w3x is not a Warcraft III map");
    assert_eq!(complaint(b"Hello\n"), "a.w3x is not a Warcraft III map: it looks like text");
    assert!(complaint(b"PK\x03\x04").contains("ZIP"));
    assert_eq!(
        Package::open(Path::new("no such.w3x")).unwrap_err().to_string(),
        "no such.w3x does not exist"
    );
}

#[test]
fn sizes_over_a_limit_are_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.w3x");
    fs::File::create(&path).unwrap().set_len(limits::PACKAGE_BYTES + 1).unwrap();
    assert!(Package::open(&path).unwrap_err().to_string().ends_with("the limit is 1024 MiB"));
    let member = Package::open(folder.path()).unwrap().read("huge.w3x");
    assert!(member.unwrap_err().to_string().ends_with("the limit is 256 MiB"));

    let package = Package::from_bytes("a", packed(&[("big", &[0; (1 << 20) + 1])], false)).unwrap();
    assert_eq!(
        package.read_within("big", 1 << 20).unwrap_err().to_string(),
        "big in a is too large: it has 1048577 bytes, and the limit is 1 MiB"
    );
}

#[test]
fn folders_that_differ_only_in_letter_case_are_one() {
    let root = tempfile::tempdir().unwrap();
    for (folder, file) in [("Art", "a.blp"), ("art", "b.blp")] {
        std::fs::create_dir_all(root.path().join(folder)).unwrap();
        std::fs::write(root.path().join(folder).join(file), file).unwrap();
    }
    let package = Package::open(root.path()).unwrap();
    for file in ["a.blp", "b.blp"] {
        assert_eq!(package.read(&format!("Art\\{file}")).unwrap().unwrap(), file.as_bytes());
    }
}

#[test]
fn only_so_many_false_headers_are_tried() {
    let open = |count| {
        let decoys = [&b"MPQ\x1a"[..], &[0; 508]].concat().repeat(count);
        Package::from_bytes("a", [decoys, packed(&MEMBERS, true)].concat())
    };
    assert_eq!(open(15).unwrap().read("war3map.j"), Ok(Some(b"// Script".to_vec())));
    assert!(matches!(open(16), Err(Error::DamagedArchive { .. })));
}

#[test]
fn a_long_list_of_names_is_not_looked_up_in_a_table_with_no_gaps() {
    let members = |name: &str, names: usize| {
        let list = format!("{name}\n").repeat(names);
        let mut bytes = packed(&[(name, b"x"), ("(listfile)", list.as_bytes())], false);
        let (header_size, slots) = (512 + 4, 512 + 24);
        bytes[header_size..][..4].copy_from_slice(b"Prot");
        bytes[slots..][..4].copy_from_slice(&(1_u32 << 15).to_le_bytes());
        Package::from_bytes("a", bytes).unwrap().members()
    };
    // The four true slots are now searched from the first, so a name is needed that leaves no gap before the list.
    let name = ('a'..='z').map(String::from).find(|name| !members(name, 1).is_empty()).unwrap();
    assert_eq!(members(&name, 1 << 14), [""; 0]);
}

#[test]
fn a_damaged_archive_is_refused_by_name_or_gives_its_members() {
    let archive = packed(&[("war3map.j", &b"call A()\n".repeat(20))], true);
    let mut whole = 0;
    for bytes in damaged_copies(&archive[512..], 500) {
        match Package::from_bytes("a.w3x", bytes).and_then(|package| package.read("war3map.j")) {
            Ok(script) => whole += usize::from(script.is_some_and(|script| script.len() == 180)),
            Err(error) => assert!(error.to_string().contains("a.w3x"), "{error}"),
        }
    }
    assert!((1..500).contains(&whole), "{whole}");
}
