//! `war3skins.txt` and `war3mapSkin.txt`: the art behind each key, by race.

use crate::text::{decode, uncommented};
use serde::Serialize;
use std::collections::BTreeMap;

/// A skin file.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Skins {
    /// Values by section and key, both in lower case.
    pub sections: BTreeMap<String, BTreeMap<String, String>>,
}

impl Skins {
    /// Reads `[Section]` and `key=value` lines, and passes over the rest.
    pub fn parse(bytes: &[u8]) -> Skins {
        let mut skins = Skins::default();
        let mut section = None;
        for line in decode(bytes).lines() {
            let line = uncommented(line).trim();
            if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                section = Some(skins.sections.entry(name.trim().to_ascii_lowercase()).or_default());
            } else if let (Some(section), Some((key, value))) = (&mut section, line.split_once('=')) {
                section.insert(key.trim().to_ascii_lowercase(), value.trim().into());
            }
        }
        skins
    }

    /// Adds the keys that are not here yet.
    pub(crate) fn underlay(&mut self, under: Skins) {
        for (name, mut values) in under.sections {
            let section = self.sections.entry(name).or_default();
            values.append(section);
            *section = values;
        }
    }

    /// A value, whatever the letter case of its section and key.
    pub fn get(&self, section: &str, key: &str) -> Option<&str> {
        Some(self.sections.get(&section.to_ascii_lowercase())?.get(&key.to_ascii_lowercase())?)
    }
}
