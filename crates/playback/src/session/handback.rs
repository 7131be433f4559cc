use crate::Timed;
use scene::{EventKind, Time};

/// Follows the first viewer's events to tell since when they have had the game back.
#[derive(Clone, Copy, Default)]
pub(super) struct Handback {
    has_seen_cinematic: bool,
    pub in_cinematic: bool,
    without_control: bool,
    pub since: Option<Time>,
    pub last_event: Time,
}

impl Handback {
    pub fn follow(&mut self, timed: &Timed) {
        self.last_event = timed.real_time;
        match timed.event.kind {
            EventKind::CinematicStart => (self.has_seen_cinematic, self.in_cinematic) = (true, true),
            EventKind::CinematicEnd => self.in_cinematic = false,
            EventKind::Control { on } => self.without_control = !on,
            EventKind::Rewind { .. } => {
                *self = Handback { last_event: timed.real_time, ..Handback::default() }
            }
            _ => return,
        }
        let handed_back = self.has_seen_cinematic && !self.in_cinematic && !self.without_control;
        self.since = handed_back.then_some(timed.real_time);
    }
}
