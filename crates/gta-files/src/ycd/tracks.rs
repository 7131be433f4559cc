//! Joins the channels of an animation's blocks into whole tracks. Both forms of the file end up here.

use crate::Error;
use crate::budget::Budget;
use crate::motion::Track;

/// What a track, a channel or a clip is charged for existing, in numbers.
pub(super) const OVERHEAD: usize = 16;

/// One track's channels in one block.
#[derive(Clone, Default)]
pub(super) struct Channels {
    /// For each stored component, its value at each frame. The last value holds.
    pub stored: Vec<Vec<f32>>,
    /// The component of a unit quaternion that is left out, if only three are stored.
    pub omitted: Option<usize>,
}

impl Channels {
    fn omitted(&self) -> Option<usize> {
        self.omitted.filter(|_| self.stored.len() == 3)
    }

    /// Nothing if they do not make up a number, a vector or a rotation.
    fn components(&self) -> Option<usize> {
        let count = self.stored.len() + usize::from(self.omitted().is_some());
        (matches!(count, 1 | 3 | 4) && self.stored.iter().all(|values| !values.is_empty())).then_some(count)
    }

    fn push_value(&self, frame: usize, values: &mut Vec<f32>) {
        let start = values.len();
        values.extend(self.stored.iter().map(|channel| channel[frame.min(channel.len() - 1)]));
        if let Some(omitted) = self.omitted() {
            let root = remaining_component(&values[start..]);
            values.insert(start + omitted, root);
        }
    }
}

/// The positive number that makes a unit quaternion of three others.
pub(super) fn remaining_component(others: &[f32]) -> f32 {
    let squares: f64 = others.iter().map(|&value| f64::from(value) * f64::from(value)).sum();
    (1.0 - squares).max(0.0).sqrt() as f32
}

/// Gives the tracks their values. Each block has an item for each track, and starts `stride` frames
/// after the one before.
pub(super) fn fill(
    tracks: &mut [Track],
    blocks: &[Vec<Channels>],
    frames: usize,
    stride: usize,
    budget: &mut Budget,
) -> Result<(), Error> {
    let stride = if stride == 0 { usize::MAX } else { stride };
    for (index, track) in tracks.iter_mut().enumerate() {
        let parts: Option<Vec<&Channels>> = blocks.iter().map(|block| block.get(index)).collect();
        let Some(parts @ [first, ..]) = parts.as_deref() else { continue };
        let Some(components) = first.components() else { continue };
        if parts.iter().any(|part| part.components() != Some(components)) {
            continue;
        }
        let constant = first.stored.iter().all(|values| values.len() == 1)
            && parts.iter().all(|part| part.stored == first.stored && part.omitted() == first.omitted());
        let frames = if constant { 1 } else { frames.max(1) };
        budget.spend(frames * components)?;
        track.components = components;
        track.values.reserve_exact(frames * components);
        for frame in 0..frames {
            // A block ends with the next one's first frame, so the very last frame needs no block of its own.
            let block = (frame / stride).min(parts.len() - 1);
            parts[block].push_value(frame - block * stride, &mut track.values);
        }
    }
    Ok(())
}
