//! What a session is to do, and why it stops.

use crate::Cue;
use scene::{Player, Time};
use std::fmt;

/// What a [`Session`](crate::Session) does by itself.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// What the viewers do, in any order; those at one time keep theirs.
    pub cues: Vec<Cue>,
    /// When to stop.
    pub limit: Limit,
    /// Whether a script's dialog gets its first button not yet pressed after 2 s.
    pub answer_dialogs: bool,
}

/// When a [`Session`](crate::Session) stops, if the scene has not ended by then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// Never.
    #[default]
    None,
    /// At this real time, or when a dialog has no button left to try.
    Until(Time),
    /// When the first viewer has had control for 10 s after a cinematic, when a dialog has no button
    /// left to try, or at 1200 s.
    Settled,
}

/// Why a [`Session`](crate::Session) has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The scene is over for the first viewer.
    Ended,
    /// The time limit has come.
    TimeUp,
    /// The first viewer has had control for a while.
    Settled,
    /// Every button of a dialog has been pressed before.
    NoButtonLeft,
    /// The first viewer has left.
    Disconnected,
    /// The connection to a remote server is over, and [`Client::closure`](crate::Client::closure) says why.
    Closed,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Stop::Ended => "the scene is over",
            Stop::TimeUp => "the time is up",
            Stop::Settled => "the player has had control for 10 s",
            Stop::NoButtonLeft => "every button of the open dialog has been tried",
            Stop::Disconnected => "the viewer has left",
            Stop::Closed => "the connection is closed",
        })
    }
}

/// Why a plan does not fit a scene.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SessionError {
    /// A cue names a player who does not play.
    #[error("a command is for player {0}, who is not on the roster; add --player {0}")]
    NotOnRoster(Player),
    /// A cue names another player than a remote viewer's own.
    #[error("a command is for player {0}, but a client commands only the player that it names with --player")]
    NotOwnPlayer(Player),
    /// The scene has nobody to show.
    #[error("the scene has no player")]
    EmptyRoster,
}
