//! Units, and their coming and going.

use super::agenda::Task;
use super::animation::Animation;
use super::events::{Response, Topic, id};
use super::movement::{Order, STEP, Turn};
use super::{Tracked, World};
use crate::handle as h;
use crate::look::{self, UnitType};
use crate::pathing::Barrier;
use crate::tween::{Tween, shorter_arc};
use glam::Vec2;
use rustc_hash::FxHashMap;
use scene::{Rgba, Time};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;
use warcraft_files::Id;

/// A unit with no more life than this is dead.
pub const DEAD_LIFE: f32 = 0.405;
const CORPSE_LASTS: Duration = Duration::from_secs(90);
/// What a unit counts for against the limit on objects.
const WEIGHT: usize = 100;

/// The script's `UNIT_STATE_` constants. Each is followed by its maximum.
pub mod state {
    pub const LIFE: usize = 0;
    pub const MAX_LIFE: usize = 1;
    pub const MANA: usize = 2;
}

#[derive(Clone)]
pub struct Unit {
    /// Counts from 1, in the order of creation.
    pub number: u32,
    pub type_id: Id,
    pub kind: Arc<UnitType>,
    pub owner: h::Player,
    pub color: h::PlayerColor,
    pub position: Vec2,
    pub facing: f32,
    /// Where it stood and faced before its latest step, and when it took that.
    pub last_step: (Vec2, f32, Time),
    pub order: Option<Order>,
    pub turn: Option<Turn>,
    pub speed: f32,
    pub turn_rate: f32,
    pub propulsion_window: f32,
    pub obeys_pathing: bool,
    pub fly_height: Tween<f32>,
    pub paused: Tracked<bool>,
    pub hidden: bool,
    pub died: Option<Time>,
    pub states: [f32; 4],
    pub level: i32,
    pub user_data: i32,
    pub scale: f32,
    pub tint: Rgba,
    pub animation: Animation,
}

impl Unit {
    /// Where it is drawn and how it faces: a step is shown over the time until the next.
    pub fn pose(&self, now: Time) -> (Vec2, f32) {
        let (position, facing, time) = self.last_step;
        let share = (now - time).div_duration_f32(STEP);
        if share >= 1.0 {
            return (self.position, self.facing);
        }
        (
            position.lerp(self.position, share),
            (facing + shorter_arc(facing, self.facing) * share).rem_euclid(360.0),
        )
    }

    pub fn is_present(&self) -> bool {
        !self.hidden && self.died.is_none()
    }

    pub fn barrier(&self) -> Barrier {
        match &self.kind {
            kind if !self.obeys_pathing || kind.structure => Barrier::NONE,
            kind if kind.flies => Barrier::FLYING,
            kind if kind.swims => Barrier::AMPHIBIOUS,
            _ => Barrier::WALKING,
        }
    }
}

#[derive(Clone, Default)]
pub struct Units {
    all: BTreeMap<h::Unit, Unit>,
    /// Those with somewhere to go or to turn.
    pub(super) busy: BTreeSet<h::Unit>,
    pub(super) step_booked: bool,
    kinds: FxHashMap<Id, Arc<UnitType>>,
    made: u32,
}

impl Units {
    pub fn get(&self, unit: h::Unit) -> Option<&Unit> {
        self.all.get(&unit)
    }

    pub fn get_mut(&mut self, unit: h::Unit) -> Option<&mut Unit> {
        self.all.get_mut(&unit)
    }

    /// The type's neutral value for a null or removed unit.
    pub fn read<T: Default>(&self, unit: h::Unit, value: impl FnOnce(&Unit) -> T) -> T {
        self.get(unit).map(value).unwrap_or_default()
    }

    pub fn edit(&mut self, unit: h::Unit, change: impl FnOnce(&mut Unit)) {
        self.get_mut(unit).map(change);
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (h::Unit, &Unit)> {
        self.all.iter().map(|(&handle, unit)| (handle, unit))
    }

    pub fn weight(&self) -> usize {
        self.all.len() * WEIGHT + self.kinds.len()
    }
}

impl World {
    pub fn unit_type(&mut self, id: Id) -> Arc<UnitType> {
        self.units.kinds.entry(id).or_insert_with(|| Arc::new(look::unit_type(&self.level.map, id))).clone()
    }

    pub fn create_unit(&mut self, owner: h::Player, type_id: Id, at: Vec2, facing: f32) -> h::Unit {
        let Some(color) = self.players.get(owner).map(|owner| owner.color).filter(|_| type_id.0 != 0) else {
            return h::Unit(0);
        };
        let kind = self.unit_type(type_id);
        let facing = facing.rem_euclid(360.0);
        let [red, green, blue] = kind.tint;
        self.units.made += 1;
        let mut unit = Unit {
            number: self.units.made,
            type_id,
            owner,
            color,
            position: at,
            facing,
            last_step: (at, facing, Time::ZERO),
            order: None,
            turn: None,
            speed: if kind.speed > 0.0 { self.level.limit_speed(kind.speed) } else { 0.0 },
            turn_rate: kind.turn_rate,
            propulsion_window: kind.propulsion_window,
            obeys_pathing: true,
            fly_height: Tween::still(kind.fly_height),
            paused: Tracked::default(),
            hidden: false,
            died: None,
            states: [kind.life.max(1.0), kind.life.max(1.0), kind.mana, kind.mana],
            level: kind.hero.into(),
            user_data: 0,
            scale: kind.scale,
            tint: [red, green, blue, 1.0],
            animation: Animation::standing(self.now),
            kind,
        };
        let position = self.level.pathing.landing(self.level.ground.area().clamp(at), unit.barrier());
        (unit.position, unit.last_step.0) = (position, position);
        let handle = self.new_handle();
        self.grow(WEIGHT);
        self.units.all.insert(handle, unit);
        self.publish_move(handle, None, position);
        handle
    }

    pub fn teleport(&mut self, handle: h::Unit, to: Vec2) {
        let to = self.level.ground.area().clamp(to);
        let Some(unit) = self.units.get_mut(handle) else { return };
        let from = std::mem::replace(&mut unit.position, to);
        unit.last_step.0 = to;
        if let Some(order) = &mut unit.order {
            order.forget_route();
        }
        self.publish_move(handle, Some(from), to);
    }

    /// Teleports as near as pathing allows, and stops the unit.
    pub fn place(&mut self, handle: h::Unit, at: Vec2) {
        let Some(unit) = self.units.get_mut(handle) else { return };
        unit.halt(self.now);
        let at = self.level.pathing.landing(self.level.ground.area().clamp(at), unit.barrier());
        self.teleport(handle, at);
    }

    pub fn set_unit_state(&mut self, handle: h::Unit, which: usize, value: f32) {
        let Some(unit) = self.units.get_mut(handle).filter(|_| matches!(which, state::LIFE | state::MANA))
        else {
            return;
        };
        if which == state::LIFE && value <= DEAD_LIFE {
            return self.kill(handle);
        }
        let value = value.min(unit.states[which + 1]).max(0.0);
        let before = std::mem::replace(&mut unit.states[which], value);
        self.publish_unit_state(handle, which, [before, value]);
    }

    fn publish_unit_state(&mut self, unit: h::Unit, which: usize, change: [f32; 2]) {
        let response = self.about_unit(id::UNIT_STATE_LIMIT, unit);
        self.publish_limit(Topic(id::UNIT_STATE_LIMIT, unit.0), which as u32, change, &response);
    }

    pub fn kill(&mut self, handle: h::Unit) {
        let Some(unit) = self.units.get_mut(handle).filter(|unit| unit.died.is_none()) else { return };
        let life = std::mem::take(&mut unit.states[state::LIFE]);
        (unit.died, unit.order, unit.turn) = (Some(self.now), None, None);
        unit.animation.play("death", self.now);
        if unit.kind.flies {
            unit.fly_height.head_for(0.0, self.now, Duration::from_secs(1));
        }
        if !unit.kind.hero {
            self.agenda.schedule(self.now + CORPSE_LASTS, Task::Decay(handle));
        }
        let response = self.about_unit(id::WIDGET_DEATH, handle);
        self.publish_unit_state(handle, state::LIFE, [life, 0.0]);
        self.publish_unit_event(id::DEATH, response.clone());
        self.publish(Topic(id::WIDGET_DEATH, handle.0), &response);
    }

    pub(super) fn decay(&mut self, handle: h::Unit) {
        if self.units.read(handle, |unit| unit.died.is_some()) {
            self.remove_unit(handle);
        }
    }

    pub fn remove_unit(&mut self, handle: h::Unit) {
        if self.camera.follow.value.is_some_and(|follow| follow.unit == handle) {
            self.release_camera();
        }
        self.units.all.remove(&handle);
    }

    pub fn change_owner(&mut self, handle: h::Unit, owner: h::Player, recolor: bool) {
        let (Some(player), Some(unit)) = (self.players.get(owner), self.units.get_mut(handle)) else {
            return;
        };
        if recolor {
            unit.color = player.color;
        }
        let previous_owner = std::mem::replace(&mut unit.owner, owner);
        if previous_owner != owner {
            unit.halt(self.now);
            let response = Response { previous_owner, ..self.about_unit(0, handle) };
            self.publish_unit_event(id::CHANGE_OWNER, response);
        }
    }
}
