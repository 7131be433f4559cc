//! Whole states over time, for what has no curves of its own.

mod numbers;

pub use numbers::{Gauge, Gliding};

use crate::Time;
use std::ops::Range;

/// A state at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Still<T> {
    /// When.
    pub time: Time,
    /// Absent while there is no such thing.
    pub state: Option<T>,
    /// Whether its numbers go evenly to those of the next. All else changes only there.
    pub glides: bool,
}

/// States in the order of time. There is none before the first, and the last stays.
#[derive(Clone, Debug, PartialEq)]
pub struct Reel<T> {
    stills: Vec<Still<T>>,
}

impl<T> Default for Reel<T> {
    fn default() -> Reel<T> {
        Reel { stills: Vec::new() }
    }
}

/// Those at one time keep their order. The last has nothing to glide to, and does not.
impl<T> FromIterator<Still<T>> for Reel<T> {
    fn from_iter<I: IntoIterator<Item = Still<T>>>(stills: I) -> Reel<T> {
        let mut stills = Vec::from_iter(stills);
        stills.sort_by_key(|still| still.time);
        stills.last_mut().into_iter().for_each(|last| last.glides = false);
        Reel { stills }
    }
}

impl<T: Gliding> Reel<T> {
    /// In the order of time.
    pub fn stills(&self) -> &[Still<T>] {
        &self.stills
    }

    /// Each still, with the time until the next.
    pub fn spans(&self) -> impl Iterator<Item = (Range<Time>, &Still<T>)> {
        let ends = self.stills.iter().skip(1).map(|next| next.time).chain([Time::NEVER]);
        self.stills.iter().zip(ends).map(|(still, end)| (still.time..end, still))
    }

    /// The latest still's state, with nothing moved on.
    pub fn latest(&self, time: Time) -> Option<&T> {
        self.stills[..self.stills.partition_point(|still| still.time <= time)].last()?.state.as_ref()
    }

    /// The state at a time.
    pub fn at(&self, time: Time) -> Option<T> {
        let (passed, coming) = self.stills.split_at(self.stills.partition_point(|still| still.time <= time));
        let from = passed.last()?;
        let (start, elapsed) = (from.state.as_ref()?, (time - from.time).as_secs_f32());
        let mut state = start.clone();
        let next = coming.first().filter(|_| from.glides);
        let goal = next.and_then(|next| Some((next.state.as_ref()?, (next.time - from.time).as_secs_f32())));
        if let Some((goal, length)) = goal {
            state.glide(goal, elapsed / length);
        }
        state.run_on(start, goal.map(|(goal, _)| goal), elapsed);
        Some(state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Actor, Vec3};

    #[test]
    fn an_actor_turns_the_short_way_and_keeps_its_animation_until_the_next_still() {
        let still = |seconds: u64, x: f32, facing, animation: &str| {
            let actor =
                Actor { position: Vec3::X * x, facing, animation: animation.into(), ..Actor::default() };
            Still { time: Time::from_millis(seconds * 1000), state: Some(actor), glides: true }
        };
        let gone = Still { time: Time::from_millis(9000), state: None, glides: true };
        let reel = Reel::from_iter([still(5, 8.0, 30.0, "stand"), still(1, 0.0, 350.0, "walk"), gone]);
        let seen = |seconds| {
            reel.at(Time::from_seconds(seconds))
                .map(|it| (it.position.x, it.facing, it.animation, it.animation_time))
        };
        assert_eq!(seen(0.5), None);
        assert_eq!(seen(3.0), Some((4.0, 10.0, "walk".into(), 2.0)));
        assert_eq!(seen(8.0), Some((8.0, 30.0, "stand".into(), 3.0)));
        assert_eq!(seen(9.0), None);
    }
}
