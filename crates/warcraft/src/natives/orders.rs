use super::groups::members;
use super::players::IsPlayerEnemy;
use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::events::{Response, id};
use crate::world::movement::{Errand, Goal, Order};
use glam::Vec2;

natives! {
    OrderId OrderId2String GetUnitCurrentOrder IssueImmediateOrder IssueImmediateOrderById IssuePointOrder
    IssuePointOrderLoc IssuePointOrderById IssuePointOrderByIdLoc IssueTargetOrder IssueTargetOrderById
    GroupImmediateOrder GroupImmediateOrderById GroupPointOrder GroupPointOrderLoc GroupPointOrderById
    GroupPointOrderByIdLoc GroupTargetOrder GroupTargetOrderById
}

const SMART: i32 = 851971;
const STOP: i32 = 851972;
const ATTACK: i32 = 851983;
const ATTACK_GROUND: i32 = 851984;
const ATTACK_ONCE: i32 = 851985;
const MOVE: i32 = 851986;
const PATROL: i32 = 851990;
const HOLD_POSITION: i32 = 851993;
const NAMES: [(&str, i32); 8] = [
    ("smart", SMART),
    ("stop", STOP),
    ("attack", ATTACK),
    ("attackground", ATTACK_GROUND),
    ("attackonce", ATTACK_ONCE),
    ("move", MOVE),
    ("patrol", PATROL),
    ("holdposition", HOLD_POSITION),
];
/// Other orders are numbered from here as a script names them, clear of the game's own numbers.
const FIRST_OTHER: i32 = 0x0E_0000;
const MOST_OTHERS: usize = 1024;

fn OrderId(world: &mut World, name: String) -> i32 {
    let name = name.to_lowercase();
    if let Some(&(_, id)) = NAMES.iter().find(|(known, _)| *known == name) {
        return id;
    }
    let others = &mut world.objects.order_names;
    if !name.is_empty() && others.len() < MOST_OTHERS && !others.contains(&name) {
        others.push(name.clone());
    }
    others.iter().position(|known| *known == name).map_or(0, |index| FIRST_OTHER + index as i32)
}

fn OrderId2String(world: &mut World, order: i32) -> Option<String> {
    let known = NAMES.iter().find(|&&(_, id)| id == order).map(|&(name, _)| name.to_owned());
    known.or_else(|| world.objects.order_names.get(order.wrapping_sub(FIRST_OTHER) as usize).cloned())
}

fn GetUnitCurrentOrder(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| unit.order.as_ref().map_or(0, |order| order.id))
}

/// Gives an order, and says whether the unit took it.
fn issue(world: &mut World, handle: h::Unit, order: i32, goal: Option<Goal>) -> bool {
    let Some(unit) = world.units.get(handle).filter(|unit| unit.died.is_none() && order != 0) else {
        return false;
    };
    let (position, owner) = (unit.position, unit.owner);
    let mut response = Response { order, ..world.about_unit(0, handle) };
    let mut hostile = false;
    let events = match goal {
        None => id::ORDER,
        Some(Goal::Point(point)) => {
            response.order_point = point;
            id::POINT_ORDER
        }
        Some(Goal::Widget(widget)) if world.widget(widget).is_some() => {
            response.order_target = widget;
            hostile = IsPlayerEnemy(world, owner, world.units.read(h::Unit(widget.0), |target| target.owner));
            id::TARGET_ORDER
        }
        Some(Goal::Widget(_)) => return false,
    };
    let errand = match (order, goal) {
        (STOP | HOLD_POSITION, _) => None,
        (PATROL, Some(Goal::Point(_))) => Some(Errand::Patrol { back_to: position }),
        (MOVE | SMART | ATTACK, Some(Goal::Point(_))) => Some(Errand::Arrive),
        (SMART, _) if hostile => Some(Errand::Attack),
        (MOVE | SMART | PATROL, _) => Some(Errand::Follow),
        (ATTACK | ATTACK_GROUND | ATTACK_ONCE, _) => Some(Errand::Attack),
        _ => Some(Errand::Cast),
    };
    match errand {
        Some(Errand::Attack) => world.note_gap("the damage of attacks"),
        Some(Errand::Cast) => world.note_gap("the effects of spells and abilities"),
        _ => {}
    }
    world.units.edit(handle, |unit| match (errand, goal) {
        (Some(errand), Some(goal)) => unit.order = Some(Order::new(order, goal, errand)),
        // Most abilities that take no target are switches, which do not stop the unit.
        (Some(_), None) => {}
        (None, _) => unit.halt(world.now),
    });
    world.rouse(handle);
    world.publish_unit_event(events, response);
    true
}

fn issue_named(world: &mut World, unit: h::Unit, name: String, goal: Option<Goal>) -> bool {
    let order = OrderId(world, name);
    issue(world, unit, order, goal)
}

/// The game orders only the first twelve of a group.
fn issue_to_group(world: &mut World, group: h::Group, order: i32, goal: Option<Goal>) -> bool {
    let units: Vec<_> = members(world, group).take(12).collect();
    units.into_iter().filter(|&unit| issue(world, unit, order, goal)).count() > 0
}

fn issue_named_to_group(world: &mut World, group: h::Group, name: String, goal: Option<Goal>) -> bool {
    let order = OrderId(world, name);
    issue_to_group(world, group, order, goal)
}

fn point(x: f32, y: f32) -> Option<Goal> {
    Some(Goal::Point(Vec2::new(x, y)))
}

fn located(world: &World, at: h::Location) -> Option<Goal> {
    world.objects.locations.get(&at).copied().map(Goal::Point)
}

fn IssueImmediateOrder(world: &mut World, unit: h::Unit, name: String) -> bool {
    issue_named(world, unit, name, None)
}

fn IssueImmediateOrderById(world: &mut World, unit: h::Unit, order: i32) -> bool {
    issue(world, unit, order, None)
}

fn IssuePointOrder(world: &mut World, unit: h::Unit, name: String, x: f32, y: f32) -> bool {
    issue_named(world, unit, name, point(x, y))
}

fn IssuePointOrderLoc(world: &mut World, unit: h::Unit, name: String, at: h::Location) -> bool {
    located(world, at).is_some_and(|goal| issue_named(world, unit, name, Some(goal)))
}

fn IssuePointOrderById(world: &mut World, unit: h::Unit, order: i32, x: f32, y: f32) -> bool {
    issue(world, unit, order, point(x, y))
}

fn IssuePointOrderByIdLoc(world: &mut World, unit: h::Unit, order: i32, at: h::Location) -> bool {
    located(world, at).is_some_and(|goal| issue(world, unit, order, Some(goal)))
}

fn IssueTargetOrder(world: &mut World, unit: h::Unit, name: String, target: h::Widget) -> bool {
    issue_named(world, unit, name, Some(Goal::Widget(target)))
}

fn IssueTargetOrderById(world: &mut World, unit: h::Unit, order: i32, target: h::Widget) -> bool {
    issue(world, unit, order, Some(Goal::Widget(target)))
}

fn GroupImmediateOrder(world: &mut World, group: h::Group, name: String) -> bool {
    issue_named_to_group(world, group, name, None)
}

fn GroupImmediateOrderById(world: &mut World, group: h::Group, order: i32) -> bool {
    issue_to_group(world, group, order, None)
}

fn GroupPointOrder(world: &mut World, group: h::Group, name: String, x: f32, y: f32) -> bool {
    issue_named_to_group(world, group, name, point(x, y))
}

fn GroupPointOrderLoc(world: &mut World, group: h::Group, name: String, at: h::Location) -> bool {
    located(world, at).is_some_and(|goal| issue_named_to_group(world, group, name, Some(goal)))
}

fn GroupPointOrderById(world: &mut World, group: h::Group, order: i32, x: f32, y: f32) -> bool {
    issue_to_group(world, group, order, point(x, y))
}

fn GroupPointOrderByIdLoc(world: &mut World, group: h::Group, order: i32, at: h::Location) -> bool {
    located(world, at).is_some_and(|goal| issue_to_group(world, group, order, Some(goal)))
}

fn GroupTargetOrder(world: &mut World, group: h::Group, name: String, target: h::Widget) -> bool {
    issue_named_to_group(world, group, name, Some(Goal::Widget(target)))
}

fn GroupTargetOrderById(world: &mut World, group: h::Group, order: i32, target: h::Widget) -> bool {
    issue_to_group(world, group, order, Some(Goal::Widget(target)))
}

/// A player's right click. Several units keep their places around their middle, drawn in if they are scattered.
pub fn smart_order(world: &mut World, player: h::Player, point: Vec2, target: Option<u32>) {
    const WIDEST_FORMATION: f32 = 320.0;
    let target = target.and_then(|number| world.unit_numbered(number));
    let units = world.commanded_by(player);
    let places: Vec<_> = units.iter().map(|&unit| world.units.read(unit, |unit| unit.position)).collect();
    let middle = places.iter().sum::<Vec2>() / places.len() as f32;
    let reach = places.iter().map(|place| place.distance(middle)).fold(WIDEST_FORMATION, f32::max);
    for (unit, place) in units.into_iter().zip(places) {
        let own_point = Goal::Point(point + (place - middle) * (WIDEST_FORMATION / reach));
        let other = target.filter(|&target| target != unit);
        issue(world, unit, SMART, Some(other.map_or(own_point, |other| Goal::Widget(h::Widget(other.0)))));
    }
}

/// A player's press of a button of the command card.
pub fn order_selection(world: &mut World, player: h::Player, name: &str) {
    if let Some(&(_, order)) =
        NAMES.iter().find(|&&(known, order)| known == name && [STOP, HOLD_POSITION].contains(&order))
    {
        for unit in world.commanded_by(player) {
            issue(world, unit, order, None);
        }
    }
}
