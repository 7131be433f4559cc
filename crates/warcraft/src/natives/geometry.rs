use crate::binding::natives;
use crate::ground::Area;
use crate::handle as h;
use crate::navigation::Barrier;
use crate::world::World;
use crate::world::objects::Region;
use glam::Vec2;

natives! {
    Location RemoveLocation MoveLocation GetLocationX GetLocationY GetLocationZ Rect RectFromLoc RemoveRect
    SetRect SetRectFromLoc MoveRectTo MoveRectToLoc GetRectCenterX GetRectCenterY GetRectMinX GetRectMinY
    GetRectMaxX GetRectMaxY GetWorldBounds CreateRegion RemoveRegion RegionAddRect RegionClearRect
    RegionAddCell RegionClearCell IsPointInRegion IsLocationInRegion IsUnitInRegion IsTerrainPathable
    SetTerrainPathable RegionAddCellAtLoc RegionClearCellAtLoc
}

fn Location(world: &mut World, x: f32, y: f32) -> h::Location {
    world.new_location(Vec2::new(x, y))
}

fn RemoveLocation(world: &mut World, location: h::Location) {
    world.objects.locations.remove(&location);
}

fn MoveLocation(world: &mut World, location: h::Location, x: f32, y: f32) {
    world.objects.locations.entry(location).and_modify(|point| *point = Vec2::new(x, y));
}

fn GetLocationX(world: &mut World, location: h::Location) -> f32 {
    world.objects.location(location).x
}

fn GetLocationY(world: &mut World, location: h::Location) -> f32 {
    world.objects.location(location).y
}

fn GetLocationZ(world: &mut World, location: h::Location) -> f32 {
    let point = world.objects.location(location);
    world.level.ground.surface(point).max(world.floor(point)) - world.deformation_at(point)
}

fn Rect(world: &mut World, left: f32, bottom: f32, right: f32, top: f32) -> h::Rect {
    world.create(|objects| &mut objects.rects, Area::around([Vec2::new(left, bottom), Vec2::new(right, top)]))
}

fn RectFromLoc(world: &mut World, min: h::Location, max: h::Location) -> h::Rect {
    let area = Area::around([min, max].map(|corner| world.objects.location(corner)));
    world.create(|objects| &mut objects.rects, area)
}

fn RemoveRect(world: &mut World, rect: h::Rect) {
    world.objects.rects.remove(&rect);
}

fn SetRect(world: &mut World, rect: h::Rect, left: f32, bottom: f32, right: f32, top: f32) {
    world
        .objects
        .rects
        .entry(rect)
        .and_modify(|area| *area = Area::around([Vec2::new(left, bottom), Vec2::new(right, top)]));
}

fn SetRectFromLoc(world: &mut World, rect: h::Rect, min: h::Location, max: h::Location) {
    let [min, max] = [min, max].map(|corner| world.objects.location(corner));
    SetRect(world, rect, min.x, min.y, max.x, max.y);
}

fn MoveRectTo(world: &mut World, rect: h::Rect, x: f32, y: f32) {
    world.objects.rects.entry(rect).and_modify(|area| {
        let shift = Vec2::new(x, y) - area.center();
        *area = Area { min: area.min + shift, max: area.max + shift };
    });
}

fn MoveRectToLoc(world: &mut World, rect: h::Rect, center: h::Location) {
    let Vec2 { x, y } = world.objects.location(center);
    MoveRectTo(world, rect, x, y);
}

fn GetRectCenterX(world: &mut World, rect: h::Rect) -> f32 {
    world.objects.rect(rect).center().x
}

fn GetRectCenterY(world: &mut World, rect: h::Rect) -> f32 {
    world.objects.rect(rect).center().y
}

fn GetRectMinX(world: &mut World, rect: h::Rect) -> f32 {
    world.objects.rect(rect).min.x
}

fn GetRectMinY(world: &mut World, rect: h::Rect) -> f32 {
    world.objects.rect(rect).min.y
}

fn GetRectMaxX(world: &mut World, rect: h::Rect) -> f32 {
    world.objects.rect(rect).max.x
}

fn GetRectMaxY(world: &mut World, rect: h::Rect) -> f32 {
    world.objects.rect(rect).max.y
}

fn GetWorldBounds(world: &mut World) -> h::Rect {
    world.create(|objects| &mut objects.rects, world.level.ground.area())
}

fn CreateRegion(world: &mut World) -> h::Region {
    world.create(|objects| &mut objects.regions, Default::default())
}

fn RemoveRegion(world: &mut World, region: h::Region) {
    world.objects.regions.remove(&region);
}

fn RegionAddRect(world: &mut World, region: h::Region, rect: h::Rect) {
    edit(world, region, world.objects.rects.get(&rect).copied(), true);
}

fn RegionClearRect(world: &mut World, region: h::Region, rect: h::Rect) {
    edit(world, region, world.objects.rects.get(&rect).copied(), false);
}

fn RegionAddCell(world: &mut World, region: h::Region, x: f32, y: f32) {
    edit(world, region, Some(Area::around([Vec2::new(x, y)])), true);
}

fn RegionClearCell(world: &mut World, region: h::Region, x: f32, y: f32) {
    edit(world, region, Some(Area::around([Vec2::new(x, y)])), false);
}

fn edit(world: &mut World, region: h::Region, area: Option<Area>, inside: bool) {
    if let (Some(region), Some(area)) = (world.objects.regions.get_mut(&region), area) {
        let searched = if inside { 0 } else { region.size() };
        region.set(area, inside);
        world.spend(searched);
        world.grow(1);
    }
}

fn IsPointInRegion(world: &mut World, region: h::Region, x: f32, y: f32) -> bool {
    world.spend(world.objects.regions.get(&region).map_or(0, Region::size));
    world.objects.regions.get(&region).is_some_and(|region| region.contains(Vec2::new(x, y)))
}

fn IsLocationInRegion(world: &mut World, region: h::Region, location: h::Location) -> bool {
    let Vec2 { x, y } = world.objects.location(location);
    IsPointInRegion(world, region, x, y)
}

fn IsUnitInRegion(world: &mut World, region: h::Region, unit: h::Unit) -> bool {
    world
        .units
        .get(unit)
        .map(|unit| unit.position)
        .is_some_and(|at| IsPointInRegion(world, region, at.x, at.y))
}

/// True where the ground is not passable, as in the game.
fn IsTerrainPathable(world: &mut World, x: f32, y: f32, way: h::PathingType) -> bool {
    !world.navigation.grid().terrain_allows(Vec2::new(x, y), barrier(way))
}

fn SetTerrainPathable(world: &mut World, x: f32, y: f32, way: h::PathingType, open: bool) {
    world.navigation.grid_mut().set_terrain(Vec2::new(x, y), barrier(way), open);
}

/// By the script's `PATHING_TYPE_` constants.
fn barrier(way: h::PathingType) -> Barrier {
    match way.0 {
        1 | 4 => Barrier::WALKING,
        2 => Barrier::FLYING,
        3 => Barrier::BUILDING,
        6 => Barrier::FLOATING,
        7 => Barrier::AMPHIBIOUS,
        _ => Barrier::NONE,
    }
}

fn RegionAddCellAtLoc(world: &mut World, region: h::Region, at: h::Location) {
    let Vec2 { x, y } = world.objects.location(at);
    RegionAddCell(world, region, x, y);
}

fn RegionClearCellAtLoc(world: &mut World, region: h::Region, at: h::Location) {
    let Vec2 { x, y } = world.objects.location(at);
    RegionClearCell(world, region, x, y);
}
