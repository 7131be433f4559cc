//! Lua's bytecode: reading it, describing it, and adding to it, which must not change what it computes.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/warcraft/src/lua/code"]
mod code {
    pub mod bytecode;
    pub mod describe;
    pub mod instrument;
    pub mod survey;
}

use code::bytecode::Chunk;
use code::instrument::{Label, instrument};
use code::survey::Survey;
use harness::seeds::{self, Seeds};
use mlua::chunk::ChunkMode;
use mlua::{HookTriggers, Lua, LuaOptions, MultiValue, StdLib, Value, VmState};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

harness::target!(seeds, run, harness::mutate::words);

const MOST_BYTES: usize = 8 << 20;
/// In hundreds of instructions. What we add is at most five for each.
const PLAIN_BUDGET: u32 = 50;
const GROWTH: u32 = 8;

fn run(text: &[u8]) {
    let lua = Lua::new_with(StdLib::NONE, LuaOptions::default()).unwrap();
    let Ok(function) = lua.load(text).set_name("=a").set_mode(ChunkMode::Text).into_function() else {
        return;
    };
    let plain = function.dump(false);
    let chunk = Chunk::read(&plain).unwrap();
    assert!(chunk.write() == plain);
    let mut program = jass::compile(&[]).unwrap();
    code::describe::describe(&Survey::of(&chunk.root), &mut jass::Sketch::new(&mut program, "a"));

    let label = |line| Label { function: Some(jass::FunctionId(line)), is_watched: line % 2 == 0 };
    let Ok(changed) = instrument(chunk, label) else { return };
    let operators = "local f = function() end return { __shl = f, __shr = f, __band = f, __bor = f }";
    lua.set_type_metatable::<bool>(lua.load(operators).eval().unwrap());
    lua.set_memory_limit(MOST_BYTES).unwrap();
    if let Some(expected) = results(&lua, &plain, PLAIN_BUDGET) {
        let found = results(&lua, &changed, GROWTH * PLAIN_BUDGET);
        // One constant is renamed on purpose.
        assert!(found == Some(expected) || text.windows(6).any(|it| it == b"__mode"), "{found:?}");
    }
}

/// What the code returns, if it ends well within its budget.
fn results(lua: &Lua, code: &[u8], budget: u32) -> Option<Vec<String>> {
    let spent = Arc::new(AtomicU32::new(0));
    let count = move |_: &Lua, _: &mlua::debug::Debug| match spent.fetch_add(1, Ordering::Relaxed) < budget {
        true => Ok(VmState::Continue),
        false => Err(mlua::Error::runtime("spent")),
    };
    lua.set_global_hook(HookTriggers::new().every_nth_instruction(100), count).unwrap();
    lua.gc_collect().unwrap();
    let chunk = lua.load(code).set_mode(ChunkMode::Binary).set_environment(lua.create_table().unwrap());
    let show = |value: &Value| match value {
        Value::Table(_) | Value::Function(_) => value.type_name().into(),
        _ => format!("{value:?}"),
    };
    Some(chunk.call::<MultiValue>(()).ok()?.iter().map(show).collect())
}

fn seeds() -> Seeds {
    seeds::files(&[".lua"])
}
