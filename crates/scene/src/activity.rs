//! What a check needs to know of a scene's script, beyond what a player sees.

use crate::{Source, Time};
use std::sync::Arc;

/// What a scene's script is about. One with no script has the default.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Activity {
    /// Counts the script's wake-ups. A loop or a timer that wakes at one line many times a second counts once a second.
    pub wakes: u64,
    /// The cinematics that have started, in order; one that is started again is there again.
    pub cinematics: Vec<Arc<str>>,
    /// Whether the first of them was started out of its story order.
    pub forced: bool,
    /// What the cinematics and the script's answers to Esc are waiting for.
    pub waits: Vec<Wait>,
    /// When the script's next timer that runs only once is due.
    pub next_alarm: Option<Time>,
    /// Where the script answered the latest Esc.
    pub escape_handler: Option<Source>,
}

/// A thread or a timer that has more to do.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Wait {
    /// The line that waits.
    pub source: Option<Source>,
    /// Whether it is a cinematic's that began before the latest Esc.
    pub outlives_escape: bool,
    /// Whether it has come back to this line again and again.
    pub repeats: bool,
}
