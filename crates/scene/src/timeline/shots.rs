use super::Curve;
use crate::{Camera, Time};
use glam::Vec3;
use std::time::Duration;

/// The camera of a [`Timeline`](super::Timeline).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraPath {
    /// Where it stands.
    pub eye: Curve<Vec3>,
    /// What it looks at.
    pub target: Curve<Vec3>,
    /// The full horizontal angle.
    pub fov: Curve<f32>,
    /// Leans the world's up about the world's Y axis, towards -X, before the view is built on it.
    /// It is therefore no turn about the line of sight.
    pub roll: Curve<f32>,
    /// The times at which a new shot begins, rising.
    pub cuts: Vec<Time>,
    /// The curves are read at the latest whole multiple of this.
    pub tick: Duration,
    /// The width over the height of the picture that it was made for.
    pub aspect: f32,
    /// Nothing nearer is drawn.
    pub near: f32,
    /// Nothing farther is drawn.
    pub far: f32,
}

const USUAL_FOV: f32 = 70.0;

impl Default for CameraPath {
    fn default() -> CameraPath {
        CameraPath {
            eye: Curve::default(),
            target: Curve::default(),
            fov: Curve::default(),
            roll: Curve::default(),
            cuts: Vec::new(),
            tick: Duration::from_micros(1),
            aspect: 16.0 / 9.0,
            near: 0.1,
            far: 1000.0,
        }
    }
}

impl CameraPath {
    /// The view at a time.
    pub fn at(&self, time: Time) -> Camera {
        let time = time.next_tick(self.tick) - self.tick;
        let eye = self.eye.at(time).unwrap_or_default();
        let target = self.target.at(time).filter(|target| *target != eye).unwrap_or(eye + Vec3::Y);
        let forward = (target - eye).normalize_or(Vec3::Y);
        let hint = glam::Quat::from_rotation_y(-self.roll.at(time).unwrap_or(0.0).to_radians()) * Vec3::Z;
        let up = forward.cross(hint.cross(forward)).try_normalize();
        let fov = self.fov.at(time).unwrap_or(USUAL_FOV);
        let half_width = libm::tanf(fov.clamp(1.0, 179.0).to_radians() / 2.0);
        Camera {
            eye,
            target,
            up: up.unwrap_or_else(|| forward.any_orthonormal_vector()),
            fov,
            vertical_fov: 2.0 * libm::atanf(half_width / self.aspect).to_degrees(),
            aspect: Some(self.aspect),
            near: self.near,
            far: self.far,
            ..Camera::default()
        }
    }
}
