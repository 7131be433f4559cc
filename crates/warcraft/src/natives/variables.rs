//! The event of a real variable's change, which libraries of map makers use as events of their own.

use super::NO_FILTER;
use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::events::{Detail, Response, Topic, id};
use jass::Str;

natives! { TriggerRegisterVariableEvent cutscene_VariableSet }

/// Counts from 1; 0 for a name that is no real global.
fn topic(world: &World, name: Str) -> Topic {
    let index = world.level.script.watched.binary_search_by(|known| known[..].cmp(world.bytes(name)));
    Topic(id::VARIABLE_LIMIT, index.map_or(0, |index| index as u32 + 1))
}

fn TriggerRegisterVariableEvent(
    world: &mut World,
    trigger: h::Trigger,
    name: Str,
    operator: h::LimitOp,
    value: f32,
) -> h::Event {
    world.listen(trigger, topic(world, name), NO_FILTER, Detail::Limit { state: 0, operator, value })
}

/// The compiler calls this after each assignment to a watched variable.
fn cutscene_VariableSet(world: &mut World, name: Str, value: f32) {
    let topic = topic(world, name);
    let before = world.objects.watched_values.insert(topic.1, value).unwrap_or(0.0);
    world.publish_limit(topic, 0, [before, value], &Response::to(id::VARIABLE_LIMIT));
}
