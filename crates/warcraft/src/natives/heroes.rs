use crate::binding::natives;
use crate::handle as h;
use crate::stats::unit::{AGILITY, INTELLIGENCE, STRENGTH};
use crate::world::World;
use crate::world::events::{Response, id};
use crate::world::heroes::Hero;
use glam::Vec2;
use warcraft_files::Id;

natives! {
    ReviveHero ReviveHeroLoc SetHeroLevel GetHeroLevel GetUnitLevel UnitStripHeroLevel GetHeroXP SetHeroXP
    AddHeroXP SuspendHeroXP IsSuspendedXP GetHeroSkillPoints UnitModifySkillPoints SelectHeroSkill GetHeroStr
    GetHeroAgi GetHeroInt SetHeroStr SetHeroAgi SetHeroInt GetHeroProperName BlzSetHeroProperName
}

fn read<T: Default>(world: &World, unit: h::Unit, value: impl FnOnce(&Hero) -> T) -> T {
    world.units.read(unit, |unit| unit.hero.as_ref().map(value).unwrap_or_default())
}

fn hero(world: &mut World, unit: h::Unit) -> Option<&mut Hero> {
    world.units.get_mut(unit)?.hero.as_mut()
}

fn ReviveHero(world: &mut World, hero: h::Unit, x: f32, y: f32, _effects: bool) -> bool {
    world.revive(hero, Vec2::new(x, y))
}

fn ReviveHeroLoc(world: &mut World, hero: h::Unit, at: h::Location, _effects: bool) -> bool {
    world.revive(hero, world.objects.location(at))
}

fn SetHeroLevel(world: &mut World, hero: h::Unit, level: i32, _effects: bool) {
    world.raise_hero(hero, level);
}

fn GetHeroLevel(world: &mut World, hero: h::Unit) -> i32 {
    read(world, hero, |hero| hero.level)
}

fn GetUnitLevel(world: &mut World, unit: h::Unit) -> i32 {
    world.units.read(unit, |unit| unit.hero.as_ref().map_or(unit.kind.stats.level, |hero| hero.level))
}

fn UnitStripHeroLevel(world: &mut World, hero: h::Unit, levels: i32) -> bool {
    let level = GetHeroLevel(world, hero);
    let stripped = levels > 0 && level > 1;
    if stripped {
        world.units.edit(hero, |unit| unit.become_level((level - levels).max(1)));
    }
    stripped
}

fn GetHeroXP(world: &mut World, hero: h::Unit) -> i32 {
    read(world, hero, |hero| hero.experience)
}

fn SetHeroXP(world: &mut World, hero: h::Unit, experience: i32, _effects: bool) {
    world.set_experience(hero, experience);
}

fn AddHeroXP(world: &mut World, hero: h::Unit, gain: i32, _effects: bool) {
    let experience = GetHeroXP(world, hero).saturating_add(gain);
    world.set_experience(hero, experience);
}

fn SuspendHeroXP(world: &mut World, unit: h::Unit, suspend: bool) {
    if let Some(hero) = hero(world, unit) {
        hero.gains_no_experience = suspend;
    }
}

fn IsSuspendedXP(world: &mut World, hero: h::Unit) -> bool {
    read(world, hero, |hero| hero.gains_no_experience)
}

fn GetHeroSkillPoints(world: &mut World, hero: h::Unit) -> i32 {
    read(world, hero, |hero| hero.skill_points)
}

fn UnitModifySkillPoints(world: &mut World, unit: h::Unit, by: i32) -> bool {
    hero(world, unit).is_some_and(|hero| {
        let points = hero.skill_points.saturating_add(by).max(0);
        std::mem::replace(&mut hero.skill_points, points) != points
    })
}

/// The levels that a skill needs of its hero are not checked.
fn SelectHeroSkill(world: &mut World, handle: h::Unit, skill: Id) {
    let highest = super::abilities::highest_level(world, skill);
    let Some(unit) = world.units.get_mut(handle) else { return };
    let level = unit.ability(skill).map_or(1, |ability| ability.level.saturating_add(1));
    let Some(hero) = unit.hero.as_mut().filter(|hero| hero.skill_points > 0 && level <= highest) else {
        return;
    };
    hero.skill_points -= 1;
    unit.add_ability(skill);
    if let Some(ability) = unit.ability_mut(skill) {
        ability.level = level;
        world.publish_unit_event(id::HERO_SKILL, Response { subject: skill, ..world.about_unit(handle) });
    }
}

fn GetHeroStr(world: &mut World, hero: h::Unit, _with_bonuses: bool) -> i32 {
    read(world, hero, |hero| hero.attribute(STRENGTH))
}

fn GetHeroAgi(world: &mut World, hero: h::Unit, _with_bonuses: bool) -> i32 {
    read(world, hero, |hero| hero.attribute(AGILITY))
}

fn GetHeroInt(world: &mut World, hero: h::Unit, _with_bonuses: bool) -> i32 {
    read(world, hero, |hero| hero.attribute(INTELLIGENCE))
}

fn set_attribute(world: &mut World, hero: h::Unit, which: usize, value: i32) {
    let change = value.max(0) - read(world, hero, |hero| hero.attribute(which));
    world.units.edit(hero, |unit| unit.change_attribute(which, change as f32));
}

fn SetHeroStr(world: &mut World, hero: h::Unit, value: i32, _permanent: bool) {
    set_attribute(world, hero, STRENGTH, value);
}

fn SetHeroAgi(world: &mut World, hero: h::Unit, value: i32, _permanent: bool) {
    set_attribute(world, hero, AGILITY, value);
}

fn SetHeroInt(world: &mut World, hero: h::Unit, value: i32, _permanent: bool) {
    set_attribute(world, hero, INTELLIGENCE, value);
}

fn GetHeroProperName(world: &mut World, unit: h::Unit) -> Option<String> {
    let kind = &world.units.get(unit).filter(|unit| unit.kind.hero)?.kind;
    Some(kind.proper_name.as_ref().unwrap_or(&kind.name).clone())
}

fn BlzSetHeroProperName(world: &mut World, unit: h::Unit, name: String) {
    let name = world.level.map.strings.resolve(&name).to_owned();
    world.units.edit(unit, |unit| unit.kind_mut().proper_name = Some(name));
}
