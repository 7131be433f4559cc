//! Trees, gates and the like. Those that the map has placed get a handle when a script first finds them.

use crate::binding::{Code, natives};
use crate::handle as h;
use crate::look;
use crate::world::World;
use crate::world::events::{Response, Topic, id};
use crate::world::objects::Destructable;
use crate::world::units::state;
use glam::{Vec2, Vec3};
use warcraft_files::Id;

natives! {
    CreateDestructable CreateDestructableZ CreateDeadDestructable CreateDeadDestructableZ
    BlzCreateDestructableWithSkin BlzCreateDestructableZWithSkin RemoveDestructable KillDestructable
    ShowDestructable SetDestructableLife DestructableRestoreLife GetDestructableLife SetDestructableMaxLife
    GetDestructableMaxLife GetDestructableTypeId GetDestructableX GetDestructableY EnumDestructablesInRect
    GetEnumDestructable GetFilterDestructable GetWidgetX GetWidgetY GetWidgetLife SetWidgetLife
}

/// Where the map does not say; the stock figures are in an install's tables.
const USUAL_LIFE: f32 = 50.0;

fn add(world: &mut World, kind: Id, prop: scene::Prop, placed: bool) -> h::Destructable {
    let life = world.level.map.destructable_types.real(kind, Id::new(b"bhps")).unwrap_or(USUAL_LIFE);
    let handle = world.new_handle();
    world
        .objects
        .destructables
        .insert(handle, Destructable { kind, prop, placed, life, max_life: life, hidden: false });
    handle
}

fn edit(world: &mut World, handle: h::Destructable, change: impl FnOnce(&mut Destructable)) {
    world.objects.destructables.entry(handle).and_modify(change);
}

fn read<T: Default>(world: &World, handle: h::Destructable, value: impl FnOnce(&Destructable) -> T) -> T {
    world.objects.destructables.get(&handle).map(value).unwrap_or_default()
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
    CreateDestructableZ(
        world,
        kind,
        x,
        y,
        world.level.ground.height(Vec2::new(x, y)),
        facing,
        scale,
        variation,
    )
}

fn CreateDestructableZ(
    world: &mut World,
    kind: Id,
    x: f32,
    y: f32,
    z: f32,
    facing: f32,
    scale: f32,
    _variation: i32,
) -> h::Destructable {
    let prop = look::scenery(&world.level.map, kind, Vec3::new(x, y, z), facing, Vec3::splat(scale));
    add(world, kind, prop, false)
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
    CreateDeadDestructableZ(
        world,
        kind,
        x,
        y,
        world.level.ground.height(Vec2::new(x, y)),
        facing,
        scale,
        variation,
    )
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
    world.objects.destructables.remove(&handle);
}

fn KillDestructable(world: &mut World, handle: h::Destructable) {
    SetDestructableLife(world, handle, 0.0);
}

fn ShowDestructable(world: &mut World, handle: h::Destructable, show: bool) {
    edit(world, handle, |it| it.hidden = !show);
}

/// The dead stay dead; only restoring brings them back.
fn SetDestructableLife(world: &mut World, handle: h::Destructable, life: f32) {
    if GetDestructableLife(world, handle) > 0.0 {
        DestructableRestoreLife(world, handle, life, false);
        if life <= 0.0 {
            let response = Response { widget: h::Widget(handle.0), ..Response::to(id::WIDGET_DEATH) };
            world.publish(Topic(id::WIDGET_DEATH, handle.0), &response);
        }
    }
}

fn DestructableRestoreLife(world: &mut World, handle: h::Destructable, life: f32, _birth: bool) {
    edit(world, handle, |it| it.life = life.min(it.max_life).max(0.0));
}

fn GetDestructableLife(world: &mut World, handle: h::Destructable) -> f32 {
    read(world, handle, |it| it.life)
}

fn SetDestructableMaxLife(world: &mut World, handle: h::Destructable, most: f32) {
    edit(world, handle, |it| it.max_life = most);
}

fn GetDestructableMaxLife(world: &mut World, handle: h::Destructable) -> f32 {
    read(world, handle, |it| it.max_life)
}

fn GetDestructableTypeId(world: &mut World, handle: h::Destructable) -> Id {
    Id(read(world, handle, |it| it.kind.0))
}

fn GetDestructableX(world: &mut World, handle: h::Destructable) -> f32 {
    read(world, handle, |it| it.prop.position.x)
}

fn GetDestructableY(world: &mut World, handle: h::Destructable) -> f32 {
    read(world, handle, |it| it.prop.position.y)
}

fn EnumDestructablesInRect(world: &mut World, rect: h::Rect, filter: h::BoolExpr, action: Code) {
    let Some(area) = world.objects.rects.get(&rect).copied() else { return };
    let level = world.level.clone();
    for ((prop, doodad), index) in level.stage.props.iter().zip(&level.map.doodads).zip(0..) {
        if doodad.is_visible()
            && area.contains(prop.position.truncate())
            && !world.objects.placed_destructables.contains_key(&index)
            && look::is_destructable(&level.map, doodad.kind)
        {
            let handle = add(world, doodad.kind, *prop, true);
            world.objects.placed_destructables.insert(index, handle);
        }
    }
    world.spend(level.stage.props.len() + world.objects.destructables.len());
    let inside =
        world.objects.destructables.iter().filter(|(_, it)| area.contains(it.prop.position.truncate()));
    for handle in inside.map(|(&handle, _)| handle).collect::<Vec<_>>() {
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
    unit.unwrap_or_else(|| GetDestructableLife(world, h::Destructable(widget.0)))
}

fn SetWidgetLife(world: &mut World, widget: h::Widget, life: f32) {
    world.set_unit_state(h::Unit(widget.0), state::LIFE, life);
    SetDestructableLife(world, h::Destructable(widget.0), life);
}
