//! When a value is sampled, and where the keys on both sides of a jump go.

use scene::{Curve, Ease, Time};
use std::ops::Range;
use std::time::Duration;

/// Every frame at 30 a second is one at 60 too.
pub const COMMON_RATES: [u64; 3] = [24, 25, 60];
/// The seconds between the keys of a jump: too many for an editor to take them for one key, and few enough to fit
/// between any two frames of the common rates.
const JUMP: f64 = 0.0005;
const MICROSECOND: Duration = Duration::from_micros(1);

/// A key's time as the file has it, and the time whose value it takes.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    pub seconds: f32,
    pub time: Time,
}

#[derive(Clone, Default)]
pub struct Beats {
    pub samples: Vec<Time>,
    /// The first instants of new values.
    pub jumps: Vec<Time>,
}

fn frame_time(frame: u64, rate: u64) -> Time {
    Time::from_micros((frame * 1_000_000 + rate / 2) / rate)
}

/// The first frame that is not before a time.
fn frame_from(time: Time, rate: u64) -> u64 {
    let frame = time.micros() * rate / 1_000_000;
    frame + u64::from(frame_time(frame, rate) < time)
}

pub fn frames(span: Range<Time>, rate: u64) -> impl Iterator<Item = Time> {
    (frame_from(span.start, rate)..frame_from(span.end, rate)).map(move |frame| frame_time(frame, rate))
}

/// The time of the key with the new value. Rounding never puts it after a frame that should show that value.
pub fn landing(jump: Time) -> f32 {
    let frames = COMMON_RATES.map(|rate| frame_from(jump, rate) as f64 / rate as f64);
    let seconds = frames.into_iter().fold(jump.seconds(), f64::min);
    if f64::from(seconds as f32) > seconds { (seconds as f32).next_down() } else { seconds as f32 }
}

/// The time of the key with the old value, which is not before the last frame that should show that.
fn takeoff(jump: Time) -> f32 {
    let frames = COMMON_RATES.map(|rate| frame_from(jump, rate).saturating_sub(1) as f64 / rate as f64);
    let seconds = frames.into_iter().fold(jump.seconds() - JUMP, f64::max);
    if f64::from(seconds as f32) < seconds { (seconds as f32).next_up() } else { seconds as f32 }
}

impl Beats {
    /// Each key up to `end`, and 30 frames a second wherever the way between two is not straight.
    pub fn follow<T: Copy + PartialEq>(
        &mut self,
        curve: &Curve<T>,
        end: Time,
        is_arc: impl Fn(T, T) -> bool,
    ) {
        self.samples.extend(curve.keys().map(|key| key.time).take_while(|&time| time <= end));
        for [from, to] in curve.segments().take_while(|[from, _]| from.time <= end) {
            if from.ease == Ease::Hold || from.time == to.time {
                self.jumps.extend((from.value != to.value).then_some(to.time));
            } else if from.ease != Ease::Linear || is_arc(from.value, to.value) {
                self.samples.extend(frames(from.time..to.time.min(end), 30));
            }
        }
    }

    /// From the start to `end`, at times that strictly rise.
    pub fn until(mut self, end: Time) -> Vec<Beat> {
        self.samples.extend([Time::ZERO, end]);
        for times in [&mut self.samples, &mut self.jumps] {
            times.retain(|&time| time <= end);
            times.sort();
            times.dedup();
        }
        let mut beats: Vec<Beat> = Vec::with_capacity(self.samples.len() + 2 * self.jumps.len());
        let mut jumps = self.jumps.into_iter().filter(|&jump| jump > Time::ZERO).peekable();
        // Those up to here are the start or belong to a jump, and stay.
        let mut fixed = 1;
        let push = |beats: &mut Vec<Beat>, beat: Beat| {
            beats.extend(beats.last().is_none_or(|last| last.seconds < beat.seconds).then_some(beat));
        };
        for time in self.samples {
            while let Some(jump) = jumps.next_if(|&jump| jump <= time) {
                let seconds = takeoff(jump);
                beats.truncate(beats.partition_point(|beat| beat.seconds < seconds).max(fixed));
                let before = Time::from_seconds(seconds.into()).min(jump - MICROSECOND);
                push(&mut beats, Beat { seconds, time: before });
                let earliest = beats.last().map_or(0.0, |last| last.seconds.next_up());
                beats.push(Beat { seconds: landing(jump).max(earliest), time: jump });
                fixed = beats.len();
            }
            if beats.last().is_none_or(|last| last.time < time) {
                push(&mut beats, Beat { seconds: time.seconds() as f32, time });
            }
        }
        beats
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_frame_of_a_common_rate_falls_inside_a_jump() {
        let near_frames = [1, 2, 7, 100_001].into_iter().flat_map(|frame| {
            COMMON_RATES.into_iter().flat_map(move |rate| {
                [-400, -100, 0, 100, 400].map(|by| frame_time(frame, rate).micros().saturating_add_signed(by))
            })
        });
        for jump in near_frames.filter(|&micros| micros < 2_000_000_000).map(Time::from_micros) {
            let beats = Beats { samples: vec![jump], jumps: vec![jump] }.until(jump + Duration::from_secs(1));
            let [_, before, after, _] = beats[..] else { panic!("{beats:?}") };
            assert!(before.seconds < after.seconds && before.time < jump && after.time == jump);
            for rate in [24, 25, 30, 60] {
                let first = frame_from(jump, rate);
                assert!(f64::from(after.seconds) <= first as f64 / rate as f64, "{jump:?} at {rate}");
                assert!(f64::from(before.seconds) >= (first - 1) as f64 / rate as f64, "{jump:?} at {rate}");
            }
        }
    }

    #[test]
    fn jumps_closer_than_a_float_can_tell_still_rise() {
        let jumps = Vec::from_iter((0..5).map(|step| Time::from_micros(3_000_000_000 + step)));
        let beats = Beats { samples: jumps.clone(), jumps }.until(Time::from_seconds(3001.0));
        assert!(beats.is_sorted_by(|a, b| a.seconds < b.seconds && a.time < b.time), "{beats:?}");
    }
}
