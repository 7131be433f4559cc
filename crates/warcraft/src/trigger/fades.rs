//! The colour over the picture.

use super::literal::{byte, plain};
use super::{Draft, LAG};
use scene::{Blend, Ease, Mask, Time, Timeline};
use std::time::Duration;

const FLAT: &str = r"ReplaceableTextures\CameraMasks\White_mask.blp";
/// The game's filter changes evenly, so a curve becomes so many pieces.
const PIECES: u32 = 8;

/// The texture and the blend mode.
fn sheet(timeline: &Timeline, time: Time) -> (&str, &'static str) {
    let filter = timeline.footage.as_ref().and_then(|footage| footage.frames.latest(time)?.filter.as_ref());
    let blend = match filter.map(|filter| filter.blend) {
        Some(Blend::Add) => "ADDITIVE",
        Some(Blend::Multiply) => "MODULATE",
        Some(Blend::MultiplyTwice) => "MODULATE_2X",
        Some(Blend::Replace) => "NONE",
        Some(Blend::Key) => "KEYALPHA",
        _ => "BLEND",
    };
    (filter.filter(|filter| filter.mask != Mask::Flat).map_or(FLAT, |filter| &filter.texture), blend)
}

pub fn write(timeline: &Timeline, draft: &mut Draft) {
    let mut times: Vec<_> = timeline.filter.keys().map(|key| key.time).chain([draft.span.start]).collect();
    for [from, to] in timeline.filter.segments().filter(|[from, _]| matches!(from.ease, Ease::Bezier(..))) {
        times.extend((1..PIECES).map(|piece| from.time + (to.time - from.time) / PIECES * piece));
    }
    times.retain(|time| draft.span.contains(time));
    times.push(draft.span.end);
    times.sort();
    times.dedup();
    let color = |time| timeline.filter.at(time).unwrap_or_default().to_array().map(byte);
    let mut showing = None;
    for &[start, end] in times.array_windows() {
        let (from, to) = (color(start), color(end - Duration::from_micros(1)));
        let (texture, blend) = sheet(timeline, start + LAG);
        let left = (from[3] > 0 || to[3] > 0).then_some((to, texture, blend));
        if std::mem::replace(&mut showing, left) == left && (left.is_none() || from == to) {
            continue;
        }
        let colors = Vec::from_iter(from.iter().chain(&to).map(u8::to_string)).join(", ");
        let length = draft.length(start, if from == to { start } else { end });
        let fade =
            format!("call {}({}, BLEND_MODE_{blend}, {colors}, {length})", draft.own("Fade"), plain(texture));
        draft.on_reel(start, if left.is_some() { fade } else { "call DisplayCineFilter(false)".into() });
    }
}
