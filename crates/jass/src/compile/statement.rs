use super::body::{Body, Jumps};
use super::{Storage, Watch};
use crate::ast::{Expression, Form, Name, Statement};
use crate::lexer::show;
use crate::op::Op;
use crate::source::{Checked, Place, Problem};
use crate::types::Type;

impl Body<'_, '_> {
    pub fn statements(&mut self, statements: &[Statement]) {
        let assigned_before = self.assignments.len();
        for (index, statement) in statements.iter().enumerate() {
            self.recovering(|body| match statement {
                Statement::Set { name, index: None, value } => body.set(*name, value),
                Statement::Set { name, index: Some(index), value } => body.set_element(*name, index, value),
                Statement::Call { name, arguments } => body.call(*name, arguments, None).map(drop),
                Statement::If { branches, otherwise } => {
                    body.branches(branches, otherwise);
                    Ok(())
                }
                Statement::Loop(statements) => body.repeat(statements),
                Statement::ExitWhen(condition) => body.exit_when(condition),
                Statement::Return { place, value } => {
                    let before_another = matches!(statements.get(index + 1), Some(Statement::Return { .. }));
                    body.leave(*place, value.as_ref(), before_another)
                }
            });
        }
        // What a block sets is not sure to be set after it.
        for register in self.assignments.drain(assigned_before..) {
            self.assigned.remove(&register);
        }
    }

    fn set(&mut self, name: Name, value: &Expression) -> Checked<()> {
        self.place = name.place;
        let variable = self.variable(name)?;
        match variable.storage {
            Storage::Local { register, unset } => {
                self.value_into(value, variable.value_type, register)?;
                if unset && self.assigned.insert(register) {
                    self.assignments.push(register);
                    self.emit(Op::Load { to: register + 1, bits: 1 });
                }
            }
            Storage::Global { slot, constant: false, unset } => {
                let from = self.register_as(value, variable.value_type)?;
                self.emit(Op::SetGlobal { from, slot });
                if unset {
                    self.emit(Op::MarkGlobal { flag: slot + 1 });
                }
                let Watch { globals, listener } = self.compiler.watch;
                if globals.binary_search_by(|global| global[..].cmp(name.text)).is_ok() {
                    let arguments = [Form::String(name.text), Form::Variable(name)];
                    let arguments = arguments.map(|form| Expression { place: name.place, form });
                    self.call(Name { text: listener.as_bytes(), place: name.place }, &arguments, None)?;
                }
            }
            Storage::Constant(_) | Storage::Global { .. } => {
                return Err(name.place.problem(format!("`{}` is constant", show(name.text))));
            }
            Storage::GlobalArray(_) | Storage::LocalArray { .. } => return Err(needs_index(name)),
        }
        Ok(())
    }

    fn set_element(&mut self, name: Name, index: &Expression, value: &Expression) -> Checked<()> {
        self.place = name.place;
        let variable = self.variable(name)?;
        let index = self.register_as(index, Type::INTEGER)?;
        let from = self.register_as(value, variable.value_type)?;
        self.emit(match variable.storage {
            Storage::GlobalArray(array) => Op::SetElement { from, index, array },
            Storage::LocalArray { depth } => Op::SetLocalElement { from, index, depth },
            _ => return Err(not_an_array(name)),
        });
        Ok(())
    }

    fn branches(&mut self, branches: &[(Expression, Vec<Statement>)], otherwise: &[Statement]) {
        let mut to_end = Jumps::new();
        for (index, (condition, statements)) in branches.iter().enumerate() {
            let mut to_next = Jumps::new();
            self.recovering(|body| body.jump_when(condition, false, &mut to_next));
            self.statements(statements);
            if index + 1 < branches.len() || !otherwise.is_empty() {
                to_end.push(self.emit(Op::Jump { target: 0 }));
            }
            self.land(to_next);
        }
        self.statements(otherwise);
        self.land(to_end);
    }

    /// Before patch 1.24 only a function's last `return` was checked, and the others passed their
    /// bits on as they were. Maps cast with a `return` that stands right before another.
    fn leave(&mut self, place: Place, value: Option<&Expression>, before_another: bool) -> Checked<()> {
        self.place = place;
        self.last_return = Ok(());
        let Some(expression) = value else {
            self.emit_return(None);
            return Ok(());
        };
        let wanted = self.returns;
        let mut value = self.value(expression, None)?;
        if value.value_type == Type::INTEGER && wanted == Type::REAL && !before_another {
            value = self.widen(value, None)?;
        }
        let mut from = self.in_register(value, None)?;
        if wanted != Type::NOTHING && !self.compiler.types.fits(value.value_type, wanted) {
            self.last_return = Err(self.mismatch(expression.place, value.value_type, wanted));
            let to = self.allocate()?;
            if value.value_type == Type::STRING {
                self.emit(Op::StringToNumber { to, from });
                from = to;
            } else if wanted == Type::STRING {
                self.emit(Op::NumberToString { to, from });
                from = to;
            }
        }
        self.emit_return(Some(from));
        Ok(())
    }
}

pub(super) fn needs_index(name: Name) -> Box<Problem> {
    name.place.problem(format!("`{}` is an array, and needs an index", show(name.text)))
}

pub(super) fn not_an_array(name: Name) -> Box<Problem> {
    name.place.problem(format!("`{}` is not an array", show(name.text)))
}
