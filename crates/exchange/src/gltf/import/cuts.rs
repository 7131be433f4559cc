//! Finds where a camera jumps. Blender samples a jump as a very fast move from one frame to the next.

use super::animation::Played;
use super::rig::View;
use super::tracing::{INSTANT, Moments};
use super::tree::Tree;
use crate::Error;
use glam::Vec3;
use scene::{Curve, Ease, Key, Time};
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

pub const LONGEST_FRAME: Duration = Duration::from_millis(101);
/// Our exports put the two keys of a cut no farther apart than this.
pub const LONGEST_JUMP: Duration = Duration::from_millis(1);
const USUAL_FRAME: Duration = Duration::from_millis(40);
/// The least that a cut moves the eye in metres, turns the view in radians, or changes its angle in degrees.
const LEAST_JUMP: Vec3 = Vec3::new(0.2, 0.07, 2.0);
/// How many times the change in each frame beside it that must be.
const CONTRAST: f32 = 3.0;
/// Two fast frames in a row are the cuts around a shot of one frame only if they are this much larger still.
const FLASH: f32 = 5.0;

/// The time of each cut, with the key before it from which the file blends into it. A true step has its own time there.
pub type Cuts = BTreeMap<Time, Time>;

pub fn find(
    moments: &Moments,
    span: Range<Time>,
    view: impl Fn(Time) -> Result<View, Error>,
) -> Result<Cuts, Error> {
    let change = |from: Time, to: Time| {
        let (a, b) = (view(from)?, view(to)?);
        Ok::<_, Error>(Vec3::new(a.eye.distance(b.eye), a.turn_from(&b), (a.fov - b.fov).abs()) / LEAST_JUMP)
    };
    let (mut cuts, mut previous) = (Cuts::new(), None);
    for (time, jumps) in [(span.start, false)].into_iter().chain(moments.within(&span)) {
        let Some(last) = previous.replace(time) else { continue };
        let steps = jumps && change(time - INSTANT, time)?.max_element() > 1.0;
        let is_frame = time - last <= LONGEST_FRAME && moments.0.contains_key(&last);
        if !steps && !is_frame {
            continue;
        }
        let frame = if is_frame { time - last } else { USUAL_FRAME };
        let from = if steps { time - INSTANT } else { last };
        let jump = change(from, time)?;
        if jump.max_element() <= 1.0 {
            continue;
        }
        // Keys are a microsecond more or less than a frame apart.
        let keyed = |near: Time| {
            moments.0.range(near - frame / 16..=near + frame / 16).next().map_or(near, |it| *it.0)
        };
        let start = if is_frame { last } else { from };
        let before = |frames: u32| {
            change(keyed(start - frame * frames), keyed(start - frame * (frames - 1)).min(start))
        };
        let after =
            |frames: u32| change(keyed(time + frame * (frames - 1)).max(time), keyed(time + frame * frames));
        let stands_out =
            |around: Vec3, margin: f32| jump.cmpgt((around * CONTRAST).max(Vec3::ONE) * margin).any();
        let (early, late) = (before(1)?, after(1)?);
        if stands_out(early.max(late), 1.0)
            || stands_out(early.max(after(2)?), FLASH)
            || stands_out(before(2)?.max(late), FLASH)
        {
            cuts.insert(time, if steps { time } else { last });
        }
    }
    Ok(cuts)
}

/// The two keys with which we wrote a cut.
pub fn stated(moments: &Moments, cut: Time) -> Option<(Time, Time)> {
    let mut earlier = moments.0.range(cut - LONGEST_JUMP..=cut).rev().map(|(&time, _)| time);
    earlier.next().zip(earlier.next())
}

/// Makes everything that is keyed on both sides of a cut wait for it, so that nobody slides to the next shot's place.
pub fn sharpen(cuts: &Cuts, tree: &mut Tree, played: &mut Played) {
    for node in &mut tree.nodes {
        hold(cuts, &mut node.position.keys);
        hold(cuts, &mut node.rotation.keys);
        hold(cuts, &mut node.scale.keys);
    }
    played.lenses.values_mut().for_each(|curve| hold(cuts, curve));
}

fn hold<T: Copy>(cuts: &Cuts, curve: &mut Curve<T>) {
    if cuts.is_empty() {
        return;
    }
    // The frame may have more keys within it, where a spline was made into arcs.
    let times: Vec<_> = curve.keys().map(|key| key.time).collect();
    let is_keyed = |time| times.binary_search(&time).is_ok();
    let blend_at = |time: Time| {
        let (&to, &from) = cuts.range(time + INSTANT..).next()?;
        (from <= time && is_keyed(from) && is_keyed(to)).then_some(from)
    };
    let held = curve.keys().filter_map(|key| match blend_at(key.time) {
        Some(from) => (from == key.time).then_some(Key { ease: Ease::Hold, ..key }),
        None => Some(key),
    });
    *curve = held.collect();
}
