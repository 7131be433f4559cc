use crate::Time;
use glam::{Quat, Vec3, Vec4};
use std::ops::Bound::Unbounded;
use std::ops::RangeBounds;

/// A value that can be blended.
pub trait Blendable: Copy {
    /// The value `share` of the way to `other`.
    fn blend(self, other: Self, share: f32) -> Self;
}

macro_rules! linear {
    ($($type:ty)*) => {$(
        impl Blendable for $type {
            #[inline]
            fn blend(self, other: $type, share: f32) -> $type {
                self + (other - self) * share
            }
        }
    )*};
}

linear!(f32 Vec3 Vec4);

/// By the shortest path, at an even rate.
impl Blendable for Quat {
    #[inline]
    fn blend(self, other: Quat, share: f32) -> Quat {
        self.slerp(other, share)
    }
}

/// How a [`Key`] leads to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Ease<T> {
    /// It stays, and then jumps.
    Hold,
    /// At an even rate.
    Linear,
    /// Along a cubic Bézier curve with these two control values. Time itself is not eased.
    Bezier(T, T),
}

/// A value at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key<T> {
    /// When.
    pub time: Time,
    /// What.
    pub value: T,
    /// The way on from here.
    pub ease: Ease<T>,
}

/// A value over time. It holds before its first key and after its last; of keys at one time, the
/// last counts from there on.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve<T> {
    // Keys are stored by column: a cast has millions, and a whole `Key<Quat>` is three times the size.
    times: Vec<Time>,
    values: Vec<T>,
    ways: Vec<Way>,
    handles: Vec<(T, T)>,
}

/// An [`Ease`] whose control values lie in [`Curve::handles`].
#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Hold,
    Linear,
    Bezier,
}

impl<T> Default for Curve<T> {
    fn default() -> Curve<T> {
        Curve { times: Vec::new(), values: Vec::new(), ways: Vec::new(), handles: Vec::new() }
    }
}

/// A key that is earlier than the one before it is moved up to that one's time.
impl<T: Copy> FromIterator<Key<T>> for Curve<T> {
    fn from_iter<I: IntoIterator<Item = Key<T>>>(keys: I) -> Curve<T> {
        let mut curve = Curve::default();
        curve.extend(keys);
        curve
    }
}

/// Likewise.
impl<T: Copy> Extend<Key<T>> for Curve<T> {
    fn extend<I: IntoIterator<Item = Key<T>>>(&mut self, keys: I) {
        let keys = keys.into_iter();
        let (fewest, _) = keys.size_hint();
        self.times.reserve(fewest);
        self.values.reserve(fewest);
        self.ways.reserve(fewest);
        keys.for_each(|key| self.push(key));
    }
}

impl<T: Copy> Curve<T> {
    /// Adds a key, at the last one's time if it is earlier than that.
    #[inline]
    pub fn push(&mut self, Key { time, value, ease }: Key<T>) {
        self.ways.push(match ease {
            Ease::Hold => Way::Hold,
            Ease::Linear => Way::Linear,
            Ease::Bezier(leaving, arriving) => {
                // Handles share their keys' indices, and end with the last key that has any.
                self.handles.resize(self.values.len() + 1, (leaving, arriving));
                Way::Bezier
            }
        });
        self.times.push(time.max(self.end()));
        self.values.push(value);
    }

    /// Whether it has no keys.
    pub fn is_empty(&self) -> bool {
        self.times.is_empty()
    }

    /// In the order of time.
    pub fn keys(&self) -> impl DoubleEndedIterator<Item = Key<T>> + ExactSizeIterator + Clone {
        (0..self.times.len()).map(|index| self.key(index))
    }

    /// Each key with the one after it.
    pub fn segments(&self) -> impl Iterator<Item = [Key<T>; 2]> {
        (1..self.times.len()).map(|index| [self.key(index - 1), self.key(index)])
    }

    /// The segments that reach into an interval, if only with one end.
    pub(super) fn segments_touching<R: RangeBounds<Time>>(
        &self,
        interval: &R,
    ) -> impl Iterator<Item = [Key<T>; 2]> {
        let (from, until) =
            ((interval.start_bound().cloned(), Unbounded), (Unbounded, interval.end_bound().cloned()));
        let first = self.times.partition_point(|time| !from.contains(time)).max(1);
        let last = self.times.partition_point(|time| until.contains(time));
        (first..self.times.len().min(last + 1)).map(|index| [self.key(index - 1), self.key(index)])
    }

    /// Those of its keys.
    pub(super) fn times(&self) -> &[Time] {
        &self.times
    }

    /// The time of the last key.
    pub fn end(&self) -> Time {
        self.times.last().copied().unwrap_or_default()
    }

    #[inline]
    fn key(&self, index: usize) -> Key<T> {
        let ease = match self.ways[index] {
            Way::Hold => Ease::Hold,
            Way::Linear => Ease::Linear,
            Way::Bezier => Ease::Bezier(self.handles[index].0, self.handles[index].1),
        };
        Key { time: self.times[index], value: self.values[index], ease }
    }
}

impl<T: Blendable> Curve<T> {
    /// Straight lines through the values.
    pub fn linear(values: impl IntoIterator<Item = (Time, T)>) -> Curve<T> {
        values.into_iter().map(|(time, value)| Key { time, value, ease: Ease::Linear }).collect()
    }

    /// One value for all time.
    pub fn constant(value: T) -> Curve<T> {
        Curve::linear([(Time::ZERO, value)])
    }

    /// Nothing if it has no keys.
    #[inline]
    pub fn at(&self, time: Time) -> Option<T> {
        let next = self.times.partition_point(|&keyed| keyed <= time);
        if next == 0 || next == self.times.len() {
            return self.values.get(next.saturating_sub(1)).copied();
        }
        let (from, to) = (self.key(next - 1), self.key(next));
        let share =
            (time.micros() - from.time.micros()) as f32 / (to.time.micros() - from.time.micros()) as f32;
        Some(match from.ease {
            Ease::Hold => from.value,
            Ease::Linear => from.value.blend(to.value, share),
            Ease::Bezier(leaving, arriving) => {
                let middle = leaving.blend(arriving, share);
                let early = from.value.blend(leaving, share).blend(middle, share);
                early.blend(middle.blend(arriving.blend(to.value, share), share), share)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(seconds: u64, value: f32, ease: Ease<f32>) -> Key<f32> {
        Key { time: Time::from_millis(seconds * 1000), value, ease }
    }

    fn values<const N: usize>(keys: &[Key<f32>], seconds: [f64; N]) -> [f32; N] {
        let curve: Curve<f32> = keys.iter().copied().collect();
        seconds.map(|seconds| curve.at(Time::from_seconds(seconds)).unwrap())
    }

    #[test]
    fn it_holds_outside_its_keys() {
        assert_eq!(Curve::<f32>::default().at(Time::ZERO), None);
        let keys = [key(1, 2.0, Ease::Linear), key(5, 10.0, Ease::Linear)];
        assert_eq!(values(&keys, [0.0, 2.0, 5.0, 9.0]), [2.0, 4.0, 10.0, 10.0]);
    }

    #[test]
    fn handles_at_the_ends_give_a_smooth_step() {
        let keys = [key(0, 0.0, Ease::Bezier(0.0, 10.0)), key(4, 10.0, Ease::Hold)];
        assert_eq!(values(&keys, [1.0, 2.0]), [1.5625, 5.0]);
    }

    #[test]
    fn keys_come_back_as_they_were_given() {
        let eases = [Ease::Linear, Ease::Bezier(1.0, 2.0), Ease::Hold, Ease::Bezier(3.0, 4.0), Ease::Linear];
        let keys: Vec<_> = (0..).zip(eases).map(|(second, ease)| key(second, second as f32, ease)).collect();
        let curve: Curve<f32> = keys.iter().copied().collect();
        assert!(curve.keys().eq(keys.iter().copied()));
        assert!(curve.segments().eq(keys.array_windows().copied()));
    }

    #[test]
    fn keys_at_one_time_or_out_of_order_are_a_jump() {
        let keys = [
            key(0, 0.0, Ease::Linear),
            key(2, 2.0, Ease::Linear),
            key(1, 50.0, Ease::Hold),
            key(3, 0.0, Ease::Hold),
        ];
        assert_eq!(values(&keys, [1.0, 2.0, 2.9]), [1.0, 50.0, 50.0]);
    }
}
