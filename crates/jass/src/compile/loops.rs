//! Loops, and what makes their rounds cheap.

use super::body::{Body, Jumps};
use crate::ast::{Expression, Statement};
use crate::op::{Advance, Op, Register};
use crate::source::Checked;

/// The constants that a loop and those inside it can keep in registers.
const MOST_HOISTED: Register = 16;

/// Constants that are loaded once, before the outermost loop.
pub(super) struct Hoisted {
    first: Register,
    bits: Vec<u32>,
}

impl Body<'_, '_> {
    pub fn repeat(&mut self, statements: &[Statement]) -> Checked<()> {
        if self.hoisted.is_some() {
            self.rounds(statements);
            return Ok(());
        }
        let to = self.free;
        (0..MOST_HOISTED).try_for_each(|_| self.allocate().map(drop))?;
        self.hoisted = Some(Hoisted { first: to, bits: Vec::new() });
        let load = self.emit(Op::LoadMany { to, count: 0, first: 0 });
        self.rounds(statements);
        let bits = self.hoisted.take().map(|hoisted| hoisted.bits).unwrap_or_default();
        let program = &mut self.compiler.program;
        program.code[load] =
            Op::LoadMany { to, count: bits.len() as u16, first: program.constants.len() as u32 };
        program.constants.extend(bits);
        Ok(())
    }

    /// The register that holds a constant throughout the loop, if this is in one and it has room.
    pub fn hoist(&mut self, constant: u32) -> Option<Register> {
        let Hoisted { first, bits } = self.hoisted.as_mut()?;
        let index = bits.iter().position(|&known| known == constant).unwrap_or(bits.len());
        if index == bits.len() {
            (index < usize::from(MOST_HOISTED)).then(|| bits.push(constant))?;
        }
        Some(*first + index as Register)
    }

    pub fn exit_when(&mut self, condition: &Expression) -> Checked<()> {
        let mut jumps = Jumps::new();
        self.jump_when(condition, true, &mut jumps)?;
        let outside = || condition.place.problem("`exitwhen` can stand only in a loop");
        self.exits.last_mut().ok_or_else(outside)?.extend(jumps);
        Ok(())
    }

    /// A leading `exitwhen` is tested again at the foot, which saves each round a jump.
    fn rounds(&mut self, statements: &[Statement]) {
        self.exits.push(Jumps::new());
        let (guard, rest) = match statements {
            [Statement::ExitWhen(guard), rest @ ..] => (Some(guard), rest),
            _ => (None, statements),
        };
        if let Some(guard) = guard {
            self.recovering(|body| body.exit_when(guard));
        }
        let top = self.here();
        self.statements(rest);
        let mut again = Jumps::new();
        match guard {
            Some(guard) => self.recovering(|body| body.jump_when(guard, false, &mut again)),
            None => again.push(self.emit(Op::Jump { target: 0 })),
        }
        let closing = again.last().copied().filter(|&jump| jump > top);
        self.patch(again, top);
        if let Some(test) = closing
            && let Some(fused) = self.fuse(test)
        {
            self.compiler.program.code[test - 1] = fused;
        }
        let exits = self.exits.pop().unwrap_or_default();
        self.land(exits);
    }

    /// One instruction for a test and the addition before it.
    fn fuse(&mut self, test: usize) -> Option<Op> {
        let code = &self.compiler.program.code;
        let (addition, test) = (code[test - 1], code[test]);
        let (counter, step) = match addition {
            Op::Add { to, a, b } if to == a => (to, b),
            Op::AddConstant { to, a, b } if to == a => (to, self.hoist(b.cast_unsigned())?),
            _ => return None,
        };
        let mut constant = |value: i32| self.hoist(value.cast_unsigned());
        let (op, a, b, target): (fn(Advance) -> Op, _, _, _) = match test {
            Op::IfLess { a, b, target } => (Op::AddIfLess, a, b, target),
            Op::IfAtMost { a, b, target } => (Op::AddIfAtMost, a, b, target),
            Op::IfUnequal { a, b, target } => (Op::AddIfUnequal, a, b, target),
            Op::IfLessConstant { a, b, target } => (Op::AddIfLess, a, constant(b)?, target),
            Op::IfAtLeastConstant { a, b, target } => (Op::AddIfAtMost, constant(b)?, a, target),
            Op::IfUnequalConstant { a, b, target } => (Op::AddIfUnequal, a, constant(b)?, target),
            _ => return None,
        };
        Some(op(Advance { counter, step, a, b, target }))
    }
}
