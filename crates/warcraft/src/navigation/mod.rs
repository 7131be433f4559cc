//! Routes over the pathing cells. A copy shares everything with its original until one of them changes.

mod flow;
mod footprint;
mod grid;
mod islands;

pub use footprint::{Footprint, Purpose, solid_size};
pub use grid::{Barrier, CELL, Grid};

use flow::FlowField;
use glam::{IVec2, Vec2};
use islands::Islands;
use std::sync::Arc;

const FIELD_SLOTS: usize = 16;
/// How many cells apart two goals may be that share a field.
const NEIGHBOURLY: i32 = 48;
/// A straight stretch gets a waypoint every so many cells, so that a walker can cut towards it.
const WAYPOINT_EVERY: usize = 8;

#[derive(Clone)]
pub struct Navigation {
    grid: Arc<Grid>,
    decks: Arc<Vec<Footprint>>,
    islands: Vec<(Barrier, Arc<Islands>)>,
    /// The one used last comes last.
    fields: Vec<Arc<FlowField>>,
    /// Cells searched of late, which its user counts and forgives.
    pub debt: usize,
}

pub struct Route {
    /// The points to walk to, the first one last. Each can be seen from the one before.
    pub waypoints: Vec<Vec2>,
    /// The cells that it took to find them.
    pub work: usize,
}

impl Navigation {
    pub fn new(grid: Grid) -> Navigation {
        Navigation {
            grid: Arc::new(grid),
            decks: Arc::default(),
            islands: Vec::new(),
            fields: Vec::new(),
            debt: 0,
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn grid_mut(&mut self) -> &mut Grid {
        self.islands.clear();
        self.fields.clear();
        Arc::make_mut(&mut self.grid)
    }

    /// Lays a footprint down, or lifts one that was laid.
    pub fn stamp(&mut self, footprint: &Footprint, down: bool) {
        self.grid_mut().stamp(footprint, down);
        if footprint.purpose == Purpose::Deck {
            let decks = Arc::make_mut(&mut self.decks);
            if down {
                decks.push(*footprint);
            } else if let Some(index) = decks.iter().rposition(|deck| deck == footprint) {
                decks.swap_remove(index);
            }
        }
    }

    /// The height of the highest bridge or platform over a point.
    pub fn deck_height(&self, point: Vec2) -> Option<f32> {
        let decks = if self.grid.has_deck(point) { &self.decks[..] } else { &[] };
        let middle = self.grid.center(self.grid.cell(point));
        decks.iter().filter(|deck| deck.contains(middle)).map(|deck| deck.top).reduce(f32::max)
    }

    /// A goal that cannot be reached gives a route to the nearest cell that can. Absent from deep inside
    /// a barrier, where nothing can be planned.
    pub fn route(&mut self, from: Vec2, to: Vec2, barrier: Barrier) -> Option<Route> {
        let start = self.grid.landing(from, barrier);
        if !self.grid.is_open(start, barrier) {
            return None;
        }
        let mut route = Route { waypoints: vec![to], work: (start.distance(to) / CELL / 8.0) as usize };
        if !self.grid.is_clear(start, to, barrier) {
            let (first, wanted) = (self.grid.cell(start), self.grid.cell(to));
            let last = self.islands(barrier, &mut route.work).nearest(first, wanted);
            if last != wanted {
                route.waypoints[0] = self.grid.center(last);
            }
            if !self.grid.is_clear(start, route.waypoints[0], barrier) {
                let cells = self.way(first, last, barrier, &mut route.work);
                let corners = cells.windows(3).enumerate().filter(|(index, three)| {
                    three[1] - three[0] != three[2] - three[1] || index % WAYPOINT_EVERY == 0
                });
                route.waypoints.extend(corners.rev().map(|(_, three)| self.grid.center(three[1])));
                route.work += cells.len() / 8;
            }
        }
        if start != from {
            route.waypoints.push(start);
        }
        Some(route)
    }

    /// The cells of a route. A far goal borrows the field of one that lies near it and in sight, as the places of
    /// a formation do, and leaves that as soon as it can be seen.
    fn way(&mut self, first: IVec2, last: IVec2, barrier: Barrier, work: &mut usize) -> Vec<IVec2> {
        let grid = self.grid.clone();
        let sees_last = |cell| grid.is_clear(grid.center(cell), grid.center(last), barrier);
        let reach = (first.distance_squared(last) / 16).min(NEIGHBOURLY.pow(2));
        let goals = self.fields.iter().filter(|field| field.barrier == barrier).map(|field| field.goal);
        let near = goals.filter(|&goal| goal.distance_squared(last) <= reach && sees_last(goal));
        let goal = near.min_by_key(|goal| goal.distance_squared(last)).unwrap_or(last);
        let mut cells: Vec<_> = self.field(first, goal, barrier, work).descend(first).collect();
        if goal != last {
            let parting =
                cells.iter().position(|&cell| cell.distance_squared(last) <= 4 * reach && sees_last(cell));
            cells.truncate(parting.map_or(cells.len(), |index| index + 1));
            // Twice, so that the cell before counts as a corner.
            cells.extend([cells.last().copied().unwrap_or(last), last]);
        }
        cells
    }

    fn islands(&mut self, barrier: Barrier, work: &mut usize) -> &Islands {
        let index = self.islands.iter().position(|(known, _)| *known == barrier).unwrap_or_else(|| {
            *work += self.grid.size.element_product() as usize / 32;
            self.islands.push((barrier, Arc::new(Islands::find(&self.grid, barrier))));
            self.islands.len() - 1
        });
        &self.islands[index].1
    }

    fn field(&mut self, start: IVec2, goal: IVec2, barrier: Barrier, work: &mut usize) -> &FlowField {
        let known = self.fields.iter().position(|field| (field.goal, field.barrier) == (goal, barrier));
        let mut field = match known {
            Some(index) => self.fields.remove(index),
            None => Arc::new(FlowField::new(&self.grid, goal, barrier)),
        };
        if !field.covers(start) {
            *work += Arc::make_mut(&mut field).extend_to(&self.grid, start);
        }
        if self.fields.len() == FIELD_SLOTS {
            self.fields.remove(0);
        }
        self.fields.push_mut(field)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ground::Area;

    /// The first row is the southern one.
    fn navigation(rows: &[&str]) -> Navigation {
        let cells = rows.concat().bytes().map(|it| if it == b'#' { Barrier::WALKING.0 } else { 0 }).collect();
        let file = warcraft_files::Pathing { width: rows[0].len(), height: rows.len(), cells };
        let max = Vec2::new(file.width as f32, file.height as f32) * CELL;
        Navigation::new(Grid::new(Some(&file), Area { min: Vec2::ZERO, max }))
    }

    fn walk(navigation: &mut Navigation, from: Vec2, to: Vec2) -> Route {
        navigation.route(from, to, Barrier::WALKING).unwrap()
    }

    const WEST: Vec2 = Vec2::new(16.0, 16.0);
    const EAST: Vec2 = Vec2::new(140.0, 20.0);

    #[test]
    fn a_walker_goes_round_a_wall_and_a_flyer_over_it() {
        let mut navigation = navigation(&["..#..", "..#..", "....."]);
        let mut points = walk(&mut navigation, WEST, EAST).waypoints;
        assert_eq!(points[0], EAST);
        assert!(points.iter().any(|point| point.y > 64.0));
        points.push(WEST);
        assert!(points.windows(2).all(|leg| navigation.grid.is_clear(leg[1], leg[0], Barrier::WALKING)));
        assert_eq!(navigation.route(WEST, EAST, Barrier::FLYING).unwrap().waypoints, [EAST]);
    }

    #[test]
    fn an_unreachable_goal_ends_at_the_nearest_cell() {
        assert_eq!(walk(&mut navigation(&["..#..", "..#.."]), WEST, EAST).waypoints, [Vec2::new(48.0, 16.0)]);
    }

    #[test]
    fn cells_that_only_touch_at_a_corner_are_not_connected() {
        assert_eq!(walk(&mut navigation(&[".#...", "#...."]), WEST, EAST).waypoints, [WEST]);
    }

    #[test]
    fn a_blocked_point_lands_beside_the_barrier() {
        assert_eq!(navigation(&["##..."]).grid.landing(WEST, Barrier::WALKING), Vec2::new(80.0, 16.0));
    }

    #[test]
    fn a_deck_opens_a_way_and_an_obstacle_shuts_it_until_lifted() {
        let mut navigation = navigation(&["..#.."]);
        let over = |purpose| Footprint::new(purpose, Vec2::new(80.0, 16.0), Vec2::splat(CELL), 0.0);
        let steps = [(Purpose::Deck, true), (Purpose::Obstacle, true), (Purpose::Obstacle, false)];
        let reached = steps.map(|(purpose, down)| {
            navigation.stamp(&over(purpose).with_top(50.0), down);
            walk(&mut navigation, WEST, EAST).waypoints[0] == EAST
        });
        assert_eq!(reached, [true, false, true]);
        assert_eq!([Vec2::new(70.0, 5.0), WEST].map(|at| navigation.deck_height(at)), [Some(50.0), None]);
    }

    #[test]
    fn the_sixteen_latest_destinations_need_no_new_search() {
        // The goals are pockets, out of each other's sight.
        let (pockets, lane) = (".#".repeat(20), ".".repeat(40));
        let mut navigation = navigation(&[&pockets, &pockets, &lane]);
        let mut work = |pocket: u8| {
            walk(&mut navigation, WEST, WEST + Vec2::X * 2.0 * CELL * f32::from(pocket + 1)).work
        };
        let first = work(0);
        let cached = work(0);
        assert!(cached < first);
        (1..16).for_each(|cell| _ = work(cell));
        assert_eq!(work(0), cached);
        (1..17).for_each(|cell| _ = work(cell));
        assert!(work(0) > cached);
    }
}
