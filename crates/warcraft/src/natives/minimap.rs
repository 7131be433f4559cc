use super::color;
use crate::binding::natives;
use crate::handle as h;
use crate::tween::span;
use crate::world::World;
use crate::world::minimap::{Icon, Ping};
use glam::Vec2;

natives! {
    PingMinimap PingMinimapEx CreateMinimapIcon CreateMinimapIconAtLoc CreateMinimapIconOnUnit
    DestroyMinimapIcon SetMinimapIconVisible SetMinimapIconOrphanDestroy GetAllyColorFilterState
    SetAllyColorFilterState
}

/// A further one takes the place of the oldest.
const MOST_PINGS: usize = 16;

fn PingMinimap(world: &mut World, x: f32, y: f32, seconds: f32) {
    PingMinimapEx(world, x, y, seconds, 0, 255, 0, false);
}

fn PingMinimapEx(world: &mut World, x: f32, y: f32, seconds: f32, r: i32, g: i32, b: i32, _showy: bool) {
    let (pings, now) = (&mut world.interface.minimap.pings, world.now);
    pings.retain(|ping| now < ping.ends);
    pings.drain(..pings.len().saturating_sub(MOST_PINGS - 1));
    pings.push(Ping {
        position: Vec2::new(x, y),
        color: color(r, g, b),
        starts: now,
        ends: now + span(seconds),
    });
}

fn add_icon(world: &mut World, position: Vec2, unit: h::Unit, color: scene::Rgb) -> h::MinimapIcon {
    let handle = world.new_handle();
    world
        .interface
        .minimap
        .icons
        .insert(handle, Icon { position, unit, color, hidden: false, goes_with_unit: false });
    handle
}

fn CreateMinimapIcon(
    world: &mut World,
    x: f32,
    y: f32,
    r: i32,
    g: i32,
    b: i32,
    _model: jass::Str,
    _: h::FogState,
) -> h::MinimapIcon {
    add_icon(world, Vec2::new(x, y), h::Unit(0), color(r, g, b))
}

fn CreateMinimapIconAtLoc(
    world: &mut World,
    at: h::Location,
    r: i32,
    g: i32,
    b: i32,
    _model: jass::Str,
    _: h::FogState,
) -> h::MinimapIcon {
    add_icon(world, world.objects.location(at), h::Unit(0), color(r, g, b))
}

fn CreateMinimapIconOnUnit(
    world: &mut World,
    unit: h::Unit,
    r: i32,
    g: i32,
    b: i32,
    _model: jass::Str,
    _: h::FogState,
) -> h::MinimapIcon {
    let position = world.units.get(unit).map(|unit| unit.position);
    position.map(|position| add_icon(world, position, unit, color(r, g, b))).unwrap_or_default()
}

fn DestroyMinimapIcon(world: &mut World, icon: h::MinimapIcon) {
    world.interface.minimap.icons.remove(&icon);
}

fn SetMinimapIconVisible(world: &mut World, icon: h::MinimapIcon, visible: bool) {
    world.interface.minimap.icons.entry(icon).and_modify(|icon| icon.hidden = !visible);
}

fn SetMinimapIconOrphanDestroy(world: &mut World, icon: h::MinimapIcon, destroy: bool) {
    world
        .interface
        .minimap
        .icons
        .entry(icon)
        .and_modify(|icon| icon.goes_with_unit = destroy && icon.unit.0 != 0);
}

fn GetAllyColorFilterState(world: &mut World) -> i32 {
    world.interface.minimap.ally_colors
}

fn SetAllyColorFilterState(world: &mut World, state: i32) {
    world.interface.minimap.ally_colors = state.clamp(0, 2);
}
