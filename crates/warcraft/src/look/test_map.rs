//! Small maps for tests.

use warcraft_files::{Change, Id, Language, Map, Object, ObjectData, Script, Terrain, TerrainCorner, Value};

pub fn bare() -> Map {
    Map::bare(Script { name: "test.j".into(), language: Language::Jass, bytes: Vec::new() })
}

/// A strip of dirt, one tile deep, that runs east from the origin through these corners.
pub fn strip(tileset: char, row: &[TerrainCorner]) -> Map {
    let terrain = Terrain {
        version: 11,
        tileset,
        ground_tiles: vec![Id::new(b"Ldrt"), Id::new(b"Lgrs")],
        cliff_tiles: vec![Id::new(b"CLdi")],
        width: row.len(),
        height: 2,
        origin: [0.0; 2],
        corners: row.repeat(2),
    };
    Map { terrain: Some(terrain), ..bare() }
}

pub fn level(layer: u8) -> TerrainCorner {
    TerrainCorner { layer, ..TerrainCorner::default() }
}

pub fn custom(id: Id, base: &[u8; 4], changes: &[(&[u8; 4], Value)]) -> ObjectData {
    let changes =
        changes.iter().map(|(field, value)| Change { field: Id::new(field), level: 0, value: value.clone() });
    let mut data = ObjectData::default();
    data.overlay([(id, Object { base: Id::new(base), changes: changes.collect() })]);
    data
}
