use super::expression::quoted;
use super::{Binding, Callable, Translator, neutral};
use crate::Watch;
use crate::ast::{Expression, Name, Signature, Statement, Variable};
use crate::source::Place;
use crate::types::Type;

/// Lua allows 200, and they share 255 registers with the expressions. The rest go into a table.
const MOST_LOCALS: usize = 120;

impl<'a> Translator<'a> {
    pub(super) fn function(
        &mut self,
        signature: &Signature<'a>,
        callable: &Callable,
        locals: &[Variable<'a>],
        body: &[Statement],
        end: Place,
    ) {
        let (mut parameters, mut defaults) = (Vec::new(), String::new());
        for (&(_, name), &value_type) in signature.parameters.iter().zip(&callable.parameters) {
            let lua = self.names.local(name.text, parameters.len());
            // Callers that are written in Lua leave arguments out.
            if value_type.is_number() {
                defaults += &format!(" {lua} = {lua} or {}", neutral(value_type));
            }
            parameters.push(lua.clone());
            self.locals.insert(name.text, Binding { lua, value_type, may_be_unset: false });
        }
        let head = format!("{} = function({}){defaults}", callable.lua, parameters.join(", "));
        self.page.write(signature.name.place.line, &head);
        self.returns = callable.returns;
        self.page.depth += 1;
        for (local, index) in locals.iter().zip(parameters.len()..) {
            let (start, lua) = match index {
                ..MOST_LOCALS => ("local ", self.names.local(local.name.text, index)),
                MOST_LOCALS => ("local __jmore = {} ", format!("__jmore[{index}]")),
                _ => ("", format!("__jmore[{index}]")),
            };
            let (binding, value) = self.bind(local, lua);
            self.page.write(local.name.place.line, &format!("{start}{} = {value}", binding.lua));
            self.locals.insert(local.name.text, binding);
        }
        self.statements(body);
        self.page.depth -= 1;
        if self.returns == Type::NOTHING || matches!(body.last(), Some(Statement::Return { .. })) {
            self.page.write(end.line, "end");
        } else {
            self.page.write(end.line, &format!("return {} end", neutral(self.returns)));
        }
        self.locals.clear();
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Set { name, index, value } => self.set(*name, index.as_ref(), value),
                Statement::Call { name, arguments } => {
                    let (call, _) = self.call(*name, arguments);
                    self.page.write(name.place.line, &call);
                }
                Statement::If { branches, otherwise } => self.branches(branches, otherwise),
                Statement::Loop(body) => {
                    self.page.write_soon("while true do");
                    self.loops += 1;
                    self.block(body);
                    self.loops -= 1;
                    self.page.write_soon("end");
                }
                Statement::ExitWhen(condition) if self.loops > 0 => {
                    let test = self.value_as(condition, Type::BOOLEAN);
                    self.page.write(condition.place.line, &format!("if {test} then break end"));
                }
                Statement::ExitWhen(_) => {}
                // In Lua nothing may follow a `return`.
                Statement::Return { place, value } => return self.leave(*place, value.as_ref()),
            }
        }
    }

    fn block(&mut self, statements: &[Statement]) {
        self.page.depth += 1;
        self.statements(statements);
        self.page.depth -= 1;
    }

    fn set(&mut self, name: Name, index: Option<&Expression>, value: &Expression) {
        let Binding { mut lua, value_type, .. } = self.variable(name);
        if let Some(index) = index {
            lua = format!("{lua}[{}]", self.value_as(index, Type::INTEGER));
        }
        let mut text = format!("{lua} = {}", self.value_as(value, value_type));
        let Watch { globals, listener } = self.watch;
        if index.is_none()
            && !self.locals.contains_key(name.text)
            && globals.binary_search_by(|it| it[..].cmp(name.text)).is_ok()
        {
            text += &format!(" {listener}({}, {lua})", quoted(name.text));
        }
        self.page.write(name.place.line, &text);
    }

    fn branches(&mut self, branches: &[(Expression, Vec<Statement>)], otherwise: &[Statement]) {
        for (index, (condition, statements)) in branches.iter().enumerate() {
            let (word, test) =
                (if index == 0 { "if" } else { "elseif" }, self.value_as(condition, Type::BOOLEAN));
            self.page.write(condition.place.line, &format!("{word} {test} then"));
            self.block(statements);
        }
        if !otherwise.is_empty() {
            self.page.write_soon("else");
            self.block(otherwise);
        }
        self.page.write_soon("end");
    }

    /// The brackets prevent a tail call, which would take the function out of a traceback.
    fn leave(&mut self, place: Place, value: Option<&Expression>) {
        let text = match value {
            Some(value) => format!("return ({})", self.value_as(value, self.returns)),
            None if self.returns == Type::NOTHING => "return".into(),
            None => format!("return {}", neutral(self.returns)),
        };
        self.page.write(place.line, &text);
    }
}
