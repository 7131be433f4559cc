use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A player as the scene numbers them, from 0. It is not the slot of a connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Player(pub u8);

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Something a player does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// Presses Esc.
    Cancel,
    /// Presses a button of an open window.
    Button {
        /// The window's [`id`](crate::Window::id).
        window: u32,
        /// An index into its [`buttons`](crate::Window::buttons).
        index: usize,
    },
    /// Sends a line of chat.
    Chat(String),
    /// Moves the camera's target. Ignored without control.
    Camera(Vec2),
    /// Jumps to the point of the latest event, as the space bar does. Ignored without control.
    QuickCamera,
    /// Leaves the game.
    Leave,
}
