//! `war3mapMisc.txt` and the game's files that it changes: the gameplay constants.

use crate::text::{decode, uncommented};
use serde::Serialize;
use std::collections::BTreeMap;

/// Constants, from every section of a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Misc {
    /// By key, in lower case.
    pub values: BTreeMap<String, String>,
}

impl Misc {
    /// Reads `key=value` lines and passes over the rest.
    pub fn parse(bytes: &[u8]) -> Misc {
        let text = decode(bytes);
        let pairs = text.lines().filter_map(|line| uncommented(line).split_once('='));
        Misc {
            values: pairs
                .map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim().into()))
                .collect(),
        }
    }

    /// Adds the constants that are not here yet.
    pub(crate) fn underlay(&mut self, mut under: Misc) {
        under.values.append(&mut self.values);
        *self = under;
    }

    /// A constant as a number, whatever the key's letter case; of a list, the first.
    pub fn real(&self, key: &str) -> Option<f32> {
        let first = self.values.get(&key.to_ascii_lowercase())?.split(',').next()?;
        first.trim().parse().ok().filter(|value: &f32| value.is_finite())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finite_numbers_are_found_by_key() {
        let misc =
            Misc::parse(b"[Misc]\r\nMaxUnitSpeed = 522.0 // top\r\n//Off=1\nList=1.5,2\nBad=inf\nWord=x");
        let values = ["maxunitSpeed", "List", "Off", "Bad", "Word"].map(|key| misc.real(key));
        assert_eq!(values, [Some(522.0), Some(1.5), None, None, None]);
    }
}
