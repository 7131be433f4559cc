//! Turns a survey into the functions, calls and variables of a program, which the outline and the audit go by.

use super::survey::{self, Home, Survey, Value};
use jass::{Access, Call, Callee, FunctionId, GlobalId, Sketch};
use rustc_hash::FxHashSet;

/// A name is followed through so many others, and only by the last so many of each one's values.
const MOST_ALIASES: usize = 4;
const MOST_VALUES: usize = 8;

/// Adds the survey's functions in their order, and then one that stands for all that are not in it.
pub fn describe(survey: &Survey, sketch: &mut Sketch) {
    let first = sketch.program().functions().len();
    let declare = |variable: &survey::Variable| {
        let is_flag = variable.values.iter().any(|(value, _)| matches!(value, Value::Boolean(_)));
        sketch.variable(text(variable.name), variable.line, is_flag)
    };
    let variables = survey.variables.iter().map(declare).collect();
    let mut describer = Describer { survey, sketch, first, variables };
    let mut calls: Vec<Vec<Call>> = (0..survey.functions.len()).map(|it| describer.calls_of(it)).collect();

    // A function in a table that no call is seen to reach is called in some way that we cannot follow.
    let called: FxHashSet<_> = calls.iter().flatten().map(|call| call.callee).collect();
    for (index, function) in survey.functions.iter().enumerate().skip(1) {
        let is_in_table = function.holder.is_none_or(|(it, _)| survey.variables[it].home == Home::Field);
        if is_in_table && function.arity == 0 && !called.contains(&Callee::Function(describer.id(index))) {
            let call = describer.call(0, describer.stranger(), function.line);
            calls[0].push(Call { code: Some(describer.id(index)), ..call });
        }
    }
    let globals = survey.variables.iter().zip(0..).filter(|(variable, _)| variable.home == Home::Global);
    let names: Vec<_> =
        globals.map(|(it, index)| (it.name, describer.resolve(Value::Variable(index, None), 0))).collect();
    for (name, callee) in names {
        if let Some(Callee::Function(function)) = callee {
            describer.sketch.name(name, function);
        }
    }
    for (index, (function, calls)) in survey.functions.iter().zip(calls).enumerate() {
        let access = |&(variable, writes, line): &(usize, _, _)| Access {
            global: describer.variables[variable],
            writes,
            line,
        };
        let accesses: Vec<_> = function.accesses.iter().map(access).collect();
        describer.sketch.function(name(survey, index), function.line, function.arity, &calls, &accesses);
    }
    sketch.function("a loaded function".into(), 1, 0, &[], &[]);
}

fn text(name: &[u8]) -> String {
    String::from_utf8_lossy(&name[..name.len().min(200)]).into_owned()
}

pub fn name(survey: &Survey, index: usize) -> String {
    match survey.functions[index].holder {
        _ if index == 0 => "the main chunk".into(),
        Some((variable, None)) => text(survey.variables[variable].name),
        Some((variable, Some(table))) => format!("{}.{}", text(table), text(survey.variables[variable].name)),
        None => format!("function@{}", survey.functions[index].line),
    }
}

struct Describer<'a, 'p> {
    survey: &'a Survey<'a>,
    sketch: &'a mut Sketch<'p>,
    first: usize,
    variables: Vec<GlobalId>,
}

impl Describer<'_, '_> {
    fn id(&self, function: usize) -> FunctionId {
        FunctionId((self.first + function) as u32)
    }

    fn stranger(&self) -> Callee {
        Callee::Function(self.id(self.survey.functions.len()))
    }

    fn call(&self, caller: usize, callee: Callee, line: u32) -> Call {
        Call { caller: self.id(caller), callee, first_argument: None, first_global: None, code: None, line }
    }

    fn calls_of(&mut self, caller: usize) -> Vec<Call> {
        let survey = self.survey;
        survey.functions[caller].calls.iter().filter_map(|call| self.describe_call(caller, call)).collect()
    }

    fn describe_call(&mut self, caller: usize, call: &survey::Call) -> Option<Call> {
        let (callee, arguments) = match (call.callee, &call.arguments[..]) {
            (Value::Variable(it, None), [function, rest @ ..])
                if self.survey.variables[it].name == b"pcall" =>
            {
                (*function, rest)
            }
            (Value::Variable(it, None), [function, _, rest @ ..])
                if self.survey.variables[it].name == b"xpcall" =>
            {
                (*function, rest)
            }
            other => other,
        };
        let code = arguments.iter().find_map(|&argument| match self.resolve(argument, caller)? {
            Callee::Function(function) => Some(function),
            Callee::Native(_) => None,
        });
        let callee = self.resolve(callee, caller).or(code.map(|_| self.stranger()))?;
        let (first_argument, first_global) = match arguments.first() {
            None | Some(Value::Nil) => (Some(0), None),
            Some(&Value::Boolean(known)) => (known.map(u32::from), None),
            Some(&Value::Text(text)) => (Some(self.sketch.literal(&text[..text.len().min(200)]).0), None),
            Some(&Value::Variable(variable, owner)) if owner != Some(b"[]") => {
                (None, Some(self.variables[variable]))
            }
            _ => (None, None),
        };
        Some(Call { first_argument, first_global, code, ..self.call(caller, callee, call.line) })
    }

    fn resolve(&self, value: Value, caller: usize) -> Option<Callee> {
        let own_table = self.survey.functions[caller].holder.and_then(|(_, table)| table);
        self.follow(value, own_table, MOST_ALIASES)
    }

    /// `own_table` is what `self` stands for.
    fn follow(&self, value: Value, own_table: Option<&[u8]>, aliases: usize) -> Option<Callee> {
        let (variable, table) = match value {
            Value::Function(function) => return Some(Callee::Function(self.id(function))),
            Value::Variable(variable, table) if table != Some(b"[]") => {
                (&self.survey.variables[variable], table)
            }
            _ => return None,
        };
        let table = if table == Some(b"self") { own_table } else { table };
        let follow = |&(value, _): &(Value, _)| self.follow(value, None, aliases.checked_sub(1)?);
        let latest = || variable.values.iter().rev();
        // An object is often named after its class.
        let is_same = |other: Option<&[u8]>| other.zip(table).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b));
        match variable.home {
            // A field of some other table counts only if there is no second of its name.
            Home::Field if let [only] = &variable.values[..] => follow(only),
            Home::Field => latest().take(MOST_VALUES * MOST_VALUES).find(|it| is_same(it.1)).and_then(follow),
            Home::Local(..) => latest().take(MOST_VALUES).find_map(follow),
            Home::Global => latest()
                .take(MOST_VALUES)
                .find_map(follow)
                .or_else(|| self.sketch.program().find(variable.name)),
        }
    }
}
