//! Weighted random choices of units and items.

use crate::binding::{family, natives};
use crate::handle as h;
use crate::random;
use crate::world::World;
use glam::Vec2;
use warcraft_files::Id;

natives! { PlaceRandomUnit PlaceRandomItem }
family! { CREATORS, create, CreateUnitPool [] "unitpool" CreateItemPool [] "itempool" }
family! { DESTROYERS, destroy, DestroyUnitPool ["unitpool"] "nothing" DestroyItemPool ["itempool"] "nothing" }
family! { ADDERS, add,
    UnitPoolAddUnitType ["unitpool", "integer", "real"] "nothing"
    ItemPoolAddItemType ["itempool", "integer", "real"] "nothing"
}
family! { REMOVERS, remove,
    UnitPoolRemoveUnitType ["unitpool", "integer"] "nothing"
    ItemPoolRemoveItemType ["itempool", "integer"] "nothing"
}

fn create(world: &mut World) -> h::Handle {
    world.create(|objects| &mut objects.pools, Default::default())
}

fn destroy(world: &mut World, pool: h::Handle) {
    world.objects.pools.remove(&pool);
}

fn add(world: &mut World, pool: h::Handle, kind: Id, weight: f32) {
    world.grow(1);
    world.objects.pools.entry(pool).and_modify(|pool| _ = pool.insert(kind, weight.max(0.0)));
}

fn remove(world: &mut World, pool: h::Handle, kind: Id) {
    world.objects.pools.entry(pool).and_modify(|pool| _ = pool.remove(&kind));
}

fn choose(world: &mut World, pool: u32) -> Id {
    let Some(pool) = world.objects.pools.get(&h::Handle(pool)) else { return Id(0) };
    let mut left = random::share(&mut world.settings.random) * pool.values().sum::<f32>();
    let chosen = pool.iter().find(|&(_, weight)| {
        left -= weight;
        left < 0.0
    });
    let (kind, size) = (chosen.map_or(Id(0), |(&kind, _)| kind), pool.len());
    world.spend(size);
    kind
}

fn PlaceRandomUnit(
    world: &mut World,
    pool: h::UnitPool,
    owner: h::Player,
    x: f32,
    y: f32,
    facing: f32,
) -> h::Unit {
    let kind = choose(world, pool.0);
    world.create_unit(owner, kind, Vec2::new(x, y), facing)
}

fn PlaceRandomItem(world: &mut World, pool: h::ItemPool, x: f32, y: f32) -> h::Item {
    let kind = choose(world, pool.0);
    world.create_item(kind, Vec2::new(x, y))
}
