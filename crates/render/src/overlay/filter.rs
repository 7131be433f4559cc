//! The tinted sheet between the world and the interface.

use super::canvas::Canvas;
use super::sheets::{Mixing, Tinting};
use crate::numbers::{color, finite_or, share};
use glam::{Vec3, Vec4};
use scene::{Blend, Filter, Mask};

const KEY_OPACITY: f32 = 0.75;

pub fn paint(canvas: &mut Canvas, filter: &Filter) {
    let (tint, opacity) = tint_and_opacity(filter);
    let unscaled = Vec4::splat(0.5);
    let (mixing, absent, present) = match filter.blend {
        Blend::Multiply => (Mixing::Scale, unscaled, (tint * 0.5).extend(0.5)),
        Blend::MultiplyTwice => (Mixing::Scale, unscaled, tint.extend(0.5)),
        _ if opacity == 0.0 && filter.blend != Blend::Replace => return,
        Blend::Add => (Mixing::Cover, Vec4::ZERO, tint.extend(0.0) * opacity),
        _ => (Mixing::Cover, Vec4::ZERO, tint.extend(1.0) * opacity),
    };
    if filter.mask != Mask::Flat
        && let Some(art) = canvas.images.art(&filter.texture)
    {
        let (clear, solid, threshold) = match filter.blend {
            Blend::Replace => (Vec4::W, tint.extend(1.0), 0.0),
            Blend::Key => (absent, tint.extend(1.0), KEY_OPACITY / opacity),
            _ => (absent, present, 0.0),
        };
        let part = Vec4::from(filter.part.unwrap_or([0.0, 0.0, 1.0, 1.0]).map(|it| finite_or(it, 0.0)));
        return canvas.picture(mixing, (&art.view, filter.wraps), Tinting { clear, solid, part, threshold });
    }
    let middle_and_corners = match filter.mask {
        Mask::Flat => [1.0, 1.0],
        Mask::Vignette => [0.0, 1.0],
        _ => [0.25, 0.6],
    };
    let values = middle_and_corners.map(|coverage| absent.lerp(present, coverage));
    canvas.sheet(canvas.layout.picture(), mixing, values);
}

/// Whether nothing shows through the filter.
pub fn hides_world(filter: &Filter) -> bool {
    filter.blend == Blend::Alpha && filter.mask == Mask::Flat && tint_and_opacity(filter).1 == 1.0
}

fn tint_and_opacity(filter: &Filter) -> (Vec3, f32) {
    let [red, green, blue, opacity] = filter.color;
    (color([red, green, blue]), share(opacity))
}
