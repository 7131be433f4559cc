//! Fog of war, as far as a script can ask about it. It is not drawn.

use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::vision::{Extent, FOGGED, FogModifier, MASKED, VISIBLE};
use glam::Vec2;
use warcraft_files::Id;

natives! {
    CreateFogModifierRect CreateFogModifierRadius CreateFogModifierRadiusLoc DestroyFogModifier
    FogModifierStart FogModifierStop IsVisibleToPlayer IsFoggedToPlayer IsMaskedToPlayer
    IsLocationVisibleToPlayer IsLocationFoggedToPlayer IsLocationMaskedToPlayer IsUnitVisible IsUnitInvisible
    IsUnitFogged IsUnitMasked UnitShareVision
}

/// Permanent Invisibility and Ghost.
const CLOAKS: [Id; 2] = [Id::new(b"Apiv"), Id::new(b"Agho")];

fn create(
    world: &mut World,
    player: h::Player,
    state: h::FogState,
    extent: Extent,
    flags: [bool; 2],
) -> h::FogModifier {
    let ([shared, after_units], handle) = (flags, world.new_handle());
    let modifier = FogModifier { player, state, extent, shared, after_units, running: false };
    world.objects.fog_modifiers.insert(handle, modifier);
    handle
}

fn CreateFogModifierRect(
    world: &mut World,
    player: h::Player,
    state: h::FogState,
    rect: h::Rect,
    shared: bool,
    after_units: bool,
) -> h::FogModifier {
    create(world, player, state, Extent::Rect(world.objects.rect(rect)), [shared, after_units])
}

fn CreateFogModifierRadius(
    world: &mut World,
    player: h::Player,
    state: h::FogState,
    x: f32,
    y: f32,
    radius: f32,
    shared: bool,
    after_units: bool,
) -> h::FogModifier {
    create(world, player, state, Extent::Circle(Vec2::new(x, y), radius), [shared, after_units])
}

fn CreateFogModifierRadiusLoc(
    world: &mut World,
    player: h::Player,
    state: h::FogState,
    at: h::Location,
    radius: f32,
    shared: bool,
    after_units: bool,
) -> h::FogModifier {
    create(world, player, state, Extent::Circle(world.objects.location(at), radius), [shared, after_units])
}

fn DestroyFogModifier(world: &mut World, modifier: h::FogModifier) {
    world.objects.fog_modifiers.remove(&modifier);
}

fn FogModifierStart(world: &mut World, modifier: h::FogModifier) {
    world.objects.fog_modifiers.entry(modifier).and_modify(|it| it.running = true);
}

fn FogModifierStop(world: &mut World, modifier: h::FogModifier) {
    world.objects.fog_modifiers.entry(modifier).and_modify(|it| it.running = false);
}

fn IsVisibleToPlayer(world: &mut World, x: f32, y: f32, player: h::Player) -> bool {
    world.fog_state(Vec2::new(x, y), player) == VISIBLE
}

fn IsFoggedToPlayer(world: &mut World, x: f32, y: f32, player: h::Player) -> bool {
    world.fog_state(Vec2::new(x, y), player) == FOGGED
}

fn IsMaskedToPlayer(world: &mut World, x: f32, y: f32, player: h::Player) -> bool {
    world.fog_state(Vec2::new(x, y), player) == MASKED
}

fn IsLocationVisibleToPlayer(world: &mut World, at: h::Location, player: h::Player) -> bool {
    world.fog_state(world.objects.location(at), player) == VISIBLE
}

fn IsLocationFoggedToPlayer(world: &mut World, at: h::Location, player: h::Player) -> bool {
    world.fog_state(world.objects.location(at), player) == FOGGED
}

fn IsLocationMaskedToPlayer(world: &mut World, at: h::Location, player: h::Player) -> bool {
    world.fog_state(world.objects.location(at), player) == MASKED
}

fn stands_in(world: &mut World, unit: h::Unit, player: h::Player, state: h::FogState) -> bool {
    let position = world.units.get(unit).filter(|unit| !unit.hidden).map(|unit| unit.position);
    position.is_some_and(|position| world.fog_state(position, player) == state)
}

fn IsUnitVisible(world: &mut World, unit: h::Unit, player: h::Player) -> bool {
    stands_in(world, unit, player, VISIBLE) && !IsUnitInvisible(world, unit, player)
}

fn IsUnitInvisible(world: &mut World, unit: h::Unit, player: h::Player) -> bool {
    world.units.read(unit, |unit| {
        CLOAKS.iter().any(|&cloak| unit.ability(cloak).is_some())
            && world.players.is_enemy(unit.owner, player)
    })
}

fn IsUnitFogged(world: &mut World, unit: h::Unit, player: h::Player) -> bool {
    stands_in(world, unit, player, FOGGED)
}

fn IsUnitMasked(world: &mut World, unit: h::Unit, player: h::Player) -> bool {
    stands_in(world, unit, player, MASKED)
}

fn UnitShareVision(world: &mut World, unit: h::Unit, player: h::Player, on: bool) {
    world.units.edit(unit, |unit| {
        let players = &mut unit.settings.sees_for;
        *players = if on { *players | player.bit() } else { *players & !player.bit() };
    });
}
