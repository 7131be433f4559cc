//! Units' abilities and buffs. No spell leaves a buff here, so the only one is a timed life.

use crate::binding::natives;
use crate::handle as h;
use crate::stats::spell::Spell;
use crate::tween::span;
use crate::world::World;
use crate::world::abilities::{Ability, INVULNERABLE};
use scene::Time;
use warcraft_files::Id;

natives! {
    UnitAddAbility UnitRemoveAbility GetUnitAbilityLevel SetUnitAbilityLevel IncUnitAbilityLevel
    DecUnitAbilityLevel UnitMakeAbilityPermanent BlzUnitDisableAbility UnitResetCooldown
    BlzEndUnitAbilityCooldown BlzStartUnitAbilityCooldown BlzGetUnitAbilityCooldownRemaining
    BlzGetAbilityCooldown BlzGetAbilityManaCost SetPlayerAbilityAvailable SetUnitInvulnerable
    BlzIsUnitInvulnerable UnitApplyTimedLife UnitPauseTimedLife BlzUnitCancelTimedLife UnitRemoveBuffs
    UnitRemoveBuffsEx UnitCountBuffsEx UnitHasBuffsEx
}

/// Where no table says.
const HIGHEST_LEVEL: f32 = 100.0;

pub fn highest_level(world: &World, ability: Id) -> i32 {
    world.level.map.ability_types.real(ability, Id::new(b"alev")).unwrap_or(HIGHEST_LEVEL).max(1.0) as i32
}

fn ability(world: &mut World, unit: h::Unit, ability: Id) -> Option<&mut Ability> {
    world.units.get_mut(unit)?.ability_mut(ability)
}

fn UnitAddAbility(world: &mut World, unit: h::Unit, ability: Id) -> bool {
    let added = world.units.get_mut(unit).is_some_and(|unit| unit.add_ability(ability));
    world.refresh(unit);
    added
}

fn UnitRemoveAbility(world: &mut World, unit: h::Unit, ability: Id) -> bool {
    const ATTACK: Id = Id::new(b"Aatk");
    const MOVE: Id = Id::new(b"Amov");
    let removed = world.units.get_mut(unit).is_some_and(|unit| match ability {
        ATTACK => unit.kind_mut().stats.weapon.take().is_some(),
        MOVE => std::mem::take(&mut unit.speed) > 0.0,
        _ => unit.remove_ability(ability),
    });
    world.refresh(unit);
    removed
}

fn GetUnitAbilityLevel(world: &mut World, unit: h::Unit, ability: Id) -> i32 {
    world.units.read(unit, |unit| unit.ability(ability).map_or(0, |ability| ability.level))
}

fn SetUnitAbilityLevel(world: &mut World, unit: h::Unit, id: Id, level: i32) -> i32 {
    let level = level.clamp(1, highest_level(world, id));
    ability(world, unit, id).map_or(0, |ability| {
        ability.level = level;
        level
    })
}

fn IncUnitAbilityLevel(world: &mut World, unit: h::Unit, ability: Id) -> i32 {
    let level = GetUnitAbilityLevel(world, unit, ability);
    SetUnitAbilityLevel(world, unit, ability, level.saturating_add(1))
}

fn DecUnitAbilityLevel(world: &mut World, unit: h::Unit, ability: Id) -> i32 {
    let level = GetUnitAbilityLevel(world, unit, ability);
    SetUnitAbilityLevel(world, unit, ability, level - 1)
}

/// A permanent ability outlasts its unit's upgrade.
fn UnitMakeAbilityPermanent(world: &mut World, unit: h::Unit, permanent: bool, id: Id) -> bool {
    ability(world, unit, id).map(|ability| ability.permanent = permanent).is_some()
}

fn BlzUnitDisableAbility(world: &mut World, unit: h::Unit, id: Id, disable: bool, _hide: bool) {
    if let Some(ability) = ability(world, unit, id) {
        ability.disabled = disable;
    }
}

fn UnitResetCooldown(world: &mut World, unit: h::Unit) {
    world.units.edit(unit, |unit| unit.abilities.iter_mut().for_each(|ability| ability.ready = Time::ZERO));
}

fn BlzEndUnitAbilityCooldown(world: &mut World, unit: h::Unit, ability: Id) {
    BlzStartUnitAbilityCooldown(world, unit, ability, 0.0);
}

fn BlzStartUnitAbilityCooldown(world: &mut World, unit: h::Unit, id: Id, seconds: f32) {
    let ready = world.now + span(seconds);
    if let Some(ability) = ability(world, unit, id) {
        ability.ready = ready;
    }
}

fn BlzGetUnitAbilityCooldownRemaining(world: &mut World, unit: h::Unit, id: Id) -> f32 {
    world.units.read(unit, |unit| unit.ability(id).map_or(0.0, |it| (it.ready - world.now).as_secs_f32()))
}

/// These two count levels from 0.
fn BlzGetAbilityCooldown(world: &mut World, ability: Id, level: i32) -> f32 {
    Spell::new(&world.level.map, ability, level.saturating_add(1)).cooldown
}

fn BlzGetAbilityManaCost(world: &mut World, ability: Id, level: i32) -> i32 {
    Spell::new(&world.level.map, ability, level.saturating_add(1)).mana as i32
}

fn SetPlayerAbilityAvailable(world: &mut World, player: h::Player, ability: Id, available: bool) {
    world.grow(1);
    world.players.edit(player, |player| {
        let barred = &mut player.barred_abilities;
        _ = if available { barred.remove(&ability) } else { barred.insert(ability) };
    });
}

fn SetUnitInvulnerable(world: &mut World, unit: h::Unit, on: bool) {
    if on {
        UnitAddAbility(world, unit, INVULNERABLE)
    } else {
        UnitRemoveAbility(world, unit, INVULNERABLE)
    };
}

fn BlzIsUnitInvulnerable(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| unit.invulnerable)
}

fn UnitApplyTimedLife(world: &mut World, unit: h::Unit, _buff: Id, seconds: f32) {
    if seconds > 0.0 {
        world.set_timed_life(unit, Some(span(seconds)));
    }
}

fn UnitPauseTimedLife(world: &mut World, unit: h::Unit, pause: bool) {
    match (world.units.read(unit, |unit| unit.settings.expires), pause) {
        (Some(Ok(slot)), true) => {
            world.set_timed_life(unit, None);
            world.units.edit(unit, |unit| unit.settings.expires = Some(Err(slot.0 - world.now)));
        }
        (Some(Err(left)), false) => world.set_timed_life(unit, Some(left)),
        _ => {}
    }
}

/// In the game, a unit whose timed life is taken away dies.
fn BlzUnitCancelTimedLife(world: &mut World, unit: h::Unit) {
    if world.units.read(unit, |unit| unit.settings.expires.is_some()) {
        world.set_timed_life(unit, None);
        world.kill(unit, h::Unit(0));
    }
}

/// Buffs are abilities whose rawcode starts with `B`, which a script can also add.
fn buffs(world: &World, unit: h::Unit) -> Vec<Id> {
    let ids = world.units.get(unit).into_iter().flat_map(|unit| &unit.abilities).map(|ability| ability.id);
    ids.filter(|id| id.bytes()[0] == b'B').collect()
}

fn UnitRemoveBuffs(world: &mut World, unit: h::Unit, positive: bool, negative: bool) {
    if positive || negative {
        buffs(world, unit).into_iter().for_each(|buff| _ = UnitRemoveAbility(world, unit, buff));
    }
}

fn UnitRemoveBuffsEx(
    world: &mut World,
    unit: h::Unit,
    positive: bool,
    negative: bool,
    _magic: bool,
    _physical: bool,
    timed_life: bool,
    _aura: bool,
    _auto_dispel: bool,
) {
    UnitRemoveBuffs(world, unit, positive, negative);
    if timed_life {
        BlzUnitCancelTimedLife(world, unit);
    }
}

fn UnitCountBuffsEx(
    world: &mut World,
    unit: h::Unit,
    _positive: bool,
    _negative: bool,
    _magic: bool,
    _physical: bool,
    timed_life: bool,
    _aura: bool,
    _auto_dispel: bool,
) -> i32 {
    buffs(world, unit).len() as i32
        + i32::from(timed_life && world.units.read(unit, |it| it.settings.expires.is_some()))
}

fn UnitHasBuffsEx(
    world: &mut World,
    unit: h::Unit,
    positive: bool,
    negative: bool,
    magic: bool,
    physical: bool,
    timed_life: bool,
    aura: bool,
    auto_dispel: bool,
) -> bool {
    UnitCountBuffsEx(world, unit, positive, negative, magic, physical, timed_life, aura, auto_dispel) > 0
}
