//! Going to any moment of a run: from the nearest checkpoint, with the input that was logged.

use super::tape::{Batch, Tape};
use super::{Host, Session, Stop};
use crate::{Cue, Observer, Timed};
use scene::Time;

impl Session {
    /// Starts to log what its viewers do and to keep checkpoints, so that it can [`seek`](Session::seek). `input`
    /// is played as if it had been logged, and may be another session's. Says whether it could: a session must
    /// be local, and must not have run.
    pub fn record(&mut self, input: impl IntoIterator<Item = Cue>) -> bool {
        if self.is_remote() || self.has_run {
            return false;
        }
        for viewer in &mut self.viewers {
            (viewer.client.deeds, viewer.unfiled) = (Some(Vec::new()), Some(Vec::new()));
        }
        let batch = |cue: Cue| Batch { time: cue.time, is_early: cue.is_early(), cues: vec![cue] };
        let mut log: Vec<_> = input.into_iter().map(batch).collect();
        log.sort_by_key(|batch| batch.time);
        self.tape = Some(Box::new(Tape::new(self, log)));
        true
    }

    /// Goes to a real time, earlier or later, or to where the run stops. The frame is the one that playing
    /// would give, and no event on the way is told to anyone. Logged input is played again when its time comes,
    /// unless a viewer does something new before that. Does nothing unless the session is recorded.
    pub fn seek(&mut self, to: Time) {
        self.unobserved(|session, tape| {
            tape.log_input(session);
            let checkpoint = tape.checkpoints.before(to);
            if !(checkpoint.real_time()..=to).contains(&session.real_time()) {
                session.restore(checkpoint);
            }
            // A long way is left for a scout to lay checkpoints on.
            session.replay(&tape.log, to - tape.checkpoints.interval(), None);
            session.replay(&tape.log, to, Some(&mut tape.checkpoints));
            tape.catch_up_with(session);
        });
    }

    /// Forgets all logged input, and shows the same moment of the run without it.
    pub fn forget_input(&mut self) {
        let now = self.position();
        self.unobserved(|session, tape| {
            tape.log_input(session);
            if let Some(first) = tape.log.first() {
                session.restore(tape.checkpoints.before(first.time));
                tape.cut_at(session);
            }
        });
        self.seek(now);
    }

    /// What has been logged, past and future, by time.
    pub fn input(&self) -> impl Iterator<Item = &Cue> {
        self.tape.iter().flat_map(|tape| &tape.log).flat_map(|batch| &batch.cues)
    }

    /// The shown viewer's events, past and future, as far as they have been played or [scouted](Session::scout).
    pub fn events(&self) -> &[Timed] {
        self.tape.as_ref().map_or(&[], |tape| &tape.events[self.watched])
    }

    /// Its real time, or the moment at which the scene ended.
    pub fn position(&self) -> Time {
        if self.stop == Some(Stop::Ended) { self.handback.last_event } else { self.real_time() }
    }

    /// How much of the run is known and worth showing.
    pub fn length(&self) -> Time {
        self.tape.as_ref().map_or(self.position(), |tape| tape.length)
    }

    /// A number that rises whenever input changes what is to come.
    pub fn revision(&self) -> u64 {
        self.tape.as_ref().map_or(0, |tape| tape.revision)
    }

    /// How many copies of itself it keeps: at most 320, and fewer with several players.
    pub fn checkpoints(&self) -> usize {
        self.tape.as_ref().map_or(0, |tape| tape.checkpoints.len())
    }

    fn restore(&mut self, checkpoint: &Session) {
        *self = Session { watched: self.watched, limit: self.limit, ..checkpoint.fork() };
    }

    fn unobserved(&mut self, work: impl FnOnce(&mut Session, &mut Tape)) {
        let observer = self.swap_observer(None);
        self.with_tape(work);
        self.swap_observer(observer);
    }

    fn swap_observer(&mut self, observer: Option<Observer>) -> Option<Observer> {
        let Host::Local(server) = &mut self.host else { return None };
        std::mem::replace(&mut server.observer, observer)
    }
}
