//! Names, most of which a binary file stores only as hashes.

use crate::jenkins;
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

/// The name of a type or a field, if it is a known one.
pub(super) fn known(hash: u32) -> Option<&'static str> {
    static NAMES: LazyLock<BTreeMap<u32, &str>> = LazyLock::new(|| {
        include_str!("names.txt").lines().map(|name| (jenkins::exact(name), name)).collect()
    });
    NAMES.get(&hash).copied()
}

/// What a model, a label or the like is called. It displays as its text, or else as `hash_XXXXXXXX`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    /// Of the text in lower case; 0 if there is no name.
    pub hash: u32,
    /// Absent where only the hash is stored.
    pub text: Option<String>,
}

impl Name {
    /// From its text, which may be a `hash_XXXXXXXX`.
    pub fn new(text: &str) -> Name {
        let written =
            || Name { hash: jenkins::label(text), text: Some(text.into()).filter(|_| !text.is_empty()) };
        jenkins::spelled(text).map_or_else(written, Name::hashed)
    }

    /// One whose text is lost.
    pub fn hashed(hash: u32) -> Name {
        Name { hash, text: None }
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.hash == 0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.text {
            Some(text) => f.write_str(text),
            None if self.is_empty() => Ok(()),
            None => write!(f, "hash_{:08X}", self.hash),
        }
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
