//! Compiles a map's script on top of the engine's declarations and the script library.

use crate::binding::Invoke;
use crate::lua::LuaCode;
use crate::world::audit::roles::{Role, roles};
use crate::{HostNative, library_files, natives};
use jass::{Callee, Diagnostic, Function, FunctionId, Location, Program, Settings, Source, Watch};
use rustc_hash::{FxHashMap, FxHashSet};
use scene::{Finding, Severity};
use std::sync::{Arc, OnceLock};

const TYPES: &str = include_str!("../script/engine/types.j");
const UNMODELLED: &str = include_str!("../script/engine/unmodelled.j");
const IGNORED: &str = include_str!("../script/engine/ignored.j");
const CONSTANTS: &str = include_str!("../script/engine/constants.j");
const ENTRY_POINTS: [&str; 2] = ["main", "config"];
/// The native that hears of each assignment to a watched variable.
pub const VARIABLE_LISTENER: &str = "cutscene_VariableSet";
/// How many sources come before the library's.
pub const ENGINE_SOURCES: usize = 5;

/// What a call of a native does.
#[derive(Clone, Copy)]
pub enum Binding {
    Modelled(Invoke),
    /// An index into the host's natives.
    Hosted(usize),
    Ignored,
    Missing,
}

/// The engine's declarations and our library.
pub struct BuiltIn {
    natives: String,
}

impl BuiltIn {
    pub fn new(hosted: &[HostNative]) -> BuiltIn {
        let modelled = natives::all().map(|native| native.declaration());
        BuiltIn { natives: modelled.chain(hosted.iter().map(HostNative::declaration)).collect() }
    }

    pub fn sources(&self) -> Vec<Source<'_>> {
        let engine: [_; ENGINE_SOURCES] = [
            ("engine/types.j", TYPES),
            ("engine/natives.j", &self.natives),
            ("engine/ignored.j", IGNORED),
            ("engine/unmodelled.j", UNMODELLED),
            ("engine/constants.j", CONSTANTS),
        ];
        let all = engine.iter().chain(library_files::FILES);
        all.map(|&(name, text)| Source { name, text: text.as_bytes() }).collect()
    }
}

pub struct Script {
    pub program: Arc<Program>,
    /// For each of the program's natives.
    pub bindings: Vec<Binding>,
    pub hosted: Vec<HostNative>,
    /// The sources from this one on are the author's own.
    pub first_own_source: usize,
    roles: OnceLock<Vec<Role>>,
    findings: OnceLock<Vec<Finding>>,
    reads_run_counts: OnceLock<[bool; 2]>,
    /// The variables that triggers may watch, sorted.
    pub watched: Vec<Box<[u8]>>,
    /// Present if the author's script is Lua, which the program then only describes.
    pub lua: Option<LuaCode>,
}

impl Script {
    /// `overrides` are a map's own copies of the game's scripts, which hide ours name by name.
    pub fn compile(
        overrides: &[Source],
        own: &[Source],
        hosted: &[HostNative],
    ) -> Result<Script, Vec<Diagnostic>> {
        let built_in = BuiltIn::new(hosted);
        let mut sources = built_in.sources();
        let built_in_count = sources.len();
        sources.extend(overrides);
        let first_own_source = sources.len();
        sources.extend(own);
        let ours = natives::all().filter_map(|native| Some((native.name, native.formula?)));
        let formulas = Vec::from_iter(ours.filter(|(name, _)| hosted.iter().all(|it| it.name() != *name)));
        let settings = Settings { entry_points: &ENTRY_POINTS, formulas: &formulas, ..Settings::default() };
        let mut program = jass::compile_for(&sources, &settings)?;
        let watched = watchable_variables(&program, first_own_source);
        if !watched.is_empty() {
            let watch = Watch { globals: &watched, listener: VARIABLE_LISTENER };
            program = jass::compile_for(&sources, &Settings { watch, ..settings })?;
        }

        // A native that is declared again with other parameters is another native, and is not ours.
        let mut unbound: FxHashMap<_, _> =
            natives::all().map(|native| (native.name, Binding::Modelled(native.invoke))).collect();
        unbound
            .extend(hosted.iter().enumerate().map(|(index, native)| (native.name(), Binding::Hosted(index))));
        let bind = |native: &jass::Native| match unbound.remove(&*native.name) {
            Some(binding) => binding,
            None if native.location.source < built_in_count
                && program.source_name(native.location).ends_with("/ignored.j") =>
            {
                Binding::Ignored
            }
            None => Binding::Missing,
        };
        let bindings = program.natives().iter().map(bind).collect();
        Ok(Script {
            program: Arc::new(program),
            bindings,
            hosted: hosted.into(),
            first_own_source,
            watched,
            lua: None,
            roles: OnceLock::new(),
            findings: OnceLock::new(),
            reads_run_counts: OnceLock::new(),
        })
    }

    /// What reading the author's script reveals.
    pub fn findings(&self) -> Vec<Finding> {
        self.findings.get_or_init(|| self.read_for_faults()).clone()
    }

    fn read_for_faults(&self) -> Vec<Finding> {
        let program = &self.program;
        let found = |severity, message: &str, file: &str, line| {
            let mut finding = Finding::new("script-error", severity, message);
            finding.source = Some(scene::Source { file: file.into(), line });
            finding
        };
        let mut findings = Vec::new();
        for error in program.dormant_errors() {
            let message = format!(
                "{}; no line calls this function directly, but the game would refuse the map",
                error.message
            );
            findings.push(found(Severity::Warning, &message, &error.file, error.line));
        }
        let mixed: Vec<_> = program.mixed_logic().iter().copied().filter(|&at| self.is_own(at)).collect();
        if let Some(&first) = mixed.first() {
            let message = "`and` and `or` meet without brackets, and in JASS `or` binds tighter";
            let mut finding = found(Severity::Note, message, program.source_name(first), first.line);
            finding.count = mixed.len() as u64;
            findings.push(finding);
        }
        // Optimisers inline InitBlizzard, and then fill the force themselves.
        if let (Some(user), None, None) = (
            self.own_caller("GetPlayersAll"),
            self.own_caller("InitBlizzard"),
            self.own_caller("ForceEnumPlayers"),
        ) {
            let message = "GetPlayersAll() holds nobody, since `main` does not call InitBlizzard()";
            findings.push(found(Severity::Warning, message, program.source_name(user), user.line));
        }
        findings
    }

    /// Where the first of the author's functions is that calls something.
    fn own_caller(&self, name: &str) -> Option<Location> {
        let callee = self.program.find(name.as_bytes());
        let calls = self.program.calls().iter().filter(|call| Some(call.callee) == callee);
        calls.map(|call| self.program.function(call.caller).location).find(|&at| self.is_own(at))
    }

    /// Whether the author's script asks how often a trigger was evaluated, and how often it was executed.
    pub fn reads_run_counts(&self) -> [bool; 2] {
        let getters = ["GetTriggerEvalCount", "GetTriggerExecCount"];
        *self.reads_run_counts.get_or_init(|| getters.map(|name| self.own_caller(name).is_some()))
    }

    /// For each of the program's natives.
    pub fn roles(&self) -> &[Role] {
        self.roles.get_or_init(|| roles(&self.program, &self.bindings))
    }

    /// Whether a place is in the author's own script.
    pub fn is_own(&self, location: Location) -> bool {
        location.source >= self.first_own_source
    }

    pub fn source_at(&self, location: Location) -> scene::Source {
        scene::Source { file: self.program.source_name(location).clone(), line: location.line }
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

/// If the script has a trigger watch any variable: the real globals whose names it also writes as strings.
fn watchable_variables(program: &Program, first_own_source: usize) -> Vec<Box<[u8]>> {
    let register = program.find(b"TriggerRegisterVariableEvent");
    if !program.calls().iter().any(|call| Some(call.callee) == register) {
        return Vec::new();
    }
    let strings: FxHashSet<_> = program.literals().collect();
    let reals = program
        .globals()
        .iter()
        .filter(|it| it.type_name == "real" && it.location.source >= first_own_source);
    let mut names: Vec<_> =
        reals.map(|it| it.name.as_bytes()).filter(|it| strings.contains(it)).map(Box::from).collect();
    names.sort();
    names
}
