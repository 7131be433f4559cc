//! Units turn and walk in fixed steps, which are booked only while some unit has to.

use super::World;
use super::agenda::Task;
use super::units::Unit;
use crate::handle as h;
use crate::tween::shorter_arc;
use glam::Vec2;
use scene::Time;
use std::time::Duration;

/// The period that the game's turn rates are given for.
pub const STEP: Duration = Duration::from_millis(30);
/// A route to something that moves is planned again when that has gone this far.
const STALE_ROUTE: f32 = 128.0;

#[derive(Clone, Copy)]
pub enum Goal {
    Point(Vec2),
    Widget(h::Widget),
}

/// What a unit does on getting there.
#[derive(Clone, Copy)]
pub enum Errand {
    Arrive,
    Patrol { back_to: Vec2 },
    Follow,
    Attack,
    Cast,
}

impl Errand {
    /// How near it has to get. Estimates: the real ranges are in an install's tables.
    fn range(self) -> f32 {
        match self {
            Errand::Arrive | Errand::Patrol { .. } => 0.0,
            Errand::Attack => 110.0,
            Errand::Follow => 160.0,
            Errand::Cast => 600.0,
        }
    }
}

#[derive(Clone)]
pub struct Order {
    pub id: i32,
    goal: Goal,
    errand: Errand,
    /// The point that it was planned to, and the waypoints left, the next one last.
    route: Option<(Vec2, Vec<Vec2>)>,
}

impl Order {
    pub fn new(id: i32, goal: Goal, errand: Errand) -> Order {
        Order { id, goal, errand, route: None }
    }

    pub fn forget_route(&mut self) {
        self.route = None;
    }
}

/// A turn on the spot.
#[derive(Clone, Copy)]
pub struct Turn {
    pub to: f32,
    pub degrees_per_step: f32,
}

impl Unit {
    pub fn halt(&mut self, now: Time) {
        self.order = None;
        self.animation.rest(now);
    }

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

    fn face(&mut self, point: Vec2) -> f32 {
        match point - self.position {
            Vec2::ZERO => 0.0,
            way => self.turn_to(libm::atan2f(way.y, way.x).to_degrees(), self.fastest_turn()),
        }
    }

    /// Turns on the spot while the heading is off by the propulsion window or more, and else walks.
    fn walk(&mut self, waypoints: &mut Vec<Vec2>, now: Time) {
        let Some(&next) = waypoints.last() else { return };
        if self.face(next) >= self.propulsion_window {
            return;
        }
        self.animation.keep("walk", now);
        let mut stride = self.speed * STEP.as_secs_f32();
        while let Some(&next) = waypoints.last() {
            let gap = self.position.distance(next);
            if gap > stride {
                self.position += (next - self.position) * (stride / gap);
                return;
            }
            (self.position, stride) = (next, stride - gap);
            waypoints.pop();
        }
    }
}

impl World {
    /// Has a unit take steps from the next one on, for as long as it has an order or a turn.
    pub fn rouse(&mut self, unit: h::Unit) {
        self.units.busy.insert(unit);
        if !std::mem::replace(&mut self.units.step_booked, true) {
            self.agenda.schedule(self.now.next_tick(STEP), Task::StepUnits);
        }
    }

    /// Where a unit or destructable stands, and whether it is there to be acted on.
    pub fn widget(&self, widget: h::Widget) -> Option<(Vec2, bool)> {
        let unit = self.units.get(h::Unit(widget.0)).map(|unit| (unit.position, unit.is_present()));
        let destructables = &self.objects.destructables;
        unit.or_else(|| {
            destructables
                .get(&h::Destructable(widget.0))
                .map(|it| (it.prop.position.truncate(), it.life > 0.0))
        })
    }

    pub(super) fn step_units(&mut self) {
        self.units.step_booked = false;
        for handle in std::mem::take(&mut self.units.busy) {
            let Some(unit) = self.units.get_mut(handle) else { continue };
            let from = unit.position;
            unit.last_step = (from, unit.facing, self.now);
            if unit.paused.value || unit.order.is_none() {
                unit.animation.rest(self.now);
                unit.turn = unit.turn.filter(|turn| unit.turn_to(turn.to, turn.degrees_per_step) > 0.0);
            } else if let Some(order) = unit.order.take() {
                let order = self.pursue(handle, order);
                self.units.edit(handle, |unit| unit.order = order);
            }
            let Some(unit) = self.units.get(handle) else { continue };
            let to = unit.position;
            // The last stride is still being shown, so the walk ends one step later.
            if unit.turn.is_some() || (!unit.paused.value && (unit.order.is_some() || from != to)) {
                self.rouse(handle);
            }
            if from != to {
                self.publish_move(handle, Some(from), to);
            }
        }
    }

    /// Takes one step of an order, and gives it back unless it is done.
    fn pursue(&mut self, handle: h::Unit, mut order: Order) -> Option<Order> {
        let now = self.now;
        let goal = match order.goal {
            Goal::Point(point) => Some(self.level.ground.area().clamp(point)),
            Goal::Widget(widget) => self.widget(widget).filter(|&(_, present)| present).map(|(at, _)| at),
        };
        let unit = self.units.get_mut(handle)?;
        unit.turn = None;
        let Some(goal) = goal else {
            unit.animation.rest(now);
            return None;
        };
        let rooted = unit.speed <= 0.0;
        let is_near = unit.position.distance(goal) <= order.errand.range();
        if !is_near && !rooted {
            let mut searched = 0;
            let route = order.route.take().filter(|(planned, _)| planned.distance(goal) < STALE_ROUTE);
            let (planned, mut waypoints) = route.unwrap_or_else(|| {
                let route = self.level.pathing.route(unit.position, goal, unit.barrier());
                searched = route.searched;
                (goal, route.waypoints)
            });
            let under_way = !waypoints.is_empty();
            unit.walk(&mut waypoints, now);
            order.route = Some((planned, waypoints));
            if under_way {
                self.spend(searched * 10);
                return Some(order);
            }
        }
        let unit = self.units.get_mut(handle)?;
        match order.errand {
            Errand::Patrol { back_to } if !rooted => {
                return Some(Order::new(order.id, Goal::Point(back_to), Errand::Patrol { back_to: goal }));
            }
            Errand::Arrive | Errand::Patrol { .. } => {
                unit.animation.rest(now);
                return None;
            }
            Errand::Follow => unit.animation.rest(now),
            Errand::Attack | Errand::Cast if !unit.kind.structure && unit.face(goal) > 0.0 => {}
            Errand::Attack => unit.animation.keep("attack", now),
            Errand::Cast => {
                unit.animation.play("spell", now);
                return None;
            }
        }
        Some(order)
    }
}
