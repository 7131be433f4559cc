//! What a unit's type says of it, and the names of types.

use crate::binding::natives;
use crate::handle as h;
use crate::look;
use crate::stats::item::item_type;
use crate::stats::unit::class;
use crate::world::World;
use crate::world::units::{DEAD_LIFE, state};
use warcraft_files::Id;

natives! {
    GetUnitTypeId IsUnitType IsUnitIdType UnitAddType UnitRemoveType IsHeroUnitId IsUnitIllusion UnitId
    UnitId2String GetObjectName GetUnitName BlzSetUnitName GetUnitRace IsUnitRace GetUnitPointValue
    GetUnitPointValueByType GetUnitFoodUsed GetUnitFoodMade GetFoodUsed GetFoodMade BlzGetUnitCollisionSize
}

/// A type's name in the script, as the game spells it for types of a map's own.
const TYPE_PREFIX: &str = "custom_";
const TYPE_SEARCH_STEPS: usize = 1000;

fn GetUnitTypeId(world: &mut World, unit: h::Unit) -> Id {
    world.units.read(unit, |unit| unit.type_id)
}

fn IsUnitType(world: &mut World, unit: h::Unit, wanted: h::UnitType) -> bool {
    world.units.read(unit, |unit| match wanted.0 {
        class::DEAD => unit.died.is_some() || unit.states[state::LIFE] <= DEAD_LIFE,
        class::SLEEPING => world.is_asleep(unit),
        wanted => unit.is(wanted),
    })
}

fn IsUnitIdType(world: &mut World, kind: Id, wanted: h::UnitType) -> bool {
    world.unit_type(kind).stats.classes.checked_shr(wanted.0).is_some_and(|bits| bits & 1 != 0)
}

/// Only the classes that the editor can give a type can change.
fn set_class(world: &mut World, unit: h::Unit, which: u32, on: bool) -> bool {
    let unit = world.units.get_mut(unit).filter(|_| (class::GIANT..=class::TAUREN).contains(&which));
    unit.filter(|unit| unit.is(which) != on).map(|unit| unit.set_class(which, on)).is_some()
}

fn UnitAddType(world: &mut World, unit: h::Unit, which: h::UnitType) -> bool {
    set_class(world, unit, which.0, true)
}

fn UnitRemoveType(world: &mut World, unit: h::Unit, which: h::UnitType) -> bool {
    set_class(world, unit, which.0, false)
}

fn IsHeroUnitId(world: &mut World, kind: Id) -> bool {
    world.unit_type(kind).hero
}

fn IsUnitIllusion(world: &mut World, unit: h::Unit) -> bool {
    world.units.read(unit, |unit| unit.settings.is_illusion)
}

pub fn type_named(world: &mut World, name: &str) -> Option<Id> {
    world.spend(TYPE_SEARCH_STEPS);
    let code = name.strip_prefix(TYPE_PREFIX).and_then(|code| code.as_bytes().try_into().ok());
    code.map(Id::new).or_else(|| look::unit_named(&world.level.map, name))
}

pub fn UnitId(world: &mut World, name: String) -> Id {
    type_named(world, &name).unwrap_or_else(|| {
        world.note_gap("the script names of some stock unit types");
        Id(0)
    })
}

fn UnitId2String(_: &mut World, kind: Id) -> Option<String> {
    (kind.0 != 0).then(|| format!("{TYPE_PREFIX}{kind}"))
}

/// The rawcode stands in for a name that only an install has.
pub fn GetObjectName(world: &mut World, kind: Id) -> String {
    let map = &world.level.map;
    let stated = [(&map.ability_types, b"anam"), (&map.destructable_types, b"bnam")]
        .into_iter()
        .find_map(|(types, field)| types.text(kind, Id::new(field)));
    match stated {
        Some(name) => map.strings.resolve(name).to_owned(),
        None if look::is_unit_type(map, kind) => world.unit_type(kind).name.clone(),
        None => item_type(map, kind).name,
    }
}

fn GetUnitName(world: &mut World, unit: h::Unit) -> Option<String> {
    world.units.get(unit).map(|unit| unit.kind.name.clone())
}

fn BlzSetUnitName(world: &mut World, unit: h::Unit, name: String) {
    let name = world.level.map.strings.resolve(&name).to_owned();
    world.units.edit(unit, |unit| unit.kind_mut().name = name);
}

fn GetUnitRace(world: &mut World, unit: h::Unit) -> h::Race {
    h::Race(world.units.read(unit, |unit| unit.kind.stats.race))
}

fn IsUnitRace(world: &mut World, unit: h::Unit, race: h::Race) -> bool {
    world.units.read(unit, |unit| unit.kind.stats.race == race.0)
}

fn GetUnitPointValue(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| unit.kind.stats.points)
}

fn GetUnitPointValueByType(world: &mut World, kind: Id) -> i32 {
    world.unit_type(kind).stats.points
}

fn GetUnitFoodUsed(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| unit.kind.stats.food_used)
}

fn GetUnitFoodMade(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| unit.kind.stats.food_made)
}

fn GetFoodUsed(world: &mut World, kind: Id) -> i32 {
    world.unit_type(kind).stats.food_used
}

fn GetFoodMade(world: &mut World, kind: Id) -> i32 {
    world.unit_type(kind).stats.food_made
}

fn BlzGetUnitCollisionSize(world: &mut World, unit: h::Unit) -> f32 {
    world.units.read(unit, |unit| unit.radius())
}
