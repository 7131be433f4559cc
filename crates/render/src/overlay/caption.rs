//! Text on a picture in memory, with no graphics device.

use super::{fonts, text};
use crate::Picture;
use epaint::emath::Align;
use epaint::{Color32, Fonts, vec2};

/// Writes on pictures.
pub struct Pen(Fonts);

impl Default for Pen {
    fn default() -> Pen {
        Pen(fonts::new(1024))
    }
}

impl Pen {
    /// Sets text in a box of left, top, width and height, in letters of `size` pixels or as much smaller as it takes.
    pub fn write(&mut self, picture: &mut Picture, words: &str, area: [u32; 4], size: f32, color: [u8; 3]) {
        let [left, top, width, height] = area.map(|pixels| pixels as f32);
        self.0.begin_pass(*self.0.options(), Default::default());
        let style = text::Style { size, color: Color32::WHITE, align: Align::LEFT };
        let galley =
            text::fit(&mut self.0.with_pixels_per_point(1.0), &words.into(), style, 1.0, vec2(width, height));
        let (atlas, bounds) = (self.0.image(), picture.size);
        let pixels = picture.rgba.as_chunks_mut::<4>().0;
        for (row, glyph) in
            galley.rows.iter().flat_map(|row| row.glyphs.iter().map(move |glyph| (row, glyph)))
        {
            let corner = (row.pos + glyph.pos.to_vec2() + glyph.uv_rect.offset + vec2(left, top)).round();
            let ([u0, v0], [u1, v1]) = (glyph.uv_rect.min, glyph.uv_rect.max);
            for (v, u) in (v0..v1).flat_map(|v| (u0..u1).map(move |u| (v, u))) {
                let (x, y) = (corner.x as u32 + u32::from(u - u0), corner.y as u32 + u32::from(v - v0));
                if x < bounds.width && y < bounds.height {
                    let cover = u32::from(atlas[(u.into(), v.into())].a());
                    for (under, ink) in pixels[(y * bounds.width + x) as usize].iter_mut().zip(color) {
                        *under = ((u32::from(*under) * (255 - cover) + u32::from(ink) * cover) / 255) as u8;
                    }
                }
            }
        }
    }
}
