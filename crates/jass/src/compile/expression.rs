use super::Storage;
use super::body::{Body, Jumps};
use super::statement::{needs_index, not_an_array};
use crate::ast::{Expression, Form, Name};
use crate::lexer::{Symbol, show, unescape};
use crate::op::{Op, Register};
use crate::program::{Call, Callee, FunctionId, GlobalId};
use crate::source::{Checked, Place, Problem};
use crate::types::Type;

/// A compiled expression.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub value_type: Type,
    at: At,
}

#[derive(Clone, Copy)]
enum At {
    Constant(u32),
    Register(Register),
}

impl Value {
    fn known(value_type: Type, bits: u32) -> Value {
        Value { value_type, at: At::Constant(bits) }
    }

    pub fn constant(self) -> Option<u32> {
        match self.at {
            At::Constant(bits) => Some(bits),
            At::Register(_) => None,
        }
    }
}

/// `hint` is the register where a result is wanted. Only an expression's last instruction writes
/// it, since it may be a local that the expression reads.
impl Body<'_, '_> {
    pub fn value(&mut self, expression: &Expression, hint: Option<Register>) -> Checked<Value> {
        match &expression.form {
            Form::Integer(value) => Ok(Value::known(Type::INTEGER, value.cast_unsigned())),
            Form::Real(value) => Ok(Value::known(Type::REAL, value.to_bits())),
            Form::Boolean(value) => Ok(Value::known(Type::BOOLEAN, u32::from(*value))),
            Form::Null => Ok(Value::known(Type::NULL, 0)),
            Form::String(literal) => {
                Ok(Value::known(Type::STRING, self.compiler.literals.add(&unescape(literal)).0))
            }
            Form::Code(name) => self.code(*name),
            Form::Variable(name) => self.read(*name, hint),
            Form::Element(name, index) => self.element(*name, index, hint),
            Form::Call(name, arguments) => {
                let value = self.call(*name, arguments, hint)?;
                if value.value_type == Type::NOTHING && self.returns != Type::NOTHING {
                    return Err(name.place.problem(format!("`{}` returns nothing", show(name.text))));
                }
                Ok(value)
            }
            Form::Negate(operand) => self.negate(operand, hint),
            Form::Arithmetic(first, rest) => {
                let free = self.free;
                let mut value = self.value(first, None)?;
                for (index, (symbol, operand)) in rest.iter().enumerate() {
                    let right = self.value(operand, None)?;
                    let hint = hint.filter(|_| index + 1 == rest.len());
                    value = self.arithmetic(value, *symbol, right, operand.place, free, hint)?;
                }
                Ok(value)
            }
            Form::Not(_) | Form::Compare(..) | Form::All(_) | Form::Any(_) => self.truth(expression, hint),
        }
    }

    pub fn value_as(
        &mut self,
        expression: &Expression,
        wanted: Type,
        hint: Option<Register>,
    ) -> Checked<Value> {
        let value = self.value(expression, hint)?;
        if value.value_type == Type::INTEGER && wanted == Type::REAL {
            self.widen(value, hint)
        } else if self.compiler.types.fits(value.value_type, wanted) {
            Ok(value)
        } else if let Form::Code(function) = expression.form
            && self.compiler.types.name(wanted) == "boolexpr"
        {
            // Hand-written triggers pass `function F` where `Condition(function F)` belongs.
            let argument = Expression { place: expression.place, form: Form::Code(function) };
            self.call(Name { text: b"Condition", place: expression.place }, &[argument], hint)
        } else {
            Err(self.mismatch(expression.place, value.value_type, wanted))
        }
    }

    pub fn register_as(&mut self, expression: &Expression, wanted: Type) -> Checked<Register> {
        let value = self.value_as(expression, wanted, None)?;
        self.in_register(value, None)
    }

    pub fn value_into(&mut self, expression: &Expression, wanted: Type, to: Register) -> Checked<()> {
        let value = self.value_as(expression, wanted, Some(to))?;
        self.in_register(value, Some(to)).map(drop)
    }

    pub fn in_register(&mut self, value: Value, exactly: Option<Register>) -> Checked<Register> {
        match (value.at, exactly) {
            (At::Register(from), None) => Ok(from),
            (At::Register(from), Some(to)) => {
                if from != to {
                    self.emit(Op::Move { to, from });
                }
                Ok(to)
            }
            (At::Constant(bits), None) if let Some(register) = self.hoist(bits) => Ok(register),
            (At::Constant(bits), _) => {
                let to = self.destination(exactly)?;
                self.emit(Op::Load { to, bits });
                Ok(to)
            }
        }
    }

    /// Makes a number real.
    pub fn widen(&mut self, value: Value, hint: Option<Register>) -> Checked<Value> {
        match value.at {
            _ if value.value_type != Type::INTEGER => Ok(value),
            At::Constant(bits) => Ok(Value::known(Type::REAL, (bits.cast_signed() as f32).to_bits())),
            At::Register(from) => self.produce(Type::REAL, hint, |to| Op::Widen { to, from }),
        }
    }

    pub fn mismatch(&self, place: Place, found: Type, wanted: Type) -> Box<Problem> {
        let types = &self.compiler.types;
        place.problem(format!("expected `{}`, but this is `{}`", types.name(wanted), types.name(found)))
    }

    pub fn cannot_combine(&self, place: Place, left: Value, symbol: Symbol, right: Value) -> Box<Problem> {
        let [left, right] = [left, right].map(|value| self.compiler.types.name(value.value_type));
        place.problem(format!("`{}` cannot stand between `{left}` and `{right}`", symbol.text()))
    }

    pub fn call(&mut self, name: Name, arguments: &[Expression], hint: Option<Register>) -> Checked<Value> {
        self.place = name.place;
        let callable = self.callable(name)?;
        let count = callable.parameters.len();
        if arguments.len() != count {
            let (name_text, given) = (show(name.text), arguments.len());
            let plural = if count == 1 { "" } else { "s" };
            return Err(name
                .place
                .problem(format!("`{name_text}` takes {count} argument{plural}, not {given}")));
        }
        // A sleeping thread keeps the registers up to its last argument, so the result's lies below.
        let to = self.destination(hint)?;
        let first = self.free;
        let (mut first_argument, mut code) = (None, None);
        let mut operands = [first; 2];
        for (argument, &wanted) in arguments.iter().zip(&callable.parameters) {
            let register = self.allocate()?;
            let value = self.value_as(argument, wanted, Some(register))?;
            match value.at {
                At::Register(at) if callable.formula.is_some() && at <= register => {
                    operands[usize::from(register - first)] = at;
                }
                _ => {
                    self.in_register(value, Some(register))?;
                    operands[1] = register;
                }
            }
            self.free = register + 1;
            if register == first {
                first_argument = value.constant();
            }
            let written = value.constant().filter(|_| value.value_type == Type::CODE);
            code = code.or(written.and_then(|bits| bits.checked_sub(1)).map(FunctionId));
        }
        self.free = first;
        let first_global = match arguments.first().map(|argument| &argument.form) {
            Some(&Form::Variable(name))
                if let Storage::Global { slot, .. } = self.variable(name)?.storage =>
            {
                Some(GlobalId(slot))
            }
            _ => None,
        };
        let (caller, callee, line) = (self.id, callable.callee, name.place.line);
        self.compiler.program.calls.push(Call { caller, callee, first_argument, first_global, code, line });
        if let Callee::Function(callee) = callable.callee {
            self.compiler.mentions.push((self.id, callee));
        }
        self.place = name.place;
        self.emit(match callable.callee {
            Callee::Function(id) => {
                Op::Call { to, arguments: first, entry: self.compiler.program.function(id).entry }
            }
            Callee::Native(_) if let Some(formula) = callable.formula => {
                Op::Compute { to, a: operands[0], b: operands[1], formula }
            }
            Callee::Native(id) => Op::CallNative { to, arguments: first, count: count as u16, native: id.0 },
        });
        Ok(Value { value_type: callable.returns, at: At::Register(to) })
    }

    fn destination(&mut self, hint: Option<Register>) -> Checked<Register> {
        hint.map_or_else(|| self.allocate(), Ok)
    }

    fn produce(
        &mut self,
        value_type: Type,
        hint: Option<Register>,
        op: impl FnOnce(Register) -> Op,
    ) -> Checked<Value> {
        let to = self.destination(hint)?;
        self.emit(op(to));
        Ok(Value { value_type, at: At::Register(to) })
    }

    fn code(&mut self, name: Name) -> Checked<Value> {
        let callable = self.callable(name)?;
        let function = match callable.callee {
            Callee::Function(id) => Some(id).filter(|_| callable.parameters.is_empty()),
            Callee::Native(id) => self.compiler.native_code.get(&id).copied(),
        };
        let takes_some =
            || name.place.problem(format!("`{}` takes parameters, so it cannot be `code`", show(name.text)));
        let function = function.ok_or_else(takes_some)?;
        self.compiler.mentions.push((self.id, function));
        Ok(Value::known(Type::CODE, function.0 + 1))
    }

    fn read(&mut self, name: Name, hint: Option<Register>) -> Checked<Value> {
        let variable = self.variable(name)?;
        let value_type = variable.value_type;
        match variable.storage {
            Storage::Constant(bits) => Ok(Value::known(value_type, bits)),
            Storage::Local { register, unset } => {
                if unset && !self.assigned.contains(&register) {
                    let name = self.remember(name);
                    self.emit(Op::RequireLocal { flag: register + 1, name });
                }
                Ok(Value { value_type, at: At::Register(register) })
            }
            Storage::Global { slot, unset, .. } => {
                if unset {
                    let name = self.remember(name);
                    self.emit(Op::RequireGlobal { flag: slot + 1, name });
                }
                self.produce(value_type, hint, |to| Op::GetGlobal { to, slot })
            }
            Storage::GlobalArray(_) | Storage::LocalArray { .. } => Err(needs_index(name)),
        }
    }

    fn remember(&mut self, name: Name) -> u32 {
        self.compiler.program.names.push(show(name.text));
        self.compiler.program.names.len() as u32 - 1
    }

    fn element(&mut self, name: Name, index: &Expression, hint: Option<Register>) -> Checked<Value> {
        let variable = self.variable(name)?;
        let free = self.free;
        let index = self.register_as(index, Type::INTEGER)?;
        self.free = free;
        match variable.storage {
            Storage::GlobalArray(array) => {
                self.produce(variable.value_type, hint, |to| Op::GetElement { to, index, array })
            }
            Storage::LocalArray { depth } => {
                self.produce(variable.value_type, hint, |to| Op::GetLocalElement { to, index, depth })
            }
            _ => Err(not_an_array(name)),
        }
    }

    fn negate(&mut self, operand: &Expression, hint: Option<Register>) -> Checked<Value> {
        let value = self.value(operand, None)?;
        match (value.value_type, value.at) {
            (Type::INTEGER, At::Constant(bits)) => Ok(Value::known(Type::INTEGER, bits.wrapping_neg())),
            (Type::REAL, At::Constant(bits)) => {
                Ok(Value::known(Type::REAL, (-f32::from_bits(bits)).to_bits()))
            }
            (Type::INTEGER, At::Register(from)) => {
                self.produce(Type::INTEGER, hint, |to| Op::Negate { to, from })
            }
            (Type::REAL, At::Register(from)) => {
                self.produce(Type::REAL, hint, |to| Op::NegateReal { to, from })
            }
            (found, _) => Err(self.mismatch(operand.place, found, Type::REAL)),
        }
    }

    /// The registers from `free` up hold only the operands, so the result can take the first of them.
    fn arithmetic(
        &mut self,
        left: Value,
        symbol: Symbol,
        right: Value,
        place: Place,
        free: Register,
        hint: Option<Register>,
    ) -> Checked<Value> {
        let is_text = |value: Value| matches!(value.value_type, Type::STRING | Type::NULL);
        let result = match (left.value_type, right.value_type) {
            (Type::INTEGER, Type::INTEGER) => Type::INTEGER,
            (a, b) if a.is_number() && b.is_number() && symbol != Symbol::Percent => Type::REAL,
            _ if is_text(left) && is_text(right) && symbol == Symbol::Plus => Type::STRING,
            _ => return Err(self.cannot_combine(place, left, symbol, right)),
        };
        if let (Type::INTEGER, Symbol::Plus | Symbol::Minus, At::Constant(bits)) = (result, symbol, right.at)
        {
            let a = self.in_register(left, None)?;
            let b = if symbol == Symbol::Plus { bits } else { bits.wrapping_neg() }.cast_signed();
            self.free = free;
            return self.produce(result, hint, |to| Op::AddConstant { to, a, b });
        }
        let (a, b) = self.operands(left, right, result == Type::REAL)?;
        self.free = free;
        self.produce(result, hint, |to| match (result, symbol) {
            (Type::STRING, _) => Op::Join { to, a, b },
            (Type::REAL, Symbol::Plus) => Op::AddReal { to, a, b },
            (Type::REAL, Symbol::Minus) => Op::SubtractReal { to, a, b },
            (Type::REAL, Symbol::Star) => Op::MultiplyReal { to, a, b },
            (Type::REAL, _) => Op::DivideReal { to, a, b },
            (_, Symbol::Plus) => Op::Add { to, a, b },
            (_, Symbol::Minus) => Op::Subtract { to, a, b },
            (_, Symbol::Star) => Op::Multiply { to, a, b },
            (_, Symbol::Slash) => Op::Divide { to, a, b },
            _ => Op::Remainder { to, a, b },
        })
    }

    pub fn operands(&mut self, left: Value, right: Value, as_reals: bool) -> Checked<(Register, Register)> {
        let mut place = |value| {
            let value = if as_reals { self.widen(value, None)? } else { value };
            self.in_register(value, None)
        };
        Ok((place(left)?, place(right)?))
    }

    fn truth(&mut self, condition: &Expression, hint: Option<Register>) -> Checked<Value> {
        let mut when_false = Jumps::new();
        self.jump_when(condition, false, &mut when_false)?;
        let to = self.destination(hint)?;
        self.emit(Op::Load { to, bits: 1 });
        let to_end = vec![self.emit(Op::Jump { target: 0 })];
        self.land(when_false);
        self.emit(Op::Load { to, bits: 0 });
        self.land(to_end);
        Ok(Value { value_type: Type::BOOLEAN, at: At::Register(to) })
    }
}
