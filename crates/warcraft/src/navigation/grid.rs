//! The pathing cells: the map's own, with the footprints of what stands on them.

use super::footprint::{Footprint, Purpose};
use crate::ground::Area;
use glam::{IVec2, Vec2};

pub const CELL: f32 = 32.0;
/// How many cells away a unit may land from a blocked point.
const LANDING_REACH: i32 = 24;

/// The bits of a cell that forbid a way of moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Barrier(pub u8);

impl Barrier {
    pub const NONE: Barrier = Barrier(0);
    pub const WALKING: Barrier = Barrier(0x02);
    pub const FLYING: Barrier = Barrier(0x04);
    pub const BUILDING: Barrier = Barrier(0x08);
    pub const FLOATING: Barrier = Barrier(0x40);
    pub const AMPHIBIOUS: Barrier = Barrier(0x80);
    pub const ALL_BUT_FLYING: Barrier = Barrier(0xCA);
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// What it forbids now.
    barriers: u8,
    terrain: u8,
    /// How many footprints of each [`Purpose`] cover it. A count that has overflowed stays full.
    covers: [u8; 3],
}

impl Cell {
    fn is_covered(self, by: Purpose) -> bool {
        self.covers[by as usize] > 0
    }

    fn update(&mut self) {
        let bits = |purpose, barrier: u8| if self.is_covered(purpose) { barrier } else { 0 };
        self.barriers = self.terrain & !bits(Purpose::Deck, Barrier::WALKING.0 | Barrier::AMPHIBIOUS.0)
            | bits(Purpose::Obstacle, Barrier::ALL_BUT_FLYING.0)
            | bits(Purpose::AirObstacle, Barrier::FLYING.0);
    }
}

#[derive(Clone)]
pub struct Grid {
    origin: Vec2,
    pub size: IVec2,
    cells: Vec<Cell>,
}

impl Grid {
    /// With no file, the whole area is open.
    pub fn new(file: Option<&warcraft_files::Pathing>, area: Area) -> Grid {
        let size = ((area.max - area.min) / CELL).as_ivec2().max(IVec2::ONE);
        let mut cells = vec![Cell::default(); size.element_product() as usize];
        let rows = file.iter().flat_map(|file| file.cells.chunks(file.width.max(1)));
        for (row, stored) in cells.chunks_mut(size.x as usize).zip(rows) {
            for (cell, &bits) in row.iter_mut().zip(stored) {
                (cell.barriers, cell.terrain) = (bits, bits);
            }
        }
        Grid { origin: area.min, size, cells }
    }

    pub fn cell(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / CELL).as_ivec2().clamp(IVec2::ZERO, self.size - 1)
    }

    pub fn center(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * CELL
    }

    #[inline]
    fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32;
        inside.then(|| (cell.y * self.size.x + cell.x) as usize)
    }

    #[inline]
    pub fn is_open_cell(&self, cell: IVec2, barrier: Barrier) -> bool {
        self.index(cell).is_some_and(|index| self.cells[index].barriers & barrier.0 == 0)
    }

    pub fn is_open(&self, point: Vec2, barrier: Barrier) -> bool {
        self.is_open_cell(self.cell(point), barrier)
    }

    /// Whether the ground itself allows it, whatever stands there.
    pub fn terrain_allows(&self, point: Vec2, barrier: Barrier) -> bool {
        self.index(self.cell(point)).is_some_and(|index| self.cells[index].terrain & barrier.0 == 0)
    }

    pub fn has_deck(&self, point: Vec2) -> bool {
        self.index(self.cell(point)).is_some_and(|index| self.cells[index].is_covered(Purpose::Deck))
    }

    /// Which cells of a row are open.
    pub fn row(&self, y: i32, barrier: Barrier) -> impl Iterator<Item = bool> {
        let cells = &self.cells[(y * self.size.x) as usize..][..self.size.x as usize];
        cells.iter().map(move |cell| cell.barriers & barrier.0 == 0)
    }

    pub fn set_terrain(&mut self, point: Vec2, barrier: Barrier, open: bool) {
        if let Some(index) = self.index(self.cell(point)) {
            let cell = &mut self.cells[index];
            cell.terrain = if open { cell.terrain & !barrier.0 } else { cell.terrain | barrier.0 };
            cell.update();
        }
    }

    /// Lays a footprint down, or lifts one that was laid.
    pub fn stamp(&mut self, footprint: &Footprint, down: bool) {
        let bounds = footprint.bounds();
        let (first, last) = (self.cell(bounds.min), self.cell(bounds.max));
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                if footprint.contains(self.center(IVec2::new(x, y))) {
                    let cell = &mut self.cells[(y * self.size.x + x) as usize];
                    let count = &mut cell.covers[footprint.purpose as usize];
                    if *count < u8::MAX {
                        *count = count.saturating_add_signed(if down { 1 } else { -1 });
                    }
                    cell.update();
                }
            }
        }
    }

    /// The point itself if it is open, or if nothing near it is.
    pub fn landing(&self, point: Vec2, barrier: Barrier) -> Vec2 {
        if self.is_open(point, barrier) {
            return point;
        }
        let middle = self.cell(point);
        let nearest_within = |reach: i32| {
            let square = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| IVec2::new(x, y)));
            let open = square.filter(|&offset| self.is_open_cell(middle + offset, barrier));
            open.min_by_key(|offset| offset.length_squared())
        };
        let nearest = [2, 6, LANDING_REACH].into_iter().find_map(nearest_within);
        nearest.map_or(point, |offset| self.center(middle + offset))
    }

    /// Whether every cell that a straight line enters is open. The one that it starts in does not count.
    pub fn is_clear(&self, from: Vec2, to: Vec2, barrier: Barrier) -> bool {
        let (mut cell, last) = (self.cell(from), self.cell(to));
        let (step, way) = ((last - cell).signum(), to - from);
        // The share of the line at which it next crosses a column's and a row's edge, and the share per cell.
        let mut next = (self.center(cell) + step.as_vec2() * (CELL / 2.0) - from) / way;
        let stride = CELL / way.abs();
        while cell != last {
            let axis = usize::from(cell.x == last.x || (cell.y != last.y && next.y < next.x));
            cell[axis] += step[axis];
            next[axis] += stride[axis];
            if !self.is_open_cell(cell, barrier) {
                return false;
            }
        }
        true
    }
}
