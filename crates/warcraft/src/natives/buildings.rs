//! Construction, rally points, gold mines, way gates and shops.

use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::events::{Response, id};
use crate::world::production::Job;
use glam::Vec2;
use warcraft_files::Id;

natives! {
    UnitSetConstructionProgress UnitSetUpgradeProgress GetUnitRallyPoint SetResourceAmount AddResourceAmount
    GetResourceAmount WaygateSetDestination WaygateGetDestinationX WaygateGetDestinationY WaygateActivate
    WaygateIsActive IssueNeutralImmediateOrderById
}

/// How near to a shop its customer must stand.
const SHOP_REACH: f32 = 600.0;

fn set_progress(world: &mut World, unit: h::Unit, percent: i32, is_meant: fn(&Job) -> bool) {
    if let Some(job) = world.units.read(unit, |unit| unit.jobs.front().copied().filter(is_meant)) {
        world.set_job_progress(unit, job, percent.clamp(0, 100) as f32 / 100.0);
    }
}

fn UnitSetConstructionProgress(world: &mut World, unit: h::Unit, percent: i32) {
    set_progress(world, unit, percent, |job| *job == Job::Construction);
}

fn UnitSetUpgradeProgress(world: &mut World, unit: h::Unit, percent: i32) {
    set_progress(world, unit, percent, |job| matches!(job, Job::Upgrade(_)));
}

fn GetUnitRallyPoint(world: &mut World, unit: h::Unit) -> h::Location {
    let building = world.units.get(unit).filter(|unit| unit.kind.structure);
    let point = building.map(|unit| unit.settings.rally_point.unwrap_or(unit.position));
    point.map(|point| world.new_location(point)).unwrap_or_default()
}

fn SetResourceAmount(world: &mut World, mine: h::Unit, amount: i32) {
    world.units.edit(mine, |unit| unit.settings.resources = amount.max(0));
}

fn AddResourceAmount(world: &mut World, mine: h::Unit, amount: i32) {
    let sum = GetResourceAmount(world, mine).saturating_add(amount);
    SetResourceAmount(world, mine, sum);
}

fn GetResourceAmount(world: &mut World, mine: h::Unit) -> i32 {
    world.units.read(mine, |unit| unit.settings.resources)
}

fn WaygateSetDestination(world: &mut World, gate: h::Unit, x: f32, y: f32) {
    world.units.edit(gate, |unit| unit.settings.gate_destination = Vec2::new(x, y));
}

fn WaygateGetDestinationX(world: &mut World, gate: h::Unit) -> f32 {
    world.units.read(gate, |unit| unit.settings.gate_destination.x)
}

fn WaygateGetDestinationY(world: &mut World, gate: h::Unit) -> f32 {
    world.units.read(gate, |unit| unit.settings.gate_destination.y)
}

fn WaygateActivate(world: &mut World, gate: h::Unit, on: bool) {
    let exists = world.units.get(gate).is_some();
    let gates = &mut world.units.open_gates;
    _ = if on && exists { gates.insert(gate) } else { gates.remove(&gate) };
}

fn WaygateIsActive(world: &mut World, gate: h::Unit) -> bool {
    world.units.open_gates.contains(&gate)
}

/// Buys a unit or an item for nothing. A rawcode that names no known type of unit is taken for an item's.
fn IssueNeutralImmediateOrderById(world: &mut World, player: h::Player, shop: h::Unit, kind: Id) -> bool {
    let Some(position) = world.units.get(shop).map(|shop| shop.position) else { return false };
    world.spend(world.units.count());
    let customers = world.units.matching(|unit| {
        unit.owner == player && unit.is_present() && unit.position.distance(position) <= SHOP_REACH
    });
    let Some(&customer) = customers.iter().find(|&&unit| unit != shop) else { return false };
    let response = Response { other: customer, ..world.about_unit(shop) };
    if crate::look::is_unit_type(&world.level.map, kind) {
        let order_target = h::Widget(world.create_unit(player, kind, position, 270.0).0);
        world.publish_unit_event(id::SELL, Response { order_target, ..response });
    } else {
        let item = world.create_item(kind, position);
        world.pick_up(customer, item, None);
        world.publish_unit_event(id::SELL_ITEM, Response { item, ..response });
    }
    true
}
