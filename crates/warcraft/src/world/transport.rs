//! Other ways to travel: aboard another unit, and through a way gate.

use super::World;
use super::events::{Response, id};
use super::units::Unit;
use crate::handle as h;
use scene::Figure;
use warcraft_files::Id;

const GATE_REACH: f32 = 250.0;

impl Unit {
    pub(super) fn is_transport(&self) -> bool {
        let has_hold =
            [b"Aloa", b"Sloa", b"Slo2", b"Slo3"].iter().any(|id| self.ability(Id::new(id)).is_some());
        let is_vessel = self.kind.figure == Figure::Ship || self.type_id == Id::new(b"nzep");
        has_hold || (is_vessel && self.kind.stats.weapon.is_none())
    }
}

impl World {
    pub(super) fn cargo(&mut self, transport: h::Unit) -> Vec<h::Unit> {
        if !self.units.read(transport, |unit| unit.settings.has_carried) {
            return Vec::new();
        }
        self.spend(self.units.count());
        self.units.matching(|unit| unit.transport == transport)
    }

    /// Nobody who carries others can go aboard, so cargo never nests.
    pub(super) fn load(&mut self, transport: h::Unit, passenger: h::Unit) {
        let is_aboard_nothing = |unit: &Unit| unit.is_present() && unit.transport.0 == 0;
        if transport == passenger
            || !self.units.read(transport, is_aboard_nothing)
            || !self.units.read(passenger, |unit| is_aboard_nothing(unit) && !unit.settings.has_carried)
        {
            return;
        }
        self.units.edit(transport, |unit| unit.settings.has_carried = true);
        self.units.edit(passenger, |unit| unit.transport = transport);
        self.show_unit(passenger, false);
        self.halt(passenger);
        self.publish_unit_event(id::LOADED, Response { other: transport, ..self.about_unit(passenger) });
    }

    pub(super) fn unload_all(&mut self, transport: h::Unit) {
        for passenger in self.cargo(transport) {
            self.units.edit(passenger, |unit| (unit.transport, unit.hidden) = (h::Unit(0), false));
            self.place(passenger, self.units.read(transport, |unit| unit.position));
        }
    }

    /// Takes a unit through the open gate that its walk has ended at, if there is one.
    pub(super) fn pass_gate(&mut self, handle: h::Unit) -> bool {
        let position = self.units.read(handle, |unit| unit.position);
        let gates = self.units.open_gates.iter().filter_map(|&gate| self.units.get(gate));
        let mut near =
            gates.filter(|gate| gate.is_present() && gate.position.distance(position) <= GATE_REACH);
        let destination = near.next().map(|gate| gate.settings.gate_destination);
        destination.map(|destination| self.place(handle, destination)).is_some()
    }
}
