use crate::Timed;
use scene::{EventKind, Time};

/// Follows the first viewer's events to tell since when they have had the game back.
#[derive(Default)]
pub(super) struct Handback {
    has_seen_cinematic: bool,
    in_cinematic: bool,
    without_control: bool,
    pub since: Option<Time>,
}

impl Handback {
    pub fn follow(&mut self, timed: &Timed) {
        match timed.event.kind {
            EventKind::CinematicStart => (self.has_seen_cinematic, self.in_cinematic) = (true, true),
            EventKind::CinematicEnd => self.in_cinematic = false,
            EventKind::Control { on } => self.without_control = !on,
            EventKind::Rewind { .. } => *self = Handback::default(),
            _ => return,
        }
        let handed_back = self.has_seen_cinematic && !self.in_cinematic && !self.without_control;
        self.since = handed_back.then_some(timed.real_time);
    }
}
