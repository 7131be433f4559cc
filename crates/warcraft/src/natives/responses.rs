//! What a thread can ask about its event.

use crate::binding::{family, natives};
use crate::handle as h;
use crate::world::World;
use crate::world::events::id;
use warcraft_files::Id;

natives! {
    GetTriggerEventId GetTriggerPlayer GetTriggerUnit GetTriggerWidget GetTriggerDestructable
    GetTriggeringRegion GetExpiredTimer GetClickedButton GetClickedDialog GetChangingUnitPrevOwner
    GetIssuedOrderId GetOrderPointX GetOrderPointY GetOrderPointLoc GetOrderTarget GetOrderTargetUnit
    GetEventPlayerChatString GetEventPlayerChatStringMatched GetAttacker GetRescuer GetKillingUnit
    GetTrainedUnit GetSummonedUnit GetTransportUnit GetBuyingUnit GetEventDamageSource GetEventTargetUnit
    GetSoldUnit GetSoldItem GetManipulatedItem GetSpellAbilityId GetLearnedSkill GetResearched
    GetTrainedUnitType GetLearnedSkillLevel GetOrderTargetDestructable GetOrderTargetItem GetSpellTargetUnit
    GetSpellTargetItem GetSpellTargetDestructable GetSpellTargetX GetSpellTargetY GetSpellTargetLoc
    GetWinningPlayer
}

family! { EVENT_UNITS, GetTriggerUnit,
    GetEnteringUnit [] "unit" GetLeavingUnit [] "unit" GetDyingUnit [] "unit" GetOrderedUnit [] "unit"
    GetChangingUnit [] "unit" GetLevelingUnit [] "unit" GetLearningUnit [] "unit" GetRevivableUnit [] "unit"
    GetRevivingUnit [] "unit" GetDecayingUnit [] "unit" GetConstructingStructure [] "unit"
    GetConstructedStructure [] "unit" GetResearchingUnit [] "unit" GetSummoningUnit [] "unit"
    GetLoadedUnit [] "unit" GetSellingUnit [] "unit" GetManipulatingUnit [] "unit"
    GetSpellAbilityUnit [] "unit" BlzGetEventDamageTarget [] "unit"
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
    destructable(world, world.context.response.widget)
}

fn destructable(world: &World, widget: h::Widget) -> h::Destructable {
    world.destructables.read(h::Destructable(widget.0), |_| h::Destructable(widget.0))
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

/// The other unit of the event, if it is one of these.
fn other(world: &World, events: &[u32]) -> h::Unit {
    let response = &world.context.response;
    if events.contains(&response.event) { response.other } else { h::Unit(0) }
}

fn GetAttacker(world: &mut World) -> h::Unit {
    other(world, &id::ATTACKED)
}

fn GetRescuer(world: &mut World) -> h::Unit {
    other(world, &id::RESCUED)
}

fn GetKillingUnit(world: &mut World) -> h::Unit {
    other(world, &[id::DEATH[0], id::DEATH[1], id::WIDGET_DEATH])
}

fn GetTrainedUnit(world: &mut World) -> h::Unit {
    other(world, &id::TRAIN_FINISH)
}

fn GetSummonedUnit(world: &mut World) -> h::Unit {
    other(world, &id::SUMMON)
}

fn GetTransportUnit(world: &mut World) -> h::Unit {
    other(world, &id::LOADED)
}

fn GetBuyingUnit(world: &mut World) -> h::Unit {
    other(world, [id::SELL, id::SELL_ITEM].as_flattened())
}

pub fn GetEventDamageSource(world: &mut World) -> h::Unit {
    other(world, [id::DAMAGED, id::DAMAGING].as_flattened())
}

fn GetEventTargetUnit(world: &mut World) -> h::Unit {
    other(world, &[id::ACQUIRED_TARGET])
}

fn GetSoldUnit(world: &mut World) -> h::Unit {
    GetOrderTargetUnit(world)
}

fn GetSoldItem(world: &mut World) -> h::Item {
    world.context.response.item
}

fn GetManipulatedItem(world: &mut World) -> h::Item {
    world.context.response.item
}

fn GetSpellAbilityId(world: &mut World) -> Id {
    world.context.response.subject
}

fn GetLearnedSkill(world: &mut World) -> Id {
    world.context.response.subject
}

fn GetResearched(world: &mut World) -> Id {
    world.context.response.subject
}

fn GetTrainedUnitType(world: &mut World) -> Id {
    world.context.response.subject
}

fn GetLearnedSkillLevel(world: &mut World) -> i32 {
    let response = &world.context.response;
    world.units.read(response.unit, |unit| unit.ability(response.subject).map_or(0, |it| it.level))
}

fn GetOrderTargetDestructable(world: &mut World) -> h::Destructable {
    destructable(world, world.context.response.order_target)
}

fn GetOrderTargetItem(world: &mut World) -> h::Item {
    let item = h::Item(world.context.response.order_target.0);
    world.items.read(item, |_| item)
}

fn GetSpellTargetUnit(world: &mut World) -> h::Unit {
    GetOrderTargetUnit(world)
}

fn GetSpellTargetItem(world: &mut World) -> h::Item {
    GetOrderTargetItem(world)
}

fn GetSpellTargetDestructable(world: &mut World) -> h::Destructable {
    GetOrderTargetDestructable(world)
}

fn GetSpellTargetX(world: &mut World) -> f32 {
    GetOrderPointX(world)
}

fn GetSpellTargetY(world: &mut World) -> f32 {
    GetOrderPointY(world)
}

fn GetSpellTargetLoc(world: &mut World) -> h::Location {
    GetOrderPointLoc(world)
}

fn GetWinningPlayer(world: &mut World) -> h::Player {
    GetTriggerPlayer(world)
}
