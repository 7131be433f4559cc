//! A run of frames of every track: which channels it has, and which track each belongs to.

use super::channel::{Decoder, Encoding};
use super::tracks::{Channels, OVERHEAD};
use crate::Error;
use crate::budget::Budget;
use crate::reader::Reader;

const HEADER: usize = 0x20;

/// The channels of each of an animation's tracks.
pub(super) fn read(block: Reader, tracks: usize, budget: &mut Budget) -> Result<Vec<Channels>, Error> {
    let size = block.after(0x04)?.u32()? as usize;
    let rows_offset = block.after(0x0C)?.u32()? as usize;
    let frames = usize::from(block.after(0x16)?.u16()?);
    let row_bytes = usize::from(block.after(0x18)?.u16()?);
    let chunk_frames = usize::from(block.after(0x1E)?.u8()?);

    let mut data = block.after(HEADER)?.section(size)?;
    let parameters = data.section(rows_offset)?;
    let rows = data.section(frames * row_bytes)?;
    let mut decoder = Decoder { parameters, rows, frames, row_bytes, chunk_frames, column: 0 };
    let mut counts = data.section(2 * Encoding::ALL.len())?;

    budget.spend(tracks * OVERHEAD)?;
    let mut by_track = vec![Channels::default(); tracks];
    for encoding in Encoding::ALL {
        let count = usize::from(counts.u16()?);
        let mut targets = data.section(2 * count)?;
        // The last padding can be missing.
        data.bytes((2 * (count.next_multiple_of(4) - count)).min(data.rest().len()))?;
        for _ in 0..count {
            let place = targets;
            let target = usize::from(targets.u16()?);
            let (track, component) = (target / 4, target % 4);
            let Some(channels) = by_track.get_mut(track) else {
                return Err(place.damaged(format!("a channel belongs to track {track}, of {tracks}")));
            };
            if matches!(encoding, Encoding::CachedQuaternion1 | Encoding::CachedQuaternion2) {
                channels.omitted = Some(component);
            }
            let unread = decoder.parameters.rest().len();
            let components = decoder.next(encoding)?;
            budget.spend(OVERHEAD + unread - decoder.parameters.rest().len())?;
            for (values, component) in components.into_iter().zip(component..) {
                budget.spend(values.len())?;
                if channels.stored.len() <= component {
                    channels.stored.resize(component + 1, Vec::new());
                }
                channels.stored[component] = values;
            }
        }
    }
    Ok(by_track)
}
