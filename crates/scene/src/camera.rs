use glam::{Mat3, Quat, Vec3};
use serde::{Deserialize, Serialize};

/// A perspective view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Camera {
    /// Where it stands.
    pub eye: Vec3,
    /// What it looks at; never the eye itself.
    pub target: Vec3,
    /// The top of the picture: a unit vector at right angles to the line of sight.
    pub up: Vec3,
    /// The field of view as the author wrote it.
    pub fov: f32,
    /// The angle drawn from the bottom of [`band`](Camera::band) to its top.
    pub vertical_fov: f32,
    /// The bottom and top of the band that the view is centred in, as shares of the picture's
    /// height from its bottom edge. The world goes on above and below the band.
    pub band: [f32; 2],
    /// If present, the vertical angle holds for a picture of this width over height, and a picture
    /// of another shape keeps the horizontal angle instead.
    pub aspect: Option<f32>,
    /// Nothing nearer is drawn.
    pub near: f32,
    /// Nothing farther is drawn.
    pub far: f32,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera {
            eye: Vec3::ZERO,
            target: Vec3::Y,
            up: Vec3::Z,
            fov: 45.0,
            vertical_fov: 45.0,
            band: [0.0, 1.0],
            aspect: None,
            near: 1.0,
            far: 5000.0,
        }
    }
}

impl Camera {
    /// From the eye to the target.
    pub fn distance(&self) -> f32 {
        self.eye.distance(self.target)
    }

    /// The world-to-view rotation, for a view that looks down its -Z axis with +Y up.
    pub fn rotation(&self) -> Quat {
        let back = (self.eye - self.target).normalize_or(Vec3::NEG_Y);
        let rotation = Quat::from_mat3(&Mat3::from_cols(self.up.cross(back), self.up, back).transpose());
        if rotation.w < 0.0 { -rotation } else { rotation }
    }
}
