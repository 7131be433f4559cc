//! A thread that may sleep is a coroutine. Any other runs on the stack of the thread that started it.

use super::budget::COUNT_EVERY;
use super::errors::OUT_OF_MEMORY;
use crate::binding::Routine;
use crate::world::World;
use jass::{Cause, Fault, FunctionId, Outcome, ThreadId};
use mlua::{IntoLuaMulti, Thread, Value};

const CALL_STEPS: usize = 50;
const MOST_OUTER_CALLS: usize = 64;

/// What belongs to the running thread between two waits.
#[derive(Default)]
pub(super) struct Running {
    pub steps: u64,
    pub fault: Option<Fault>,
    pub is_doomed: bool,
    /// Whether a native has put it to sleep. A script may also yield, and then resumes the coroutine itself.
    pub is_asleep: bool,
    /// Whether it has come to a cinematic's function, of which any other is then a part.
    pub is_staging: bool,
}

pub(super) struct Sleeper {
    coroutine: Thread,
    function: FunctionId,
    is_staging: bool,
}

impl World {
    /// As [`jass::call`].
    pub fn call_lua(&mut self, routine: Routine) -> Outcome {
        let Routine { function, .. } = routine;
        let (is_staging, may_sleep) = (self.level.outline.stages(function), self.context.may_sleep);
        self.spend(if may_sleep { COUNT_EVERY as usize } else { CALL_STEPS });
        let runtime = self.runtime();
        let (xpcall, arguments) =
            (runtime.xpcall.clone(), (runtime.closures.get(routine).ok(), runtime.handler.clone()));
        if !may_sleep {
            return self.run(function, is_staging, || xpcall.call(arguments)).0;
        }
        match runtime.lua.create_thread(xpcall) {
            Ok(coroutine) => self.run_coroutine(Sleeper { coroutine, function, is_staging }, arguments),
            Err(error) => self.run(function, is_staging, || Err(error)).0,
        }
    }

    /// As [`jass::resume`].
    pub fn resume_lua(&mut self, id: ThreadId) -> Outcome {
        match self.runtime().sleepers.remove(&id.0).filter(|sleeper| sleeper.coroutine.is_resumable()) {
            Some(sleeper) => self.run_coroutine(sleeper, ()),
            None => Outcome::Returned(0),
        }
    }

    fn run_coroutine(&mut self, sleeper: Sleeper, arguments: impl IntoLuaMulti) -> Outcome {
        let calls = self.lua_calls().take(MOST_OUTER_CALLS).collect();
        let outer_calls = std::mem::replace(&mut self.runtime().outer_calls, calls);
        let (outcome, ended) =
            self.run(sleeper.function, sleeper.is_staging, || sleeper.coroutine.resume(arguments));
        let runtime = self.runtime();
        runtime.outer_calls = outer_calls;
        if !ended.is_asleep || !sleeper.coroutine.is_resumable() {
            return outcome;
        }
        runtime.sleeps += 1;
        runtime.sleepers.insert(runtime.sleeps, Sleeper { is_staging: ended.is_staging, ..sleeper });
        Outcome::Suspended(ThreadId(runtime.sleeps))
    }

    /// `body` gives what `xpcall` does, or what the thread yields.
    fn run(
        &mut self,
        function: FunctionId,
        is_staging: bool,
        body: impl FnOnce() -> mlua::Result<(Value, Value)>,
    ) -> (Outcome, Running) {
        let outer =
            std::mem::replace(&mut self.runtime().running, Running { is_staging, ..Running::default() });
        let result = if self.machine.fuel == 0 { Err(self.doom(Cause::OutOfFuel)) } else { self.lend(body) };
        let mut ended = std::mem::replace(&mut self.runtime().running, outer);
        // These errors reach no handler.
        let unrecorded = |cause| Fault { cause, backtrace: Vec::new() };
        let mut fault = match (ended.fault.take(), result) {
            (Some(fault), _) => fault,
            (_, Err(mlua::Error::MemoryError(_))) => unrecorded(Cause::OutOfMemory),
            (_, Ok((Value::Boolean(false), Value::String(text)))) if text == OUT_OF_MEMORY => {
                unrecorded(Cause::OutOfMemory)
            }
            (_, Err(_) | Ok((Value::Boolean(false), Value::String(_)))) => unrecorded(Cause::TooDeep),
            (_, Ok((_, result))) => {
                return (Outcome::Returned(super::values::is_true(&result).into()), ended);
            }
        };
        if fault.backtrace.is_empty() {
            fault.backtrace.push((function, self.machine.program().function(function).location));
        }
        (Outcome::Died(Box::new(fault)), ended)
    }

    /// What follows the report of a thread's death.
    pub fn after_lua_death(&mut self, fault: &Fault) {
        if fault.cause == Cause::OutOfMemory {
            self.review_memory();
        }
    }

    /// A cinematic's function has been called, perhaps by a wrapper of the script's own that the world took for the action.
    pub(super) fn enter_cinematic(&mut self) {
        let entered = self.lua_calls().next();
        if let Some((function, _)) = entered
            && !std::mem::replace(&mut self.runtime().running.is_staging, true)
        {
            self.note_start(function, true);
        }
    }
}
