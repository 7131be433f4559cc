//! An animation's sampler as a curve.

use super::accessor::Accessor;
use super::document::{Interpolation, Sampler};
use super::source::Source;
use crate::Error;
use glam::{Quat, Vec4};
use scene::{Blendable, Curve, Ease, Key, Time};
use std::ops::{Add, Mul};

pub const LONGEST_SCENE_SECONDS: f64 = 86_400.0;
/// Each whole millisecond, and each frame at 24, 25, 30, 50, 60 and 120 a second, is a multiple of one over this.
const GRID: f64 = 3000.0;
/// How far a straight piece may be from a rotation's spline, in radians.
const TURN_TOLERANCE: f32 = 2e-4;
const MOST_HALVINGS: u32 = 7;

/// 32 bits miss a late frame by microseconds, which would show a cut one frame late.
pub fn instant(seconds: f32) -> Time {
    let snapped = (f64::from(seconds) * GRID).round() / GRID;
    let is_near = (seconds.next_down()..=seconds.next_up()).contains(&(snapped as f32));
    Time::from_seconds(if is_near { snapped } else { seconds.into() })
}

/// The angle between two rotations, accurate where it is small.
pub fn angle(a: Quat, b: Quat) -> f32 {
    2.0 * (a.conjugate() * b).xyz().length().min(1.0).asin()
}

pub fn unit(rotation: Vec4) -> Quat {
    Quat::from_vec4(rotation.normalize_or(Vec4::W))
}

/// The same keys with other values. Bézier handles survive any affine change.
pub fn mapped<T: Copy, U: Copy>(curve: &Curve<T>, change: impl Fn(T) -> U) -> Curve<U> {
    let key = |Key { time, value, ease }| {
        let ease = match ease {
            Ease::Hold => Ease::Hold,
            Ease::Bezier(leaving, arriving) => Ease::Bezier(change(leaving), change(arriving)),
            _ => Ease::Linear,
        };
        Key { time, value: change(value), ease }
    };
    curve.keys().map(key).collect()
}

/// Every value that bounds a curve: its keys' and its handles'.
pub fn hull<T: Copy>(curve: &Curve<T>) -> impl Iterator<Item = T> {
    curve.keys().flat_map(|key| match key.ease {
        Ease::Bezier(leaving, arriving) => [key.value, leaving, arriving],
        _ => [key.value; 3],
    })
}

pub fn curve<T, const N: usize>(
    source: &Source,
    sampler: &Sampler,
    place: &str,
    from: fn([f32; N]) -> T,
) -> Result<Curve<T>, Error>
where
    T: Blendable + Add<Output = T> + Mul<f32, Output = T>,
{
    let input = Accessor::open(source, sampler.input, &["SCALAR"], place)?;
    let output = Accessor::open(source, sampler.output, &[["SCALAR", "VEC2", "VEC3", "VEC4"][N - 1]], place)?;
    let is_cubic = sampler.interpolation == Interpolation::CubicSpline;
    if output.count != input.count * if is_cubic { 3 } else { 1 } {
        return Err(
            source.invalid(place, format!("it has {} times and {} values", input.count, output.count))
        );
    }
    source.spend::<Key<T>>(input.count, place)?;
    let value = |element| output.get(element).map(from);
    let key = |index: usize| {
        let ([time], [next]) = (input.get(index)?, input.get((index + 1).min(input.count - 1))?);
        if next < time {
            return Err(input.invalid(format!("its times go back from {time} s to {next} s")));
        }
        if f64::from(time) > LONGEST_SCENE_SECONDS {
            return Err(
                input.invalid(format!("a key is at {time} s, and the limit is {LONGEST_SCENE_SECONDS} s"))
            );
        }
        let here = value(if is_cubic { index * 3 + 1 } else { index })?;
        let ease = match sampler.interpolation {
            Interpolation::Linear => Ease::Linear,
            Interpolation::CubicSpline if index + 1 < input.count => {
                let third = (next - time.max(0.0)).max(0.0) / 3.0;
                let arriving = value(index * 3 + 4)? + value(index * 3 + 3)? * -third;
                Ease::Bezier(here + value(index * 3 + 2)? * third, arriving)
            }
            _ => Ease::Hold,
        };
        Ok(Key { time: instant(time), value: here, ease })
    };
    (0..input.count).map(key).collect()
}

/// glTF's spline runs through a quaternion's four numbers, which no curve of rotations does: it becomes short arcs,
/// and its own keys come second.
pub fn rotations(source: &Source, sampler: &Sampler, place: &str) -> Result<(Curve<Quat>, Curve<()>), Error> {
    let numbers = curve(source, sampler, place, Vec4::from)?;
    if sampler.interpolation != Interpolation::CubicSpline {
        return Ok((mapped(&numbers, unit), Curve::default()));
    }
    let at = |time| unit(numbers.at(time).unwrap_or_default());
    let mut arcs = Curve::default();
    for [from, to] in numbers.segments() {
        let mut pending = vec![((from.time, unit(from.value)), (to.time, unit(to.value)), 0)];
        while let Some((start, end, halvings)) = pending.pop() {
            source.spend::<Key<Quat>>(1, place)?;
            let along = |share: f32| start.0 + (end.0 - start.0).mul_f32(share);
            let strays = |share| angle(at(along(share)), start.1.slerp(end.1, share)) > TURN_TOLERANCE;
            if halvings < MOST_HALVINGS && start.0 < end.0 && [0.25, 0.5, 0.75].into_iter().any(strays) {
                let middle = (along(0.5), at(along(0.5)));
                pending.extend([(middle, end, halvings + 1), (start, middle, halvings + 1)]);
            } else {
                arcs.push(Key { time: start.0, value: start.1, ease: Ease::Linear });
            }
        }
    }
    arcs.extend(numbers.keys().next_back().map(|key| Key {
        time: key.time,
        value: unit(key.value),
        ease: Ease::Hold,
    }));
    Ok((arcs, mapped(&numbers, |_| ())))
}
