use crate::binding::natives;
use crate::handle as h;
use crate::world::World;

natives! { SelectUnit ClearSelection IsUnitSelected SyncSelections }

/// It acts on the local player's selection, which the other worlds then learn of.
fn SelectUnit(world: &mut World, unit: h::Unit, select: bool) {
    let mut selection = world.interface.selection.clone();
    selection.retain(|&other| other != unit);
    selection.extend(select.then_some(unit));
    world.select(selection);
}

fn ClearSelection(world: &mut World) {
    world.select(Vec::new());
}

fn IsUnitSelected(world: &mut World, unit: h::Unit, player: h::Player) -> bool {
    world.players.read(player, |player| player.selection.contains(&unit))
}

/// Selections are shared as soon as the running thread yields, so there is nothing to wait for.
fn SyncSelections(_: &mut World) {}
