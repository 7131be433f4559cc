use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::{Add, AddAssign, Sub};
use std::time::Duration;

/// An instant, in whole microseconds from the start. Arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Time(u64);

impl Time {
    /// The start.
    pub const ZERO: Time = Time(0);
    /// Later than anything that happens.
    pub const NEVER: Time = Time(u64::MAX);

    /// The instant so many microseconds in.
    pub const fn from_micros(micros: u64) -> Time {
        Time(micros)
    }

    /// The instant so many milliseconds in.
    pub const fn from_millis(millis: u64) -> Time {
        Time(millis.saturating_mul(1000))
    }

    /// The nearest instant. Negative numbers and NaN give the start.
    pub fn from_seconds(seconds: f64) -> Time {
        Time((seconds * 1e6).round() as u64)
    }

    /// Microseconds from the start.
    pub const fn micros(self) -> u64 {
        self.0
    }

    /// The nearest whole number of milliseconds from the start.
    pub const fn millis(self) -> u64 {
        self.0.saturating_add(500) / 1000
    }

    /// Seconds from the start.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / 1e6
    }

    /// The first whole multiple of `period` that is later than this instant.
    pub fn next_tick(self, period: Duration) -> Time {
        let period = micros(period).max(1);
        Time((self.0 - self.0 % period).saturating_add(period))
    }
}

fn micros(span: Duration) -> u64 {
    span.as_micros().try_into().unwrap_or(u64::MAX)
}

impl Add<Duration> for Time {
    type Output = Time;

    fn add(self, span: Duration) -> Time {
        Time(self.0.saturating_add(micros(span)))
    }
}

impl AddAssign<Duration> for Time {
    fn add_assign(&mut self, span: Duration) {
        *self = *self + span;
    }
}

impl Sub<Duration> for Time {
    type Output = Time;

    fn sub(self, span: Duration) -> Time {
        Time(self.0.saturating_sub(micros(span)))
    }
}

impl Sub for Time {
    type Output = Duration;

    fn sub(self, earlier: Time) -> Duration {
        Duration::from_micros(self.0.saturating_sub(earlier.0))
    }
}

/// Minutes, seconds and milliseconds, as in `1:05.900`.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let millis = self.millis();
        f.pad(&format!("{}:{:02}.{:03}", millis / 60_000, millis / 1000 % 60, millis % 1000))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unusable_numbers_saturate() {
        assert_eq!(Time::from_seconds(f64::NAN), Time::ZERO);
        assert_eq!(Time::from_seconds(-1.0), Time::ZERO);
        assert_eq!(Time::from_seconds(f64::INFINITY), Time::NEVER);
        assert_eq!(Time::NEVER + Duration::MAX, Time::NEVER);
        assert_eq!(Time::ZERO - Time::NEVER, Duration::ZERO);
    }

    #[test]
    fn the_next_tick_is_never_the_present_one() {
        let period = Duration::from_millis(100);
        assert_eq!(Time::from_millis(199).next_tick(period), Time::from_millis(200));
        assert_eq!(Time::from_millis(200).next_tick(period), Time::from_millis(300));
    }

    #[test]
    fn prints_as_a_clock() {
        assert_eq!(Time::from_seconds(65.8999).to_string(), "1:05.900");
    }
}
