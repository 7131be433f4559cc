//! Units' coming and going: creation, placing, life and mana, death, and changes of owner.

use super::agenda::Task;
use super::animation::Animation;
use super::events::{Response, Topic, id};
use super::heroes::Hero;
use super::movement::STEP;
use super::units::{DEAD_LIFE, Look, Settings, Unit, WEIGHT, state};
use super::{Tracked, World};
use crate::handle as h;
use crate::stats::unit::class;
use crate::tween::Tween;
use glam::Vec2;
use scene::Time;
use std::time::Duration;
use warcraft_files::Id;

const CORPSE_LASTS: Duration = Duration::from_secs(90);
/// From a death to the start of decay.
const FALL_LASTS: Duration = Duration::from_secs(3);
const USUAL_BLEND_SECONDS: f32 = 0.15;
const GOLD_IN_A_MINE: i32 = 12_500;

impl World {
    pub fn create_unit(&mut self, owner: h::Player, type_id: Id, at: Vec2, facing: f32) -> h::Unit {
        let Some(player) = self.players.get(owner).filter(|_| type_id.0 != 0) else { return h::Unit(0) };
        let (color, handicap) = (player.color, player.handicap);
        let kind = self.unit_type(type_id);
        let facing = facing.rem_euclid(360.0);
        let ([red, green, blue], life) = (kind.tint, (kind.life * handicap).max(1.0));
        let is_mine = [b"ngol", b"ugol", b"egol"].contains(&&self.level.map.unit_types.base(type_id).bytes());
        self.units.made += 1;
        let mut unit = Unit {
            number: self.units.made,
            type_id,
            owner,
            hidden: false,
            paused: Tracked::default(),
            died: None,
            states: [
                life,
                life,
                kind.stats.starting_mana.unwrap_or(kind.mana).clamp(0.0, kind.mana),
                kind.mana,
            ],
            classes: kind.stats.classes,
            invulnerable: false,
            untouchable: false,
            abilities: Vec::new(),
            hero: kind.hero.then(|| Hero::new(&kind.stats)),
            inventory: Default::default(),
            transport: h::Unit(0),
            position: at,
            facing,
            last_step: (at, facing, Time::ZERO),
            speed: if kind.speed > 0.0 { self.level.limit_speed(kind.speed) } else { 0.0 },
            turn_rate: kind.turn_rate,
            propulsion_window: kind.propulsion_window,
            obeys_pathing: true,
            fly_height: Tween::still(kind.fly_height),
            turn: None,
            journey: None,
            gathered_at: None,
            body: None,
            footprint: None,
            order: None,
            later_orders: Default::default(),
            orders_given: 0,
            fight: super::combat::Fight::new(kind.stats.acquire_range),
            jobs: Default::default(),
            job_due: None,
            look: Look {
                skin: type_id,
                color,
                scale: kind.scale,
                tint: [red, green, blue, 1.0],
                gaze: None,
                turns_chest: false,
                blend_seconds: USUAL_BLEND_SECONDS,
            },
            animation: Animation::new(&kind.stats.animation_words, self.now),
            settings: Settings {
                resources: if is_mine { GOLD_IN_A_MINE } else { 0 },
                sleeps_at_night: kind.stats.can_sleep,
                ..Settings::default()
            },
            kind: kind.clone(),
        };
        kind.stats.abilities.iter().for_each(|&ability| _ = unit.add_ability(ability));
        let handle = self.new_handle();
        self.grow(WEIGHT);
        self.units.insert(handle, unit);
        let position = self.landing(handle, at);
        self.units.edit(handle, |unit| (unit.position, unit.last_step.0) = (position, position));
        self.refresh(handle);
        self.count_food(handle, 1);
        self.publish_move(handle, None, position);
        handle
    }

    /// Brings all that depends on a unit's state up to date, after any change but a step.
    pub fn refresh(&mut self, handle: h::Unit) {
        self.occupy(handle);
        self.stir(handle);
        self.let_recover(handle);
    }

    /// Adds a unit's food to its owner's, or with a sign of -1 takes it away.
    fn count_food(&mut self, handle: h::Unit, sign: i32) {
        const CAP: h::PlayerState = h::PlayerState(4);
        const USED: h::PlayerState = h::PlayerState(5);
        let Some(unit) = self.units.get(handle) else { return };
        let owner = unit.owner;
        let eaten = if unit.settings.eats_nothing { 0 } else { unit.kind.stats.food_used };
        for (state, food) in [(CAP, unit.kind.stats.food_made), (USED, eaten)] {
            let before = self.players.read(owner, |player| player.states[state.0 as usize]);
            self.set_player_state(owner, state, before.saturating_add(food.saturating_mul(sign)));
        }
    }

    pub fn set_eating(&mut self, handle: h::Unit, eats: bool) {
        let alive = i32::from(self.units.read(handle, |unit| unit.died.is_none()));
        self.count_food(handle, -alive);
        self.units.edit(handle, |unit| unit.settings.eats_nothing = !eats);
        self.count_food(handle, alive);
    }

    pub fn teleport(&mut self, handle: h::Unit, to: Vec2) {
        let to = self.level.ground.area().clamp(to);
        let Some(unit) = self.units.get_mut(handle) else { return };
        let from = std::mem::replace(&mut unit.position, to);
        (unit.last_step.0, unit.journey) = (to, None);
        self.refresh(handle);
        self.publish_move(handle, Some(from), to);
    }

    /// Teleports as near as pathing and other units allow.
    pub fn place(&mut self, handle: h::Unit, at: Vec2) {
        let spot = self.landing(handle, at);
        self.teleport(handle, spot);
    }

    pub fn show_unit(&mut self, handle: h::Unit, show: bool) {
        self.units.edit(handle, |unit| unit.hidden = !show || unit.transport.0 != 0);
        self.refresh(handle);
    }

    pub fn set_unit_state(&mut self, handle: h::Unit, which: usize, value: f32) {
        let Some(unit) = self.units.get_mut(handle).filter(|_| matches!(which, state::LIFE | state::MANA))
        else {
            return;
        };
        if which == state::LIFE && value <= DEAD_LIFE {
            return self.kill(handle, h::Unit(0));
        }
        let value = value.min(unit.states[which + 1]).max(0.0);
        let before = std::mem::replace(&mut unit.states[which], value);
        self.let_recover(handle);
        self.publish_unit_state(handle, which, [before, value]);
    }

    fn publish_unit_state(&mut self, unit: h::Unit, which: usize, change: [f32; 2]) {
        let response = Response { event: id::UNIT_STATE_LIMIT, ..self.about_unit(unit) };
        self.publish_limit(Topic(id::UNIT_STATE_LIMIT, unit.0), which as u32, change, &response);
    }

    pub fn kill(&mut self, handle: h::Unit, killer: h::Unit) {
        let Some(unit) = self.units.get_mut(handle).filter(|unit| unit.died.is_none()) else { return };
        let life = std::mem::take(&mut unit.states[state::LIFE]);
        (unit.died, unit.turn) = (Some(self.now), None);
        if unit.kind.flies {
            unit.fly_height.head_for(0.0, self.now, Duration::from_secs(1));
        }
        let fall = if unit.settings.explodes { STEP } else { FALL_LASTS };
        self.agenda.schedule(self.now + fall, Task::Decay(handle));
        self.refresh(handle);
        self.halt(handle);
        self.units.edit(handle, |unit| unit.animation.play("death", self.now));
        self.count_food(handle, -1);
        self.unload_all(handle);
        self.drop_belongings(handle);
        let response = Response { event: id::WIDGET_DEATH, other: killer, ..self.about_unit(handle) };
        self.publish_unit_state(handle, state::LIFE, [life, 0.0]);
        self.publish_unit_event(id::DEATH, response.clone());
        self.publish(Topic(id::WIDGET_DEATH, handle.0), &response);
        self.share_experience(handle, killer);
    }

    /// Has a new unit lie dead, with no event.
    pub fn make_corpse(&mut self, handle: h::Unit) {
        self.count_food(handle, -1);
        self.units.edit(handle, |unit| {
            (unit.died, unit.states[state::LIFE]) = (Some(self.now), 0.0);
            unit.animation.play("decay flesh", self.now);
            self.agenda.schedule(self.now + CORPSE_LASTS, Task::Decay(handle));
        });
        self.refresh(handle);
    }

    /// Comes once as the body starts to decay, and again when it is gone.
    pub(super) fn decay(&mut self, handle: h::Unit) {
        let Some((unit, died)) = self.units.get(handle).and_then(|unit| Some((unit, unit.died?))) else {
            return;
        };
        let response = self.about_unit(handle);
        if unit.hero.is_some() {
            self.publish_unit_event(id::REVIVABLE, response);
        } else if unit.settings.explodes || unit.is(class::SUMMONED) {
            self.remove_unit(handle);
        } else if self.now - died < CORPSE_LASTS {
            self.agenda.schedule(died + CORPSE_LASTS, Task::Decay(handle));
            self.publish_unit_event(id::DECAY, response);
        } else if !unit.settings.never_decays {
            self.remove_unit(handle);
        }
    }

    pub fn revive(&mut self, handle: h::Unit, at: Vec2) -> bool {
        let Some(unit) = self.units.get_mut(handle).filter(|unit| unit.hero.is_some() && unit.died.is_some())
        else {
            return false;
        };
        (unit.died, unit.states[state::LIFE]) = (None, unit.states[state::MAX_LIFE]);
        unit.animation.play("stand", self.now);
        unit.fly_height = Tween::still(unit.kind.fly_height);
        self.count_food(handle, 1);
        self.place(handle, at);
        self.publish_unit_event(id::REVIVED, self.about_unit(handle));
        true
    }

    /// Has a unit die after a time, or with none lets it live.
    pub fn set_timed_life(&mut self, handle: h::Unit, length: Option<Duration>) {
        let Some(unit) = self.units.get_mut(handle) else { return };
        if let Some(Ok(slot)) = unit.settings.expires {
            self.agenda.cancel(slot);
        }
        unit.settings.expires =
            length.map(|length| Ok(self.agenda.schedule(self.now + length.max(STEP), Task::Kill(handle))));
    }

    pub fn remove_unit(&mut self, handle: h::Unit) {
        if self.camera.follow.value.is_some_and(|follow| follow.unit == handle) {
            self.release_camera();
        }
        let Some(unit) = self.units.get_mut(handle) else { return };
        let (was_alive, carried) = (unit.died.replace(self.now).is_none(), unit.inventory);
        self.occupy(handle);
        if was_alive {
            self.count_food(handle, -1);
        }
        carried.into_iter().for_each(|item| _ = self.items.all.remove(&item));
        let cargo = self.cargo(handle);
        self.units.remove(handle);
        cargo.into_iter().for_each(|passenger| self.remove_unit(passenger));
    }

    pub fn change_owner(&mut self, handle: h::Unit, owner: h::Player, recolor: bool) {
        let (Some(player), Some(unit)) = (self.players.get(owner), self.units.get_mut(handle)) else {
            return;
        };
        if recolor {
            unit.look.color = player.color;
        }
        let (previous_owner, alive) = (unit.owner, i32::from(unit.died.is_none()));
        if previous_owner != owner {
            self.count_food(handle, -alive);
            self.units.edit(handle, |unit| unit.owner = owner);
            self.count_food(handle, alive);
            self.halt(handle);
            let response = Response { previous_owner, ..self.about_unit(handle) };
            self.publish_unit_event(id::CHANGE_OWNER, response);
        }
    }
}
