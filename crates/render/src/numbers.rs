//! Small numeric tools.

use glam::{Affine3A, Mat4, Vec3};
use scene::Rgb;
pub use scene::puppet::scatter;

/// `value` within bounds; NaN gives `low`.
pub fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

/// `value` from 0 to 1; NaN gives 0.
pub fn share(value: f32) -> f32 {
    within(value, 0.0, 1.0)
}

pub fn finite_or(value: f32, fallback: f32) -> f32 {
    if value.is_finite() { value } else { fallback }
}

/// Goes smoothly from 0 to 1 as `value` goes from `from` to `to`.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let t = share((value - from) / (to - from));
    t * t * (3.0 - 2.0 * t)
}

/// A colour with every channel from 0 to 1.
pub fn color(rgb: Rgb) -> Vec3 {
    Vec3::from(rgb.map(share))
}

pub fn byte(value: f32) -> u8 {
    (value * 255.0 + 0.5) as u8
}

/// A transform as the shaders take it.
pub fn rows(transform: Affine3A) -> [[f32; 4]; 3] {
    let [x, y, z, _] = Mat4::from(transform).transpose().to_cols_array_2d();
    [x, y, z]
}
