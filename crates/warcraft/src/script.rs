//! Compiles a map's script on top of the engine's declarations and the script library.

use crate::binding::Invoke;
use crate::{library_files, natives};
use jass::{Callee, Diagnostic, Function, FunctionId, Program, Source};
use rustc_hash::FxHashMap;
use std::sync::Arc;

const TYPES: &str = include_str!("../script/engine/types.j");
const UNMODELLED: &str = include_str!("../script/engine/unmodelled.j");
const CONSTANTS: &str = include_str!("../script/engine/constants.j");
/// How many sources come before the library's.
pub const ENGINE_SOURCES: usize = 4;

pub struct Script {
    pub program: Arc<Program>,
    /// For each of the program's natives, the function that models it.
    pub bindings: Vec<Option<Invoke>>,
    /// The sources from this one on are the author's own.
    pub first_own_source: usize,
}

impl Script {
    /// `overrides` are a map's own copies of the game's scripts, which hide ours name by name.
    pub fn compile(overrides: &[Source], own: &[Source]) -> Result<Script, Vec<Diagnostic>> {
        let modelled: String = natives::all().map(|native| native.declaration()).collect();
        let engine: [_; ENGINE_SOURCES] = [
            ("engine/types.j", TYPES),
            ("engine/natives.j", &modelled),
            ("engine/unmodelled.j", UNMODELLED),
            ("engine/constants.j", CONSTANTS),
        ];
        let built_in = engine.iter().chain(library_files::FILES);
        let mut sources: Vec<_> =
            built_in.map(|&(name, text)| Source { name, text: text.as_bytes() }).collect();
        sources.extend(overrides);
        let first_own_source = sources.len();
        sources.extend(own);
        let program = jass::compile_for(&sources, &["main", "config"])?;

        // A native that is declared again with other parameters is another native, and is not ours.
        let mut unbound: FxHashMap<_, _> =
            natives::all().map(|native| (native.name, native.invoke)).collect();
        let bindings = program.natives().iter().map(|native| unbound.remove(&*native.name)).collect();
        Ok(Script { program: Arc::new(program), bindings, first_own_source })
    }

    /// The functions that a script could call by name.
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        let all = self.program.functions().iter().zip(0..);
        let named = all.filter(|(function, id)| {
            self.program.find(function.name.as_bytes()) == Some(Callee::Function(FunctionId(*id)))
        });
        named.map(|(function, _)| function)
    }
}
