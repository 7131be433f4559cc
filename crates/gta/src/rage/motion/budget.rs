//! Bounds the work of a scene's animations, since a short file can name a long clip many times.

use gta_files::Error;
use gta_files::motion::Animation;
use std::cell::Cell;

const MOST_NUMBERS: usize = 256 << 20;
/// What an animation or a track costs for existing.
const OVERHEAD: usize = 16;

pub struct Budget {
    /// The one that is refused.
    file: String,
    left: Cell<usize>,
}

/// In numbers. Every frame is visited, even if no track has a value for each.
pub fn cost(animation: &Animation) -> usize {
    let tracks: usize = animation.tracks.iter().map(|track| OVERHEAD + track.values.len()).sum();
    (OVERHEAD + tracks).saturating_add(animation.frames)
}

impl Budget {
    pub fn new(file: &str) -> Budget {
        Budget { file: file.into(), left: MOST_NUMBERS.into() }
    }

    pub fn spend(&self, numbers: usize) -> Result<(), Error> {
        let left = self.left.get().checked_sub(numbers).ok_or_else(|| Error::Unsupported {
            file: self.file.clone(),
            cause: format!("its animations come to more than {} Mi numbers", MOST_NUMBERS >> 20),
        })?;
        self.left.set(left);
        Ok(())
    }

    pub fn spend_on<'a>(&self, animations: impl IntoIterator<Item = &'a Animation>) -> Result<(), Error> {
        animations.into_iter().try_for_each(|animation| self.spend(cost(animation)))
    }
}
