//! What a recorded session knows of its whole run: the input, the checkpoints and the events.

use super::checkpoints::Checkpoints;
use super::{Host, Session};
use crate::{Cue, MemoryTransport, Timed};
use scene::{Frame, Time};

/// Of one viewer. Later ones are played, but not filed.
const MOST_EVENTS: usize = 50_000;

pub(super) struct Tape {
    /// By time.
    pub log: Vec<Batch>,
    /// Each is from before any input at its own time.
    pub checkpoints: Checkpoints,
    /// By viewer.
    pub events: Vec<Vec<Timed>>,
    /// Rises whenever the future changes.
    pub revision: u64,
    /// How far a scout has come, and whether that is the end.
    pub scouted: Time,
    pub is_complete: bool,
    pub length: Time,
}

/// What the viewers did between two runs.
#[derive(Clone)]
pub(super) struct Batch {
    pub time: Time,
    pub cues: Vec<Cue>,
    /// Whether it reached the scene before that started.
    pub is_early: bool,
}

/// A viewer's events, from the one of this number.
pub(super) struct Heard(usize, Vec<Timed>);

impl Tape {
    pub fn new(start: &Session, log: Vec<Batch>) -> Tape {
        let mut checkpoints = Checkpoints::new(start.viewers.len());
        checkpoints.keep(start.fork());
        let events = vec![Vec::new(); start.viewers.len()];
        Tape {
            log,
            checkpoints,
            events,
            revision: 0,
            scouted: Time::ZERO,
            is_complete: false,
            length: Time::ZERO,
        }
    }

    pub fn play(&mut self, session: &mut Session, to: Time) -> Vec<Timed> {
        let mut events = self.log_input(session);
        events.extend(session.replay(&self.log, to, Some(&mut self.checkpoints)));
        self.catch_up_with(session);
        events
    }

    /// New input takes the place of whatever was to come.
    pub fn log_input(&mut self, session: &mut Session) -> Vec<Timed> {
        let cues = session.take_deeds();
        if cues.is_empty() || session.stop.is_some() {
            return Vec::new();
        }
        self.cut_at(session);
        self.log.push(Batch { time: session.real_time(), cues, is_early: !session.has_run });
        session.replayed += 1;
        let events = session.run_locally(session.real_time());
        self.catch_up_with(session);
        events
    }

    /// Forgets all that comes after the session's present.
    pub fn cut_at(&mut self, session: &Session) {
        let now = session.real_time();
        self.log.truncate(session.replayed);
        self.checkpoints.drop_after(now);
        for (events, viewer) in self.events.iter_mut().zip(&session.viewers) {
            events.truncate(viewer.heard);
        }
        (self.scouted, self.is_complete, self.length) = (self.scouted.min(now), false, now);
        self.revision += 1;
    }

    pub fn catch_up_with(&mut self, session: &mut Session) {
        // What its clients did on the way was the plan's doing or the log's.
        session.take_deeds();
        self.file(session.take_heard());
        self.length = self.length.max(session.position());
    }

    /// A run repeats, so events of numbers that it has already are the same ones.
    pub fn file(&mut self, heard: Vec<Heard>) {
        for (events, Heard(first, more)) in self.events.iter_mut().zip(heard) {
            if let Some(known) = events.len().checked_sub(first) {
                events.extend(more.into_iter().skip(known).take(MOST_EVENTS - events.len()));
            }
        }
    }
}

impl Session {
    pub(super) fn with_tape<T>(&mut self, work: impl FnOnce(&mut Session, &mut Tape) -> T) -> Option<T> {
        let mut tape = self.tape.take()?;
        let result = work(self, &mut tape);
        self.tape = Some(tape);
        Some(result)
    }

    /// A copy with no tape and no observer.
    pub(super) fn fork(&self) -> Session {
        let server = self.server().expect("only a local session is recorded");
        let (near, far): (Vec<_>, Vec<_>) = self.viewers.iter().map(|_| MemoryTransport::pair()).unzip();
        Session {
            host: Host::Local(Box::new(server.fork(far))),
            viewers: self.viewers.iter().zip(near).map(|(viewer, end)| viewer.fork(end)).collect(),
            cues: self.cues.clone(),
            missed: self.missed.clone(),
            blank: Frame::default(),
            tape: None,
            ..*self
        }
    }

    /// Runs to `to` with the log's input, and leaves the checkpoints that are wanted on the way.
    pub(super) fn replay(
        &mut self,
        log: &[Batch],
        to: Time,
        mut checkpoints: Option<&mut Checkpoints>,
    ) -> Vec<Timed> {
        let mut events = Vec::new();
        while self.stop.is_none() {
            let (now, batch) = (self.real_time(), log.get(self.replayed));
            if let Some(batch) = batch.filter(|it| it.time <= now && (it.is_early || self.has_run)) {
                batch.cues.iter().for_each(|cue| _ = self.perform(cue));
                self.replayed += 1;
                events.extend(self.run_locally(now));
                continue;
            }
            if now >= to && self.has_run {
                break;
            }
            let tick = checkpoints.as_ref().map_or(Time::NEVER, |checkpoints| checkpoints.next_wanted(now));
            events.extend(self.run_locally(batch.map_or(to, |batch| batch.time).min(to).min(tick)));
            if let Some(checkpoints) = &mut checkpoints
                && self.real_time() == tick
                && self.stop.is_none()
            {
                checkpoints.keep(self.fork());
            }
        }
        events
    }

    pub(super) fn take_heard(&mut self) -> Vec<Heard> {
        let take = |viewer: &mut super::Viewer| {
            let events = viewer.unfiled.replace(Vec::new()).unwrap_or_default();
            Heard(viewer.heard - events.len(), events)
        };
        self.viewers.iter_mut().map(take).collect()
    }

    fn take_deeds(&mut self) -> Vec<Cue> {
        let (time, mut cues) = (self.real_time(), Vec::new());
        for client in self.viewers.iter_mut().map(|viewer| &mut viewer.client) {
            let (player, deeds) = (Some(client.player()), client.deeds.replace(Vec::new()));
            cues.extend(deeds.into_iter().flatten().map(|action| Cue { time, player, action }));
        }
        cues
    }
}
