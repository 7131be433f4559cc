//! A player's selection changes in their own world first, and then becomes known to all.

use super::World;
use super::events::{Response, id};
use super::players::SHARED_CONTROL;
use super::units::Unit;
use crate::handle as h;

const MOST_SELECTED: usize = 12;

impl World {
    /// Changes the local player's selection.
    pub fn select(&mut self, units: Vec<h::Unit>) {
        let mut selection = Vec::new();
        for unit in units {
            if selection.len() < MOST_SELECTED
                && !selection.contains(&unit)
                && self.units.read(unit, Unit::is_present)
            {
                selection.push(unit);
            }
        }
        self.interface.selection = selection;
    }

    /// Drops those who have died or been hidden, and gives the selection if the worlds have yet to learn of it.
    pub fn unshared_selection(&mut self) -> Option<Vec<h::Unit>> {
        self.interface.selection.retain(|&unit| self.units.read(unit, Unit::is_present));
        let known = &self.players.get(self.local.into())?.selection;
        (*known != self.interface.selection).then(|| self.interface.selection.clone())
    }

    /// Makes a player's selection known here, and raises its events.
    pub fn learn_selection(&mut self, player: h::Player, selection: &[h::Unit]) {
        let before = self.players.read(player, |player| player.selection.clone());
        self.players.edit(player, |player| player.selection = selection.to_vec());
        for (events, from, to) in
            [(id::DESELECTED, selection, &before[..]), (id::SELECTED, &before[..], selection)]
        {
            for &unit in to.iter().filter(|unit| !from.contains(unit)) {
                self.publish_unit_event(events, Response { player, ..self.about_unit(unit) });
            }
        }
        self.settle();
    }

    /// The unit that is the actor of this id.
    pub fn unit_numbered(&self, number: u32) -> Option<h::Unit> {
        self.units.iter().find(|(_, unit)| unit.number == number).map(|(handle, _)| handle)
    }

    pub fn obeys(&self, unit: &Unit, player: h::Player) -> bool {
        unit.is_present() && self.players.allied(unit.owner, player, SHARED_CONTROL)
    }

    /// Those of a player's selection that take their orders.
    pub fn commanded_by(&self, player: h::Player) -> Vec<h::Unit> {
        let mut units = self.players.read(player, |player| player.selection.clone());
        units.retain(|&unit| self.units.read(unit, |unit| self.obeys(unit, player)));
        units
    }
}
