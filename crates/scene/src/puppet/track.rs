//! Values that are keyed on a puppet's one timeline.

use glam::{Quat, Vec3};
use std::ops::{Add, Mul};

/// A place in a puppet's animation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// The first and last millisecond of the sequence. Keys outside them are another sequence's.
    pub span: [i32; 2],
    /// Milliseconds into the sequence.
    pub into: f32,
    /// Milliseconds on the clock of the tracks that loop by themselves.
    pub clock: f64,
}

/// How a [`Track`] goes from key to key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Between {
    /// Holds each value.
    #[default]
    Step,
    /// Straight.
    Linear,
    /// The tangents are slopes.
    Hermite,
    /// The tangents are control points.
    Bezier,
}

/// A value that may be animated.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Track<T> {
    /// The value in a sequence that has no keys.
    pub rest: T,
    /// How it goes from key to key.
    pub between: Between,
    /// The milliseconds after which it repeats, if it runs whatever the sequence.
    pub period: Option<u32>,
    /// By rising millisecond: the value, and the tangents into and out of it.
    pub keys: Vec<(i32, [T; 3])>,
}

/// What a [`Track`] can hold.
pub trait Keyed: Copy {
    /// The value at `t`, from 0 to 1, given a key, its way out, the next one's way in, and that key.
    fn between(manner: Between, points: [Self; 4], t: f32) -> Self;
}

fn weighted<T: Add<Output = T> + Mul<f32, Output = T>>(manner: Between, points: [T; 4], t: f32) -> T {
    let ([from, out, into, to], s) = (points, 1.0 - t);
    match manner {
        Between::Step => from,
        Between::Linear => from * s + to * t,
        Between::Hermite => {
            let rise = t * t * (3.0 - 2.0 * t);
            from * (1.0 - rise) + out * (t * s * s) + into * (-t * t * s) + to * rise
        }
        Between::Bezier => {
            from * (s * s * s) + out * (3.0 * t * s * s) + into * (3.0 * t * t * s) + to * (t * t * t)
        }
    }
}

impl Keyed for f32 {
    fn between(manner: Between, points: [f32; 4], t: f32) -> f32 {
        weighted(manner, points, t)
    }
}

impl Keyed for Vec3 {
    fn between(manner: Between, points: [Vec3; 4], t: f32) -> Vec3 {
        weighted(manner, points, t)
    }
}

impl Keyed for Quat {
    /// Both curves are the spherical quadrangle.
    fn between(manner: Between, [from, out, into, to]: [Quat; 4], t: f32) -> Quat {
        match manner {
            Between::Step => from,
            Between::Linear => from.slerp(to, t),
            _ => from.slerp(to, t).slerp(out.slerp(into, t), 2.0 * t * (1.0 - t)),
        }
    }
}

impl<T: Keyed> Track<T> {
    /// A value that never changes.
    pub fn still(rest: T) -> Track<T> {
        Track { rest, between: Between::Step, period: None, keys: Vec::new() }
    }

    /// The keys that count at a moment, and the millisecond that it is among them.
    pub fn window(&self, moment: Moment) -> (&[(i32, [T; 3])], f64) {
        if let Some(period) = self.period {
            return (&self.keys, moment.clock.rem_euclid(f64::from(period).max(f64::MIN_POSITIVE)));
        }
        let [first, last] = moment.span;
        let keys = &self.keys[self.keys.partition_point(|&(time, _)| time < first)..];
        (&keys[..keys.partition_point(|&(time, _)| time <= last)], f64::from(first) + f64::from(moment.into))
    }

    /// Before a sequence's first key and after its last, that key holds.
    pub fn at(&self, moment: Moment) -> T {
        if self.keys.is_empty() {
            return self.rest;
        }
        let (keys, now) = self.window(moment);
        let next = keys.partition_point(|&(time, _)| f64::from(time) <= now);
        match (keys[..next].last(), keys.get(next)) {
            (Some(&(start, [from, _, out])), Some(&(end, [to, into, _]))) => {
                let t = (now - f64::from(start)) / (f64::from(end) - f64::from(start));
                T::between(self.between, [from, out, into, to], t as f32)
            }
            (Some((_, [value, ..])), None) | (None, Some((_, [value, ..]))) => *value,
            (None, None) => self.rest,
        }
    }

    /// Its value at rest and at each key.
    pub fn values(&self) -> impl Iterator<Item = T> {
        self.keys.iter().map(|(_, [value, ..])| *value).chain([self.rest])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(into: f32) -> Moment {
        Moment { span: [1000, 2000], into, clock: 0.0 }
    }

    fn rising(between: Between) -> Track<f32> {
        let keys = vec![(0, [99.0; 3]), (1200, [0.0, 0.0, 8.0]), (1600, [4.0, 2.0, 0.0]), (2001, [99.0; 3])];
        Track { rest: -1.0, between, period: None, keys }
    }

    #[test]
    fn each_kind_of_curve_has_its_own_middle() {
        let kinds = [Between::Step, Between::Linear, Between::Hermite, Between::Bezier];
        // Hermite: 4/2 + 8/8 - 2/8. Bézier: 3·8/8 + 3·2/8 + 4/8.
        assert_eq!(kinds.map(|kind| rising(kind).at(at(400.0))), [0.0, 2.0, 2.75, 4.25]);
    }

    #[test]
    fn other_sequences_keys_do_not_count() {
        let track = rising(Between::Linear);
        assert_eq!([0.0, 1000.0].map(|into| track.at(at(into))), [0.0, 4.0]);
        assert_eq!(track.at(Moment { span: [3000, 4000], ..at(5.0) }), -1.0);
    }

    #[test]
    fn a_track_with_a_period_follows_the_clock() {
        let track = Track { period: Some(3000), ..rising(Between::Linear) };
        assert_eq!(track.at(Moment { clock: 7300.0, ..at(0.0) }), 1.0);
        assert_eq!(Track { period: Some(0), ..track }.at(Moment { clock: 7300.0, ..at(0.0) }), 99.0);
    }

    #[test]
    fn a_curved_turn_leans_towards_its_tangents() {
        let points = [0.0, 0.2, 0.4, 1.0].map(Quat::from_rotation_z);
        let angle = |manner| Quat::between(manner, points, 0.5).to_axis_angle().1;
        assert!((angle(Between::Linear) - 0.5).abs() < 1e-4 && (angle(Between::Hermite) - 0.4).abs() < 1e-4);
    }
}
