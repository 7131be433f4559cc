//! Making, placing and asking about units.

use super::{forces, players};
use crate::binding::natives;
use crate::handle as h;
use crate::tween::{shorter_arc, span};
use crate::world::World;
use crate::world::agenda::Task;
use crate::world::movement::{STEP, Turn};
use crate::world::units::{DEAD_LIFE, state};
use glam::Vec2;
use warcraft_files::Id;

natives! {
    CreateUnit CreateUnitAtLoc BlzCreateUnitWithSkin CreateBlightedGoldmine CreateCorpse KillUnit RemoveUnit
    ReviveHero ReviveHeroLoc UnitApplyTimedLife ShowUnit IsUnitHidden PauseUnit BlzPauseUnitEx IsUnitPaused
    SetUnitOwner GetOwningPlayer IsUnitOwnedByPlayer IsUnitInForce IsUnitAlly IsUnitEnemy IsUnit SetUnitX
    SetUnitY SetUnitPosition SetUnitPositionLoc GetUnitX GetUnitY GetUnitLoc IsUnitInRange IsUnitInRangeXY
    IsUnitInRangeLoc SetUnitFacing SetUnitFacingTimed BlzSetUnitFacingEx GetUnitFacing SetUnitMoveSpeed
    GetUnitMoveSpeed GetUnitDefaultMoveSpeed SetUnitTurnSpeed GetUnitTurnSpeed GetUnitDefaultTurnSpeed
    SetUnitPropWindow GetUnitPropWindow GetUnitDefaultPropWindow SetUnitPathing SetUnitState GetUnitState
    SetUnitUserData GetUnitUserData GetUnitTypeId IsUnitType IsUnitIdType IsHeroUnitId UnitId UnitId2String
    GetUnitName GetHeroProperName SetHeroLevel GetHeroLevel
}

/// A type's name in the script, as the game spells it for types of a map's own.
const TYPE_PREFIX: &str = "custom_";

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
    _skin: Id,
) -> h::Unit {
    CreateUnit(world, owner, kind, x, y, facing)
}

fn CreateBlightedGoldmine(world: &mut World, owner: h::Player, x: f32, y: f32, facing: f32) -> h::Unit {
    CreateUnit(world, owner, Id::new(b"ugol"), x, y, facing)
}

fn CreateCorpse(world: &mut World, owner: h::Player, kind: Id, x: f32, y: f32, facing: f32) -> h::Unit {
    let corpse = CreateUnit(world, owner, kind, x, y, facing);
    world.units.edit(corpse, |unit| {
        (unit.died, unit.states[state::LIFE]) = (Some(world.now), 0.0);
        unit.animation.play("decay flesh", world.now);
    });
    corpse
}

fn KillUnit(world: &mut World, unit: h::Unit) {
    world.kill(unit);
}

fn RemoveUnit(world: &mut World, unit: h::Unit) {
    world.remove_unit(unit);
}

fn ReviveHero(world: &mut World, hero: h::Unit, x: f32, y: f32, _effects: bool) -> bool {
    let Some(unit) = world.units.get_mut(hero).filter(|unit| unit.kind.hero && unit.died.is_some()) else {
        return false;
    };
    (unit.died, unit.states[state::LIFE]) = (None, unit.states[state::MAX_LIFE]);
    unit.animation.play("stand", world.now);
    world.place(hero, Vec2::new(x, y));
    true
}

fn ReviveHeroLoc(world: &mut World, hero: h::Unit, at: h::Location, effects: bool) -> bool {
    let Vec2 { x, y } = world.objects.location(at);
    ReviveHero(world, hero, x, y, effects)
}

fn UnitApplyTimedLife(world: &mut World, unit: h::Unit, _buff: Id, seconds: f32) {
    if seconds > 0.0 {
        world.grow(1);
        world.agenda.schedule(world.now + span(seconds).max(STEP), Task::Kill(unit));
    }
}

fn ShowUnit(world: &mut World, unit: h::Unit, show: bool) {
    world.units.edit(unit, |unit| unit.hidden = !show);
}

fn IsUnitHidden(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| unit.hidden)
}

fn PauseUnit(world: &mut World, handle: h::Unit, pause: bool) {
    let paused = world.tracked(pause);
    world.units.edit(handle, |unit| unit.paused = paused);
    if world.units.read(handle, |unit| unit.order.is_some()) {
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
    world.place(unit, Vec2::new(x, y));
}

fn SetUnitPositionLoc(world: &mut World, unit: h::Unit, at: h::Location) {
    world.place(unit, world.objects.location(at));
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
        .map(|other| other.position)
        .is_some_and(|at| IsUnitInRangeXY(world, unit, at.x, at.y, range))
}

fn IsUnitInRangeXY(world: &mut World, unit: h::Unit, x: f32, y: f32, range: f32) -> bool {
    world.units.read(unit, |unit| unit.position.distance(Vec2::new(x, y)) <= range)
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
    world.units.edit(unit, |unit| unit.obeys_pathing = on);
}

fn SetUnitState(world: &mut World, unit: h::Unit, which: h::UnitState, value: f32) {
    world.set_unit_state(unit, which.0 as usize, value);
}

fn GetUnitState(world: &mut World, unit: h::Unit, which: h::UnitState) -> f32 {
    world.units.read(unit, |unit| unit.states.get(which.0 as usize).copied().unwrap_or(0.0))
}

fn SetUnitUserData(world: &mut World, unit: h::Unit, data: i32) {
    world.units.edit(unit, |unit| unit.user_data = data);
}

fn GetUnitUserData(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| unit.user_data)
}

fn GetUnitTypeId(world: &mut World, unit: h::Unit) -> Id {
    Id(world.units.read(unit, |unit| unit.type_id.0))
}

fn IsUnitType(world: &mut World, unit: h::Unit, class: h::UnitType) -> bool {
    const DEAD: h::UnitType = h::UnitType(1);
    match world.units.get(unit) {
        Some(unit) if class == DEAD => unit.died.is_some() || unit.states[state::LIFE] <= DEAD_LIFE,
        Some(unit) => IsUnitIdType(world, unit.type_id, class),
        None => false,
    }
}

fn IsUnitIdType(world: &mut World, kind: Id, class: h::UnitType) -> bool {
    let kind = world.unit_type(kind);
    match class.0 {
        0 => kind.hero,
        1 => false,
        2 => kind.structure,
        3 => kind.flies,
        4 => !kind.flies,
        _ => {
            world.note_gap("unit classes other than hero, dead, structure, flying and ground");
            false
        }
    }
}

fn IsHeroUnitId(world: &mut World, kind: Id) -> bool {
    world.unit_type(kind).hero
}

pub fn UnitId(world: &mut World, name: String) -> Id {
    let code = name.strip_prefix(TYPE_PREFIX).and_then(|code| code.as_bytes().try_into().ok());
    code.map(Id::new).unwrap_or_else(|| {
        world.note_gap("the script names of stock unit types");
        Id(0)
    })
}

fn UnitId2String(_: &mut World, kind: Id) -> Option<String> {
    (kind.0 != 0).then(|| format!("{TYPE_PREFIX}{kind}"))
}

fn GetUnitName(world: &mut World, unit: h::Unit) -> Option<String> {
    world.units.get(unit).map(|unit| unit.kind.name.clone())
}

fn GetHeroProperName(world: &mut World, unit: h::Unit) -> Option<String> {
    let kind = &world.units.get(unit).filter(|unit| unit.kind.hero)?.kind;
    Some(kind.proper_name.as_ref().unwrap_or(&kind.name).clone())
}

fn SetHeroLevel(world: &mut World, hero: h::Unit, level: i32, _effects: bool) {
    world.units.edit(hero, |unit| unit.level = if unit.kind.hero { unit.level.max(level) } else { 0 });
}

fn GetHeroLevel(world: &mut World, hero: h::Unit) -> i32 {
    world.units.read(hero, |unit| unit.level)
}
