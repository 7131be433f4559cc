use scene::Time;
use std::ops::{Add, Mul, Sub};
use std::time::Duration;

/// A script's seconds as a span; none for a negative number.
pub fn span(seconds: f32) -> Duration {
    Time::from_seconds(seconds.into()) - Time::ZERO
}

/// A value that moves linearly on its own clock, and then holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tween<T> {
    from: T,
    to: T,
    start: Time,
    length: Duration,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Tween<T> {
    pub fn new(from: T, to: T, start: Time, length: Duration) -> Tween<T> {
        Tween { from, to, start, length }
    }

    pub fn still(value: T) -> Tween<T> {
        Tween::new(value, value, Time::ZERO, Duration::ZERO)
    }

    pub fn at(&self, time: Time) -> T {
        let elapsed = time - self.start;
        if elapsed >= self.length {
            return self.to;
        }
        self.from + (self.to - self.from) * elapsed.div_duration_f64(self.length) as f32
    }

    pub fn goal(&self) -> T {
        self.to
    }

    /// Sets off from wherever it is now.
    pub fn head_for(&mut self, to: T, now: Time, length: Duration) {
        *self = Tween::new(self.at(now), to, now, length);
    }
}

/// The turn from one angle to another by the shorter arc, in degrees.
pub fn shorter_arc(from: f32, to: f32) -> f32 {
    180.0 - (180.0 - (to - from)).rem_euclid(360.0)
}
