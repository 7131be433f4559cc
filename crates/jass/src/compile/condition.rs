use super::body::{Body, Jumps};
use super::expression::Value;
use crate::ast::{Expression, Form};
use crate::lexer::Symbol;
use crate::op::{Op, Register};
use crate::source::Checked;
use crate::types::Type;

impl Body<'_, '_> {
    /// Emits code that jumps if the condition comes out as `when`, and otherwise goes on.
    pub fn jump_when(&mut self, condition: &Expression, when: bool, jumps: &mut Jumps) -> Checked<()> {
        self.place = condition.place;
        let free = self.free;
        match &condition.form {
            Form::Not(operand) => self.jump_when(operand, !when, jumps)?,
            Form::All(operands) => self.short_circuit(operands, false, when, jumps)?,
            Form::Any(operands) => self.short_circuit(operands, true, when, jumps)?,
            Form::Compare(left, symbol, right) => {
                let op = self.comparison(left, *symbol, right, when)?;
                jumps.push(self.emit(op));
            }
            _ => {
                let value = self.value_as(condition, Type::BOOLEAN, None)?;
                let a = self.in_register(value, None)?;
                jumps.push(self.emit(against_constant(
                    a,
                    if when { Symbol::Unequal } else { Symbol::Equal },
                    0,
                )));
            }
        }
        self.free = free;
        Ok(())
    }

    /// The first operand that comes out as `decisive` settles the whole.
    fn short_circuit(
        &mut self,
        operands: &[Expression],
        decisive: bool,
        when: bool,
        jumps: &mut Jumps,
    ) -> Checked<()> {
        let mut past = Jumps::new();
        for (index, operand) in operands.iter().enumerate() {
            if when == decisive || index + 1 == operands.len() {
                self.jump_when(operand, when, jumps)?;
            } else {
                self.jump_when(operand, decisive, &mut past)?;
            }
        }
        self.land(past);
        Ok(())
    }

    fn comparison(
        &mut self,
        left: &Expression,
        symbol: Symbol,
        right: &Expression,
        when: bool,
    ) -> Checked<Op> {
        let place = left.place;
        let (left, right) = (self.value(left, None)?, self.value(right, None)?);
        if !comparable(left, symbol, right) {
            return Err(self.cannot_combine(place, left, symbol, right));
        }
        let either = |wanted| left.value_type == wanted || right.value_type == wanted;
        if either(Type::REAL) {
            let (a, b) = self.operands(left, right, true)?;
            return Ok(between_reals(a, symbol, b, when));
        }
        let symbol = if when { symbol } else { opposite(symbol) };
        if either(Type::STRING) {
            let (a, b) = self.operands(left, right, false)?;
            return Ok(Op::IfEqualString { a, b, when: symbol == Symbol::Equal, target: 0 });
        }
        match right.constant().map(u32::cast_signed) {
            Some(b) if b < i32::MAX => Ok(against_constant(self.in_register(left, None)?, symbol, b)),
            _ => self.operands(left, right, false).map(|(a, b)| between_integers(a, symbol, b)),
        }
    }
}

fn comparable(left: Value, symbol: Symbol, right: Value) -> bool {
    let (a, b) = (left.value_type, right.value_type);
    let alike = a == b || a == Type::NULL || b == Type::NULL || (a.is_handle() && b.is_handle());
    let has_values = a != Type::NOTHING && b != Type::NOTHING;
    (a.is_number() && b.is_number())
        || (matches!(symbol, Symbol::Equal | Symbol::Unequal) && alike && has_values)
}

fn opposite(symbol: Symbol) -> Symbol {
    match symbol {
        Symbol::Equal => Symbol::Unequal,
        Symbol::Unequal => Symbol::Equal,
        Symbol::Less => Symbol::AtLeast,
        Symbol::AtLeast => Symbol::Less,
        Symbol::Greater => Symbol::AtMost,
        _ => Symbol::Greater,
    }
}

fn between_reals(a: Register, symbol: Symbol, b: Register, when: bool) -> Op {
    let target = 0;
    match symbol {
        Symbol::Equal => Op::IfNearReal { a, b, when, target },
        Symbol::Unequal => Op::IfUnequalReal { a, b, when, target },
        Symbol::Less => Op::IfLessReal { a, b, when, target },
        Symbol::AtLeast => Op::IfLessReal { a, b, when: !when, target },
        Symbol::Greater => Op::IfLessReal { a: b, b: a, when, target },
        _ => Op::IfLessReal { a: b, b: a, when: !when, target },
    }
}

fn between_integers(a: Register, symbol: Symbol, b: Register) -> Op {
    let target = 0;
    match symbol {
        Symbol::Equal => Op::IfEqual { a, b, target },
        Symbol::Unequal => Op::IfUnequal { a, b, target },
        Symbol::Less => Op::IfLess { a, b, target },
        Symbol::AtMost => Op::IfAtMost { a, b, target },
        Symbol::Greater => Op::IfLess { a: b, b: a, target },
        _ => Op::IfAtMost { a: b, b: a, target },
    }
}

fn against_constant(a: Register, symbol: Symbol, b: i32) -> Op {
    let target = 0;
    match symbol {
        Symbol::Equal => Op::IfEqualConstant { a, b, target },
        Symbol::Unequal => Op::IfUnequalConstant { a, b, target },
        Symbol::Less => Op::IfLessConstant { a, b, target },
        Symbol::AtMost => Op::IfLessConstant { a, b: b + 1, target },
        Symbol::Greater => Op::IfAtLeastConstant { a, b: b + 1, target },
        _ => Op::IfAtLeastConstant { a, b, target },
    }
}
