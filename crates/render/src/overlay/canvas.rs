//! Collects the shapes of the interface.

use super::sheets::{Mixing, Sheets};
use super::text::{self, Style};
use super::{Layout, fonts};
use epaint::{ClippedShape, Color32, FontsView, Galley, Pos2, Rect, RectShape, Shape};
use epaint::{Stroke, StrokeKind, TextShape, Vec2, vec2};
use glam::Vec4;
use scene::Text;
use std::sync::Arc;

pub struct Canvas<'a> {
    pub layout: Layout,
    pub lacks_glyphs: bool,
    fonts: FontsView<'a>,
    sheets: &'a Sheets,
    shapes: Vec<ClippedShape>,
}

impl<'a> Canvas<'a> {
    pub fn new(fonts: FontsView<'a>, sheets: &'a Sheets, layout: Layout) -> Canvas<'a> {
        Canvas { layout, lacks_glyphs: false, fonts, sheets, shapes: Vec::new() }
    }

    pub fn finish(self) -> Vec<ClippedShape> {
        self.shapes
    }

    pub fn add(&mut self, shape: impl Into<Shape>) {
        self.shapes.push(ClippedShape::new(self.layout.picture(), shape));
    }

    /// See [`Sheets::shape`].
    pub fn sheet(&mut self, area: Rect, mixing: Mixing, values: [Vec4; 2]) {
        if area.is_positive() {
            self.shapes.push(ClippedShape::new(area, self.sheets.shape(area, mixing, values)));
        }
    }

    /// Covers a rectangle with black.
    pub fn darken(&mut self, area: Rect, opacity: f32) {
        self.sheet(area, Mixing::Cover, [Vec4::W * opacity; 2]);
    }

    /// A rounded rectangle with a thin edge.
    pub fn plate(&mut self, area: Rect, fill: Color32, edge: Color32) {
        let stroke = Stroke::new(self.hairline(), edge);
        self.add(RectShape::new(area, self.layout.unit * 0.007, fill, stroke, StrokeKind::Outside));
    }

    /// A dark patch with soft edges, against which text can be read.
    pub fn backing(&mut self, text: Rect, opacity: f32) {
        let unit = self.layout.unit;
        let shade = Color32::BLACK.gamma_multiply(0.55 * opacity);
        let area = text.expand2(vec2(0.018, 0.009) * unit);
        self.add(RectShape::filled(area, unit * 0.008, shade).with_blur_width(unit * 0.022));
    }

    /// See [`text::fit`].
    pub fn fit(&mut self, text: &Text, style: Style, room: Vec2) -> Arc<Galley> {
        let galley = text::fit(&mut self.fonts, text, style, self.layout.unit, room);
        self.lacks_glyphs |= fonts::lack_glyphs(&mut self.fonts, galley.text());
        galley
    }

    /// Draws text over its shadow, which fades sooner so that it does not show through.
    pub fn write(&mut self, at: Pos2, galley: Arc<Galley>, opacity: f32) {
        let text = |offset: Vec2| TextShape::new(at + offset, galley.clone(), Color32::WHITE);
        let step = self.hairline();
        for (offset, strength) in
            [(vec2(-step, 0.0), 0.35), (vec2(0.0, -step), 0.35), (vec2(step, step), 1.0)]
        {
            self.add(
                text(offset)
                    .with_override_text_color(Color32::BLACK)
                    .with_opacity_factor(opacity.powi(3) * strength),
            );
        }
        self.add(text(Vec2::ZERO).with_opacity_factor(opacity));
    }

    /// Draws text inside a black outline.
    pub fn write_outlined(&mut self, at: Pos2, galley: Arc<Galley>) {
        let text = |offset: Vec2| TextShape::new(at + offset, galley.clone(), Color32::WHITE);
        let width = (self.layout.unit / 400.0).round().max(1.0);
        for step in 0..12 {
            let offset = Vec2::angled(step as f32 * std::f32::consts::TAU / 12.0) * width;
            self.add(text(offset.round()).with_override_text_color(Color32::BLACK));
        }
        self.add(text(Vec2::ZERO));
    }

    fn hairline(&self) -> f32 {
        (self.layout.unit / 600.0).round().max(1.0)
    }
}
