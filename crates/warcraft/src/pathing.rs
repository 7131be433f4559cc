//! Routes over the map's pathing cells.

use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const CELL: f32 = 32.0;
const STRAIGHT_COST: i32 = 15;
const DIAGONAL_COST: i32 = 21;
/// A search gives up after this many cells, and goes to the nearest that it has found.
const MAX_SEARCHED: usize = 30_000;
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
}

/// With no cells, everywhere is open.
#[derive(Default)]
pub struct Pathing {
    origin: Vec2,
    size: IVec2,
    cells: Vec<u8>,
}

pub struct Route {
    /// The points to walk to, the first one last.
    pub waypoints: Vec<Vec2>,
    /// The cells that it took to find them.
    pub searched: usize,
}

impl Pathing {
    pub fn new(file: Option<&warcraft_files::Pathing>, origin: Vec2) -> Pathing {
        file.map_or_else(Pathing::default, |file| Pathing {
            origin,
            size: IVec2::new(file.width as i32, file.height as i32),
            cells: file.cells.clone(),
        })
    }

    pub fn is_open(&self, point: Vec2, barrier: Barrier) -> bool {
        self.is_open_cell(self.cell(point), barrier)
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
        let nearest = nearest_within(2).or_else(|| nearest_within(LANDING_REACH));
        nearest.map_or(point, |offset| self.center(middle + offset))
    }

    /// A goal that cannot be reached gives a route to the nearest place that can.
    pub fn route(&self, from: Vec2, to: Vec2, barrier: Barrier) -> Route {
        let (start, goal) = (self.landing(from, barrier), self.landing(to, barrier));
        // Nothing can be planned from deep inside a barrier, so a unit there walks straight.
        if !self.is_open(start, barrier) || self.is_clear(start, goal, barrier) {
            return Route { waypoints: vec![goal], searched: 0 };
        }
        let (cells, searched) = self.search(self.cell(start), self.cell(goal), barrier);
        let mut points: Vec<_> = cells.iter().map(|&cell| self.center(cell)).collect();
        if cells[0] == self.cell(goal) {
            points[0] = goal;
        }
        let mut waypoints = vec![points[0]];
        for pair in points.windows(2) {
            if !self.is_clear(waypoints[waypoints.len() - 1], pair[1], barrier) {
                waypoints.push(pair[0]);
            }
        }
        Route { waypoints, searched }
    }

    /// A*. The cells run from the end back to the start.
    fn search(&self, start: IVec2, goal: IVec2, barrier: Barrier) -> (Vec<IVec2>, usize) {
        let estimate = |cell: IVec2| {
            let gap = (goal - cell).abs();
            gap.max_element() * STRAIGHT_COST + gap.min_element() * (DIAGONAL_COST - STRAIGHT_COST)
        };
        let mut reached = FxHashMap::from_iter([(start, (0, start))]);
        let mut frontier = BinaryHeap::from([Reverse((estimate(start), estimate(start), start.to_array()))]);
        let mut nearest = start;
        while let Some(Reverse((total, remaining, cell))) = frontier.pop() {
            let cell = IVec2::from(cell);
            let cost = reached[&cell].0;
            if cost + remaining < total {
                continue;
            }
            if remaining < estimate(nearest) {
                nearest = cell;
            }
            if cell == goal || reached.len() > MAX_SEARCHED {
                break;
            }
            for step in
                [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)].map(IVec2::from)
            {
                let next = cell + step;
                let cost = cost + if step.x * step.y == 0 { STRAIGHT_COST } else { DIAGONAL_COST };
                let passed = [next, cell.with_x(next.x), cell.with_y(next.y)];
                if passed.iter().all(|&cell| self.is_open_cell(cell, barrier))
                    && reached.get(&next).is_none_or(|&(known, _)| cost < known)
                {
                    reached.insert(next, (cost, cell));
                    frontier.push(Reverse((cost + estimate(next), estimate(next), next.to_array())));
                }
            }
        }
        let back = std::iter::successors(Some(nearest), |cell| (*cell != start).then(|| reached[cell].1));
        (back.collect(), reached.len())
    }

    fn is_clear(&self, from: Vec2, to: Vec2, barrier: Barrier) -> bool {
        if self.cells.is_empty() || barrier == Barrier::NONE {
            return true;
        }
        let samples = (from.distance(to) / (CELL / 4.0)).ceil().max(1.0);
        (1..=samples as usize).all(|sample| self.is_open(from.lerp(to, sample as f32 / samples), barrier))
    }

    fn is_open_cell(&self, cell: IVec2, barrier: Barrier) -> bool {
        if self.cells.is_empty() || barrier == Barrier::NONE {
            return true;
        }
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        inside && self.cells[(cell.y * self.size.x + cell.x) as usize] & barrier.0 == 0
    }

    fn cell(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / CELL).floor().as_ivec2().max(IVec2::NEG_ONE).min(self.size)
    }

    fn center(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * CELL
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first row is the southern one.
    fn grid(rows: &[&str]) -> Pathing {
        let cells =
            rows.concat().bytes().map(|cell| if cell == b'#' { Barrier::WALKING.0 } else { 0 }).collect();
        Pathing { origin: Vec2::ZERO, size: IVec2::new(rows[0].len() as i32, rows.len() as i32), cells }
    }

    const WEST: Vec2 = Vec2::new(16.0, 16.0);
    const EAST: Vec2 = Vec2::new(140.0, 20.0);

    #[test]
    fn a_walker_goes_round_a_wall_and_a_flyer_over_it() {
        let pathing = grid(&["..#..", "..#..", "....."]);
        let mut points = pathing.route(WEST, EAST, Barrier::WALKING).waypoints;
        assert_eq!(points[0], EAST);
        assert!(points.iter().any(|point| point.y > 64.0));
        points.push(WEST);
        assert!(points.windows(2).all(|leg| pathing.is_clear(leg[0], leg[1], Barrier::WALKING)));
        assert_eq!(pathing.route(WEST, EAST, Barrier::FLYING).waypoints, [EAST]);
    }

    #[test]
    fn an_unreachable_goal_ends_at_the_nearest_cell() {
        let pathing = grid(&["..#..", "..#.."]);
        assert_eq!(pathing.route(WEST, EAST, Barrier::WALKING).waypoints, [Vec2::new(48.0, 16.0)]);
    }

    #[test]
    fn a_blocked_point_lands_beside_the_barrier() {
        assert_eq!(grid(&["##..."]).landing(WEST, Barrier::WALKING), Vec2::new(80.0, 16.0));
    }
}
