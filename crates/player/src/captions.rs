//! The window's own text. It keeps to the edges, where the letterbox is.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, vec2};

pub const KEYS: &str =
    "Esc skips   ·   Tab timeline   ·   P holds   ·   R replays   ·   F1 all keys   ·   Q quits";
pub const REMOTE_KEYS: &str = "Esc skips   ·   F10 menu   ·   F1 all keys   ·   Q quits";

const PADDING: f32 = 5.0;

/// Writes a small line in a corner of the area, and returns the room that is left under it.
pub fn hint(painter: &Painter, area: Rect, corner: Align2, text: &str) -> Rect {
    write(painter, area, corner, text, FontId::proportional(14.0), Color32::from_gray(205))
}

/// Writes at the top of the area.
pub fn notice(painter: &Painter, area: Rect, text: &str) {
    write(painter, area, Align2::CENTER_TOP, text, FontId::monospace(16.0), Color32::WHITE);
}

fn write(painter: &Painter, area: Rect, place: Align2, text: &str, font: FontId, color: Color32) -> Rect {
    let room = area.shrink2(vec2(3.0, 1.5) * PADDING);
    let galley = painter.layout(text.into(), font, color, room.width());
    let taken = place.align_size_within_rect(galley.size(), room);
    let plate = taken.expand2(vec2(2.0, 1.0) * PADDING);
    painter.rect_filled(plate, PADDING, Color32::from_black_alpha(200));
    painter.galley(taken.min, galley, color);
    area.with_min_y(plate.bottom())
}
