//! Game caches, which old maps also use as their hashtables. None is read from or saved to disk.

use crate::binding::natives;
use crate::handle as h;
use crate::world::World;
use crate::world::signals::{LATENCY, Signal};
use crate::world::stores::{Cache, Shelf, Stored};
use crate::world::threads::Wait;
use glam::Vec2;
use jass::{Interrupt, Str};
use std::sync::Arc;
use warcraft_files::Id;

natives! {
    InitGameCache FlushGameCache FlushStoredMission StoreInteger StoreReal StoreBoolean StoreString
    GetStoredInteger GetStoredReal GetStoredBoolean GetStoredString HaveStoredInteger HaveStoredReal
    HaveStoredBoolean HaveStoredString FlushStoredInteger FlushStoredReal FlushStoredBoolean FlushStoredString
    StoreUnit RestoreUnit HaveStoredUnit FlushStoredUnit SaveGameCache ReloadGameCachesFromDisk
    SyncStoredInteger SyncStoredReal SyncStoredBoolean SyncStoredString SyncStoredUnit TriggerSyncReady
}

/// Only this much of a name counts.
const LONGEST_NAME: usize = 256;

/// The game ignores the case of names.
fn name(world: &World, name: Str) -> Arc<[u8]> {
    world.bytes(name).iter().take(LONGEST_NAME).map(u8::to_ascii_lowercase).collect()
}

fn InitGameCache(world: &mut World, file: Str) -> h::GameCache {
    let file = name(world, file);
    let known = world.objects.cache_names.get(&file).copied();
    let cache = known.unwrap_or_else(|| world.create(|objects| &mut objects.caches, Cache::new()));
    world.objects.cache_names.insert(file, cache);
    cache
}

fn FlushGameCache(world: &mut World, cache: h::GameCache) {
    world.objects.caches.entry(cache).and_modify(Cache::clear);
}

fn FlushStoredMission(world: &mut World, cache: h::GameCache, mission: Str) {
    let mission = name(world, mission);
    let first = (mission.clone(), Arc::default(), Shelf::Integer);
    let last = (mission, [u8::MAX; LONGEST_NAME].into(), Shelf::Handle);
    world
        .objects
        .caches
        .entry(cache)
        .and_modify(|store| store.extract_if(first..=last, |_, _| true).for_each(drop));
}

fn store(
    world: &mut World,
    cache: h::GameCache,
    (mission, key, shelf): (Str, Str, Shelf),
    value: Stored,
) -> bool {
    let key = (name(world, mission), name(world, key), shelf);
    world.grow(value.weight());
    world.objects.caches.get_mut(&cache).map(|store| store.insert(key, value)).is_some()
}

fn get(world: &World, cache: h::GameCache, (mission, key, shelf): (Str, Str, Shelf)) -> Option<Stored> {
    world.objects.caches.get(&cache)?.get(&(name(world, mission), name(world, key), shelf)).cloned()
}

fn flush(world: &mut World, cache: h::GameCache, (mission, key, shelf): (Str, Str, Shelf)) {
    let key = (name(world, mission), name(world, key), shelf);
    world.objects.caches.get_mut(&cache).map(|store| store.remove(&key));
}

fn StoreInteger(world: &mut World, cache: h::GameCache, a: Str, b: Str, value: i32) {
    store(world, cache, (a, b, Shelf::Integer), Stored::Bits(value.cast_unsigned()));
}

fn StoreReal(world: &mut World, cache: h::GameCache, a: Str, b: Str, value: f32) {
    store(world, cache, (a, b, Shelf::Real), Stored::Bits(value.to_bits()));
}

fn StoreBoolean(world: &mut World, cache: h::GameCache, a: Str, b: Str, value: bool) {
    store(world, cache, (a, b, Shelf::Boolean), Stored::Bits(value.into()));
}

fn StoreString(world: &mut World, cache: h::GameCache, a: Str, b: Str, value: Str) -> bool {
    store(world, cache, (a, b, Shelf::String), Stored::text(world, value))
}

fn GetStoredInteger(world: &mut World, cache: h::GameCache, a: Str, b: Str) -> i32 {
    Stored::bits(get(world, cache, (a, b, Shelf::Integer)).as_ref()).cast_signed()
}

fn GetStoredReal(world: &mut World, cache: h::GameCache, a: Str, b: Str) -> f32 {
    f32::from_bits(Stored::bits(get(world, cache, (a, b, Shelf::Real)).as_ref()))
}

fn GetStoredBoolean(world: &mut World, cache: h::GameCache, a: Str, b: Str) -> bool {
    Stored::bits(get(world, cache, (a, b, Shelf::Boolean)).as_ref()) != 0
}

fn GetStoredString(world: &mut World, cache: h::GameCache, a: Str, b: Str) -> Str {
    Stored::string(get(world, cache, (a, b, Shelf::String)), world)
}

fn HaveStoredInteger(world: &mut World, cache: h::GameCache, a: Str, b: Str) -> bool {
    get(world, cache, (a, b, Shelf::Integer)).is_some()
}

fn HaveStoredReal(world: &mut World, cache: h::GameCache, a: Str, b: Str) -> bool {
    get(world, cache, (a, b, Shelf::Real)).is_some()
}

fn HaveStoredBoolean(world: &mut World, cache: h::GameCache, a: Str, b: Str) -> bool {
    get(world, cache, (a, b, Shelf::Boolean)).is_some()
}

fn HaveStoredString(world: &mut World, cache: h::GameCache, a: Str, b: Str) -> bool {
    get(world, cache, (a, b, Shelf::String)).is_some()
}

fn FlushStoredInteger(world: &mut World, cache: h::GameCache, a: Str, b: Str) {
    flush(world, cache, (a, b, Shelf::Integer));
}

fn FlushStoredReal(world: &mut World, cache: h::GameCache, a: Str, b: Str) {
    flush(world, cache, (a, b, Shelf::Real));
}

fn FlushStoredBoolean(world: &mut World, cache: h::GameCache, a: Str, b: Str) {
    flush(world, cache, (a, b, Shelf::Boolean));
}

fn FlushStoredString(world: &mut World, cache: h::GameCache, a: Str, b: Str) {
    flush(world, cache, (a, b, Shelf::String));
}

fn StoreUnit(world: &mut World, cache: h::GameCache, a: Str, b: Str, unit: h::Unit) -> bool {
    let Some(unit) = world.units.get(unit) else { return false };
    let items = unit
        .inventory
        .map(|item| world.items.all.get(&item).map_or((Id(0), 0), |it| (it.type_id, it.charges)));
    store(world, cache, (a, b, Shelf::Unit), Stored::Unit(Arc::new((unit.clone(), items))))
}

/// A hero comes back with its name, levels, skills and items.
fn RestoreUnit(
    world: &mut World,
    cache: h::GameCache,
    a: Str,
    b: Str,
    owner: h::Player,
    x: f32,
    y: f32,
    facing: f32,
) -> h::Unit {
    let Some(Stored::Unit(stored)) = get(world, cache, (a, b, Shelf::Unit)) else { return h::Unit(0) };
    let (was, items) = &*stored;
    let handle = world.create_unit(owner, was.type_id, Vec2::new(x, y), facing);
    if let Some(unit) = world.units.get_mut(handle).filter(|_| was.hero.is_some()) {
        let [_, life, _, mana] = was.states;
        (unit.hero, unit.kind, unit.states) = (was.hero.clone(), was.kind.clone(), [life, life, mana, mana]);
        unit.abilities.clone_from(&was.abilities);
        unit.remove_ability(crate::world::abilities::INVULNERABLE);
    }
    for (slot, &(kind, charges)) in items.iter().enumerate().filter(|_| handle.0 != 0) {
        let item = world.create_item(kind, Vec2::new(x, y));
        world.items.edit(item, |item| item.charges = charges);
        world.pick_up(handle, item, Some(slot));
    }
    handle
}

fn HaveStoredUnit(world: &mut World, cache: h::GameCache, a: Str, b: Str) -> bool {
    get(world, cache, (a, b, Shelf::Unit)).is_some()
}

fn FlushStoredUnit(world: &mut World, cache: h::GameCache, a: Str, b: Str) {
    flush(world, cache, (a, b, Shelf::Unit));
}

/// What was saved lasts as long as the run.
fn SaveGameCache(world: &mut World, cache: h::GameCache) -> bool {
    let Some(store) = world.objects.caches.get(&cache).cloned() else { return false };
    world.spend(store.len() * 4);
    world.objects.saved_caches.insert(cache, Arc::new(store));
    true
}

fn ReloadGameCachesFromDisk(world: &mut World) -> bool {
    let objects = &mut world.objects;
    for (cache, store) in &mut objects.caches {
        *store = objects.saved_caches.get(cache).map(|saved| Cache::clone(saved)).unwrap_or_default();
    }
    let size = objects.caches.values().map(|store| 1 + store.len() * 4).sum();
    world.spend(size);
    true
}

/// Sends this world's value to all of them.
fn sync(world: &mut World, cache: h::GameCache, (mission, key, shelf): (Str, Str, Shelf)) {
    if let Some(value) = get(world, cache, (mission, key, shelf)) {
        world.send(Signal::Stored { cache, key: (name(world, mission), name(world, key), shelf), value });
    }
}

fn SyncStoredInteger(world: &mut World, cache: h::GameCache, a: Str, b: Str) {
    sync(world, cache, (a, b, Shelf::Integer));
}

fn SyncStoredReal(world: &mut World, cache: h::GameCache, a: Str, b: Str) {
    sync(world, cache, (a, b, Shelf::Real));
}

fn SyncStoredBoolean(world: &mut World, cache: h::GameCache, a: Str, b: Str) {
    sync(world, cache, (a, b, Shelf::Boolean));
}

fn SyncStoredString(world: &mut World, cache: h::GameCache, a: Str, b: Str) {
    sync(world, cache, (a, b, Shelf::String));
}

fn SyncStoredUnit(world: &mut World, cache: h::GameCache, a: Str, b: Str) {
    sync(world, cache, (a, b, Shelf::Unit));
}

/// Waits until what has been sent has arrived.
fn TriggerSyncReady(world: &mut World) -> Result<(), Interrupt> {
    world.sleep(Wait::For(2 * LATENCY))
}
