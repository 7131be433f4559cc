use crate::binding::{Code, natives};
use crate::handle as h;
use crate::world::World;
use crate::world::animation::Animation;
use crate::world::units::state;
use glam::{Vec2, Vec3};
use warcraft_files::Id;

natives! {
    CreateDestructable CreateDestructableZ CreateDeadDestructable CreateDeadDestructableZ
    BlzCreateDestructableWithSkin BlzCreateDestructableZWithSkin RemoveDestructable KillDestructable
    ShowDestructable SetDestructableLife DestructableRestoreLife GetDestructableLife SetDestructableMaxLife
    GetDestructableMaxLife GetDestructableTypeId GetDestructableX GetDestructableY
    BlzCreateDeadDestructableWithSkin BlzCreateDeadDestructableZWithSkin GetDestructableName
    SetDestructableInvulnerable IsDestructableInvulnerable SetDestructableOccluderHeight
    GetDestructableOccluderHeight SetDestructableAnimation QueueDestructableAnimation
    SetDestructableAnimationSpeed EnumDestructablesInRect GetEnumDestructable GetFilterDestructable GetWidgetX
    GetWidgetY GetWidgetLife SetWidgetLife
}

fn CreateDestructable(
    world: &mut World,
    kind: Id,
    x: f32,
    y: f32,
    facing: f32,
    scale: f32,
    variation: i32,
) -> h::Destructable {
    let z = world.level.ground.height(Vec2::new(x, y));
    CreateDestructableZ(world, kind, x, y, z, facing, scale, variation)
}

fn CreateDestructableZ(
    world: &mut World,
    kind: Id,
    x: f32,
    y: f32,
    z: f32,
    facing: f32,
    scale: f32,
    variation: i32,
) -> h::Destructable {
    world.create_destructable(kind, Vec3::new(x, y, z), facing, scale, variation)
}

fn CreateDeadDestructable(
    world: &mut World,
    kind: Id,
    x: f32,
    y: f32,
    facing: f32,
    scale: f32,
    variation: i32,
) -> h::Destructable {
    let z = world.level.ground.height(Vec2::new(x, y));
    CreateDeadDestructableZ(world, kind, x, y, z, facing, scale, variation)
}

fn CreateDeadDestructableZ(
    world: &mut World,
    kind: Id,
    x: f32,
    y: f32,
    z: f32,
    facing: f32,
    scale: f32,
    variation: i32,
) -> h::Destructable {
    let handle = CreateDestructableZ(world, kind, x, y, z, facing, scale, variation);
    KillDestructable(world, handle);
    handle
}

fn BlzCreateDestructableWithSkin(
    world: &mut World,
    kind: Id,
    x: f32,
    y: f32,
    facing: f32,
    scale: f32,
    variation: i32,
    _skin: Id,
) -> h::Destructable {
    CreateDestructable(world, kind, x, y, facing, scale, variation)
}

fn BlzCreateDestructableZWithSkin(
    world: &mut World,
    kind: Id,
    x: f32,
    y: f32,
    z: f32,
    facing: f32,
    scale: f32,
    variation: i32,
    _skin: Id,
) -> h::Destructable {
    CreateDestructableZ(world, kind, x, y, z, facing, scale, variation)
}

fn RemoveDestructable(world: &mut World, handle: h::Destructable) {
    world.remove_destructable(handle);
}

fn KillDestructable(world: &mut World, handle: h::Destructable) {
    SetDestructableLife(world, handle, 0.0);
}

fn ShowDestructable(world: &mut World, handle: h::Destructable, show: bool) {
    world.destructables.edit(handle, |it| it.hidden = !show);
}

/// The dead stay dead; only restoring brings them back.
fn SetDestructableLife(world: &mut World, handle: h::Destructable, life: f32) {
    if GetDestructableLife(world, handle) > 0.0 {
        world.set_destructable_life(handle, life);
    }
}

fn DestructableRestoreLife(world: &mut World, handle: h::Destructable, life: f32, _birth: bool) {
    world.set_destructable_life(handle, life);
}

fn GetDestructableLife(world: &mut World, handle: h::Destructable) -> f32 {
    world.destructables.read(handle, |it| it.life)
}

fn SetDestructableMaxLife(world: &mut World, handle: h::Destructable, most: f32) {
    world.destructables.edit(handle, |it| it.max_life = most);
}

fn GetDestructableMaxLife(world: &mut World, handle: h::Destructable) -> f32 {
    world.destructables.read(handle, |it| it.max_life)
}

fn GetDestructableTypeId(world: &mut World, handle: h::Destructable) -> Id {
    world.destructables.read(handle, |it| it.kind)
}

fn GetDestructableX(world: &mut World, handle: h::Destructable) -> f32 {
    world.destructables.read(handle, |it| it.prop.position.x)
}

fn GetDestructableY(world: &mut World, handle: h::Destructable) -> f32 {
    world.destructables.read(handle, |it| it.prop.position.y)
}

fn BlzCreateDeadDestructableWithSkin(
    world: &mut World,
    kind: Id,
    x: f32,
    y: f32,
    facing: f32,
    scale: f32,
    variation: i32,
    _skin: Id,
) -> h::Destructable {
    CreateDeadDestructable(world, kind, x, y, facing, scale, variation)
}

fn BlzCreateDeadDestructableZWithSkin(
    world: &mut World,
    kind: Id,
    x: f32,
    y: f32,
    z: f32,
    facing: f32,
    scale: f32,
    variation: i32,
    _skin: Id,
) -> h::Destructable {
    CreateDeadDestructableZ(world, kind, x, y, z, facing, scale, variation)
}

fn GetDestructableName(world: &mut World, handle: h::Destructable) -> Option<String> {
    let kind = world.destructables.all.get(&handle)?.kind;
    Some(super::unit_types::GetObjectName(world, kind))
}

fn SetDestructableInvulnerable(world: &mut World, handle: h::Destructable, on: bool) {
    world.destructables.edit(handle, |it| it.invulnerable = on);
}

fn IsDestructableInvulnerable(world: &mut World, handle: h::Destructable) -> bool {
    world.destructables.read(handle, |it| it.invulnerable)
}

fn SetDestructableOccluderHeight(world: &mut World, handle: h::Destructable, height: f32) {
    world.destructables.edit(handle, |it| it.occluder_height = height);
}

fn GetDestructableOccluderHeight(world: &mut World, handle: h::Destructable) -> f32 {
    world.destructables.read(handle, |it| it.occluder_height)
}

fn animate(world: &mut World, handle: h::Destructable, change: impl FnOnce(&mut Animation, scene::Time)) {
    let now = world.now;
    world.destructables.edit(handle, |it| {
        let animation = it.animation.get_or_insert_with(|| {
            let mut animation = Box::new(Animation::new("", now));
            animation.play(if it.life > 0.0 { "stand" } else { "death" }, now);
            animation
        });
        change(animation, now);
    });
}

fn SetDestructableAnimation(world: &mut World, handle: h::Destructable, name: String) {
    animate(world, handle, |animation, now| animation.play(&name, now));
}

fn QueueDestructableAnimation(world: &mut World, handle: h::Destructable, name: String) {
    animate(world, handle, |animation, now| animation.queue(&name, now));
}

fn SetDestructableAnimationSpeed(world: &mut World, handle: h::Destructable, rate: f32) {
    animate(world, handle, |animation, now| animation.set_rate(rate, now));
}

fn EnumDestructablesInRect(world: &mut World, rect: h::Rect, filter: h::BoolExpr, action: Code) {
    let Some(area) = world.objects.rects.get(&rect).copied() else { return };
    for handle in world.destructables_in(area) {
        if world.passes(filter, |subjects| subjects.destructable = handle)
            && let Some(action) = action
        {
            world.visit(action, |subjects| subjects.destructable = handle);
        }
    }
}

fn GetEnumDestructable(world: &mut World) -> h::Destructable {
    world.context.enumerated.destructable
}

fn GetFilterDestructable(world: &mut World) -> h::Destructable {
    world.context.filtered.destructable
}

fn GetWidgetX(world: &mut World, widget: h::Widget) -> f32 {
    world.widget(widget).map_or(0.0, |(at, _)| at.x)
}

fn GetWidgetY(world: &mut World, widget: h::Widget) -> f32 {
    world.widget(widget).map_or(0.0, |(at, _)| at.y)
}

fn GetWidgetLife(world: &mut World, widget: h::Widget) -> f32 {
    let unit = world.units.get(h::Unit(widget.0)).map(|unit| unit.states[state::LIFE]);
    let item = || world.items.all.get(&h::Item(widget.0)).map(|item| item.life);
    unit.or_else(item).unwrap_or_else(|| GetDestructableLife(world, h::Destructable(widget.0)))
}

fn SetWidgetLife(world: &mut World, widget: h::Widget, life: f32) {
    world.set_unit_state(h::Unit(widget.0), state::LIFE, life);
    world.set_item_life(h::Item(widget.0), life);
    SetDestructableLife(world, h::Destructable(widget.0), life);
}
