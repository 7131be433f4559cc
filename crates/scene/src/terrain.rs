use crate::{Rgb, Tile};
use glam::Vec2;

/// Ground as a grid of square tiles, described at their corners.
#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    origin: Vec2,
    tile_size: f32,
    columns: usize,
    rows: usize,
    corners: Vec<Corner>,
}

/// The ground where four tiles meet.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Corner {
    /// The part of the height that changes smoothly from corner to corner.
    pub ground: f32,
    /// The part of the height that changes at a cliff, half-way between corners.
    pub rise: f32,
    /// Whether `rise` changes as a slope here instead.
    pub ramp: bool,
    /// The height of the water's surface, where there is water.
    pub water: Option<f32>,
    /// The ground's colour.
    pub color: Rgb,
    /// The colour of cliff faces beside it.
    pub cliff_color: Rgb,
    /// What covers the ground, where there are pictures.
    pub tile: Tile,
    /// An index into [`Tileset::cliffs`](crate::Tileset::cliffs), or past its end to leave it to the neighbours.
    pub cliff: u8,
    /// The share of their light that pictures lose here. The colours have lost it already.
    pub gloom: f32,
}

/// The share of a tile that a cliff's face takes up, seen from above.
const CLIFF_WIDTH: f32 = 0.5;

impl Terrain {
    /// `corners` holds rows of `columns` corners each, west to east, the southern row first; `origin`
    /// is where the first one lies. Gives nothing unless they make whole rows and at least one tile.
    pub fn new(origin: Vec2, tile_size: f32, columns: usize, corners: Vec<Corner>) -> Option<Terrain> {
        let rows = corners.len().checked_div(columns)?;
        let whole = columns >= 2 && rows >= 2 && rows * columns == corners.len();
        let placed = origin.is_finite() && tile_size > 0.0;
        (whole && placed).then_some(Terrain { origin, tile_size, columns, rows, corners })
    }

    /// The south-west corner's position.
    pub fn origin(&self) -> Vec2 {
        self.origin
    }

    /// The north-east corner's position.
    pub fn far_corner(&self) -> Vec2 {
        self.origin + Vec2::new(self.columns as f32 - 1.0, self.rows as f32 - 1.0) * self.tile_size
    }

    /// The length of a tile's side.
    pub fn tile_size(&self) -> f32 {
        self.tile_size
    }

    /// Corners from west to east.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Corners from south to north.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// A corner; past the edge, the nearest one.
    pub fn corner(&self, column: usize, row: usize) -> &Corner {
        &self.corners[row.min(self.rows - 1) * self.columns + column.min(self.columns - 1)]
    }

    /// The column and row of the tile under a point, and the point's place in it from 0 to 1.
    /// A point off the terrain counts as the nearest one on it.
    pub fn locate(&self, point: Vec2) -> (usize, usize, Vec2) {
        let grid = (point - self.origin) / self.tile_size;
        let column = (grid.x as usize).min(self.columns - 2);
        let row = (grid.y as usize).min(self.rows - 2);
        (column, row, (grid - Vec2::new(column as f32, row as f32)).clamp(Vec2::ZERO, Vec2::ONE))
    }

    /// The height of the ground, cliffs included. It is continuous, and it is the surface that is drawn.
    pub fn height_at(&self, point: Vec2) -> f32 {
        let (column, row, within) = self.locate(point);
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| self.corner(column + x, row + y));
        let blend = |at: Vec2, value: fn(&Corner) -> f32| {
            let [south_west, south_east, north_west, north_east] = corners.map(value);
            let south = south_west + (south_east - south_west) * at.x;
            let north = north_west + (north_east - north_west) * at.x;
            south + (north - south) * at.y
        };
        let stepped = ((within - 0.5) / CLIFF_WIDTH + 0.5).clamp(Vec2::ZERO, Vec2::ONE);
        let cliff = blend(stepped, |corner| corner.rise);
        let slope = blend(within, |corner| corner.rise);
        let ramp = blend(within, |corner| f32::from(corner.ramp));
        blend(within, |corner| corner.ground) + cliff + (slope - cliff) * ramp
    }

    /// The height of the water's surface over a point, if its tile has water.
    pub fn water_at(&self, point: Vec2) -> Option<f32> {
        let (column, row, _) = self.locate(point);
        let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| self.corner(column + x, row + y));
        corners.iter().filter_map(|corner| corner.water).reduce(f32::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(ramp: bool) -> Terrain {
        let corner = |rise| Corner { rise, ramp, ground: 10.0, ..Corner::default() };
        Terrain::new(Vec2::ZERO, 100.0, 2, [0.0, 128.0, 0.0, 128.0].map(corner).to_vec()).unwrap()
    }

    #[test]
    fn a_cliff_is_level_up_to_its_face_and_a_ramp_is_not() {
        assert_eq!(step(false).height_at(Vec2::new(25.0, 50.0)), 10.0);
        assert_eq!(step(false).height_at(Vec2::new(75.0, 50.0)), 138.0);
        assert_eq!(step(true).height_at(Vec2::new(25.0, 50.0)), 42.0);
    }

    #[test]
    fn the_edge_goes_on_outside() {
        assert_eq!(step(false).height_at(Vec2::splat(-1e9)), 10.0);
        assert_eq!(step(false).height_at(Vec2::splat(1e9)), 138.0);
    }

    #[test]
    fn a_ragged_grid_is_refused() {
        assert_eq!(Terrain::new(Vec2::ZERO, 1.0, 2, vec![Corner::default(); 5]), None);
        assert_eq!(Terrain::new(Vec2::ZERO, 1.0, 0, Vec::new()), None);
    }
}
