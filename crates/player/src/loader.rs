//! What the window asks of the program that opens it. The window itself knows no game and no format.

use playback::{Cue, Session};
use scene::{Finding, Player, Time};
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

/// Opens inputs and tells about them. It is called off the window's thread, and may take its time.
pub trait Loader: Send + Sync {
    /// A session that has not run.
    ///
    /// # Errors
    /// With why not, in words that are shown as they are.
    fn open(&self, request: &Request) -> Result<Session, String>;

    /// What else could be asked of the same input.
    fn catalogue(&self, request: &Request) -> Catalogue;

    /// The faults of what is asked for, the gravest first.
    ///
    /// # Errors
    /// With why it could not be checked.
    fn check(&self, request: &Request) -> Result<Vec<Report>, String>;

    /// The text of a file that an event's source names.
    fn script(&self, request: &Request, file: &str) -> Option<String>;

    /// The files and folders whose saving changes the scene.
    fn files(&self, request: &Request) -> Vec<PathBuf>;

    /// Whether those can hold models and textures, which must then be read again after a save.
    fn has_art(&self, request: &Request) -> bool;
}

/// What to play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request {
    /// Absent for the demo.
    pub input: Option<PathBuf>,
    /// Absent for the input from its start.
    pub scene: Option<String>,
    /// The roster; none for the usual one.
    pub players: Vec<Player>,
    /// Absent for the usual one.
    pub language: Option<String>,
    /// Whether the host's own timed commands apply, which were meant for the scene that it first opened.
    pub is_cued: bool,
}

impl Request {
    /// The input's name.
    pub fn title(&self) -> String {
        let name = self.input.as_deref().map(|path| path.file_name().unwrap_or(path.as_os_str()));
        name.map_or_else(|| "demo".into(), |name| name.to_string_lossy().into_owned())
    }
}

/// The choices that an input offers.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    /// Whether it plays with no scene named.
    pub plays_from_start: bool,
    /// Each with its length, where that is known without a run.
    pub scenes: Vec<(String, Option<Duration>)>,
    /// Those who can be on the roster.
    pub players: Vec<Player>,
    /// What [`Request::language`] can be.
    pub languages: Vec<String>,
}

/// A finding, and a run that shows it.
#[derive(Clone, Debug)]
pub struct Report {
    /// What and where.
    pub finding: Finding,
    /// Its message, with when it happens.
    pub summary: String,
    /// How to mend it.
    pub advice: Option<String>,
    /// The real times at which Esc leads to it.
    pub skips: Vec<Range<Time>>,
    /// The scene of that run.
    pub scene: Option<String>,
    /// Its roster; none for the usual one.
    pub players: Vec<Player>,
    /// The one who suffers it, unless the first does.
    pub viewer: Option<Player>,
    /// What the players send.
    pub cues: Vec<Cue>,
}
