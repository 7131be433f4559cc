//! Joins the blocks of a track into one run of values.

use super::channel::{self, Column};
use super::resource::Resource;
use crate::Error;
use crate::budget::Budget;
use crate::motion::Track;
use crate::reader::Reader;

/// What reading a track or a block costs, counted in numbers.
const OVERHEAD: usize = 32;
const MOST_CHANNELS: u32 = 4;

pub fn read(
    resource: &Resource,
    mut fields: Reader,
    frames: usize,
    budget: &mut Budget,
) -> Result<Track, Error> {
    let (kind, format, bone) = (fields.u8()?, fields.u8()?, fields.u16()?);
    let (block_limit, _) = (usize::from(fields.u16()?), fields.u16()?);
    let mut track = Track::empty(bone, format & 0x0F, kind);
    let components = track.components;
    let mut blocks = resource.list(&mut fields)?;
    budget.spend(OVERHEAD * (1 + blocks.rest().len() / 4))?;

    // Block after block, a column for each component.
    let mut columns = Vec::new();
    while !blocks.rest().is_empty() {
        let (block, before) = (resource.follow(&mut blocks)?, columns.len());
        if !read_block(resource, block, &mut columns)? {
            return Ok(track);
        }
        let found = columns.len() - before;
        if found != components {
            return Err(
                block.damaged(format!("a block has {found} components where its track has {components}"))
            );
        }
    }

    let Some(first) = columns.get(..components) else { return Ok(track) };
    let is_still =
        |(column, first): (&Column, &Column)| column.count().is_none() && column.at(0) == first.at(0);
    let frames = if columns.iter().zip(first.iter().cycle()).all(is_still) { 1 } else { frames.max(1) };
    budget.spend(frames * components)?;
    track.values = join(&columns, components, frames, block_limit);
    Ok(track)
}

/// Says whether all its channels are of known types.
fn read_block<'a>(
    resource: &'a Resource,
    mut block: Reader<'a>,
    columns: &mut Vec<Column<'a>>,
) -> Result<bool, Error> {
    block.bytes(4)?;
    let mut pointers = block.section(4 * MOST_CHANNELS as usize)?;
    let place = block;
    let count = block.u32()?;
    if count > MOST_CHANNELS {
        return Err(place.damaged(format!("a block has {count} channels, and {MOST_CHANNELS} is the most")));
    }
    for _ in 0..count {
        if !channel::read(resource, resource.follow(&mut pointers)?, columns)? {
            return Ok(false);
        }
    }
    Ok(count > 0)
}

/// A block's first frame repeats the last of the one before. The last block holds to the end.
fn join(columns: &[Column], components: usize, frames: usize, block_limit: usize) -> Vec<f32> {
    let whole_blocks = &columns[..columns.len() - components];
    let stride =
        whole_blocks.iter().filter_map(Column::count).max().map_or(block_limit, |count| count - 1).max(1);
    let last = whole_blocks.len() / components;

    let mut values = vec![0.0; frames * components];
    let mut rest = &mut values[..];
    for (index, block) in columns.chunks(components).enumerate() {
        let length =
            if index == last { rest.len() } else { stride.saturating_mul(components).min(rest.len()) };
        let (own, later) = rest.split_at_mut(length);
        for (component, column) in block.iter().enumerate() {
            for (frame, value) in own.chunks_exact_mut(components).enumerate() {
                value[component] = column.at(frame);
            }
        }
        rest = later;
    }
    values
}
