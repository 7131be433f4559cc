use scene::Time;
use std::fmt;
use std::str::FromStr;

const MICROS: u128 = 1_000_000;

/// Frames a second, such as `24`, `12.5` or `30000/1001`. Frame 0 is at time 0, so any two ranges share one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    frames: u32,
    seconds: u32,
}

impl Rate {
    /// So many frames in each second.
    pub const fn whole(frames: u32) -> Rate {
        Rate { frames, seconds: 1 }
    }

    /// When a frame is due, in ticks of which a second has `per_second`, rounded down.
    pub fn ticks(self, frame: u64, per_second: u32) -> u64 {
        (u128::from(frame) * u128::from(self.seconds) * u128::from(per_second) / u128::from(self.frames))
            as u64
    }

    /// When a frame is due.
    pub fn time(self, frame: u64) -> Time {
        Time::from_micros(self.ticks(frame, MICROS as u32))
    }

    /// The first frame that is not due before a time.
    pub fn first_from(self, time: Time) -> u64 {
        (u128::from(time.micros()) * u128::from(self.frames)).div_ceil(MICROS * u128::from(self.seconds))
            as u64
    }

    /// As a number.
    pub(crate) fn hertz(self) -> f64 {
        f64::from(self.frames) / f64::from(self.seconds)
    }
}

impl FromStr for Rate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Rate, Self::Err> {
        let ratio = |(frames, seconds): (&str, &str)| {
            Some(Rate { frames: frames.parse().ok()?, seconds: seconds.parse().ok()? })
        };
        let decimal = || {
            text.parse::<f64>().ok().map(|hertz| Rate { frames: (hertz * 1e3).round() as u32, seconds: 1000 })
        };
        let rate = text.split_once('/').map_or_else(decimal, ratio);
        rate.filter(|rate| (0.1..=240.0).contains(&rate.hertz()))
            .ok_or("write a rate from 0.1 to 240, such as 24 or 30000/1001")
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.frames, self.seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_starts_at_the_first_frame_that_is_not_before_it() {
        for rate in ["24", "12.5", "30000/1001"].map(|text| text.parse::<Rate>().unwrap()) {
            for frame in 0..200 {
                assert_eq!(rate.first_from(rate.time(frame)), frame);
                assert_eq!(rate.first_from(Time::from_micros(rate.time(frame).micros() + 1)), frame + 1);
            }
        }
        assert_eq!("30000/1001".parse::<Rate>().unwrap().time(30_000), Time::from_millis(1_001_000));
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "0", "-24", "nan", "inf", "1/0", "0/0", "241", "24fps"] {
            assert!(text.parse::<Rate>().is_err(), "{text}");
        }
    }
}
