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
    /// GTA IV and its episodes.
    #[serde(rename = "iv")]
    Iv,
    /// GTA V.
    #[serde(rename = "v")]
    V,
}

impl Game {
    /// Whether it runs on RAGE, the engine of IV and V, and not on RenderWare.
    pub fn is_rage(self) -> bool {
        self >= Game::Iv
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Game::Iii => "GTA III",
            Game::ViceCity => "Vice City",
            Game::SanAndreas => "San Andreas",
            Game::Iv => "GTA IV",
            Game::V => "GTA V",
        })
    }
}
