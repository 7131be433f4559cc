//! Where a Lua thread is, and why it died.

use super::code::tagged;
use crate::world::World;
use jass::{Cause, Fault, FunctionId, Location};
use mlua::Value;

/// Finding a level takes as long as it is deep.
const MOST_LEVELS: usize = 64;
const LONGEST_MESSAGE: usize = 400;
/// How Lua names what a script is not given.
const WITHHELD: &str = "global 'io'|global 'require'|global 'package'|global 'dofile'|global 'loadfile'|\
    field 'execute'|field 'getenv'|field 'tmpname'|field 'exit'|field 'rename'|field 'dump'";
pub const OUT_OF_MEMORY: &str = "not enough memory";

/// A message of the form `file:line: message`.
pub struct Placed<'a> {
    file: &'a str,
    pub line: u32,
    pub message: &'a str,
}

pub fn place(text: &str) -> Option<Placed<'_>> {
    let (start, message) = text.split_once(": ")?;
    let (file, line) = start.rsplit_once(':')?;
    Some(Placed { file, line: line.parse().ok()?, message })
}

impl World {
    /// The calls in progress in the script and the library, innermost first.
    pub fn lua_calls(&self) -> impl Iterator<Item = (FunctionId, Location)> {
        let program = self.machine.program();
        let locate = move |frame: &mlua::debug::Debug| {
            let function = tagged(frame.source().last_line_defined)?;
            let declared = program.function(function).location;
            Some((function, Location { line: frame.current_line()? as u32, ..declared }))
        };
        self.lua.0.iter().flat_map(move |runtime| {
            let frames = (0..MOST_LEVELS).map_while(move |level| runtime.lua.inspect_stack(level, locate));
            frames.flatten().chain(runtime.outer_calls.iter().copied())
        })
    }

    /// Has the running thread end, whatever it catches.
    pub(super) fn doom(&mut self, cause: Cause) -> mlua::Error {
        if !self.runtime().running.is_doomed {
            let fault = Fault { cause, backtrace: self.lua_calls().collect() };
            let running = &mut self.runtime().running;
            (running.fault, running.is_doomed) = (Some(fault), true);
        }
        mlua::Error::runtime("the thread was stopped")
    }

    /// An error has come to the bottom of its thread, whose stack is still there.
    pub(super) fn record_death(&mut self, error: &Value) {
        if self.runtime().running.is_doomed {
            return;
        }
        let text = error.as_string().map(|text| text.to_string_lossy()).unwrap_or_default();
        let mut backtrace: Vec<_> = self.lua_calls().collect();
        let root = self.lua_code().root;
        let (program, first_own) = (self.machine.program(), self.level.script.first_own_source);
        let own_file = program.source_name(program.function(root).location);
        let mut message = &*text;
        while let Some(placed) = place(message) {
            if own_file.starts_with(placed.file) {
                // It may come from a coroutine whose stack is gone.
                let location = Location { source: first_own, line: placed.line };
                if backtrace.iter().all(|&(_, at)| at != location) {
                    let own = &program.functions()[root.0 as usize..self.lua_code().stranger.0 as usize];
                    let around = own.iter().rposition(|it| it.location.line <= placed.line).unwrap_or(0);
                    backtrace.insert(0, (FunctionId(root.0 + around as u32), location));
                }
            } else if !["sandbox/", "library/"].iter().any(|ours| placed.file.starts_with(ours)) {
                break;
            }
            message = placed.message;
        }
        // Lua names a function of its library by the sandbox's variable for it.
        let message: String = message.chars().take(LONGEST_MESSAGE).collect();
        let mut message = message.replace(" to 'raw_", " to '").replace(" to 'raw'", "");
        if WITHHELD.split('|').any(|name| message.contains(name)) {
            message += "; a map is given no files, processes or modules";
        }
        self.runtime().running.fault = Some(Fault { cause: Cause::Error(message), backtrace });
    }

    /// What `debug.traceback` shows.
    pub(super) fn traceback(&self) -> String {
        let program = self.machine.program();
        let line = |(function, at): (FunctionId, Location)| {
            format!("\n\t{}:{}: in {}", program.source_name(at), at.line, program.function(function).name)
        };
        format!("stack traceback:{}", self.lua_calls().take(MOST_LEVELS).map(line).collect::<String>())
    }
}
