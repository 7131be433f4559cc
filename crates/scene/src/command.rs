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
    /// Asks the server for a window by its kind, or a page of one as `menu/help`. The scene never gets this;
    /// see [`Scene::window`](crate::Scene::window).
    Open(String),
    /// Selects the actors with these ids, in place of those selected. Ignored without control.
    Select(Vec<u32>),
    /// Gives the player's own selected actors the obvious order. Ignored without control.
    Smart {
        /// The place on the ground that was clicked.
        point: Vec2,
        /// The actor that was clicked there.
        target: Option<u32>,
    },
    /// Gives them an order that needs no target, such as `stop`. Ignored without control.
    Order(String),
    /// Hurries through cinematics, or stops doing so: `skip_cutscene`. The script still owns the interface.
    FastForward(bool),
    /// Starts the scene again.
    Restart,
    /// Goes back to the server's latest checkpoint.
    Load,
    /// Leaves the game.
    Leave,
    /// Comes back after leaving.
    Return,
}
