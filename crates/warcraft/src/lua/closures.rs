//! Numbers the functions that a script hands to natives, so that the world can hold them as plain data.

use super::code::tagged;
use crate::binding::Routine;
use crate::world::World;
use crate::world::objects::Predicate;
use jass::FunctionId;
use mlua::{Function, Lua, Table, Value};
use rustc_hash::{FxHashMap, FxHashSet};

const FEWEST_TO_SWEEP: usize = 4096;

pub(super) struct Closures {
    /// By number. It also keeps their addresses from being used again.
    functions: Table,
    numbers: FxHashMap<usize, Routine>,
    sources: FxHashMap<u32, FunctionId>,
    count: u32,
    sweep_at: usize,
    /// The latest that was made of each cinematic's function.
    cinematics: FxHashMap<FunctionId, Function>,
}

impl Closures {
    pub fn new(lua: &Lua) -> mlua::Result<Closures> {
        Ok(Closures {
            functions: lua.create_table()?,
            numbers: FxHashMap::default(),
            sources: FxHashMap::default(),
            count: 0,
            sweep_at: FEWEST_TO_SWEEP,
            cinematics: FxHashMap::default(),
        })
    }

    pub fn get(&self, routine: Routine) -> mlua::Result<Function> {
        self.functions.raw_get(routine.closure)
    }

    pub fn remember_cinematic(&mut self, function: Function) {
        self.cinematics.extend(tagged(function.info().last_line_defined).map(|id| (id, function)));
    }
}

impl World {
    pub(super) fn routine_of(&mut self, function: &Function) -> mlua::Result<Routine> {
        let (address, stranger) = (function.to_pointer().addr(), self.lua_code().stranger);
        let closures = &mut self.runtime().closures;
        if let Some(&known) = closures.numbers.get(&address) {
            return Ok(known);
        }
        closures.count += 1;
        let source = tagged(function.info().last_line_defined).unwrap_or(stranger);
        let routine = Routine { function: source, closure: closures.count };
        closures.functions.raw_set(routine.closure, function)?;
        closures.numbers.insert(address, routine);
        closures.sources.insert(routine.closure, source);
        Ok(routine)
    }

    /// What the bits of a `code` argument stand for.
    pub fn lua_routine(&mut self, closure: u32) -> Option<Routine> {
        Some(Routine { function: *self.runtime().closures.sources.get(&closure)?, closure })
    }

    /// The function that a global holds now. The script's metatable on the globals has its say.
    pub fn lua_global(&mut self, name: &[u8]) -> Option<Routine> {
        let runtime = self.runtime();
        let look_up: Function = runtime.host.raw_get("look_up").ok()?;
        let name = runtime.lua.create_string(name).ok()?;
        let outer = std::mem::take(&mut runtime.running);
        let found = self.lend(|| look_up.call::<Function>(name));
        self.runtime().running = outer;
        self.routine_of(&found.ok()?).ok()
    }

    /// Absent until the script has come to the line that makes it.
    pub fn lua_cinematic(&mut self, function: FunctionId) -> Option<Routine> {
        let closure = self.runtime().closures.cinematics.get(&function)?.clone();
        self.routine_of(&closure).ok()
    }

    /// Now and then lets go of the functions that nothing in the world holds. No thread may be running.
    pub fn sweep_closures(&mut self) {
        let Some(closures) = self.lua.0.as_mut().map(|runtime| &mut runtime.closures) else { return };
        if closures.numbers.len() < closures.sweep_at {
            return;
        }
        let actions =
            self.objects.triggers.values().flat_map(|trigger| trigger.actions.iter().map(|it| it.1));
        let conditions = self.objects.predicates.values().filter_map(|predicate| match *predicate {
            Predicate::Function(routine) => Some(routine),
            _ => None,
        });
        let timers = self.objects.timers.values().filter_map(|timer| timer.callback);
        let asleep = self.agenda.sleepers.values().flatten().flat_map(|run| run.actions.iter().copied());
        let held: FxHashSet<_> = actions.chain(conditions).chain(timers).chain(asleep).collect();
        closures.numbers.retain(|_, routine| {
            if !held.contains(routine) {
                closures.sources.remove(&routine.closure);
                _ = closures.functions.raw_set(routine.closure, Value::Nil);
            }
            held.contains(routine)
        });
        closures.sweep_at = FEWEST_TO_SWEEP + 2 * held.len();
    }
}
