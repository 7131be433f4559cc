//! A file's numbers as values that are safe to compute with.

use glam::{Quat, Vec3, Vec4};

/// No sum or product of a few such numbers overflows.
pub const LARGEST: f32 = 1e6;

pub fn bounded(number: f32) -> f32 {
    if number.is_nan() { 0.0 } else { number.clamp(-LARGEST, LARGEST) }
}

pub fn point(axes: impl Into<Vec3>) -> Vec3 {
    axes.into().map(bounded)
}

/// The nearest rotation, or none for four zeros.
pub fn rotation(parts: impl Into<Vec4>) -> Quat {
    parts.into().try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}

/// No scene lasts longer than a day.
pub fn time(seconds: f32) -> scene::Time {
    scene::Time::from_seconds(seconds.clamp(-86_400.0, 86_400.0).into())
}
