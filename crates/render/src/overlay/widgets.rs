//! The parts of an interface that a server has laid out.

use super::canvas::{Canvas, opaque, translucent};
use super::text::Style;
use super::{GOLD, dialogue, messages, minimap};
use crate::numbers::{share, within};
use crate::world::Sitter;
use epaint::emath::Align;
use epaint::{Color32, Rect, Vec2, vec2};
use scene::{Frame, Look, SCREEN, Text, Widget};

/// In the screen's units. Larger letters would overflow the glyph atlas of a large picture.
const LARGEST_LETTERS: f32 = 0.06;

/// Draws a widget in an area, highlighted if it is the one `pointed` at.
pub fn paint(canvas: &mut Canvas, widget: &Widget, area: Rect, frame: &Frame, pointed: Option<&Widget>) {
    match (&widget.look, &frame.dialogue) {
        (Look::Panel { fill, border, art }, _) => {
            let art = canvas.images.art(art);
            // The world is not drawn under a plate from edge to edge.
            if art.is_none() || area.x_range().span() >= canvas.layout.picture().width() {
                canvas.fill(area, translucent(*fill));
            }
            if let Some(art) = art {
                let [red, green, blue, opacity] = widget.tint;
                canvas.tinted_image(art.id, area, Color32::from_rgba_unmultiplied(red, green, blue, opacity));
            }
            if let Some(border) = border {
                canvas.border(area, translucent(*border));
            }
        }
        (Look::Label { text, size, color, align, offset }, _) => {
            let size = within(*size, 0.0, LARGEST_LETTERS) / SCREEN.y;
            let moved = offset.units() * canvas.layout.screen().scale();
            let style = Style { size, color: opaque(*color), align: justification(align.x) };
            label(canvas, text, style, area.translate(vec2(moved.x, -moved.y)), *align);
        }
        (Look::Gauge { share, color }, _) => {
            canvas.fill(area, Color32::from_black_alpha(200));
            canvas.gauge(area, *share, opaque(*color));
        }
        (&Look::Portrait(figure, color), _) => {
            canvas.portrait(area, Sitter { model: None, figure, color, talking: false })
        }
        (Look::Minimap, _) => minimap::paint(canvas, area, frame),
        (Look::SpeakerPortrait, Some(line)) => dialogue::paint_portrait(canvas, line, area),
        (Look::SpeakerName, Some(line)) => {
            dialogue::paint_part(canvas, &line.speaker, dialogue::SPEAKER, area, frame)
        }
        (Look::Speech, Some(line)) => dialogue::paint_part(canvas, &line.text, dialogue::LINE, area, frame),
        (Look::Messages, _) => messages::paint(canvas, &frame.messages, area, frame.message_offset),
        _ => {}
    }
    if pointed.is_some_and(|pointed| std::ptr::eq(pointed, widget)) {
        canvas.fill(area, Color32::from_white_alpha(32));
        canvas.border(area, GOLD);
    }
}

fn label(canvas: &mut Canvas, text: &Text, style: Style, area: Rect, align: glam::Vec2) {
    if text.is_blank() {
        return;
    }
    // A layout may make a label only as tall as its letters, with no room for their leading.
    let leading = (style.size * canvas.layout.unit * 0.25).ceil();
    let galley = canvas.fit(text, style, area.size() + Vec2::Y * leading);
    let corner = area.min + (area.size() - galley.size()) * vec2(share(align.x), 1.0 - share(align.y));
    canvas.write((corner - galley.rect.min.to_vec2()).round(), galley, 1.0);
}

fn justification(across: f32) -> Align {
    [Align::LEFT, Align::Center, Align::RIGHT][(share(across) * 2.0).round() as usize]
}
