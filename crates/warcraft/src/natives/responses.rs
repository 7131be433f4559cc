//! What a thread can ask about its event.

use crate::binding::{family, natives};
use crate::handle as h;
use crate::world::World;

natives! {
    GetTriggerEventId GetTriggerPlayer GetTriggerUnit GetTriggerWidget GetTriggerDestructable
    GetTriggeringRegion GetExpiredTimer GetClickedButton GetClickedDialog GetChangingUnitPrevOwner
    GetIssuedOrderId GetOrderPointX GetOrderPointY GetOrderPointLoc GetOrderTarget GetOrderTargetUnit
    GetEventPlayerChatString GetEventPlayerChatStringMatched
}

family! { EVENT_UNITS, GetTriggerUnit,
    GetEnteringUnit [] "unit" GetLeavingUnit [] "unit" GetDyingUnit [] "unit" GetOrderedUnit [] "unit"
    GetChangingUnit [] "unit"
}

fn GetTriggerEventId(world: &mut World) -> h::EventId {
    h::EventId(world.context.response.event)
}

fn GetTriggerPlayer(world: &mut World) -> h::Player {
    world.context.response.player
}

fn GetTriggerUnit(world: &mut World) -> h::Unit {
    world.context.response.unit
}

fn GetTriggerWidget(world: &mut World) -> h::Widget {
    world.context.response.widget
}

fn GetTriggerDestructable(world: &mut World) -> h::Destructable {
    let response = &world.context.response;
    h::Destructable(if response.unit.0 == 0 { response.widget.0 } else { 0 })
}

fn GetTriggeringRegion(world: &mut World) -> h::Region {
    world.context.response.region
}

fn GetExpiredTimer(world: &mut World) -> h::Timer {
    world.context.response.timer
}

fn GetClickedButton(world: &mut World) -> h::Button {
    world.context.response.button
}

fn GetClickedDialog(world: &mut World) -> h::Dialog {
    world.context.response.dialog
}

fn GetChangingUnitPrevOwner(world: &mut World) -> h::Player {
    world.context.response.previous_owner
}

fn GetIssuedOrderId(world: &mut World) -> i32 {
    world.context.response.order
}

fn GetOrderPointX(world: &mut World) -> f32 {
    world.context.response.order_point.x
}

fn GetOrderPointY(world: &mut World) -> f32 {
    world.context.response.order_point.y
}

fn GetOrderPointLoc(world: &mut World) -> h::Location {
    world.new_location(world.context.response.order_point)
}

fn GetOrderTarget(world: &mut World) -> h::Widget {
    world.context.response.order_target
}

fn GetOrderTargetUnit(world: &mut World) -> h::Unit {
    let unit = h::Unit(world.context.response.order_target.0);
    world.units.read(unit, |_| unit)
}

fn GetEventPlayerChatString(world: &mut World) -> Option<String> {
    world.context.response.chat.as_deref().map(String::from)
}

fn GetEventPlayerChatStringMatched(world: &mut World) -> Option<String> {
    world.context.response.chat_matched.as_deref().map(String::from)
}
