//! The binary members of a map and of a campaign.

#![no_main]

use harness::seeds::{self, Seeds, words};
use warcraft_files::*;

harness::target!(seeds, run);

fn run(bytes: &[u8]) {
    _ = Info::parse("a", bytes);
    _ = Campaign::parse("a", bytes);
    _ = Doodad::parse_list("a", bytes);
    _ = Unit::parse_list("a", bytes);
    _ = Camera::parse_list("a", bytes);
    _ = Region::parse_list("a", bytes);
    _ = Sound::parse_list("a", bytes);
    _ = ObjectData::parse("a", bytes, ObjectKind::Unit);
    _ = ObjectData::parse("a", bytes, ObjectKind::Doodad);
    if let Ok(terrain) = Terrain::parse("a", bytes) {
        assert_eq!(terrain.corners.len(), terrain.width * terrain.height);
    }
    if let Ok(pathing) = Pathing::parse("a", bytes) {
        assert_eq!(pathing.cells.len(), pathing.width * pathing.height);
    }
}

fn seeds() -> Seeds {
    let kinds = [".w3i", ".w3f", "map.doo", "units.doo", ".w3c", ".w3r", ".w3s", ".w3u", ".w3a", ".w3d"];
    let terrain = [b"W3E!", &words(&[11])[..], b"L", &words(&[0, 1, 7, 0, 2, 2, 0, 0]), &[0x20; 32]].concat();
    let pathing = [&b"MP3W"[..], &words(&[0, 2, 2, 0])].concat();
    let real = seeds::members(&kinds).into_iter().filter(|seed| seed.len() < 4096);
    real.chain([terrain, pathing]).collect()
}
