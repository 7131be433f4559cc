use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::orders::{Errand, Goal, Order};
use glam::Vec2;
use warcraft_files::Id;

natives! {
    UnitAddItem UnitAddItemById UnitAddItemToSlotById UnitRemoveItem UnitRemoveItemFromSlot UnitHasItem
    UnitItemInSlot UnitInventorySize UnitDropItemPoint UnitDropItemTarget UnitDropItemSlot UnitUseItem
    UnitUseItemPoint UnitUseItemTarget
}

const DROP_ITEM: i32 = 852001;

fn UnitAddItem(world: &mut World, unit: h::Unit, item: h::Item) -> bool {
    world.pick_up(unit, item, None)
}

fn create_at_feet(world: &mut World, unit: h::Unit, kind: Id) -> h::Item {
    world.units.get(unit).map(|unit| unit.position).map(|at| world.create_item(kind, at)).unwrap_or_default()
}

/// An item that the unit has no room for stays on the ground.
fn UnitAddItemById(world: &mut World, unit: h::Unit, kind: Id) -> h::Item {
    let item = create_at_feet(world, unit, kind);
    world.pick_up(unit, item, None);
    item
}

fn UnitAddItemToSlotById(world: &mut World, unit: h::Unit, kind: Id, slot: i32) -> bool {
    let item = create_at_feet(world, unit, kind);
    world.pick_up(unit, item, Some(slot as usize))
}

fn UnitRemoveItem(world: &mut World, unit: h::Unit, item: h::Item) {
    if let Some(position) = world.units.get(unit).map(|unit| unit.position) {
        world.put_down(unit, item, position);
    }
}

fn UnitRemoveItemFromSlot(world: &mut World, unit: h::Unit, slot: i32) -> h::Item {
    let item = UnitItemInSlot(world, unit, slot);
    UnitRemoveItem(world, unit, item);
    item
}

fn UnitHasItem(world: &mut World, unit: h::Unit, item: h::Item) -> bool {
    unit.0 != 0 && world.items.read(item, |item| item.holder == unit)
}

fn UnitItemInSlot(world: &mut World, unit: h::Unit, slot: i32) -> h::Item {
    world.units.read(unit, |unit| unit.inventory.get(slot as usize).copied().unwrap_or_default())
}

fn UnitInventorySize(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| world.inventory_size(unit) as i32)
}

fn deliver(world: &mut World, unit: h::Unit, item: h::Item, goal: Goal) -> bool {
    let can = UnitHasItem(world, unit, item) && world.items.read(item, |item| item.kind.droppable);
    if can {
        world.assign(unit, Order::new(DROP_ITEM, goal, Errand::Deliver(item)), false);
    }
    can
}

fn UnitDropItemPoint(world: &mut World, unit: h::Unit, item: h::Item, x: f32, y: f32) -> bool {
    deliver(world, unit, item, Goal::Point(Vec2::new(x, y)))
}

fn UnitDropItemTarget(world: &mut World, unit: h::Unit, item: h::Item, target: h::Widget) -> bool {
    deliver(world, unit, item, Goal::Widget(target))
}

fn UnitDropItemSlot(world: &mut World, handle: h::Unit, item: h::Item, slot: i32) -> bool {
    let can = UnitHasItem(world, handle, item) && (0..UnitInventorySize(world, handle)).contains(&slot);
    if let Some(unit) = world.units.get_mut(handle).filter(|_| can)
        && let Some(from) = unit.inventory.iter().position(|&held| held == item)
    {
        unit.inventory.swap(from, slot as usize);
    }
    can
}

fn UnitUseItem(world: &mut World, unit: h::Unit, item: h::Item) -> bool {
    world.use_item(unit, item)
}

fn UnitUseItemPoint(world: &mut World, unit: h::Unit, item: h::Item, _x: f32, _y: f32) -> bool {
    world.use_item(unit, item)
}

fn UnitUseItemTarget(world: &mut World, unit: h::Unit, item: h::Item, _target: h::Widget) -> bool {
    world.use_item(unit, item)
}
