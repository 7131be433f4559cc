//! A run ahead of the playhead, on any thread, which finds the events and the length and lays checkpoints.

use super::checkpoints::Checkpoints;
use super::tape::{Batch, Heard, Tape};
use super::{LONGEST_RUN, SETTLED_AFTER, Session, Stop};
use scene::{Frame, Time};
use std::time::Duration;

const STRETCH: Duration = Duration::from_secs(4);
/// A map may take its time to come to a first cinematic.
const LONGEST_SILENCE: Duration = Duration::from_secs(180);
/// What is shown after the last thing of note.
const TAIL: Duration = Duration::from_secs(5);

/// A copy of a recorded session that runs by itself. It yields a [`Survey`] of each stretch: until the scene ends,
/// the player has had control for 10 s after a cinematic, nothing has happened outside one for 180 s, or 1200 s.
pub struct Scout {
    session: Session,
    log: Vec<Batch>,
    checkpoints: Checkpoints,
    revision: u64,
    last_input: Time,
    playhead: Time,
    is_done: bool,
}

/// What a [`Scout`] found on one stretch, for [`Session::learn`].
pub struct Survey {
    revision: u64,
    checkpoints: Vec<Session>,
    heard: Vec<Heard>,
    reached: Time,
    length: Time,
    is_last: bool,
}

impl Session {
    /// A scout for the part of the run that none has been over, if the session is recorded and there is such a part.
    pub fn scout(&self) -> Option<Scout> {
        let tape = self.tape.as_ref().filter(|tape| !tape.is_complete)?;
        Some(self.scout_on(tape, tape.scouted))
    }

    /// A scout that starts at or before `time`, to [look](Scout::look) at frames without moving the session.
    pub fn scout_from(&self, time: Time) -> Option<Scout> {
        Some(self.scout_on(self.tape.as_ref()?, time))
    }

    /// Takes in what its scout found, unless input has changed the future since that set out.
    pub fn learn(&mut self, survey: Survey) {
        let Some(tape) = self.tape.as_mut().filter(|tape| tape.revision == survey.revision) else { return };
        survey.checkpoints.into_iter().for_each(|checkpoint| tape.checkpoints.keep(checkpoint));
        tape.file(survey.heard);
        (tape.scouted, tape.is_complete) = (survey.reached, survey.is_last);
        tape.length = tape.length.max(survey.length);
    }

    /// Whether a scout has been to the end, so that the [`length`](Session::length) is settled.
    pub fn is_scouted(&self) -> bool {
        self.tape.as_ref().is_some_and(|tape| tape.is_complete)
    }

    fn scout_on(&self, tape: &Tape, from: Time) -> Scout {
        let inputs = self.input().chain(self.unsent()).map(|cue| cue.time);
        Scout {
            session: Session { watched: self.watched, ..tape.checkpoints.before(from).fork() },
            log: tape.log.clone(),
            checkpoints: tape.checkpoints.alike(),
            revision: tape.revision,
            last_input: inputs.max().unwrap_or_default(),
            playhead: self.position(),
            is_done: false,
        }
    }
}

impl Scout {
    /// Runs on to a real time, and gives the shown viewer's frame there.
    pub fn look(&mut self, time: Time) -> &Frame {
        self.session.replay(&self.log, time, None);
        self.session.frame()
    }

    /// The run's length as it seems now, and whether there is no more to find.
    fn verdict(&self) -> (Time, bool) {
        let (session, now) = (&self.session, self.session.real_time());
        let after_input = |time: Time| time.max(self.last_input);
        let (last_event, is_filming) =
            (after_input(session.handback.last_event), session.handback.in_cinematic);
        let may_end = now >= self.playhead;
        match (session.stop, session.handback.since.map(after_input)) {
            (Some(Stop::Ended), _) => (session.position(), true),
            // A seek to the very moment would stop the session itself.
            (Some(_), _) => (now - Duration::from_micros(1), true),
            (None, Some(since)) => (now.min(since + TAIL), may_end && now >= since + SETTLED_AFTER),
            (None, None) if is_filming && !session.frame().paused => (now, may_end && now >= LONGEST_RUN),
            (None, None) => {
                let is_over = now >= LONGEST_RUN.min(last_event + LONGEST_SILENCE);
                (now.min(last_event + TAIL), may_end && is_over)
            }
        }
    }
}

impl Iterator for Scout {
    type Item = Survey;

    fn next(&mut self) -> Option<Survey> {
        if self.is_done {
            return None;
        }
        let to = self.session.real_time().next_tick(STRETCH);
        self.session.replay(&self.log, to, Some(&mut self.checkpoints));
        let (length, is_last) = self.verdict();
        self.is_done = is_last;
        Some(Survey {
            revision: self.revision,
            checkpoints: self.checkpoints.take_all(),
            heard: self.session.take_heard(),
            reached: self.session.real_time(),
            length,
            is_last,
        })
    }
}
