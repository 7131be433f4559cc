//! Follows something that several curves move, and gives it straight keys of its own.

use super::source::Source;
use super::tree::Tree;
use crate::Error;
use glam::{Affine3A, Vec3};
use scene::{Blendable, Curve, Ease, Key, Time};
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

pub const INSTANT: Duration = Duration::from_micros(1);
const SHORTEST_PIECE: Duration = Duration::from_millis(2);
/// In metres.
const TOLERANCE: f32 = 5e-4;
/// In radians.
pub const TURN_TOLERANCE: f32 = 2e-4;

#[derive(Clone, Copy, PartialEq)]
pub enum Keys {
    All,
    /// Without those that were added to follow a spline.
    Written,
}

/// The times of some curves' keys, each with whether a curve may jump there.
#[derive(Default)]
pub struct Moments(pub BTreeMap<Time, bool>);

impl Moments {
    /// Those of a node and its parents.
    pub fn of(source: &Source, tree: &Tree, node: Option<usize>, keys: Keys) -> Result<Moments, Error> {
        let mut moments = Moments::default();
        for index in tree.lineage(node) {
            let node = &tree.nodes[index];
            let turns = match keys == Keys::Written && !node.spline.is_empty() {
                true => moments.add(&node.spline),
                false => moments.add(&node.rotation.keys),
            };
            let count = turns + moments.add(&node.position.keys) + moments.add(&node.scale.keys);
            source.spend::<(Time, bool)>(count + 1, format_args!("/nodes/{index}"))?;
        }
        Ok(moments)
    }

    /// Says how many keys that was.
    pub fn add<T: Copy>(&mut self, curve: &Curve<T>) -> usize {
        let mut previous: Option<Key<T>> = None;
        for key in curve.keys() {
            let jumps = previous.is_some_and(|it| it.time == key.time || matches!(it.ease, Ease::Hold));
            *self.0.entry(key.time).or_default() |= jumps;
            previous = Some(key);
        }
        curve.keys().len()
    }

    /// Those after a span's start and before its end.
    pub fn within(&self, span: &Range<Time>) -> impl Iterator<Item = (Time, bool)> {
        let (later, end) = (self.0.range(span.start + INSTANT..), span.end);
        later.map(|(&time, &jumps)| (time, jumps)).take_while(move |&(time, _)| time < end)
    }
}

/// From a node's space to the world.
pub fn world(source: &Source, tree: &Tree, node: Option<usize>, time: Time) -> Result<Affine3A, Error> {
    tree.lineage(node).try_fold(Affine3A::IDENTITY, |below, index| {
        source.spend::<u128>(1, format_args!("/nodes/{index}"))?;
        Ok(tree.nodes[index].local(time) * below)
    })
}

pub trait Traceable: Blendable {
    /// Whether no viewer could tell them apart.
    fn is_near(&self, other: &Self) -> bool;
}

/// Far from the origin, 32 bits are coarser than the tolerance.
pub fn is_near(a: Vec3, b: Vec3) -> bool {
    a.distance(b) <= TOLERANCE + 4.0 * f32::EPSILON * a.length()
}

/// Values between which straight lines follow `at` from the span's start to just before its end. Two at one time are a jump.
pub fn trace<T: Traceable>(
    source: &Source,
    moments: &Moments,
    span: Range<Time>,
    at: impl Fn(Time) -> Result<T, Error>,
) -> Result<Vec<(Time, T)>, Error> {
    let mut traced = vec![(span.start, at(span.start)?)];
    for (time, jumps) in moments.within(&span).chain([(span.end, true)]) {
        let mut pending = vec![(time, at(if jumps { (time - INSTANT).max(span.start) } else { time })?)];
        while let (Some(&(start, from)), Some(&(end, to))) = (traced.last(), pending.last()) {
            source.spend::<(Time, T)>(2, "/animations")?;
            let along = |share: f32| start + (end - start).mul_f64(share.into());
            let mut is_straight = true;
            // Uneven shares, which no whole number of turns or swings can hide between.
            for share in [0.5, 0.21, 0.83] {
                is_straight = is_straight
                    && (end - start < SHORTEST_PIECE || at(along(share))?.is_near(&from.blend(to, share)));
            }
            if is_straight {
                traced.extend(pending.pop());
            } else {
                pending.push((along(0.5), at(along(0.5))?));
            }
        }
        if jumps && time < span.end {
            traced.push((time, at(time)?));
        }
    }
    Ok(traced)
}

/// One part of what was traced, without the keys in the middle of a standstill.
pub fn curve<T, U: Blendable + PartialEq>(traced: &[(Time, T)], part: impl Fn(&T) -> U) -> Curve<U> {
    let values: Vec<_> = traced.iter().map(|(time, whole)| (*time, part(whole))).collect();
    let differs = |index: usize, other: usize| values.get(other).is_some_and(|it| it.1 != values[index].1);
    let needed = (0..values.len())
        .filter(|&index| index == 0 || differs(index, index - 1) || differs(index, index + 1));
    Curve::linear(needed.map(|index| values[index]))
}
