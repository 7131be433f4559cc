//! The limits on a Lua script's steps and memory.

use super::Stand;
use crate::world::World;
use jass::Cause;
use mlua::{HookTriggers, Lua, VmState};

/// The game sets Lua no limit, and maps do much at their start, so this is far above that of JASS.
const STEP_LIMIT: u64 = 50_000_000;
/// Instructions are counted so many at a time. A coroutine may end before its first count, and so costs as much.
pub const COUNT_EVERY: u64 = 250;
/// What a script may keep. Garbage may take it to the second figure, and a single allocation to the third.
const MOST_KEPT_BYTES: usize = 128 << 20;
const COLLECT_AT_BYTES: usize = 192 << 20;
pub const MOST_BYTES: usize = 384 << 20;

pub(super) fn enforce(lua: &Lua, stand: Stand) -> mlua::Result<()> {
    lua.set_memory_limit(MOST_BYTES)?;
    lua.set_global_hook(HookTriggers::new().every_nth_instruction(COUNT_EVERY as u32), move |lua, _| {
        stand.with(|world| {
            if lua.used_memory() > COLLECT_AT_BYTES && keeps_too_much(lua) {
                return Err(world.doom(Cause::OutOfMemory));
            }
            world.charge(COUNT_EVERY).map(|()| VmState::Continue)
        })
    })
}

fn keeps_too_much(lua: &Lua) -> bool {
    _ = lua.gc_collect();
    lua.used_memory() > MOST_KEPT_BYTES
}

impl World {
    /// Counts steps of the running thread, and fails if that is to end.
    pub(super) fn charge(&mut self, steps: u64) -> mlua::Result<()> {
        self.machine.fuel = self.machine.fuel.saturating_sub(steps);
        let is_dry = self.machine.fuel == 0;
        let running = &mut self.runtime().running;
        running.steps = running.steps.saturating_add(steps);
        if running.steps > STEP_LIMIT {
            Err(self.doom(Cause::StepLimit(STEP_LIMIT)))
        } else if is_dry || running.is_doomed {
            Err(self.doom(Cause::OutOfFuel))
        } else {
            Ok(())
        }
    }

    /// Does work that counts its own steps down from what the thread has left. If it is too much, it costs just that.
    pub(super) fn charge_for(&mut self, work: impl FnOnce(u64) -> u64) -> mlua::Result<()> {
        let left = STEP_LIMIT.saturating_sub(self.runtime().running.steps) + 1;
        self.charge(work(left).min(left))
    }

    /// A script that cannot let go of its memory ends the run.
    pub(super) fn review_memory(&mut self) {
        if keeps_too_much(&self.runtime().lua) {
            self.give_up(format!("the script holds more than {} MiB", MOST_KEPT_BYTES >> 20));
        }
    }
}
