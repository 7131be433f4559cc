//! Damage, and the numbers that a unit fights by.

use super::bounded;
use crate::binding::natives;
use crate::handle as h;
use crate::stats::unit::Weapon;
use crate::tween::span;
use crate::world::World;
use crate::world::agenda::Task;
use crate::world::combat::Hit;
use crate::world::movement::STEP;
use crate::world::units::{Unit, state};
use glam::Vec2;

natives! {
    UnitDamageTarget UnitDamagePoint GetEventDamage BlzSetEventDamage BlzGetEventIsAttack SetUnitAcquireRange
    GetUnitAcquireRange GetUnitDefaultAcquireRange BlzUnitInterruptAttack BlzGetUnitMaxHP BlzSetUnitMaxHP
    BlzGetUnitMaxMana BlzSetUnitMaxMana BlzGetUnitArmor BlzSetUnitArmor BlzGetUnitBaseDamage
    BlzSetUnitBaseDamage BlzGetUnitDiceNumber BlzSetUnitDiceNumber BlzGetUnitDiceSides BlzSetUnitDiceSides
    BlzGetUnitAttackCooldown BlzSetUnitAttackCooldown UnitAddSleep UnitCanSleep UnitAddSleepPerm
    UnitCanSleepPerm UnitIsSleeping UnitWakeUp
}

const NORMAL_DAMAGE: h::DamageType = h::DamageType(4);

fn UnitDamageTarget(
    world: &mut World,
    source: h::Unit,
    target: h::Widget,
    amount: f32,
    is_attack: bool,
    _ranged: bool,
    _attack: h::AttackType,
    damage: h::DamageType,
    _weapon: h::WeaponType,
) -> bool {
    let hit = Hit { source, target, amount, physical: damage == NORMAL_DAMAGE, is_attack };
    world.units.get(source).is_some() && world.strike(hit)
}

fn UnitDamagePoint(
    world: &mut World,
    source: h::Unit,
    delay: f32,
    radius: f32,
    x: f32,
    y: f32,
    amount: f32,
    is_attack: bool,
    _ranged: bool,
    _attack: h::AttackType,
    damage: h::DamageType,
    _weapon: h::WeaponType,
) -> bool {
    let hit = Hit { source, target: h::Widget(0), amount, physical: damage == NORMAL_DAMAGE, is_attack };
    world.grow(1);
    let task = Task::Blast(hit, Vec2::new(x, y), radius);
    world.units.get(source).map(|_| world.agenda.schedule(world.now + span(delay).max(STEP), task)).is_some()
}

fn GetEventDamage(world: &mut World) -> f32 {
    world.units.damage
}

fn BlzSetEventDamage(world: &mut World, amount: f32) {
    if super::responses::GetEventDamageSource(world).0 != 0 {
        world.units.damage = amount;
    }
}

fn BlzGetEventIsAttack(world: &mut World) -> bool {
    world.context.response.is_attack
}

fn SetUnitAcquireRange(world: &mut World, unit: h::Unit, range: f32) {
    world.units.edit(unit, |unit| unit.fight.acquire_range = range.max(0.0));
    world.stir(unit);
}

fn GetUnitAcquireRange(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.fight.acquire_range)
}

fn GetUnitDefaultAcquireRange(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.kind.stats.acquire_range)
}

fn BlzUnitInterruptAttack(world: &mut World, unit: h::Unit) {
    world.units.edit(unit, |unit| unit.fight.stay_blow());
}

fn set_maximum(world: &mut World, unit: h::Unit, which: usize, most: i32) {
    world.units.edit(unit, |unit| {
        unit.states[which + 1] = most as f32;
        unit.states[which] = unit.states[which].min(most as f32);
    });
    world.refresh(unit);
}

fn BlzGetUnitMaxHP(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| unit.states[state::MAX_LIFE] as i32)
}

fn BlzSetUnitMaxHP(world: &mut World, unit: h::Unit, most: i32) {
    set_maximum(world, unit, state::LIFE, most.max(1));
}

fn BlzGetUnitMaxMana(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| unit.states[state::MAX_MANA] as i32)
}

fn BlzSetUnitMaxMana(world: &mut World, unit: h::Unit, most: i32) {
    set_maximum(world, unit, state::MANA, most.max(0));
}

fn BlzGetUnitArmor(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, Unit::armor)
}

fn BlzSetUnitArmor(world: &mut World, unit: h::Unit, armor: f32) {
    world.units.edit(unit, |unit| {
        let bonus = unit.armor() - unit.kind.stats.armor;
        unit.kind_mut().stats.armor = bounded(armor - bonus);
    });
}

/// A unit has one weapon here, whose index is 0.
fn weapon<T: Default>(world: &World, unit: h::Unit, index: i32, value: impl FnOnce(Weapon) -> T) -> T {
    world
        .units
        .read(unit, |unit| unit.kind.stats.weapon.filter(|_| index == 0).map(value).unwrap_or_default())
}

fn edit_weapon(world: &mut World, unit: h::Unit, index: i32, change: impl FnOnce(&mut Weapon)) {
    world
        .units
        .edit(unit, |unit| _ = unit.kind_mut().stats.weapon.as_mut().filter(|_| index == 0).map(change));
}

fn BlzGetUnitBaseDamage(world: &mut World, unit: h::Unit, index: i32) -> i32 {
    weapon(world, unit, index, |weapon| weapon.base)
}

fn BlzSetUnitBaseDamage(world: &mut World, unit: h::Unit, base: i32, index: i32) {
    edit_weapon(world, unit, index, |weapon| weapon.base = base);
}

fn BlzGetUnitDiceNumber(world: &mut World, unit: h::Unit, index: i32) -> i32 {
    weapon(world, unit, index, |weapon| weapon.dice)
}

fn BlzSetUnitDiceNumber(world: &mut World, unit: h::Unit, dice: i32, index: i32) {
    edit_weapon(world, unit, index, |weapon| weapon.dice = dice);
}

fn BlzGetUnitDiceSides(world: &mut World, unit: h::Unit, index: i32) -> i32 {
    weapon(world, unit, index, |weapon| weapon.sides)
}

fn BlzSetUnitDiceSides(world: &mut World, unit: h::Unit, sides: i32, index: i32) {
    edit_weapon(world, unit, index, |weapon| weapon.sides = sides);
}

fn BlzGetUnitAttackCooldown(world: &mut World, unit: h::Unit, index: i32) -> f32 {
    weapon(world, unit, index, |weapon| weapon.cooldown)
}

fn BlzSetUnitAttackCooldown(world: &mut World, unit: h::Unit, seconds: f32, index: i32) {
    edit_weapon(world, unit, index, |weapon| weapon.cooldown = seconds);
}

fn UnitAddSleep(world: &mut World, unit: h::Unit, on: bool) {
    world.units.edit(unit, |unit| (unit.settings.sleeps_at_night, unit.settings.woken) = (on, false));
    world.stir(unit);
}

fn UnitCanSleep(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| unit.settings.sleeps_at_night)
}

fn UnitAddSleepPerm(world: &mut World, unit: h::Unit, on: bool) {
    world.units.edit(unit, |unit| (unit.settings.always_sleeps, unit.settings.woken) = (on, false));
    world.stir(unit);
}

fn UnitCanSleepPerm(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| unit.settings.always_sleeps)
}

pub fn UnitIsSleeping(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| world.is_asleep(unit))
}

fn UnitWakeUp(world: &mut World, unit: h::Unit) {
    if UnitIsSleeping(world, unit) {
        world.units.edit(unit, |unit| unit.settings.woken = true);
        world.stir(unit);
    }
}
