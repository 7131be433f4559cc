use crate::{Action, Client, Cue, MemoryTransport, Role, Server, Timed};
use scene::{EventKind, Frame, Player, Scene, Status, Time};
use std::collections::{BTreeSet, VecDeque};
use std::fmt;
use std::time::Duration;

const ANSWER_AFTER: Duration = Duration::from_secs(2);
const SETTLED_AFTER: Duration = Duration::from_secs(10);
const LONGEST_RUN: Time = Time::from_millis(1_200_000);
/// Shorter than the waits above, so that none of them can run out within one step.
const LONGEST_STEP: Duration = Duration::from_secs(1);

/// What a [`Session`] does by itself.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// What the viewers do, in any order; those at one time keep theirs.
    pub cues: Vec<Cue>,
    /// When to stop.
    pub limit: Limit,
    /// Whether a dialog gets its first button not yet pressed after 2 s.
    pub answer_dialogs: bool,
}

/// When a [`Session`] stops, if the scene has not ended by then.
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

/// Why a [`Session`] has stopped.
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
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Stop::Ended => "the scene is over",
            Stop::TimeUp => "the time is up",
            Stop::Settled => "the player has had control for 10 s",
            Stop::NoButtonLeft => "every button of the open dialog has been tried",
            Stop::Disconnected => "the viewer has left",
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
    /// The scene has nobody to show.
    #[error("the scene has no player")]
    EmptyRoster,
}

/// A server, and a client for each player of its roster. The first is the one shown.
pub struct Session {
    server: Server,
    viewers: Vec<Viewer>,
    cues: VecDeque<Cue>,
    missed: Vec<Cue>,
    limit: Limit,
    answer_dialogs: bool,
    shown: Handback,
    last_frame: Frame,
    stop: Option<Stop>,
}

struct Viewer {
    client: Client,
    answer_at: Option<Time>,
    /// By title, place and label, since scripts build the same dialog again under new handles.
    pressed: BTreeSet<(String, usize, String)>,
}

/// Follows the first viewer's events to tell since when they have had the game back.
#[derive(Default)]
struct Handback {
    has_seen_cinematic: bool,
    in_cinematic: bool,
    without_control: bool,
    since: Option<Time>,
}

impl Handback {
    fn follow(&mut self, timed: &Timed) {
        match timed.event.kind {
            EventKind::CinematicStart => (self.has_seen_cinematic, self.in_cinematic) = (true, true),
            EventKind::CinematicEnd => self.in_cinematic = false,
            EventKind::Control { on } => self.without_control = !on,
            _ => return,
        }
        let handed_back = self.has_seen_cinematic && !self.in_cinematic && !self.without_control;
        self.since = handed_back.then_some(timed.real_time);
    }
}

impl Session {
    /// Connects the viewers to a scene that has not started.
    ///
    /// # Errors
    /// If a cue is for a player who is not on the scene's roster.
    pub fn new(scene: Box<dyn Scene>, mut plan: Plan) -> Result<Session, SessionError> {
        let roster = scene.roster();
        let first = *roster.first().ok_or(SessionError::EmptyRoster)?;
        if let Some(stranger) =
            plan.cues.iter().filter_map(|cue| cue.player).find(|player| !roster.contains(player))
        {
            return Err(SessionError::NotOnRoster(stranger));
        }
        plan.cues.iter_mut().for_each(|cue| cue.player = cue.player.or(Some(first)));
        plan.cues.sort_by_key(|cue| cue.time);
        let mut server = Server::new(scene);
        let mut connect = |player| {
            let (near, far) = MemoryTransport::pair();
            server.accept(Box::new(far));
            Viewer {
                client: Client::join(Box::new(near), player, Role::Player),
                answer_at: None,
                pressed: BTreeSet::new(),
            }
        };
        Ok(Session {
            viewers: roster.into_iter().map(&mut connect).collect(),
            server,
            cues: plan.cues.into(),
            missed: Vec::new(),
            limit: plan.limit,
            answer_dialogs: plan.answer_dialogs,
            shown: Handback::default(),
            last_frame: Frame::default(),
            stop: None,
        })
    }

    /// Runs to a real time, or to where it stops, and returns the first viewer's events on the way.
    pub fn run_until(&mut self, to: Time) -> Vec<Timed> {
        let mut events = Vec::new();
        while self.stop.is_none() {
            let now = self.server.real_time();
            let due = self.next_due().into_iter().chain(self.deadline().map(|(time, _)| time));
            let next = due.fold(to.min(now + LONGEST_STEP), Time::min).max(now);
            self.server.run_unseen(next);
            self.take_events(&mut events);
            while self.stop.is_none() && self.next_due().is_some_and(|due| due <= next) {
                self.look(&mut events);
                self.act(next);
                self.server.run_unseen(next);
                self.take_events(&mut events);
            }
            self.stop = self.stop.or(self.deadline().filter(|&(time, _)| time <= next).map(|(_, stop)| stop));
            if next >= to {
                break;
            }
        }
        self.look(&mut events);
        events
    }

    /// What the first viewer sees, as its client decoded it.
    pub fn frame(&self) -> &Frame {
        self.viewers.first().and_then(|viewer| viewer.client.frame()).unwrap_or(&self.last_frame)
    }

    /// The first viewer's client, unless it has left. What it sends takes effect in the next run.
    pub fn client(&mut self) -> Option<&mut Client> {
        self.viewers.first_mut().map(|viewer| &mut viewer.client)
    }

    /// The server, and through it the scene.
    pub fn server(&self) -> &Server {
        &self.server
    }

    /// Why it has stopped, if it has.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// The cues that found no such button or viewer, and those whose time has not come.
    pub fn unsent(&self) -> impl Iterator<Item = &Cue> {
        self.missed.iter().chain(&self.cues)
    }

    fn deadline(&self) -> Option<(Time, Stop)> {
        match (self.limit, self.shown.since.map(|since| since + SETTLED_AFTER)) {
            (Limit::None, _) => None,
            (Limit::Until(time), _) => Some((time, Stop::TimeUp)),
            (Limit::Settled, Some(settled)) if settled < LONGEST_RUN => Some((settled, Stop::Settled)),
            (Limit::Settled, _) => Some((LONGEST_RUN, Stop::TimeUp)),
        }
    }

    /// Brings the clients' frames up to date.
    fn look(&mut self, shown: &mut Vec<Timed>) {
        self.server.run_until(self.server.real_time());
        self.take_events(shown);
    }

    fn take_events(&mut self, shown: &mut Vec<Timed>) {
        for (index, viewer) in self.viewers.iter_mut().enumerate() {
            for timed in viewer.client.poll() {
                match timed.event.kind {
                    EventKind::WindowOpen { .. } | EventKind::WindowClose { .. } if self.answer_dialogs => {
                        viewer.answer_at = Some(timed.real_time + ANSWER_AFTER);
                    }
                    EventKind::End { .. } if index == 0 => self.stop = Some(Stop::Ended),
                    _ => {}
                }
                if index == 0 {
                    self.shown.follow(&timed);
                    shown.push(timed);
                }
            }
        }
        if self.server.status() == Status::Ended {
            self.stop = self.stop.or(Some(Stop::Ended));
        }
    }

    fn next_due(&self) -> Option<Time> {
        let answers = self.viewers.iter().filter_map(|viewer| viewer.answer_at);
        answers.chain(self.cues.front().map(|cue| cue.time)).min()
    }

    /// Does one thing that is due.
    fn act(&mut self, now: Time) {
        let is_due = |viewer: &&mut Viewer| viewer.answer_at.is_some_and(|time| time <= now);
        if let Some(cue) = self.cues.pop_front_if(|cue| cue.time <= now) {
            if !self.perform(&cue) {
                self.missed.push(cue);
            }
        } else if let Some(viewer) = self.viewers.iter_mut().find(is_due)
            && !viewer.answer()
            && self.limit != Limit::None
        {
            self.stop = Some(Stop::NoButtonLeft);
        }
    }

    fn perform(&mut self, cue: &Cue) -> bool {
        let found = self.viewers.iter().position(|viewer| Some(viewer.client.player()) == cue.player);
        let Some(index) = found else { return false };
        match &cue.action {
            Action::Send(command) => self.viewers[index].client.send(command.clone()),
            Action::Button(button) => return self.viewers[index].client.press_button(*button),
            Action::Disconnect if index == 0 => {
                self.last_frame = self.frame().clone();
                self.viewers.clear();
                self.stop = Some(Stop::Disconnected);
            }
            Action::Disconnect => drop(self.viewers.remove(index)),
        }
        true
    }
}

impl Viewer {
    /// False if a dialog is open and has no button left.
    fn answer(&mut self) -> bool {
        self.answer_at = None;
        let Some(window) = self.client.top_window() else { return true };
        let mut buttons = window.buttons.iter().enumerate();
        let new = buttons.position(|(index, label)| {
            self.pressed.insert((window.title.to_string(), index, label.to_string()))
        });
        new.is_some_and(|index| self.client.press_button(index))
    }
}
