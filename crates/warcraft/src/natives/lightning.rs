//! Lightning. All of it is seen, whatever the fog of war.

use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::dressing::short;
use crate::world::effects::Lightning;
use glam::{Vec2, Vec3};

natives! {
    AddLightning AddLightningEx DestroyLightning MoveLightning MoveLightningEx SetLightningColor
    GetLightningColorR GetLightningColorG GetLightningColorB GetLightningColorA
}

fn add(world: &mut World, kind: &str, ends: [Vec3; 2]) -> h::Lightning {
    let handle = world.new_dressing_handle();
    world.dressing.lightning.insert(handle, Lightning { kind: short(kind).into(), ends, color: [1.0; 4] });
    handle
}

fn edit(world: &mut World, bolt: h::Lightning, change: impl FnOnce(&mut Lightning)) -> bool {
    world.dressing.lightning.get_mut(&bolt).map(change).is_some()
}

fn grounded(world: &World, ends: [(f32, f32); 2]) -> [Vec3; 2] {
    ends.map(|end| world.on_ground(Vec2::from(end)))
}

fn AddLightning(
    world: &mut World,
    kind: String,
    _fogged: bool,
    x1: f32,
    y1: f32,
    x2: f32,
    y2: f32,
) -> h::Lightning {
    add(world, &kind, grounded(world, [(x1, y1), (x2, y2)]))
}

fn AddLightningEx(
    world: &mut World,
    kind: String,
    _fogged: bool,
    x1: f32,
    y1: f32,
    z1: f32,
    x2: f32,
    y2: f32,
    z2: f32,
) -> h::Lightning {
    add(world, &kind, [Vec3::new(x1, y1, z1), Vec3::new(x2, y2, z2)])
}

fn DestroyLightning(world: &mut World, bolt: h::Lightning) -> bool {
    world.dressing.lightning.remove(&bolt).is_some()
}

fn MoveLightning(
    world: &mut World,
    bolt: h::Lightning,
    _fogged: bool,
    x1: f32,
    y1: f32,
    x2: f32,
    y2: f32,
) -> bool {
    let ends = grounded(world, [(x1, y1), (x2, y2)]);
    edit(world, bolt, |bolt| bolt.ends = ends)
}

fn MoveLightningEx(
    world: &mut World,
    bolt: h::Lightning,
    _fogged: bool,
    x1: f32,
    y1: f32,
    z1: f32,
    x2: f32,
    y2: f32,
    z2: f32,
) -> bool {
    edit(world, bolt, |bolt| bolt.ends = [Vec3::new(x1, y1, z1), Vec3::new(x2, y2, z2)])
}

fn SetLightningColor(
    world: &mut World,
    bolt: h::Lightning,
    red: f32,
    green: f32,
    blue: f32,
    alpha: f32,
) -> bool {
    edit(world, bolt, |bolt| bolt.color = [red, green, blue, alpha].map(|part| part.clamp(0.0, 1.0)))
}

fn color(world: &World, bolt: h::Lightning) -> scene::Rgba {
    world.dressing.lightning.get(&bolt).map_or([0.0; 4], |bolt| bolt.color)
}

fn GetLightningColorR(world: &mut World, bolt: h::Lightning) -> f32 {
    color(world, bolt)[0]
}

fn GetLightningColorG(world: &mut World, bolt: h::Lightning) -> f32 {
    color(world, bolt)[1]
}

fn GetLightningColorB(world: &mut World, bolt: h::Lightning) -> f32 {
    color(world, bolt)[2]
}

fn GetLightningColorA(world: &mut World, bolt: h::Lightning) -> f32 {
    color(world, bolt)[3]
}
