//! The way to one destination from everywhere. It is searched outwards from there, and only as far as
//! those who have asked stand, so a second unit of a party costs next to nothing.

use super::grid::{Barrier, Grid};
use glam::IVec2;
use std::cmp::Reverse;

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
    tiles: Vec<Option<Box<Tile>>>,
    tiles_wide: usize,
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
            tiles_wide: tiles.x as usize,
            frontier: vec![goal],
        };
        field.set(goal, Mark::new(0, 0));
        field
    }

    fn place(&self, cell: IVec2) -> (usize, usize) {
        let [x, y, side] = [cell.x, cell.y, TILE].map(|it| it as usize);
        (y / side * self.tiles_wide + x / side, y % side * side + x % side)
    }

    fn mark(&self, cell: IVec2) -> Mark {
        let (tile, within) = self.place(cell);
        self.tiles[tile].as_ref().map_or(Mark::UNSEEN, |tile| tile[within])
    }

    fn set(&mut self, cell: IVec2, mark: Mark) {
        let (tile, within) = self.place(cell);
        self.tiles[tile].get_or_insert_with(|| Box::new([Mark::UNSEEN; _]))[within] = mark;
    }

    pub fn covers(&self, cell: IVec2) -> bool {
        self.mark(cell).is_settled()
    }

    /// Goes on with the search, as A* towards `start`, until that is covered. Returns the cells that it took.
    pub fn extend_to(&mut self, grid: &Grid, start: IVec2) -> usize {
        let estimate = |cell: IVec2, cost: u32| {
            let gap = (start - cell).abs().as_uvec2();
            cost + gap.max_element() * STRAIGHT_COST + gap.min_element() * (DIAGONAL_COST - STRAIGHT_COST)
        };
        let unsettled = self.frontier.iter().filter(|&&cell| !self.covers(cell));
        let mut queue =
            Queue::new(unsettled.map(|&cell| (estimate(cell, self.mark(cell).cost()), cell)).collect());
        let mut work = queue.waiting.len();
        while !self.covers(start)
            && let Some(cell) = queue.pop()
        {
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
                    queue.push(estimate(next, cost), next);
                }
            }
        }
        self.frontier =
            queue.waiting.into_iter().map(|(_, cell)| cell).chain(queue.ring.into_iter().flatten()).collect();
        work
    }

    /// The cells from a covered one to the goal.
    pub fn descend(&self, start: IVec2) -> impl Iterator<Item = IVec2> {
        let first = self.covers(start).then_some(start);
        std::iter::successors(first, |&cell| (cell != self.goal).then(|| cell - self.mark(cell).step()))
    }
}

/// Cells by rising estimate. A step adds at most twice its cost to that, so a small ring of buckets holds all
/// that the search finds, and only what it starts with needs sorting.
struct Queue {
    waiting: Vec<(u32, IVec2)>,
    ring: [Vec<IVec2>; 64],
    in_ring: usize,
    estimate: u32,
}

impl Queue {
    fn new(mut waiting: Vec<(u32, IVec2)>) -> Queue {
        waiting.sort_by_key(|&(estimate, _)| Reverse(estimate));
        Queue { waiting, ring: std::array::from_fn(|_| Vec::new()), in_ring: 0, estimate: 0 }
    }

    fn push(&mut self, estimate: u32, cell: IVec2) {
        self.ring[estimate as usize % self.ring.len()].push(cell);
        self.in_ring += 1;
    }

    fn pop(&mut self) -> Option<IVec2> {
        loop {
            if self.in_ring == 0 {
                self.estimate = self.waiting.last()?.0;
            }
            if let Some(cell) = self.ring[self.estimate as usize % self.ring.len()].pop() {
                self.in_ring -= 1;
                return Some(cell);
            }
            if let Some((_, cell)) = self.waiting.pop_if(|(estimate, _)| *estimate <= self.estimate) {
                return Some(cell);
            }
            self.estimate += 1;
        }
    }
}
