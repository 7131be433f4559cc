//! From our Z-up space to glTF's Y-up one. Whatever comes in, what goes out is finite and within the limit.

use crate::gltf::LARGEST_NUMBER;
use glam::{Affine3A, Mat3, Mat4, Quat, Vec3};
use std::f32::consts::FRAC_1_SQRT_2;

const Y_UP: Quat = Quat::from_xyzw(-FRAC_1_SQRT_2, 0.0, 0.0, FRAC_1_SQRT_2);

pub fn finite(value: f32) -> f32 {
    // Adding zero takes the sign off a negative zero.
    if value.is_finite() { value.clamp(-LARGEST_NUMBER, LARGEST_NUMBER) + 0.0 } else { 0.0 }
}

pub fn point(point: Vec3) -> [f32; 3] {
    [point.x, point.z, -point.y].map(finite)
}

pub fn scale(scale: Vec3) -> [f32; 3] {
    [scale.x, scale.z, scale.y].map(finite)
}

pub fn rotation(turn: Quat) -> [f32; 4] {
    unit(Quat::from_xyzw(turn.x, turn.z, -turn.y, turn.w))
}

/// For a camera or a light, whose own axes stay as they are: it looks down its -Z.
pub fn aim(turn: Quat) -> [f32; 4] {
    unit(Y_UP * turn)
}

pub fn matrix(transform: Affine3A) -> [f32; 16] {
    let axes = Affine3A::from_mat3(Mat3::from_cols(Vec3::X, Vec3::NEG_Z, Vec3::Y));
    let converted = Mat4::from(axes * transform * axes.inverse());
    if converted.is_finite() { converted } else { Mat4::IDENTITY }.to_cols_array().map(finite)
}

fn unit(turn: Quat) -> [f32; 4] {
    glam::Vec4::from(turn).normalize_or(glam::Vec4::W).to_array().map(finite)
}

/// From an sRGB channel, as ours are, to a linear one, as glTF's are.
pub fn linear(channel: f32) -> f32 {
    let channel = finite(channel).clamp(0.0, 1.0);
    if channel <= 0.04045 { channel / 12.92 } else { libm::powf((channel + 0.055) / 1.055, 2.4).min(1.0) }
}
