use crate::binding::{Code, natives};
use crate::handle as h;
use crate::random;
use crate::stats::item::{ANY_CLASS, item_type, random_choices};
use crate::world::World;
use glam::Vec2;
use std::sync::Arc;
use warcraft_files::Id;

natives! {
    CreateItem BlzCreateItemWithSkin RemoveItem GetItemTypeId GetItemX GetItemY SetItemPosition GetItemPlayer
    SetItemPlayer SetItemDropOnDeath SetItemDroppable SetItemPawnable SetItemInvulnerable IsItemInvulnerable
    SetItemVisible IsItemVisible IsItemOwned IsItemPowerup IsItemSellable IsItemPawnable IsItemIdPowerup
    IsItemIdSellable IsItemIdPawnable EnumItemsInRect GetEnumItem GetFilterItem GetItemLevel GetItemType
    GetItemName BlzSetItemName GetItemCharges SetItemCharges GetItemUserData SetItemUserData
    ChooseRandomItem ChooseRandomItemEx
}

/// What it costs to go through all types of item.
const CHOICE_STEPS: usize = 5000;

fn CreateItem(world: &mut World, kind: Id, x: f32, y: f32) -> h::Item {
    world.create_item(kind, Vec2::new(x, y))
}

fn BlzCreateItemWithSkin(world: &mut World, kind: Id, x: f32, y: f32, _skin: Id) -> h::Item {
    CreateItem(world, kind, x, y)
}

fn RemoveItem(world: &mut World, item: h::Item) {
    world.remove_item(item);
}

fn GetItemTypeId(world: &mut World, item: h::Item) -> Id {
    world.items.read(item, |item| item.type_id)
}

fn GetItemX(world: &mut World, item: h::Item) -> f32 {
    world.items.read(item, |item| item.position.x)
}

fn GetItemY(world: &mut World, item: h::Item) -> f32 {
    world.items.read(item, |item| item.position.y)
}

fn SetItemPosition(world: &mut World, item: h::Item, x: f32, y: f32) {
    world.put_down(world.items.read(item, |item| item.holder), item, Vec2::new(x, y));
}

fn GetItemPlayer(world: &mut World, item: h::Item) -> h::Player {
    world.items.read(item, |item| item.owner)
}

fn SetItemPlayer(world: &mut World, item: h::Item, owner: h::Player, _recolor: bool) {
    world.items.edit(item, |item| item.owner = owner);
}

fn SetItemDropOnDeath(world: &mut World, item: h::Item, on: bool) {
    world.items.edit(item, |item| item.drops_on_death = on);
}

fn SetItemDroppable(world: &mut World, item: h::Item, on: bool) {
    world.items.edit(item, |item| Arc::make_mut(&mut item.kind).droppable = on);
}

fn SetItemPawnable(world: &mut World, item: h::Item, on: bool) {
    world.items.edit(item, |item| Arc::make_mut(&mut item.kind).pawnable = on);
}

fn SetItemInvulnerable(world: &mut World, item: h::Item, on: bool) {
    world.items.edit(item, |item| item.invulnerable = on);
}

fn IsItemInvulnerable(world: &mut World, item: h::Item) -> bool {
    world.items.read(item, |item| item.invulnerable)
}

fn SetItemVisible(world: &mut World, item: h::Item, on: bool) {
    world.items.edit(item, |item| item.hidden = !on);
}

fn IsItemVisible(world: &mut World, item: h::Item) -> bool {
    world.items.read(item, |item| item.lies_in_sight())
}

fn IsItemOwned(world: &mut World, item: h::Item) -> bool {
    world.items.read(item, |item| item.holder.0 != 0)
}

fn IsItemPowerup(world: &mut World, item: h::Item) -> bool {
    world.items.read(item, |item| item.kind.powerup)
}

fn IsItemSellable(world: &mut World, item: h::Item) -> bool {
    world.items.read(item, |item| item.kind.sellable)
}

fn IsItemPawnable(world: &mut World, item: h::Item) -> bool {
    world.items.read(item, |item| item.kind.pawnable)
}

fn IsItemIdPowerup(world: &mut World, kind: Id) -> bool {
    item_type(&world.level.map, kind).powerup
}

fn IsItemIdSellable(world: &mut World, kind: Id) -> bool {
    item_type(&world.level.map, kind).sellable
}

fn IsItemIdPawnable(world: &mut World, kind: Id) -> bool {
    item_type(&world.level.map, kind).pawnable
}

fn EnumItemsInRect(world: &mut World, rect: h::Rect, filter: h::BoolExpr, action: Code) {
    let Some(area) = world.objects.rects.get(&rect).copied() else { return };
    world.spend(world.items.all.len());
    let inside =
        world.items.all.iter().filter(|(_, item)| item.holder.0 == 0 && area.contains(item.position));
    for item in inside.map(|(&handle, _)| handle).collect::<Vec<_>>() {
        if world.passes(filter, |subjects| subjects.item = item)
            && let Some(action) = action
        {
            world.visit(action, |subjects| subjects.item = item);
        }
    }
}

fn GetEnumItem(world: &mut World) -> h::Item {
    world.context.enumerated.item
}

fn GetFilterItem(world: &mut World) -> h::Item {
    world.context.filtered.item
}

fn GetItemLevel(world: &mut World, item: h::Item) -> i32 {
    world.items.read(item, |item| item.kind.level)
}

fn GetItemType(world: &mut World, item: h::Item) -> h::ItemType {
    const UNKNOWN: u32 = 7;
    h::ItemType(world.items.all.get(&item).map_or(UNKNOWN, |item| item.kind.class))
}

fn GetItemName(world: &mut World, item: h::Item) -> Option<String> {
    world.items.all.get(&item).map(|item| item.kind.name.clone())
}

fn BlzSetItemName(world: &mut World, item: h::Item, name: String) {
    let name = world.level.map.strings.resolve(&name).to_owned();
    world.items.edit(item, |item| Arc::make_mut(&mut item.kind).name = name);
}

fn GetItemCharges(world: &mut World, item: h::Item) -> i32 {
    world.items.read(item, |item| item.charges)
}

fn SetItemCharges(world: &mut World, item: h::Item, charges: i32) {
    world.items.edit(item, |item| item.charges = charges.max(0));
}

fn GetItemUserData(world: &mut World, item: h::Item) -> i32 {
    world.items.read(item, |item| item.user_data)
}

fn SetItemUserData(world: &mut World, item: h::Item, data: i32) {
    world.items.edit(item, |item| item.user_data = data);
}

fn ChooseRandomItem(world: &mut World, level: i32) -> Id {
    ChooseRandomItemEx(world, h::ItemType(ANY_CLASS), level)
}

fn ChooseRandomItemEx(world: &mut World, class: h::ItemType, level: i32) -> Id {
    world.spend(CHOICE_STEPS);
    let choices = random_choices(&world.level.map, class.0, level);
    let index = random::share(&mut world.settings.random) * choices.len() as f32;
    choices.get(index as usize).copied().unwrap_or(Id(0))
}
