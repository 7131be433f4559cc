use crate::binding::{Code, natives};
use crate::handle as h;
use crate::world::World;
use crate::world::units::Unit;
use glam::Vec2;

natives! {
    CreateGroup DestroyGroup GroupAddUnit GroupRemoveUnit GroupClear IsUnitInGroup FirstOfGroup
    BlzGroupGetSize BlzGroupUnitAt ForGroup GetEnumUnit GetFilterUnit GroupEnumUnitsOfPlayer
    GroupEnumUnitsOfType GroupEnumUnitsInRect GroupEnumUnitsInRange GroupEnumUnitsInRangeOfLoc
    GroupEnumUnitsSelected
}

fn CreateGroup(world: &mut World) -> h::Group {
    world.create(|objects| &mut objects.groups, Vec::new())
}

fn DestroyGroup(world: &mut World, group: h::Group) {
    world.objects.groups.remove(&group);
}

fn GroupAddUnit(world: &mut World, group: h::Group, unit: h::Unit) -> bool {
    let new = world.units.get(unit).is_some() && !IsUnitInGroup(world, unit, group);
    new && world.objects.groups.get_mut(&group).map(|members| members.push(unit)).is_some()
}

fn GroupRemoveUnit(world: &mut World, group: h::Group, unit: h::Unit) -> bool {
    let Some(members) = world.objects.groups.get_mut(&group) else { return false };
    members.iter().position(|&member| member == unit).map(|index| members.remove(index)).is_some()
}

fn GroupClear(world: &mut World, group: h::Group) {
    world.objects.groups.entry(group).and_modify(Vec::clear);
}

fn IsUnitInGroup(world: &mut World, unit: h::Unit, group: h::Group) -> bool {
    world.spend(world.objects.groups.get(&group).map_or(0, Vec::len) / 16);
    world.objects.groups.get(&group).is_some_and(|members| members.contains(&unit))
}

/// Those that have not been removed from the game, in the order that they joined.
pub fn members(world: &World, group: h::Group) -> impl Iterator<Item = h::Unit> {
    world
        .objects
        .groups
        .get(&group)
        .into_iter()
        .flatten()
        .copied()
        .filter(|&unit| world.units.get(unit).is_some())
}

fn FirstOfGroup(world: &mut World, group: h::Group) -> h::Unit {
    BlzGroupUnitAt(world, group, 0)
}

fn BlzGroupGetSize(world: &mut World, group: h::Group) -> i32 {
    members(world, group).count() as i32
}

fn BlzGroupUnitAt(world: &mut World, group: h::Group, index: i32) -> h::Unit {
    members(world, group).nth(index as usize).unwrap_or_default()
}

fn ForGroup(world: &mut World, group: h::Group, callback: Code) {
    let Some(callback) = callback else { return };
    for unit in members(world, group).collect::<Vec<_>>() {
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
    let wanted = super::units::UnitId(world, name);
    fill(world, group, filter, |unit| unit.type_id == wanted);
}

fn GroupEnumUnitsInRect(world: &mut World, group: h::Group, rect: h::Rect, filter: h::BoolExpr) {
    let area = world.objects.rects.get(&rect).copied();
    fill(world, group, filter, |unit| !unit.hidden && area.is_some_and(|area| area.contains(unit.position)));
}

fn GroupEnumUnitsInRange(
    world: &mut World,
    group: h::Group,
    x: f32,
    y: f32,
    radius: f32,
    filter: h::BoolExpr,
) {
    fill(world, group, filter, |unit| !unit.hidden && unit.position.distance(Vec2::new(x, y)) <= radius);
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

fn fill(world: &mut World, group: h::Group, filter: h::BoolExpr, wanted: impl Fn(&Unit) -> bool) {
    GroupClear(world, group);
    let mut found: Vec<_> =
        world.units.iter().filter(|(_, unit)| wanted(unit)).map(|(handle, _)| handle).collect();
    let searched = world.units.iter().len();
    world.spend(searched);
    found.retain(|&unit| world.passes(filter, |subjects| subjects.unit = unit));
    world.grow(found.len() / 8);
    world.objects.groups.entry(group).and_modify(|members| {
        // A filter may have added units itself.
        found.retain(|unit| !members.contains(unit));
        members.append(&mut found);
    });
}
