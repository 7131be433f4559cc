//! Keeps a scout running ahead of the session.

use crate::job::Job;
use eframe::egui::Context;
use playback::{Session, Survey};
use std::time::{Duration, Instant};

/// A drag of the game's camera changes the future with every picture.
const CALM: Duration = Duration::from_millis(120);

/// For one session.
#[derive(Default)]
pub struct Lookahead {
    revision: u64,
    changed: Option<Instant>,
    scout: Option<Job<Survey>>,
}

impl Lookahead {
    pub fn update(&mut self, context: &Context, session: &mut Session) {
        if self.revision != session.revision() {
            *self = Lookahead { revision: session.revision(), changed: Some(Instant::now()), scout: None };
        }
        match &mut self.scout {
            Some(scout) => std::iter::from_fn(|| scout.next()).for_each(|survey| session.learn(survey)),
            None if self.changed.is_some_and(|time| time.elapsed() < CALM) => {
                context.request_repaint_after(CALM)
            }
            None => self.scout = session.scout().map(|scout| Job::each(context, scout)),
        }
    }
}
