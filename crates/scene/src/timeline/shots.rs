use super::Curve;
use crate::{Camera, Time};
use glam::Vec3;
use std::collections::BTreeMap;
use std::time::Duration;

/// The camera of a [`Timeline`](super::Timeline).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraPath {
    /// Where it stands.
    pub eye: Curve<Vec3>,
    /// What it looks at.
    pub target: Curve<Vec3>,
    /// The full horizontal angle, unless `fov_is_vertical`.
    pub fov: Curve<f32>,
    /// Whether it is the vertical angle that stays the same on a picture of any shape.
    pub fov_is_vertical: bool,
    /// Roughly the top of the picture; the world's up if it has no keys.
    pub up: Curve<Vec3>,
    /// Leans that up about the world's Y axis, towards -X, before the view is built on it.
    /// It is therefore no turn about the line of sight.
    pub roll: Curve<f32>,
    /// The times at which a new shot begins, rising.
    pub cuts: Vec<Time>,
    /// The names of some of those shots.
    pub names: BTreeMap<Time, String>,
    /// What the author wrote for the field of view, where that is not the angle itself.
    pub authored_fov: Curve<f32>,
    /// The bottom of [`Camera::band`]; 0 if it has no keys.
    pub band_bottom: Curve<f32>,
    /// Its top; 1 if it has no keys.
    pub band_top: Curve<f32>,
    /// The curves are read at the latest whole multiple of this.
    pub tick: Duration,
    /// The width over the height of the picture that it was made for.
    pub aspect: f32,
    /// Nothing nearer is drawn; 0.1 if it has no keys.
    pub near: Curve<f32>,
    /// Nothing farther is drawn; 1000 if it has no keys.
    pub far: Curve<f32>,
}

const USUAL_FOV: f32 = 70.0;
const USUAL_NEAR: f32 = 0.1;
const USUAL_FAR: f32 = 1000.0;

impl Default for CameraPath {
    fn default() -> CameraPath {
        CameraPath {
            eye: Curve::default(),
            target: Curve::default(),
            fov: Curve::default(),
            fov_is_vertical: false,
            up: Curve::default(),
            roll: Curve::default(),
            cuts: Vec::new(),
            names: BTreeMap::new(),
            authored_fov: Curve::default(),
            band_bottom: Curve::default(),
            band_top: Curve::default(),
            tick: Duration::from_micros(1),
            aspect: 16.0 / 9.0,
            near: Curve::default(),
            far: Curve::default(),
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
        let hint = self.up.at(time).unwrap_or(Vec3::Z);
        let hint =
            self.roll.at(time).map_or(hint, |roll| glam::Quat::from_rotation_y(-roll.to_radians()) * hint);
        let up = forward.cross(hint.cross(forward)).try_normalize();
        let fov = self.fov.at(time).unwrap_or(USUAL_FOV);
        let drawn = fov.clamp(1.0, 179.0);
        let aspect = Some(self.aspect).filter(|_| !self.fov_is_vertical);
        let upright =
            |aspect: f32| 2.0 * libm::atanf(libm::tanf(drawn.to_radians() / 2.0) / aspect).to_degrees();
        Camera {
            eye,
            target,
            up: up.unwrap_or_else(|| forward.any_orthonormal_vector()),
            fov: self.authored_fov.at(time).unwrap_or(fov),
            vertical_fov: aspect.map_or(drawn, upright),
            aspect,
            near: self.near.at(time).unwrap_or(USUAL_NEAR),
            far: self.far.at(time).unwrap_or(USUAL_FAR),
            band: [self.band_bottom.at(time).unwrap_or(0.0), self.band_top.at(time).unwrap_or(1.0)],
        }
    }
}
