//! How a unit looks: colour, size, height and animation.

use super::{bounded, channel};
use crate::binding::natives;
use crate::handle as h;
use crate::tween::span;
use crate::world::World;
use glam::Vec3;
use warcraft_files::Id;

natives! {
    SetUnitColor SetUnitVertexColor SetUnitScale SetUnitFlyHeight GetUnitFlyHeight GetUnitDefaultFlyHeight
    SetUnitTimeScale SetUnitAnimation SetUnitAnimationWithRarity QueueUnitAnimation SetUnitAnimationByIndex
    AddUnitAnimationProperties SetUnitBlendTime SetUnitLookAt ResetUnitLookAt BlzSetUnitSkin BlzGetUnitSkin
}

fn SetUnitColor(world: &mut World, unit: h::Unit, color: h::PlayerColor) {
    world.units.edit(unit, |unit| unit.look.color = color);
}

fn SetUnitVertexColor(world: &mut World, unit: h::Unit, red: i32, green: i32, blue: i32, alpha: i32) {
    world.units.edit(unit, |unit| unit.look.tint = [red, green, blue, alpha].map(channel));
}

/// The game scales all three axes by the first.
fn SetUnitScale(world: &mut World, unit: h::Unit, scale: f32, _y: f32, _z: f32) {
    world.units.edit(unit, |unit| unit.look.scale = scale.clamp(0.0, 1000.0));
}

fn SetUnitFlyHeight(world: &mut World, unit: h::Unit, height: f32, rate: f32) {
    let height = bounded(height).max(0.0);
    let climb = (height - GetUnitFlyHeight(world, unit)).abs();
    let length = span(if rate > 0.0 { climb / rate } else { 0.0 });
    world.units.edit(unit, |unit| unit.fly_height.head_for(height, world.now, length));
}

fn GetUnitFlyHeight(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.fly_height.at(world.now))
}

fn GetUnitDefaultFlyHeight(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.kind.fly_height)
}

fn SetUnitTimeScale(world: &mut World, unit: h::Unit, rate: f32) {
    world.units.edit(unit, |unit| unit.animation.set_rate(rate, world.now));
}

fn SetUnitAnimation(world: &mut World, unit: h::Unit, name: String) {
    world.units.edit(unit, |unit| unit.animation.play(&name, world.now));
}

fn SetUnitAnimationWithRarity(world: &mut World, unit: h::Unit, name: String, _rarity: h::RarityControl) {
    SetUnitAnimation(world, unit, name);
}

fn QueueUnitAnimation(world: &mut World, unit: h::Unit, name: String) {
    world.units.edit(unit, |unit| unit.animation.queue(&name, world.now));
}

fn SetUnitAnimationByIndex(world: &mut World, unit: h::Unit, index: i32) {
    if let Ok(index) = index.try_into() {
        world.units.edit(unit, |unit| unit.animation.play_numbered(index, world.now));
    }
}

fn AddUnitAnimationProperties(world: &mut World, unit: h::Unit, words: String, add: bool) {
    world.units.edit(unit, |unit| unit.animation.set_properties(&words, add));
}

fn SetUnitBlendTime(world: &mut World, unit: h::Unit, seconds: f32) {
    world.units.edit(unit, |unit| unit.look.blend_seconds = seconds.max(0.0));
}

fn SetUnitLookAt(world: &mut World, unit: h::Unit, bone: String, target: h::Unit, x: f32, y: f32, z: f32) {
    let turns_chest = bone.to_lowercase().contains("chest");
    let offset = Vec3::new(x, y, z).map(bounded);
    world
        .units
        .edit(unit, |unit| (unit.look.gaze, unit.look.turns_chest) = (Some((target, offset)), turns_chest));
}

fn ResetUnitLookAt(world: &mut World, unit: h::Unit) {
    world.units.edit(unit, |unit| unit.look.gaze = None);
}

pub fn BlzSetUnitSkin(world: &mut World, unit: h::Unit, skin: Id) {
    let looks = world.unit_type(skin);
    if let Some(unit) = world.units.get_mut(unit).filter(|_| skin.0 != 0) {
        (unit.look.skin, unit.look.scale) = (skin, looks.scale);
        let kind = unit.kind_mut();
        (kind.figure, kind.height, kind.model) = (looks.figure, looks.height, looks.model.clone());
    }
}

fn BlzGetUnitSkin(world: &mut World, unit: h::Unit) -> Id {
    world.units.read(unit, |unit| unit.look.skin)
}
