//! Which cells of the atlas lie on each tile.

use super::atlas::{self, COLUMNS, ROWS};
use scene::{Image, Repaint, Terrain, Tile, Tileset};
use std::sync::Arc;

/// Ends a tile's layers. These two are mirrored in tiles.wgsl.
const NONE: u16 = 0xFFFF;
/// Marks a sheet's first cell as the picture of a cliff's face.
const FACE: u16 = 0x8000;
/// With the stand-in, they fill 32 rows of the atlas.
const MOST_SHEETS: usize = 127;
/// In the order of their bits in a cell's number.
const CORNERS: [(usize, usize); 4] = [(1, 0), (0, 0), (1, 1), (0, 1)];

/// The default is the stand-in.
#[derive(Clone, Copy, Default)]
struct Sheet {
    first_cell: u16,
    wide: bool,
}

impl Sheet {
    fn partial(self, corners: u16) -> u16 {
        self.first_cell + corners / 4 * COLUMNS + corners % 4
    }

    fn whole(self, variation: u8) -> u16 {
        match (self.wide, variation) {
            (true, 0..=15) => self.partial(variation.into()) + 4,
            (true, 17..) | (false, 0) => self.partial(0),
            _ => self.partial(15),
        }
    }
}

/// Where a tileset's pictures are in the atlas.
pub struct Catalogue {
    grounds: Vec<Sheet>,
    cliffs: Vec<(Sheet, Option<u8>)>,
}

impl Catalogue {
    /// Lists in `images` what the atlas must hold.
    pub fn new<'a>(tileset: &'a Tileset, images: &mut Vec<&'a Image>) -> Catalogue {
        let is_whole = |image: &&Image| {
            (1..=image.rgba.len() as u64 / 4).contains(&(u64::from(image.width) * u64::from(image.height)))
        };
        let mut place = |image: &'a Option<Arc<Image>>| match image.as_deref().filter(is_whole) {
            Some(image) if images.len() < MOST_SHEETS => {
                images.push(image);
                Sheet { first_cell: images.len() as u16 * COLUMNS * ROWS, wide: atlas::is_wide(image) }
            }
            _ => Sheet::default(),
        };
        Catalogue {
            grounds: tileset.sheets.iter().map(&mut place).collect(),
            cliffs: tileset.cliffs.iter().map(|cliff| (place(&cliff.face), cliff.ground)).collect(),
        }
    }

    /// Rows of tiles from west to east, the southern one first.
    pub fn layers(&self, terrain: &Terrain, repainted: &[Repaint]) -> Vec<[u16; 4]> {
        let (columns, rows) = (terrain.columns(), terrain.rows());
        let corner = |index: usize| terrain.corner(index % columns, index / columns);
        let mut covers: Vec<Tile> = (0..columns * rows).map(|index| corner(index).tile).collect();
        for repaint in repainted {
            if let Some(cover) = covers.get_mut(repaint.corner as usize) {
                *cover = repaint.tile;
            }
        }
        let tiles = || {
            let row = move |y| (0..columns - 1).map(move |x| CORNERS.map(|(a, b)| (y + b) * columns + x + a));
            (0..rows - 1).flat_map(row)
        };
        let cliff = |indices: [usize; 4]| {
            let corners = indices.map(corner);
            let steps =
                corners.iter().any(|it| it.rise != corners[0].rise) && corners.iter().any(|it| !it.ramp);
            let kinds = corners.iter().filter_map(|it| self.cliffs.get(usize::from(it.cliff)));
            steps.then(|| kinds.chain(self.cliffs.first()).next().copied().unwrap_or_default())
        };
        for indices in tiles() {
            if let Some((_, Some(kind))) = cliff(indices) {
                indices.into_iter().for_each(|index| covers[index].kind = kind);
            }
        }
        tiles()
            .map(|indices| self.stack(indices.map(|at| covers[at]), cliff(indices).map(|it| it.0)))
            .collect()
    }

    /// The earliest kind covers the whole tile, and each later one its own corners.
    fn stack(&self, corners: [Tile; 4], face: Option<Sheet>) -> [u16; 4] {
        let mut kinds = corners.map(|corner| corner.kind);
        kinds.sort_unstable();
        let (mut layers, mut count) = ([NONE; 4], 0);
        for kind in kinds.chunk_by(u8::eq).map(|same| same[0]) {
            let sheet = self.grounds.get(usize::from(kind)).copied().unwrap_or_default();
            let own = (0..4).filter(|&bit| corners[bit].kind == kind).map(|bit| 1 << bit).sum();
            layers[count] = if count == 0 { sheet.whole(corners[1].variation) } else { sheet.partial(own) };
            count += 1;
        }
        if let Some(face) = face {
            layers[count.min(3)] = FACE | face.first_cell;
        }
        layers
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec2;
    use scene::{Cliff, Corner};

    /// Kind 0 is square, 1 is wide and 2 has no picture. Corners are a kind and a rise, the south-west one first.
    fn layers(corners: [(u8, f32); 4], variation: u8, repainted: &[Repaint]) -> [u16; 4] {
        let image = |width| Some(Arc::new(Image { name: String::new(), width, height: 1, rgba: vec![0; 8] }));
        let cliffs = vec![Cliff { face: image(1), ground: Some(1) }];
        let tileset = Tileset { sheets: vec![image(1), image(2), None], cliffs };
        let corners = corners.map(|(kind, rise)| {
            let mut corner = Corner::default();
            (corner.tile, corner.rise) = (Tile { kind, variation }, rise);
            corner
        });
        let terrain = Terrain::new(Vec2::ZERO, 1.0, 2, corners.to_vec()).unwrap();
        Catalogue::new(&tileset, &mut Vec::new()).layers(&terrain, repainted)[0]
    }

    #[test]
    fn later_kinds_lie_over_the_earliest_at_their_own_corners() {
        let (south_west_and_north_west, north_east) = (2 * 8 + 2, 8);
        let stacked = layers([(1, 0.0), (0, 0.0), (1, 0.0), (2, 0.0)], 0, &[]);
        assert_eq!(stacked, [32, 64 + south_west_and_north_west, north_east, NONE]);
        let repaint = Repaint { corner: 1, color: [0; 3], tile: Tile { kind: 1, variation: 0 } };
        assert_eq!(layers([(0, 0.0); 4], 0, &[repaint]), [32, 65, NONE, NONE]);
    }

    #[test]
    fn a_variation_picks_a_whole_cell() {
        let cell = |(kind, variation)| layers([(kind, 0.0); 4], variation, &[])[0] % 32;
        assert_eq!([(0, 0), (0, 3), (1, 0), (1, 6), (1, 16), (1, 17)].map(cell), [0, 27, 4, 14, 27, 0]);
    }

    #[test]
    fn a_cliff_brings_its_face_and_its_own_ground() {
        assert_eq!(layers([(0, 0.0), (0, 0.0), (2, 9.0), (0, 9.0)], 17, &[]), [64, FACE | 96, NONE, NONE]);
    }
}
