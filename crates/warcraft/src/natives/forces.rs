use super::players::{IsPlayerAlly, IsPlayerEnemy};
use crate::binding::{Code, natives};
use crate::handle::{self as h, PLAYER_SLOTS};
use crate::world::World;

natives! {
    CreateForce DestroyForce ForceAddPlayer ForceRemovePlayer ForceClear ForceEnumPlayers ForceEnumAllies
    ForceEnumEnemies ForForce IsPlayerInForce BlzForceHasPlayer GetEnumPlayer GetFilterPlayer
}

fn CreateForce(world: &mut World) -> h::Force {
    world.create(|objects| &mut objects.forces, 0)
}

fn DestroyForce(world: &mut World, force: h::Force) {
    world.objects.forces.remove(&force);
}

fn ForceAddPlayer(world: &mut World, force: h::Force, player: h::Player) {
    world.objects.forces.entry(force).and_modify(|members| *members |= player.bit());
}

fn ForceRemovePlayer(world: &mut World, force: h::Force, player: h::Player) {
    world.objects.forces.entry(force).and_modify(|members| *members &= !player.bit());
}

fn ForceClear(world: &mut World, force: h::Force) {
    world.objects.forces.entry(force).and_modify(|members| *members = 0);
}

fn ForceEnumPlayers(world: &mut World, force: h::Force, filter: h::BoolExpr) {
    fill(world, force, filter, |_, _| true);
}

fn ForceEnumAllies(world: &mut World, force: h::Force, of: h::Player, filter: h::BoolExpr) {
    fill(world, force, filter, |world, player| IsPlayerAlly(world, of, player));
}

fn ForceEnumEnemies(world: &mut World, force: h::Force, of: h::Player, filter: h::BoolExpr) {
    fill(world, force, filter, |world, player| IsPlayerEnemy(world, of, player));
}

fn fill(
    world: &mut World,
    force: h::Force,
    filter: h::BoolExpr,
    wanted: impl Fn(&mut World, h::Player) -> bool,
) {
    ForceClear(world, force);
    for player in world.players.occupied() {
        if wanted(world, player) && world.passes(filter, |subjects| subjects.player = player) {
            ForceAddPlayer(world, force, player);
        }
    }
}

fn ForForce(world: &mut World, force: h::Force, callback: Code) {
    let Some(callback) = callback else { return };
    for player in (0..PLAYER_SLOTS).map(h::Player::numbered) {
        if IsPlayerInForce(world, player, force) {
            world.visit(callback, |subjects| subjects.player = player);
        }
    }
}

pub fn IsPlayerInForce(world: &mut World, player: h::Player, force: h::Force) -> bool {
    world.objects.forces.get(&force).is_some_and(|members| members & player.bit() != 0)
}

fn BlzForceHasPlayer(world: &mut World, force: h::Force, player: h::Player) -> bool {
    IsPlayerInForce(world, player, force)
}

fn GetEnumPlayer(world: &mut World) -> h::Player {
    world.context.enumerated.player
}

fn GetFilterPlayer(world: &mut World) -> h::Player {
    world.context.filtered.player
}
