//! `war3mapMisc.txt`: the gameplay constants that a map changes.

use serde::Serialize;
use std::collections::BTreeMap;

/// Changed constants, from every section of the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Misc {
    /// By key, in lower case.
    pub values: BTreeMap<String, String>,
}

impl Misc {
    /// Reads `key=value` lines and passes over the rest.
    pub fn parse(bytes: &[u8]) -> Misc {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let lines = text.split(['\n', '\r']);
        let pairs = lines.filter_map(|line| line.split("//").next()?.split_once('='));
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
