//! A record's fields as the types that they should have.

use super::{Name, Record, Value};
use crate::Error;

/// No scene needs a larger number, and sums of these stay finite.
const LARGEST: f32 = 1e9;

/// A field that is absent or empty is `None`, and one of another type is an error.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a> {
    pub file: &'a str,
    pub record: &'a Record,
}

fn float(value: &Value) -> Option<f32> {
    match *value {
        Value::Float(number) => Some(number.clamp(-LARGEST, LARGEST)),
        Value::Integer(number) => Some((number as f32).clamp(-LARGEST, LARGEST)),
        Value::NotFinite => Some(0.0),
        _ => None,
    }
}

/// Zero may stand in for any other number, but here it would move what happens.
fn time(value: &Value) -> Option<f32> {
    float(value).filter(|_| !matches!(value, Value::NotFinite))
}

/// Its low 32 bits, since XML spells a word with or without a sign.
fn integer(value: &Value) -> Option<i32> {
    match *value {
        Value::Integer(number) => Some(number as i32),
        Value::Float(number) if number.fract() == 0.0 => Some(number as i32),
        Value::NotFinite => Some(0),
        _ => None,
    }
}

fn vector<const N: usize>(value: &Value) -> Option<[f32; N]> {
    let Value::Vector(numbers) = value else { return None };
    Some(numbers.first_chunk()?.map(|number| number.clamp(-LARGEST, LARGEST)))
}

/// A single value stands for a list of one.
fn each<'a, T>(value: &'a Value, item: impl Fn(&'a Value) -> Option<T>) -> Option<Vec<T>> {
    let items = if let Value::List(items) = value { items } else { std::slice::from_ref(value) };
    items.iter().map(item).collect()
}

impl<'a> Fields<'a> {
    pub fn error(&self, cause: impl Into<String>) -> Error {
        self.record.place.error(self.file, cause)
    }

    /// Its type, without what the names of all have in common.
    pub fn kind(&self) -> &'a str {
        const PREFIX: &str = "rage__cutf";
        let kind = self.record.kind.as_deref().unwrap_or_default();
        let parts = kind.split_at_checked(PREFIX.len());
        parts.filter(|(prefix, _)| prefix.eq_ignore_ascii_case(PREFIX)).map_or(kind, |(_, rest)| rest)
    }

    fn read<T>(
        &self,
        name: &str,
        expected: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let value = self.record.get(name).filter(|value| !matches!(value, Value::Null));
        let wrong = || self.error(format!("the {name} of the structure that starts here is not {expected}"));
        value.map(|value| read(value).ok_or_else(wrong)).transpose()
    }

    pub fn float(&self, name: &str) -> Result<Option<f32>, Error> {
        self.read(name, "a number", float)
    }

    pub fn time(&self, name: &str) -> Result<Option<f32>, Error> {
        self.read(name, "a number", time)
    }

    pub fn integer(&self, name: &str) -> Result<Option<i32>, Error> {
        self.read(name, "a whole number", integer)
    }

    pub fn word(&self, name: &str) -> Result<Option<u32>, Error> {
        Ok(self.integer(name)?.map(i32::cast_unsigned))
    }

    pub fn truth(&self, name: &str) -> Result<Option<bool>, Error> {
        self.read(name, "true or false", |value| match value {
            Value::Bool(truth) => Some(*truth),
            _ => integer(value).map(|number| number != 0),
        })
    }

    pub fn vector<const N: usize>(&self, name: &str) -> Result<Option<[f32; N]>, Error> {
        self.read(name, "a whole vector", vector)
    }

    pub fn name(&self, name: &str) -> Result<Name, Error> {
        let read = |value: &Value| match value {
            Value::Name(name) => Some(name.clone()),
            _ => integer(value).map(|hash| Name::hashed(hash.cast_unsigned())),
        };
        self.read(name, "a name", read).map(Option::unwrap_or_default)
    }

    pub fn times(&self, name: &str) -> Result<Vec<f32>, Error> {
        self.read(name, "a list of numbers", |value| each(value, time)).map(Option::unwrap_or_default)
    }

    pub fn integers(&self, name: &str) -> Result<Vec<i32>, Error> {
        self.read(name, "a list of whole numbers", |value| each(value, integer))
            .map(Option::unwrap_or_default)
    }

    /// Four vectors, or their numbers in a row.
    pub fn corners(&self, name: &str) -> Result<Option<[[f32; 3]; 4]>, Error> {
        self.read(name, "four corners", |value| {
            let in_a_row = || {
                let numbers = each(value, float).filter(|numbers| matches!(numbers.len(), 12 | 16))?;
                numbers.chunks(numbers.len() / 4).map(|corner| corner.first_chunk().copied()).collect()
            };
            each(value, vector).or_else(in_a_row)?.try_into().ok()
        })
    }

    /// With `None` for each null pointer.
    pub fn records(&self, name: &str) -> Result<Vec<Option<Fields<'a>>>, Error> {
        let item = |value: &'a Value| match value {
            Value::Record(record) => Some(Some(Fields { record, ..*self })),
            Value::Null => Some(None),
            _ => None,
        };
        self.read(name, "a list of structures", |value| each(value, item)).map(Option::unwrap_or_default)
    }
}
