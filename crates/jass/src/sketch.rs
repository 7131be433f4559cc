//! Lets a script in another language be described like a compiled one, so that one analysis serves both.

use crate::op::Op;
use crate::program::{Access, Call, Callee, Function, FunctionId, Global, GlobalId, Location, Program};
use crate::strings::Str;
use std::sync::Arc;

/// Adds a source to a [`Program`] as a mere description: its functions, calls and variables. A machine cannot run them.
pub struct Sketch<'a> {
    program: &'a mut Program,
    source: usize,
}

impl<'a> Sketch<'a> {
    /// Begins a source that follows all the program's others.
    pub fn new(program: &'a mut Program, name: &str) -> Sketch<'a> {
        program.source_names.push(name.into());
        Sketch { source: program.source_names.len() - 1, program }
    }

    /// The program so far.
    pub fn program(&self) -> &Program {
        self.program
    }

    /// Declares a variable. A flag counts as a `boolean`.
    pub fn variable(&mut self, name: String, line: u32, is_flag: bool) -> GlobalId {
        let slot = self.program.initial_globals.len() as u32;
        let (type_name, location) = (if is_flag { "boolean" } else { "" }.into(), self.location(line));
        self.program.initial_globals.push(0);
        self.program.globals.push(Global { name, type_name, location, slot });
        GlobalId(slot)
    }

    /// Adds a string that a [`Call::first_argument`] can stand for.
    pub fn literal(&mut self, bytes: &[u8]) -> Str {
        Arc::make_mut(&mut self.program.literals).add(bytes)
    }

    /// Makes [`Program::find`] give a function for a name.
    pub fn name(&mut self, name: &[u8], function: FunctionId) {
        self.program.by_name.insert(name.into(), Callee::Function(function));
    }

    /// Adds the next function, with the calls that it makes and the variables that it uses.
    pub fn function(&mut self, name: String, line: u32, arity: usize, calls: &[Call], accesses: &[Access]) {
        let (location, program) = (self.location(line), &mut *self.program);
        program.functions.push(Function { name, location, arity, entry: program.code.len() as u32 });
        program.calls.extend(calls);
        program.code.push(Op::Broken);
        program.lines.push(line);
        for &Access { global: GlobalId(slot), writes, line } in accesses {
            program.code.push(if writes {
                Op::SetGlobal { from: 0, slot }
            } else {
                Op::GetGlobal { to: 0, slot }
            });
            program.lines.push(line);
        }
    }

    fn location(&self, line: u32) -> Location {
        Location { source: self.source, line }
    }
}
