//! Stand-ins for lightning, made of soft lines. Sizes are tiles.

use super::view::View;
use crate::numbers::{color, scatter, share};
use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};
use scene::{Bolt, Time};

const SEGMENT: f32 = 0.45;
const MOST_SEGMENTS: f32 = 24.0;
const CRACKLES_PER_SECOND: f64 = 14.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Streak {
    /// Each from the eye, with half the width there.
    ends: [[f32; 4]; 2],
    /// Premultiplied.
    color: [f32; 4],
}

impl Streak {
    /// It is never thinner than a pixel, which would flicker.
    pub fn new(view: &View, ends: [Vec3; 2], radius: f32, color: Vec4) -> Option<Streak> {
        let ends = ends.map(|end| end - view.eye);
        let ends = ends.map(|end| end.extend(radius.max(end.length() / view.pixels_per_slope)));
        let usable = ends.iter().all(|end| end.is_finite());
        usable.then(|| Streak { ends: ends.map(Into::into), color: color.into() })
    }
}

/// A wide glow with a pale core.
pub fn lightning(bolts: &[Bolt], view: &View, tile: f32, time: Time) -> Vec<Streak> {
    let crackle = (time.seconds() * CRACKLES_PER_SECOND) as u32;
    let mut streaks = Vec::new();
    for bolt in bolts {
        let ([from, to], [red, green, blue, opacity]) = (bolt.ends, bolt.color);
        let length = from.distance(to);
        let count = if bolt.jagged { (length / tile / SEGMENT).ceil().min(MOST_SEGMENTS) as u32 } else { 1 };
        let joint = |index: u32| {
            let stray = if index == 0 || index == count { 0.0 } else { (length * 0.1).min(tile * 0.13) };
            let chance = scatter(bolt.id.wrapping_mul(31).wrapping_add(index), crackle);
            from.lerp(to, index as f32 / count as f32) + chance * stray
        };
        let hue = color([red, green, blue]);
        let core = hue.lerp(Vec3::splat(hue.max_element()), 0.65);
        for (radius, light) in [(0.11, (hue * 0.5).extend(0.25)), (0.022, core.extend(0.7))] {
            streaks.extend((0..count).filter_map(|index| {
                Streak::new(view, [joint(index), joint(index + 1)], radius * tile, light * share(opacity))
            }));
        }
    }
    streaks
}
