//! Collects flat shapes and sets text.

use super::Layout;
use crate::numbers::byte;
use epaint::emath::Align;
use epaint::text::{LayoutJob, TextFormat};
use epaint::{ClippedShape, Color32, FontId, FontsView, Galley, Mesh, Pos2, Rect, RectShape, Shape};
use epaint::{Stroke, StrokeKind, TextShape, Vec2, vec2};
use scene::Text;
use std::sync::Arc;

/// More than this cannot be read in any of our boxes.
const MOST_CHARACTERS: usize = 2000;
/// Text that still does not fit at this share of its size is cut short instead.
const SMALLEST_SHARE: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Style {
    /// In the layout's units.
    pub size: f32,
    pub color: Color32,
    pub align: Align,
}

pub struct Canvas<'a> {
    pub layout: Layout,
    fonts: FontsView<'a>,
    shapes: Vec<ClippedShape>,
}

impl<'a> Canvas<'a> {
    pub fn new(fonts: FontsView<'a>, layout: Layout) -> Canvas<'a> {
        Canvas { layout, fonts, shapes: Vec::new() }
    }

    pub fn finish(self) -> Vec<ClippedShape> {
        self.shapes
    }

    pub fn add(&mut self, shape: impl Into<Shape>) {
        self.shapes.push(ClippedShape::new(self.layout.picture(), shape));
    }

    /// A rectangle with hard edges.
    pub fn fill(&mut self, area: Rect, color: Color32) {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(area, color);
        self.add(mesh);
    }

    /// A rounded rectangle with a thin edge.
    pub fn plate(&mut self, area: Rect, fill: Color32, edge: Color32) {
        let stroke = Stroke::new(self.hairline(), edge);
        self.add(RectShape::new(area, self.layout.unit * 0.007, fill, stroke, StrokeKind::Outside));
    }

    /// Wraps text, as large as its style or as much smaller as it takes to fit `room`.
    pub fn fit(&mut self, text: &Text, style: Style, room: Vec2) -> Arc<Galley> {
        let full = style.size * self.layout.unit;
        let mut size = full;
        loop {
            let mut job = job(text, style, size, room.x);
            job.wrap.max_rows = ((room.y / line_height(size)) as usize).max(1);
            let galley = self.fonts.layout_job(job);
            let fits = !galley.elided && line_height(size) <= room.y;
            size *= 0.88;
            if fits || size <= full * SMALLEST_SHARE {
                return galley;
            }
        }
    }

    /// Draws text over its shadow.
    pub fn write(&mut self, at: Pos2, galley: Arc<Galley>, opacity: f32) {
        let text = |offset: Vec2| TextShape::new(at + offset, galley.clone(), Color32::WHITE);
        let step = self.hairline();
        for (offset, strength) in
            [(vec2(-step, 0.0), 0.35), (vec2(0.0, -step), 0.35), (vec2(step, step), 1.0)]
        {
            self.add(
                text(offset).with_override_text_color(Color32::BLACK).with_opacity_factor(opacity * strength),
            );
        }
        self.add(text(Vec2::ZERO).with_opacity_factor(opacity));
    }

    fn hairline(&self) -> f32 {
        (self.layout.unit / 600.0).round().max(1.0)
    }
}

fn line_height(size: f32) -> f32 {
    (size * 1.2).round().max(1.0)
}

fn job(text: &Text, style: Style, size: f32, width: f32) -> LayoutJob {
    let mut job = LayoutJob { halign: style.align, ..Default::default() };
    job.wrap.max_width = width.max(1.0);
    let mut left = MOST_CHARACTERS;
    for span in &text.spans {
        let shown: String =
            span.text.chars().filter(|&c| c == '\n' || c == '\t' || !c.is_control()).take(left).collect();
        left -= shown.chars().count();
        let color = span.color.map_or(style.color, |[r, g, b]| Color32::from_rgb(byte(r), byte(g), byte(b)));
        // Whole sizes keep the glyph cache small while a window is being resized.
        let format = TextFormat::simple(FontId::proportional(size.round().max(1.0)), color);
        if !shown.is_empty() {
            job.append(&shown, 0.0, TextFormat { line_height: Some(line_height(size)), ..format });
        }
    }
    job
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    fn fit(text: &str) -> Arc<Galley> {
        let mut fonts = epaint::Fonts::new(Default::default(), Default::default());
        let layout = Layout::new(Size { width: 800, height: 600 });
        let style = Style { size: 0.04, color: Color32::WHITE, align: Align::LEFT };
        Canvas::new(fonts.with_pixels_per_point(1.0), layout).fit(&text.into(), style, vec2(400.0, 80.0))
    }

    #[test]
    fn long_text_shrinks_before_it_is_cut() {
        let size = |galley: &Galley| galley.job.sections[0].format.font_id.size;
        assert_eq!(size(&fit("Halt!")), 24.0);
        let long = fit(&"Стой, кто идёт? ".repeat(12));
        assert!(size(&long) < 24.0 && !long.elided && long.size().y <= 80.0);
    }

    #[test]
    fn huge_text_with_missing_glyphs_stays_in_its_room() {
        let huge = fit(&"漢字\u{10ffff}\0 word".repeat(50_000));
        assert!(huge.elided && huge.size().x <= 401.0 && huge.size().y <= 80.0);
    }
}
