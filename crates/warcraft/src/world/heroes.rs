//! Heroes' levels, experience and attributes.

use super::World;
use super::events::id;
use super::units::{Unit, state};
use crate::handle as h;
use crate::stats::unit::{INTELLIGENCE, LIFE_PER_STRENGTH, MANA_PER_INTELLIGENCE, STRENGTH, Stats};

const HIGHEST_LEVEL: f32 = 10_000.0;
const EXPERIENCE_RANGE: f32 = 1200.0;

#[derive(Clone)]
pub struct Hero {
    pub level: i32,
    pub experience: i32,
    pub skill_points: i32,
    pub gains_no_experience: bool,
    /// With the fractions that growth leaves.
    attributes: [f32; 3],
}

impl Hero {
    pub fn new(stats: &Stats) -> Hero {
        Hero {
            level: 1,
            experience: 0,
            skill_points: 1,
            gains_no_experience: false,
            attributes: stats.attributes,
        }
    }

    pub fn attribute(&self, which: usize) -> i32 {
        self.attributes[which] as i32
    }
}

/// 200 for the second level, and each step takes 100 more than the one before.
pub fn experience_for(level: i32) -> i32 {
    let level = f64::from(level);
    (50.0 * (level * level + level - 2.0)) as i32
}

impl Unit {
    /// Life and mana follow strength and intelligence.
    pub fn change_attribute(&mut self, which: usize, by: f32) {
        let Some(hero) = &mut self.hero else { return };
        let before = hero.attribute(which);
        hero.attributes[which] = (hero.attributes[which] + by).clamp(0.0, 1e7);
        let gain = (hero.attribute(which) - before) as f32;
        let (state, gain, least) = match which {
            STRENGTH => (state::LIFE, gain * LIFE_PER_STRENGTH, 1.0),
            INTELLIGENCE => (state::MANA, gain * MANA_PER_INTELLIGENCE, 0.0),
            _ => return,
        };
        self.states[state + 1] = (self.states[state + 1] + gain).max(least);
        if self.died.is_none() {
            self.states[state] = (self.states[state] + gain).clamp(least, self.states[state + 1]);
        }
    }

    /// Goes up or down with no event.
    pub fn become_level(&mut self, level: i32) {
        let Some(hero) = &mut self.hero else { return };
        let gained = level - std::mem::replace(&mut hero.level, level);
        hero.skill_points = hero.skill_points.saturating_add(gained).max(0);
        hero.experience = if gained < 0 { 0 } else { hero.experience }.max(experience_for(level));
        for (which, growth) in self.kind.stats.growth.into_iter().enumerate() {
            self.change_attribute(which, growth * gained as f32);
        }
    }
}

impl World {
    fn highest_level(&self) -> i32 {
        self.level.map.misc.real("MaxHeroLevel").unwrap_or(10.0).clamp(1.0, HIGHEST_LEVEL) as i32
    }

    /// A level is never lost this way.
    pub fn raise_hero(&mut self, handle: h::Unit, level: i32) {
        let level = level.min(self.highest_level());
        if let Some(unit) = self.units.get_mut(handle)
            && unit.hero.as_ref().is_some_and(|hero| hero.level < level)
        {
            unit.become_level(level);
            self.publish_unit_event(id::HERO_LEVEL, self.about_unit(handle));
        }
    }

    pub fn set_experience(&mut self, handle: h::Unit, experience: i32) {
        let highest = self.highest_level();
        let Some(hero) = self.units.get_mut(handle).and_then(|unit| unit.hero.as_mut()) else { return };
        if !hero.gains_no_experience {
            hero.experience = experience.min(experience_for(highest)).max(experience_for(hero.level));
            let earned =
                (hero.level..=highest).take_while(|&level| experience_for(level) <= experience).last();
            self.raise_hero(handle, earned.unwrap_or(1));
        }
    }

    /// The heroes of the killer's owner who stand near share what the fallen was worth.
    pub(super) fn share_experience(&mut self, fallen: h::Unit, killer: h::Unit) {
        let (Some(fallen), Some(killer)) = (self.units.get(fallen), self.units.get(killer)) else { return };
        if fallen.kind.structure || !self.players.is_enemy(killer.owner, fallen.owner) {
            return;
        }
        let level = fallen.hero.as_ref().map_or(fallen.kind.stats.level, |hero| hero.level) as f32;
        let worth =
            (2.5 * level * (level + 3.0) + 15.0) * self.players.read(killer.owner, |it| it.experience_rate);
        let heroes = self.units.matching(|unit| {
            unit.hero.is_some()
                && unit.is_present()
                && unit.owner == killer.owner
                && unit.position.distance(fallen.position) <= EXPERIENCE_RANGE
        });
        self.spend(self.units.count());
        for &hero in &heroes {
            let before = self.units.read(hero, |unit| unit.hero.as_ref().map_or(0, |hero| hero.experience));
            self.set_experience(hero, before.saturating_add((worth / heroes.len() as f32) as i32));
        }
    }
}
