use crate::Canvas;
use glam::{Mat3, Quat, Vec2, Vec3};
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

    /// The top left and bottom right pixels of the band. Drawing, picking, the marquee and the footprint
    /// all go by it.
    pub fn viewport(&self, canvas: Canvas) -> [Vec2; 2] {
        [Vec2::new(0.0, 1.0 - self.band[1]), Vec2::new(1.0, 1.0 - self.band[0])]
            .map(|share| share * canvas.size)
    }

    /// The pixel where a point is drawn, unless it is behind the eye.
    pub fn pixel_of(&self, point: Vec3, canvas: Canvas) -> Option<Vec2> {
        let seen = self.rotation() * (point - self.eye);
        let (center, focal_length) = self.lens(canvas);
        (seen.z < 0.0).then(|| center + Vec2::new(seen.x, -seen.y) * focal_length / -seen.z)
    }

    /// The direction from the eye through a pixel.
    pub fn ray(&self, pixel: Vec2, canvas: Canvas) -> Vec3 {
        let (center, focal_length) = self.lens(canvas);
        let across = (pixel - center) / focal_length;
        (self.rotation().inverse() * Vec3::new(across.x, -across.y, -1.0)).normalize()
    }

    /// What the viewport's corners see of level ground at the target's height, clockwise from the top left.
    /// A corner that sees no ground nearer than `far` counts as that far.
    pub fn footprint(&self, canvas: Canvas) -> [Vec2; 4] {
        let [first, last] = self.viewport(canvas);
        [first, first.with_x(last.x), last, last.with_x(first.x)].map(|corner| {
            let ray = self.ray(corner, canvas);
            let reach =
                Some((self.target.z - self.eye.z) / ray.z).filter(|reach| (0.0..self.far).contains(reach));
            (self.eye + ray * reach.unwrap_or(self.far)).truncate()
        })
    }

    /// The viewport's middle, and the distance in pixels at which a unit is a pixel.
    fn lens(&self, canvas: Canvas) -> (Vec2, f32) {
        let [first, last] = self.viewport(canvas);
        let height =
            (last.y - first.y) * self.aspect.map_or(1.0, |aspect| canvas.size.x / canvas.size.y / aspect);
        (first.midpoint(last), height / 2.0 / libm::tanf(self.vertical_fov.to_radians() / 2.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CANVAS: Canvas = Canvas { size: Vec2::new(1000.0, 500.0) };

    /// Straight down from 100 up, with north at the top.
    fn overhead() -> Camera {
        Camera {
            eye: Vec3::Z * 100.0,
            target: Vec3::ZERO,
            up: Vec3::Y,
            vertical_fov: 90.0,
            band: [0.22, 0.98],
            ..Camera::default()
        }
    }

    #[test]
    fn the_target_is_in_the_middle_of_the_viewport_and_a_ray_leads_back() {
        assert!(overhead().pixel_of(Vec3::ZERO, CANVAS).unwrap().abs_diff_eq(Vec2::new(500.0, 200.0), 1e-3));
        let point = Vec3::new(30.0, -20.0, 0.0);
        let ray = overhead().ray(overhead().pixel_of(point, CANVAS).unwrap(), CANVAS);
        assert!(ray.abs_diff_eq((point - overhead().eye).normalize(), 1e-5));
    }

    #[test]
    fn the_footprint_has_the_viewports_shape_and_not_the_pictures() {
        assert!(overhead().footprint(CANVAS)[1].abs_diff_eq(Vec2::new(100.0 * 1000.0 / 380.0, 100.0), 1e-2));
    }
}
