use serde::Serialize;
use std::fmt;

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub enum Game {
    /// GTA III.
    #[serde(rename = "iii")]
    Iii,
    /// Vice City.
    #[serde(rename = "vc")]
    ViceCity,
    /// San Andreas.
    #[serde(rename = "sa")]
    SanAndreas,
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Game::Iii => "GTA III",
            Game::ViceCity => "Vice City",
            Game::SanAndreas => "San Andreas",
        })
    }
}
