//! A map's terrain as a scene's.

use super::palette::{self, BLIGHT, mix, shade};
use crate::assets::TerrainArt;
use glam::Vec2;
use scene::{Corner, Rgb, Terrain, Tile};
use warcraft_files::{Id, Map, TerrainCorner};

const TILE: f32 = 128.0;
const CLIFF_LEVEL: f32 = 128.0;
const FLAT_TILES: usize = 128;
const GRASS: Id = Id::new(b"Lgrs");
const UNPLAYABLE_BRIGHTNESS: f32 = 0.55;

/// The map's ground; without any, flat grass around the origin.
pub fn terrain(map: &Map) -> Terrain {
    map.terrain.as_ref().and_then(|source| convert(map, source)).unwrap_or_else(flat)
}

/// The height of the corner nearest a point, ramps apart.
pub fn height_near(map: &Map, point: Vec2) -> Option<f32> {
    let source = map.terrain.as_ref()?;
    let grid = ((point - Vec2::from(source.origin)) / TILE).round();
    let column = (grid.x as usize).min(source.width.checked_sub(1)?);
    let row = (grid.y as usize).min(source.height.checked_sub(1)?);
    source.corners.get(row * source.width + column).map(|corner| corner.ground + rise(corner))
}

fn flat() -> Terrain {
    let mut grass = Corner::default();
    grass.color = palette::ground(GRASS);
    grass.cliff_color = palette::cliff(Id::new(b"CLgr"));
    let (side, origin) = (FLAT_TILES + 1, Vec2::splat(-TILE * FLAT_TILES as f32 / 2.0));
    Terrain::new(origin, TILE, side, vec![grass; side * side]).expect("a square of corners is a grid")
}

fn convert(map: &Map, source: &warcraft_files::Terrain) -> Option<Terrain> {
    let mut corners: Vec<_> =
        source.corners.iter().map(|corner| convert_corner(map, source, corner)).collect();
    for foot in ramp_feet(source) {
        corners[foot].rise = rise(&source.corners[foot]) + CLIFF_LEVEL / 2.0;
    }
    Terrain::new(source.origin.into(), TILE, source.width, corners)
}

/// The tile and the record of a corner of [`terrain`], by its index.
pub fn authored_corner(map: &Map, index: usize) -> (Id, TerrainCorner) {
    let found = map.terrain.as_ref().and_then(|source| {
        source.corners.get(index).map(|corner| (tile(&source.ground_tiles, corner.texture), *corner))
    });
    found.unwrap_or((GRASS, TerrainCorner { layer: 2, ..TerrainCorner::default() }))
}

pub fn ground_color(tile: Id, corner: &TerrainCorner) -> Rgb {
    let color = palette::ground(tile);
    shade(if corner.blight { mix(color, BLIGHT, 0.8) } else { color }, brightness(corner))
}

/// Its place in the map's tileset. A tile that the map does not list has no picture.
pub fn cover(map: &Map, tile: Id, corner: &TerrainCorner) -> Tile {
    let tiles = TerrainArt::tiles(map);
    let kind = if corner.blight { Some(tiles.len()) } else { tiles.iter().position(|&it| it == tile) };
    Tile { kind: kind.map_or(u8::MAX, |kind| kind as u8), variation: corner.variation }
}

fn tile(tiles: &[Id], index: u8) -> Id {
    *tiles.get(usize::from(index)).or(tiles.first()).unwrap_or(&Id(0))
}

fn brightness(corner: &TerrainCorner) -> f32 {
    if corner.boundary || corner.map_edge { UNPLAYABLE_BRIGHTNESS } else { 1.0 }
}

fn convert_corner(map: &Map, source: &warcraft_files::Terrain, from: &TerrainCorner) -> Corner {
    let mut corner = Corner::default();
    corner.ground = from.ground;
    corner.rise = rise(from);
    corner.ramp = from.ramp;
    corner.water = from.water.map(|height| height + water_offset(source.tileset));
    let kind = tile(&source.ground_tiles, from.texture);
    (corner.color, corner.tile) = (ground_color(kind, from), cover(map, kind, from));
    (corner.cliff, corner.gloom) = (from.cliff_texture, 1.0 - brightness(from));
    corner.cliff_color =
        shade(palette::cliff(tile(&source.cliff_tiles, from.cliff_texture)), brightness(from));
    corner
}

fn rise(corner: &TerrainCorner) -> f32 {
    (f32::from(corner.layer) - 2.0) * CLIFF_LEVEL
}

/// A ramp climbs a level over two tiles, so the lower corners of the tile that crosses the cliff lie
/// half a level up. That tile is all ramp, and is not a saddle.
fn ramp_feet(source: &warcraft_files::Terrain) -> impl Iterator<Item = usize> {
    let (width, corners) = (source.width, &source.corners);
    let south_west =
        (0..corners.len().saturating_sub(width + 1)).filter(move |at| width > 1 && (at + 1) % width != 0);
    south_west.flat_map(move |at| {
        let tile = [at, at + 1, at + width, at + width + 1];
        let [a, b, c, d] = tile.map(|index| corners[index].layer);
        let climbs = tile.iter().all(|&index| corners[index].ramp) && (a != d || b != c);
        tile.into_iter().filter(move |&index| climbs && corners[index].layer == a.min(b).min(c).min(d))
    })
}

fn water_offset(tileset: char) -> f32 {
    let levels = match tileset {
        'A' => -0.6,
        'D' | 'G' => -0.75,
        'O' => -1.5,
        _ => -0.7,
    };
    levels * CLIFF_LEVEL
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::test_map::{bare, level, strip};

    #[test]
    fn a_bare_script_has_flat_ground_around_the_origin() {
        let ground = terrain(&bare());
        assert_eq!((ground.origin(), ground.far_corner()), (Vec2::splat(-8192.0), Vec2::splat(8192.0)));
        assert_eq!((ground.height_at(Vec2::ZERO), ground.water_at(Vec2::ZERO)), (0.0, None));
    }

    #[test]
    fn a_ramp_climbs_evenly_over_two_tiles_and_a_cliff_does_not() {
        let heights = |ramp| {
            let ground = terrain(&strip('L', &[2, 2, 3].map(|layer| TerrainCorner { ramp, ..level(layer) })));
            [0.0, 64.0, 128.0, 160.0, 256.0].map(|x| ground.height_at(Vec2::new(x, 64.0)))
        };
        assert_eq!(heights(true), [0.0, 32.0, 64.0, 80.0, 128.0]);
        assert_eq!(heights(false), [0.0, 0.0, 0.0, 0.0, 128.0]);
    }

    #[test]
    fn water_lies_below_its_stored_height_by_tileset() {
        let wet = [TerrainCorner { water: Some(0.0), ..level(1) }; 2];
        let surfaces = ['L', 'A'].map(|tileset| terrain(&strip(tileset, &wet)).water_at(Vec2::ZERO));
        assert_eq!(surfaces, [Some(-89.6), Some(-76.8)]);
    }

    #[test]
    fn blight_and_the_boundary_darken_and_a_missing_tile_is_the_first() {
        let plain = level(2);
        let ground = terrain(&strip(
            'L',
            &[
                plain,
                TerrainCorner { texture: 9, ..plain },
                TerrainCorner { blight: true, ..plain },
                TerrainCorner { boundary: true, ..plain },
            ],
        ));
        let [plain, missing, blighted, boundary] =
            [0, 1, 2, 3].map(|column| ground.corner(column, 0).color[1]);
        assert!(missing == plain && blighted < plain && boundary < plain);
    }
}
