//! Units turn and walk in fixed steps, which are booked only while some unit has to.

use super::World;
use super::agenda::Task;
use super::crowd::{Body, Crowd};
use super::units::Unit;
use crate::handle as h;
use crate::navigation::{Barrier, CELL, Grid};
use crate::tween::shorter_arc;
use glam::Vec2;
use std::time::Duration;

/// The period that the game's turn rates are given for.
pub const STEP: Duration = Duration::from_millis(30);
/// What a step and a searched cell cost in script steps.
const STEP_WORK: usize = 40;
const SEARCH_WORK: usize = 10;
/// A walker looks this far ahead, for a corner to cut or a new obstacle, every so many steps.
const LOOK_AHEAD: f32 = 24.0 * CELL;
const LOOK_EVERY: u8 = 4;
/// The degrees by which it tries to get round another, in turn.
const SWERVES: [f32; 6] = [20.0, 40.0, 60.0, 80.0, 100.0, 120.0];
/// After so many steps with no headway it settles for a place in the crowd at its goal.
const SETTLES_AFTER: u16 = 15;
/// After so many it squeezes past: radii are estimates, and must not hold a scene up for ever.
const SQUEEZES_AFTER: u16 = 70;
const SQUEEZE_LASTS: u8 = 20;
const CROWD_REACH: f32 = 128.0;

/// A turn on the spot.
#[derive(Clone, Copy)]
pub struct Turn {
    pub to: f32,
    pub degrees_per_step: f32,
}

#[derive(Clone, Default)]
pub struct Journey {
    planned_to: Option<Vec2>,
    /// The next one comes last.
    waypoints: Vec<Vec2>,
    /// It started inside a barrier, so it walks straight.
    blind: bool,
    look_in: u8,
    /// The least distance to the next waypoint so far, and the steps since that last fell.
    closest: f32,
    stalled: u16,
    /// 1 while it is going round others to the left, -1 to the right, and else 0.
    side: f32,
    squeezing: u8,
    /// It has arrived on top of another, and is stepping aside.
    making_room: bool,
}

/// How a walk goes on when others are in the way.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// It ends beside those who stand at its goal.
    Gather,
    Insist,
    /// It never squeezes past.
    Wait,
}

enum Stride {
    Taken,
    Blocked(Body),
}

impl Unit {
    pub fn fastest_turn(&self) -> f32 {
        self.turn_rate.to_degrees().max(0.1)
    }

    /// Returns the degrees still to go.
    fn turn_to(&mut self, heading: f32, most: f32) -> f32 {
        let arc = shorter_arc(self.facing, heading);
        self.facing =
            if arc.abs() <= most { heading } else { self.facing + most.copysign(arc) }.rem_euclid(360.0);
        (arc.abs() - most).max(0.0)
    }

    /// Turns for one step, and returns the degrees still to go.
    pub fn face(&mut self, point: Vec2) -> f32 {
        match point - self.position {
            _ if self.kind.structure => 0.0,
            Vec2::ZERO => 0.0,
            way => self.turn_to(libm::atan2f(way.y, way.x).to_degrees(), self.fastest_turn()),
        }
    }
}

impl Journey {
    /// Cuts what corners it can, and says whether the way is still open.
    fn look_ahead(&mut self, grid: &Grid, from: Vec2, barrier: Barrier) -> bool {
        while let [.., beyond, _] = self.waypoints[..]
            && from.distance(beyond) <= LOOK_AHEAD
            && grid.is_clear(from, beyond, barrier)
        {
            self.waypoints.pop();
            self.closest = f32::MAX;
        }
        let ahead = self.waypoints.last().map(|&next| from.move_towards(next, LOOK_AHEAD));
        !grid.is_open(from, barrier) || ahead.is_none_or(|ahead| grid.is_clear(from, ahead, barrier))
    }

    /// Where a stride along the waypoints ends, and how many it passes.
    fn along(&self, mut position: Vec2, mut stride: f32) -> (Vec2, usize) {
        for (passed, &next) in self.waypoints.iter().rev().enumerate() {
            let gap = position.distance(next);
            if gap > stride {
                return (position + (next - position) * (stride / gap), passed);
            }
            (position, stride) = (next, stride - gap);
        }
        (position, self.waypoints.len())
    }

    /// Turns on the spot while the heading is off by the propulsion window or more, and else walks.
    fn stride(&mut self, unit: &mut Unit, neighbours: &[Body], grid: &Grid, length: f32) -> Option<Stride> {
        let (from, radius, next) = (unit.position, unit.radius(), *self.waypoints.last()?);
        let in_the_way = |to: Vec2| neighbours.iter().find(|body| body.overlaps(to, radius));
        let (straight, passed) = self.along(from, length);
        let Some(&blocker) = in_the_way(straight) else {
            if unit.face(next) >= unit.propulsion_window && self.side == 0.0 {
                return None;
            }
            self.waypoints.truncate(self.waypoints.len() - passed);
            if passed > 0 {
                self.closest = f32::MAX;
            }
            if neighbours.is_empty() {
                self.side = 0.0;
            }
            unit.position = straight;
            return Some(Stride::Taken);
        };
        let way = (next - from).normalize_or(Vec2::X);
        if self.side == 0.0 {
            self.side = -way.perp_dot(blocker.position - from).signum();
        }
        let swerves = [self.side, -self.side].into_iter().flat_map(|side| SWERVES.map(|turn| (side, turn)));
        let mut ends = swerves.map(|(side, turn)| {
            (side, from + Vec2::from_angle((side * turn).to_radians()).rotate(way) * length)
        });
        if let Some((side, end)) =
            ends.find(|&(_, end)| in_the_way(end).is_none() && grid.is_clear(from, end, unit.barrier()))
        {
            unit.face(end);
            (unit.position, self.side) = (end, side);
        }
        Some(Stride::Blocked(blocker))
    }

    /// The others that the next stride could run into. Those that it already overlaps do not hold it.
    fn neighbours(&mut self, crowd: &Crowd, handle: h::Unit, unit: &Unit, length: f32) -> Vec<Body> {
        self.squeezing = self.squeezing.saturating_sub(1);
        if !unit.is_solid() || self.squeezing > 0 {
            return Vec::new();
        }
        let near = crowd.touching(handle, unit.position, unit.radius() + length);
        near.filter(|body| !body.overlaps(unit.position, unit.radius())).copied().collect()
    }
}

impl World {
    /// Has a unit take steps from the next one on, for as long as it has something to do.
    pub fn rouse(&mut self, unit: h::Unit) {
        if self.units.busy.last() != Some(&unit) {
            self.units.busy.push(unit);
            self.spend(STEP_WORK);
        }
        if !std::mem::replace(&mut self.units.step_booked, true) {
            self.agenda.schedule(self.now.next_tick(STEP), Task::StepUnits);
        }
    }

    pub(super) fn step_units(&mut self) {
        self.units.step_booked = false;
        let mut busy = std::mem::take(&mut self.units.busy);
        busy.sort_unstable();
        busy.dedup();
        for handle in busy {
            let Some(unit) = self.units.get_mut(handle).filter(|unit| unit.died.is_none()) else { continue };
            let from = unit.position;
            unit.last_step = (from, unit.facing, self.now);
            if unit.is_occupied() {
                unit.turn = None;
                self.act(handle);
            } else {
                unit.animation.rest(self.now);
                unit.turn = unit.turn.filter(|turn| unit.turn_to(turn.to, turn.degrees_per_step) > 0.0);
            }
            // The last stride is still being shown, so the walk ends one step later.
            if self
                .units
                .read(handle, |unit| unit.turn.is_some() || unit.is_occupied() || unit.position != from)
            {
                self.rouse(handle);
            }
        }
    }

    /// Takes one step towards a point, and says whether the walk goes on.
    pub(super) fn travel(&mut self, handle: h::Unit, goal: Vec2, top_speed: f32, manner: Manner) -> bool {
        let goal = self.level.ground.area().clamp(goal);
        let Some((unit, crowd)) = self.units.in_crowd(handle).filter(|(unit, _)| unit.speed > 0.0) else {
            return false;
        };
        let mut journey = unit.journey.take().unwrap_or_default();
        let (from, barrier, mut work) = (unit.position, unit.barrier(), 0);
        let slack = (from.distance(goal) / 4.0).max(CELL);
        journey.look_in = journey.look_in.saturating_sub(1);
        let is_stale = journey.planned_to.is_none_or(|planned| planned.distance(goal) > slack)
            || (journey.look_in == 0 && !journey.blind && {
                journey.look_in = LOOK_EVERY;
                !journey.look_ahead(self.navigation.grid(), from, barrier)
            });
        if is_stale && !journey.making_room {
            let route = self.navigation.route(from, goal, barrier);
            (journey.planned_to, journey.blind, journey.closest) = (Some(goal), route.is_none(), f32::MAX);
            (journey.waypoints, work) = route.map_or((vec![goal], 0), |route| (route.waypoints, route.work));
            journey.look_ahead(self.navigation.grid(), from, barrier);
        }
        let grid = self.navigation.grid();
        if journey.waypoints.is_empty() {
            let is_cramped = manner == Manner::Gather
                && unit.is_solid()
                && crowd.touching(handle, from, unit.radius()).next().is_some();
            let room = is_cramped.then(|| crowd.free_spot(grid, handle, from, unit.radius(), barrier));
            let Some(room) = room.filter(|&room| room != from) else {
                // A chaser keeps its plan, so as not to search again for what it cannot reach.
                (unit.gathered_at, unit.journey) =
                    (Some(goal), (manner != Manner::Gather).then_some(journey));
                self.spend(work * SEARCH_WORK);
                return false;
            };
            (journey.waypoints, journey.making_room, journey.closest) = (vec![room], true, f32::MAX);
        }

        let length = unit.speed.min(top_speed) * STEP.as_secs_f32();
        let neighbours = journey.neighbours(crowd, handle, unit, length);
        let stride = journey.stride(unit, &neighbours, grid, length);
        let to = unit.position;
        if to != from {
            unit.animation.keep("walk", self.now);
            crowd.update(handle, unit);
        } else if journey.stalled > SETTLES_AFTER {
            unit.animation.rest(self.now);
        }
        let gap = journey.waypoints.last().map_or(0.0, |next| next.distance(to));
        let made_headway = gap < journey.closest - 1.0 && journey.closest != f32::MAX;
        if made_headway || journey.closest == f32::MAX {
            journey.closest = gap;
        }
        journey.stalled = if made_headway { 0 } else { journey.stalled.saturating_add(1) };
        if let Some(Stride::Blocked(blocker)) = stride {
            let radius = unit.radius();
            let end = journey.waypoints[0];
            let (standing, gathered_at) =
                self.units.read(blocker.unit, |other| (other.journey.is_none(), other.gathered_at));
            let in_the_crowd = end.distance(to) < CROWD_REACH + radius
                || gathered_at.is_some_and(|point| point.distance(goal) < CROWD_REACH);
            let patience = if standing { SETTLES_AFTER } else { 2 * SETTLES_AFTER };
            let settles =
                standing && blocker.overlaps(end, radius) || in_the_crowd && journey.stalled > patience;
            if manner == Manner::Gather && settles && !journey.making_room {
                journey.waypoints.clear();
            } else if manner != Manner::Wait && (journey.stalled > SQUEEZES_AFTER || journey.making_room) {
                (journey.squeezing, journey.stalled) = (SQUEEZE_LASTS, 0);
            }
        }
        self.units.edit(handle, |unit| (unit.journey, unit.gathered_at) = (Some(journey), None));
        self.spend(work * SEARCH_WORK);
        if to != from {
            self.stir(handle);
            self.publish_move(handle, Some(from), to);
        }
        true
    }
}
