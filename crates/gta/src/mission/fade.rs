//! The colour that scripts fade the picture to and from.

use scene::Time;
use std::time::Duration;

/// A linear change of opacity.
#[derive(Clone, Copy, Default)]
pub struct Fade {
    pub from: f32,
    pub to: f32,
    pub start: Time,
    pub duration: Duration,
}

impl Fade {
    pub fn end(&self) -> Time {
        self.start + self.duration
    }

    pub fn opacity(&self, now: Time) -> f32 {
        if now >= self.end() {
            return self.to;
        }
        self.from + (self.to - self.from) * (now - self.start).div_duration_f32(self.duration)
    }
}
