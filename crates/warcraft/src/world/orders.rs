//! What an order means to a unit, and its progress at each step.

use super::World;
use super::events::{Response, id};
use super::movement::Manner;
use super::spells::Casting;
use super::units::Unit;
use crate::handle as h;
use crate::look;
use crate::stats::orders::{self, FIRST_USE_SLOT, SMART};
use crate::stats::spell;
use glam::Vec2;
use warcraft_files::Id;

/// From edge to edge.
const FOLLOW_GAP: f32 = 100.0;
const ARMS_LENGTH: f32 = 100.0;
const MOST_QUEUED: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    None,
    Point(Vec2),
    Widget(h::Widget),
}

impl Goal {
    /// Null unless it is one.
    pub(super) fn widget(self) -> h::Widget {
        if let Goal::Widget(widget) = self { widget } else { h::Widget(0) }
    }
}

#[derive(Clone, Copy)]
pub enum Errand {
    Move,
    /// Moves, and fights whoever it meets.
    Advance,
    Patrol {
        back_to: Vec2,
    },
    Follow,
    Hold,
    Attack {
        once: bool,
    },
    /// Swings at the ground, a tree or a building site, to no effect.
    Toil,
    Cast(Casting),
    Fetch,
    /// Hands an item over, or puts it down.
    Deliver(h::Item),
    Build(Id),
    Board,
    Load,
    Unload,
}

#[derive(Clone, Copy)]
pub struct Order {
    pub id: i32,
    pub goal: Goal,
    pub errand: Errand,
    /// That of the slowest of its group.
    pub top_speed: f32,
}

impl Order {
    pub fn new(id: i32, goal: Goal, errand: Errand) -> Order {
        Order { id, goal, errand, top_speed: f32::MAX }
    }
}

/// Something that an order can be aimed at.
#[derive(Clone, Copy)]
pub struct Mark {
    pub position: Vec2,
    pub radius: f32,
    /// Whether it is there to be acted on.
    pub present: bool,
}

/// How to give an order.
#[derive(Clone, Copy)]
pub struct Terms {
    pub top_speed: f32,
    /// After those that the unit has.
    pub queued: bool,
}

impl Terms {
    pub const NOW: Terms = Terms { top_speed: f32::MAX, queued: false };
    pub const QUEUED: Terms = Terms { queued: true, ..Terms::NOW };
}

enum Meaning {
    Refused,
    Stop,
    /// Takes effect at once, and leaves the unit doing what it was.
    Aside,
    Errand(Errand),
}

impl Unit {
    pub(super) fn holds_position(&self) -> bool {
        self.order.is_some_and(|order| matches!(order.errand, Errand::Hold))
    }

    /// Whether it needs its steps. One that holds its position has nothing to do until it sees an enemy.
    pub(super) fn is_occupied(&self) -> bool {
        let has_errand = self.order.is_some() && !self.holds_position();
        !self.paused.value && self.transport.0 == 0 && (has_errand || self.fight.quarry.is_some())
    }
}

impl World {
    /// Where a unit, item or destructable stands, and whether it is there to be acted on.
    pub fn widget(&self, widget: h::Widget) -> Option<(Vec2, bool)> {
        self.mark(Goal::Widget(widget)).map(|mark| (mark.position, mark.present))
    }

    pub(super) fn mark(&self, goal: Goal) -> Option<Mark> {
        let widget = match goal {
            Goal::None => return None,
            Goal::Point(position) => return Some(Mark { position, radius: 0.0, present: true }),
            Goal::Widget(widget) => widget,
        };
        if let Some(unit) = self.units.get(h::Unit(widget.0)) {
            return Some(Mark { position: unit.position, radius: unit.radius(), present: unit.is_present() });
        }
        if let Some(item) = self.items.all.get(&h::Item(widget.0)) {
            return Some(Mark { position: item.position, radius: 0.0, present: item.lies_in_sight() });
        }
        let it = self.destructables.all.get(&h::Destructable(widget.0))?;
        Some(Mark { position: it.prop.position.truncate(), radius: 64.0, present: it.life > 0.0 })
    }

    /// Gives an order, and says whether the unit took it.
    pub fn issue(&mut self, handle: h::Unit, order: i32, goal: Goal, terms: Terms) -> bool {
        let aimless = matches!(goal, Goal::Widget(_)) && self.mark(goal).is_none();
        if order == 0 || aimless || !self.units.read(handle, |unit| unit.died.is_none()) {
            return false;
        }
        match self.interpret(handle, order, goal) {
            Meaning::Refused => return false,
            Meaning::Errand(errand) => {
                self.assign(
                    handle,
                    Order { id: order, goal, errand, top_speed: terms.top_speed },
                    terms.queued,
                );
                return true;
            }
            Meaning::Stop if terms.queued => {}
            Meaning::Stop => self.halt(handle),
            Meaning::Aside => {}
        }
        self.publish_order(handle, order, goal);
        true
    }

    /// Gives an order whose meaning is known.
    pub fn assign(&mut self, handle: h::Unit, order: Order, queued: bool) {
        if let Some(unit) = self.units.get_mut(handle).filter(|unit| queued && unit.order.is_some()) {
            return unit.later_orders.extend((unit.later_orders.len() < MOST_QUEUED).then_some(order));
        }
        self.halt(handle);
        self.begin_order(handle, order);
    }

    fn begin_order(&mut self, handle: h::Unit, order: Order) {
        let Some(unit) = self.units.get_mut(handle).filter(|unit| unit.died.is_none()) else { return };
        (unit.order, unit.journey, unit.orders_given) =
            (Some(order), None, unit.orders_given.wrapping_add(1));
        let serial = unit.orders_given;
        self.rouse(handle);
        self.publish_order(handle, order.id, order.goal);
        // Maps cast many spells in one instant through a caster that needs no time.
        if let Errand::Cast(casting) = order.errand
            && self.units.read(handle, |unit| {
                unit.orders_given == serial && unit.is_occupied() && unit.kind.stats.cast_point <= 0.0
            })
        {
            self.cast_at_once(handle, order, casting);
        }
    }

    fn publish_order(&mut self, handle: h::Unit, order: i32, goal: Goal) {
        let response = Response { order, ..self.about_goal(handle, goal) };
        let events = match goal {
            Goal::None => id::ORDER,
            Goal::Point(_) => id::POINT_ORDER,
            Goal::Widget(_) => id::TARGET_ORDER,
        };
        self.publish_unit_event(events, response);
    }

    pub(super) fn about_goal(&self, handle: h::Unit, goal: Goal) -> Response {
        let order_point = self.mark(goal).map_or(Vec2::ZERO, |mark| mark.position);
        Response { order_target: goal.widget(), order_point, ..self.about_unit(handle) }
    }

    /// Drops all of a unit's orders.
    pub fn halt(&mut self, handle: h::Unit) {
        let Some(unit) = self.units.get_mut(handle) else { return };
        let order = unit.order.take();
        unit.later_orders.clear();
        unit.fight.break_off();
        (unit.journey, unit.orders_given) = (None, unit.orders_given.wrapping_add(1));
        unit.animation.rest(self.now);
        self.stir(handle);
        if let Some(order @ Order { errand: Errand::Cast(casting), .. }) = order {
            self.break_off_cast(handle, order, casting);
        }
    }

    /// Ends the present order, and starts any that was queued.
    pub(super) fn finish_order(&mut self, handle: h::Unit) {
        let Some(unit) = self.units.get_mut(handle) else { return };
        (unit.order, unit.journey) = (None, None);
        unit.fight.break_off();
        match unit.later_orders.pop_front() {
            Some(next) => self.begin_order(handle, next),
            None => unit.animation.rest(self.now),
        }
        self.stir(handle);
    }

    fn interpret(&mut self, handle: h::Unit, order: i32, goal: Goal) -> Meaning {
        let Some(unit) = self.units.get(handle) else { return Meaning::Refused };
        let target = goal.widget();
        let other = self.units.get(h::Unit(target.0));
        let is_enemy = other.is_some_and(|other| self.players.is_enemy(unit.owner, other.owner));
        let is_item = self.items.all.contains_key(&h::Item(target.0));
        let can_attack = self.can_attack(unit, target);
        let Some(name) = orders::name(order) else { return self.interpret_unnamed(handle, order, goal) };
        Meaning::Errand(match (name, goal) {
            ("stop", _) => return Meaning::Stop,
            ("holdposition", _) => Errand::Hold,
            ("smart" | "setrally", Goal::Point(point)) if unit.kind.structure => {
                self.units.edit(handle, |unit| unit.settings.rally_point = Some(point));
                return Meaning::Aside;
            }
            ("move" | "smart" | "attack" | "attackonce" | "attackground" | "patrol", Goal::None) => {
                return Meaning::Refused;
            }
            ("move" | "smart" | "aimove", Goal::Point(_)) => Errand::Move,
            ("attack", Goal::Point(_)) => Errand::Advance,
            ("patrol", Goal::Point(_)) => Errand::Patrol { back_to: unit.position },
            ("smart" | "getitem", _) if is_item => Errand::Fetch,
            ("smart", _) if can_attack && (is_enemy || other.is_none()) => Errand::Attack { once: false },
            ("smart", _) if other.is_some_and(|other| other.is_transport() && other.owner == unit.owner) => {
                Errand::Board
            }
            ("attack" | "attackonce", Goal::Widget(_)) if can_attack => {
                Errand::Attack { once: name != "attack" }
            }
            ("attack" | "attackonce", Goal::Widget(_)) if unit.kind.stats.weapon.is_some() => {
                return Meaning::Refused;
            }
            ("move" | "smart" | "patrol" | "attack" | "attackonce", Goal::Widget(_)) => Errand::Follow,
            ("attackground" | "attackonce" | "harvest" | "repair" | "renew" | "restoration", _) => {
                Errand::Toil
            }
            ("board", _) => Errand::Board,
            ("load", _) => Errand::Load,
            ("unload" | "unloadall" | "unloadallinstant" | "standdown", _) => Errand::Unload,
            _ if spell::is_switch(name) => {
                self.flip_switch(handle, name);
                return Meaning::Aside;
            }
            _ => match self.prepare_cast(unit, name) {
                Some(casting) => Errand::Cast(casting),
                None => return Meaning::Refused,
            },
        })
    }

    /// An order with no name uses an item's slot, or is the rawcode of something to build, train or research.
    fn interpret_unnamed(&mut self, handle: h::Unit, order: i32, goal: Goal) -> Meaning {
        let (slot, kind) = (order.wrapping_sub(FIRST_USE_SLOT) as usize, Id(order.cast_unsigned()));
        let is_ability =
            matches!(kind.bytes()[0], b'A' | b'S') || self.level.map.ability_types.contains(kind);
        let done = match self.units.read(handle, |unit| unit.inventory.get(slot).copied()) {
            Some(item) => self.use_item(handle, item),
            None if !kind.bytes().iter().all(u8::is_ascii_graphic) => false,
            // An ability's rawcode casts nothing in the game.
            None if is_ability && !look::is_unit_type(&self.level.map, kind) => {
                if goal == Goal::None && self.units.read(handle, |unit| unit.hero.is_some()) {
                    self.note_gap("learning a skill by an order");
                }
                false
            }
            None if goal == Goal::None => self.start_job(handle, kind),
            None => return Meaning::Errand(Errand::Build(kind)),
        };
        if done { Meaning::Aside } else { Meaning::Refused }
    }

    /// One step of an occupied unit.
    pub(super) fn act(&mut self, handle: h::Unit) {
        let Some(unit) = self.units.get(handle) else { return };
        let serial = unit.orders_given;
        if unit.fight.quarry.is_some() {
            return self.hunt(handle);
        }
        let Some(order) = unit.order else { return };
        if !self.pursue(handle, order) && self.units.read(handle, |unit| unit.orders_given == serial) {
            self.finish_order(handle);
        }
    }

    /// Says whether the order goes on.
    fn pursue(&mut self, handle: h::Unit, order: Order) -> bool {
        let target = order.goal.widget();
        match order.errand {
            Errand::Cast(casting) => return self.cast(handle, order, casting),
            Errand::Attack { once } => return self.attack(handle, target, once),
            Errand::Unload if order.goal == Goal::None || target.0 != 0 => {
                self.unload_all(handle);
                return false;
            }
            _ => {}
        }
        let Some(mark) = self.mark(order.goal).filter(|mark| mark.present) else { return false };
        let reach = match order.errand {
            Errand::Move | Errand::Advance | Errand::Patrol { .. } => None,
            Errand::Follow => Some(FOLLOW_GAP),
            Errand::Toil => {
                Some(self.units.read(handle, |unit| unit.kind.stats.weapon.map_or(0.0, |it| it.range)))
            }
            _ => Some(ARMS_LENGTH),
        };
        let under_way = match reach {
            Some(reach) => self.approach(handle, mark, reach, order.top_speed, Manner::Insist) == Some(false),
            None => self.travel(handle, mark.position, order.top_speed, Manner::Gather),
        };
        if under_way {
            return true;
        }
        let now = self.now;
        let Some(unit) = self.units.get_mut(handle) else { return false };
        match order.errand {
            Errand::Patrol { back_to } if unit.speed > 0.0 => {
                let errand = Errand::Patrol { back_to: mark.position };
                unit.order = Some(Order { goal: Goal::Point(back_to), errand, ..order });
                return true;
            }
            Errand::Follow => {
                unit.animation.rest(now);
                return !(order.id == SMART && self.pass_gate(handle));
            }
            Errand::Toil => {
                if unit.face(mark.position) == 0.0 {
                    unit.animation.keep("attack", now);
                }
                return true;
            }
            Errand::Move | Errand::Advance => _ = self.pass_gate(handle),
            Errand::Fetch => _ = self.pick_up(handle, h::Item(target.0), None),
            Errand::Deliver(item) => {
                self.put_down(handle, item, mark.position);
                self.pick_up(h::Unit(target.0), item, None);
            }
            Errand::Build(kind) => self.found_building(handle, kind, mark.position),
            Errand::Board => self.load(h::Unit(target.0), handle),
            Errand::Load => self.load(handle, h::Unit(target.0)),
            Errand::Unload => self.unload_all(handle),
            _ => {}
        }
        false
    }

    /// Takes a step towards a mark unless it is within reach, from edge to edge, and says whether it is.
    /// Absent if the unit can get no nearer.
    pub(super) fn approach(
        &mut self,
        handle: h::Unit,
        mark: Mark,
        reach: f32,
        top_speed: f32,
        manner: Manner,
    ) -> Option<bool> {
        let unit = self.units.get_mut(handle)?;
        if unit.position.distance(mark.position) <= reach + unit.radius() + mark.radius {
            unit.journey = None;
            return Some(true);
        }
        self.travel(handle, mark.position, top_speed, manner).then_some(false)
    }
}
