//! A map's script, and where in the map it is.

use crate::text::{decode, uncommented};
use crate::{Error, Package};
use serde::Serialize;

/// Source text, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Script {
    /// The member's name, such as `war3map.j`.
    pub name: String,
    /// What it is written in.
    pub language: Language,
    /// Usually UTF-8.
    pub bytes: Vec<u8>,
}

/// A language that maps are scripted in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// The game's own.
    #[default]
    Jass,
    /// From patch 1.31.
    Lua,
}

const PLACES: [(&str, Language); 4] = [
    ("war3map.j", Language::Jass),
    ("scripts\\war3map.j", Language::Jass),
    ("war3map.lua", Language::Lua),
    ("scripts\\war3map.lua", Language::Lua),
];

impl Script {
    pub(crate) const COMMON: &str = "Scripts\\common.j";
    pub(crate) const LIBRARY: &str = "Scripts\\Blizzard.j";

    /// Whether it is a common.j from before patch 1.29, which numbers the neutral players from 12.
    pub(crate) fn has_twelve_players(&self) -> bool {
        decode(&self.bytes).lines().any(|line| {
            uncommented(line).split_once('=').is_some_and(|(declared, value)| {
                value.trim() == "15"
                    && declared.split_whitespace().next_back() == Some("PLAYER_NEUTRAL_PASSIVE")
            })
        })
    }

    /// The first script that can be read, in the preferred language if there is one.
    /// Protected maps leave empty and damaged decoys in the places that they do not use.
    pub(crate) fn find(package: &Package, preferred: Language) -> Result<Script, Error> {
        let mut places = PLACES;
        places.sort_by_key(|&(_, language)| language != preferred);
        let mut damage = None;
        for (name, language) in places {
            match Script::read(package, name, language) {
                Ok(Some(script)) => return Ok(script),
                Ok(None) => {}
                Err(error) => damage = damage.or(Some(error)),
            }
        }
        Err(package.cut_off().or(damage).unwrap_or_else(|| Error::NoScript { file: package.name().into() }))
    }

    fn read(package: &Package, name: &str, language: Language) -> Result<Option<Script>, Error> {
        package.parse(name, |_, bytes| Ok(Script { name: name.into(), language, bytes: bytes.to_vec() }))
    }
}
