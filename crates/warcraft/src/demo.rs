//! The built-in demo's map: a road fords a river, and climbs a ramp to a keep.

use glam::Vec2;
use warcraft_files::{Doodad, Id, Language, Map, Script, Terrain, TerrainCorner};

const SCRIPT: &str = include_str!("../script/demo.j");
const TILE: f32 = 128.0;
const SIDE: usize = 81;
const ORIGIN: Vec2 = Vec2::splat(-TILE * (SIDE / 2) as f32);

const GROUND_TILES: [&[u8; 4]; 5] = [b"Lgrs", b"Lgrd", b"Ldrt", b"Ldro", b"Lrok"];
const GRASS: u8 = 0;
const DARK_GRASS: u8 = 1;
const ROAD: u8 = 2;
const RIVERBED: u8 = 3;
const PAVING: u8 = 4;

/// Before the tileset's offset, which puts the surface 26 units under the road.
const WATER: f32 = 64.0;
const CLIFF_X: f32 = 1792.0;
const KEEP: Vec2 = Vec2::new(2700.0, 100.0);

/// The demo, as a map.
pub fn demo() -> Map {
    let mut map = Map::bare(Script { name: "demo.j".into(), language: Language::Jass, bytes: SCRIPT.into() });
    map.name = "the demo".into();
    map.terrain = Some(Terrain {
        version: 11,
        tileset: 'L',
        ground_tiles: GROUND_TILES.map(Id::new).into(),
        cliff_tiles: vec![Id::new(b"CLdi")],
        width: SIDE,
        height: SIDE,
        origin: ORIGIN.into(),
        corners: grid().map(corner).collect(),
    });
    let ground = crate::look::terrain(&map);
    let lanterns =
        [-420.0, 420.0, 1500.0, 2050.0].into_iter().flat_map(|x| [Vec2::new(x, -250.0), Vec2::new(x, 250.0)]);
    let scenery = grid().filter_map(growth).chain(lanterns.map(|at| (b"LOlp", at)));
    let place = |(kind, at): (&[u8; 4], Vec2)| Doodad {
        kind: Id::new(kind),
        variation: 0,
        position: at.extend(ground.height_at(at)).into(),
        facing: 360.0 * chance(at, 4.0),
        scale: [0.8 + 0.4 * chance(at, 5.0); 3],
        skin: None,
        flags: 2,
        life: 100,
        editor_number: 0,
    };
    map.doodads = scenery.map(place).collect();
    map
}

fn grid() -> impl Iterator<Item = Vec2> {
    (0..SIDE * SIDE).map(|index| ORIGIN + Vec2::new((index % SIDE) as f32, (index / SIDE) as f32) * TILE)
}

fn corner(at: Vec2) -> TerrainCorner {
    let from_road = ramp(at.y.abs(), 200.0, 900.0);
    let bank = ramp(from_river(at), 200.0, 620.0);
    let hills = (60.0 + 60.0 * waves(at / 700.0)) * from_road + 420.0 * ramp(at.length(), 3000.0, 5200.0);
    let bed = -44.0 - 110.0 * from_road;
    let cliff_line = CLIFF_X + 500.0 * from_road * waves(Vec2::new(0.4, at.y / 520.0)).abs();
    TerrainCorner {
        variation: 0,
        ground: bed + (hills * ramp(at.distance(KEEP), 700.0, 1400.0) - bed) * bank,
        layer: 2 + u8::from(at.x >= cliff_line) + u8::from(at.x >= cliff_line + 1900.0),
        water: (from_river(at) < 700.0).then_some(WATER),
        texture: match () {
            () if at.distance(KEEP) < 480.0 => PAVING,
            () if at.y.abs() < 150.0 && at.x < KEEP.x => ROAD,
            () if from_river(at) < 470.0 => RIVERBED,
            () if forest(at) > 0.0 => DARK_GRASS,
            () => GRASS,
        },
        cliff_texture: 0,
        ramp: at.y.abs() < 150.0 && (CLIFF_X - 2.0 * TILE..=CLIFF_X).contains(&at.x),
        blight: false,
        boundary: false,
        map_edge: false,
    }
}

fn growth(corner: Vec2) -> Option<(&'static [u8; 4], Vec2)> {
    let at = corner + (Vec2::new(chance(corner, 1.0), chance(corner, 2.0)) - 0.5) * 0.8 * TILE;
    let luck = chance(corner, 3.0);
    let kind = match () {
        () if at.y.abs() < 300.0 || at.distance(KEEP) < 1100.0 || from_river(at) < 330.0 => return None,
        () if from_river(at) < 560.0 => (luck < 0.12).then_some(b"LRrk")?,
        () if luck < forest(at) => b"LTlt",
        () => (luck > 0.95).then_some(b"APms")?,
    };
    Some((kind, at))
}

/// The share of corners that have a tree; none on the open ground south of the road.
fn forest(at: Vec2) -> f32 {
    let clearing = if at.y < 0.0 { 1700.0 } else { 420.0 };
    (0.35 + 0.5 * waves(at / 900.0 + 3.0)).min(0.6) * ramp(at.y.abs(), clearing, clearing + 300.0)
}

fn from_river(at: Vec2) -> f32 {
    (at.x - 380.0 * libm::sinf(at.y / 900.0)).abs()
}

/// Rises smoothly from 0 at `low` to 1 at `high`.
fn ramp(value: f32, low: f32, high: f32) -> f32 {
    let share = ((value - low) / (high - low)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Rolls between -1 and 1.
fn waves(at: Vec2) -> f32 {
    (libm::sinf(at.x + 1.7 * libm::sinf(at.y * 0.6)) + libm::sinf(at.y * 1.3 + libm::cosf(at.x * 0.8))) / 2.0
}

/// From 0 to 1, and unrelated from place to place.
fn chance(at: Vec2, salt: f32) -> f32 {
    (libm::sinf(at.x * 0.1271 + at.y * 0.3117 + salt * 7.47) * 4375.85).rem_euclid(1.0)
}
