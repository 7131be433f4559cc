//! Text that floats in the world.

use super::canvas::{Canvas, opaque};
use super::layout::point;
use super::text::Style;
use crate::numbers::share;
use epaint::emath::Align;
use epaint::vec2;
use scene::{Frame, TextTag};

/// Larger letters would fill the glyph atlas.
const LARGEST: f32 = 0.25;
const LINE_HEIGHT: f32 = 1.2;

pub fn paint(canvas: &mut Canvas, frame: &Frame) {
    frame.text_tags.iter().for_each(|tag| paint_tag(canvas, tag, frame));
}

fn paint_tag(canvas: &mut Canvas, tag: &TextTag, frame: &Frame) {
    let (layout, camera, [red, green, blue, opacity]) = (canvas.layout, &frame.camera, tag.color);
    let is_seen = tag.size > 0.0 && opacity > 0.0 && tag.position.distance(camera.eye) < camera.far;
    let Some(pixel) = camera.pixel_of(tag.position, layout.screen()).filter(|_| is_seen) else { return };
    let picture = layout.picture();
    let corner = point(pixel) + vec2(tag.drift.x, -tag.drift.y) * picture.height();
    if picture.expand2(picture.size()).contains(corner) {
        let size = tag.size.min(LARGEST) / LINE_HEIGHT;
        let style = Style { size, color: opaque([red, green, blue]), align: Align::LEFT };
        let text = canvas.fit(&tag.text, style, picture.size() * 4.0);
        canvas.write((corner - vec2(0.0, text.size().y)).round(), text, share(opacity));
    }
}
