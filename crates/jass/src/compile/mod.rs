//! Checks types and emits bytecode in one walk over each declaration.

mod body;
mod condition;
mod expression;
mod loops;
mod statement;

use crate::ast::{Item, Name, Signature, Statement, Variable};
use crate::lexer::show;
use crate::op::Op;
use crate::parser::Parser;
use crate::program::{Callee, Formula, Function, FunctionId, Global, Location, Native, NativeId, Program};
use crate::source::{Checked, Diagnostic, Place, Problem, Source};
use crate::strings::Literals;
use crate::types::{Type, Types};
use body::Body;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::rc::Rc;

const MAX_SOURCE_BYTES: usize = 64 << 20;
const MAX_ERRORS: usize = 20;
/// A guess that spares the tables of names most of their growing.
const BYTES_PER_NAME: usize = 256;

/// Compiles the sources, in order, as one program. A later source's function hides an earlier one's
/// from there on, since old maps define names that the game has taken since.
///
/// # Errors
/// The first 20 errors. An error of syntax is the last that is looked for.
pub fn compile(sources: &[Source]) -> Result<Program, Vec<Diagnostic>> {
    let program = compile_for(sources, &Settings::default())?;
    if program.dormant_errors.is_empty() { Ok(program) } else { Err(program.dormant_errors) }
}

/// What a host tells the compiler.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings<'a> {
    /// The functions that the host calls by name.
    pub entry_points: &'a [&'a str],
    /// The assignments that it is to hear of.
    pub watch: Watch<'a>,
    /// The natives that it need not be asked for, as their names are first declared.
    pub formulas: &'a [(&'a str, Formula)],
}

/// Globals whose assignments the host is to hear of.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watch<'a> {
    /// Sorted.
    pub globals: &'a [Box<[u8]>],
    /// The function that is called after each, with the global's name and its value.
    pub listener: &'a str,
}

/// Like [`compile`], but lets errors pass in functions that neither the entry points nor the
/// globals lead to. They become the program's [`dormant_errors`](Program::dormant_errors).
///
/// # Errors
/// As for [`compile`], if any error is of another kind.
pub fn compile_for<'a>(sources: &[Source<'a>], settings: &Settings<'a>) -> Result<Program, Vec<Diagnostic>> {
    let Settings { entry_points, watch, formulas } = *settings;
    let bytes: usize = sources.iter().map(|source| source.text.len().min(MAX_SOURCE_BYTES)).sum();
    let names = bytes / BYTES_PER_NAME;
    let mut compiler = Compiler {
        program: Program::default(),
        literals: Literals::default(),
        types: Types::new(),
        globals: FxHashMap::with_capacity_and_hasher(names / 2, FxBuildHasher),
        callables: FxHashMap::with_capacity_and_hasher(names, FxBuildHasher),
        native_code: FxHashMap::default(),
        watch,
        formulas: formulas.iter().map(|&(name, formula)| (name.as_bytes(), formula)).collect(),
        mentions: Vec::new(),
        broken: Vec::new(),
        problems: Vec::new(),
        confined: 0,
    };
    let mut errors = Vec::new();
    for &source in sources {
        if let Err(problem) = compiler.source(source) {
            compiler.report(*problem);
        }
        let confined = std::mem::take(&mut compiler.confined);
        let fatal = confined < compiler.problems.len() || confined == MAX_ERRORS;
        errors.extend(compiler.problems.drain(..).map(|problem| Diagnostic::new(source, problem)));
        if fatal {
            return Err(errors);
        }
    }
    let Compiler { mut program, literals, callables, mentions, broken, types, .. } = compiler;
    program.types = types.table();
    program.literals = literals.into();
    program.by_name = callables.iter().map(|(&name, callable)| (name.into(), callable.callee)).collect();

    let mut reached = vec![false; program.functions.len()];
    let named = entry_points.iter().filter_map(|name| program.entry_point(name.as_bytes()));
    named.chain(program.initialisers.iter().copied()).for_each(|root| reached[root.0 as usize] = true);
    // A function can mention only those before it, so one pass backwards is enough.
    for (by, of) in mentions.into_iter().rev() {
        reached[of.0 as usize] |= reached[by.0 as usize];
    }
    if broken.iter().any(|function| reached[function.0 as usize]) {
        return Err(errors);
    }
    program.dormant_errors = errors;
    Ok(program)
}

struct Compiler<'a> {
    program: Program,
    literals: Literals,
    types: Types<'a>,
    globals: FxHashMap<&'a [u8], Binding>,
    callables: FxHashMap<&'a [u8], Rc<Callable>>,
    native_code: FxHashMap<NativeId, FunctionId>,
    watch: Watch<'a>,
    /// Those whose natives have yet to be declared.
    formulas: FxHashMap<&'a [u8], Formula>,
    /// Each function, with one that it calls or uses as `code`.
    mentions: Vec<(FunctionId, FunctionId)>,
    broken: Vec<FunctionId>,
    problems: Vec<Problem>,
    /// How many of the problems lie in the bodies of the broken functions.
    confined: usize,
}

struct Callable {
    callee: Callee,
    parameters: Vec<Type>,
    returns: Type,
    formula: Option<Formula>,
}

#[derive(Clone, Copy)]
struct Binding {
    value_type: Type,
    storage: Storage,
}

#[derive(Clone, Copy)]
enum Storage {
    Constant(u32),
    /// One that is `unset` at first has its flag in the next slot.
    Global {
        slot: u32,
        constant: bool,
        unset: bool,
    },
    GlobalArray(u32),
    /// One that is `unset` at first has its flag in the next register.
    Local {
        register: u16,
        unset: bool,
    },
    LocalArray {
        depth: u32,
    },
}

impl<'a> Compiler<'a> {
    fn source(&mut self, source: Source<'a>) -> Checked<()> {
        self.program.source_names.push(source.name.into());
        if source.text.len() > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES >> 20;
            return Err(Place { offset: 0, line: 1 }.problem(format!("a script may hold at most {limit} MB")));
        }
        let mut parser = Parser::new(source.text);
        while self.problems.len() < MAX_ERRORS
            && let Some(item) = parser.item()?
        {
            let declared = match item {
                Item::Type { name, parent } => self.types.declare(name, parent),
                Item::Globals(variables) => self.globals(&variables),
                Item::Native(signature) => self.native(&signature),
                Item::Function { signature, locals, body, end } => {
                    self.function(&signature, &locals, &body, end)
                }
            };
            if let Err(problem) = declared {
                self.report(*problem);
            }
        }
        for place in parser.mixed_logic {
            self.program.mixed_logic.push(self.location(place));
        }
        Ok(())
    }

    fn report(&mut self, problem: Problem) {
        if self.problems.len() < MAX_ERRORS && self.problems.iter().all(|known| known.place != problem.place)
        {
            self.problems.push(problem);
        }
    }

    fn location(&self, place: Place) -> Location {
        Location { source: self.program.source_names.len() - 1, line: place.line }
    }

    fn begin_function(&mut self, name: String, place: Place, arity: usize) -> FunctionId {
        let entry = self.program.code.len() as u32;
        self.program.functions.push(Function { name, location: self.location(place), arity, entry });
        FunctionId(self.program.functions.len() as u32 - 1)
    }

    fn callable(&self, signature: &Signature, callee: Callee) -> Checked<Callable> {
        let parameters = signature.parameters.iter().map(|(name, _)| self.types.find(*name));
        let parameters = parameters.collect::<Checked<_>>()?;
        let returns = signature.returns.map_or(Ok(Type::NOTHING), |name| self.types.find(name))?;
        Ok(Callable { callee, parameters, returns, formula: None })
    }

    fn native(&mut self, signature: &Signature<'a>) -> Checked<()> {
        let id = NativeId(self.program.natives.len() as u32);
        let mut callable = self.callable(signature, Callee::Native(id))?;
        let name = signature.name;
        // Patches have changed what some natives return, and which handle types they take.
        let same_bits = |(a, b): (&Type, &Type)| a == b || (a.is_handle() && b.is_handle());
        match self.callables.get(name.text) {
            Some(known)
                if known.parameters.len() == callable.parameters.len()
                    && known.parameters.iter().zip(&callable.parameters).all(same_bits) =>
            {
                (callable.callee, callable.formula) = (known.callee, known.formula);
            }
            _ => {
                let fits = matches!(callable.parameters.len(), 1 | 2);
                callable.formula = self.formulas.remove(name.text).filter(|_| fits);
                self.declare_native(name, id, &callable);
            }
        }
        self.callables.insert(name.text, Rc::new(callable));
        Ok(())
    }

    /// A native with no parameters also gets a function that calls it, so that it can be `code`.
    fn declare_native(&mut self, name: Name, id: NativeId, callable: &Callable) {
        self.program.natives.push(Native {
            name: show(name.text),
            location: self.location(name.place),
            parameters: callable.parameters.clone(),
            returns: callable.returns,
        });
        if callable.parameters.is_empty() {
            let function = self.begin_function(show(name.text), name.place, 0);
            self.native_code.insert(id, function);
            self.program.code.push(Op::CallNative { to: 0, arguments: 1, count: 0, native: id.0 });
            self.program.code.push(Op::Return { from: 0 });
            self.program.lines.extend([name.place.line; 2]);
        }
    }

    fn function(
        &mut self,
        signature: &Signature<'a>,
        locals: &[Variable<'a>],
        statements: &[Statement<'a>],
        end: Place,
    ) -> Checked<()> {
        let name = signature.name;
        if let Some(Callee::Function(earlier)) = self.callables.get(name.text).map(|known| known.callee)
            && let earlier = self.program.function(earlier).location
            && earlier.source == self.location(name.place).source
        {
            let message = format!("`{}` is already declared on line {}", show(name.text), earlier.line);
            return Err(name.place.problem(message));
        }
        let id = self.begin_function(show(name.text), name.place, signature.parameters.len());
        let callable = Rc::new(self.callable(signature, Callee::Function(id))?);
        self.callables.insert(name.text, callable.clone());
        let problems_before = self.problems.len();
        let mut body = Body::new(self, id, callable.returns);
        for ((_, name), &value_type) in signature.parameters.iter().zip(&callable.parameters) {
            body.declare_parameter(*name, value_type)?;
        }
        body.declare_locals(locals)?;
        body.statements(statements);
        if let Err(problem) = body.finish(end) {
            self.report(*problem);
        }
        if self.problems.len() > problems_before {
            self.confined += self.problems.len() - problems_before;
            self.broken.push(id);
            // It can still be reached by its name in a string.
            let entry = self.program.function(id).entry;
            self.program.code[entry as usize] = Op::Broken;
        }
        Ok(())
    }

    fn globals(&mut self, variables: &[Variable<'a>]) -> Checked<()> {
        let Some(first) = variables.first() else { return Ok(()) };
        let id = self.begin_function("globals".into(), first.name.place, 0);
        self.program.initialisers.push(id);
        let mut body = Body::new(self, id, Type::NOTHING);
        for variable in variables {
            body.recovering(|body| body.declare_global(variable));
        }
        body.finish(first.name.place)
    }
}

impl<'a> Body<'_, 'a> {
    fn declare_global(&mut self, variable: &Variable<'a>) -> Checked<()> {
        let value_type = self.variable_type(variable)?;
        let name = variable.name;
        let value = variable.value.as_ref().map(|value| self.value_as(value, value_type, None)).transpose();
        let known = value.as_ref().ok().and_then(|value| value.as_ref()?.constant());
        let slot = self.compiler.program.initial_globals.len() as u32;
        let holds_numbers = [Type::INTEGER, Type::REAL, Type::BOOLEAN].contains(&value_type);
        let storage = match known {
            _ if variable.array => {
                let index = self.compiler.program.arrays.len() as u32;
                self.compiler.program.number_arrays.extend(holds_numbers.then_some(index));
                self.compiler.program.arrays.push(value_type == Type::STRING);
                Storage::GlobalArray(index)
            }
            Some(bits) if variable.constant => Storage::Constant(bits),
            _ => {
                let unset = variable.value.is_none();
                let (type_name, location) =
                    (show(variable.type_name.text), self.compiler.location(name.place));
                let program = &mut self.compiler.program;
                program.number_slots.extend(holds_numbers.then_some(slot));
                program.globals.push(Global { name: show(name.text), type_name, location, slot });
                program.initial_globals.push(known.unwrap_or(0));
                program.initial_globals.extend(unset.then_some(0));
                Storage::Global { slot, constant: variable.constant, unset }
            }
        };
        // Declared even if its value is wrong, so that one mistake gives one error.
        self.compiler.globals.insert(name.text, Binding { value_type, storage });
        if let Some(value) = value?
            && known.is_none()
        {
            let from = self.in_register(value, None)?;
            self.emit(Op::SetGlobal { from, slot });
        }
        Ok(())
    }
}
