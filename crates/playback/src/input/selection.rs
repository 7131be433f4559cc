//! Which of the actors that were picked end up selected.

use scene::{Actor, Frame};

const MOST_SELECTED: usize = 12;

/// Those of the ids that can still be selected.
pub fn actors<'a>(frame: &'a Frame, ids: &[u32]) -> impl Iterator<Item = &'a Actor> {
    ids.iter().filter_map(|&id| frame.actors.iter().find(|actor| actor.id == id && actor.selectable))
}

/// The player's own, or else a single stranger. Picking nobody changes nothing.
pub fn after_picking(frame: &Frame, picked: &[&Actor], adding: bool) -> Option<Vec<u32>> {
    let first = picked.first()?;
    let kept = actors(frame, if adding { &frame.selection } else { &[] });
    let mut own = Vec::new();
    for actor in kept.chain(picked.iter().copied()).filter(|actor| actor.obeys) {
        if own.len() < MOST_SELECTED && !own.contains(&actor.id) {
            own.push(actor.id);
        }
    }
    Some(if own.is_empty() { vec![first.id] } else { own })
}
