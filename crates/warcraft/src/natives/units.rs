//! Making, placing and asking about units.

use super::{forces, players};
use crate::binding::natives;
use crate::handle as h;
use crate::tween::shorter_arc;
use crate::world::World;
use crate::world::movement::{STEP, Turn};
use glam::Vec2;
use warcraft_files::Id;

natives! {
    CreateUnit CreateUnitAtLoc BlzCreateUnitWithSkin CreateUnitByName CreateUnitAtLocByName
    CreateBlightedGoldmine CreateCorpse KillUnit RemoveUnit ShowUnit IsUnitHidden PauseUnit BlzPauseUnitEx
    IsUnitPaused SetUnitOwner GetOwningPlayer IsUnitOwnedByPlayer IsUnitInForce IsUnitAlly IsUnitEnemy IsUnit
    SetUnitX SetUnitY SetUnitPosition SetUnitPositionLoc GetUnitX GetUnitY GetUnitLoc IsUnitInRange
    IsUnitInRangeXY IsUnitInRangeLoc SetUnitFacing SetUnitFacingTimed BlzSetUnitFacingEx GetUnitFacing
    SetUnitMoveSpeed GetUnitMoveSpeed GetUnitDefaultMoveSpeed SetUnitTurnSpeed GetUnitTurnSpeed
    GetUnitDefaultTurnSpeed SetUnitPropWindow GetUnitPropWindow GetUnitDefaultPropWindow SetUnitPathing
    SetUnitState GetUnitState SetUnitUserData GetUnitUserData SetUnitExploded UnitSuspendDecay IsUnitLoaded
    IsUnitInTransport BlzIsUnitSelectable BlzGetUnitZ BlzGetLocalUnitZ UnitAlive SetUnitUseFood
}

fn CreateUnit(world: &mut World, owner: h::Player, kind: Id, x: f32, y: f32, facing: f32) -> h::Unit {
    world.create_unit(owner, kind, Vec2::new(x, y), facing)
}

fn CreateUnitAtLoc(world: &mut World, owner: h::Player, kind: Id, at: h::Location, facing: f32) -> h::Unit {
    world.create_unit(owner, kind, world.objects.location(at), facing)
}

fn BlzCreateUnitWithSkin(
    world: &mut World,
    owner: h::Player,
    kind: Id,
    x: f32,
    y: f32,
    facing: f32,
    skin: Id,
) -> h::Unit {
    let unit = CreateUnit(world, owner, kind, x, y, facing);
    if skin != kind {
        super::unit_looks::BlzSetUnitSkin(world, unit, skin);
    }
    unit
}

fn CreateUnitByName(
    world: &mut World,
    owner: h::Player,
    name: String,
    x: f32,
    y: f32,
    facing: f32,
) -> h::Unit {
    let kind = super::unit_types::UnitId(world, name);
    CreateUnit(world, owner, kind, x, y, facing)
}

fn CreateUnitAtLocByName(
    world: &mut World,
    owner: h::Player,
    name: String,
    at: h::Location,
    facing: f32,
) -> h::Unit {
    let kind = super::unit_types::UnitId(world, name);
    CreateUnitAtLoc(world, owner, kind, at, facing)
}

fn CreateBlightedGoldmine(world: &mut World, owner: h::Player, x: f32, y: f32, facing: f32) -> h::Unit {
    CreateUnit(world, owner, Id::new(b"ugol"), x, y, facing)
}

fn CreateCorpse(world: &mut World, owner: h::Player, kind: Id, x: f32, y: f32, facing: f32) -> h::Unit {
    let corpse = CreateUnit(world, owner, kind, x, y, facing);
    world.make_corpse(corpse);
    corpse
}

fn KillUnit(world: &mut World, unit: h::Unit) {
    world.kill(unit, h::Unit(0));
}

fn RemoveUnit(world: &mut World, unit: h::Unit) {
    world.remove_unit(unit);
}

fn ShowUnit(world: &mut World, unit: h::Unit, show: bool) {
    world.show_unit(unit, show);
}

fn IsUnitHidden(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| unit.hidden)
}

fn PauseUnit(world: &mut World, handle: h::Unit, pause: bool) {
    let paused = world.tracked(pause);
    world.units.edit(handle, |unit| unit.paused = paused);
    world.refresh(handle);
    if world.units.read(handle, |unit| unit.order.is_some() || unit.fight.quarry.is_some()) {
        world.rouse(handle);
    }
}

fn BlzPauseUnitEx(world: &mut World, unit: h::Unit, pause: bool) {
    PauseUnit(world, unit, pause);
}

fn IsUnitPaused(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| unit.paused.value)
}

fn SetUnitOwner(world: &mut World, unit: h::Unit, owner: h::Player, recolor: bool) {
    world.change_owner(unit, owner, recolor);
}

fn GetOwningPlayer(world: &mut World, unit: h::Unit) -> h::Player {
    world.units.read(unit, |unit| unit.owner)
}

fn IsUnitOwnedByPlayer(world: &mut World, unit: h::Unit, player: h::Player) -> bool {
    world.units.read(unit, |unit| unit.owner == player)
}

fn IsUnitInForce(world: &mut World, unit: h::Unit, force: h::Force) -> bool {
    let owner = GetOwningPlayer(world, unit);
    forces::IsPlayerInForce(world, owner, force)
}

fn IsUnitAlly(world: &mut World, unit: h::Unit, of: h::Player) -> bool {
    let owner = GetOwningPlayer(world, unit);
    players::IsPlayerAlly(world, of, owner)
}

fn IsUnitEnemy(world: &mut World, unit: h::Unit, of: h::Player) -> bool {
    let owner = GetOwningPlayer(world, unit);
    players::IsPlayerEnemy(world, of, owner)
}

fn IsUnit(_: &mut World, a: h::Unit, b: h::Unit) -> bool {
    a == b
}

fn position(world: &World, unit: h::Unit) -> Vec2 {
    world.units.read(unit, |unit| unit.position)
}

fn SetUnitX(world: &mut World, unit: h::Unit, x: f32) {
    world.teleport(unit, position(world, unit).with_x(x));
}

fn SetUnitY(world: &mut World, unit: h::Unit, y: f32) {
    world.teleport(unit, position(world, unit).with_y(y));
}

fn SetUnitPosition(world: &mut World, unit: h::Unit, x: f32, y: f32) {
    world.halt(unit);
    world.place(unit, Vec2::new(x, y));
}

fn SetUnitPositionLoc(world: &mut World, unit: h::Unit, at: h::Location) {
    let Vec2 { x, y } = world.objects.location(at);
    SetUnitPosition(world, unit, x, y);
}

fn GetUnitX(world: &mut World, unit: h::Unit) -> f32 {
    position(world, unit).x
}

fn GetUnitY(world: &mut World, unit: h::Unit) -> f32 {
    position(world, unit).y
}

fn GetUnitLoc(world: &mut World, unit: h::Unit) -> h::Location {
    world.units.get(unit).map(|unit| unit.position).map(|at| world.new_location(at)).unwrap_or_default()
}

fn IsUnitInRange(world: &mut World, unit: h::Unit, other: h::Unit, range: f32) -> bool {
    world
        .units
        .get(other)
        .map(|other| (other.position, other.radius()))
        .is_some_and(|(at, radius)| IsUnitInRangeXY(world, unit, at.x, at.y, range + radius))
}

/// The unit's radius counts, as in the game.
fn IsUnitInRangeXY(world: &mut World, unit: h::Unit, x: f32, y: f32, range: f32) -> bool {
    world.units.read(unit, |unit| unit.position.distance(Vec2::new(x, y)) <= range + unit.radius())
}

fn IsUnitInRangeLoc(world: &mut World, unit: h::Unit, at: h::Location, range: f32) -> bool {
    let Vec2 { x, y } = world.objects.location(at);
    IsUnitInRangeXY(world, unit, x, y, range)
}

fn SetUnitFacing(world: &mut World, unit: h::Unit, facing: f32) {
    SetUnitFacingTimed(world, unit, facing, 0.0);
}

/// Under a second, the unit turns at its own rate.
fn SetUnitFacingTimed(world: &mut World, handle: h::Unit, facing: f32, seconds: f32) {
    let Some(unit) = world.units.get_mut(handle).filter(|unit| unit.died.is_none()) else { return };
    let to = facing.rem_euclid(360.0);
    let spread = shorter_arc(unit.facing, to).abs() * STEP.as_secs_f32() / seconds;
    let degrees_per_step = if seconds < 1.0 { unit.fastest_turn() } else { spread.min(unit.fastest_turn()) };
    unit.turn = Some(Turn { to, degrees_per_step });
    world.rouse(handle);
}

fn BlzSetUnitFacingEx(world: &mut World, unit: h::Unit, facing: f32) {
    let facing = facing.rem_euclid(360.0);
    world.units.edit(unit, |unit| (unit.facing, unit.last_step.1, unit.turn) = (facing, facing, None));
}

fn GetUnitFacing(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.facing)
}

fn SetUnitMoveSpeed(world: &mut World, unit: h::Unit, speed: f32) {
    let speed = world.level.limit_speed(speed);
    world.units.edit(unit, |unit| unit.speed = if unit.kind.speed > 0.0 { speed } else { 0.0 });
}

fn GetUnitMoveSpeed(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.speed)
}

fn GetUnitDefaultMoveSpeed(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.kind.speed)
}

fn SetUnitTurnSpeed(world: &mut World, unit: h::Unit, rate: f32) {
    world.units.edit(unit, |unit| unit.turn_rate = rate);
}

fn GetUnitTurnSpeed(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.turn_rate)
}

fn GetUnitDefaultTurnSpeed(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.kind.turn_rate)
}

fn SetUnitPropWindow(world: &mut World, unit: h::Unit, radians: f32) {
    world.units.edit(unit, |unit| unit.propulsion_window = radians.to_degrees());
}

fn GetUnitPropWindow(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.propulsion_window.to_radians())
}

/// In degrees, unlike its two fellows.
fn GetUnitDefaultPropWindow(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.kind.propulsion_window)
}

fn SetUnitPathing(world: &mut World, unit: h::Unit, on: bool) {
    world.units.edit(unit, |unit| (unit.obeys_pathing, unit.journey) = (on, None));
    world.refresh(unit);
}

fn SetUnitState(world: &mut World, unit: h::Unit, which: h::UnitState, value: f32) {
    world.set_unit_state(unit, which.0 as usize, value);
}

fn GetUnitState(world: &mut World, unit: h::Unit, which: h::UnitState) -> f32 {
    world.units.read(unit, |unit| unit.states.get(which.0 as usize).copied().unwrap_or(0.0))
}

fn SetUnitUserData(world: &mut World, unit: h::Unit, data: i32) {
    world.units.edit(unit, |unit| unit.settings.user_data = data);
}

fn GetUnitUserData(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| unit.settings.user_data)
}

fn SetUnitExploded(world: &mut World, unit: h::Unit, on: bool) {
    world.units.edit(unit, |unit| unit.settings.explodes = on);
}

fn SetUnitUseFood(world: &mut World, unit: h::Unit, on: bool) {
    world.set_eating(unit, on);
}

fn UnitSuspendDecay(world: &mut World, unit: h::Unit, suspend: bool) {
    world.units.edit(unit, |unit| unit.settings.never_decays = suspend);
}

fn IsUnitLoaded(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| unit.transport.0 != 0)
}

fn IsUnitInTransport(world: &mut World, unit: h::Unit, transport: h::Unit) -> bool {
    transport.0 != 0 && world.units.read(unit, |unit| unit.transport == transport)
}

fn BlzIsUnitSelectable(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| unit.is_present() && !unit.untouchable)
}

fn BlzGetUnitZ(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| world.footing(unit, unit.position))
}

fn BlzGetLocalUnitZ(world: &mut World, unit: h::Unit) -> f32 {
    BlzGetUnitZ(world, unit)
}

/// The game declares it only for computer players' scripts, so maps declare it themselves.
fn UnitAlive(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| unit.died.is_none())
}
