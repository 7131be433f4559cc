//! Runs a Lua map on the same world, natives and library as a JASS one.
//!
//! Lua's callbacks must own what they use, so a world moves into a shared [`Stand`] while its script runs, and each
//! native takes it from there.

mod budget;
mod closures;
mod code;
mod errors;
mod natives;
mod patterns;
mod services;
mod threads;
mod values;

pub use code::{LuaCode, check_lua, translate_map};

use crate::world::World;
use jass::{FunctionId, Location};
use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, StdLib, Table};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex, PoisonError};

/// A world's Lua state. It cannot be copied, so a clone has none until a replay gives it one.
#[derive(Default)]
pub struct LuaState(Option<Box<Runtime>>);

impl Clone for LuaState {
    fn clone(&self) -> LuaState {
        LuaState(None)
    }
}

impl LuaState {
    #[inline]
    pub fn is_present(&self) -> bool {
        self.0.is_some()
    }
}

struct Runtime {
    lua: Lua,
    stand: Stand,
    /// Each takes the world's place while that is on the stand.
    #[allow(clippy::vec_box, reason = "the boxes go on the stand")]
    stand_ins: Vec<Box<World>>,
    /// What the sandbox and the host offer each other.
    host: Table,
    /// Lua's own, and the handler that records a thread's death.
    xpcall: Function,
    handler: Function,
    running: threads::Running,
    /// The calls that lead to the running coroutine, innermost first.
    outer_calls: Vec<(FunctionId, Location)>,
    sleepers: FxHashMap<u64, threads::Sleeper>,
    sleeps: u64,
    closures: closures::Closures,
    handle_types: values::HandleTypes,
}

/// Holds the world while Lua code runs.
#[derive(Clone, Default)]
struct Stand(Arc<Mutex<Option<Box<World>>>>);

impl Stand {
    fn exchange(&self, world: Option<Box<World>>) -> Option<Box<World>> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), world)
    }

    /// For a callback from Lua.
    fn with<T>(&self, work: impl FnOnce(&mut World) -> mlua::Result<T>) -> mlua::Result<T> {
        let mut world = self.exchange(None).ok_or_else(|| mlua::Error::runtime("no thread is running"))?;
        let result = work(&mut world);
        self.exchange(Some(world));
        result
    }
}

impl World {
    /// Gives the world a Lua state with the natives and the library, and runs the script's main chunk.
    pub fn start_lua(&mut self) {
        if let Err(error) = self.load_lua() {
            self.give_up(format!("its script cannot be loaded: {error}"));
        }
    }

    fn load_lua(&mut self) -> mlua::Result<()> {
        let level = self.level.clone();
        let Some(code) = &level.script.lua else { return Ok(()) };
        let libraries =
            StdLib::COROUTINE | StdLib::TABLE | StdLib::OS | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
        let (lua, stand) = (Lua::new_with(libraries, LuaOptions::default())?, Stand::default());
        lua.gc_stop();
        let load = |chunk: &[u8]| lua.load(chunk).set_mode(ChunkMode::Binary).into_function();
        let (xpcall, host) = (lua.globals().raw_get("xpcall")?, services::offer(&lua, &stand)?);
        let natives = natives::bind(&lua, &stand, &level.script)?;
        host.raw_set("natives", natives)?;
        for chunk in &code.sandbox {
            load(chunk)?.call::<()>(&host)?;
        }
        lua.set_type_metatable::<bool>(host.raw_get("boolean_metatable")?);
        lua.set_type_metatable::<mlua::LightUserData>(host.raw_get("handle_metatable")?);
        self.lua.0 = Some(Box::new(Runtime {
            lua: lua.clone(),
            stand: stand.clone(),
            stand_ins: Vec::new(),
            xpcall,
            handler: host.raw_get("record_death")?,
            host,
            running: Default::default(),
            outer_calls: Vec::new(),
            sleepers: FxHashMap::default(),
            sleeps: 0,
            closures: closures::Closures::new(&lua)?,
            handle_types: Default::default(),
        }));
        budget::enforce(&lua, stand)?;
        for chunk in code.library.iter().chain([&code.own]) {
            let routine = self.routine_of(&load(chunk)?)?;
            if std::ptr::eq(chunk, &code.own) {
                lua.gc_restart();
            }
            self.callback(routine, Default::default());
        }
        Ok(())
    }

    fn runtime(&mut self) -> &mut Runtime {
        self.lua.0.as_mut().expect("only a world with a Lua state runs Lua")
    }

    fn lua_code(&self) -> &LuaCode {
        self.level.script.lua.as_ref().expect("only a Lua map has a Lua state")
    }

    /// Puts the world on the stand for as long as `work` runs Lua code.
    fn lend<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (stand, spare) = (self.runtime().stand.clone(), self.runtime().stand_ins.pop());
        let mut boxed = spare.unwrap_or_else(|| Box::new(World::new(self.level.clone(), self.local)));
        std::mem::swap(self, &mut boxed);
        stand.exchange(Some(boxed));
        let result = work();
        let mut boxed = stand.exchange(None).expect("each callback puts the world back");
        std::mem::swap(self, &mut boxed);
        self.runtime().stand_ins.push(boxed);
        result
    }

    /// The script's own globals that hold a handle, in the script's order.
    pub fn lua_names(&self, handle: u32) -> Vec<String> {
        let Some(runtime) = &self.lua.0 else { return Vec::new() };
        let (globals, wanted) = (runtime.lua.globals(), values::object(handle));
        let holds = |name: &&str| globals.raw_get::<mlua::Value>(*name).is_ok_and(|value| value == wanted);
        let names = self.lua_code().globals.iter().filter_map(|name| str::from_utf8(name).ok());
        names.filter(holds).map(String::from).collect()
    }
}
