//! How a unit looks: colour, size, height and animation.

use super::channel;
use crate::binding::natives;
use crate::handle as h;
use crate::tween::span;
use crate::world::World;

natives! {
    SetUnitColor SetUnitVertexColor SetUnitScale SetUnitFlyHeight GetUnitFlyHeight GetUnitDefaultFlyHeight
    SetUnitTimeScale SetUnitAnimation SetUnitAnimationWithRarity QueueUnitAnimation
}

fn SetUnitColor(world: &mut World, unit: h::Unit, color: h::PlayerColor) {
    world.units.edit(unit, |unit| unit.color = color);
}

fn SetUnitVertexColor(world: &mut World, unit: h::Unit, red: i32, green: i32, blue: i32, alpha: i32) {
    world.units.edit(unit, |unit| unit.tint = [red, green, blue, alpha].map(channel));
}

/// The game scales all three axes by the first.
fn SetUnitScale(world: &mut World, unit: h::Unit, scale: f32, _y: f32, _z: f32) {
    world.units.edit(unit, |unit| unit.scale = scale.clamp(0.0, 1000.0));
}

fn SetUnitFlyHeight(world: &mut World, unit: h::Unit, height: f32, rate: f32) {
    let height = height.clamp(0.0, 1e6);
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
