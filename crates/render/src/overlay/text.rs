//! Wraps coloured text to fit a box.

use crate::numbers::{byte, color};
use epaint::emath::Align;
use epaint::text::{LayoutJob, TextFormat};
use epaint::{Color32, FontId, FontsView, Galley, Vec2};
use glam::{Vec3, vec3};
use scene::Text;
use std::sync::Arc;

/// More than this cannot be read in any of our boxes.
const MOST_CHARACTERS: usize = 2000;
/// The shares of its size at which text is tried.
const SHRINKING: [f32; 6] = [1.0, 0.88, 0.77, 0.68, 0.6, 0.52];
/// Text that still does not fit at this share of its size is cut short instead.
const SMALLEST_SHARE: f32 = 0.45;
/// Thin strokes any darker than this are lost on black.
const LEAST_LUMA: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Style {
    /// In the layout's units.
    pub size: f32,
    pub color: Color32,
    pub align: Align,
}

/// Sets text as large as its style, or as much smaller as it takes to fit `room`.
pub fn fit(fonts: &mut FontsView, text: &Text, style: Style, unit: f32, room: Vec2) -> Arc<Galley> {
    let job = |share: f32| job(text, style, style.size * unit * share, room);
    for job in SHRINKING.into_iter().map(job).filter(|job| might_fit(job, room)) {
        let galley = fonts.layout_job(job);
        if !galley.elided {
            return galley;
        }
    }
    fonts.layout_job(job(SMALLEST_SHARE))
}

/// Spares the shaping of text that would overflow even if all its characters were narrow.
fn might_fit(job: &LayoutJob, room: Vec2) -> bool {
    let Some(size) = job.sections.first().map(|section| section.format.font_id.size) else { return true };
    let rows = |line: &str| (line.chars().count() as f32 * size * 0.3 / job.wrap.max_width).ceil().max(1.0);
    job.text.lines().map(rows).sum::<f32>() * line_height(size) <= room.y
}

fn line_height(size: f32) -> f32 {
    (size * 1.2).round().max(1.0)
}

fn job(text: &Text, style: Style, size: f32, room: Vec2) -> LayoutJob {
    // Whole sizes keep the glyph cache small while a window is being resized.
    let size = size.round().max(1.0);
    let mut job = LayoutJob { halign: style.align, ..Default::default() };
    job.wrap.max_width = room.x.max(1.0);
    job.wrap.max_rows = ((room.y / line_height(size)) as usize).max(1);
    let mut left = MOST_CHARACTERS;
    for span in &text.spans {
        let shown: String =
            span.text.chars().filter(|&c| c == '\n' || c == '\t' || !c.is_control()).take(left).collect();
        left -= shown.chars().count();
        let color = span.color.map_or(style.color, legible);
        let format = TextFormat::simple(FontId::proportional(size), color);
        if !shown.is_empty() {
            job.append(&shown, 0.0, TextFormat { line_height: Some(line_height(size)), ..format });
        }
    }
    job
}

/// An author's colour, paled as far as it takes to be read.
fn legible(authored: [f32; 3]) -> Color32 {
    let authored = color(authored);
    let luma = authored.dot(vec3(0.3, 0.59, 0.11)).min(LEAST_LUMA);
    let [red, green, blue] =
        authored.lerp(Vec3::ONE, (LEAST_LUMA - luma) / (1.0 - luma)).to_array().map(byte);
    Color32::from_rgb(red, green, blue)
}

#[cfg(test)]
mod tests {
    use super::*;
    use epaint::vec2;

    fn fit(text: &str) -> Arc<Galley> {
        let mut fonts = epaint::Fonts::new(Default::default(), Default::default());

        let style = Style { size: 0.04, color: Color32::WHITE, align: Align::LEFT };
        super::fit(&mut fonts.with_pixels_per_point(1.0), &text.into(), style, 600.0, vec2(400.0, 80.0))
    }

    #[test]
    fn long_text_shrinks_before_it_is_cut() {
        let size = |galley: &Galley| galley.job.sections[0].format.font_id.size;
        assert_eq!(size(&fit("Halt!")), 24.0);
        let long = fit(&"Стой, кто идёт? ".repeat(12));
        assert!(size(&long) < 24.0 && !long.elided && long.size().y <= 80.0);
    }

    #[test]
    fn only_dark_colours_are_paled() {
        assert_eq!(legible([1.0, 0.8, 0.0]), Color32::from_rgb(255, 204, 0));
        assert_eq!(legible([0.0, 0.0, 1.0]), Color32::from_rgb(97, 97, 255));
    }

    #[test]
    fn huge_text_with_missing_glyphs_stays_in_its_room() {
        let huge = fit(&"漢字\u{10ffff}\0 word".repeat(50_000));
        assert!(huge.elided && huge.size().x <= 401.0 && huge.size().y <= 80.0);
    }
}
