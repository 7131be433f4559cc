//! The one animation: samples go in, and the keys that are needed come out.

use super::axes;
use super::beats::{Beat, landing};
use super::document::{Document, Use};
use scene::Time;
use serde_json::{Value, json};
use std::ops::Range;

/// Values for straight lines, at times that strictly rise. There is at least one.
pub struct Keys<const N: usize>(pub Vec<(f32, [f32; N])>);

impl<const N: usize> Keys<N> {
    /// The samples that keep each number of the others within `tolerance`. Four numbers are a rotation.
    pub fn sampled(beats: &[Beat], tolerance: f32, mut value: impl FnMut(Time) -> [f32; N]) -> Keys<N> {
        let mut sieve = Sieve::new(tolerance);
        beats.iter().for_each(|beat| sieve.add(beat.seconds, value(beat.time)));
        sieve.keys()
    }

    pub fn first(&self) -> [f32; N] {
        self.0[0].1
    }

    pub fn is_constant(&self) -> bool {
        self.0.len() == 1
    }
}

/// Drops samples as they come, by narrowing the slopes that a line from the last key may have.
pub struct Sieve<const N: usize> {
    tolerance: f64,
    keys: Vec<(f32, [f32; N])>,
    latest: Option<(f32, [f32; N])>,
    slopes: [(f64, f64); N],
}

impl<const N: usize> Sieve<N> {
    const OPEN: [(f64, f64); N] = [(f64::NEG_INFINITY, f64::INFINITY); N];

    pub fn new(tolerance: f32) -> Sieve<N> {
        Sieve { tolerance: tolerance.into(), keys: Vec::new(), latest: None, slopes: Self::OPEN }
    }

    pub fn add(&mut self, seconds: f32, mut value: [f32; N]) {
        let Some(&(mut key)) = self.keys.last() else { return self.keys.push((seconds, value)) };
        let latest = self.latest.unwrap_or(key);
        if N == 4 && (0..N).map(|part| value[part] * latest.1[part]).sum::<f32>() < 0.0 {
            value = value.map(|part| -part);
        }
        let slope = |(start, from): (f32, [f32; N]), part: usize, slack: f64| {
            (f64::from(value[part]) - f64::from(from[part]) + slack) / (f64::from(seconds) - f64::from(start))
        };
        if !(0..N).all(|part| (self.slopes[part].0..=self.slopes[part].1).contains(&slope(key, part, 0.0))) {
            self.keys.push(latest);
            (key, self.slopes) = (latest, Self::OPEN);
        }
        for (part, (lowest, highest)) in self.slopes.iter_mut().enumerate() {
            *lowest = lowest.max(slope(key, part, -self.tolerance));
            *highest = highest.min(slope(key, part, self.tolerance));
        }
        self.latest = Some((seconds, value));
    }

    /// It must have had a sample.
    pub fn keys(mut self) -> Keys<N> {
        let is_held = |key: &(f32, [f32; N]), last: [f32; N]| {
            (0..N).all(|part| f64::from(key.1[part] - last[part]).abs() <= self.tolerance / 8.0)
        };
        let last = self.latest.filter(|last| !self.keys.last().is_some_and(|key| is_held(key, last.1)));
        self.keys.extend(last);
        Keys(self.keys)
    }
}

impl Document {
    fn channel<const N: usize>(&mut self, target: Value, keys: &Keys<N>, interpolation: &str) {
        let (times, values): (Vec<_>, Vec<_>) = keys.0.iter().map(|&(time, value)| ([time], value)).unzip();
        let (input, output) = (self.bounded(Use::Other, &times), self.accessor(Use::Other, &values));
        self.channels.push(json!({ "sampler": self.samplers.len(), "target": target }));
        self.samplers.push(json!({ "input": input, "output": output, "interpolation": interpolation }));
    }

    /// Animates a node's `translation`, `rotation` or `scale`, and leaves its value at rest alone.
    pub fn animate<const N: usize>(&mut self, node: usize, path: &str, keys: &Keys<N>) {
        self.channel(json!({ "node": node, "path": path }), keys, "LINEAR");
    }

    /// Gives a node its first value, and animates that if it changes.
    pub fn drive<const N: usize>(&mut self, node: usize, path: &str, keys: &Keys<N>) {
        self.set("nodes", node, path, keys.first());
        if !keys.is_constant() {
            self.animate(node, path, keys);
        }
    }

    /// Animates any other property, if it changes.
    pub fn point_at<const N: usize>(&mut self, pointer: &str, keys: &Keys<N>) {
        if !keys.is_constant() {
            self.extensions.insert("KHR_animation_pointer");
            let extensions = json!({ "KHR_animation_pointer": { "pointer": pointer } });
            self.channel(json!({ "path": "pointer", "extensions": extensions }), keys, "LINEAR");
        }
    }

    /// Scales a node to nothing outside the spans.
    pub fn show(&mut self, node: usize, spans: &[Range<Time>], size: glam::Vec3, end: Time) {
        let bounds = spans.iter().flat_map(|span| [span.start, span.end]).filter(|&time| time <= end);
        let mut times = Vec::from_iter(bounds.chain([Time::ZERO]));
        times.sort();
        let (size, mut keys) = (axes::scale(size), Vec::<(f32, [f32; 3])>::new());
        for time in times {
            let value = if spans.iter().any(|span| span.contains(&time)) { size } else { [0.0; 3] };
            keys.pop_if(|last| last.0 >= landing(time));
            keys.extend(keys.last().is_none_or(|last| last.1 != value).then_some((landing(time), value)));
        }
        if keys != [(0.0, size)] {
            self.channel(json!({ "node": node, "path": "scale" }), &Keys(keys), "STEP");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sieved(path: impl Fn(f32) -> f32) -> Vec<(f32, [f32; 1])> {
        let mut sieve = Sieve::new(0.001);
        (0..=1000).map(|step| step as f32 / 100.0).for_each(|seconds| sieve.add(seconds, [path(seconds)]));
        sieve.keys().0
    }

    #[test]
    fn a_rest_is_one_key_and_a_move_before_it_one_more() {
        assert_eq!(sieved(|_| 3.0), [(0.0, [3.0])]);
        assert_eq!(sieved(|seconds| seconds.min(4.0)), [(0.0, [0.0]), (4.0, [4.0])]);
    }

    #[test]
    fn a_parabola_keeps_a_key_where_its_chord_would_stray() {
        // The chord of t²/20 over a span h strays by h²/80, which passes 0.001 at h = 0.283.
        assert!(
            sieved(|seconds| seconds * seconds / 20.0)[..30]
                .is_sorted_by(|a, b| (b.0 - a.0 - 0.28).abs() < 0.001)
        );
    }
}
