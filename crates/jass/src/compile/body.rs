use super::loops::Hoisted;
use super::{Binding, Callable, Compiler, MAX_ERRORS, Storage};
use crate::ast::{Name, Variable};
use crate::lexer::show;
use crate::op::{Op, Register};
use crate::program::FunctionId;
use crate::source::{Checked, Place, Problem};
use crate::types::Type;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// The state of compiling one function: its locals, registers and open jumps.
pub(super) struct Body<'c, 'a> {
    pub compiler: &'c mut Compiler<'a>,
    pub id: FunctionId,
    pub returns: Type,
    locals: FxHashMap<&'a [u8], Binding>,
    /// Locals without an initial value that are sure to have been set by now, and in what order.
    pub assigned: FxHashSet<Register>,
    pub assignments: Vec<Register>,
    pub arrays: u32,
    /// Registers from here up are free.
    pub free: Register,
    /// For each enclosing loop, the jumps out of it.
    pub exits: Vec<Jumps>,
    /// Present inside a loop.
    pub hoisted: Option<Hoisted>,
    /// How the latest `return` fared: only the last one's type is checked.
    pub last_return: Checked<()>,
    pub place: Place,
}

/// Jumps whose target is not known yet.
pub(super) type Jumps = Vec<usize>;

impl<'c, 'a> Body<'c, 'a> {
    pub fn new(compiler: &'c mut Compiler<'a>, id: FunctionId, returns: Type) -> Body<'c, 'a> {
        let place = Place { offset: 0, line: compiler.program.function(id).location.line };
        Body {
            compiler,
            id,
            returns,
            locals: FxHashMap::default(),
            assigned: FxHashSet::default(),
            assignments: Vec::new(),
            arrays: 0,
            free: 0,
            exits: Vec::new(),
            hoisted: None,
            last_return: Ok(()),
            place,
        }
    }

    pub fn declare_parameter(&mut self, name: Name<'a>, value_type: Type) -> Checked<()> {
        let storage = Storage::Local { register: self.allocate()?, unset: false };
        self.locals.insert(name.text, Binding { value_type, storage });
        Ok(())
    }

    pub fn declare_locals(&mut self, locals: &[Variable<'a>]) -> Checked<()> {
        self.arrays = locals.iter().filter(|local| local.array).count() as u32;
        if self.arrays > 0 {
            self.emit(Op::PushArrays { count: self.arrays });
        }
        let mut depth = self.arrays;
        for local in locals {
            let value_type = self.variable_type(local)?;
            let storage = if local.array {
                depth -= 1;
                Storage::LocalArray { depth }
            } else {
                let register = self.allocate()?;
                if let Some(value) = &local.value {
                    self.recovering(|body| body.value_into(value, value_type, register));
                } else {
                    let flag = self.allocate()?;
                    self.emit(Op::Load { to: flag, bits: 0 });
                }
                Storage::Local { register, unset: local.value.is_none() }
            };
            self.locals.insert(local.name.text, Binding { value_type, storage });
        }
        Ok(())
    }

    pub fn variable_type(&mut self, variable: &Variable) -> Checked<Type> {
        self.place = variable.name.place;
        let value_type = self.compiler.types.find(variable.type_name)?;
        if variable.array && value_type == Type::CODE {
            return Err(variable.type_name.place.problem("there are no arrays of `code`"));
        }
        Ok(value_type)
    }

    pub fn finish(mut self, end: Place) -> Checked<()> {
        self.place = end;
        self.emit_return(None);
        self.last_return
    }

    /// Compiles one statement's worth: frees its registers, and goes on after its error.
    pub fn recovering(&mut self, compile: impl FnOnce(&mut Self) -> Checked<()>) {
        // Each unknown name costs a search for a like one.
        if self.compiler.problems.len() == MAX_ERRORS {
            return;
        }
        let free = self.free;
        if let Err(problem) = compile(self) {
            self.compiler.report(*problem);
        }
        self.free = free;
    }

    pub fn allocate(&mut self) -> Checked<Register> {
        let too_many = || self.place.problem("this function has too many locals");
        let register = self.free;
        self.free = register.checked_add(1).ok_or_else(too_many)?;
        let largest = &mut self.compiler.program.largest_frame;
        *largest = usize::from(self.free).max(*largest);
        Ok(register)
    }

    pub fn variable(&self, name: Name) -> Checked<Binding> {
        let binding = self.locals.get(name.text).or_else(|| self.compiler.globals.get(name.text));
        binding.copied().ok_or_else(|| {
            undeclared("variable", name, self.locals.keys().chain(self.compiler.globals.keys()))
        })
    }

    pub fn callable(&self, name: Name) -> Checked<Rc<Callable>> {
        let callables = &self.compiler.callables;
        callables.get(name.text).cloned().ok_or_else(|| undeclared("function", name, callables.keys()))
    }

    pub fn here(&self) -> usize {
        self.compiler.program.code.len()
    }

    pub fn emit(&mut self, op: Op) -> usize {
        self.compiler.program.code.push(op);
        self.compiler.program.lines.push(self.place.line);
        self.here() - 1
    }

    pub fn emit_return(&mut self, from: Option<Register>) {
        if self.arrays > 0 {
            self.emit(Op::PopArrays { count: self.arrays });
        }
        self.emit(from.map_or(Op::ReturnNothing, |from| Op::Return { from }));
    }

    pub fn patch(&mut self, jumps: Jumps, target: usize) {
        for jump in jumps {
            *self.compiler.program.code[jump].jump_target().expect("only jumps are patched") = target as u32;
        }
    }

    pub fn land(&mut self, jumps: Jumps) {
        self.patch(jumps, self.here());
    }
}

fn undeclared<'k>(kind: &str, name: Name, known: impl Iterator<Item = &'k &'k [u8]>) -> Box<Problem> {
    let other_case = known.filter(|known| known.eq_ignore_ascii_case(name.text)).min();
    let hint = other_case.map(|known| format!("; did you mean `{}`?", show(known))).unwrap_or_default();
    name.place.problem(format!("no {kind} `{}` is declared above this line{hint}", show(name.text)))
}
