//! Players' research, handicaps, and counts of what they own. Research changes no unit's numbers.

use crate::binding::natives;
use crate::handle as h;
use crate::stats::unit::class;
use crate::world::World;
use crate::world::production::Job;
use crate::world::units::{Unit, state};
use warcraft_files::Id;

natives! {
    SetPlayerTechMaxAllowed GetPlayerTechMaxAllowed SetPlayerTechResearched AddPlayerTechResearched
    BlzDecPlayerTechResearched GetPlayerTechResearched GetPlayerTechCount SetPlayerHandicap GetPlayerHandicap
    SetPlayerHandicapXP GetPlayerHandicapXP GetPlayerUnitCount GetPlayerStructureCount GetPlayerTypedUnitCount
    BlzGetPlayerTownHallCount SetPlayerUnitsOwner
}

const UNLIMITED: i32 = -1;

fn SetPlayerTechMaxAllowed(world: &mut World, player: h::Player, tech: Id, most: i32) {
    world.grow(1);
    world.players.edit(player, |player| _ = player.tech_limits.insert(tech, most));
}

fn GetPlayerTechMaxAllowed(world: &mut World, player: h::Player, tech: Id) -> i32 {
    world.players.read(player, |player| player.tech_limits.get(&tech).copied().unwrap_or(UNLIMITED))
}

fn SetPlayerTechResearched(world: &mut World, player: h::Player, tech: Id, level: i32) {
    world.grow(1);
    world.players.edit(player, |player| _ = player.research.insert(tech, level.max(0)));
}

fn AddPlayerTechResearched(world: &mut World, player: h::Player, tech: Id, levels: i32) {
    world.grow(1);
    world.players.edit(player, |player| player.research_by(tech, levels));
}

fn BlzDecPlayerTechResearched(world: &mut World, player: h::Player, tech: Id, levels: i32) {
    AddPlayerTechResearched(world, player, tech, levels.saturating_neg());
}

fn GetPlayerTechResearched(world: &mut World, player: h::Player, tech: Id, exactly: bool) -> bool {
    GetPlayerTechCount(world, player, tech, exactly) > 0
}

/// An upgrade's level, or how many units of a type the player has.
fn GetPlayerTechCount(world: &mut World, player: h::Player, tech: Id, _exactly: bool) -> i32 {
    let level = world.players.read(player, |player| player.research.get(&tech).copied());
    level.unwrap_or_else(|| count(world, player, false, |unit| unit.type_id == tech))
}

/// A share of the life of all the player's units.
fn SetPlayerHandicap(world: &mut World, player: h::Player, handicap: f32) {
    let handicap = handicap.clamp(0.01, 100.0);
    let change = handicap / world.players.read(player, |player| player.handicap);
    world.players.edit(player, |player| player.handicap = handicap);
    world.spend(world.units.count());
    for unit in world.units.matching(|unit| unit.owner == player) {
        world.units.edit(unit, |unit| {
            for life in &mut unit.states[state::LIFE..=state::MAX_LIFE] {
                *life = (*life * change).max(life.min(1.0));
            }
        });
    }
}

fn GetPlayerHandicap(world: &mut World, player: h::Player) -> f32 {
    world.players.read(player, |player| player.handicap)
}

fn SetPlayerHandicapXP(world: &mut World, player: h::Player, rate: f32) {
    world.players.edit(player, |player| player.experience_rate = rate.max(0.0));
}

fn GetPlayerHandicapXP(world: &mut World, player: h::Player) -> f32 {
    world.players.read(player, |player| player.experience_rate)
}

fn count(world: &mut World, player: h::Player, unfinished: bool, wanted: impl Fn(&Unit) -> bool) -> i32 {
    world.spend(world.units.count());
    let own =
        world.units.iter().map(|(_, unit)| unit).filter(|unit| unit.owner == player && unit.died.is_none());
    own.filter(|unit| wanted(unit) && (unfinished || unit.jobs.front() != Some(&Job::Construction))).count()
        as i32
}

fn GetPlayerUnitCount(world: &mut World, player: h::Player, unfinished: bool) -> i32 {
    count(world, player, unfinished, |unit| !unit.kind.structure)
}

fn GetPlayerStructureCount(world: &mut World, player: h::Player, unfinished: bool) -> i32 {
    count(world, player, unfinished, |unit| unit.kind.structure)
}

fn GetPlayerTypedUnitCount(
    world: &mut World,
    player: h::Player,
    name: String,
    unfinished: bool,
    _upgrades: bool,
) -> i32 {
    let kind = super::unit_types::UnitId(world, name);
    count(world, player, unfinished, |unit| unit.type_id == kind)
}

fn BlzGetPlayerTownHallCount(world: &mut World, player: h::Player) -> i32 {
    count(world, player, true, |unit| unit.is(class::TOWNHALL))
}

fn SetPlayerUnitsOwner(world: &mut World, player: h::Player, heir: i32) {
    world.spend(world.units.count());
    for unit in world.units.matching(|unit| unit.owner == player) {
        world.change_owner(unit, h::Player::numbered(heir as usize), true);
    }
}
