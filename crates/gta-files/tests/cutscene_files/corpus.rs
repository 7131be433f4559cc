//! Real files, which are not part of the project.

use crate::cut::without_lines;
use gta_files::anm::HeadAnimation;
use gta_files::audio::{self, PackNames, TrackTable};
use gta_files::cut::Cut;
use gta_files::dat::CameraFile;
use gta_files::gxt::{Alphabet, TextFile};
use gta_files::ifp::Package;
use gta_files::img::{self, Archive};
use gta_files::timecyc::TimeCycle;
use gta_files::{Error, Game};
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    std::env::var_os("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS names the corpus").into()
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The names and contents of the three games' files with this extension.
fn files(wanted: &str) -> Vec<(String, Vec<u8>)> {
    let paths = ["gta/iii", "gta/vc", "gta/sa"].into_iter().flat_map(|game| files_under(&root().join(game)));
    let paths = paths.filter(|path| extension(path) == wanted);
    let files: Vec<_> = paths.map(|path| (path.display().to_string(), fs::read(path).unwrap())).collect();
    assert!(!files.is_empty(), "the corpus has no .{wanted}");
    files
}

fn read(path: &str) -> Vec<u8> {
    fs::read(root().join(path)).unwrap()
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_file_opens_and_survives_a_round_trip() {
    for (file, bytes) in files("cut") {
        let cut = without_lines(Cut::parse(&file, &bytes).unwrap());
        assert!(cut.unknown.is_empty() && cut.unclosed.is_none(), "{file}");
        assert_eq!(Cut::parse(&file, &cut.to_bytes().unwrap()).map(without_lines), Ok(cut));
    }
    for (file, bytes) in files("dat") {
        let camera = CameraFile::parse(&file, &bytes).unwrap();
        assert_eq!(CameraFile::parse(&file, &camera.to_bytes(Game::SanAndreas).unwrap()), Ok(camera));
    }
    for (file, bytes) in files("ifp") {
        let package = Package::parse(&file, &bytes).unwrap();
        assert!(Package::parse(&file, &package.to_bytes().unwrap()) == Ok(package), "{file}");
    }
    for (file, bytes) in files("gxt") {
        let text = TextFile::parse(&file, &bytes).unwrap();
        assert!(TextFile::parse(&file, &text.to_bytes().unwrap()) == Ok(text), "{file}");
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn archives_list_and_give_their_files() {
    let directory = Archive::open(&root().join("gta/iii/cuts.dir")).unwrap();
    let count =
        |wanted| directory.entries().iter().filter(|entry| extension(entry.name.as_ref()) == wanted).count();
    assert_eq!(["dat", "ifp", "anm"].map(count), [80, 79, 124]);
    for (file, _) in files("img") {
        let archive = Archive::open(file.as_ref()).unwrap();
        for entry in archive.entries() {
            let bytes = archive.read(&entry.name).unwrap().unwrap();
            assert_eq!(Package::parse(&entry.name, &bytes).is_ok(), extension(entry.name.as_ref()) == "ifp");
        }
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn all_79_labels_resolve_in_english_and_french() {
    let rows: Vec<_> =
        files("cut").iter().flat_map(|(file, bytes)| Cut::parse(file, bytes).unwrap().texts).collect();
    assert_eq!(rows.len(), 79);
    for (language, has_accents) in [("american", false), ("french", true)] {
        let text = TextFile::parse(language, &read(&format!("gta/sa/gxt/{language}.gxt"))).unwrap();
        let lines: String = rows.iter().map(|row| text.find(&row.label, None).expect(&row.label)).collect();
        assert_eq!(['é', 'è', 'à', 'ç'].map(|letter| lines.contains(letter)), [has_accents; 4]);
        assert!(lines.chars().all(|letter| letter <= 'ÿ' && letter != '_'), "{language}");
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn the_russian_translation_has_the_commonest_letter_of_russian() {
    let text = TextFile::parse_as("russian", &read("gta/iii/gxt/russian.gxt"), Alphabet::Cyrillic).unwrap();
    let all: String = text.tables[0].strings.values().map(String::as_str).collect();
    assert_eq!(('а'..='я').max_by_key(|&letter| all.matches(letter).count()), Some('о'));
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn the_encrypted_archive_is_refused_by_name() {
    let error = Archive::open(&root().join("gta/iv/encrypted.img")).unwrap_err();
    assert!(matches!(error, Error::Unsupported { cause, .. } if cause.contains("encrypted")));
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn text_of_gta_iv_is_read_in_its_own_font() {
    for (language, alphabet, word) in [
        ("american", Alphabet::Western, "Windowed"),
        ("russian", Alphabet::Cyrillic, "Оконный"),
        ("japanese", Alphabet::Unknown, "FPS"),
    ] {
        let text = TextFile::parse("", &read(&format!("gta/iv/gxt/{language}FF.gxt"))).unwrap();
        assert_eq!((text.game, text.alphabet, text.tables[0].strings.len()), (Game::Iv, alphabet, 36));
        assert!(text.tables[0].strings.values().any(|string| string.contains(word)), "{language}");
        assert!(TextFile::parse("", &text.to_bytes().unwrap()) == Ok(text), "{language}");
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn each_format_recognises_its_own_files_and_no_others() {
    for path in files_under(&root()) {
        let bytes = fs::read(&path).unwrap();
        let (kind, from_iv) = (extension(&path), path.starts_with(root().join("gta/iv")));
        let claims = [
            ("img", img::recognises(&bytes), (kind == "img" || kind == "dir") && !from_iv),
            ("cut", Cut::recognises(&bytes), kind == "cut" && !from_iv),
            ("iv cut", gta_files::cut_iv::Cut::recognises(&bytes), kind == "cut" && from_iv),
            ("dat", CameraFile::recognises(&bytes), kind == "dat"),
            ("ifp", Package::recognises(&bytes), kind == "ifp"),
            ("anm", HeadAnimation::recognises(&bytes), kind == "anm"),
            ("gxt", TextFile::recognises(&bytes), kind == "gxt"),
            ("timecyc", TimeCycle::recognises(&bytes), false),
            ("pack names", PackNames::recognises(&bytes), false),
            ("track table", TrackTable::recognises(&bytes), false),
            ("pack", audio::recognises_pack(&bytes), false),
        ];
        for (format, claimed, expected) in claims {
            assert_eq!(claimed, expected, "{format}: {path:?}");
        }
    }
}
