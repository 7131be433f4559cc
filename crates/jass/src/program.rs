use crate::op::Op;
use crate::source::Diagnostic;
use crate::strings::{Literals, Str};
use crate::types::Type;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A script function, as an index into [`Program::functions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FunctionId(pub u32);

/// A native, as an index into [`Program::natives`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NativeId(pub u32);

/// A native whose result depends on nothing but the bits of its one or two arguments. The machine runs it without its host.
pub type Formula = fn(u32, u32) -> u32;

/// Either kind of function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    /// One with a body.
    Function(FunctionId),
    /// One that the host supplies.
    Native(NativeId),
}

/// A line of one of the compiled sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// The source's place in the list that was compiled.
    pub source: usize,
    /// Counted from 1.
    pub line: u32,
}

/// A script function.
#[derive(Clone, Debug)]
pub struct Function {
    /// Its name.
    pub name: String,
    /// Where it is declared.
    pub location: Location,
    /// How many parameters it takes.
    pub arity: usize,
    pub(crate) entry: u32,
}

/// A native's declaration.
#[derive(Clone, Debug)]
pub struct Native {
    /// Its name.
    pub name: String,
    /// Where it is first declared.
    pub location: Location,
    /// What it takes.
    pub parameters: Vec<Type>,
    /// What it gives.
    pub returns: Type,
}

/// A global variable that is not an array.
#[derive(Clone, Debug)]
pub struct Global {
    /// Its name.
    pub name: String,
    /// Its type's name.
    pub type_name: String,
    /// Where it is declared.
    pub location: Location,
    pub(crate) slot: u32,
}

/// A call as it is written in a function's body.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The function that holds it.
    pub caller: FunctionId,
    /// What it calls.
    pub callee: Callee,
    /// The bits of the first argument, where the compiler knows them.
    pub first_argument: Option<u32>,
    /// The global that is its first argument, if one is.
    pub first_global: Option<GlobalId>,
    /// The first function that is written among its arguments as `code`.
    pub code: Option<FunctionId>,
    /// Its line in the caller's source.
    pub line: u32,
}

/// A read or a write of a global, as it is written in a function's body.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    /// The global, which may be an array.
    pub global: GlobalId,
    /// Whether it is set.
    pub writes: bool,
    /// Its line in the function's source.
    pub line: u32,
}

/// Tells the globals apart. Arrays count down from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GlobalId(pub(crate) u32);

/// Compiled sources. It never changes, so every fork of a run shares it.
#[derive(Debug, Default)]
pub struct Program {
    pub(crate) source_names: Vec<Arc<str>>,
    pub(crate) code: Vec<Op>,
    /// The line of each instruction.
    pub(crate) lines: Vec<u32>,
    pub(crate) constants: Vec<u32>,
    pub(crate) functions: Vec<Function>,
    pub(crate) natives: Vec<Native>,
    pub(crate) types: Vec<(String, Type)>,
    pub(crate) by_name: FxHashMap<Box<[u8]>, Callee>,
    pub(crate) globals: Vec<Global>,
    pub(crate) initial_globals: Vec<u32>,
    /// For each global array, whether it holds strings.
    pub(crate) arrays: Vec<bool>,
    /// The globals and arrays that hold neither handles, strings nor code.
    pub(crate) number_slots: Vec<u32>,
    pub(crate) number_arrays: Vec<u32>,
    pub(crate) initialisers: Vec<FunctionId>,
    pub(crate) calls: Vec<Call>,
    pub(crate) literals: Arc<Literals>,
    /// The variables that a fault can name.
    pub(crate) names: Vec<String>,
    pub(crate) largest_frame: usize,
    pub(crate) mixed_logic: Vec<Location>,
    pub(crate) dormant_errors: Vec<Diagnostic>,
}

impl Program {
    /// The name of a [`Location`]'s source.
    pub fn source_name(&self, location: Location) -> &Arc<str> {
        &self.source_names[location.source]
    }

    /// The script functions, in the order of their declarations.
    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    /// One of them.
    #[inline]
    pub fn function(&self, id: FunctionId) -> &Function {
        &self.functions[id.0 as usize]
    }

    /// The natives, in the order of their declarations.
    pub fn natives(&self) -> &[Native] {
        &self.natives
    }

    /// What the sources call a type.
    pub fn type_name(&self, of: Type) -> &str {
        &self.types[of.0 as usize].0
    }

    /// The type itself, or its ancestor, that extends `handle` directly.
    pub fn family(&self, of: Type) -> Type {
        self.types[of.0 as usize].1
    }

    /// The globals that are neither arrays nor constants known while compiling.
    pub fn globals(&self) -> &[Global] {
        &self.globals
    }

    /// Whether a global is a boolean, and no array.
    pub fn is_flag(&self, id: GlobalId) -> bool {
        let found = self.globals.binary_search_by_key(&id.0, |global| global.slot);
        found.is_ok_and(|index| self.globals[index].type_name == "boolean")
    }

    /// The functions that give the globals their first values. Call them in order before any other.
    pub fn initialisers(&self) -> &[FunctionId] {
        &self.initialisers
    }

    /// The errors that [`compile_for`](crate::compile_for) let pass.
    pub fn dormant_errors(&self) -> &[Diagnostic] {
        &self.dormant_errors
    }

    /// Where `and` and `or` meet without brackets. Unlike in most languages, `or` binds tighter.
    pub fn mixed_logic(&self) -> &[Location] {
        &self.mixed_logic
    }

    /// Every call in the sources.
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// What a function itself reads and writes.
    pub fn accesses(&self, function: FunctionId) -> impl Iterator<Item = Access> {
        let end =
            self.functions.get(function.0 as usize + 1).map_or(self.code.len(), |next| next.entry as usize);
        (self.function(function).entry as usize..end).filter_map(|pc| {
            let (number, writes) = match self.code[pc] {
                Op::GetGlobal { slot, .. } => (slot, false),
                Op::SetGlobal { slot, .. } => (slot, true),
                Op::GetElement { array, .. } => (!array, false),
                Op::SetElement { array, .. } => (!array, true),
                _ => return None,
            };
            Some(Access { global: GlobalId(number), writes, line: self.lines[pc] })
        })
    }

    /// The bytes of a string that is written in the sources.
    pub fn literal(&self, string: Str) -> &[u8] {
        self.literals.get(string)
    }

    /// The strings that are written in the sources.
    pub fn literals(&self) -> impl Iterator<Item = &[u8]> {
        (1..=self.literals.count()).map(|number| self.literals.get(Str(number)))
    }

    /// The latest function or native of this name.
    pub fn find(&self, name: &[u8]) -> Option<Callee> {
        self.by_name.get(name).copied()
    }

    /// The latest script function of this name, if it takes no parameters.
    pub fn entry_point(&self, name: &[u8]) -> Option<FunctionId> {
        match self.find(name)? {
            Callee::Function(id) if self.function(id).arity == 0 => Some(id),
            _ => None,
        }
    }

    /// The function that a `code` value stands for. The return bug can make values that stand for none.
    pub fn code(&self, bits: u32) -> Option<FunctionId> {
        let index = bits.checked_sub(1)?;
        (self.functions.get(index as usize)?.arity == 0).then_some(FunctionId(index))
    }

    pub(crate) fn locate(&self, pc: u32) -> (FunctionId, Location) {
        let index = self.functions.partition_point(|function| function.entry <= pc) - 1;
        let location = Location { line: self.lines[pc as usize], ..self.functions[index].location };
        (FunctionId(index as u32), location)
    }
}
