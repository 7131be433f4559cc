//! `war3map.w3e`: the ground.

use crate::reader::Reader;
use crate::{Error, Id, limits};
use serde::Serialize;

/// A grid of 128-unit tiles, described at their corners.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Terrain {
    /// 11 or 12.
    pub version: i32,
    /// The tileset's letter.
    pub tileset: char,
    /// What [`TerrainCorner::texture`] indexes.
    pub ground_tiles: Vec<Id>,
    /// What [`TerrainCorner::cliff_texture`] indexes.
    pub cliff_tiles: Vec<Id>,
    /// Corners from west to east: one more than tiles, and at least 2.
    pub width: usize,
    /// Corners from south to north.
    pub height: usize,
    /// The south-west corner's position.
    pub origin: [f32; 2],
    /// Rows from west to east, the southern one first.
    pub corners: Vec<TerrainCorner>,
}

/// The ground where four tiles meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct TerrainCorner {
    /// The height without cliffs.
    pub ground: f32,
    /// The cliff level. Each is 128 units, and level 2 is at height 0.
    pub layer: u8,
    /// The water's height before the tileset's offset, where there is water.
    pub water: Option<f32>,
    /// Which ground tile; it may be past the end of the list.
    pub texture: u8,
    /// Which of the ground tile's pictures.
    pub variation: u8,
    /// Which cliff tile; 15 where there is no cliff.
    pub cliff_texture: u8,
    /// Whether it is part of a ramp.
    pub ramp: bool,
    /// Whether it is blighted.
    pub blight: bool,
    /// Whether the author painted it unplayable.
    pub boundary: bool,
    /// Whether it is in the unplayable border.
    pub map_edge: bool,
}

impl Terrain {
    pub(crate) const MAGIC: &[u8; 4] = b"W3E!";

    /// Reads versions 11 and 12.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Terrain, Error> {
        let mut reader = Reader::new(file, bytes);
        reader.magic(Terrain::MAGIC)?;
        let version = reader.version(11..=12)?;
        let tileset = reader.u8()?.into();
        let _custom_tileset = reader.i32()?;
        let ground_tiles = reader.list("ground tiles", Reader::id)?;
        let cliff_tiles = reader.list("cliff tiles", Reader::id)?;
        let [width, height] = reader.several(Reader::u32)?.map(|corners| corners as usize);
        if width.min(height) < 2 {
            return Err(reader.damaged(8, format!("{width} by {height} corners make no tile")));
        }
        if width.max(height) - 1 > limits::TERRAIN_TILES {
            let (columns, rows, limit) = (width - 1, height - 1, limits::TERRAIN_TILES);
            let excess = format!("it has {columns} by {rows} tiles, and the limit is {limit} on a side");
            return Err(Error::OverLimit { file: file.into(), excess });
        }
        let origin = reader.several(Reader::f32)?;
        let corners =
            (0..width * height).map(|_| read_corner(&mut reader, version)).collect::<Result<_, _>>()?;
        Ok(Terrain { version, tileset, ground_tiles, cliff_tiles, width, height, origin, corners })
    }
}

fn read_corner(reader: &mut Reader, version: i32) -> Result<TerrainCorner, Error> {
    let height = |stored: u16| (f32::from(stored) - 8192.0) / 4.0;
    let [ground, water] = reader.several(Reader::u16)?;
    let (surface, texture_bits) = if version >= 12 { (reader.u16()?, 6) } else { (reader.u8()?.into(), 4) };
    let [ramp, blight, has_water, boundary] =
        [0, 1, 2, 3].map(|bit| (surface >> (texture_bits + bit)) & 1 != 0);
    let [variation, cliff] = reader.array()?;
    Ok(TerrainCorner {
        ground: height(ground),
        layer: cliff & 0x0F,
        water: has_water.then(|| height(water & 0x3FFF)),
        texture: (surface & ((1 << texture_bits) - 1)) as u8,
        variation: variation & 0x1F,
        cliff_texture: cliff >> 4,
        ramp,
        blight,
        boundary,
        map_edge: water & 0x4000 != 0,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Bytes, parse_whole};

    fn header(version: i32, width: i32, height: i32) -> Bytes {
        let start = Bytes::new().raw(b"W3E!").ints(&[version]).raw(b"L").ints(&[0, 2]).raw(b"LdrtLgrs");
        start.ints(&[1]).raw(b"CLdi").ints(&[width, height]).floats(&[-64.0, 32.0])
    }

    #[test]
    fn both_versions_give_the_same_corners() {
        let surfaces: [(i32, &[u8], &[u8]); 2] = [(11, &[0x51], &[0xA0]), (12, &[0x41, 1], &[0x80, 2])];
        for (version, wet_ramp, blighted_boundary) in surfaces {
            let wet = Bytes::new().raw(&[0x10, 0x20, 0x00, 0x61]).raw(wet_ramp).raw(&[0xE9, 0x13]);
            let dry = Bytes::new().raw(&[0xFC, 0x1F, 0x00, 0x20]).raw(blighted_boundary).raw(&[0, 0xF2]);
            let terrain = parse_whole(&header(version, 2, 2).raw(&wet).raw(&dry.repeat(3)), Terrain::parse);
            assert_eq!((terrain.origin, terrain.ground_tiles[1]), ([-64.0, 32.0], Id::new(b"Lgrs")));
            let [wet, dry, ..] = terrain.corners[..] else { panic!("four corners") };
            assert_eq!((wet.ground, wet.water, wet.layer, wet.texture), (4.0, Some(64.0), 3, 1));
            assert_eq!(wet.variation, 9);
            assert_eq!((wet.ramp, wet.map_edge, wet.blight, wet.boundary), (true, true, false, false));
            assert_eq!((dry.ground, dry.water, dry.layer, dry.cliff_texture), (-1.0, None, 2, 15));
            assert_eq!((dry.ramp, dry.map_edge, dry.blight, dry.boundary), (false, false, true, true));
        }
    }

    #[test]
    fn impossible_sizes_are_refused() {
        assert!(matches!(Terrain::parse("a", &header(11, 1, 5)), Err(Error::Damaged { .. })));
        assert!(matches!(Terrain::parse("a", &header(11, 1026, 5)), Err(Error::OverLimit { .. })));
        assert!(matches!(Terrain::parse("a", &header(11, -1, -1)), Err(Error::OverLimit { .. })));
    }
}
