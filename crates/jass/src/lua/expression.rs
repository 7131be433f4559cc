use super::{Binding, Translator, neutral};
use crate::ast::{Expression, Form, Name};
use crate::lexer::{Symbol, show, unescape};
use crate::types::Type;

/// So many strings are joined in one call, since its arguments must fit in Lua's registers.
const MOST_JOINED: usize = 32;

/// Lua text that needs no brackets as an operand, with its type.
type Value = (String, Type);

pub(super) fn quoted(bytes: &[u8]) -> String {
    let escaped = |byte: u8| format!("\\{byte:03}");
    let mut text = String::from('"');
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '"' | '\\' => text.extend(['\\', character]),
                '\n' => text += "\\n",
                _ if character.is_ascii_control() => text += &escaped(character as u8),
                _ => text.push(character),
            }
        }
        text.extend(chunk.invalid().iter().copied().map(escaped));
    }
    text + "\""
}

fn integer(value: i32) -> Value {
    (if value < 0 { format!("({value})") } else { value.to_string() }, Type::INTEGER)
}

fn real(value: f32) -> Value {
    let size = if value.is_finite() { format!("{:?}", f64::from(value.abs())) } else { "1e999".into() };
    (if value.is_sign_negative() { format!("(-{size})") } else { size }, Type::REAL)
}

/// Wraps to 32 bits. With `%` rather than a mask, so that a float from a caller in Lua is no error.
const WRAP: (&str, &str) = ("((", " + 0x80000000) % 0x100000000 - 0x80000000)");

/// A run of operations, each around those before it. Its text is put together once, since a run may be long.
struct Chain {
    openings: Vec<&'static str>,
    rest: String,
}

impl Chain {
    fn new(first: String) -> Chain {
        Chain { openings: Vec::new(), rest: first }
    }

    fn surround(&mut self, (opening, closing): (&'static str, &str)) {
        self.openings.push(opening);
        self.rest += closing;
    }

    fn text(self) -> String {
        String::from_iter(self.openings.into_iter().rev()) + &self.rest
    }
}

fn converted((text, found): Value, wanted: Type) -> String {
    match (found, wanted) {
        (Type::NULL, _) => neutral(wanted).into(),
        (Type::INTEGER, Type::REAL) => match text.trim_matches(['(', ')']).parse::<i32>() {
            Ok(constant) => real(constant as f32).0,
            Err(_) => format!("__jreal({text})"),
        },
        _ => text,
    }
}

impl Translator<'_> {
    pub(super) fn value_as(&self, expression: &Expression, wanted: Type) -> String {
        let value = self.value(expression);
        if value.1 == Type::CODE && wanted.is_handle() {
            return format!("Condition({})", value.0);
        }
        converted(value, wanted)
    }

    /// A function that nothing calls may name a variable that does not exist.
    pub(super) fn variable(&self, name: Name) -> Binding {
        let known = self.locals.get(name.text).or_else(|| self.globals.get(name.text)).cloned();
        known.unwrap_or_else(|| Binding {
            lua: undeclared(name),
            value_type: Type::NOTHING,
            may_be_unset: false,
        })
    }

    pub(super) fn call(&self, name: Name, arguments: &[Expression]) -> Value {
        let Some(callable) = self.callables.get(name.text) else {
            return (format!("{}()", undeclared(name)), Type::NOTHING);
        };
        let arguments = arguments.iter().zip(&callable.parameters);
        let arguments: Vec<_> =
            arguments.map(|(argument, &wanted)| self.value_as(argument, wanted)).collect();
        (format!("{}({})", callable.lua, arguments.join(", ")), callable.returns)
    }

    fn value(&self, expression: &Expression) -> Value {
        let logic = |operands: &[Expression], word| {
            let operands: Vec<_> = operands.iter().map(|it| self.value_as(it, Type::BOOLEAN)).collect();
            (format!("({})", operands.join(word)), Type::BOOLEAN)
        };
        match &expression.form {
            Form::Integer(value) => integer(*value),
            Form::Real(value) => real(*value),
            Form::Boolean(value) => (value.to_string(), Type::BOOLEAN),
            Form::Null => ("nil".into(), Type::NULL),
            Form::String(literal) => (quoted(&unescape(literal)), Type::STRING),
            Form::Code(name) => (
                self.callables.get(name.text).map_or_else(|| undeclared(*name), |it| it.lua.clone()),
                Type::CODE,
            ),
            Form::Variable(name) => match self.variable(*name) {
                Binding { lua, value_type, may_be_unset: true } => (
                    format!("({lua} == __jnothing and __junset({}) or {lua})", quoted(name.text)),
                    value_type,
                ),
                Binding { lua, value_type, .. } => (lua, value_type),
            },
            Form::Element(name, index) => {
                let array = self.variable(*name);
                (format!("{}[{}]", array.lua, self.value_as(index, Type::INTEGER)), array.value_type)
            }
            Form::Call(name, arguments) => self.call(*name, arguments),
            Form::Negate(operand) => match operand.form {
                Form::Integer(value) => integer(value.wrapping_neg()),
                Form::Real(value) => real(-value),
                _ => match self.value(operand) {
                    (text, Type::INTEGER) => (format!("{}-{text}{}", WRAP.0, WRAP.1), Type::INTEGER),
                    (text, of) => (format!("(-{text})"), of),
                },
            },
            Form::Not(operand) => (format!("(not {})", self.value_as(operand, Type::BOOLEAN)), Type::BOOLEAN),
            Form::Arithmetic(first, rest) => self.arithmetic(first, rest),
            Form::Compare(left, symbol, right) => {
                (self.comparison(self.value(left), *symbol, self.value(right)), Type::BOOLEAN)
            }
            Form::All(operands) => logic(operands, " and "),
            Form::Any(operands) => logic(operands, " or "),
        }
    }

    fn arithmetic(&self, first: &Expression, rest: &[(Symbol, Expression)]) -> Value {
        let (first, mut of) = self.value(first);
        let mut chain = Chain::new(first);
        if !of.is_number() {
            for group in rest.chunks(MOST_JOINED) {
                let parts: Vec<_> = group.iter().map(|(_, part)| self.value(part).0).collect();
                chain.surround(("__jjoin(", &format!(", {}, false)", parts.join(", "))));
            }
            return (chain.text(), Type::STRING);
        }
        // A run of sums or of products is right in its low 32 bits, and so wraps only once.
        let mut is_open = false;
        for (symbol, operand) in rest {
            let (right, sign) = (self.value(operand), symbol.text());
            let is_whole = of == Type::INTEGER && right.1 == Type::INTEGER;
            let divides = matches!(symbol, Symbol::Slash | Symbol::Percent);
            if std::mem::replace(&mut is_open, is_whole) && (divides || !is_whole) {
                chain.surround(WRAP);
            }
            if of == Type::INTEGER && !is_whole {
                (chain, of) = (Chain::new(converted((chain.text(), of), Type::REAL)), Type::REAL);
            }
            let right = converted(right, of);
            let (opening, closing) = match symbol {
                Symbol::Slash if is_whole => ("__jquotient(", format!(", {right})")),
                Symbol::Percent if is_whole => ("__jremainder(", format!(", {right})")),
                _ if is_whole => ("", format!(" {sign} {right}")),
                _ if divides => ("__jdivide(", format!(", {right})")),
                _ => ("__jreal(", format!(" {sign} {right})")),
            };
            chain.surround((opening, &closing));
        }
        if is_open {
            chain.surround(WRAP);
        }
        (chain.text(), of)
    }

    fn comparison(&self, left: Value, symbol: Symbol, right: Value) -> String {
        let common = if left.1 == Type::NULL || right.1 == Type::REAL { right.1 } else { left.1 };
        let [a, b] = [left, right].map(|value| converted(value, common));
        let sign = if symbol == Symbol::Unequal { "~=".into() } else { symbol.text() };
        match (common, symbol) {
            (Type::REAL, Symbol::Equal) => format!("__jnear({a}, {b})"),
            // These differ from `>=` and `<=` for what is not a number.
            (Type::REAL, Symbol::AtLeast) => format!("(not ({a} < {b}))"),
            (Type::REAL, Symbol::AtMost) => format!("(not ({a} > {b}))"),
            // A caller in Lua may give nil for false.
            (Type::BOOLEAN, _) => format!("(not {a} {sign} not {b})"),
            _ => match self.zeros.get(&self.types.family(common)) {
                Some(zero) => format!("(({a} or {zero}) {sign} ({b} or {zero}))"),
                None => format!("({a} {sign} {b})"),
            },
        }
    }
}

fn undeclared(name: Name) -> String {
    format!("_ENV[\"{}?\"]", show(name.text))
}
