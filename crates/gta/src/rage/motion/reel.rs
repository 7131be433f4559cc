//! Lays a take's frames out in the timeline's time, and turns tracks into keys.

use super::Take;
use super::jumps::{self, Doubtful};
use super::value::{Value, Values};
use gta_files::motion::Animation;
use scene::{Curve, Ease, Key, Time};
use std::ops::Range;
use std::time::Duration;

/// A place this near to a whole frame is that frame, since files give times in 32 bits.
const SLACK: f64 = 2e-3;
/// Both formats count frames in 16 bits.
const MOST_FRAMES: usize = 1 << 16;

/// An instant of the timeline, as a place in the animation.
#[derive(Clone, Copy)]
pub struct Spot {
    pub time: Time,
    frame: usize,
    /// Of the way to the next frame.
    share: f32,
}

pub struct Reel<'a> {
    pub animation: &'a Animation,
    span: Range<Time>,
    frames_a_second: f64,
    /// The frame at the start of the span, and how many pass in a second of the timeline.
    first: f64,
    speed: f64,
    /// By frame: whether the next one must not be blended with it.
    jumps: Vec<bool>,
    /// The start, every frame that is reached, and the end if the animation outlasts it.
    spots: Vec<Spot>,
}

fn snapped(number: f64) -> f64 {
    let whole = (number + 0.5) as u32;
    Some(f64::from(whole)).filter(|whole| (whole - number).abs() < SLACK).unwrap_or(number)
}

impl<'a> Reel<'a> {
    /// Plays a take until `end` at the latest.
    pub fn new(take: &Take<'a>, end: Time) -> Reel<'a> {
        let animation = take.animation;
        let last = animation.frames.clamp(1, MOST_FRAMES) - 1;
        let usable = |number: f64| if number.is_finite() { number.max(0.0) } else { 0.0 };
        let frames_a_second = snapped(usable(last as f64 / f64::from(animation.seconds)));
        let mut reel = Reel {
            animation,
            span: take.span.start..take.span.end.min(end).max(take.span.start),
            frames_a_second,
            first: snapped(usable(f64::from(take.from) * frames_a_second)),
            speed: usable(f64::from(take.rate) * frames_a_second),
            jumps: vec![false; last + 1],
            spots: Vec::new(),
        };
        let (start, end) = (reel.spot(reel.span.start), reel.spot(reel.span.end));
        let reached = (start.frame + 1..=end.frame).map(|frame| {
            // Rounded down as a film's frames are, so that a cut is never seen a frame late.
            let since = Duration::from_micros(((frame as f64 - reel.first) * 1e6 / reel.speed) as u64);
            Spot { time: (start.time + since).min(end.time), frame, share: 0.0 }
        });
        let unfinished = Some(end).filter(|end| end.share > 0.0 && reel.speed > 0.0);
        reel.spots = [start].into_iter().chain(reached).chain(unfinished).collect();
        reel
    }

    pub fn spot(&self, time: Time) -> Spot {
        let place = snapped(self.first + (time - self.span.start).as_secs_f64() * self.speed);
        let place = place.min((self.jumps.len() - 1) as f64);
        let frame = place as usize;
        Spot { time, frame, share: (place - frame as f64) as f32 }
    }

    /// Nothing will be blended across this track's jumps.
    pub fn heed<T: Value>(&mut self, values: Option<Values<T>>, doubtful: Doubtful) {
        let found = values.map(|values| jumps::find(values, doubtful, self.frames_a_second as f32));
        self.jump_from(found.unwrap_or_default());
    }

    pub fn jump_from(&mut self, frames: impl IntoIterator<Item = usize>) {
        for frame in frames {
            if let Some(jumps) = self.jumps.get_mut(frame) {
                *jumps = true;
            }
        }
    }

    /// When jumps land. One that lands as the span ends belongs to what follows.
    pub fn landings(&self) -> Vec<Time> {
        let is_seen = |spot: &Spot| (self.span.end - spot.time).as_secs_f64() * self.speed > SLACK;
        let lands = |[from, to]: &&[Spot; 2]| self.jumps[from.frame] && is_seen(to);
        self.spots.array_windows().filter(lands).map(|[_, to]| to.time).collect()
    }

    pub fn read<T: Value>(&self, values: Values<T>, spot: Spot) -> T {
        let value = values.at(spot.frame);
        if spot.share == 0.0 || self.jumps[spot.frame] {
            return value;
        }
        value.blend(values.at(spot.frame + 1), spot.share)
    }

    /// Appends a track's keys, or one key of `rest` if there is no track.
    pub fn copy<T: Value>(&self, curve: &mut Curve<T>, values: Option<Values<T>>, rest: T) {
        match values.filter(|values| values.count() > 1) {
            Some(values) => self.key(curve, self.spots().map(|spot| self.read(values, spot))),
            None => {
                let value = values.map_or(rest, |values| values.at(0));
                curve.push(Key { time: self.span.start, value, ease: Ease::Hold });
            }
        }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.spots.iter().copied()
    }

    /// Appends a value for each spot, but for those that lie between two equal ones. The last holds.
    pub fn key<T: Value>(&self, curve: &mut Curve<T>, values: impl IntoIterator<Item = T>) {
        let mut keys = self.spots.iter().zip(values).peekable();
        let mut before = None;
        while let Some((spot, value)) = keys.next() {
            let after = keys.peek().map(|&(_, value)| value);
            if before != Some(value) || after.is_some_and(|after| after != value) {
                let holds = after.is_none_or(|after| after == value) || self.jumps[spot.frame];
                curve.push(Key {
                    time: spot.time,
                    value,
                    ease: if holds { Ease::Hold } else { Ease::Linear },
                });
            }
            before = Some(value);
        }
    }
}
