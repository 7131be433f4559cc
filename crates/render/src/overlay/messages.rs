//! Lines of text over the game.

use super::canvas::Canvas;
use super::text::Style;
use crate::numbers::{finite_or, share};
use epaint::emath::Align;
use epaint::{Color32, Rect, pos2, vec2};
use glam::Vec2;
use scene::Message;

const STYLE: Style = Style { size: 0.03, color: Color32::WHITE, align: Align::LEFT };

/// Stacks messages upwards from the newest, for as long as there is room.
pub fn paint(canvas: &mut Canvas, messages: &[Message], place: Rect, offset: Vec2) {
    let layout = canvas.layout;
    let [right, up] = offset.to_array().map(|part| finite_or(part, 0.0).clamp(-1.0, 1.0));
    let room = place.translate(vec2(right * layout.unit * 4.0 / 3.0, -up * layout.picture().height()));
    let mut bottom = room.bottom();
    let mut placed = Vec::new();
    for message in messages.iter().rev() {
        let text = canvas.fit(&message.text, STYLE, room.size());
        let top = bottom - text.size().y;
        if top < room.top() - 1.0 {
            break;
        }
        if !message.text.is_blank() {
            placed.push((pos2(room.left(), top), text, share(message.opacity)));
        }
        bottom = top - layout.unit * 0.006;
    }
    // Backings reach under their neighbours' text, so they all go first.
    for (at, text, opacity) in &placed {
        canvas.backing(text.mesh_bounds.translate(at.to_vec2()), *opacity);
    }
    for (at, text, opacity) in placed {
        canvas.write(at, text, opacity);
    }
}
