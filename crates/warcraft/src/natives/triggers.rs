use crate::binding::{Code, natives};
use crate::handle as h;
use crate::tween::span;
use crate::world::World;
use crate::world::objects::{Predicate, Trigger};
use crate::world::threads::Wait;
use jass::{Interrupt, Str};

natives! {
    CreateTrigger DestroyTrigger ResetTrigger EnableTrigger DisableTrigger IsTriggerEnabled
    TriggerWaitOnSleeps IsTriggerWaitOnSleeps GetTriggerEvalCount GetTriggerExecCount GetTriggeringTrigger
    TriggerAddCondition TriggerRemoveCondition TriggerClearConditions TriggerAddAction TriggerRemoveAction
    TriggerClearActions TriggerEvaluate TriggerExecute TriggerExecuteWait ExecuteFunc TriggerSleepAction
    Condition Filter And Or Not DestroyBoolExpr DestroyCondition DestroyFilter
}

fn edit(world: &mut World, trigger: h::Trigger, change: impl FnOnce(&mut Trigger)) {
    world.objects.triggers.entry(trigger).and_modify(change);
}

fn read<T: Default>(world: &World, trigger: h::Trigger, value: impl FnOnce(&Trigger) -> T) -> T {
    world.objects.triggers.get(&trigger).map(value).unwrap_or_default()
}

fn CreateTrigger(world: &mut World) -> h::Trigger {
    let handle = world.new_handle();
    world.objects.triggers.insert(handle, Trigger { enabled: true, ..Trigger::default() });
    handle
}

fn DestroyTrigger(world: &mut World, trigger: h::Trigger) {
    world.objects.triggers.remove(&trigger);
    world.listeners.forget(trigger);
}

fn ResetTrigger(world: &mut World, trigger: h::Trigger) {
    edit(world, trigger, |trigger| (trigger.evaluations, trigger.executions) = (0, 0));
}

fn EnableTrigger(world: &mut World, trigger: h::Trigger) {
    edit(world, trigger, |trigger| trigger.enabled = true);
}

fn DisableTrigger(world: &mut World, trigger: h::Trigger) {
    edit(world, trigger, |trigger| trigger.enabled = false);
}

fn IsTriggerEnabled(world: &mut World, trigger: h::Trigger) -> bool {
    read(world, trigger, |trigger| trigger.enabled)
}

fn TriggerWaitOnSleeps(world: &mut World, trigger: h::Trigger, waits: bool) {
    edit(world, trigger, |trigger| trigger.waits_on_sleeps = waits);
}

fn IsTriggerWaitOnSleeps(world: &mut World, trigger: h::Trigger) -> bool {
    read(world, trigger, |trigger| trigger.waits_on_sleeps)
}

fn GetTriggerEvalCount(world: &mut World, trigger: h::Trigger) -> i32 {
    read(world, trigger, |trigger| trigger.evaluations)
}

fn GetTriggerExecCount(world: &mut World, trigger: h::Trigger) -> i32 {
    read(world, trigger, |trigger| trigger.executions)
}

fn GetTriggeringTrigger(world: &mut World) -> h::Trigger {
    world.context.trigger
}

fn TriggerAddCondition(
    world: &mut World,
    trigger: h::Trigger,
    condition: h::BoolExpr,
) -> h::TriggerCondition {
    let handle = world.new_handle();
    edit(world, trigger, |trigger| trigger.conditions.push((handle, condition)));
    handle
}

fn TriggerRemoveCondition(world: &mut World, trigger: h::Trigger, condition: h::TriggerCondition) {
    edit(world, trigger, |trigger| trigger.conditions.retain(|&(handle, _)| handle != condition));
}

fn TriggerClearConditions(world: &mut World, trigger: h::Trigger) {
    edit(world, trigger, |trigger| trigger.conditions.clear());
}

fn TriggerAddAction(world: &mut World, trigger: h::Trigger, action: Code) -> h::TriggerAction {
    let handle = world.new_handle();
    edit(world, trigger, |trigger| trigger.actions.extend(action.map(|action| (handle, action))));
    handle
}

fn TriggerRemoveAction(world: &mut World, trigger: h::Trigger, action: h::TriggerAction) {
    edit(world, trigger, |trigger| trigger.actions.retain(|&(handle, _)| handle != action));
}

fn TriggerClearActions(world: &mut World, trigger: h::Trigger) {
    edit(world, trigger, |trigger| trigger.actions.clear());
}

fn TriggerEvaluate(world: &mut World, trigger: h::Trigger) -> bool {
    world.evaluate(trigger, world.context.clone())
}

fn TriggerExecute(world: &mut World, trigger: h::Trigger) {
    world.execute(trigger, world.context.clone());
}

fn TriggerExecuteWait(world: &mut World, trigger: h::Trigger) -> Result<(), Interrupt> {
    match world.execute(trigger, world.context.clone()) {
        Some(sleeper) if IsTriggerWaitOnSleeps(world, world.context.trigger) => {
            world.sleep(Wait::Behind(sleeper))
        }
        _ => Ok(()),
    }
}

fn ExecuteFunc(world: &mut World, name: Str) -> Result<(), Interrupt> {
    let name = world.bytes(name).to_vec();
    let function = world.entry_point(&name);
    let function =
        function.ok_or(Interrupt::Kill("it gave ExecuteFunc the name of no function that takes nothing"))?;
    world.spawn([function].into(), world.context.clone());
    Ok(())
}

fn TriggerSleepAction(world: &mut World, seconds: f32) -> Result<(), Interrupt> {
    world.sleep(Wait::For(span(seconds)))
}

fn Condition(world: &mut World, function: Code) -> h::ConditionFunc {
    h::ConditionFunc(function.map_or(0, |function| world.condition(function).0))
}

fn Filter(world: &mut World, function: Code) -> h::FilterFunc {
    h::FilterFunc(Condition(world, function).0)
}

fn And(world: &mut World, a: h::BoolExpr, b: h::BoolExpr) -> h::BoolExpr {
    predicate(world, Predicate::And(a, b))
}

fn Or(world: &mut World, a: h::BoolExpr, b: h::BoolExpr) -> h::BoolExpr {
    predicate(world, Predicate::Or(a, b))
}

fn Not(world: &mut World, a: h::BoolExpr) -> h::BoolExpr {
    predicate(world, Predicate::Not(a))
}

fn predicate(world: &mut World, predicate: Predicate) -> h::BoolExpr {
    world.create(|objects| &mut objects.predicates, predicate)
}

/// A function's one condition is shared by all who asked for it, and so stays.
fn DestroyBoolExpr(world: &mut World, predicate: h::BoolExpr) {
    if !matches!(world.objects.predicates.get(&predicate), Some(Predicate::Function(_))) {
        world.objects.predicates.remove(&predicate);
    }
}

fn DestroyCondition(world: &mut World, condition: h::ConditionFunc) {
    DestroyBoolExpr(world, h::BoolExpr(condition.0));
}

fn DestroyFilter(world: &mut World, filter: h::FilterFunc) {
    DestroyBoolExpr(world, h::BoolExpr(filter.0));
}
