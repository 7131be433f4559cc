//! The plain objects that a script makes and keeps handles to.

use super::World;
use super::agenda::Slot;
use super::audio::Sound;
use super::camera::Setup;
use super::group::Group;
use super::stores::{Cache, Hashtable, Stored};
use crate::binding::{Code, Routine};
use crate::ground::Area;
use crate::handle as h;
use crate::navigation::CELL;
use crate::shared::Shared;
use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;
use scene::{Text, Time};
use std::collections::BTreeMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;
use warcraft_files::Id;

/// What an object that holds text counts for against the limit on objects.
const TEXT_WEIGHT: usize = 32;

/// The hash maps are only ever looked up, so their order cannot reach a run.
#[derive(Clone, Default)]
pub struct Objects {
    pub triggers: BTreeMap<h::Trigger, Trigger>,
    pub predicates: Shared<FxHashMap<h::BoolExpr, Predicate>>,
    /// The game makes one condition for each function, however often it is asked.
    pub function_predicates: Shared<FxHashMap<Routine, h::BoolExpr>>,
    pub timers: FxHashMap<h::Timer, Timer>,
    pub locations: FxHashMap<h::Location, Vec2>,
    pub rects: Shared<FxHashMap<h::Rect, Area>>,
    pub regions: Shared<FxHashMap<h::Region, Region>>,
    /// Sets of players, a bit to each.
    pub forces: FxHashMap<h::Force, u32>,
    pub groups: Shared<FxHashMap<h::Group, Group>>,
    pub setups: Shared<FxHashMap<h::CameraSetup, Setup>>,
    pub sounds: Shared<FxHashMap<h::Sound, Sound>>,
    /// In the order of their making.
    pub quests: Shared<BTreeMap<h::Quest, Quest>>,
    pub quest_items: Shared<FxHashMap<h::QuestItem, QuestItem>>,
    pub dialogs: Shared<FxHashMap<h::Dialog, Dialog>>,
    pub fog_modifiers: Shared<BTreeMap<h::FogModifier, super::vision::FogModifier>>,
    /// Types of units or items, with their weights.
    pub pools: FxHashMap<h::Handle, BTreeMap<Id, f32>>,
    pub hashtables: Shared<FxHashMap<h::Hashtable, Hashtable>>,
    pub caches: FxHashMap<h::GameCache, Cache>,
    pub saved_caches: FxHashMap<h::GameCache, Arc<Cache>>,
    /// The latest value of each watched variable, by its topic.
    pub watched_values: FxHashMap<u32, f32>,
    pub cache_names: Shared<FxHashMap<Arc<[u8]>, h::GameCache>>,
}

impl World {
    /// Puts an object in its table under a new handle.
    pub fn create<H: From<u32> + Copy + Eq + Hash, T>(
        &mut self,
        table: fn(&mut Objects) -> &mut FxHashMap<H, T>,
        object: T,
    ) -> H {
        let handle = self.new_handle();
        table(&mut self.objects).insert(handle, object);
        handle
    }

    pub fn new_location(&mut self, point: Vec2) -> h::Location {
        self.create(|objects| &mut objects.locations, point)
    }
}

impl Objects {
    pub fn count(&self) -> usize {
        let simple = self.predicates.len() + self.timers.len() + self.locations.len() + self.rects.len();
        let others = TEXT_WEIGHT * (self.quests.len() + self.quest_items.len())
            + self.forces.len()
            + self.setups.len()
            + TEXT_WEIGHT * self.sounds.len()
            + self.fog_modifiers.len()
            + self.saved_caches.values().map(|cache| cache.len()).sum::<usize>()
            + self.pools.values().map(|pool| 1 + pool.len()).sum::<usize>();
        let triggers =
            self.triggers.values().map(|trigger| 1 + trigger.actions.len() + trigger.conditions.len());
        let sizes = triggers
            .chain(self.regions.values().map(|region| 1 + region.size()))
            .chain(self.groups.values().map(Group::weight))
            .chain(self.dialogs.values().map(|dialog| TEXT_WEIGHT * (1 + dialog.buttons.len())))
            .chain(self.hashtables.values().map(Hashtable::weight))
            .chain(self.caches.values().map(|cache| 1 + cache.values().map(Stored::weight).sum::<usize>()));
        simple + others + sizes.sum::<usize>()
    }

    /// The origin for null.
    pub fn location(&self, location: h::Location) -> Vec2 {
        self.locations.get(&location).copied().unwrap_or_default()
    }

    pub fn rect(&self, rect: h::Rect) -> Area {
        self.rects.get(&rect).copied().unwrap_or_default()
    }
}

#[derive(Clone, Default)]
pub struct Trigger {
    pub enabled: bool,
    pub waits_on_sleeps: bool,
    pub conditions: Shared<Vec<(h::TriggerCondition, h::BoolExpr)>>,
    pub actions: Shared<Vec<(h::TriggerAction, Routine)>>,
    pub evaluations: i32,
    pub executions: i32,
}

#[derive(Clone, Copy)]
pub enum Predicate {
    Function(Routine),
    And(h::BoolExpr, h::BoolExpr),
    Or(h::BoolExpr, h::BoolExpr),
    Not(h::BoolExpr),
}

#[derive(Clone, Default)]
pub struct Timer {
    pub timeout: Duration,
    pub periodic: bool,
    /// A resumed timer runs out its remainder, and then one full timeout.
    pub once_more: bool,
    pub callback: Code,
    /// Absent while it stands still.
    pub due: Option<Slot>,
    pub started: Time,
    /// Its readings while it stands still.
    pub elapsed: Duration,
    pub left: Duration,
    /// Of the thread that started it.
    pub lineage: super::audit::Lineage,
    pub wait: Option<Arc<super::audit::WaitNote>>,
}

/// A set of cells, kept as the blocks that were added and cleared.
#[derive(Clone, Default)]
pub struct Region {
    edits: Vec<(IVec2, IVec2, bool)>,
}

impl Region {
    /// The cells that hold the area's edges count.
    pub fn set(&mut self, area: Area, inside: bool) {
        let (min, max) = (cell(area.min), cell(area.max));
        // Scripts move a region by clearing and adding, many times a second, and it must not grow by that.
        while self.edits.pop_if(|(first, last, _)| first.cmpge(min).all() && last.cmple(max).all()).is_some()
        {
        }
        let meets = |&(first, last, held): &(IVec2, IVec2, bool)| {
            held && first.cmple(max).all() && last.cmpge(min).all()
        };
        if inside || self.edits.iter().any(meets) {
            self.edits.push((min, max, inside));
        }
    }

    /// What a look-up costs.
    pub fn size(&self) -> usize {
        self.edits.len()
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let cell = cell(point);
        let latest =
            self.edits.iter().rfind(|(min, max, _)| cell.cmpge(*min).all() && cell.cmple(*max).all());
        latest.is_some_and(|&(.., inside)| inside)
    }
}

fn cell(point: Vec2) -> IVec2 {
    (point / CELL).floor().as_ivec2()
}

#[derive(Clone, Default)]
pub struct Dialog {
    pub title: Text,
    pub buttons: Vec<Button>,
}

#[derive(Clone)]
pub struct Button {
    pub handle: h::Button,
    pub label: Text,
    pub quits: bool,
}

#[derive(Clone, Default)]
pub struct Quest {
    pub title: Text,
    pub description: Text,
    pub icon: String,
    pub required: bool,
    pub enabled: bool,
    pub discovered: bool,
    pub completed: bool,
    pub failed: bool,
    pub items: Vec<h::QuestItem>,
}

#[derive(Clone, Default)]
pub struct QuestItem {
    pub description: Text,
    pub completed: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_region_that_is_moved_does_not_grow() {
        let square = |x| Area { min: Vec2::new(x, 0.0), max: Vec2::new(x + 99.0, 99.0) };
        let mut region = Region::default();
        for step in 0..100_u8 {
            region.set(square(f32::from(step) * 10.0), false);
            region.set(square(f32::from(step + 1) * 10.0), true);
        }
        assert_eq!(region.size(), 1);
        region.set(square(1064.0), false);
        let held = [900.0, 1000.0, 1090.0].map(|x| region.contains(Vec2::new(x, 50.0)));
        assert_eq!(held, [false, true, false]);
    }
}
