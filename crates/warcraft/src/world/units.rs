//! Units, and the table of them.

use super::abilities::Ability;
use super::agenda::Slot;
use super::animation::Animation;
use super::combat::Fight;
use super::crowd::Crowd;
use super::heroes::Hero;
use super::movement::{Journey, STEP, Turn};
use super::orders::Order;
use super::production::Job;
use super::{Tracked, World};
use crate::handle as h;
use crate::look::{self, UnitType};
use crate::navigation::{Barrier, Footprint};
use crate::tween::{Tween, shorter_arc};
use glam::{Vec2, Vec3};
use rustc_hash::FxHashMap;
use scene::{Rgba, Time};
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;
use warcraft_files::Id;

/// A unit with no more life than this is dead.
pub const DEAD_LIFE: f32 = 0.405;
/// What a unit counts for against the limit on objects.
pub const WEIGHT: usize = 100;
/// Likewise for a type, and what looking one up costs.
const TYPE_WEIGHT: usize = 10;
const TYPE_STEPS: usize = 1000;

/// The script's `UNIT_STATE_` constants. Each is followed by its maximum.
pub mod state {
    pub const LIFE: usize = 0;
    pub const MAX_LIFE: usize = 1;
    pub const MANA: usize = 2;
    pub const MAX_MANA: usize = 3;
}

#[derive(Clone)]
pub struct Unit {
    /// Counts from 1, in the order of creation.
    pub number: u32,
    pub type_id: Id,
    /// Its own copy, once a script has changed its name or its numbers.
    pub kind: Arc<UnitType>,
    pub owner: h::Player,
    pub hidden: bool,
    pub paused: Tracked<bool>,
    pub died: Option<Time>,
    pub states: [f32; 4],
    /// A bit for each [`class`](crate::stats::unit::class).
    pub classes: u32,
    pub invulnerable: bool,
    /// Has the Locust ability, and so is out of reach of everything but its script.
    pub untouchable: bool,
    pub abilities: Vec<Ability>,
    pub hero: Option<Hero>,
    pub inventory: [h::Item; 6],
    pub transport: h::Unit,

    pub position: Vec2,
    pub facing: f32,
    /// Where it stood and faced before its latest step, and when it took that.
    pub last_step: (Vec2, f32, Time),
    pub speed: f32,
    pub turn_rate: f32,
    pub propulsion_window: f32,
    pub obeys_pathing: bool,
    pub fly_height: Tween<f32>,
    pub turn: Option<Turn>,
    pub journey: Option<Journey>,
    /// The point that its latest walk ended at, or beside.
    pub gathered_at: Option<Vec2>,
    /// Where the crowd knows it to be.
    pub body: Option<Vec2>,
    pub footprint: Option<Footprint>,

    pub order: Option<Order>,
    pub later_orders: VecDeque<Order>,
    /// Counts its orders, so that one can tell whether a trigger has replaced it.
    pub orders_given: u32,
    pub fight: Fight,
    pub jobs: VecDeque<Job>,
    pub job_due: Option<Slot>,

    pub look: Look,
    pub animation: Animation,
    pub settings: Settings,
}

#[derive(Clone)]
pub struct Look {
    /// The type whose model it has.
    pub skin: Id,
    pub color: h::PlayerColor,
    pub scale: f32,
    pub tint: Rgba,
    /// The unit that it looks at, and an offset from that.
    pub gaze: Option<(h::Unit, Vec3)>,
    pub turns_chest: bool,
    pub blend_seconds: f32,
}

/// What a script may set, and few do.
#[derive(Clone, Default)]
pub struct Settings {
    pub user_data: i32,
    pub resources: i32,
    pub explodes: bool,
    pub never_decays: bool,
    pub eats_nothing: bool,
    pub sleeps_at_night: bool,
    pub always_sleeps: bool,
    /// The players that it shows its surroundings to, a bit to each.
    pub sees_for: u32,
    pub gate_destination: Vec2,
    /// It stays awake until it is next told that it may sleep.
    pub woken: bool,
    pub is_illusion: bool,
    pub has_carried: bool,
    pub rally_point: Option<Vec2>,
    /// When its timed life ends, or how much is left of one that stands still.
    pub expires: Option<Result<Slot, std::time::Duration>>,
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

    pub fn is(&self, class: u32) -> bool {
        self.classes.checked_shr(class).is_some_and(|bits| bits & 1 != 0)
    }

    pub fn set_class(&mut self, class: u32, on: bool) {
        let bit = 1_u32.checked_shl(class).unwrap_or(0);
        self.classes = if on { self.classes | bit } else { self.classes & !bit };
    }

    pub fn radius(&self) -> f32 {
        self.kind.stats.radius
    }

    pub fn kind_mut(&mut self) -> &mut UnitType {
        Arc::make_mut(&mut self.kind)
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

/// A copy shares each unit with its original until one of them changes it.
#[derive(Clone, Default)]
pub struct Units {
    all: FxHashMap<h::Unit, Arc<Unit>>,
    /// Rising, which is the order of creation.
    handles: Vec<h::Unit>,
    pub(super) crowd: Crowd,
    /// Those with something to do at the next step, in any order and perhaps twice.
    pub(super) busy: Vec<h::Unit>,
    /// Those that may have met an enemy since the last pulse, likewise.
    pub(super) stirred: Vec<h::Unit>,
    /// Those that lack life or mana which they regain.
    pub(super) recovering: BTreeSet<h::Unit>,
    pub open_gates: BTreeSet<h::Unit>,
    pub(super) step_booked: bool,
    pub(super) pulse_booked: bool,
    /// The dice of combat. They are not the script's, whose own draws must not hang on our estimates.
    pub(super) dice: u64,
    /// The damage being dealt, which a trigger may change.
    pub damage: f32,
    kinds: FxHashMap<Id, Arc<UnitType>>,
    pub(super) made: u32,
    pub(super) removed: u32,
}

impl Units {
    pub fn get(&self, unit: h::Unit) -> Option<&Unit> {
        self.all.get(&unit).map(|unit| &**unit)
    }

    pub fn get_mut(&mut self, unit: h::Unit) -> Option<&mut Unit> {
        self.all.get_mut(&unit).map(Arc::make_mut)
    }

    /// A unit to change, and the crowd that it moves in.
    pub(super) fn in_crowd(&mut self, unit: h::Unit) -> Option<(&mut Unit, &mut Crowd)> {
        Some((Arc::make_mut(self.all.get_mut(&unit)?), &mut self.crowd))
    }

    /// The type's neutral value for a null or removed unit.
    pub fn read<T: Default>(&self, unit: h::Unit, value: impl FnOnce(&Unit) -> T) -> T {
        self.get(unit).map(value).unwrap_or_default()
    }

    pub fn edit(&mut self, unit: h::Unit, change: impl FnOnce(&mut Unit)) {
        self.get_mut(unit).map(change);
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (h::Unit, &Unit)> {
        self.handles.iter().map(|handle| (*handle, &*self.all[handle]))
    }

    pub fn count(&self) -> usize {
        self.handles.len()
    }

    pub fn matching(&self, wanted: impl Fn(&Unit) -> bool) -> Vec<h::Unit> {
        self.iter().filter(|(_, unit)| wanted(unit)).map(|(handle, _)| handle).collect()
    }

    pub(super) fn insert(&mut self, handle: h::Unit, unit: Unit) {
        if self.all.insert(handle, Arc::new(unit)).is_none() {
            self.handles.push(handle);
        }
    }

    pub(super) fn remove(&mut self, handle: h::Unit) {
        self.all.remove(&handle);
        self.removed += 1;
        if let Ok(index) = self.handles.binary_search(&handle) {
            self.handles.remove(index);
        }
    }

    pub fn weight(&self) -> usize {
        self.all.len() * WEIGHT + self.kinds.len() * TYPE_WEIGHT
    }
}

impl World {
    pub fn unit_type(&mut self, id: Id) -> Arc<UnitType> {
        if !self.units.kinds.contains_key(&id) {
            self.spend(TYPE_STEPS);
            self.grow(TYPE_WEIGHT);
        }
        self.units.kinds.entry(id).or_insert_with(|| Arc::new(look::unit_type(&self.level.map, id))).clone()
    }
}
