//! The ground's tiles, blight and deformations, and the doodads on it.

use super::bounded;
use super::sound::milliseconds;
use crate::binding::natives;
use crate::ground::Area;
use crate::handle as h;
use crate::look;
use crate::tween::span;
use crate::world::World;
use crate::world::deformations::Shape;
use crate::world::dressing::short;
use crate::world::tiles::Tile;
use glam::Vec2;
use std::sync::Arc;
use std::time::Duration;
use warcraft_files::Id;

natives! {
    GetTerrainCliffLevel GetTerrainType GetTerrainVariance SetTerrainType SetBlight SetBlightLoc SetBlightRect
    SetBlightPoint IsPointBlighted TerrainDeformCrater TerrainDeformRipple TerrainDeformWave
    TerrainDeformRandom TerrainDeformStop TerrainDeformStopAll SetDoodadAnimation SetDoodadAnimationRect
}

const ROUND_BRUSH: i32 = 0;

fn tile_at(world: &World, x: f32, y: f32) -> Tile {
    world.tile(world.corner_near(Vec2::new(x, y)))
}

fn GetTerrainCliffLevel(world: &mut World, x: f32, y: f32) -> i32 {
    world.cliff_level(Vec2::new(x, y)).into()
}

fn GetTerrainType(world: &mut World, x: f32, y: f32) -> Id {
    tile_at(world, x, y).kind
}

fn GetTerrainVariance(world: &mut World, x: f32, y: f32) -> i32 {
    tile_at(world, x, y).variation.into()
}

/// A brush of size 1 paints one corner. A variation of -1 asks for any, and gets the first.
fn SetTerrainType(world: &mut World, x: f32, y: f32, kind: Id, variation: i32, size: i32, brush: i32) {
    if kind.0 == 0 || size < 1 {
        return;
    }
    let middle = world.corner_position(world.corner_near(Vec2::new(x, y)));
    let tile = world.level.ground.terrain().tile_size();
    let reach = (size - 1) as f32 * tile;
    world.paint(
        Area::around([middle - reach, middle + reach]),
        |at| brush != ROUND_BRUSH || at.distance(middle) < reach + tile / 2.0,
        |tile| (tile.kind, tile.variation) = (kind, variation.try_into().unwrap_or(0)),
    );
}

fn SetBlight(world: &mut World, _player: h::Player, x: f32, y: f32, radius: f32, blight: bool) {
    let (middle, radius) = (Vec2::new(x, y), radius.max(0.0));
    let nearest = world.corner_position(world.corner_near(middle));
    world.paint(
        Area::around([middle - radius, middle + radius]),
        |at| at == nearest || at.distance(middle) <= radius,
        |tile| tile.blight = blight,
    );
}

fn SetBlightLoc(world: &mut World, player: h::Player, at: h::Location, radius: f32, blight: bool) {
    let at = world.objects.location(at);
    SetBlight(world, player, at.x, at.y, radius, blight);
}

fn SetBlightRect(world: &mut World, _player: h::Player, rect: h::Rect, blight: bool) {
    if let Some(&area) = world.objects.rects.get(&rect) {
        world.paint(area, |_| true, |tile| tile.blight = blight);
    }
}

fn SetBlightPoint(world: &mut World, player: h::Player, x: f32, y: f32, blight: bool) {
    SetBlight(world, player, x, y, 0.0, blight);
}

fn IsPointBlighted(world: &mut World, x: f32, y: f32) -> bool {
    tile_at(world, x, y).blight
}

fn TerrainDeformCrater(
    world: &mut World,
    x: f32,
    y: f32,
    radius: f32,
    depth: f32,
    millis: i32,
    lasts: bool,
) -> h::TerrainDeformation {
    world.deform(Shape::Crater { lasts }, Vec2::new(x, y), radius, bounded(depth), milliseconds(millis))
}

fn TerrainDeformRipple(
    world: &mut World,
    x: f32,
    y: f32,
    radius: f32,
    depth: f32,
    millis: i32,
    _count: i32,
    in_space: f32,
    in_time: f32,
    _first_radius: f32,
    only_down: bool,
) -> h::TerrainDeformation {
    let [in_space, in_time] = [in_space, in_time].map(bounded);
    let shape = Shape::Ripple { in_space, in_time, only_down };
    world.deform(shape, Vec2::new(x, y), radius, bounded(depth), milliseconds(millis))
}

fn TerrainDeformWave(
    world: &mut World,
    x: f32,
    y: f32,
    east: f32,
    north: f32,
    distance: f32,
    speed: f32,
    radius: f32,
    depth: f32,
    _trail: i32,
    _count: i32,
) -> h::TerrainDeformation {
    let travel = Vec2::new(east, north).normalize_or_zero() * bounded(distance);
    let length = if speed > 0.0 { span(distance / speed) } else { Duration::ZERO };
    world.deform(Shape::Wave { travel }, Vec2::new(x, y), radius, bounded(depth), length)
}

fn TerrainDeformRandom(
    world: &mut World,
    x: f32,
    y: f32,
    radius: f32,
    least: f32,
    most: f32,
    millis: i32,
    interval: i32,
) -> h::TerrainDeformation {
    let [least, most] = [least, most].map(bounded);
    let shape = Shape::Random { spread: most - least, interval: milliseconds(interval) };
    world.deform(shape, Vec2::new(x, y), radius, least, milliseconds(millis))
}

fn TerrainDeformStop(world: &mut World, deformation: h::TerrainDeformation, millis: i32) {
    if let Some(deformation) = world.dressing.deformations.get_mut(&deformation) {
        deformation.strength.head_for(0.0, world.now, milliseconds(millis));
    }
}

fn TerrainDeformStopAll(world: &mut World) {
    world.dressing.deformations.clear();
}

/// The index and position of each of the map's doodads of a type.
fn doodads(world: &mut World, kind: Id) -> Vec<(u32, Vec2)> {
    world.spend(world.level.map.doodads.len());
    let map = &world.level.map;
    if look::is_destructable(map, kind) {
        return Vec::new();
    }
    let all = (0..).zip(&map.doodads).filter(|(_, doodad)| doodad.kind == kind);
    all.map(|(index, doodad)| (index, Vec2::from_slice(&doodad.position))).collect()
}

/// `hide` and `show` are the game's own words, and no model's.
fn animate(world: &mut World, doodads: &[(u32, Vec2)], name: &str) {
    let name: Arc<str> = short(name).trim().to_lowercase().into();
    world.spend(doodads.len() * 10);
    for &(index, _) in doodads {
        match &*name {
            "hide" => _ = world.dressing.hidden_doodads.insert(index),
            "show" => _ = world.dressing.hidden_doodads.remove(&index),
            _ => _ = world.dressing.doodad_animations.insert(index, (name.clone(), world.now)),
        }
    }
}

fn SetDoodadAnimation(
    world: &mut World,
    x: f32,
    y: f32,
    radius: f32,
    kind: Id,
    nearest_only: bool,
    name: String,
    _random: bool,
) {
    let distance = |&(_, at): &(u32, Vec2)| at.distance(Vec2::new(x, y));
    let mut found = doodads(world, kind);
    found.retain(|doodad| distance(doodad) <= radius);
    if nearest_only {
        found = found.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).into_iter().collect();
    }
    animate(world, &found, &name);
}

fn SetDoodadAnimationRect(world: &mut World, rect: h::Rect, kind: Id, name: String, _random: bool) {
    let mut found = doodads(world, kind);
    found.retain(|&(_, at)| world.objects.rect(rect).contains(at));
    animate(world, &found, &name);
}
