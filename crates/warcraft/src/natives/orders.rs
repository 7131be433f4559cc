use super::groups::members;
use super::unit_types::type_named;
use crate::binding::natives;
use crate::handle as h;
use crate::stats::orders::{self, HOLD_POSITION, SMART, STOP, STUNNED};
use crate::world::World;
use crate::world::orders::{Goal, Terms};
use glam::Vec2;

natives! {
    OrderId OrderId2String GetUnitCurrentOrder IssueImmediateOrder IssueImmediateOrderById IssuePointOrder
    IssuePointOrderLoc IssuePointOrderById IssuePointOrderByIdLoc IssueTargetOrder IssueTargetOrderById
    GroupImmediateOrder GroupImmediateOrderById GroupPointOrder GroupPointOrderLoc GroupPointOrderById
    GroupPointOrderByIdLoc GroupTargetOrder GroupTargetOrderById IssueBuildOrder IssueBuildOrderById
    BlzQueueImmediateOrderById BlzQueuePointOrderById BlzQueueTargetOrderById BlzQueueBuildOrderById
    BlzGetUnitOrderCount BlzUnitClearOrders
}

/// The game orders only so many of a group.
const MOST_ORDERED: usize = 12;
const ORDER_SEARCH_STEPS: usize = 200;

/// The order to train or build a type of unit is that type.
fn OrderId(world: &mut World, name: String) -> i32 {
    world.spend(ORDER_SEARCH_STEPS);
    orders::number(&name).or_else(|| Some(type_named(world, &name)?.0.cast_signed())).unwrap_or(0)
}

fn OrderId2String(_: &mut World, order: i32) -> Option<String> {
    orders::name(order).map(String::from)
}

fn GetUnitCurrentOrder(world: &mut World, unit: h::Unit) -> i32 {
    world
        .units
        .read(unit, |unit| if unit.paused.value { STUNNED } else { unit.order.map_or(0, |order| order.id) })
}

fn issue(world: &mut World, unit: h::Unit, order: i32, goal: Goal) -> bool {
    world.issue(unit, order, goal, Terms::NOW)
}

fn issue_named(world: &mut World, unit: h::Unit, name: String, goal: Goal) -> bool {
    let order = OrderId(world, name);
    issue(world, unit, order, goal)
}

fn issue_to_group(world: &mut World, group: h::Group, order: i32, goal: Goal) -> bool {
    let mut units = members(world, group);
    units.truncate(MOST_ORDERED);
    let terms = together(world, &units);
    units.into_iter().filter(|&unit| world.issue(unit, order, goal, terms)).count() > 0
}

/// A group goes at the speed of its slowest member.
fn together(world: &World, units: &[h::Unit]) -> Terms {
    let walkers =
        units.iter().filter_map(|&unit| world.units.get(unit)).filter(|it| it.is_present() && it.speed > 0.0);
    Terms { top_speed: walkers.map(|unit| unit.speed).fold(f32::MAX, f32::min), ..Terms::NOW }
}

fn issue_named_to_group(world: &mut World, group: h::Group, name: String, goal: Goal) -> bool {
    let order = OrderId(world, name);
    issue_to_group(world, group, order, goal)
}

fn point(x: f32, y: f32) -> Goal {
    Goal::Point(Vec2::new(x, y))
}

fn located(world: &World, at: h::Location) -> Option<Goal> {
    world.objects.locations.get(&at).copied().map(Goal::Point)
}

fn IssueImmediateOrder(world: &mut World, unit: h::Unit, name: String) -> bool {
    issue_named(world, unit, name, Goal::None)
}

fn IssueImmediateOrderById(world: &mut World, unit: h::Unit, order: i32) -> bool {
    issue(world, unit, order, Goal::None)
}

fn IssuePointOrder(world: &mut World, unit: h::Unit, name: String, x: f32, y: f32) -> bool {
    issue_named(world, unit, name, point(x, y))
}

fn IssuePointOrderLoc(world: &mut World, unit: h::Unit, name: String, at: h::Location) -> bool {
    located(world, at).is_some_and(|goal| issue_named(world, unit, name, goal))
}

fn IssuePointOrderById(world: &mut World, unit: h::Unit, order: i32, x: f32, y: f32) -> bool {
    issue(world, unit, order, point(x, y))
}

fn IssuePointOrderByIdLoc(world: &mut World, unit: h::Unit, order: i32, at: h::Location) -> bool {
    located(world, at).is_some_and(|goal| issue(world, unit, order, goal))
}

fn IssueTargetOrder(world: &mut World, unit: h::Unit, name: String, target: h::Widget) -> bool {
    issue_named(world, unit, name, Goal::Widget(target))
}

fn IssueTargetOrderById(world: &mut World, unit: h::Unit, order: i32, target: h::Widget) -> bool {
    issue(world, unit, order, Goal::Widget(target))
}

fn GroupImmediateOrder(world: &mut World, group: h::Group, name: String) -> bool {
    issue_named_to_group(world, group, name, Goal::None)
}

fn GroupImmediateOrderById(world: &mut World, group: h::Group, order: i32) -> bool {
    issue_to_group(world, group, order, Goal::None)
}

fn GroupPointOrder(world: &mut World, group: h::Group, name: String, x: f32, y: f32) -> bool {
    issue_named_to_group(world, group, name, point(x, y))
}

fn GroupPointOrderLoc(world: &mut World, group: h::Group, name: String, at: h::Location) -> bool {
    located(world, at).is_some_and(|goal| issue_named_to_group(world, group, name, goal))
}

fn GroupPointOrderById(world: &mut World, group: h::Group, order: i32, x: f32, y: f32) -> bool {
    issue_to_group(world, group, order, point(x, y))
}

fn GroupPointOrderByIdLoc(world: &mut World, group: h::Group, order: i32, at: h::Location) -> bool {
    located(world, at).is_some_and(|goal| issue_to_group(world, group, order, goal))
}

fn GroupTargetOrder(world: &mut World, group: h::Group, name: String, target: h::Widget) -> bool {
    issue_named_to_group(world, group, name, Goal::Widget(target))
}

fn GroupTargetOrderById(world: &mut World, group: h::Group, order: i32, target: h::Widget) -> bool {
    issue_to_group(world, group, order, Goal::Widget(target))
}

fn IssueBuildOrder(world: &mut World, builder: h::Unit, name: String, x: f32, y: f32) -> bool {
    IssuePointOrder(world, builder, name, x, y)
}

fn IssueBuildOrderById(world: &mut World, builder: h::Unit, kind: i32, x: f32, y: f32) -> bool {
    IssuePointOrderById(world, builder, kind, x, y)
}

fn BlzQueueImmediateOrderById(world: &mut World, unit: h::Unit, order: i32) -> bool {
    world.issue(unit, order, Goal::None, Terms::QUEUED)
}

fn BlzQueuePointOrderById(world: &mut World, unit: h::Unit, order: i32, x: f32, y: f32) -> bool {
    world.issue(unit, order, point(x, y), Terms::QUEUED)
}

fn BlzQueueTargetOrderById(world: &mut World, unit: h::Unit, order: i32, target: h::Widget) -> bool {
    world.issue(unit, order, Goal::Widget(target), Terms::QUEUED)
}

fn BlzQueueBuildOrderById(world: &mut World, builder: h::Unit, kind: i32, x: f32, y: f32) -> bool {
    BlzQueuePointOrderById(world, builder, kind, x, y)
}

fn BlzGetUnitOrderCount(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| unit.order.iter().chain(&unit.later_orders).count() as i32)
}

fn BlzUnitClearOrders(world: &mut World, unit: h::Unit, only_queued: bool) {
    if only_queued { world.units.edit(unit, |unit| unit.later_orders.clear()) } else { world.halt(unit) }
}

/// A player's right click. Several units keep their places around their middle, drawn in if they are scattered.
pub fn smart_order(world: &mut World, player: h::Player, point: Vec2, target: Option<u32>) {
    const WIDEST_FORMATION: f32 = 320.0;
    let target = target.and_then(|number| world.unit_numbered(number));
    let units = world.commanded_by(player);
    let places: Vec<_> = units.iter().map(|&unit| world.units.read(unit, |unit| unit.position)).collect();
    let middle = places.iter().sum::<Vec2>() / places.len() as f32;
    let reach = places.iter().map(|place| place.distance(middle)).fold(WIDEST_FORMATION, f32::max);
    let terms = together(world, &units);
    for (unit, place) in units.into_iter().zip(places) {
        let own_point = Goal::Point(point + (place - middle) * (WIDEST_FORMATION / reach));
        let other = target.filter(|&target| target != unit);
        world.issue(unit, SMART, other.map_or(own_point, |other| Goal::Widget(h::Widget(other.0))), terms);
    }
}

/// A player's press of a button of the command card.
pub fn order_selection(world: &mut World, player: h::Player, name: &str) {
    if let Some(order) = orders::number(name).filter(|order| [STOP, HOLD_POSITION].contains(order)) {
        for unit in world.commanded_by(player) {
            issue(world, unit, order, Goal::None);
        }
    }
}
