//! What units do now and then by themselves: spot enemies, be rescued, and regain life and mana. A pulse is booked only
//! when something has changed or someone is recovering, so a world at rest costs nothing.

use super::World;
use super::agenda::Task;
use super::events::{Response, Topic, id};
use super::orders::Errand;
use super::players::{CREEP, NEUTRAL, RESCUABLE, RESCUES};
use super::units::{Unit, state};
use crate::handle::{self as h, PLAYER_SLOTS};
use crate::stats::unit::{INTELLIGENCE, STRENGTH, class};
use glam::Vec2;
use std::time::Duration;

/// Sixteen steps.
const PULSE: Duration = Duration::from_millis(480);
const REGENERATION_PER_ATTRIBUTE: f32 = 0.05;
const RESCUE_REACH: f32 = 200.0;
/// One of the script's `PLAYER_STATE_` constants.
const NO_CREEP_SLEEP: usize = 25;

/// What the search for enemies needs to know of a unit.
#[derive(Clone, Copy)]
struct Sighting {
    unit: h::Unit,
    position: Vec2,
    /// How far it looks; negative if it is not looking.
    reach: f32,
    hits: [bool; 2],
    /// Whether it is a target on the ground, and in the air.
    exposed: [bool; 2],
    /// Fighters are attacked before the unarmed and buildings.
    harmless: bool,
}

impl Sighting {
    fn sees(&self, other: &Sighting) -> bool {
        self.position.distance_squared(other.position) <= self.reach * self.reach.abs()
            && (self.hits[0] && other.exposed[0] || self.hits[1] && other.exposed[1])
    }
}

impl Unit {
    fn regeneration(&self) -> [f32; 2] {
        let [life, mana] = self.kind.stats.regeneration;
        let bonus = |which| {
            self.hero.as_ref().map_or(0.0, |it| it.attribute(which) as f32 * REGENERATION_PER_ATTRIBUTE)
        };
        [life + bonus(STRENGTH), mana + bonus(INTELLIGENCE)]
    }

    /// For life and for mana, the rate at which it is changing.
    fn recovery(&self) -> impl Iterator<Item = (usize, f32)> + use<> {
        let rates = if self.died.is_none() && !self.paused.value { self.regeneration() } else { [0.0; 2] };
        let states = self.states;
        let changes = move |&(which, rate): &(usize, f32)| match rate {
            ..0.0 => states[which] > 0.0,
            _ => rate > 0.0 && states[which] < states[which + 1],
        };
        [state::LIFE, state::MANA].into_iter().zip(rates).filter(changes)
    }

    fn is_free_to_fight(&self) -> bool {
        let is_free = self.order.is_none_or(|order| {
            matches!(order.errand, Errand::Advance | Errand::Patrol { .. } | Errand::Hold)
        });
        is_free
            && self.is_present()
            && !self.paused.value
            && self.fight.quarry.is_none()
            && self.job_due.is_none()
    }
}

impl World {
    /// Has a unit look for enemies at the next pulse, and them for it.
    pub fn stir(&mut self, unit: h::Unit) {
        if self.units.stirred.last() != Some(&unit) {
            self.units.stirred.push(unit);
        }
        self.book_pulse();
    }

    /// Has everyone look, as after a change of alliances.
    pub fn stir_all(&mut self) {
        self.stir(h::Unit(0));
    }

    pub(super) fn let_recover(&mut self, handle: h::Unit) {
        if self.units.read(handle, |unit| unit.recovery().next().is_some()) {
            self.units.recovering.insert(handle);
            self.book_pulse();
        }
    }

    fn book_pulse(&mut self) {
        if !std::mem::replace(&mut self.units.pulse_booked, true) {
            self.agenda.schedule(self.now.next_tick(PULSE), Task::Pulse);
        }
    }

    pub(super) fn pulse(&mut self) {
        self.units.pulse_booked = false;
        for handle in std::mem::take(&mut self.units.recovering) {
            for (which, rate) in self.units.get(handle).map(Unit::recovery).into_iter().flatten() {
                let value = self.units.read(handle, |unit| unit.states[which]);
                self.set_unit_state(handle, which, value + rate * PULSE.as_secs_f32());
            }
        }
        let mut stirred = std::mem::take(&mut self.units.stirred);
        stirred.sort_unstable();
        stirred.dedup();
        if !stirred.is_empty() {
            self.rescue(&stirred);
            for (unit, enemy) in self.spot_enemies(&stirred) {
                self.engage(unit, enemy);
            }
        }
    }

    /// A rescuable player's units join whoever may rescue them and comes near.
    fn rescue(&mut self, stirred: &[h::Unit]) {
        let players = (0..self.players.count).map(h::Player::numbered);
        let rescuable: u32 = players
            .filter(|&it| self.players.read(it, |it| it.controller == RESCUABLE))
            .map(h::Player::bit)
            .sum();
        if rescuable == 0 {
            return;
        }
        let waiting = self.units.matching(|unit| unit.is_present() && unit.owner.bit() & rescuable != 0);
        self.spend(self.units.count() + waiting.len() * stirred.len());
        for handle in waiting {
            let Some(unit) = self.units.get(handle) else { continue };
            let mut comers = stirred.iter().filter_map(|&comer| Some((comer, self.units.get(comer)?)));
            let rescuer = comers.find(|(_, comer)| {
                comer.position.distance(unit.position) <= RESCUE_REACH + unit.radius()
                    && comer.is_present()
                    && comer.owner.bit() & rescuable == 0
                    && self.players.allied(unit.owner, comer.owner, RESCUES)
            });
            if let Some((other, owner)) = rescuer.map(|(handle, comer)| (handle, comer.owner)) {
                let (before, response) = (unit.owner, Response { other, ..self.about_unit(handle) });
                // The library hands the unit over, in the colour that the script has asked for.
                self.publish_unit_event(id::RESCUED, response);
                if self.units.get(handle).is_some_and(|unit| unit.owner == before) {
                    self.change_owner(handle, owner, true);
                }
            }
        }
    }

    pub fn is_asleep(&self, unit: &Unit) -> bool {
        let is_night = || !self.environment.is_day(self.now);
        let creeps_sleep =
            || self.players.read(unit.owner, |it| it.controller == CREEP && it.states[NO_CREEP_SLEEP] == 0);
        let is_tired =
            unit.settings.always_sleeps || unit.settings.sleeps_at_night && creeps_sleep() && is_night();
        is_tired
            && !unit.settings.woken
            && unit.order.is_none()
            && unit.fight.quarry.is_none()
            && unit.died.is_none()
    }

    fn sighting(&self, handle: h::Unit, unit: &Unit) -> Sighting {
        let weapon = unit.kind.stats.weapon;
        let is_idle_worker = unit.is(class::PEON) && unit.order.is_none();
        let is_asleep = self.is_asleep(unit);
        let reach = match weapon.filter(|_| unit.is_free_to_fight() && !is_idle_worker && !is_asleep) {
            None => -1.0,
            Some(weapon) if unit.speed <= 0.0 || unit.holds_position() => weapon.range + unit.radius(),
            Some(_) => unit.fight.acquire_range,
        };
        let exposed = unit.can_be_hurt() && !is_asleep;
        Sighting {
            unit: handle,
            position: unit.position,
            reach,
            hits: weapon.map_or([false; 2], |weapon| [weapon.hits_ground, weapon.hits_air]),
            exposed: [exposed && !unit.kind.flies, exposed && unit.kind.flies],
            harmless: weapon.is_none(),
        }
    }

    /// Pairs of a unit and the enemy that it goes for. Only pairs with one of `stirred` in them can be new;
    /// null there stands for everyone.
    fn spot_enemies(&mut self, stirred: &[h::Unit]) -> Vec<(h::Unit, h::Unit)> {
        let mut armies: [Vec<Sighting>; PLAYER_SLOTS] = std::array::from_fn(|_| Vec::new());
        let (mut news, all_are_new) = (Vec::new(), stirred.contains(&h::Unit(0)));
        for (handle, unit) in self.units.iter().filter(|(_, unit)| unit.is_present()) {
            let Some(owner) = unit.owner.number() else { continue };
            let sighting = *armies[owner].push_mut(self.sighting(handle, unit));
            if all_are_new || stirred.binary_search(&handle).is_ok() {
                news.push((owner, sighting));
            }
        }
        let fights = |number| {
            self.players
                .read(h::Player::numbered(number), |it| ![NEUTRAL, RESCUABLE].contains(&it.controller))
        };
        let sides: Vec<_> = (0..PLAYER_SLOTS).filter(|&it| !armies[it].is_empty() && fights(it)).collect();
        let is_enemy = |from, to| self.players.is_enemy(h::Player::numbered(from), h::Player::numbered(to));
        let (mut lookers, mut looked) = (Vec::new(), self.units.count() * 4);
        for (owner, new) in news.into_iter().filter(|(owner, _)| sides.contains(owner)) {
            lookers.extend((new.reach >= 0.0).then_some((new.unit, owner, new)));
            for &side in sides.iter().filter(|&&side| !all_are_new && is_enemy(side, owner)) {
                looked += armies[side].len();
                lookers.extend(armies[side].iter().filter(|it| it.sees(&new)).map(|&it| (it.unit, side, it)));
            }
            if looked as u64 > self.machine.fuel {
                break;
            }
        }
        lookers.sort_unstable_by_key(|&(unit, ..)| unit);
        lookers.dedup_by_key(|&mut (unit, ..)| unit);
        let mut pairs = Vec::new();
        for (unit, owner, looker) in lookers {
            let enemies = sides.iter().filter(|&&side| is_enemy(owner, side)).map(|&side| &armies[side]);
            let seen = enemies.inspect(|army| looked += army.len()).flatten().filter(|it| looker.sees(it));
            let rank = |it: &&Sighting| (it.harmless, it.position.distance_squared(looker.position) as u32);
            pairs.extend(seen.min_by_key(rank).map(|enemy| (unit, enemy.unit)));
            if looked as u64 > self.machine.fuel {
                break;
            }
        }
        self.spend(looked / 4);
        pairs
    }

    /// A unit that has been hurt hits back, if it has nothing better to do.
    pub(super) fn provoke(&mut self, handle: h::Unit, attacker: h::Unit) {
        let (Some(unit), Some(other)) = (self.units.get(handle), self.units.get(attacker)) else { return };
        let reaches = unit
            .kind
            .stats
            .weapon
            .is_some_and(|it| if other.kind.flies { it.hits_air } else { it.hits_ground });
        if reaches
            && unit.fight.acquire_range > 0.0
            && other.can_be_hurt()
            && !unit.is(class::PEON)
            && self.players.is_enemy(unit.owner, other.owner)
        {
            self.engage(handle, attacker);
        }
    }

    fn engage(&mut self, handle: h::Unit, enemy: h::Unit) {
        let Some(unit) = self.units.get_mut(handle).filter(|unit| unit.is_free_to_fight()) else { return };
        (unit.fight.quarry, unit.journey) = (Some((enemy, unit.position)), None);
        self.rouse(handle);
        let response = Response { event: id::ACQUIRED_TARGET, other: enemy, ..self.about_unit(handle) };
        self.publish(Topic(id::ACQUIRED_TARGET, handle.0), &response);
    }
}
