use super::*;
use crate::fixture::{self, packed};
use crate::{Id, SoundLabels};
use std::fs;
use std::io::{Seek, SeekFrom, Write};
use tempfile::TempDir;

const OLD_COMMON: &str = "globals\r\n  constant integer  PLAYER_NEUTRAL_PASSIVE   = 15 // Last\r\nendglobals";

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// With no map header, as the game's are.
fn archive(members: &[(&str, &str)]) -> Vec<u8> {
    let members: Vec<_> = members.iter().map(|&(name, text)| (name, text.as_bytes())).collect();
    packed(&members, false).split_off(512)
}

fn open(folder: &TempDir, edition: Option<Edition>) -> Result<Install, Error> {
    Install::open(&[folder.path().into()], edition, None)
}

fn complaint(folder: &TempDir, edition: Option<Edition>) -> String {
    open(folder, edition).unwrap_err().to_string().replace(folder.path().to_str().unwrap(), "DIR")
}

fn map(install: &Install, info: &[u8], members: &[(&str, &[u8])]) -> Map {
    let members = [&[("war3map.j", &b"//"[..]), ("war3map.w3i", info)], members].concat();
    let mut map = Map::read(&Package::from_bytes("a.w3x", packed(&members, false)).unwrap()).unwrap();
    install.equip(&mut map);
    map
}

/// A header with a melee flag and a choice of data set.
fn info(version: i32, melee: bool, data_set: u8) -> Vec<u8> {
    let mut bytes = fixture::info(version, false).0;
    let after =
        |bytes: &[u8], mark: &[u8]| bytes.windows(mark.len()).position(|it| it == mark).unwrap() + mark.len();
    let (flags, set) = (after(&bytes, b"\x60\0\0\0A") - 5, after(&bytes, b"Subtitle\0"));
    (bytes[flags], bytes[set]) = (u8::from(melee) << 2, data_set);
    bytes
}

fn text(files: &Files, path: &str) -> String {
    String::from_utf8(files.read(path).unwrap().unwrap_or_default()).unwrap()
}

#[test]
fn each_archive_lies_over_those_before_it() {
    let names = ["war3.MPQ", "War3Local.mpq", "WAR3X.mpq", "War3xlocal.mpq", "war3patch.mpq"];
    let paths = ["0", "1", "2", "3", "4"];
    let install = folder(&[]);
    for (index, name) in names.iter().enumerate() {
        let members: Vec<_> = paths[index..].iter().map(|&path| (path, paths[index])).collect();
        fs::write(install.path().join(name), archive(&members)).unwrap();
    }
    let owners = |edition, version| {
        let map = map(&open(&install, edition).unwrap(), &info(version, false, 0), &[]);
        paths.map(|path| text(&map.files, path)).concat()
    };
    assert_eq!([owners(None, 25), owners(Some(Edition::FrozenThrone), 18)], ["01234"; 2]);
    assert_eq!([owners(None, 18), owners(Some(Edition::ReignOfChaos), 25)], ["01114"; 2]);
}

#[test]
fn a_map_plays_with_its_data_set() {
    let base =
        archive(&[(r"Custom_V0\a", "custom 0"), (r"Melee_V0\a", "melee 0"), (r"Custom_V1\a", "custom 1")]);
    let folder = folder(&[("War3.mpq", &base), ("War3x.mpq", &archive(&[("a", "latest")]))]);
    let install = open(&folder, None).unwrap();
    for (version, melee, data_set, expected) in [
        (18, false, 2, "custom 0"),
        (18, true, 1, "melee 0"),
        (25, false, 0, "custom 1"),
        (25, true, 0, "latest"),
        (25, true, 1, "custom 1"),
        (25, false, 2, "latest"),
    ] {
        assert_eq!(text(&map(&install, &info(version, melee, data_set), &[]).files, "A"), expected);
    }
}

#[test]
fn an_archive_too_large_to_load_is_read_in_place() {
    let install = folder(&[("War3.mpq", &archive(&[("a", "found")]))]);
    let mut file = fs::OpenOptions::new().write(true).open(install.path().join("War3.mpq")).unwrap();
    file.seek(SeekFrom::Start(crate::limits::PACKAGE_BYTES)).and_then(|_| file.write_all(b"end")).unwrap();
    assert_eq!(text(&open(&install, None).unwrap().files(), "a"), "found");
}

#[test]
fn reforged_is_layered_by_balance_and_locale() {
    let extracted = folder(&[
        (".build.info", b""),
        ("War3.w3mod/units/a.txt", b"base"),
        ("War3.w3mod/units/b.txt", b"base"),
        ("War3.w3mod/units/c.txt", b"base"),
        ("War3.w3mod/_hd.w3mod/units/a.txt", b"hd"),
        ("War3.w3mod/_balance/custom_v1.w3mod/units/b.txt", b"custom"),
        ("War3.w3mod/_locales/dede.w3mod/units/c.txt", b"German"),
        ("War3.w3mod/_locales/enus.w3mod/units/c.txt", b"English"),
    ]);
    for root in [extracted.path().to_owned(), extracted.path().join("War3.w3mod")] {
        let open = |language| Install::open(std::slice::from_ref(&root), None, language);
        for (language, expected) in [
            (None, "English"),
            (Some("German"), "German"),
            (Some("de"), "German"),
            (Some("en-US"), "English"),
        ] {
            let files = map(&open(language).unwrap(), &info(31, false, 0), &[]).files;
            let texts = [r"Units\A.txt", r"Units\B.txt", r"Units\C.txt"].map(|path| text(&files, path));
            assert_eq!(texts, ["base", "custom", expected]);
        }
        let complaint = open(Some("fr")).unwrap_err().to_string();
        assert!(
            complaint.ends_with("_locales holds dede, enus, and lacks the language \"fr\""),
            "{complaint}"
        );
    }
}

#[test]
fn the_map_comes_first_and_then_each_folder_in_turn() {
    let folders = [
        folder(&[("blizzard.j", b"first"), ("Units/MiscGame.txt", b"A=1\nB=1")]),
        folder(&[
            ("scripts/Blizzard.J", b"second"),
            ("scripts/common.j", b"second"),
            ("UI/MiscData.txt", b"C=2"),
        ]),
        folder(&[("notes.doc", b"")]),
    ];
    let install = Install::open(&folders.each_ref().map(|folder| folder.path().into()), None, None).unwrap();
    let scripts = |map: Map| [map.common_override, map.library_override].map(|script| script.unwrap().bytes);
    let plain = map(&install, &info(25, false, 0), &[("war3mapMisc.txt", b"A=0")]);
    assert_eq!(["a", "b", "c"].map(|key| plain.misc.real(key)), [0.0, 1.0, 2.0].map(Some));
    assert!(matches!(&plain.problems[..], [Error::NotAnInstall { found, .. }] if found == "notes.doc"));
    assert_eq!(scripts(plain), [&b"second"[..], b"first"]);
    assert_eq!(scripts(map(&install, &[], &[(r"Scripts\Blizzard.j", b"own")])), [&b"second"[..], b"own"]);
}

#[test]
fn an_old_patch_has_twelve_players_unless_the_map_needs_more() {
    let folder = folder(&[("Scripts/common.j", OLD_COMMON.as_bytes())]);
    let install = open(&folder, None).unwrap();
    let mut header = info(31, false, 0);
    header[8..12].copy_from_slice(&6105i32.to_le_bytes());
    assert_eq!(map(&Install::default(), &header, &[]).player_count(), 24);
    assert_eq!([&header[..], &[]].map(|header| map(&install, header, &[]).player_count()), [12, 12]);

    let slot = header.windows(9).position(|it| it == b"Sentinels").unwrap() - 16;
    header[slot] = 12;
    let large = map(&install, &header, &[]);
    assert_eq!((large.player_count(), &large.common_override), (24, &None));
    assert!(matches!(large.problems[..], [Error::OldScripts { .. }]));
}

#[test]
fn tables_and_sounds_come_from_the_archives() {
    let balance = fixture::slk(&["unitBalanceID|spd", "hfoo|275"]);
    let sounds =
        fixture::slk(&["SoundName|FileNames|DirectoryBase|Volume|Channel", r"Horn|a.wav,b.wav|Sound\|90|8"]);
    let base = archive(&[(r"Units\UnitBalance.slk", &balance), (r"UI\SoundInfo\UISounds.slk", &sounds)]);
    let folder = folder(&[("War3.mpq", &base)]);
    let map = map(&open(&folder, None).unwrap(), &info(18, false, 0), &[]);
    assert_eq!(
        (map.unit_types.real(Id::new(b"hfoo"), Id::new(b"umvs")), map.problems),
        (Some(275.0), vec![])
    );
    let horn = SoundLabels::read(&map.files).get("HORN").unwrap();
    assert_eq!((&*horn.file, horn.volume, horn.pitch, horn.channel), (r"Sound\a.wav", 90, 1.0, 8));
}

#[test]
fn an_unusable_folder_is_told_what_it_has_and_lacks() {
    let whole = archive(&[("a", "b")]);
    assert_eq!(
        complaint(&folder(&[("war3x.mpq", &whole), ("War3Patch.mpq", &whole)]), None),
        "DIR holds War3Patch.mpq, War3x.mpq, and lacks War3.mpq, which every edition needs"
    );
    let base_alone = folder(&[("War3.mpq", &whole)]);
    assert_eq!(
        complaint(&base_alone, Some(Edition::FrozenThrone)),
        "DIR holds War3.mpq, and lacks War3x.mpq, which The Frozen Throne needs"
    );
    let warnings = map(&open(&base_alone, None).unwrap(), &info(25, false, 0), &[]).problems;
    assert!(matches!(warnings[..], [Error::IncompleteInstall { .. }]));

    for (files, start, end) in [
        (&[][..], "DIR has no Warcraft III files: it holds nothing, and lacks War3.mpq", "Units and UI"),
        (&[("Games/War3.mpq", &whole[..])], "DIR has no Warcraft III files: it holds Games,", "Games"),
        (&[(".build.info", b""), ("Maps/a.w3x", b"")], "DIR holds .build.info and lacks", "holds war3.w3mod"),
        (&[("Data/data/00.idx", b"")], "DIR holds Data/data and lacks", "holds war3.w3mod"),
        (&[("War3.mpq", b"")], "DIR", "War3.mpq is empty"),
        (&[("War3.mpq", &whole[..40])], "DIR", &format!("should go on to byte {}", whole.len())),
    ] {
        let complaint = complaint(&folder(files), None);
        assert!(complaint.starts_with(start) && complaint.ends_with(end), "{complaint}");
    }
    assert!(complaint(&folder(&[("War3.mpq", b"Hello")]), None).contains("War3.mpq is damaged"));
}
