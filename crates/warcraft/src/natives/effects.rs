//! Special effects: models that stand at a point or ride on a widget.

use super::{bounded, channel};
use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::dressing::short;
use crate::world::effects::{Effect, Place, animation_word};
use glam::{Vec2, Vec3};
use warcraft_files::Id;

natives! {
    AddSpecialEffect AddSpecialEffectLoc AddSpecialEffectTarget DestroyEffect AddSpellEffect AddSpellEffectLoc
    AddSpellEffectById AddSpellEffectByIdLoc AddSpellEffectTarget AddSpellEffectTargetById
    BlzSetSpecialEffectColorByPlayer BlzSetSpecialEffectColor BlzSetSpecialEffectAlpha BlzSetSpecialEffectScale
    BlzGetSpecialEffectScale BlzSetSpecialEffectMatrixScale BlzResetSpecialEffectMatrix
    BlzSetSpecialEffectPosition BlzSetSpecialEffectPositionLoc BlzSetSpecialEffectX BlzSetSpecialEffectY
    BlzSetSpecialEffectZ BlzSetSpecialEffectHeight BlzGetLocalSpecialEffectX BlzGetLocalSpecialEffectY
    BlzGetLocalSpecialEffectZ BlzSetSpecialEffectOrientation BlzSetSpecialEffectYaw BlzSetSpecialEffectPitch
    BlzSetSpecialEffectRoll BlzSetSpecialEffectTimeScale BlzSetSpecialEffectTime
    BlzSpecialEffectClearSubAnimations BlzSpecialEffectRemoveSubAnimation BlzSpecialEffectAddSubAnimation
    BlzPlaySpecialEffect BlzPlaySpecialEffectWithTimeScale
}

fn edit(world: &mut World, effect: h::Effect, change: impl FnOnce(&mut Effect)) {
    world.dressing.effects.entry(effect).and_modify(change);
}

fn AddSpecialEffect(world: &mut World, model: String, x: f32, y: f32) -> h::Effect {
    world.add_effect(short(&model), Place::Point(world.on_ground(Vec2::new(x, y))))
}

fn AddSpecialEffectLoc(world: &mut World, model: String, at: h::Location) -> h::Effect {
    let at = world.objects.location(at);
    AddSpecialEffect(world, model, at.x, at.y)
}

fn AddSpecialEffectTarget(world: &mut World, model: String, widget: h::Widget, point: String) -> h::Effect {
    let effect = world.add_effect(short(&model), Place::on(widget, &point));
    edit(world, effect, |effect| effect.socket = short(&point).to_lowercase());
    effect
}

fn DestroyEffect(world: &mut World, effect: h::Effect) {
    world.destroy_effect(effect);
}

/// The ability and the sort of art stand for the model, as in `AHtb target`.
fn art(world: &mut World, ability: &str, sort: h::EffectType) -> String {
    const SORTS: [&str; 7] = ["effect", "target", "caster", "special", "area", "missile", "lightning"];
    world.note_gap("the models of abilities' effects");
    format!("{ability} {}", SORTS.get(sort.0 as usize).unwrap_or(&SORTS[0]))
}

fn AddSpellEffect(world: &mut World, ability: String, sort: h::EffectType, x: f32, y: f32) -> h::Effect {
    let model = art(world, &ability, sort);
    AddSpecialEffect(world, model, x, y)
}

fn AddSpellEffectLoc(world: &mut World, ability: String, sort: h::EffectType, at: h::Location) -> h::Effect {
    let model = art(world, &ability, sort);
    AddSpecialEffectLoc(world, model, at)
}

fn AddSpellEffectTarget(
    world: &mut World,
    ability: String,
    sort: h::EffectType,
    widget: h::Widget,
    point: String,
) -> h::Effect {
    let model = art(world, &ability, sort);
    AddSpecialEffectTarget(world, model, widget, point)
}

fn AddSpellEffectById(world: &mut World, ability: Id, sort: h::EffectType, x: f32, y: f32) -> h::Effect {
    AddSpellEffect(world, ability.to_string(), sort, x, y)
}

fn AddSpellEffectByIdLoc(world: &mut World, ability: Id, sort: h::EffectType, at: h::Location) -> h::Effect {
    AddSpellEffectLoc(world, ability.to_string(), sort, at)
}

fn AddSpellEffectTargetById(
    world: &mut World,
    ability: Id,
    sort: h::EffectType,
    widget: h::Widget,
    point: String,
) -> h::Effect {
    AddSpellEffectTarget(world, ability.to_string(), sort, widget, point)
}

fn BlzSetSpecialEffectColorByPlayer(world: &mut World, effect: h::Effect, player: h::Player) {
    let color = world.players.get(player).map(|player| world.players.rgb(player.color));
    edit(world, effect, |effect| effect.color = color);
}

fn BlzSetSpecialEffectColor(world: &mut World, effect: h::Effect, red: i32, green: i32, blue: i32) {
    edit(world, effect, |effect| effect.tint[..3].copy_from_slice(&[red, green, blue].map(channel)));
}

fn BlzSetSpecialEffectAlpha(world: &mut World, effect: h::Effect, alpha: i32) {
    edit(world, effect, |effect| effect.tint[3] = channel(alpha));
}

fn BlzSetSpecialEffectScale(world: &mut World, effect: h::Effect, scale: f32) {
    edit(world, effect, |effect| effect.scale = bounded(scale));
}

fn BlzGetSpecialEffectScale(world: &mut World, effect: h::Effect) -> f32 {
    world.dressing.effects.get(&effect).map_or(0.0, |effect| effect.scale)
}

/// Each call multiplies the last.
fn BlzSetSpecialEffectMatrixScale(world: &mut World, effect: h::Effect, x: f32, y: f32, z: f32) {
    edit(world, effect, |effect| effect.stretch = (effect.stretch * Vec3::new(x, y, z)).map(bounded));
}

fn BlzResetSpecialEffectMatrix(world: &mut World, effect: h::Effect) {
    edit(world, effect, |effect| (effect.stretch, effect.orientation) = (Vec3::ONE, Vec3::ZERO));
}

/// One that rides on a widget stays there.
fn shift(world: &mut World, effect: h::Effect, change: impl FnOnce(&mut Vec3)) {
    if let Some(Place::Point(point)) = world.dressing.effects.get_mut(&effect).map(|it| &mut it.place) {
        change(point);
    }
}

fn BlzSetSpecialEffectPosition(world: &mut World, effect: h::Effect, x: f32, y: f32, z: f32) {
    shift(world, effect, |point| *point = Vec3::new(x, y, z));
}

fn BlzSetSpecialEffectPositionLoc(world: &mut World, effect: h::Effect, to: h::Location) {
    let to = world.on_ground(world.objects.location(to));
    shift(world, effect, |point| *point = to);
}

fn BlzSetSpecialEffectX(world: &mut World, effect: h::Effect, x: f32) {
    shift(world, effect, |point| point.x = x);
}

fn BlzSetSpecialEffectY(world: &mut World, effect: h::Effect, y: f32) {
    shift(world, effect, |point| point.y = y);
}

fn BlzSetSpecialEffectZ(world: &mut World, effect: h::Effect, z: f32) {
    shift(world, effect, |point| point.z = z);
}

/// Despite its name it is not measured from the ground.
fn BlzSetSpecialEffectHeight(world: &mut World, effect: h::Effect, z: f32) {
    BlzSetSpecialEffectZ(world, effect, z);
}

fn position(world: &World, effect: h::Effect) -> Vec3 {
    world.dressing.effects.get(&effect).and_then(|effect| world.locate(effect.place)).unwrap_or_default()
}

fn BlzGetLocalSpecialEffectX(world: &mut World, effect: h::Effect) -> f32 {
    position(world, effect).x
}

fn BlzGetLocalSpecialEffectY(world: &mut World, effect: h::Effect) -> f32 {
    position(world, effect).y
}

fn BlzGetLocalSpecialEffectZ(world: &mut World, effect: h::Effect) -> f32 {
    position(world, effect).z
}

fn BlzSetSpecialEffectOrientation(world: &mut World, effect: h::Effect, yaw: f32, pitch: f32, roll: f32) {
    edit(world, effect, |effect| effect.orientation = Vec3::new(yaw, pitch, roll).map(bounded));
}

fn BlzSetSpecialEffectYaw(world: &mut World, effect: h::Effect, yaw: f32) {
    edit(world, effect, |effect| effect.orientation.x = bounded(yaw));
}

fn BlzSetSpecialEffectPitch(world: &mut World, effect: h::Effect, pitch: f32) {
    edit(world, effect, |effect| effect.orientation.y = bounded(pitch));
}

fn BlzSetSpecialEffectRoll(world: &mut World, effect: h::Effect, roll: f32) {
    edit(world, effect, |effect| effect.orientation.z = bounded(roll));
}

fn BlzSetSpecialEffectTimeScale(world: &mut World, effect: h::Effect, scale: f32) {
    let now = world.now;
    edit(world, effect, |effect| effect.clock.set_rate(bounded(scale), now));
}

fn BlzSetSpecialEffectTime(world: &mut World, effect: h::Effect, seconds: f32) {
    let now = world.now;
    edit(world, effect, |effect| effect.clock.set(bounded(seconds).into(), now));
}

fn BlzSpecialEffectClearSubAnimations(world: &mut World, effect: h::Effect) {
    edit(world, effect, |effect| effect.sub_animations.clear());
}

fn BlzSpecialEffectRemoveSubAnimation(world: &mut World, effect: h::Effect, which: h::SubAnimType) {
    edit(world, effect, |effect| effect.sub_animations.retain(|&word| Some(word) != animation_word(which.0)));
}

fn BlzSpecialEffectAddSubAnimation(world: &mut World, effect: h::Effect, which: h::SubAnimType) {
    edit(world, effect, |effect| effect.sub_animations.extend(animation_word(which.0)));
}

fn BlzPlaySpecialEffect(world: &mut World, effect: h::Effect, which: h::AnimType) {
    let (now, Some(word)) = (world.now, animation_word(which.0)) else { return };
    edit(world, effect, |effect| {
        effect.animation = effect.sub_animations.iter().fold(word.into(), |words, more| words + " " + more);
        effect.clock.set(0.0, now);
    });
}

fn BlzPlaySpecialEffectWithTimeScale(world: &mut World, effect: h::Effect, which: h::AnimType, scale: f32) {
    BlzPlaySpecialEffect(world, effect, which);
    BlzSetSpecialEffectTimeScale(world, effect, scale);
}
