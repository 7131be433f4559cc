//! Translates JASS to Lua 5.3, line for line.

mod expression;
mod names;
mod page;
mod statement;

use crate::Watch;
use crate::ast::{Item, Name, Signature, Variable};
use crate::parser::Parser;
use crate::source::{Checked, Diagnostic, Source};
use crate::types::{Type, Types};
use names::Names;
use page::Page;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The Lua chunk that must run before any that [`to_lua`] gives. It defines globals whose names begin with `__j`.
pub const LUA_RUNTIME: &str = include_str!("runtime.lua");

/// Translates sources that [compile](crate::compile_for) on top of `context`, and gives a Lua chunk for each.
///
/// Each statement keeps its line, and computes what it does in JASS: integers wrap and divide towards zero, reals have
/// 32 bits, null is `nil`, and reading a variable that was never set is an error. Functions and globals become Lua
/// globals of the same names, unless they would take the place of the context's. Natives are expected as globals. The
/// return bug casts nothing.
///
/// # Errors
/// The first error of syntax. Names and types are not checked.
pub fn to_lua<'a>(
    context: &[Source<'a>],
    sources: &[Source<'a>],
    watch: Watch<'a>,
) -> Result<Vec<String>, Diagnostic> {
    let mut translator = Translator {
        types: Types::new(),
        names: Names::default(),
        globals: FxHashMap::default(),
        locals: FxHashMap::default(),
        callables: FxHashMap::default(),
        zeros: FxHashMap::default(),
        watch,
        page: Page::default(),
        returns: Type::NOTHING,
        loops: 0,
    };
    for &source in context {
        translator.source(source, false).map_err(|problem| Diagnostic::new(source, *problem))?;
    }
    translator.names.close_context();
    let translate =
        |&source| translator.source(source, true).map_err(|problem| Diagnostic::new(source, *problem));
    sources.iter().map(translate).collect()
}

struct Translator<'a> {
    types: Types<'a>,
    names: Names,
    globals: FxHashMap<&'a [u8], Binding>,
    locals: FxHashMap<&'a [u8], Binding>,
    callables: FxHashMap<&'a [u8], Rc<Callable>>,
    /// For each family of numbered constants, its number 0, which JASS cannot tell from null.
    zeros: FxHashMap<Type, String>,
    watch: Watch<'a>,
    page: Page,
    returns: Type,
    loops: usize,
}

#[derive(Clone)]
struct Binding {
    lua: String,
    value_type: Type,
    may_be_unset: bool,
}

struct Callable {
    lua: String,
    parameters: Vec<Type>,
    returns: Type,
}

/// What an array's slot holds at first, and what null stands for.
fn neutral(of: Type) -> &'static str {
    match of {
        Type::INTEGER => "0",
        Type::REAL => "0.0",
        Type::BOOLEAN => "false",
        _ => "nil",
    }
}

impl<'a> Translator<'a> {
    fn source(&mut self, source: Source<'a>, with_bodies: bool) -> Checked<String> {
        let mut parser = Parser::new(source.text);
        while let Some(item) = parser.item()? {
            match item {
                Item::Type { name, parent } => self.types.declare(name, parent)?,
                Item::Globals(variables) => variables.iter().for_each(|variable| self.global(variable)),
                Item::Native(signature) => self.native(&signature),
                Item::Function { signature, locals, body, end } => {
                    let lua = self.names.function(signature.name.text);
                    let callable = self.declare(&signature, lua);
                    if with_bodies {
                        self.function(&signature, &callable, &locals, &body, end);
                    }
                }
            }
        }
        Ok(std::mem::take(&mut self.page).finish())
    }

    /// A function that nothing calls may name a type that does not exist.
    fn type_named(&self, name: Name) -> Type {
        self.types.find(name).unwrap_or(Type::HANDLE)
    }

    fn declare(&mut self, signature: &Signature<'a>, lua: String) -> Rc<Callable> {
        let parameters = signature.parameters.iter().map(|&(of, _)| self.type_named(of)).collect();
        let returns = signature.returns.map_or(Type::NOTHING, |of| self.type_named(of));
        let callable = Rc::new(Callable { lua, parameters, returns });
        self.callables.insert(signature.name.text, callable.clone());
        callable
    }

    fn native(&mut self, signature: &Signature<'a>) {
        let name = signature.name;
        let known =
            self.callables.get(name.text).filter(|it| it.parameters.len() == signature.parameters.len());
        if let Some(lua) = known.map(|it| it.lua.clone()) {
            self.declare(signature, lua);
            return;
        }
        let lua = self.names.function(name.text);
        let native = self.declare(signature, lua);
        let Callable { lua, parameters, returns } = &*native;
        if name.text.starts_with(b"Convert") && parameters[..] == [Type::INTEGER] && returns.is_handle() {
            self.zeros.entry(self.types.family(*returns)).or_insert_with(|| format!("{lua}(0)"));
        }
        // One that the host lacks gives a neutral value.
        self.page
            .write(name.place.line, &format!("{lua} = {lua} or function() return {} end", neutral(*returns)));
    }

    fn global(&mut self, variable: &Variable<'a>) {
        let lua = self.names.variable(variable.name.text);
        let (binding, value) = self.bind(variable, lua);
        self.page.write(variable.name.place.line, &format!("{} = {value}", binding.lua));
        self.globals.insert(variable.name.text, binding);
    }

    /// Also gives its first value.
    fn bind(&self, variable: &Variable, lua: String) -> (Binding, String) {
        let value_type = self.type_named(variable.type_name);
        let value = match &variable.value {
            Some(value) => self.value_as(value, value_type),
            None if variable.array => format!("__jslots({})", neutral(value_type)),
            None => "__jnothing".into(),
        };
        (Binding { lua, value_type, may_be_unset: variable.value.is_none() && !variable.array }, value)
    }
}
