//! Putting a scene into a game's archive.

use super::*;
use cutscene::gta::export::install;
use gta_files::img::{self, Archive, SECTOR};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Files that each fill a sector with a byte of their own, and an older `MINE.DAT`.
fn stock(count: usize) -> Vec<(String, Vec<u8>)> {
    let others = (1..count).map(|index| (format!("old{index}.ifp"), vec![index as u8 | 1; SECTOR]));
    others.chain([("MINE.DAT".into(), vec![b'x'; SECTOR])]).collect()
}

pub fn archive(game: Game, count: usize) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cuts.img");
    if game == Game::SanAndreas {
        fs::write(&path, img::write_v2(&stock(count)).unwrap()).unwrap();
    } else {
        let (directory, contents) = img::write_v1(&stock(count)).unwrap();
        fs::write(&path, contents).and(fs::write(path.with_extension("dir"), directory)).unwrap();
    }
    (folder, path)
}

fn scene(game: Game, seconds: f64) -> Export {
    let mut timeline = still(seconds);
    timeline.lines.push(cutscene::Line::new(Time::ZERO, std::time::Duration::from_secs(1), "Hello"));
    write(&timeline, game, "mine", &Fitting::default()).unwrap()
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn a_scene_replaces_its_own_entries_and_no_others() {
    // With 63 entries, the directory of version 2 just fills its sector and has to grow.
    for game in GAMES {
        let (folder, path) = archive(game, 63);
        let (before, mut export) = (contents(folder.path()), scene(game, 3.0));
        let backups = install(&mut export, game, &path).unwrap();
        assert_eq!(export.files.len(), usize::from(game == Game::SanAndreas));
        assert!(
            backups.len() == before.len()
                && backups.iter().all(|it| fs::read(it).unwrap() == before[&it.with_extension("")])
        );
        assert_eq!(contents(folder.path()).len(), 2 * before.len());

        let changed = Archive::open(&path).unwrap();
        assert_eq!(changed.entries().len(), if game == Game::SanAndreas { 65 } else { 64 });
        assert!(
            stock(63)[..62].iter().all(|(name, bytes)| changed.read(name).unwrap().as_ref() == Some(bytes))
        );
        let options = options(Some("mine"), Some(game), Vec::new());
        assert_eq!(cutscene::timeline(&path, &options).unwrap().end, at(3.0));
    }
}

#[test]
fn installing_again_keeps_each_backup_and_uses_freed_sectors() {
    let (_folder, path) = archive(Game::SanAndreas, 3);
    let mut earlier = Vec::new();
    for seconds in 1..=5 {
        let bytes = fs::read(&path).unwrap();
        let backups = install(&mut scene(Game::SanAndreas, seconds.into()), Game::SanAndreas, &path).unwrap();
        earlier.push((backups[0].clone(), bytes));
    }
    assert!(earlier[0].0.ends_with("cuts.img.bak") && earlier[4].0.ends_with("cuts.img.bak5"));
    assert!(earlier.iter().all(|(backup, bytes)| fs::read(backup).unwrap() == *bytes));
    assert_eq!(fs::read(&path).unwrap().len(), earlier[2].1.len());
}

#[test]
fn the_old_directory_still_holds_for_the_new_contents() {
    let (_folder, path) = archive(Game::Iii, 5);
    let backups = install(&mut scene(Game::Iii, 1.0), Game::Iii, &path).unwrap();
    fs::rename(&backups[1], path.with_extension("dir")).unwrap();
    let halfway = Archive::open(&path).unwrap();
    assert!(stock(5).into_iter().all(|(name, bytes)| halfway.read(&name).unwrap() == Some(bytes)));
}

#[test]
fn a_refusal_changes_nothing() {
    type Harm = fn(&Path);
    let cut_short: Harm =
        |path| fs::File::options().write(true).open(path).unwrap().set_len(2 * SECTOR as u64).unwrap();
    let lock: Harm = |path| {
        let mut permissions = fs::metadata(path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    };
    let [sa, vc, _] = GAMES;
    let cases: [(Game, Game, usize, Harm, &str); 10] = [
        (sa, vc, 3, |_| {}, "version 2"),
        (vc, sa, 3, |_| {}, "version 1"),
        (sa, sa, 511, |_| {}, "513 entries"),
        (sa, sa, 3, cut_short, "past the archive's end"),
        (vc, vc, 3, cut_short, "past the archive's end"),
        (sa, sa, 3, |path| fs::write(path, b"VER2\xFF\xFF\xFF\xFF").unwrap(), "damaged"),
        (sa, sa, 3, |path| fs::write(path, b"RPF2 and so on").unwrap(), "extract its files"),
        (sa, sa, 3, |path| fs::remove_file(path).unwrap(), "cannot be read"),
        (vc, vc, 3, |path| fs::remove_file(path.with_extension("dir")).unwrap(), ".dir"),
        (sa, sa, 3, lock, "read-only"),
    ];
    for (owner, game, count, harm, cause) in cases {
        let (folder, path) = archive(owner, count);
        harm(&path);
        let (before, mut export) = (contents(folder.path()), scene(game, 1.0));
        let refusal = install(&mut export, game, &path).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert!(contents(folder.path()) == before && export == scene(game, 1.0), "{refusal}");
    }
}

#[test]
fn a_damaged_directory_is_refused_or_keeps_its_entries() {
    let whole = img::write_v2(&stock(3)).unwrap();
    for (place, byte) in (0..8 + 3 * 32).flat_map(|place| [(place, 0), (place, 0xC3)]) {
        let (folder, path) = archive(Game::SanAndreas, 3);
        let mut bytes = whole.clone();
        bytes[place] = byte;
        fs::write(&path, &bytes).unwrap();
        let before = contents(folder.path());
        match install(&mut scene(Game::SanAndreas, 0.1), Game::SanAndreas, &path) {
            Ok(_) => {
                assert!(Archive::open(&path).unwrap().read("mine.cut").unwrap().unwrap().starts_with(b"info"))
            }
            Err(_) => assert!(contents(folder.path()) == before),
        }
    }
}
