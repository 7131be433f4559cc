//! The limits on a script's work and memory.

use super::World;
use scene::Time;
use std::time::Duration;

/// The steps that a thread may run between waits: the latest game's figure. Ours are coarser than
/// the game's, so whatever finishes there finishes here.
pub const STEP_LIMIT: u64 = 3_000_000;
/// All threads together may run this many steps at once, and get them back at the rate below.
pub const FUEL: u64 = 300_000_000;
const FUEL_PER_MICROSECOND: u64 = 20;
/// What an event costs, so that a script cannot pile them up.
pub const EVENT_STEPS: usize = 500;
/// Live objects, listeners and stored values together.
const MAX_OBJECTS: usize = 4_000_000;
const COUNT_OBJECTS_EVERY: usize = MAX_OBJECTS / 16;

impl World {
    /// Notes that the script has stored something, and now and then checks how much it holds.
    #[inline]
    pub fn grow(&mut self, objects: usize) {
        self.growth += objects;
        if self.growth >= COUNT_OBJECTS_EVERY {
            self.count_objects();
        }
    }

    #[cold]
    fn count_objects(&mut self) {
        self.growth = 0;
        let held = self.objects.count()
            + self.dressing.count()
            + self.interface.weight()
            + self.units.weight()
            + self.items.weight()
            + self.destructables.weight()
            + self.players.weight()
            + self.listeners.count()
            + self.agenda.count();
        if held > MAX_OBJECTS {
            self.give_up(format!("the script holds more than {MAX_OBJECTS} objects"));
        }
    }

    /// Charges for a native's work, where that grows with the world.
    pub fn spend(&mut self, steps: usize) {
        self.machine.fuel = self.machine.fuel.saturating_sub(steps as u64);
    }

    pub(super) fn refuel(&mut self, span: Duration) {
        let earned = (Time::ZERO + span).micros().saturating_mul(FUEL_PER_MICROSECOND);
        let fuel = self.machine.fuel;
        self.machine.fuel = fuel.saturating_add(earned).min(FUEL).max(fuel);
    }
}
