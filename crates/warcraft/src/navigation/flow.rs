//! The way to one destination from everywhere. It is searched outwards from there, and only as far as
//! those who have asked stand, so a second unit of a party costs next to nothing.

use super::grid::{Barrier, Grid};
use glam::IVec2;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

const STRAIGHT_COST: u32 = 15;
const DIAGONAL_COST: u32 = 21;
/// The straight ones first.
const STEPS: [[i32; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
/// Cells are stored in squares of this side, as the search reaches them.
const TILE: i32 = 32;

/// A cell's cost to the goal, then whether that is final, then the step by which the search came.
#[derive(Clone, Copy, PartialEq)]
struct Mark(u32);

impl Mark {
    const UNSEEN: Mark = Mark(!Mark::SETTLED);
    const SETTLED: u32 = 8;

    fn new(cost: u32, step: usize) -> Mark {
        Mark(cost << 4 | step as u32)
    }

    fn cost(self) -> u32 {
        self.0 >> 4
    }

    fn is_settled(self) -> bool {
        self.0 & Mark::SETTLED != 0
    }

    fn step(self) -> IVec2 {
        STEPS[self.0 as usize % STEPS.len()].into()
    }
}

type Tile = [Mark; (TILE * TILE) as usize];

#[derive(Clone)]
pub struct FlowField {
    pub goal: IVec2,
    pub barrier: Barrier,
    tiles: Vec<Option<Arc<Tile>>>,
    tiles_wide: i32,
    /// Cells that have been seen and may not be settled.
    frontier: Vec<IVec2>,
}

impl FlowField {
    pub fn new(grid: &Grid, goal: IVec2, barrier: Barrier) -> FlowField {
        let tiles = (grid.size + TILE - 1) / TILE;
        let mut field = FlowField {
            goal,
            barrier,
            tiles: vec![None; tiles.element_product() as usize],
            tiles_wide: tiles.x,
            frontier: vec![goal],
        };
        field.set(goal, Mark::new(0, 0));
        field
    }

    fn place(&self, cell: IVec2) -> (usize, usize) {
        let (tile, within) = (cell / TILE, cell % TILE);
        ((tile.y * self.tiles_wide + tile.x) as usize, (within.y * TILE + within.x) as usize)
    }

    fn mark(&self, cell: IVec2) -> Mark {
        let (tile, within) = self.place(cell);
        self.tiles[tile].as_ref().map_or(Mark::UNSEEN, |tile| tile[within])
    }

    fn set(&mut self, cell: IVec2, mark: Mark) {
        let (tile, within) = self.place(cell);
        Arc::make_mut(self.tiles[tile].get_or_insert_with(|| Arc::new([Mark::UNSEEN; _])))[within] = mark;
    }

    pub fn covers(&self, cell: IVec2) -> bool {
        self.mark(cell).is_settled()
    }

    /// Goes on with the search, as A* towards `start`, until that is covered. Returns the cells that it took.
    pub fn extend_to(&mut self, grid: &Grid, start: IVec2) -> usize {
        let entry = |cell: IVec2, cost: u32| {
            let gap = (start - cell).abs().as_uvec2();
            let left =
                gap.max_element() * STRAIGHT_COST + gap.min_element() * (DIAGONAL_COST - STRAIGHT_COST);
            Reverse((cost + left, left, cell.to_array()))
        };
        let unsettled = self.frontier.iter().filter(|&&cell| !self.covers(cell));
        let mut queue: BinaryHeap<_> = unsettled.map(|&cell| entry(cell, self.mark(cell).cost())).collect();
        let mut work = queue.len();
        while !self.covers(start)
            && let Some(Reverse((.., cell))) = queue.pop()
        {
            let cell = IVec2::from(cell);
            let mark = self.mark(cell);
            if mark.is_settled() {
                continue;
            }
            self.set(cell, Mark(mark.0 | Mark::SETTLED));
            work += 1;
            let open = STEPS.map(|step| grid.is_open_cell(cell + IVec2::from(step), self.barrier));
            for (index, step) in STEPS.into_iter().enumerate().filter(|&(index, _)| open[index]) {
                let cost = match index {
                    0..4 => mark.cost() + STRAIGHT_COST,
                    _ if open[index - 4] && open[(index - 3) % 4] => mark.cost() + DIAGONAL_COST,
                    _ => continue,
                };
                let next = cell + IVec2::from(step);
                if cost < self.mark(next).cost() {
                    self.set(next, Mark::new(cost, index));
                    queue.push(entry(next, cost));
                }
            }
        }
        self.frontier = queue.into_iter().map(|Reverse((.., cell))| cell.into()).collect();
        work
    }

    /// The cells from a covered one to the goal.
    pub fn descend(&self, start: IVec2) -> impl Iterator<Item = IVec2> {
        let first = self.covers(start).then_some(start);
        std::iter::successors(first, |&cell| (cell != self.goal).then(|| cell - self.mark(cell).step()))
    }
}
