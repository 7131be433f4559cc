//! Attacks and damage.

use super::World;
use super::agenda::Task;
use super::events::{Response, id};
use super::movement::{Manner, STEP};
use super::orders::{Errand, Goal, Order};
use super::players::CREEP;
use super::units::{DEAD_LIFE, Unit, state};
use crate::handle as h;
use crate::random;
use crate::stats::orders::MOVE;
use crate::stats::unit::{AGILITY, MELEE_REACH};
use crate::tween::span;
use glam::Vec2;
use scene::Time;

/// A unit that picked its own fight gives it up this far from where it stood.
const LEASH: f32 = 1000.0;
const ARMOR_WORTH: f32 = 0.06;
const ARMOR_PER_AGILITY: f32 = 0.3;
const HASTE_PER_AGILITY: f32 = 0.02;

#[derive(Clone, Copy)]
pub struct Fight {
    pub acquire_range: f32,
    /// An enemy that it has picked by itself, and where it stood then.
    pub quarry: Option<(h::Unit, Vec2)>,
    /// When the blow of the swing under way falls.
    blow: Option<Time>,
    /// When it can next swing.
    ready: Time,
}

impl Fight {
    pub fn new(acquire_range: f32) -> Fight {
        Fight { acquire_range, quarry: None, blow: None, ready: Time::ZERO }
    }

    pub fn break_off(&mut self) {
        (self.quarry, self.blow) = (None, None);
    }

    pub fn stay_blow(&mut self) {
        self.blow = None;
    }
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub source: h::Unit,
    pub target: h::Widget,
    pub amount: f32,
    /// Whether it is a weapon's, which armour lessens.
    pub physical: bool,
    pub is_attack: bool,
}

impl Hit {
    pub fn magic(source: h::Unit, target: h::Widget, amount: f32) -> Hit {
        Hit { source, target, amount, physical: false, is_attack: false }
    }
}

impl Unit {
    pub fn can_be_hurt(&self) -> bool {
        self.is_present() && !self.invulnerable && !self.untouchable
    }

    pub fn armor(&self) -> f32 {
        let agility = self.hero.as_ref().map(|hero| hero.attribute(AGILITY) as f32 * ARMOR_PER_AGILITY - 2.0);
        self.kind.stats.armor + agility.unwrap_or(0.0)
    }
}

impl World {
    /// An ordered attack is not refused for want of a weapon that hits flyers, since that is an estimate.
    pub(super) fn can_attack(&self, unit: &Unit, target: h::Widget) -> bool {
        let is_open = match self.units.get(h::Unit(target.0)) {
            Some(other) => other.can_be_hurt() && other.number != unit.number,
            None => self.mark(Goal::Widget(target)).is_some_and(|mark| mark.present),
        };
        is_open && unit.kind.stats.weapon.is_some()
    }

    /// One step against an enemy of the unit's own choosing.
    pub(super) fn hunt(&mut self, handle: h::Unit) {
        let Some(unit) = self.units.get(handle) else { return };
        let Some((quarry, post)) = unit.fight.quarry else { return };
        let (serial, strayed) = (unit.orders_given, unit.position.distance(post));
        let is_enemy = self.units.read(quarry, |other| self.players.is_enemy(unit.owner, other.owner));
        let goes_home = unit.order.is_none() && self.players.read(unit.owner, |it| it.controller == CREEP);
        if is_enemy && strayed < LEASH && self.attack(handle, h::Widget(quarry.0), false) {
            return;
        }
        let Some(unit) = self.units.get_mut(handle).filter(|unit| unit.orders_given == serial) else {
            return;
        };
        unit.fight.break_off();
        unit.journey = None;
        unit.animation.rest(self.now);
        if goes_home && strayed > 0.0 {
            let errand = if strayed < LEASH { Errand::Advance } else { Errand::Move };
            unit.order = Some(Order::new(MOVE, Goal::Point(post), errand));
        }
        self.stir(handle);
    }

    /// One step of closing in and swinging. Says whether the attack goes on.
    pub(super) fn attack(&mut self, handle: h::Unit, target: h::Widget, once: bool) -> bool {
        let Some(unit) = self.units.get(handle).filter(|unit| self.can_attack(unit, target)) else {
            return false;
        };
        let (Some(weapon), Some(mark)) = (unit.kind.stats.weapon, self.mark(Goal::Widget(target))) else {
            return false;
        };
        let (now, distance) = (self.now, unit.position.distance(mark.position));
        if let Some(blow) = unit.fight.blow {
            if now < blow {
                return true;
            }
            let bonus = unit.hero.as_ref().map_or(0, |hero| hero.attribute(unit.kind.stats.primary));
            let sides = weapon.sides.max(1) as u64;
            let roll = (random::draw(&mut self.units.dice) % sides + 1) as f32 * weapon.dice as f32;
            let amount = weapon.base as f32 + bonus as f32 + roll;
            let hit = Hit { source: handle, target, amount, physical: true, is_attack: true };
            self.units.edit(handle, |unit| unit.fight.blow = None);
            if weapon.range > MELEE_REACH && weapon.missile_speed > 0.0 {
                self.agenda.schedule(now + span(distance / weapon.missile_speed).max(STEP), Task::Hit(hit));
            } else {
                self.strike(hit);
            }
            return !once;
        }
        if unit.holds_position() && distance > weapon.range + unit.radius() + mark.radius {
            return false;
        }
        let manner = if unit.fight.quarry.is_some() { Manner::Wait } else { Manner::Insist };
        match self.approach(handle, mark, weapon.range, f32::MAX, manner) {
            Some(true) => {}
            Some(false) => return true,
            // An ordered attacker waits for its target to come within reach.
            None => {
                self.units.edit(handle, |unit| unit.animation.rest(now));
                return manner == Manner::Insist;
            }
        }
        let Some(unit) = self.units.get_mut(handle) else { return false };
        unit.animation.rest(now);
        if unit.face(mark.position) > 0.0 || now < unit.fight.ready {
            return true;
        }
        let haste =
            1.0 + unit.hero.as_ref().map_or(0.0, |it| it.attribute(AGILITY) as f32 * HASTE_PER_AGILITY);
        let [cooldown, wind_up] = [weapon.cooldown, weapon.wind_up].map(|it| span(it / haste.min(5.0)));
        (unit.fight.ready, unit.fight.blow) = (now + cooldown, Some(now + wind_up.min(cooldown)));
        unit.animation.play("attack", now);
        if self.units.get(h::Unit(target.0)).is_some() {
            let response = Response { other: handle, ..self.about_unit(h::Unit(target.0)) };
            self.publish_unit_event(id::ATTACKED, response);
        }
        true
    }

    /// Deals damage, and says whether the target could take it.
    pub fn strike(&mut self, hit: Hit) -> bool {
        let handle = h::Unit(hit.target.0);
        let Some(target) = self.units.get(handle) else { return self.damage_scenery(hit.target, hit.amount) };
        if target.died.is_some() || target.invulnerable {
            return false;
        }
        let armor = if hit.physical { target.armor() } else { 0.0 };
        let share = match armor {
            0.0.. => 1.0 / (1.0 + armor * ARMOR_WORTH),
            _ => 2.0 - libm::powf(1.0 - ARMOR_WORTH, -armor.max(-20.0)),
        };
        let response = Response { other: hit.source, is_attack: hit.is_attack, ..self.about_unit(handle) };
        let outer = std::mem::replace(&mut self.units.damage, hit.amount);
        self.publish_unit_event(id::DAMAGING, response.clone());
        self.units.damage *= share;
        self.publish_unit_event(id::DAMAGED, response);
        let amount = std::mem::replace(&mut self.units.damage, outer);

        let Some(target) = self.units.get_mut(handle).filter(|unit| unit.died.is_none()) else { return true };
        target.settings.woken = true;
        match target.states[state::LIFE] - amount {
            ..=DEAD_LIFE => self.kill(handle, hit.source),
            life => {
                self.set_unit_state(handle, state::LIFE, life);
                self.provoke(handle, hit.source);
            }
        }
        true
    }

    /// Hits those around a point that `spares` does not.
    pub fn blast(&mut self, hit: Hit, center: Vec2, radius: f32, spares: impl Fn(&World, &Unit) -> bool) {
        let victims = self.units.matching(|unit| {
            unit.can_be_hurt()
                && unit.position.distance(center) <= radius + unit.radius()
                && !spares(self, unit)
        });
        self.spend(self.units.count());
        for victim in victims {
            self.strike(Hit { target: h::Widget(victim.0), ..hit });
        }
    }
}
