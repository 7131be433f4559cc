use crate::{Command, Text, Widget};
use serde::{Deserialize, Serialize};

/// A dialog over the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Window {
    /// Names it in a [`Command::Button`](crate::Command::Button).
    pub id: u32,
    /// Its kind: `dialog` for a script's, or `quests`, `menu`, `allies` or `log`. A client keeps one window of
    /// each kind but the first.
    pub name: String,
    /// How it treats input and time.
    pub flags: WindowFlags,
    /// The text above the buttons.
    pub title: Text,
    /// The buttons' labels, from the top.
    pub buttons: Vec<Text>,
    /// What the client does for each button. Where there is none, it sends [`Command::Button`].
    pub reactions: Vec<Reaction>,
    /// Its layout, back to front. With none, it is drawn plainly from its title and buttons.
    pub widgets: Vec<Widget>,
}

impl Window {
    /// A pause menu for a scene that has no interface of its own.
    pub fn plain_menu() -> Window {
        Window {
            name: "menu".into(),
            flags: WindowFlags::MODAL,
            title: "Paused".into(),
            buttons: ["Return", "Restart", "Leave"].map(Text::from).into(),
            reactions: vec![Reaction::Close, Reaction::SendAndClose(Command::Restart), Reaction::Disconnect],
            ..Window::default()
        }
    }

    /// Whether a lone client stops scene time while it is open.
    pub fn pauses(&self) -> bool {
        self.flags.contains(WindowFlags::MODAL) && !self.flags.contains(WindowFlags::NO_PAUSE)
    }
}

/// What a client does when a button of one of its own windows is pressed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reaction {
    /// Closes the window.
    Close,
    /// Sends a command and leaves the window open, as for [`Command::Open`] of another of its pages.
    Send(Command),
    /// Sends a command, and then closes the window.
    SendAndClose(Command),
    /// Leaves the server.
    Disconnect,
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
