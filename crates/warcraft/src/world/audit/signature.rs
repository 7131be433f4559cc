//! A digest of what the script will go by. It leaves out where units stand and the numbers of handles, which
//! differ between runs that go on alike.

use crate::world::World;
use crate::world::agenda::Task;
use crate::world::stores::{Shelf, Stored};
use std::hash::{Hash, Hasher};

impl World {
    pub fn sign(&self, hasher: &mut impl Hasher) {
        let (interface, audit) = (&self.interface, &self.audit);
        match self.level.script.lua {
            // Lua's variables are out of reach, but are the same until the script has answered an Esc otherwise.
            Some(_) => audit.answers.hash(hasher),
            None => self.machine.hash_numbers(hasher),
        }
        (self.ended, self.paused.value, interface.hidden.value, interface.control_off.value).hash(hasher);
        (interface.dialogs.len(), self.camera.follow.value.is_some(), self.cover().to_bits()).hash(hasher);
        (audit.taken_over, audit.cinematics.len(), audit.shared_calls.is_some()).hash(hasher);
        // Every Esc adds to some trigger's counts, so they tell runs apart only where the script can see them.
        let [reads_evaluations, reads_executions] = self.level.script.reads_run_counts();
        for trigger in self.objects.triggers.values() {
            (trigger.enabled, trigger.actions.len()).hash(hasher);
            (
                reads_evaluations.then_some(trigger.evaluations),
                reads_executions.then_some(trigger.executions),
            )
                .hash(hasher);
        }
        for (time, function, context) in self.agenda.sleeping() {
            (time, function, context.wait.as_ref().map(|note| note.key)).hash(hasher);
        }
        for (time, task) in self.agenda.tasks() {
            match task {
                Task::Timer(timer) if self.objects.timers.get(timer).is_some_and(|it| it.periodic) => {
                    1.hash(hasher)
                }
                Task::Timer(_) | Task::TimedTrigger { period: None, .. } | Task::Signal(..) => {
                    time.hash(hasher)
                }
                _ => {}
            }
        }
        for (_, unit) in self.units.iter() {
            (unit.paused.value, unit.is_present(), unit.owner).hash(hasher);
        }
        // A sum, since the tables are in no order.
        let plain = |(value, is_handle): (&Stored, bool)| match value {
            Stored::Bits(bits) if !is_handle => u64::from(*bits).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ 1,
            _ => 1,
        };
        let tables = self.objects.hashtables.values().flat_map(|table| table.values());
        let caches =
            self.objects.caches.values().flatten().map(|(key, value)| (value, key.2 == Shelf::Handle));
        tables.chain(caches).map(plain).fold(0, u64::wrapping_add).hash(hasher);
    }
}
