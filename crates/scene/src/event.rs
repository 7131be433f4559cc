use crate::{Player, Request, Rgba, Time};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

/// A line of a script.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Source {
    /// The script's name, such as `war3map.j`.
    pub file: Arc<str>,
    /// Counted from 1; 0 stands for the whole file.
    pub line: u32,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.file),
            line => write!(f, "{}:{line}", self.file),
        }
    }
}

/// Something that happened in one player's view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// Scene time.
    pub time: Time,
    /// Who sees it.
    pub player: Player,
    /// What happened.
    pub kind: EventKind,
    /// The author's line that caused it.
    pub source: Option<Source>,
}

impl Event {
    /// An event with no source line.
    pub fn new(time: Time, player: Player, kind: EventKind) -> Event {
        Event { time, player, kind, source: None }
    }
}

/// What an [`Event`] reports. Text is resolved and has no colour codes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described with their variants")]
pub enum EventKind {
    /// The game's interface gives way to the letterbox.
    CinematicStart,
    /// The game's interface is back.
    CinematicEnd,
    /// The player gains or loses control.
    Control { on: bool },
    /// A line that is spoken for `duration`; it may stay on screen longer.
    Dialogue { speaker: String, text: String, duration: Duration },
    /// Text shown over the game for `duration`.
    Message { text: String, duration: Duration },
    /// The camera jumps to a new shot, which has a `name` if its author gave it one.
    Cut { name: Option<String>, eye: Vec3, target: Vec3 },
    /// The filter over the picture goes from one colour to another.
    Fade { from: Rgba, to: Rgba, duration: Duration },
    /// A sound or a piece of music starts. `duration` is absent where only its file could tell.
    Sound { file: String, duration: Option<Duration> },
    /// The player `by` pressed Esc.
    Skip { by: Player },
    /// Scene time stops.
    Pause,
    /// Scene time runs again.
    Resume,
    /// A [`Window`](crate::Window) opens.
    WindowOpen { id: u32, name: String, title: String, buttons: Vec<String> },
    /// A window closes, by the named `button` if one was pressed.
    WindowClose { id: u32, name: String, button: Option<String> },
    /// A script thread was ended before it had finished.
    ThreadDied { function: String, reason: String },
    /// The run goes back to an earlier scene time: zero for a restart, or a checkpoint's.
    Rewind { to: Time },
    /// The scene itself is over.
    End { reason: String },
    /// Something that shows in no trace, and helps to debug a script.
    Log(LogEntry),
    /// The scene asks something of the game that hosts it.
    Host(Request),
    /// A timeline has come to a marker, where it waits if that `holds`.
    Marker { name: String, holds: bool },
}

/// What an [`EventKind::Log`] reports.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described with their variants")]
pub enum LogEntry {
    /// The script takes down any line of dialogue.
    DialogueCleared,
    /// The player's Esc, which is the game's `event`, reaches a `trigger` that listens for it.
    TriggerMatched { event: u32, trigger: String, disabled: bool },
}
