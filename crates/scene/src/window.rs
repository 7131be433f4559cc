use crate::Text;
use serde::{Deserialize, Serialize};

/// A dialog over the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Window {
    /// Names it in a [`Command::Button`](crate::Command::Button).
    pub id: u32,
    /// Its kind: `dialog` for a script's.
    pub name: String,
    /// How it treats input and time.
    pub flags: WindowFlags,
    /// The text above the buttons.
    pub title: Text,
    /// The buttons' labels, from the top.
    pub buttons: Vec<Text>,
}

/// How a [`Window`] treats input and time. The flags are independent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowFlags(u8);

impl WindowFlags {
    /// Takes every click and key while it is on top.
    pub const MODAL: WindowFlags = WindowFlags(2);
    /// Does not stop time, although it is modal.
    pub const NO_PAUSE: WindowFlags = WindowFlags(8);
    /// Esc does not close it.
    pub const NO_ESCAPE: WindowFlags = WindowFlags(16);

    /// The flags of both.
    pub const fn with(self, other: WindowFlags) -> WindowFlags {
        WindowFlags(self.0 | other.0)
    }

    /// Whether all of `other` are set.
    pub const fn contains(self, other: WindowFlags) -> bool {
        self.0 & other.0 == other.0
    }
}
