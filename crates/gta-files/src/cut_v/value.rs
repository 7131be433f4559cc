//! The tree that both forms of the file are read into.

use super::Name;
use crate::Error;
use serde::{Serialize, Serializer};
use std::sync::Arc;

/// Also stops a ring of pointers.
pub(super) const DEEPEST: usize = 100;
/// Shared pointers let a small file stand for any number of values.
pub(super) const MOST_VALUES: usize = 1_000_000;
/// So much text counts as one value.
pub(super) const BYTES_PER_VALUE: usize = 32;

/// The content of a field.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// A null pointer, or an empty element.
    Null,
    /// True or false.
    Bool(bool),
    /// Of any width; also a choice from an enumeration, or a set of flags.
    Integer(i64),
    /// Always finite.
    Float(f32),
    /// A NaN or an infinity. It is refused as a time, and is zero as any other number.
    #[serde(serialize_with = "as_zero")]
    NotFinite,
    /// A string, or the hash of one.
    Name(Name),
    /// Two to four finite numbers.
    Vector(Vec<f32>),
    /// An array, or the pairs of a map.
    List(Vec<Value>),
    /// A structure.
    Record(Record),
    /// A member whose layout is not public.
    Unread {
        /// Its type and subtype in the schema.
        unread: [u8; 2],
    },
}

/// Where something is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In a binary file.
    Offset(usize),
    /// In XML, from 1.
    Line(usize),
}

/// A structure, which serialises as a map with its `type` first. A type or a field whose name is not
/// known is called `hash_XXXXXXXX`.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Its type, which XML may leave out.
    pub kind: Option<Arc<str>>,
    /// In the file's order.
    pub fields: Vec<(Arc<str>, Value)>,
    /// Where it starts.
    pub place: Place,
}

impl Place {
    /// 0 in a binary file.
    pub fn line(self) -> usize {
        if let Place::Line(line) = self { line } else { 0 }
    }

    pub(super) fn error(self, file: &str, cause: impl Into<String>) -> Error {
        let (file, cause) = (file.into(), cause.into());
        match self {
            Place::Offset(offset) => Error::Damaged { file, offset, cause },
            Place::Line(line) => Error::BadLine { file, line, cause },
        }
    }
}

impl Record {
    /// The field of this name, in any letter case.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.fields.iter().find(|(field, _)| field.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// How much it holds, in the measure of [`MOST_VALUES`].
    pub(super) fn weight(&self) -> usize {
        1 + self
            .fields
            .iter()
            .map(|(name, value)| name.len() / BYTES_PER_VALUE + value.weight())
            .sum::<usize>()
    }
}

fn as_zero<S: Serializer>(serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f32(0.0)
}

impl Value {
    pub(super) fn real(number: f32) -> Value {
        if number.is_finite() { Value::Float(number) } else { Value::NotFinite }
    }

    fn weight(&self) -> usize {
        match self {
            Value::List(items) => 1 + items.iter().map(Value::weight).sum::<usize>(),
            Value::Record(record) => record.weight(),
            Value::Name(Name { text: Some(text), .. }) => 1 + text.len() / BYTES_PER_VALUE,
            _ => 1,
        }
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut map = serializer.serialize_map(None)?;
        if let Some(kind) = &self.kind {
            map.serialize_entry("type", kind)?;
        }
        self.fields.iter().try_for_each(|(name, value)| map.serialize_entry(name, value))?;
        map.end()
    }
}
