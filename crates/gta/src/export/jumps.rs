//! Where a value that is given at each millisecond jumps.
//!
//! The games take any short segment for a cut, so nothing that moves can be that short: a briefer move becomes a
//! jump, and a briefer shot gives way to its neighbour.

use glam::Vec3;
use std::collections::BTreeSet;
use std::ops::Range;

/// A move is sudden if it is this many times as fast as what comes before and after it.
const SUDDEN: f32 = 8.0;
/// That pace is taken over so many ticks.
const PACE_TICKS: usize = 4;

pub struct Shots {
    /// The first tick of each but the first, rising.
    pub starts: Vec<usize>,
    /// The ticks whose values were too brief to keep, and have been replaced.
    pub replaced: Vec<Range<usize>>,
}

/// Splits the values into shots of at least `shortest` ticks. Of jumps that are too close, the scene's own `cuts` are
/// kept first, and then the largest.
pub fn split(values: &mut [Vec3], cuts: &BTreeSet<usize>, tolerance: f32, shortest: usize) -> Shots {
    let last = values.len() - 1;
    let mut replaced = Vec::new();
    let mut jumps = Vec::new();
    let mut tick = 1;
    while tick <= last {
        let Some(end) = sudden_move(values, tick, tolerance, shortest) else {
            tick += 1;
            continue;
        };
        let own = cuts.range(tick - 1..=end).next_back().map(|&cut| cut.max(tick));
        let (jump, before, after) = (own.unwrap_or(tick.midpoint(end + 1)), values[tick - 1], values[end]);
        values[tick..jump].fill(before);
        values[jump..end].fill(after);
        replaced.extend((tick < end).then_some(tick..end));
        jumps.push((own.is_some(), before.distance(after), jump));
        tick = end + 1;
    }

    jumps.sort_by(|a, b| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
    let mut bounds = BTreeSet::from([0, last]);
    for (_, size, jump) in jumps {
        let near = bounds.range(jump.saturating_sub(shortest - 1)..jump + shortest);
        match near.copied().min_by_key(|bound| bound.abs_diff(jump)) {
            None => _ = bounds.insert(jump),
            // A curve can pass through the middle of a small step.
            Some(_) if size <= 2.0 * tolerance => {}
            Some(bound) => {
                let (brief, kept) = match bound {
                    _ if bound == last => (jump..last + 1, values[jump - 1]),
                    _ if bound > jump => (jump..bound, values[jump - 1]),
                    _ => (bound..jump, values[jump]),
                };
                values[brief.clone()].fill(kept);
                replaced.push(brief);
            }
        }
    }
    Shots { starts: bounds.range(1..last).copied().collect(), replaced }
}

/// The tick at which a move arrives, if it sets off towards this one and is too brief for a segment.
fn sudden_move(values: &[Vec3], tick: usize, tolerance: f32, shortest: usize) -> Option<usize> {
    let step = |to: usize| match (to.checked_sub(1), values.get(to)) {
        (Some(from), Some(&value)) => value - values[from],
        _ => Vec3::ZERO,
    };
    let (before, own) = (step(tick - 1), step(tick));
    if own.distance(before) * (shortest as f32) < tolerance {
        return None;
    }
    let is_sudden = own.length() > SUDDEN * before.length();
    let mut ticks = tick..(tick + shortest - 1).min(values.len());
    let end = is_sudden.then(|| ticks.find(|&end| SUDDEN * step(end + 1).length() < own.length())).flatten();
    let end = end.filter(|&end| {
        // Far from the origin, 32 bits make a slow move stop and start from one tick to the next.
        let (way, ticks) = (values[tick - 1].distance(values[end]), end + 1 - tick);
        let around = ticks.min(PACE_TICKS);
        let lead_in = values[(tick - 1).saturating_sub(around)].distance(values[tick - 1]);
        let lead_out = values[(end + around).min(values.len() - 1)].distance(values[end]);
        // Nor does such a start belong to a jump that comes later.
        let is_early = (tick..=end).any(|to| step(to).length() > (way / 2.0).max(SUDDEN * own.length()));
        !is_early
            && way > tolerance
            && way / ticks as f32 > SUDDEN / 2.0 * lead_in.max(lead_out) / around as f32
    });
    // A jump within a fast move. At either end of the values there is no pace to compare with.
    let is_inside = tick > 1 && tick + 1 < values.len();
    let stands_out = own.distance(before).min(own.distance(step(tick + 1))) > tolerance / 2.0;
    end.or((is_inside && stands_out && before.distance(step(tick + 1)) < own.distance(before)).then_some(tick))
}
