//! Reads compiled Lua once from top to bottom, and notes what each function calls and which variables it uses.
//!
//! It goes by names and ignores the order in which things run. All fields of one name count as one variable.

use super::bytecode::{Constant, Instruction, Prototype, op};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Value<'a> {
    #[default]
    Unknown,
    /// The table of globals.
    Globals,
    Nil,
    Boolean(Option<bool>),
    Text(&'a [u8]),
    Function(usize),
    /// What a variable holds; for a field, with the name of its table.
    Variable(usize, Option<&'a [u8]>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Home {
    Global,
    Field,
    /// A function, and a place in its list of locals.
    Local(usize, usize),
}

pub struct Variable<'a> {
    pub name: &'a [u8],
    pub home: Home,
    pub line: u32,
    /// What it is given anywhere; for a field, with the name of the table.
    pub values: Vec<(Value<'a>, Option<&'a [u8]>)>,
}

pub struct Call<'a> {
    pub callee: Value<'a>,
    pub arguments: Vec<Value<'a>>,
    pub line: u32,
}

#[derive(Default)]
pub struct Function<'a> {
    /// The variable that it is first put in.
    pub holder: Option<(usize, Option<&'a [u8]>)>,
    pub line: u32,
    pub arity: usize,
    pub calls: Vec<Call<'a>>,
    /// A variable, whether it is set, and the line.
    pub accesses: Vec<(usize, bool, u32)>,
}

#[derive(Default)]
pub struct Survey<'a> {
    /// The outer before the inner, and so the chunk itself first.
    pub functions: Vec<Function<'a>>,
    pub variables: Vec<Variable<'a>>,
    by_name: FxHashMap<(Home, &'a [u8]), usize>,
}

impl<'a> Survey<'a> {
    pub fn of(root: &'a Prototype) -> Survey<'a> {
        let mut survey = Survey::default();
        survey.function(root, vec![Value::Globals]);
        survey
    }

    fn function(&mut self, prototype: &'a Prototype, upvalues: Vec<Value<'a>>) -> usize {
        let id = self.functions.len();
        let (line, arity) = (prototype.line.max(1), prototype.parameters.into());
        self.functions.push(Function { line, arity, ..Function::default() });
        let registers = vec![Value::Unknown; usize::from(prototype.registers) + 2];
        let mut walk = Walk {
            survey: self,
            prototype,
            id,
            upvalues,
            registers,
            live: Vec::new(),
            declared: 0,
            top: 0,
            line,
        };
        (0..prototype.code.len()).for_each(|index| walk.step(index));
        id
    }
}

struct Walk<'s, 'a> {
    survey: &'s mut Survey<'a>,
    prototype: &'a Prototype,
    id: usize,
    upvalues: Vec<Value<'a>>,
    registers: Vec<Value<'a>>,
    /// For each register that holds a local, its place in the list of locals.
    live: Vec<usize>,
    declared: usize,
    /// Where the latest open list of values begins.
    top: usize,
    line: u32,
}

impl<'a> Walk<'_, 'a> {
    fn step(&mut self, index: usize) {
        let prototype = self.prototype;
        self.follow_scopes(index as u32);
        self.line = prototype.lines[index];
        let instruction = prototype.code[index];
        let [a, b, c] = instruction.operands();
        let result = match instruction.operation() {
            op::MOVE => self.operand(b),
            op::LOAD_CONSTANT => self.operand(Instruction::FIRST_CONSTANT + instruction.wide()),
            // A comparison's result is loaded by two of these, of which the first skips the second.
            op::LOAD_BOOLEAN => {
                let previous = prototype.code[index.saturating_sub(1)];
                let is_skipped = previous.operation() == op::LOAD_BOOLEAN && previous.operands()[2] != 0;
                Value::Boolean((c == 0 && !is_skipped).then_some(b != 0))
            }
            op::LOAD_NIL => return (a..=a + b).for_each(|register| self.set(register, Value::Nil)),
            op::GET_UPVALUE => self.read(self.upvalues[b]),
            op::GET_UPVALUE_FIELD | op::GET_FIELD | op::METHOD => {
                let is_upvalue = instruction.operation() == op::GET_UPVALUE_FIELD;
                let table = if is_upvalue { self.upvalues[b] } else { self.operand(b) };
                let field = self.field(table, c);
                self.registers[a + 1] = Value::Unknown;
                self.read(field)
            }
            op::SET_UPVALUE_FIELD | op::SET_FIELD => {
                let is_upvalue = instruction.operation() == op::SET_UPVALUE_FIELD;
                let table = if is_upvalue { self.upvalues[a] } else { self.operand(a) };
                let (field, value) = (self.field(table, b), self.operand(c));
                return self.assign(field, value);
            }
            op::SET_UPVALUE => {
                let value = self.operand(a);
                return self.assign(self.upvalues[b], value);
            }
            op::CLOSURE => self.closure(&prototype.inner[instruction.wide()]),
            op::CALL | op::TAIL_CALL => return self.call(a, b),
            op::VARIADIC => {
                self.top = a;
                return self.registers[a..].fill(Value::Unknown);
            }
            op::TEST => return self.test(a),
            op::EQUAL | op::LESS | op::AT_MOST => return [b, c].into_iter().for_each(|it| self.test(it)),
            op::NOT => {
                self.test(b);
                Value::Boolean(None)
            }
            op::JUMP | op::RETURN | op::SET_LIST | op::EXTRA => return,
            _ => Value::Unknown,
        };
        self.set(a, result);
    }

    fn follow_scopes(&mut self, index: u32) {
        let locals = &self.prototype.locals;
        while self.live.pop_if(|local| locals[*local].scope.end <= index).is_some() {}
        while let Some(local) = locals.get(self.declared).filter(|local| local.scope.start <= index) {
            if local.scope.end > index {
                let (variable, value) = (self.local(self.declared), self.registers[self.live.len()]);
                self.assign(variable, value);
                self.live.push(self.declared);
            }
            self.declared += 1;
        }
    }

    fn variable(&mut self, home: Home, name: &'a [u8]) -> usize {
        let (variables, line) = (&mut self.survey.variables, self.line);
        *self.survey.by_name.entry((home, name)).or_insert_with(|| {
            variables.push(Variable { name, home, line, values: Vec::new() });
            variables.len() - 1
        })
    }

    fn local(&mut self, index: usize) -> Value<'a> {
        match self.prototype.locals.get(index).map(|local| &local.name[..]) {
            None => Value::Unknown,
            Some(b"_ENV" | b"_G") => Value::Globals,
            Some(name) => Value::Variable(self.variable(Home::Local(self.id, index), name), None),
        }
    }

    fn operand(&mut self, operand: usize) -> Value<'a> {
        match operand.checked_sub(Instruction::FIRST_CONSTANT).map(|index| &self.prototype.constants[index]) {
            Some(Constant::Text(text)) => Value::Text(text),
            Some(Constant::Other(Constant::BOOLEAN, bytes)) => Value::Boolean(Some(bytes[0] != 0)),
            Some(Constant::Other(..)) => Value::Unknown,
            None if let Some(&local) = self.live.get(operand) => self.local(local),
            None => self.registers[operand],
        }
    }

    fn field(&mut self, table: Value<'a>, key: usize) -> Value<'a> {
        let owner = match table {
            // TypeScript's compiler puts a class's methods there.
            Value::Variable(owner, class) if self.survey.variables[owner].name == b"prototype" => class,
            Value::Variable(owner, _) => Some(self.survey.variables[owner].name),
            _ => None,
        };
        match (table, self.operand(key)) {
            (Value::Globals, Value::Text(b"_G")) => Value::Globals,
            (Value::Globals, Value::Text(name)) => Value::Variable(self.variable(Home::Global, name), None),
            (_, Value::Text(name)) => Value::Variable(self.variable(Home::Field, name), owner),
            // An element stands for its array.
            (Value::Variable(array, _), _) => Value::Variable(array, Some(b"[]")),
            _ => Value::Unknown,
        }
    }

    fn read(&mut self, value: Value<'a>) -> Value<'a> {
        if let Value::Variable(variable, _) = value {
            self.survey.functions[self.id].accesses.push((variable, false, self.line));
        }
        value
    }

    /// Other variables have been read on their way into the register.
    fn test(&mut self, operand: usize) {
        if let Some(&local) = self.live.get(operand) {
            let local = self.local(local);
            self.read(local);
        }
    }

    fn assign(&mut self, place: Value<'a>, value: Value<'a>) {
        let Value::Variable(variable, owner) = place else { return };
        self.survey.functions[self.id].accesses.push((variable, true, self.line));
        if owner != Some(b"[]") {
            self.survey.variables[variable].values.push((value, owner));
            if let Value::Function(function) = value {
                self.survey.functions[function].holder.get_or_insert((variable, owner));
            }
        }
    }

    fn set(&mut self, register: usize, value: Value<'a>) {
        self.registers[register] = value;
        if let Some(&local) = self.live.get(register) {
            let local = self.local(local);
            self.assign(local, value);
        }
    }

    fn closure(&mut self, inner: &'a Prototype) -> Value<'a> {
        let captured = inner.upvalues.iter().map(|upvalue| match usize::from(upvalue.index) {
            // A local function that calls itself is the next local to be declared.
            register if upvalue.is_register => {
                self.local(self.live.get(register).copied().unwrap_or(self.declared))
            }
            index => self.upvalues[index],
        });
        let captured = captured.collect();
        Value::Function(self.survey.function(inner, captured))
    }

    /// `count` includes the function, and is 0 if the last argument is a list.
    fn call(&mut self, base: usize, count: usize) {
        let end = if count == 0 { self.top.max(base) + 1 } else { base + count };
        let arguments = self.registers[base + 1..end].to_vec();
        let call = Call { callee: self.registers[base], arguments, line: self.line };
        self.survey.functions[self.id].calls.push(call);
        self.registers[base..].fill(Value::Unknown);
        self.top = base;
    }
}
