//! Real maps, which cannot be part of the repository.

use std::path::{Path, PathBuf};
use warcraft_files::{Campaign, Error, Id, Inspected, Map, Package, Texture, inspect};

fn corpus() -> PathBuf {
    Path::new(&std::env::var_os("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS names the corpus"))
        .join("warcraft")
}

fn packages_under(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { packages_under(&path) } else { vec![path] });
    files
        .filter(|path| path.extension().is_some_and(|it| it == "w3m" || it == "w3x" || it == "w3n"))
        .collect()
}

/// The members are read apart, so their agreeing shows that each was read rightly.
fn assert_consistent(map: &Map) {
    let name = &map.name;
    assert_eq!(map.problems, [], "{name}");
    assert!(String::from_utf8_lossy(&map.script.bytes).contains("main"), "{name}");
    let (info, terrain) = (map.info.as_ref().expect(name), map.terrain.as_ref().expect(name));
    let tiles = [terrain.width - 1, terrain.height - 1];
    let [left, right, bottom, top] = info.borders;
    let [width, height] = info.playable_size;
    assert_eq!([left + width + right, bottom + height + top], tiles.map(|count| count as i32), "{name}");
    assert!(!info.players.is_empty() && !info.name.starts_with("TRIGSTR_"), "{name}");
    if let Some(pathing) = &map.pathing {
        assert_eq!([pathing.width, pathing.height], tiles.map(|count| count * 4), "{name}");
    }
    assert!(map.doodads.iter().all(|doodad| doodad.kind.bytes().is_ascii()), "{name}");
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_map_is_read() {
    let paths = packages_under(&corpus());
    assert!(!paths.is_empty());
    for path in paths {
        let package = Package::open(&path).unwrap();
        match inspect(&path).unwrap() {
            Inspected::Campaign(summary) => {
                let campaign = Campaign::read(&package).unwrap();
                assert!(!campaign.maps.is_empty() && summary.problems.is_empty(), "{path:?}");
                for entry in &campaign.maps {
                    assert_consistent(&campaign.open_map(&package, &entry.file).unwrap());
                }
            }
            Inspected::Map(summary) if summary.script.is_some() => {
                assert_eq!(summary.problems, [], "{path:?}");
                assert_consistent(&Map::read(&package).unwrap());
            }
            _ => assert!(matches!(Map::read(&package), Err(Error::NoScript { .. })), "{path:?}"),
        }
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_frame_definition_is_read() {
    let entries = std::fs::read_dir(corpus().join("assets")).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "fdf"));
    assert!(!paths.is_empty());
    for path in paths {
        let Inspected::Fdf(fdf) = inspect(&path).unwrap() else { panic!("{path:?}") };
        let text = std::fs::read_to_string(&path).unwrap();
        let outermost = text.lines().filter(|line| line.starts_with("Frame") || line.starts_with("String"));
        assert_eq!(fdf.frames.len(), outermost.count(), "{path:?}");
    }
}

/// The values are as the map's files spell them.
#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn an_optimised_maps_own_tables_are_read() {
    let package = Package::open(&corpus().join("missions/life-in-arena.w3x")).unwrap();
    let map = Map::read(&package).unwrap();
    let (units, mage) = (&map.unit_types, Id::new(b"Hblm"));
    let numbers = [b"umvs", b"uhpm", b"usca", b"uinp", b"ubdg"].map(|field| units.real(mage, Id::new(field)));
    assert_eq!(numbers, [270.0, 475.0, 1.2, 2.7, 0.0].map(Some));
    assert_eq!(
        [b"unsn", b"upra"].map(|field| units.text(mage, Id::new(field))),
        [Some("bloodmage"), Some("INT")]
    );
    // Each table's `B` record counts its rows, the header among them.
    for (types, rows, field) in [
        (units, 255, b"unam"),
        (&map.item_types, 383, b"unam"),
        (&map.ability_types, 929, b"acod"),
        (&map.destructable_types, 17, b"bfil"),
    ] {
        let described =
            types.ids().filter(|&id| types.base(id) == id && types.text(id, Id::new(field)).is_some());
        assert_eq!(described.count(), rows - 1, "{}", Id::new(field));
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_imported_texture_is_decoded() {
    let (mut decoded, mut failures) = (0, Vec::new());
    for path in packages_under(&corpus()) {
        let package = Package::open(&path).unwrap();
        let is_texture =
            |name: &String| Texture::EXTENSIONS.iter().any(|it| name.to_lowercase().ends_with(it));
        for name in package.members().into_iter().filter(is_texture) {
            let Some(bytes) = package.read(&name).unwrap().filter(|bytes| !bytes.is_empty()) else {
                continue;
            };
            match Texture::parse(&name, &bytes) {
                Ok(_) => decoded += 1,
                Err(error) => failures.push(format!("{}: {error}", path.display())),
            }
        }
    }
    assert!(decoded > 0 && failures.is_empty(), "{decoded} decoded, but: {failures:#?}");
}
