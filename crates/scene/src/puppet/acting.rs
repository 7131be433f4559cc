//! Where a model is in its animations now, and where it was a little while ago.

use super::{Moment, Puppet, Schedule};
use crate::{Actor, PropModel, Time};

/// Just short of its end, a sequence has not yet given way to the next.
const INSTANT: f32 = 1e-4;

/// Scenery sways in this many phases: enough to look unrehearsed, and few enough to share poses.
const PHASES: u32 = 4;

/// A [`Schedule`] in progress.
#[derive(Clone, Copy, Debug)]
pub struct Acting {
    /// What it plays.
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

fn usable(seconds: f32) -> f32 {
    if seconds.is_nan() { 0.0 } else { seconds.clamp(0.0, 1e7) }
}

impl Acting {
    /// Scenery has been standing for at least this many seconds, so its smoke has already risen.
    pub const HEAD_START: f32 = 60.0;

    /// At its own pace, with nothing before it.
    pub fn new(schedule: Schedule, seconds: f32, clock: f64) -> Acting {
        Acting { schedule, seconds, rate: 1.0, outgoing: None, blend: 0.0, clock }
    }

    /// What an actor's model is doing.
    pub fn of_actor(puppet: &Puppet, actor: &Actor, now: Time) -> Acting {
        let seed = |take: u32| actor.id.wrapping_mul(0x1_0001).wrapping_add(take);
        let take = actor.costume.as_ref().map_or(0, |costume| costume.take);
        let schedule = Schedule::new(puppet, &actor.animation, actor.animation_index, seed(take));
        let mut acting = Acting::new(schedule, usable(actor.animation_time), now.seconds());
        (acting.rate, acting.blend) = (usable(actor.time_scale.unwrap_or(1.0)), usable(actor.blend_time));
        let Some(old) = actor.costume.as_ref().and_then(|costume| costume.outgoing.as_ref()) else {
            return acting;
        };
        let outgoing = Schedule::new(puppet, &old.animation, old.index, seed(old.take));
        let until = if old.runs_on { outgoing.first_seconds(puppet) } else { 0.0 };
        acting.after(outgoing, usable(old.seconds), until)
    }

    /// What a prop's model is doing. `asked` is an animation that a frame gives it, and when that began; `seed` sets
    /// it apart from its like.
    pub fn of_prop(
        puppet: &Puppet,
        model: &PropModel,
        asked: Option<(&str, Time)>,
        seed: u32,
        now: Time,
    ) -> Acting {
        let phase = seed % PHASES;
        let standing = Acting::HEAD_START + phase as f32 * 0.77 + now.seconds() as f32;
        let (request, played, rate) = match (asked, &model.animation) {
            (Some((name, since)), _) => (name, (now.seconds() - since.seconds()) as f32, 1.0),
            (_, Some(animation)) => (&*animation.name, animation.seconds(now), animation.rate),
            _ => ("stand", standing, 1.0),
        };
        let schedule = Schedule::new(puppet, request, None, phase);
        Acting { rate: usable(rate), ..Acting::new(schedule, usable(played), now.seconds()) }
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
