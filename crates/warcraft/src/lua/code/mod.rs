//! Prepares a Lua map's code once, for all its worlds: its own script, and the library in translation.

mod bytecode;
mod describe;
mod instrument;
mod survey;

pub use instrument::tagged;

use super::values::Signatures;
use crate::cinematics::Outline;
use crate::script::{BuiltIn, ENGINE_SOURCES, Script, VARIABLE_LISTENER};
use crate::{Error, HostNative};
use bytecode::Chunk;
use instrument::{Label, instrument};
use jass::{Diagnostic, FunctionId, Location, Program, Sketch, Source, Str, Watch};
use mlua::chunk::ChunkMode;
use mlua::{Lua, LuaOptions, StdLib};
use std::collections::BTreeMap;
use std::sync::Arc;
use survey::{Home, Survey};
use warcraft_files::{Language, Map};

const MOST_SCRIPT_BYTES: usize = 64 << 20;
const TOO_LONG: &str = "this function is too long";
/// The engine's sources before its constants only declare.
const DECLARING_SOURCES: usize = ENGINE_SOURCES - 1;
const SANDBOX: [(&str, &str); 5] = [
    ("sandbox/order.lua", include_str!("../sandbox/order.lua")),
    ("sandbox/guard.lua", include_str!("../sandbox/guard.lua")),
    ("sandbox/meter.lua", include_str!("../sandbox/meter.lua")),
    ("sandbox/game.lua", include_str!("../sandbox/game.lua")),
    ("sandbox/jass.lua", jass::LUA_RUNTIME),
];

/// All of it is compiled.
pub struct LuaCode {
    pub sandbox: Vec<Vec<u8>>,
    pub library: Vec<Vec<u8>>,
    pub own: Vec<u8>,
    /// The main chunk, which the script's other functions follow.
    pub root: FunctionId,
    /// Stands for natives, and for functions that `load` has made.
    pub stranger: FunctionId,
    /// Those that the script sets, in its order.
    pub globals: Vec<Box<[u8]>>,
    pub signatures: Signatures,
}

impl Script {
    /// The program holds the library as ever, and a description of the Lua script.
    pub fn compile_lua(
        overrides: &[Source],
        own: Source,
        hosted: &[HostNative],
    ) -> Result<Script, Vec<Diagnostic>> {
        let mut script = Script::compile(overrides, &[], hosted)?;
        let compiler = compiler();
        let chunk = compile_source(&compiler, own)?;
        let library = library(&compiler, &script.program, overrides, hosted)?;

        let program = Arc::get_mut(&mut script.program).expect("no machine has the program yet");
        let root = FunctionId(program.functions().len() as u32);
        let survey = Survey::of(&chunk.root);
        describe::describe(&survey, &mut Sketch::new(program, own.name));
        let stranger = FunctionId(program.functions().len() as u32 - 1);
        let set = survey.variables.iter().filter(|it| it.home == Home::Global && !it.values.is_empty());
        let globals = set.map(|variable| variable.name.into()).collect();
        script.watched = watched_variables(program);

        let outline = Outline::new(program, script.first_own_source);
        let mut ids = (root.0..).map(FunctionId);
        let label = |_| {
            let function = ids.next();
            Label { function, is_watched: function.is_some_and(|it| outline.entries.contains(&it)) }
        };
        let own =
            instrument(chunk, label).map_err(|line| vec![Diagnostic::on_line(own, line, TOO_LONG.into())])?;
        let sandbox =
            SANDBOX.map(|(name, text)| compile_source(&compiler, Source { name, text: text.as_bytes() }));
        let sandbox = sandbox.into_iter().map(|chunk| Ok(chunk?.write())).collect::<Result<_, Vec<_>>>()?;
        let signatures = Signatures::new(&script);
        script.lua = Some(LuaCode { sandbox, library, own, root, stranger, globals, signatures });
        Ok(script)
    }
}

/// Names the functions of a Lua script that are put in a variable or a field.
///
/// # Errors
/// The script's first error of syntax.
pub fn check_lua(source: Source) -> Result<Vec<String>, Vec<Diagnostic>> {
    let chunk = compile_source(&compiler(), source)?;
    let survey = Survey::of(&chunk.root);
    let held = (0..survey.functions.len()).filter(|&index| survey.functions[index].holder.is_some());
    Ok(held.map(|index| describe::name(&survey, index)).collect())
}

/// Gives a JASS map the same script in Lua, line for line. A Lua map stays as it is.
///
/// # Errors
/// If its script does not compile.
pub fn translate_map(mut map: Map, hosted: &[HostNative]) -> Result<Map, Error> {
    if map.script.language == Language::Jass {
        let (overrides, own) = crate::level::sources(&map);
        let watched = Script::compile(&overrides, &[own], hosted)?.watched;
        let built_in = BuiltIn::new(hosted);
        let context = [built_in.sources(), overrides].concat();
        let watch = Watch { globals: &watched, listener: VARIABLE_LISTENER };
        let bytes = jass::to_lua(&context, &[own], watch).map_err(|error| vec![error])?.concat().into_bytes();
        let name = format!("{}.lua", own.name.rsplit_once('.').map_or(own.name, |(stem, _)| stem));
        map.script = warcraft_files::Script { name, language: Language::Lua, bytes };
    }
    Ok(map)
}

/// Compiles what a script hands to `load`.
pub(super) fn compile_loaded(name: &str, text: &[u8]) -> Result<Vec<u8>, String> {
    instrument(compile(&compiler(), name, text)?, |_| Label::default()).map_err(|_| TOO_LONG.into())
}

fn compiler() -> Lua {
    let lua = Lua::new_with(StdLib::NONE, LuaOptions::default()).expect("no library is asked for");
    _ = lua.set_memory_limit(super::budget::MOST_BYTES);
    lua
}

fn compile(compiler: &Lua, name: &str, text: &[u8]) -> Result<Chunk, String> {
    match compiler.load(text).set_name(name).set_mode(ChunkMode::Text).into_function() {
        Ok(function) => {
            Chunk::read(&function.dump(false)).ok_or_else(|| "its code cannot be read back".into())
        }
        Err(mlua::Error::SyntaxError { message, .. } | mlua::Error::RuntimeError(message)) => Err(message),
        Err(other) => Err(other.to_string()),
    }
}

fn compile_source(compiler: &Lua, source: Source) -> Result<Chunk, Vec<Diagnostic>> {
    let text = source.text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(source.text);
    // NUL and Ctrl-Z pad the end of a file.
    let text = &text[..text.iter().rposition(|byte| !matches!(byte, 0 | 0x1A)).map_or(0, |last| last + 1)];
    let compiled = match text {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Err("this script is saved as UTF-16; save it as UTF-8".into()),
        [0x1B, ..] => Err("this script is precompiled, and only Lua's text is run".into()),
        _ if text.len() > MOST_SCRIPT_BYTES => {
            Err(format!("a script may hold at most {} MB", MOST_SCRIPT_BYTES >> 20))
        }
        _ => compile(compiler, &format!("={}", source.name), text),
    };
    compiled.map_err(|message: String| {
        let (line, message) =
            super::errors::place(&message).map_or((1, &*message), |it| (it.line, it.message));
        vec![Diagnostic::on_line(source, line, message.chars().take(300).collect())]
    })
}

fn library(
    compiler: &Lua,
    program: &Program,
    overrides: &[Source],
    hosted: &[HostNative],
) -> Result<Vec<Vec<u8>>, Vec<Diagnostic>> {
    let built_in = BuiltIn::new(hosted);
    let all = [&built_in.sources(), overrides].concat();
    let (context, sources) = all.split_at(DECLARING_SOURCES);
    let texts = jass::to_lua(context, sources, Watch::default()).map_err(|error| vec![error])?;
    let ids: BTreeMap<_, _> = program.functions().iter().zip(0..).map(|(it, id)| (it.location, id)).collect();
    let compile = |((original, text), source): ((&Source, String), usize)| {
        let chunk = compile_source(compiler, Source { name: original.name, text: text.as_bytes() })?;
        let label = |line| Label {
            function: ids.get(&Location { source, line }).copied().map(FunctionId),
            is_watched: false,
        };
        instrument(chunk, label).map_err(|line| vec![Diagnostic::on_line(*original, line, TOO_LONG.into())])
    };
    sources.iter().zip(texts).zip(DECLARING_SOURCES..).map(compile).collect()
}

/// Only a translated script tells of its variables' changes.
fn watched_variables(program: &Program) -> Vec<Box<[u8]>> {
    let listener = program.find(VARIABLE_LISTENER.as_bytes());
    let told = program.calls().iter().filter(|call| Some(call.callee) == listener);
    let mut names: Vec<Box<[u8]>> =
        told.filter_map(|it| Some(program.literal(Str(it.first_argument?)).into())).collect();
    names.sort();
    names.dedup();
    names
}
