//! Trees, gates and the like. Those that the map has placed get a handle when a script first finds them.

use super::World;
use super::animation::Animation;
use crate::ground::Area;
use crate::handle as h;
use crate::look::prop_models::{self, long_dead, scenery_model};
use crate::navigation::Footprint;
use crate::{Level, look, stats};
use glam::{Vec2, Vec3};
use scene::{Figure, Prop, PropAnimation, Time};
use std::collections::BTreeMap;
use std::sync::Arc;
use warcraft_files::{Id, Map};

/// What one counts for against the limit on objects.
const WEIGHT: usize = 8;
const CREATION_STEPS: usize = 1000;

#[derive(Clone)]
pub struct Destructable {
    pub kind: Id,
    pub prop: Prop,
    /// The index of its prop, if the stage already shows it.
    placed: Option<u32>,
    footprints: Arc<[Footprint]>,
    pub life: f32,
    pub max_life: f32,
    pub hidden: bool,
    pub invulnerable: bool,
    pub occluder_height: f32,
    /// Absent until a script asks for one.
    pub animation: Option<Box<Animation>>,
    /// When it was last killed.
    died: Option<Time>,
}

impl Destructable {
    /// Its prop, with its model playing what it should.
    fn posed(&self, now: Time) -> Prop {
        let mut prop = self.prop.clone();
        let Some(model) = &mut prop.model else { return prop };
        model.animation = match (&self.animation, self.died) {
            (Some(animation), _) => {
                let (name, seconds, _) = animation.at(now);
                Some(PropAnimation::new(name, seconds, animation.rate, now))
            }
            _ if self.life > 0.0 => None,
            (_, Some(died)) => Some(PropAnimation::new("death".into(), 0.0, 1.0, died)),
            _ => Some(long_dead()),
        };
        prop
    }
}

#[derive(Clone, Default)]
pub struct Destructables {
    pub all: BTreeMap<h::Destructable, Arc<Destructable>>,
    /// The handles that the stage's destructables have been given, by the index of their prop.
    placed: BTreeMap<u32, h::Destructable>,
}

impl Destructables {
    pub fn read<T: Default>(&self, handle: h::Destructable, value: impl FnOnce(&Destructable) -> T) -> T {
        self.all.get(&handle).map(|it| value(it)).unwrap_or_default()
    }

    pub fn edit(&mut self, handle: h::Destructable, change: impl FnOnce(&mut Destructable)) {
        self.all.entry(handle).and_modify(|it| change(Arc::make_mut(it)));
    }

    pub fn weight(&self) -> usize {
        self.all.len() * WEIGHT
    }
}

/// The room that a destructable takes up while it stands.
pub fn footprints(map: &Map, kind: Id, position: Vec3, facing: f32) -> Vec<Footprint> {
    let shape = look::scenery(map, kind, position, facing, Vec3::ONE);
    stats::destructable::footprints(map, kind, &shape, position.z + shape.size.z)
}

impl World {
    /// The height at which walkers stand.
    pub fn floor(&self, point: Vec2) -> f32 {
        self.level.ground.height(point).max(self.navigation.deck_height(point).unwrap_or(f32::MIN))
    }

    pub fn create_destructable(
        &mut self,
        kind: Id,
        position: Vec3,
        facing: f32,
        scale: f32,
        variation: i32,
    ) -> h::Destructable {
        let handle = self.add_destructable(kind, position, facing, Vec3::splat(scale), None);
        let model = scenery_model(&self.level.map, kind, variation);
        let model = model.map(|model| prop_models::placed(model, facing, Vec3::splat(scale)));
        self.destructables.edit(handle, |it| it.prop.model = model);
        self.stamp_destructable(handle, true);
        handle
    }

    fn add_destructable(
        &mut self,
        kind: Id,
        position: Vec3,
        facing: f32,
        scale: Vec3,
        placed: Option<u32>,
    ) -> h::Destructable {
        let map = &self.level.map;
        let mut prop = look::scenery(map, kind, position, facing, scale);
        prop.model = placed.and_then(|index| self.level.stage.props[index as usize].model.clone());
        let life = stats::destructable::life(map, kind, prop.figure);
        let destructable = Destructable {
            kind,
            prop,
            placed,
            footprints: footprints(map, kind, position, facing).into(),
            life,
            max_life: life,
            hidden: false,
            invulnerable: false,
            occluder_height: map.destructable_types.real(kind, Id::new(b"boch")).unwrap_or(0.0),
            animation: None,
            died: None,
        };
        let handle = self.new_handle();
        self.grow(WEIGHT);
        self.spend(CREATION_STEPS);
        self.destructables.all.insert(handle, Arc::new(destructable));
        handle
    }

    fn stamp_destructable(&mut self, handle: h::Destructable, down: bool) {
        self.stamp(&self.destructables.read(handle, |it| it.footprints.clone()), down);
    }

    /// In the order of their handles.
    pub fn destructables_in(&mut self, area: Area) -> Vec<h::Destructable> {
        let level: Arc<Level> = self.level.clone();
        for &index in &level.placed_destructables {
            let doodad = &level.map.doodads[index as usize];
            let position = Vec3::from(doodad.position);
            if area.contains(position.truncate()) && !self.destructables.placed.contains_key(&index) {
                let handle = self.add_destructable(
                    doodad.kind,
                    position,
                    doodad.facing,
                    doodad.scale.into(),
                    Some(index),
                );
                self.destructables.edit(handle, |it| it.life *= f32::from(doodad.life.min(100)) / 100.0);
                self.destructables.placed.insert(index, handle);
            }
        }
        self.spend(level.placed_destructables.len() + self.destructables.all.len());
        let inside =
            self.destructables.all.iter().filter(|(_, it)| area.contains(it.prop.position.truncate()));
        inside.map(|(&handle, _)| handle).collect()
    }

    /// Also brings the dead back.
    pub fn set_destructable_life(&mut self, handle: h::Destructable, life: f32) {
        let stood = self.destructables.read(handle, |it| it.life > 0.0);
        self.destructables.edit(handle, |it| it.life = life.min(it.max_life).max(0.0));
        let stands = self.destructables.read(handle, |it| it.life > 0.0);
        if stood != stands {
            self.destructables.edit(handle, |it| (it.animation, it.died) = (None, Some(self.now)));
            self.stamp_destructable(handle, stands);
        }
        if stood && !stands {
            self.publish_death(h::Widget(handle.0));
        }
    }

    pub fn remove_destructable(&mut self, handle: h::Destructable) {
        if self.destructables.read(handle, |it| it.life > 0.0) {
            self.stamp_destructable(handle, false);
        }
        self.destructables.all.remove(&handle);
    }

    /// Says whether the widget is a destructable or an item that can be hurt.
    pub(super) fn damage_scenery(&mut self, widget: h::Widget, amount: f32) -> bool {
        let (destructable, item) = (h::Destructable(widget.0), h::Item(widget.0));
        if let Some(it) =
            self.destructables.all.get(&destructable).filter(|it| it.life > 0.0 && !it.invulnerable)
        {
            self.set_destructable_life(destructable, it.life - amount);
        } else if let Some(it) = self.items.all.get(&item).filter(|it| !it.invulnerable) {
            self.set_item_life(item, it.life - amount);
        } else {
            return false;
        }
        true
    }

    /// The props that the script has added, and the indices of the stage's that are gone. A stand-in has no
    /// poses, so one that plays its death is not seen, and a dead one that is told to stand is back.
    pub(super) fn changed_props(&self) -> (Vec<Prop>, Vec<u32>) {
        let shows = |it: &Destructable| {
            let animation = it.animation.as_ref().map(|animation| animation.at(self.now).0);
            // A lift plays its death to come down.
            let animation = animation.filter(|_| it.prop.figure != Figure::Platform);
            !it.hidden && animation.map_or(it.life > 0.0, |name| !name.starts_with("death"))
        };
        let all = &self.destructables.all;
        let is_new = |it: &Destructable| {
            it.placed.is_none_or(|index| self.level.stage.props[index as usize].figure == Figure::Unseen)
        };
        // The stage shows a model only as the map placed it.
        let is_restaged = |it: &Destructable| {
            let is_changed = it.placed.is_none() || it.animation.is_some() || it.died.is_some();
            it.prop.model.is_some() && (is_changed || it.life <= 0.0)
        };
        let added = all.values().filter(|it| !it.hidden).filter_map(|it| {
            let is_added = is_restaged(it) || it.prop.figure != Figure::Unseen && is_new(it) && shows(it);
            let mut prop = is_added.then(|| it.posed(self.now))?;
            prop.figure = if shows(it) { prop.figure } else { Figure::Unseen };
            Some(prop)
        });
        let gone = self
            .destructables
            .placed
            .iter()
            .filter(|(_, handle)| !all.get(handle).is_some_and(|it| shows(it) && !is_restaged(it)));
        (added.chain(self.item_props()).collect(), gone.map(|(&index, _)| index).collect())
    }
}
