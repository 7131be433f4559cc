//! Items, on the ground and in inventories. They have no abilities.

use super::World;
use super::events::{Response, id};
use super::units::Unit;
use crate::handle as h;
use crate::look::prop_models::placed;
use crate::navigation::Barrier;
use crate::stats::item::{ItemType, item_type};
use glam::{Vec2, Vec3};
use scene::{Figure, Prop};
use std::collections::BTreeMap;
use std::sync::Arc;
use warcraft_files::Id;

/// What an item counts for against the limit on objects.
const WEIGHT: usize = 10;
const CREATION_STEPS: usize = 200;
const FACING: f32 = 270.0;
const SIZE: Vec3 = Vec3::new(36.0, 28.0, 24.0);
const COLOR: scene::Rgb = [0.78, 0.62, 0.25];

#[derive(Clone)]
pub struct Item {
    pub type_id: Id,
    pub kind: Arc<ItemType>,
    /// Where it lies, or last lay.
    pub position: Vec2,
    pub holder: h::Unit,
    pub owner: h::Player,
    pub hidden: bool,
    pub invulnerable: bool,
    pub drops_on_death: bool,
    pub life: f32,
    pub charges: i32,
    pub user_data: i32,
}

impl Item {
    pub fn lies_in_sight(&self) -> bool {
        self.holder.0 == 0 && !self.hidden && self.life > 0.0
    }
}

#[derive(Clone, Default)]
pub struct Items {
    pub all: BTreeMap<h::Item, Item>,
}

impl Items {
    pub fn read<T: Default>(&self, item: h::Item, value: impl FnOnce(&Item) -> T) -> T {
        self.all.get(&item).map(value).unwrap_or_default()
    }

    pub fn edit(&mut self, item: h::Item, change: impl FnOnce(&mut Item)) {
        self.all.entry(item).and_modify(change);
    }

    pub fn weight(&self) -> usize {
        self.all.len() * WEIGHT
    }
}

impl World {
    /// Heroes have six slots. Others need an ability that derives from a stock inventory.
    pub fn inventory_size(&self, unit: &Unit) -> usize {
        let slots = unit.abilities.iter().map(|ability| {
            let types = &self.level.map.ability_types;
            let usual = match &types.base(ability.id).bytes() {
                b"AInv" => 6.0,
                b"Apak" => 4.0,
                b"Aihn" | b"Aion" | b"Aien" | b"Aiun" => 2.0,
                _ => return 0,
            };
            types.real(ability.id, Id::new(b"inv1")).unwrap_or(usual) as usize
        });
        slots.chain(unit.hero.is_some().then_some(6)).max().unwrap_or(0).min(unit.inventory.len())
    }

    pub fn create_item(&mut self, type_id: Id, at: Vec2) -> h::Item {
        if type_id.0.cast_signed() <= 0 {
            return h::Item(0);
        }
        let kind = Arc::new(item_type(&self.level.map, type_id));
        let item = Item {
            type_id,
            position: self.open_ground(at, Barrier::WALKING),
            holder: h::Unit(0),
            owner: self.players.neutral_passive(),
            hidden: false,
            invulnerable: false,
            drops_on_death: false,
            life: kind.life,
            charges: kind.charges,
            user_data: 0,
            kind,
        };
        let handle = self.new_handle();
        self.grow(WEIGHT);
        self.spend(CREATION_STEPS);
        self.items.all.insert(handle, item);
        handle
    }

    /// Puts an item in a slot, or the first free one, and says whether the unit took it.
    pub fn pick_up(&mut self, handle: h::Unit, item: h::Item, slot: Option<usize>) -> bool {
        let (Some(unit), Some(thing)) = (self.units.get(handle), self.items.all.get(&item)) else {
            return false;
        };
        let (size, powerup, holder) = (self.inventory_size(unit), thing.kind.powerup, thing.holder);
        let is_free = |&slot: &usize| slot < size && unit.inventory[slot].0 == 0;
        let slot = slot.map_or_else(|| (0..size).find(is_free), |slot| Some(slot).filter(is_free));
        if holder == handle || unit.died.is_some() || size == 0 || (slot.is_none() && !powerup) {
            return false;
        }
        let (owner, position) = (unit.owner, unit.position);
        self.take_from_holder(item);
        if let Some(slot) = slot.filter(|_| !powerup) {
            self.units.edit(handle, |unit| unit.inventory[slot] = item);
        }
        self.items.edit(item, |item| (item.holder, item.owner, item.position) = (handle, owner, position));
        self.publish_item(id::DROP_ITEM, holder, item);
        self.publish_item(id::PICKUP_ITEM, handle, item);
        if powerup {
            self.remove_item(item);
        }
        true
    }

    /// Returns whoever had it.
    fn take_from_holder(&mut self, item: h::Item) -> h::Unit {
        let holder =
            self.items.all.get_mut(&item).map(|item| std::mem::take(&mut item.holder)).unwrap_or_default();
        self.units.edit(holder, |unit| {
            unit.inventory = unit.inventory.map(|it| if it == item { h::Item(0) } else { it })
        });
        holder
    }

    /// Does nothing unless `holder` has it, or is null and nobody has.
    pub fn put_down(&mut self, holder: h::Unit, item: h::Item, at: Vec2) {
        if self.items.all.get(&item).is_some_and(|item| item.holder == holder) {
            self.take_from_holder(item);
            let position = self.open_ground(at, Barrier::WALKING);
            self.items.edit(item, |item| (item.position, item.hidden) = (position, false));
            self.publish_item(id::DROP_ITEM, holder, item);
        }
    }

    pub fn use_item(&mut self, holder: h::Unit, item: h::Item) -> bool {
        let Some(thing) = self.items.all.get_mut(&item).filter(|item| item.holder == holder && holder.0 != 0)
        else {
            return false;
        };
        let is_spent = thing.charges == 1 && thing.kind.perishable;
        thing.charges = thing.charges.saturating_sub(1).max(0);
        self.note_gap("the abilities of items");
        self.publish_item(id::USE_ITEM, holder, item);
        if is_spent {
            self.remove_item(item);
        }
        true
    }

    pub fn remove_item(&mut self, item: h::Item) {
        let holder = self.take_from_holder(item);
        self.publish_item(id::DROP_ITEM, holder, item);
        // A trigger may have handed it on.
        self.take_from_holder(item);
        self.items.all.remove(&item);
    }

    pub fn set_item_life(&mut self, handle: h::Item, life: f32) {
        let Some(item) = self.items.all.get_mut(&handle).filter(|item| item.life > 0.0) else { return };
        item.life = life.max(0.0);
        if life <= 0.0 {
            self.publish_death(h::Widget(handle.0));
            self.remove_item(handle);
        }
    }

    /// A hero keeps its items in death, but for those that are marked.
    pub(super) fn drop_belongings(&mut self, handle: h::Unit) {
        let Some(unit) = self.units.get(handle) else { return };
        let (position, keeps) = (unit.position, unit.hero.is_some());
        for item in unit.inventory {
            if !keeps || self.items.read(item, |item| item.drops_on_death) {
                self.put_down(handle, item, position);
            }
        }
    }

    fn publish_item(&mut self, events: [u32; 2], unit: h::Unit, item: h::Item) {
        if unit.0 != 0 {
            self.publish_unit_event(events, Response { item, ..self.about_unit(unit) });
        }
    }

    pub(super) fn item_props(&self) -> impl Iterator<Item = Prop> {
        self.items.all.values().filter(|item| item.lies_in_sight()).map(|item| {
            let position = item.position.extend(self.floor(item.position));
            let mut prop = Prop::new(Figure::Crate, position, FACING, SIZE, COLOR);
            prop.model = item.kind.model.clone().map(|model| placed(model, FACING, Vec3::ONE));
            prop
        })
    }
}
