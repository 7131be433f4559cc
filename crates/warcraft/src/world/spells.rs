//! Casting: a unit closes in, turns, gestures, and raises the five events of a spell in turn.

use super::World;
use super::combat::Hit;
use super::events::{Response, id};
use super::movement::{Manner, STEP};
use super::orders::{Errand, Goal, Order};
use super::units::{Unit, state};
use crate::handle as h;
use crate::stats::spell::{self, Effect, Spell};
use crate::stats::unit::class;
use crate::tween::span;
use glam::Vec2;
use scene::Time;
use std::time::Duration;
use warcraft_files::Id;

/// A channelled spell does its harm again this often.
const WAVE: Duration = Duration::from_secs(1);
const MOST_CARRIED: usize = 24;
const EXPLOSION_DAMAGE: f32 = 250.0;
const EXPLOSION_RADIUS: f32 = 200.0;

#[derive(Clone, Copy)]
pub struct Casting {
    spell: Spell,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Approaching,
    WindingUp { until: Time },
    Channelling { until: Time, next_wave: Time },
}

impl World {
    /// Absent if the unit cannot cast it now. One that has no ability for the order is taken to have the
    /// usual one, since only an install lists those of stock types.
    pub(super) fn prepare_cast(&self, unit: &Unit, order: &str) -> Option<Casting> {
        let map = &self.level.map;
        let own = unit.abilities.iter().find(|ability| spell::is_cast_by(map, ability.id, order));
        let ability = own.map(|own| own.id).or_else(|| spell::usual_ability(order)).unwrap_or(Id(0));
        let is_barred = self.players.read(unit.owner, |player| player.barred_abilities.contains(&ability));
        if is_barred || own.is_some_and(|own| own.disabled || self.now < own.ready) {
            return None;
        }
        Some(Casting {
            spell: Spell::new(map, ability, own.map_or(1, |own| own.level)),
            phase: Phase::Approaching,
        })
    }

    pub(super) fn flip_switch(&mut self, handle: h::Unit, order: &str) {
        let (on, stem) = order.strip_prefix("un").map_or((true, order), |stem| (false, stem));
        let effect = spell::usual_ability(stem).map(|ability| Spell::new(&self.level.map, ability, 1).effect);
        let word = if effect == Some(Effect::Morph) { "alternate" } else { stem };
        if matches!(word, "alternate" | "defend") {
            self.units.edit(handle, |unit| unit.animation.set_properties(word, on));
        }
    }

    pub(super) fn cast_at_once(&mut self, handle: h::Unit, order: Order, casting: Casting) {
        let range = self.mark(order.goal).map(|mark| (mark.position, casting.spell.range + mark.radius));
        if self.units.read(handle, |unit| range.is_none_or(|(at, range)| unit.position.distance(at) <= range))
            && self.begin_cast(handle, order, casting.spell)
        {
            self.release(handle, order, casting.spell);
        }
    }

    /// One step of a spell. Says whether it goes on.
    pub(super) fn cast(&mut self, handle: h::Unit, order: Order, Casting { spell, phase }: Casting) -> bool {
        match phase {
            Phase::Approaching => {
                if order.goal != Goal::None {
                    let Some(mark) = self.mark(order.goal) else { return false };
                    let range = match spell.effect {
                        Effect::Blink | Effect::Teleport | Effect::Recall => f32::INFINITY,
                        Effect::Explode | Effect::Devour if spell.range > 600.0 => 100.0,
                        _ => spell.range,
                    };
                    let Some(is_near) = self.approach(handle, mark, range, f32::MAX, Manner::Insist) else {
                        return false;
                    };
                    if !is_near
                        || self.units.get_mut(handle).is_some_and(|unit| unit.face(mark.position) > 0.0)
                    {
                        return true;
                    }
                }
                self.begin_cast(handle, order, spell);
            }
            Phase::WindingUp { until } if self.now >= until => self.release(handle, order, spell),
            Phase::Channelling { until, .. } if self.now >= until => {
                self.finish_order(handle);
                self.publish_spell(id::SPELL_FINISH, handle, order, spell);
                self.publish_spell(id::SPELL_ENDCAST, handle, order, spell);
            }
            Phase::Channelling { until, next_wave } if self.now >= next_wave => {
                self.enter_phase(
                    handle,
                    order,
                    spell,
                    Phase::Channelling { until, next_wave: next_wave + WAVE },
                );
                self.take_effect(handle, order.goal, spell);
            }
            _ => {}
        }
        true
    }

    pub(super) fn break_off_cast(&mut self, handle: h::Unit, order: Order, casting: Casting) {
        if casting.phase != Phase::Approaching {
            self.publish_spell(id::SPELL_ENDCAST, handle, order, casting.spell);
        }
    }

    fn enter_phase(&mut self, handle: h::Unit, order: Order, spell: Spell, phase: Phase) {
        let errand = Errand::Cast(Casting { spell, phase });
        self.units.edit(handle, |unit| unit.order = Some(Order { errand, ..order }));
    }

    /// Says whether the unit is still at it afterwards.
    fn publish_spell(&mut self, events: [u32; 2], handle: h::Unit, order: Order, spell: Spell) -> bool {
        let serial = self.units.get(handle).map(|unit| unit.orders_given);
        self.publish_unit_event(
            events,
            Response { subject: spell.ability, ..self.about_goal(handle, order.goal) },
        );
        self.units.get(handle).map(|unit| unit.orders_given) == serial
    }

    fn begin_cast(&mut self, handle: h::Unit, order: Order, spell: Spell) -> bool {
        let Some(unit) = self.units.get_mut(handle) else { return false };
        let stated = self.level.map.ability_types.text(spell.ability, Id::new(b"aani"));
        match stated.map(|words| words.replace(',', " ")) {
            _ if spell.channel > 0.0 => unit.animation.keep("spell channel", self.now),
            Some(words) => unit.animation.play(&words, self.now),
            None => unit.animation.play("spell", self.now),
        }
        let until = self.now + span(unit.kind.stats.cast_point);
        self.enter_phase(handle, order, spell, Phase::WindingUp { until });
        self.publish_spell(id::SPELL_CHANNEL, handle, order, spell)
            && self.publish_spell(id::SPELL_CAST, handle, order, spell)
    }

    fn release(&mut self, handle: h::Unit, order: Order, spell: Spell) {
        let now = self.now;
        let Some(unit) = self.units.get_mut(handle) else { return };
        if let Some(ability) = unit.ability_mut(spell.ability) {
            ability.ready = now + span(spell.cooldown);
        }
        let until = now + span(spell.channel.max(unit.kind.stats.backswing));
        let repeats = spell.channel > 2.0 && matches!(spell.effect, Effect::HarmArea(..));
        let next_wave = match spell.effect {
            effect if effect.moves_many() => until - STEP,
            _ if repeats => now + WAVE,
            _ => Time::NEVER,
        };
        self.enter_phase(handle, order, spell, Phase::Channelling { until, next_wave });
        self.publish_spell(id::SPELL_EFFECT, handle, order, spell);
        if spell.mana > 0.0 {
            // As the effect's triggers have left it.
            let mana = self.units.read(handle, |unit| unit.states[state::MANA]);
            self.set_unit_state(handle, state::MANA, mana - spell.mana);
        }
        if !spell.effect.moves_many() {
            self.take_effect(handle, order.goal, spell);
        }
    }

    fn take_effect(&mut self, handle: h::Unit, goal: Goal, spell: Spell) {
        let Some(unit) = self.units.get(handle) else { return };
        let (level, owner, facing) = (self.level.clone(), unit.owner, unit.facing);
        let point = self.mark(goal).map_or(unit.position, |mark| mark.position);
        let target = goal.widget();
        let victim = h::Unit(target.0);
        let is_friend = move |world: &World, other: &Unit| !world.players.is_enemy(owner, other.owner);
        let hit = |field, each_level| Hit::magic(handle, target, spell.amount(&level.map, field, each_level));
        match spell.effect {
            Effect::None => self.note_gap("the effects of spells that do not harm, heal, summon or move"),
            Effect::Harm(field, each_level) => _ = self.strike(hit(field, each_level)),
            Effect::HarmArea(field, each_level) => {
                self.blast(hit(field, each_level), point, spell.area, is_friend)
            }
            Effect::Heal(field, each_level) => {
                let hit = hit(field, each_level);
                match self.units.get(victim).filter(|other| other.died.is_none()) {
                    Some(other) if is_friend(self, other) => {
                        self.set_unit_state(victim, state::LIFE, other.states[state::LIFE] + hit.amount);
                    }
                    _ => _ = self.strike(Hit { amount: hit.amount / 2.0, ..hit }),
                }
            }
            Effect::Summon(field, usual, count) => {
                let ahead = if goal == Goal::None {
                    Vec2::from_angle(facing.to_radians()) * 128.0
                } else {
                    Vec2::ZERO
                };
                self.summon(
                    handle,
                    spell.summoned(&level.map, field, usual),
                    count.into(),
                    point + ahead,
                    spell,
                );
            }
            Effect::Mirror => self.summon(handle, unit.type_id, spell.level.min(3), point, spell),
            Effect::Blink => self.place(handle, point),
            Effect::Teleport => self.carry(handle, unit.position, spell.area, point),
            Effect::Recall => self.carry(handle, point, spell.area, unit.position),
            Effect::Charm => self.change_owner(victim, owner, true),
            Effect::Devour => self.kill(victim, handle),
            Effect::Morph => self.units.edit(handle, |unit| unit.animation.set_properties("alternate", true)),
            Effect::Explode => {
                self.blast(Hit::magic(handle, target, EXPLOSION_DAMAGE), point, EXPLOSION_RADIUS, is_friend);
                self.damage_scenery(target, f32::MAX);
                self.kill(handle, h::Unit(0));
            }
        }
    }

    /// Moves the caster's owner's units that stand around one point to another, the nearest first.
    fn carry(&mut self, caster: h::Unit, from: Vec2, radius: f32, to: Vec2) {
        let owner = self.units.read(caster, |unit| unit.owner);
        let gap = |unit: &Unit| unit.position.distance(from);
        let mut party = self.units.matching(|unit| {
            unit.owner == owner && unit.is_present() && !unit.kind.structure && gap(unit) <= radius
        });
        party.sort_by_key(|&unit| self.units.read(unit, gap) as u32);
        self.spend(self.units.count());
        party.into_iter().take(MOST_CARRIED).for_each(|unit| self.place(unit, to));
    }

    fn summon(&mut self, caster: h::Unit, kind: Id, count: i32, at: Vec2, spell: Spell) {
        let (owner, facing) = self.units.read(caster, |unit| (unit.owner, unit.facing));
        for _ in 0..count {
            let summoned = self.create_unit(owner, kind, at, facing);
            self.units.edit(summoned, |unit| {
                unit.set_class(class::SUMMONED, true);
                unit.settings.is_illusion = spell.effect == Effect::Mirror;
                unit.animation.play("birth", self.now);
            });
            self.set_timed_life(summoned, (spell.lasts > 0.0).then(|| span(spell.lasts)));
            self.publish_unit_event(id::SUMMON, Response { other: summoned, ..self.about_unit(caster) });
        }
    }
}
