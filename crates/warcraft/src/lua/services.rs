//! What the sandbox's own Lua asks of the host. The script never sees these.

use super::errors::OUT_OF_MEMORY;
use super::{Stand, budget, code, patterns, values};
use crate::world::World;
use jass::{Cause, MAX_STRING_BYTES};
use mlua::{FromLuaMulti, Function, IntoLuaMulti, LightUserData, Lua, LuaString, Table, Value};

const BYTES_PER_STEP: usize = 32;
/// Beside some for each byte.
const LOAD_STEPS: u64 = 5000;

struct Services<'a> {
    lua: &'a Lua,
    stand: &'a Stand,
    table: Table,
}

impl Services<'_> {
    fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        service: impl Fn(&mut World, A) -> mlua::Result<R> + Send + 'static,
    ) -> mlua::Result<()> {
        let stand = self.stand.clone();
        let function = self.lua.create_function(move |_, given| stand.with(|world| service(world, given)))?;
        self.table.raw_set(name, function)
    }
}

pub(super) fn offer(lua: &Lua, stand: &Stand) -> mlua::Result<Table> {
    let services = Services { lua, stand, table: lua.create_table()? };
    services.table.raw_set("coroutine_steps", budget::COUNT_EVERY)?;
    services.add("charge", |world, steps: f64| world.charge_for(|_| steps as u64))?;
    services.add("charge_string", |world, length: f64| {
        if length > MAX_STRING_BYTES as f64 {
            return Err(world.doom(Cause::StringTooLong));
        }
        world.charge((length as usize / BYTES_PER_STEP) as u64)
    })?;
    services.add(
        "charge_match",
        |world, (text, pattern, start, matches): (LuaString, LuaString, usize, f64)| {
            world.charge_for(|most| {
                patterns::cost(&text.as_bytes(), &pattern.as_bytes(), start, matches as u64, most)
            })
        },
    )?;
    services.add("is_fatal", |world, error: Value| {
        // The host's own errors, other than those that stop a thread, are for want of memory or of stack.
        if error.is_error() || error.as_string().is_some_and(|text| *text == OUT_OF_MEMORY) {
            world.doom(Cause::OutOfMemory);
        }
        Ok(world.runtime().running.is_doomed)
    })?;
    services.add("record", |world, error: Value| {
        world.record_death(&error);
        Ok(())
    })?;
    services.add("traceback", |world, ()| world.charge(1000).map(|()| world.traceback()))?;
    services.add("enter_cinematic", |world, ()| {
        world.enter_cinematic();
        Ok(())
    })?;
    services.add("remember_cinematic", |world, (_, function): (Value, Function)| {
        world.runtime().closures.remember_cinematic(function);
        Ok(())
    })?;
    services.add("handle_number", |_, handle: LightUserData| Ok(values::number_of(handle)))?;
    services.add("handle_text", |world, handle: LightUserData| Ok(world.handle_text(handle)))?;
    services.add("metatable_of", |_, value: Value| Ok(value.as_table().and_then(Table::metatable)))?;
    services.add("clock", |world, ()| Ok(world.now.seconds()))?;
    services.add("compile", |world, (text, name): (LuaString, LuaString)| {
        let text = text.as_bytes();
        world.charge_for(|_| LOAD_STEPS + 10 * text.len() as u64)?;
        let lua = &world.runtime().lua;
        Ok(match code::compile_loaded(&name.to_string_lossy().replace('\0', " "), &text) {
            Ok(code) => (Some(lua.create_string(code)?), None),
            Err(message) => (None, Some(message)),
        })
    })?;
    Ok(services.table)
}
