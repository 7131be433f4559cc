//! Lua's values as the 32 bits that natives take and give.
//!
//! A handle is a light userdata that holds its number, so it compares and indexes by identity and costs no memory.

use crate::handle as h;
use crate::script::{Binding, Script};
use crate::world::World;
use jass::{Str, Type};
use mlua::{LightUserData, Lua, Value};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub enum Kind {
    Plain(Type),
    /// A `boolexpr`, for which a function may stand.
    Predicate(Type),
    /// One of the constants of a `Convert` native, with a number for its family. Unlike in JASS, 0 is not null.
    Numbered(u64),
}

pub struct Signature {
    pub parameters: Vec<Kind>,
    pub returns: Kind,
    /// Whether it can put its thread to sleep, or fail.
    pub may_stop: bool,
    /// Whether a null string is all that it can give. It then gives an empty one, which can be joined.
    pub is_absent: bool,
}

pub struct Signatures {
    /// For each of the program's natives.
    pub natives: Vec<Arc<Signature>>,
    families: Vec<Type>,
}

impl Signatures {
    pub fn new(script: &Script) -> Signatures {
        let program = &script.program;
        let converters =
            program.natives().iter().filter(|it| it.name.starts_with("Convert") && it.returns.is_handle());
        let families: Vec<_> = converters.map(|native| program.family(native.returns)).collect();
        let kind = |&of: &Type| match families.iter().position(|&family| family == program.family(of)) {
            Some(index) => Kind::Numbered(index as u64 + 1),
            None if matches!(program.type_name(of), "boolexpr" | "conditionfunc" | "filterfunc") => {
                Kind::Predicate(of)
            }
            None => Kind::Plain(of),
        };
        let stopping: Vec<_> = crate::natives::all().filter(|it| it.may_stop).map(|it| it.name).collect();
        let signature = |(native, binding): (&jass::Native, &Binding)| Signature {
            parameters: native.parameters.iter().map(kind).collect(),
            returns: kind(&native.returns),
            may_stop: stopping.contains(&&*native.name),
            is_absent: matches!(binding, Binding::Ignored | Binding::Missing),
        };
        let natives = program.natives().iter().zip(&script.bindings).map(signature).map(Arc::new).collect();
        Signatures { natives, families }
    }
}

/// The type as which each object first reached the script, for `tostring`.
#[derive(Default)]
pub struct HandleTypes(Vec<Type>);

impl HandleTypes {
    const MOST: usize = 1 << 22;

    fn index(bits: u32) -> usize {
        bits.wrapping_sub(h::Player::numbered(0).0) as usize
    }

    fn note(&mut self, bits: u32, of: Type) {
        let index = Self::index(bits);
        if (self.0.len()..Self::MOST).contains(&index) {
            self.0.resize(index + 1, Type::HANDLE);
        }
        if let Some(known @ &mut Type::HANDLE) = self.0.get_mut(index) {
            *known = of;
        }
    }
}

fn handle(number: u64) -> Value {
    Value::LightUserData(LightUserData(std::ptr::without_provenance_mut(number as usize)))
}

pub fn object(bits: u32) -> Value {
    handle(bits.into())
}

pub fn number_of(handle: LightUserData) -> u64 {
    handle.0.addr() as u64
}

pub fn is_true(value: &Value) -> bool {
    !matches!(value, Value::Nil | Value::Boolean(false))
}

/// Whatever is no number counts as 0.
fn number(lua: &Lua, value: &Value) -> f64 {
    match *value {
        Value::Integer(whole) => whole as f64,
        Value::Number(number) => number,
        Value::String(_) => lua.coerce_number(value.clone()).ok().flatten().unwrap_or_default(),
        _ => 0.0,
    }
}

impl World {
    /// A value of the wrong type counts as null.
    pub(super) fn bits_of(&mut self, lua: &Lua, value: &Value, kind: Kind) -> mlua::Result<u32> {
        Ok(match (kind, value) {
            (Kind::Plain(Type::INTEGER), &Value::Integer(whole)) => whole as u32,
            (Kind::Plain(Type::INTEGER), _) => number(lua, value) as i64 as u32,
            (Kind::Plain(Type::REAL), _) => (number(lua, value) as f32).to_bits(),
            (Kind::Plain(Type::BOOLEAN), _) => is_true(value).into(),
            (Kind::Plain(Type::STRING), Value::String(text)) => self.string(&text.as_bytes()).0,
            (Kind::Plain(Type::STRING), _) => {
                lua.coerce_string(value.clone())?.map_or(0, |text| self.string(&text.as_bytes()).0)
            }
            (Kind::Plain(Type::CODE), Value::Function(function)) => self.routine_of(function)?.closure,
            (Kind::Plain(Type::CODE), _) => 0,
            (Kind::Predicate(_), Value::Function(function)) => {
                let routine = self.routine_of(function)?;
                self.condition(routine).0
            }
            (_, &Value::LightUserData(handle)) => number_of(handle) as u32,
            _ => 0,
        })
    }

    pub(super) fn result_of(
        &mut self,
        lua: &Lua,
        bits: u32,
        signature: &Signature,
    ) -> mlua::Result<Option<Value>> {
        Ok(Some(match signature.returns {
            Kind::Plain(Type::NOTHING) => return Ok(None),
            Kind::Plain(Type::INTEGER) => Value::Integer(bits.cast_signed().into()),
            Kind::Plain(Type::REAL) => Value::Number(f32::from_bits(bits).into()),
            Kind::Plain(Type::BOOLEAN) => Value::Boolean(bits != 0),
            Kind::Plain(Type::STRING) if bits != 0 || signature.is_absent => {
                Value::String(lua.create_string(self.bytes(Str(bits)))?)
            }
            Kind::Numbered(family) => handle(family << 32 | u64::from(bits)),
            _ if bits == 0 => Value::Nil,
            Kind::Plain(of) | Kind::Predicate(of) => {
                self.runtime().handle_types.note(bits, of);
                object(bits)
            }
        }))
    }

    /// Such as `unit: 0010001C`.
    pub(super) fn handle_text(&mut self, handle: LightUserData) -> String {
        let (family, bits) = ((number_of(handle) >> 32) as usize, number_of(handle) as u32);
        let of = match family.checked_sub(1) {
            Some(index) => self.lua_code().signatures.families.get(index).copied(),
            None => self.runtime().handle_types.0.get(HandleTypes::index(bits)).copied(),
        };
        format!("{}: {bits:08X}", self.machine.program().type_name(of.unwrap_or(Type::HANDLE)))
    }
}
