//! Units turn and walk in fixed steps, which are booked only while some unit has to.

use super::World;
use super::agenda::Task;
use super::crowd::{Body, Crowd};
use super::units::Unit;
use crate::handle as h;
use crate::navigation::{Barrier, CELL, Grid, Navigation};
use crate::tween::shorter_arc;
use glam::Vec2;
use std::time::Duration;

/// The period that the game's turn rates are given for.
pub const STEP: Duration = Duration::from_millis(30);
/// What a step costs in script steps.
const STEP_WORK: usize = 40;
/// Searches may take this many cells at once, and get them back at the rate below. Past that, as in the game,
/// units stand and wait their turn.
const SEARCH_ALLOWANCE: usize = 2_000_000;
const SEARCH_PER_STEP: usize = 10_000;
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
const MOST_SIDESTEPS: u8 = 16;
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
    /// How often it has arrived on top of another, and stepped aside.
    sidesteps: u8,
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
    /// Plans again if the goal has moved or the way is shut. Says whether there is a plan.
    fn plan(&mut self, navigation: &mut Navigation, from: Vec2, goal: Vec2, barrier: Barrier) -> bool {
        let slack = (from.distance(goal) / 4.0).max(CELL);
        let mut holds = self.planned_to.is_some_and(|planned| planned.distance(goal) <= slack);
        self.look_in = self.look_in.checked_sub(1).unwrap_or(LOOK_EVERY - 1);
        if holds && self.look_in == 0 && !self.blind {
            holds = self.look_ahead(navigation.grid(), from, barrier);
        }
        if holds || self.sidesteps > 0 {
            return true;
        } else if navigation.debt >= SEARCH_ALLOWANCE {
            return false;
        }
        let route = navigation.route(from, goal, barrier);
        navigation.debt += route.as_ref().map_or(0, |route| route.work);
        (self.planned_to, self.blind, self.closest) = (Some(goal), route.is_none(), f32::MAX);
        self.waypoints = route.map_or(vec![goal], |route| route.waypoints);
        self.look_ahead(navigation.grid(), from, barrier);
        true
    }

    fn note_headway(&mut self, position: Vec2) {
        let gap = self.waypoints.last().map_or(0.0, |next| next.distance(position));
        let is_new_leg = self.closest == f32::MAX;
        let is_nearer = gap < self.closest - 1.0;
        if is_nearer {
            self.closest = gap;
        }
        self.stalled = if is_nearer && !is_new_leg { 0 } else { self.stalled.saturating_add(1) };
    }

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
    /// Returns whoever was in the way.
    fn stride(&mut self, unit: &mut Unit, neighbours: &[Body], grid: &Grid, length: f32) -> Option<Body> {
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
            return None;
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
        Some(blocker)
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
        self.navigation.debt = self.navigation.debt.saturating_sub(SEARCH_PER_STEP);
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
        let Some(unit) = self.units.get_mut(handle).filter(|unit| unit.speed > 0.0) else { return false };
        let (mut journey, from) = (unit.journey.take().unwrap_or_default(), unit.position);
        if !journey.plan(&mut self.navigation, from, goal, unit.barrier()) {
            return true;
        }
        if journey.waypoints.is_empty() && !(manner == Manner::Gather && self.make_room(handle, &mut journey))
        {
            // A chaser keeps its plan, so as not to search again for what it cannot reach.
            let plan = (manner != Manner::Gather).then_some(journey);
            self.units.edit(handle, |unit| (unit.gathered_at, unit.journey) = (Some(goal), plan));
            return false;
        }
        let Some((unit, crowd)) = self.units.in_crowd(handle) else { return false };
        let length = unit.speed.min(top_speed) * STEP.as_secs_f32();
        let neighbours = journey.neighbours(crowd, handle, unit, length);
        let blocker = journey.stride(unit, &neighbours, self.navigation.grid(), length);
        let (to, radius) = (unit.position, unit.radius());
        journey.note_headway(to);
        if to != from {
            unit.animation.keep("walk", self.now);
            crowd.update(handle, unit);
        } else if journey.stalled > SETTLES_AFTER {
            unit.animation.rest(self.now);
        }
        if let Some(blocker) = blocker {
            self.meet(&mut journey, Body { unit: handle, position: to, radius }, blocker, goal, manner);
        }
        self.units.edit(handle, |unit| (unit.journey, unit.gathered_at) = (Some(journey), None));
        if to != from {
            self.stir(handle);
            self.publish_move(handle, Some(from), to);
        }
        true
    }

    /// Decides whether a walker who is held up goes on trying, settles where it is, or squeezes past.
    fn meet(&self, journey: &mut Journey, walker: Body, blocker: Body, goal: Vec2, manner: Manner) {
        let Some(&end) = journey.waypoints.first() else { return };
        let (standing, gathered_at) =
            self.units.read(blocker.unit, |it| (it.journey.is_none(), it.gathered_at));
        let in_the_crowd = end.distance(walker.position) < CROWD_REACH + walker.radius
            || gathered_at.is_some_and(|point| point.distance(goal) < CROWD_REACH);
        let patience = if standing { SETTLES_AFTER } else { 2 * SETTLES_AFTER };
        let settles =
            standing && blocker.overlaps(end, walker.radius) || in_the_crowd && journey.stalled > patience;
        if manner == Manner::Gather && settles && journey.sidesteps == 0 {
            journey.waypoints.clear();
        } else if manner != Manner::Wait && (journey.stalled > SQUEEZES_AFTER || journey.sidesteps > 0) {
            (journey.squeezing, journey.stalled) = (SQUEEZE_LASTS, 0);
        }
    }

    /// Sends a unit that has arrived on top of one who stands there to the nearest free place, if there is one.
    fn make_room(&mut self, handle: h::Unit, journey: &mut Journey) -> bool {
        let Some(unit) = self.units.get(handle).filter(|unit| unit.is_solid()) else { return false };
        let (position, radius) = (unit.position, unit.radius());
        let stands = |body: &Body| self.units.read(body.unit, |it| it.journey.is_none());
        if journey.sidesteps == MOST_SIDESTEPS
            || !self.units.crowd.touching(handle, position, radius).any(stands)
        {
            return false;
        }
        (journey.waypoints, journey.closest) = (vec![self.landing(handle, position)], f32::MAX);
        journey.sidesteps += 1;
        true
    }
}
