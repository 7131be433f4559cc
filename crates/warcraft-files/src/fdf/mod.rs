//! The files that describe the interface: frame definitions (FDF) and skins.

mod files;
mod parser;
mod skins;
#[cfg(test)]
mod tests;
mod tokens;

pub use files::{InterfaceFiles, path};
pub use skins::Skins;

use crate::{Error, limits, text};
use serde::Serialize;
use std::collections::BTreeMap;

/// A frame definition file as it is written: includes and inheritance are not followed.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Fdf {
    /// The paths of its `IncludeFile` lines.
    pub includes: Vec<String>,
    /// The texts of its `StringList` blocks, by key.
    pub strings: BTreeMap<String, String>,
    /// Its outermost frames.
    pub frames: Vec<Frame>,
}

impl Fdf {
    /// Errors call it `file`, and give the line.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Fdf, Error> {
        limits::check_size(file, bytes.len() as u64, limits::DEFINITION_BYTES)?;
        parser::parse(file, &text::decode(bytes))
    }
}

/// A `Frame`, `String`, `Texture` or `Layer` block.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Frame {
    /// In capitals: a frame's type such as `BACKDROP`, or else `STRING`, `TEXTURE` or `LAYER`.
    pub kind: String,
    /// Empty if it has none.
    pub name: String,
    /// The line on which it begins.
    pub line: usize,
    /// The frame that it starts as a copy of.
    pub inherits: Option<String>,
    /// Whether that frame's children are copied too.
    pub with_children: bool,
    /// In the order written.
    pub properties: Vec<Property>,
    /// Likewise.
    pub children: Vec<Frame>,
}

/// A line such as `Width 0.1,`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Property {
    /// Its first word.
    pub name: String,
    /// What follows.
    pub values: Vec<Value>,
}

/// Part of a [`Property`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// Always finite.
    Number(f32),
    /// A quoted string, or a word in capitals such as `TOPLEFT`.
    Text(String),
}

impl Property {
    /// The value at an index, if it is a number.
    pub fn number(&self, index: usize) -> Option<f32> {
        if let Value::Number(number) = self.values.get(index)? { Some(*number) } else { None }
    }

    /// The value at an index, if it is text.
    pub fn text(&self, index: usize) -> Option<&str> {
        if let Value::Text(text) = self.values.get(index)? { Some(text) } else { None }
    }
}
