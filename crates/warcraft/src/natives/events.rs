//! Having triggers listen.

use super::NO_FILTER;
use crate::binding::natives;
use crate::handle as h;
use crate::tween::span;
use crate::world::World;
use crate::world::agenda::{SHORTEST_TIMER, Task};
use crate::world::events::{Detail, Topic, id};
use std::time::Duration;

natives! {
    TriggerRegisterTimerEvent TriggerRegisterTimerExpireEvent TriggerRegisterDialogEvent
    TriggerRegisterDialogButtonEvent TriggerRegisterEnterRegion TriggerRegisterLeaveRegion
    TriggerRegisterPlayerEvent TriggerRegisterPlayerUnitEvent TriggerRegisterUnitEvent
    TriggerRegisterFilterUnitEvent TriggerRegisterGameEvent TriggerRegisterGameStateEvent
    TriggerRegisterPlayerAllianceChange TriggerRegisterPlayerChatEvent TriggerRegisterPlayerStateEvent
    TriggerRegisterUnitStateEvent TriggerRegisterUnitInRange TriggerRegisterDeathEvent
}

/// The game fires a periodic trigger at most a hundred times a second.
const SHORTEST_PERIOD: Duration = Duration::from_millis(10);

fn TriggerRegisterTimerEvent(
    world: &mut World,
    trigger: h::Trigger,
    seconds: f32,
    periodic: bool,
) -> h::Event {
    let length = span(seconds).max(if periodic { SHORTEST_PERIOD } else { SHORTEST_TIMER });
    world
        .agenda
        .schedule(world.now + length, Task::TimedTrigger { trigger, period: periodic.then_some(length) });
    world.new_handle()
}

fn TriggerRegisterTimerExpireEvent(world: &mut World, trigger: h::Trigger, timer: h::Timer) -> h::Event {
    world.listen(trigger, Topic(id::TIMER_EXPIRED, timer.0), NO_FILTER, Detail::Always)
}

fn TriggerRegisterDialogEvent(world: &mut World, trigger: h::Trigger, dialog: h::Dialog) -> h::Event {
    world.listen(trigger, Topic(id::DIALOG_CLICK, dialog.0), NO_FILTER, Detail::Always)
}

fn TriggerRegisterDialogButtonEvent(world: &mut World, trigger: h::Trigger, button: h::Button) -> h::Event {
    world.listen(trigger, Topic(id::BUTTON_CLICK, button.0), NO_FILTER, Detail::Always)
}

fn TriggerRegisterEnterRegion(
    world: &mut World,
    trigger: h::Trigger,
    region: h::Region,
    filter: h::BoolExpr,
) -> h::Event {
    world.listen(trigger, Topic(id::ENTER_REGION, region.0), filter, Detail::Always)
}

fn TriggerRegisterLeaveRegion(
    world: &mut World,
    trigger: h::Trigger,
    region: h::Region,
    filter: h::BoolExpr,
) -> h::Event {
    world.listen(trigger, Topic(id::LEAVE_REGION, region.0), filter, Detail::Always)
}

fn TriggerRegisterPlayerEvent(
    world: &mut World,
    trigger: h::Trigger,
    player: h::Player,
    event: h::PlayerEvent,
) -> h::Event {
    listen_to_any(world, trigger, Topic(event.0, player.0), NO_FILTER)
}

fn TriggerRegisterPlayerUnitEvent(
    world: &mut World,
    trigger: h::Trigger,
    owner: h::Player,
    event: h::PlayerUnitEvent,
    filter: h::BoolExpr,
) -> h::Event {
    listen_to_any(world, trigger, Topic(event.0, owner.0), filter)
}

fn TriggerRegisterUnitEvent(
    world: &mut World,
    trigger: h::Trigger,
    unit: h::Unit,
    event: h::UnitEvent,
) -> h::Event {
    listen_to_any(world, trigger, Topic(event.0, unit.0), NO_FILTER)
}

fn TriggerRegisterFilterUnitEvent(
    world: &mut World,
    trigger: h::Trigger,
    unit: h::Unit,
    event: h::UnitEvent,
    filter: h::BoolExpr,
) -> h::Event {
    listen_to_any(world, trigger, Topic(event.0, unit.0), filter)
}

fn listen_to_any(world: &mut World, trigger: h::Trigger, topic: Topic, filter: h::BoolExpr) -> h::Event {
    if id::NEVER_RAISED.contains(&topic.0) {
        world.note_gap("the events of being detected, hidden or within range of a target");
    }
    world.listen(trigger, topic, filter, Detail::Always)
}

fn TriggerRegisterGameEvent(world: &mut World, trigger: h::Trigger, event: h::GameEvent) -> h::Event {
    listen_to_any(world, trigger, Topic::of_game(event.0), NO_FILTER)
}

fn TriggerRegisterGameStateEvent(
    world: &mut World,
    trigger: h::Trigger,
    state: h::GameState,
    operator: h::LimitOp,
    value: f32,
) -> h::Event {
    let limit = Detail::Limit { state: state.0, operator, value };
    let event = world.listen(trigger, Topic(id::GAME_STATE_LIMIT, state.0), NO_FILTER, limit);
    world.book_hour();
    event
}

fn TriggerRegisterPlayerAllianceChange(
    world: &mut World,
    trigger: h::Trigger,
    player: h::Player,
    by: h::AllianceType,
) -> h::Event {
    world.listen(trigger, Topic(id::ALLIANCE_CHANGED, player.0), NO_FILTER, Detail::Alliance(by))
}

fn TriggerRegisterPlayerChatEvent(
    world: &mut World,
    trigger: h::Trigger,
    player: h::Player,
    text: String,
    exact: bool,
) -> h::Event {
    let text = world.level.map.strings.resolve(&text).into();
    world.listen(trigger, Topic(id::CHAT, player.0), NO_FILTER, Detail::Chat { text, exact })
}

fn TriggerRegisterPlayerStateEvent(
    world: &mut World,
    trigger: h::Trigger,
    player: h::Player,
    state: h::PlayerState,
    operator: h::LimitOp,
    value: f32,
) -> h::Event {
    let limit = Detail::Limit { state: state.0, operator, value };
    world.listen(trigger, Topic(id::PLAYER_STATE_LIMIT, player.0), NO_FILTER, limit)
}

fn TriggerRegisterUnitStateEvent(
    world: &mut World,
    trigger: h::Trigger,
    unit: h::Unit,
    state: h::UnitState,
    operator: h::LimitOp,
    value: f32,
) -> h::Event {
    let limit = Detail::Limit { state: state.0, operator, value };
    world.listen(trigger, Topic(id::UNIT_STATE_LIMIT, unit.0), NO_FILTER, limit)
}

fn TriggerRegisterUnitInRange(
    world: &mut World,
    trigger: h::Trigger,
    unit: h::Unit,
    range: f32,
    filter: h::BoolExpr,
) -> h::Event {
    world.listen(trigger, Topic(id::IN_RANGE, unit.0), filter, Detail::Range(range))
}

fn TriggerRegisterDeathEvent(world: &mut World, trigger: h::Trigger, widget: h::Widget) -> h::Event {
    world.listen(trigger, Topic(id::WIDGET_DEATH, widget.0), NO_FILTER, Detail::Always)
}
