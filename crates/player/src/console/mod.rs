//! Runs console commands against a session. It reads no clock and needs no window.

mod command;
mod screenshots;
mod script;
#[cfg(test)]
mod tests;
mod words;

pub use script::{Script, ScriptError};

use command::Command;
use playback::{Action, Session, Stop, Timed};
use render::Size;
use scene::{Source, Time};
use screenshots::Screenshots;
use script::Line;
use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

/// What `wait` and a frame limit count, on the server's clock and whatever the display's rate. 150 of them come to 4.2 s.
pub const FRAME: Duration = Duration::from_millis(28);
/// About a day.
pub const MOST_FRAMES: u32 = 3_000_000;
/// What to tell someone who hurries a scene that [cannot be](scene::Scene::can_hurry).
pub const CANNOT_HURRY: &str =
    "this scene has no waits to shorten, so skip_cutscene is ignored; `cancel` skips it";

const SCRIPTED_SIZE: Size = Size { width: 1280, height: 720 };
const MOST_REPLIES: usize = 500;

/// Commands that are under way, and what they have answered.
pub struct Console {
    jobs: Vec<Job>,
    /// Unlike a session's clock, it runs on past the scene's end and through a replay.
    now: Time,
    limit: Option<Time>,
    ending: Option<Ending>,
    screenshots: Screenshots,
    replies: VecDeque<Reply>,
    print: fn(&str),
}

/// The script, or a typed line. One's waits do not hold up another.
struct Job {
    lines: std::vec::IntoIter<Line>,
    due: Time,
    /// Of the command that ran last.
    source: Option<Source>,
    is_typed: bool,
    picture: Size,
}

enum Ending {
    Quit,
    FrameLimit,
    Stopped,
    Failed(ScriptError),
}

pub(crate) struct Reply {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Tone {
    Typed,
    Plain,
    Trouble,
}

impl Console {
    /// A console with nothing to do. Its replies go to `print` as well as to the window.
    pub fn new(print: fn(&str)) -> Console {
        let hint = Reply { tone: Tone::Plain, text: "`help` lists the commands.".into() };
        Console {
            jobs: Vec::new(),
            now: Time::ZERO,
            limit: None,
            ending: None,
            screenshots: Screenshots::default(),
            replies: [hint].into(),
            print,
        }
    }

    /// Has it run a script, and be done after `frame_limit` frames. What is due at that very frame still runs.
    #[must_use]
    pub fn scripted(mut self, script: Script, frame_limit: Option<u32>) -> Console {
        self.limit = frame_limit.map(|frames| self.now + FRAME * frames);
        self.start(script, false, SCRIPTED_SIZE);
        self
    }

    /// Runs the session for `span` and each command at its own time, so that it does not matter how time is
    /// sliced. Returns the first viewer's events.
    pub fn advance(&mut self, session: &mut Session, span: Duration) -> Vec<Timed> {
        let end = (self.now + span).min(self.limit.unwrap_or(Time::NEVER));
        let mut events = Vec::new();
        while self.ending.is_none() {
            self.run_what_is_due(session, &mut events);
            if self.ending.is_some() {
                break;
            }
            let next = self.jobs.iter().map(|job| job.due).fold(end, Time::min);
            events.extend(session.run_until(session.real_time() + (next - self.now)));
            self.now = next;
            // A scene that has ended still has its last frame to show.
            if session.stop().is_some_and(|stop| stop != Stop::Ended) {
                self.ending = Some(Ending::Stopped);
            } else if self.jobs.iter().all(|job| job.due > end) && next == end {
                self.ending = (self.limit == Some(end)).then_some(Ending::FrameLimit);
                break;
            }
        }
        events
    }

    /// Whether a command or the frame limit is still to come.
    pub fn is_busy(&self) -> bool {
        !self.is_done() && (self.limit.is_some() || !self.jobs.is_empty())
    }

    /// Whether the run is over: by `quit`, the frame limit, a failure of the script or the session's own limit.
    pub fn is_done(&self) -> bool {
        self.ending.is_some()
    }

    /// Says if the script was cut short.
    ///
    /// # Errors
    /// If it ended at a screenshot that could not be written.
    pub fn finish(self) -> Result<(), ScriptError> {
        let cause = match self.ending {
            Some(Ending::Failed(error)) => return Err(error),
            Some(Ending::Quit) => return Ok(()),
            Some(Ending::FrameLimit) => "the frame limit",
            Some(Ending::Stopped) | None => "the end of the run",
        };
        if let Some(job) = self.jobs.iter().find(|job| !job.is_typed) {
            let rest = match job.lines.len() {
                0 => String::new(),
                1 => ", with 1 command still to run".into(),
                count => format!(", with {count} commands still to run"),
            };
            let warning =
                ScriptError::at(job.source.as_ref(), &format!("{cause} cut the script short{rest}"));
            (self.print)(&format!("warning: {warning}."));
        }
        Ok(())
    }

    /// Takes a line that was typed in a window of this size. It starts with the next advance.
    pub(crate) fn enter(&mut self, text: &str, picture: Size) {
        self.keep(Tone::Typed, format!("] {text}"));
        match Script::typed(text) {
            Ok(script) => self.start(script, true, picture),
            Err(error) => self.say(Tone::Trouble, format!("error: {error}")),
        }
    }

    /// The oldest first.
    pub(crate) fn replies(&self) -> &VecDeque<Reply> {
        &self.replies
    }

    fn start(&mut self, script: Script, is_typed: bool, picture: Size) {
        if !script.lines.is_empty() {
            self.jobs.push(Job {
                lines: script.lines.into_iter(),
                due: self.now,
                source: None,
                is_typed,
                picture,
            });
        }
    }

    fn run_what_is_due(&mut self, session: &mut Session, events: &mut Vec<Timed>) {
        let mut jobs = std::mem::take(&mut self.jobs);
        jobs.retain_mut(|job| {
            while job.due <= self.now && self.ending.is_none() {
                let Some(Line { command, source }) = job.lines.next() else { return false };
                job.source = source;
                // Only `skip_cutscene` gains by reaching the scene before it starts.
                if !matches!(
                    command,
                    Command::Act(Action::Send(scene::Command::FastForward(_))) | Command::Echo(_)
                ) {
                    events.extend(session.run_until(session.real_time()));
                }
                self.obey(command, job, session);
            }
            true
        });
        self.jobs = jobs;
    }

    fn obey(&mut self, command: Command, job: &mut Job, session: &mut Session) {
        match command {
            Command::Act(action) => self.act(action, job, session),
            Command::TellHurry => match session.server() {
                Some(server) => {
                    self.say(Tone::Plain, format!("skip_cutscene is {}", u8::from(server.is_hurried())))
                }
                None => self.warn(job, "only the server knows the value of skip_cutscene"),
            },
            Command::Wait(frames) => job.due += FRAME * frames,
            Command::Screenshot(name) => self.screenshot(name.as_deref(), job, session),
            Command::Echo(text) => self.say(Tone::Plain, text),
            Command::Help => self.say(Tone::Plain, command::help()),
            Command::Quit => self.ending = Some(Ending::Quit),
        }
    }

    fn act(&mut self, action: Action, job: &Job, session: &mut Session) {
        let hurries = action == Action::Send(scene::Command::FastForward(true));
        let why_not = match (&action, session.stop()) {
            (_, Some(stop)) => stop.to_string(),
            (Action::Button(_), _) => "there is no such button".into(),
            (Action::Close, _) => "there is no window that can be closed".into(),
            _ => Stop::Disconnected.to_string(),
        };
        if hurries && session.server().is_some_and(|server| !server.scene().can_hurry()) {
            self.warn(job, CANNOT_HURRY);
        } else if !session.perform_now(action) {
            self.warn(job, &format!("the command was not sent: {why_not}"));
        }
    }

    fn screenshot(&mut self, name: Option<&Path>, job: &Job, session: &Session) {
        let taken = self.screenshots.take(session, job.picture, name);
        match taken.map_err(|cause| ScriptError::at(job.source.as_ref(), &cause)) {
            Ok(path) => {
                self.say(Tone::Plain, format!("screenshot of {}: {}", session.frame().time, path.display()));
                if self.screenshots.lacks_glyphs() {
                    self.warn(job, render::FONT_ADVICE);
                }
            }
            Err(error) if job.is_typed => self.say(Tone::Trouble, format!("error: {error}")),
            Err(error) => self.ending = Some(Ending::Failed(error)),
        }
    }

    fn warn(&mut self, job: &Job, trouble: &str) {
        self.say(Tone::Trouble, format!("warning: {}.", ScriptError::at(job.source.as_ref(), trouble)));
    }

    fn say(&mut self, tone: Tone, text: String) {
        (self.print)(&text);
        self.keep(tone, text);
    }

    fn keep(&mut self, tone: Tone, text: String) {
        if self.replies.len() == MOST_REPLIES {
            self.replies.pop_front();
        }
        self.replies.push_back(Reply { tone, text });
    }
}
