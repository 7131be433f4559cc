//! Copies of a session at even intervals, which grow with the run so that their number does not.

use super::Session;
use scene::Time;
use std::collections::BTreeMap;
use std::time::Duration;

const FIRST_INTERVAL: Duration = Duration::from_millis(500);
/// A checkpoint holds a world for each player. For one player, ten minutes have one every 2 s.
const MOST_WORLDS: usize = 320;
const FEWEST_CHECKPOINTS: usize = 32;

pub(super) struct Checkpoints {
    kept: BTreeMap<Time, Session>,
    interval: Duration,
    most: u32,
}

impl Checkpoints {
    pub fn new(players: usize) -> Checkpoints {
        let most = (MOST_WORLDS / players).max(FEWEST_CHECKPOINTS) as u32;
        Checkpoints { kept: BTreeMap::new(), interval: FIRST_INTERVAL, most }
    }

    /// None yet, at the same interval.
    pub fn alike(&self) -> Checkpoints {
        Checkpoints { kept: BTreeMap::new(), ..*self }
    }

    pub fn len(&self) -> usize {
        self.kept.len()
    }

    pub fn interval(&self) -> Duration {
        self.interval
    }

    /// The first time after `now` that should have one and has none.
    pub fn next_wanted(&self, now: Time) -> Time {
        let mut tick = now.next_tick(self.interval);
        while self.kept.contains_key(&tick) {
            tick += self.interval;
        }
        tick
    }

    pub fn keep(&mut self, session: Session) {
        let time = session.real_time();
        self.kept.entry(time).or_insert(session);
        while time - Time::ZERO >= self.interval * self.most {
            self.interval *= 2;
        }
        let interval = self.interval.as_micros() as u64;
        self.kept.retain(|time, _| time.micros().is_multiple_of(interval));
    }

    /// The latest that is not after `time`.
    pub fn before(&self, time: Time) -> &Session {
        self.kept.range(..=time).next_back().expect("the start is always kept").1
    }

    pub fn drop_after(&mut self, time: Time) {
        self.kept.retain(|&kept, _| kept <= time);
    }

    pub fn take_all(&mut self) -> Vec<Session> {
        std::mem::take(&mut self.kept).into_values().collect()
    }
}
