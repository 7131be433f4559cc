//! Which of the game's versions of its data a map plays with.

use crate::Info;

const LAST_REIGN_OF_CHAOS_HEADER: i32 = 18;
const MELEE_FLAG: u32 = 0x4;

/// The game, with or without its expansion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    /// Without.
    ReignOfChaos,
    /// With.
    #[default]
    FrozenThrone,
}

impl Edition {
    pub(crate) fn of(info: Option<&Info>) -> Edition {
        match info {
            Some(info) if info.version <= LAST_REIGN_OF_CHAOS_HEADER => Edition::ReignOfChaos,
            _ => Edition::FrozenThrone,
        }
    }
}

/// Patches rebalance melee maps only, so the game keeps older tables for the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DataSet {
    pub edition: Edition,
    pub melee: bool,
}

impl DataSet {
    pub fn of(info: Option<&Info>, edition: Edition) -> DataSet {
        let melee = info.is_some_and(|info| match info.data_set {
            Some(1) => false,
            Some(2) => true,
            _ => info.flags & MELEE_FLAG != 0,
        });
        DataSet { edition, melee }
    }

    /// Such as `custom_v1` for a folder, and `custom,v1` after a key.
    pub fn name(self, separator: char) -> String {
        let version = u8::from(self.edition == Edition::FrozenThrone);
        format!("{}{separator}v{version}", if self.melee { "melee" } else { "custom" })
    }
}
