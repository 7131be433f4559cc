//! Few cubic Bézier segments through a value that is given at each millisecond.

use glam::{DVec3, Vec3};
use std::collections::BTreeSet;

/// A segment's handles are solved from about this many ticks. It is tested at all of them.
const PROBES: usize = 48;
/// A gap up to this long after a cut shows the shot's first pose in all three games.
const LONGEST_GAP: usize = 30;

#[derive(Clone, Copy)]
pub struct Segment {
    pub ticks: [usize; 2],
    /// The first value, the two handles and the last value.
    pub points: [Vec3; 4],
}

pub struct Fitter<'a> {
    pub values: &'a [Vec3],
    pub tolerance: f32,
    /// By tick, the share of the tolerance that may be used. All of it, if this is empty.
    pub shares: &'a [f32],
    /// The ticks of the timeline's own keys, where a corner is likely.
    pub knots: &'a BTreeSet<usize>,
    pub shortest: usize,
}

/// The weights of the two handles.
fn weights(share: f32) -> [f32; 2] {
    let both = 3.0 * share * (1.0 - share);
    [both * (1.0 - share), both * share]
}

impl Segment {
    fn share(&self, tick: usize) -> f32 {
        (tick - self.ticks[0]) as f32 / (self.ticks[1] - self.ticks[0]) as f32
    }

    fn at(&self, tick: usize) -> Vec3 {
        let ([first, leaving, arriving, last], share) = (self.points, self.share(tick));
        let [early, late] = weights(share);
        first
            + (leaving - first) * early
            + (arriving - first) * late
            + (last - first) * (share * share * share)
    }
}

impl Fitter<'_> {
    /// The segments of the shot between two ticks, each as long as the tolerance lets it be.
    pub fn shot(&self, start: usize, end: usize) -> impl Iterator<Item = Segment> {
        let same = self.values[start..end].iter().take(LONGEST_GAP + 2);
        let held = same.take_while(|&&value| value == self.values[start]).count() - 1;
        let has_gap = start > 0 && held <= LONGEST_GAP && start + held + self.shortest <= end;
        let first = self.longest(if has_gap { start + held } else { start }, end);
        let next =
            move |before: &Segment| (before.ticks[1] < end).then(|| self.longest(before.ticks[1], end));
        std::iter::successors(Some(first), next)
    }

    fn longest(&self, from: usize, end: usize) -> Segment {
        // No segment may leave less than the shortest behind it.
        let (nearest, farthest) = (from + self.shortest, end - self.shortest);
        let whole = self.solve(from, end, end);
        if nearest > farthest || (self.fits(&whole, false) && self.fits(&whole, true)) {
            return whole;
        }
        let search = |mut beyond: usize, thorough: bool| {
            let (mut good, mut stride) = (nearest, self.shortest);
            while good + 1 < beyond {
                let to = (good + stride).min(good.midpoint(beyond));
                if self.fits(&self.solve(from, to, end), thorough) {
                    (good, stride) = (to, stride * 2);
                } else {
                    beyond = to;
                }
            }
            good
        };
        let to = search(farthest + 1, false);
        let knot = self.knots.range(nearest..=to).next_back().copied();
        let mut tried = knot.into_iter().chain([to]).map(|to| self.solve(from, to, end));
        tried
            .find(|segment| self.fits(segment, true))
            .unwrap_or_else(|| self.solve(from, search(to, true), end))
    }

    /// The handles with the least squared error.
    fn solve(&self, from: usize, to: usize, end: usize) -> Segment {
        // The tick at a shot's end is the next shot's, so its motion is carried on for that one.
        let is_cut = to == end && end + 1 < self.values.len();
        let last = if is_cut { 2.0 * self.values[to - 1] - self.values[to - 2] } else { self.values[to] };
        let first = self.values[from];
        let points = [first, first + (last - first) / 3.0, last - (last - first) / 3.0, last];
        let mut segment = Segment { ticks: [from, to], points };

        let (mut early2, mut both, mut late2, mut pulls) = (0.0, 0.0, 0.0, [DVec3::ZERO; 2]);
        for tick in (from..to).step_by((to - from).div_ceil(PROBES)) {
            let [early, late] = weights(segment.share(tick)).map(f64::from);
            let miss = (self.values[tick] - segment.at(tick)).as_dvec3();
            (early2, both, late2) = (early2 + early * early, both + early * late, late2 + late * late);
            pulls = [pulls[0] + miss * early, pulls[1] + miss * late];
        }
        let determinant = early2 * late2 - both * both;
        segment.points[1] += ((pulls[0] * late2 - pulls[1] * both) / determinant).as_vec3();
        segment.points[2] += ((pulls[1] * early2 - pulls[0] * both) / determinant).as_vec3();
        segment
    }

    fn fits(&self, segment: &Segment, thorough: bool) -> bool {
        let [from, to] = segment.ticks;
        let stride = if thorough { 1 } else { (to - from).div_ceil(2 * PROBES) };
        (from..to).rev().step_by(stride).all(|tick| {
            let allowed = self.tolerance * self.shares.get(tick).unwrap_or(&1.0);
            segment.at(tick).distance_squared(self.values[tick]) <= allowed * allowed
        })
    }
}
