use scene::Time;
use std::ops::{Add, Mul, Sub};
use std::time::Duration;

/// A script's seconds as a span; none for a negative number.
pub fn span(seconds: f32) -> Duration {
    Time::from_seconds(seconds.into()) - Time::ZERO
}

/// A value that moves on its own clock, linearly unless it is eased, and then holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tween<T> {
    from: T,
    to: T,
    start: Time,
    length: Duration,
    /// The shares of its length over which it speeds up and slows down.
    easing: [f32; 2],
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Tween<T> {
    pub fn new(from: T, to: T, start: Time, length: Duration) -> Tween<T> {
        Tween { from, to, start, length, easing: [0.0; 2] }
    }

    pub fn still(value: T) -> Tween<T> {
        Tween::new(value, value, Time::ZERO, Duration::ZERO)
    }

    pub fn at(&self, time: Time) -> T {
        let elapsed = time - self.start;
        if elapsed >= self.length {
            return self.to;
        }
        self.from + (self.to - self.from) * eased(elapsed.div_duration_f64(self.length) as f32, self.easing)
    }

    /// Speeds up and slows down evenly over these spans, which shrink in proportion if they overlap.
    pub fn ease(&mut self, spans: [Duration; 2]) {
        let whole = self.length.max(spans[0] + spans[1]).max(Duration::from_micros(1));
        self.easing = spans.map(|span| span.div_duration_f32(whole));
    }

    pub fn goal(&self) -> T {
        self.to
    }

    /// Sets off from wherever it is now.
    pub fn head_for(&mut self, to: T, now: Time, length: Duration) {
        *self = Tween::new(self.at(now), to, now, length);
    }
}

fn eased(share: f32, [rise, fall]: [f32; 2]) -> f32 {
    let top_speed = 1.0 / (1.0 - (rise + fall) / 2.0);
    if share < rise {
        top_speed * share * share / (2.0 * rise)
    } else if 1.0 - share < fall {
        1.0 - top_speed * (1.0 - share) * (1.0 - share) / (2.0 * fall)
    } else {
        top_speed * (share - rise / 2.0)
    }
}

/// The turn from one angle to another by the shorter arc, in degrees.
pub fn shorter_arc(from: f32, to: f32) -> f32 {
    180.0 - (180.0 - (to - from)).rem_euclid(360.0)
}
