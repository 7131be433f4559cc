//! The snapshots that the server may send a delta against.

use crate::delta::Parts;
use crate::wire::{HISTORY, Update};
use scene::Frame;
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct History(BTreeMap<u64, Parts>);

impl History {
    pub fn latest(&self) -> Option<u64> {
        self.0.keys().next_back().copied()
    }

    /// Absent if the update does not fit.
    pub fn apply(&mut self, Update { sequence, base, delta, .. }: Update) -> Option<Frame> {
        let parts = match base {
            Some(base) => self.0.get(&base)?.patched(delta)?,
            None => Parts::default().patched(delta)?,
        };
        let frame = parts.join()?;
        // The server's base never moves back, and moves on only to one of its last few.
        let oldest = sequence.saturating_sub(HISTORY as u64);
        self.0.retain(|&kept, _| Some(kept) == base || Some(kept) > base && kept >= oldest);
        self.0.insert(sequence, parts);
        Some(frame)
    }
}
