//! Where a model is in its animations now, and where it was a little while ago.

use super::schedule::Schedule;
use scene::puppet::{Moment, Puppet};

/// Just short of its end, a sequence has not yet given way to the next.
const INSTANT: f32 = 1e-4;

#[derive(Clone, Copy)]
pub struct Acting {
    pub schedule: Schedule,
    /// Into the schedule; below 0 while the outgoing one runs on.
    pub seconds: f32,
    /// Of the schedule to one of the scene.
    pub rate: f32,
    /// With the seconds into it at which it gave way.
    pub outgoing: Option<(Schedule, f32)>,
    /// The seconds that the change takes.
    pub blend: f32,
    /// The scene's time.
    pub clock: f64,
}

impl Acting {
    pub fn new(schedule: Schedule, seconds: f32, clock: f64) -> Acting {
        Acting { schedule, seconds, rate: 1.0, outgoing: None, blend: 0.0, clock }
    }

    /// Follows another schedule, which was left at `left_at` and plays on to `until` if that is later.
    pub fn after(self, outgoing: Schedule, left_at: f32, until: f32) -> Acting {
        let end = left_at.max(until);
        Acting { seconds: self.seconds - (end - left_at), outgoing: Some((outgoing, end)), ..self }
    }

    /// The moment so many of the scene's seconds ago. Nothing before the model came, or after it went.
    pub fn moment(&self, puppet: &Puppet, ago: f32) -> Option<Moment> {
        let (seconds, clock) = (self.seconds - ago * self.rate, self.clock - f64::from(ago));
        if seconds >= 0.0 {
            return self.schedule.at(puppet, seconds, clock);
        }
        let (outgoing, end) = self.outgoing.filter(|(_, end)| end + seconds >= 0.0)?;
        outgoing.at(puppet, end + seconds, clock)
    }

    /// The moment that it is leaving, and how much of that is left.
    pub fn fading(&self, puppet: &Puppet) -> Option<(Moment, f32)> {
        let (outgoing, end) = self.outgoing.filter(|_| (0.0..self.blend).contains(&self.seconds))?;
        Some((outgoing.at(puppet, (end - INSTANT).max(0.0), self.clock)?, 1.0 - self.seconds / self.blend))
    }
}
