//! glTF's x, y, z is our x, -z, y.

use glam::{Affine3A, Quat, Vec3, Vec3A};
use std::f32::consts::FRAC_1_SQRT_2;

pub const TURN: Quat = Quat::from_xyzw(FRAC_1_SQRT_2, 0.0, 0.0, FRAC_1_SQRT_2);
pub const TO_OURS: Affine3A = Affine3A::from_cols(Vec3A::X, Vec3A::Z, Vec3A::NEG_Y, Vec3A::ZERO);
pub const FROM_OURS: Affine3A = Affine3A::from_cols(Vec3A::X, Vec3A::NEG_Z, Vec3A::Y, Vec3A::ZERO);

pub fn point(point: Vec3) -> Vec3 {
    Vec3::new(point.x, 0.0 - point.z, point.y)
}

pub fn rotation(rotation: Quat) -> Quat {
    Quat::from_vec4(point(rotation.xyz()).extend(rotation.w))
}

pub fn scale(scale: Vec3) -> Vec3 {
    Vec3::new(scale.x, scale.z, scale.y)
}
