use crate::binding::{Code, natives};
use crate::handle as h;
use crate::world::World;
use crate::world::group::Group;
use crate::world::units::Unit;
use glam::Vec2;
use std::collections::VecDeque;

natives! {
    CreateGroup DestroyGroup GroupAddUnit GroupRemoveUnit GroupClear IsUnitInGroup FirstOfGroup
    BlzGroupGetSize BlzGroupUnitAt ForGroup GetEnumUnit GetFilterUnit GroupEnumUnitsOfPlayer
    GroupEnumUnitsOfType GroupEnumUnitsInRect GroupEnumUnitsInRange GroupEnumUnitsInRangeOfLoc
    GroupEnumUnitsSelected GroupEnumUnitsOfTypeCounted GroupEnumUnitsInRectCounted
    GroupEnumUnitsInRangeCounted GroupEnumUnitsInRangeOfLocCounted BlzGroupAddGroupFast
    BlzGroupRemoveGroupFast
}

fn CreateGroup(world: &mut World) -> h::Group {
    world.create(|objects| &mut objects.groups, Group::default())
}

fn DestroyGroup(world: &mut World, group: h::Group) {
    world.objects.groups.remove(&group);
}

fn GroupAddUnit(world: &mut World, group: h::Group, unit: h::Unit) -> bool {
    world.objects.groups.get_mut(&group).is_some_and(|group| group.add(unit, &world.units))
}

fn GroupRemoveUnit(world: &mut World, group: h::Group, unit: h::Unit) -> bool {
    let place = world.objects.groups.get_mut(&group).and_then(|group| group.remove(unit));
    place.map(|searched| world.spend(searched / 16)).is_some()
}

fn GroupClear(world: &mut World, group: h::Group) {
    keep_first(world, group, 0);
}

fn IsUnitInGroup(world: &mut World, unit: h::Unit, group: h::Group) -> bool {
    world.objects.groups.get(&group).is_some_and(|group| group.contains(unit))
}

/// Those that have not been removed from the game, in the order that they joined.
pub fn members(world: &mut World, group: h::Group) -> Vec<h::Unit> {
    world.spend(world.objects.groups.get(&group).map_or(0, Group::len));
    world.objects.groups.get(&group).map(|group| group.present(&world.units).collect()).unwrap_or_default()
}

/// Likewise, for reading by place. Forks share the groups, so this writes only after a removal from the game.
fn swept(world: &mut World, handle: h::Group) -> Option<&VecDeque<h::Unit>> {
    let group = world.objects.groups.get(&handle)?;
    if !group.is_swept(&world.units) {
        world.spend(group.len());
        world.objects.groups.get_mut(&handle)?.sweep(&world.units);
    }
    world.objects.groups.get(&handle).map(Group::order)
}

fn FirstOfGroup(world: &mut World, group: h::Group) -> h::Unit {
    match world.objects.groups.get(&group).and_then(|group| group.order().front().copied()) {
        Some(first) if world.units.get(first).is_none() => BlzGroupUnitAt(world, group, 0),
        first => first.unwrap_or_default(),
    }
}

fn BlzGroupGetSize(world: &mut World, group: h::Group) -> i32 {
    swept(world, group).map_or(0, |members| members.len() as i32)
}

fn BlzGroupUnitAt(world: &mut World, group: h::Group, index: i32) -> h::Unit {
    swept(world, group).and_then(|members| members.get(index as usize).copied()).unwrap_or_default()
}

fn ForGroup(world: &mut World, group: h::Group, callback: Code) {
    let Some(callback) = callback else { return };
    for unit in members(world, group) {
        world.visit(callback, |subjects| subjects.unit = unit);
    }
}

fn GetEnumUnit(world: &mut World) -> h::Unit {
    world.context.enumerated.unit
}

fn GetFilterUnit(world: &mut World) -> h::Unit {
    world.context.filtered.unit
}

fn GroupEnumUnitsOfPlayer(world: &mut World, group: h::Group, owner: h::Player, filter: h::BoolExpr) {
    fill(world, group, filter, |unit| unit.owner == owner);
}

fn GroupEnumUnitsOfType(world: &mut World, group: h::Group, name: String, filter: h::BoolExpr) {
    let wanted = super::unit_types::UnitId(world, name);
    fill(world, group, filter, |unit| unit.type_id == wanted);
}

fn GroupEnumUnitsInRect(world: &mut World, group: h::Group, rect: h::Rect, filter: h::BoolExpr) {
    let area = world.objects.rects.get(&rect).copied();
    fill(world, group, filter, |unit| {
        is_findable(unit) && area.is_some_and(|area| area.contains(unit.position))
    });
}

fn GroupEnumUnitsInRange(
    world: &mut World,
    group: h::Group,
    x: f32,
    y: f32,
    radius: f32,
    filter: h::BoolExpr,
) {
    fill(world, group, filter, |unit| is_findable(unit) && unit.position.distance(Vec2::new(x, y)) <= radius);
}

fn GroupEnumUnitsInRangeOfLoc(
    world: &mut World,
    group: h::Group,
    at: h::Location,
    radius: f32,
    filter: h::BoolExpr,
) {
    let Vec2 { x, y } = world.objects.location(at);
    GroupEnumUnitsInRange(world, group, x, y, radius, filter);
}

fn GroupEnumUnitsSelected(world: &mut World, group: h::Group, player: h::Player, filter: h::BoolExpr) {
    let selection = world.players.read(player, |player| player.selection.clone());
    let numbers: Vec<_> = selection.iter().map(|&unit| world.units.read(unit, |unit| unit.number)).collect();
    fill(world, group, filter, |unit| numbers.contains(&unit.number));
}

fn GroupEnumUnitsOfTypeCounted(
    world: &mut World,
    group: h::Group,
    name: String,
    filter: h::BoolExpr,
    most: i32,
) {
    GroupEnumUnitsOfType(world, group, name, filter);
    keep_first(world, group, most);
}

fn GroupEnumUnitsInRectCounted(
    world: &mut World,
    group: h::Group,
    rect: h::Rect,
    filter: h::BoolExpr,
    most: i32,
) {
    GroupEnumUnitsInRect(world, group, rect, filter);
    keep_first(world, group, most);
}

fn GroupEnumUnitsInRangeCounted(
    world: &mut World,
    group: h::Group,
    x: f32,
    y: f32,
    radius: f32,
    filter: h::BoolExpr,
    most: i32,
) {
    GroupEnumUnitsInRange(world, group, x, y, radius, filter);
    keep_first(world, group, most);
}

fn GroupEnumUnitsInRangeOfLocCounted(
    world: &mut World,
    group: h::Group,
    at: h::Location,
    radius: f32,
    filter: h::BoolExpr,
    most: i32,
) {
    GroupEnumUnitsInRangeOfLoc(world, group, at, radius, filter);
    keep_first(world, group, most);
}

fn keep_first(world: &mut World, group: h::Group, count: i32) {
    world.objects.groups.entry(group).and_modify(|group| group.truncate(count as usize));
}

/// Adds the first group's units to the second.
fn BlzGroupAddGroupFast(world: &mut World, from: h::Group, to: h::Group) -> i32 {
    let units = members(world, from);
    world.grow(units.len() / 4);
    units.into_iter().filter(|&unit| GroupAddUnit(world, to, unit)).count() as i32
}

fn BlzGroupRemoveGroupFast(world: &mut World, units: h::Group, from: h::Group) -> i32 {
    let units = members(world, units);
    units.into_iter().filter(|&unit| GroupRemoveUnit(world, from, unit)).count() as i32
}

/// A search of an area passes over locusts, which maps rely on.
fn is_findable(unit: &Unit) -> bool {
    !unit.hidden && !unit.untouchable
}

fn fill(world: &mut World, group: h::Group, filter: h::BoolExpr, wanted: impl Fn(&Unit) -> bool) {
    GroupClear(world, group);
    let mut found = world.units.matching(wanted);
    let searched = world.units.count();
    world.spend(searched);
    found.retain(|&unit| world.passes(filter, |subjects| subjects.unit = unit));
    world.grow(found.len() / 4);
    if let Some(group) = world.objects.groups.get_mut(&group) {
        found.into_iter().for_each(|unit| _ = group.add(unit, &world.units));
    }
}
