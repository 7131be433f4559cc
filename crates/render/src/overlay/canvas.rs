//! Collects the shapes of the interface.

use super::images::Images;
use super::sheets::{Mixing, Sheets, Tinting};
use super::text::{self, Style};
use super::{Layout, fonts};
use crate::numbers::{byte, share};
use crate::world::Sitter;
use epaint::{ClippedShape, Color32, FontsView, Galley, Pos2, Rect, RectShape, Shape};
use epaint::{Stroke, StrokeKind, TextShape, TextureId, Vec2, pos2, vec2};
use glam::Vec4;
use scene::{Figure, Rgb, Rgba, Text};
use std::sync::Arc;

/// From this many pixels on, a sheet's own draw call costs less than egui's shader would.
const LEAST_SHEET_AREA: f32 = 2000.0;

pub fn opaque([red, green, blue]: Rgb) -> Color32 {
    translucent([red, green, blue, 1.0])
}

pub fn translucent(color: Rgba) -> Color32 {
    let [red, green, blue, opacity] = color.map(|channel| byte(share(channel)));
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

pub struct Canvas<'a> {
    pub layout: Layout,
    pub lacks_glyphs: bool,
    pub images: &'a mut Images,
    clip: Rect,
    fonts: FontsView<'a>,
    sheets: &'a Sheets,
    shapes: Vec<ClippedShape>,
}

impl<'a> Canvas<'a> {
    pub fn new(
        fonts: FontsView<'a>,
        sheets: &'a Sheets,
        images: &'a mut Images,
        layout: Layout,
    ) -> Canvas<'a> {
        Canvas {
            layout,
            lacks_glyphs: false,
            images,
            clip: layout.picture(),
            fonts,
            sheets,
            shapes: Vec::new(),
        }
    }

    pub fn finish(self) -> Vec<ClippedShape> {
        self.shapes
    }

    pub fn add(&mut self, shape: impl Into<Shape>) {
        self.shapes.push(ClippedShape::new(self.clip, shape));
    }

    /// Keeps what `paint` draws inside an area.
    pub fn clipped(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(area);
        if self.clip.is_positive() {
            paint(self);
        }
        self.clip = outer;
    }

    /// Covers whole pixels with a colour.
    pub fn fill(&mut self, area: Rect, color: Color32) {
        let area = Rect::from_min_max(area.min.round(), area.max.round()).intersect(self.clip);
        if !area.is_positive() || color == Color32::TRANSPARENT {
            return;
        }
        if area.area() >= LEAST_SHEET_AREA {
            self.sheet(area, Mixing::Cover, [Vec4::from(color.to_normalized_gamma_f32()); 2]);
        } else {
            let mut mesh = epaint::Mesh::default();
            mesh.add_colored_rect(area, color);
            self.add(mesh);
        }
    }

    /// A thin line just inside a rectangle.
    pub fn border(&mut self, area: Rect, color: Color32) {
        let inner = area.shrink(self.hairline());
        let sides = area.with_min_y(inner.top()).with_max_y(inner.bottom());
        for edge in [
            area.with_max_y(inner.top()),
            area.with_min_y(inner.bottom()),
            sides.with_max_x(inner.left()),
            sides.with_min_x(inner.right()),
        ] {
            self.fill(edge, color);
        }
    }

    /// Fills a share of a rectangle from the left.
    pub fn gauge(&mut self, area: Rect, filled: f32, color: Color32) {
        self.fill(area.with_max_x(area.left() + (area.width() * share(filled)).ceil()), color);
    }

    pub fn image(&mut self, texture: TextureId, area: Rect) {
        self.tinted_image(texture, area, Color32::WHITE);
    }

    pub fn tinted_image(&mut self, texture: TextureId, area: Rect, tint: Color32) {
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        self.add(Shape::image(texture, area, whole, tint));
    }

    pub fn portrait(&mut self, area: Rect, sitter: Sitter) {
        if sitter.figure != Figure::Unseen
            && area.is_positive()
            && let Some(texture) = self.images.portrait(sitter, area.size())
        {
            self.image(texture, area);
        }
    }

    /// See [`Sheets::shape`].
    pub fn sheet(&mut self, area: Rect, mixing: Mixing, values: [Vec4; 2]) {
        if area.is_positive() {
            self.shapes.push(ClippedShape::new(area, self.sheets.shape(area, mixing, values)));
        }
    }

    /// Covers everything. See [`Sheets::picture`].
    pub fn picture(&mut self, mixing: Mixing, picture: (&wgpu::TextureView, [bool; 2]), tinting: Tinting) {
        let area = self.layout.picture();
        self.shapes.push(ClippedShape::new(area, self.sheets.picture(area, mixing, picture, tinting)));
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

    pub fn hairline(&self) -> f32 {
        (self.layout.unit / 600.0).round().max(1.0)
    }
}
