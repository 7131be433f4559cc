//! A camera as matrices and planes.

use crate::Size;
use crate::numbers::{ease, finite_or, within};
use glam::{Affine3A, Mat3, Mat4, Vec3, Vec4};
use scene::{Camera, Terrain};

/// No coordinate is taken beyond this, so that its square is still a number.
const FARTHEST: f32 = 1e9;
/// The share of the camera's near distance at which triangles are cut. Props within the full distance
/// are left out whole, which looks better than holes in the ground.
const CLIPPED_SHARE: f32 = 0.1;

/// A usable view, whatever numbers the camera held.
pub struct View {
    pub eye: Vec3,
    pub forward: Vec3,
    /// From the eye to the target.
    pub focus: f32,
    pub near: f32,
    pub far: f32,
    /// Takes a position relative to the eye to clip space.
    pub clip_from_offset: Mat4,
    /// The ray through the middle of the picture, and what is added at its right edge and at its top.
    pub rays: [Vec3; 3],
    /// How many pixels something spans when it is as large as it is far.
    pub pixels_per_slope: f32,
}

impl View {
    /// Cuts triangles well short of the camera's near distance.
    pub fn new(camera: &Camera, size: Size) -> View {
        View::cutting(camera, size, |near, far, focus| (near * CLIPPED_SHARE).max(far.min(focus) * 1e-3))
    }

    /// Cuts triangles at the camera's near distance, which leaves the most depth precision for models.
    pub fn exact(camera: &Camera, size: Size) -> View {
        View::cutting(camera, size, |near, far, _| near.max(far.min(1e3) * 1e-5))
    }

    fn cutting(camera: &Camera, size: Size, cut: fn(near: f32, far: f32, focus: f32) -> f32) -> View {
        let usable = |point: Vec3| point.map(|part| finite_or(part, 0.0).clamp(-FARTHEST, FARTHEST));
        let (eye, target) = (usable(camera.eye), usable(camera.target));
        let forward = (target - eye).normalize_or(Vec3::Y);
        let right =
            forward.cross(camera.up).try_normalize().unwrap_or(forward.cross(Vec3::Z).normalize_or(Vec3::X));
        let up = right.cross(forward);

        let [bottom, top] = camera.band.map(|edge| within(edge, 0.0, 1.0));
        let (bottom, top) = if top - bottom > 0.01 { (bottom, top) } else { (0.0, 1.0) };
        let half_angle = finite_or(camera.vertical_fov, 45.0).clamp(0.1, 170.0).to_radians() / 2.0;
        let zoom = (top - bottom) / half_angle.tan();
        let (zoom_x, zoom_y) = match camera.aspect.filter(|aspect| (0.01..100.0).contains(aspect)) {
            Some(aspect) => (zoom / aspect, zoom / aspect * size.aspect()),
            None => (zoom / size.aspect(), zoom),
        };
        let shift = bottom + top - 1.0;

        let far = within(finite_or(camera.far, FARTHEST), 1e-2, FARTHEST);
        let near = within(camera.near, 0.0, far / 2.0);
        let focus = eye.distance(target).max(1e-3);
        let cut = cut(near, far, focus);
        let depth = far / (far - cut);
        let projection = Mat4::from_cols(
            Vec4::new(zoom_x, 0.0, 0.0, 0.0),
            Vec4::new(0.0, zoom_y, 0.0, 0.0),
            Vec4::new(0.0, shift, depth, 1.0),
            Vec4::new(0.0, 0.0, -cut * depth, 0.0),
        );
        View {
            eye,
            forward,
            focus,
            near,
            far,
            clip_from_offset: projection * Mat4::from_mat3(Mat3::from_cols(right, up, forward).transpose()),
            rays: [forward - up * shift / zoom_y, right / zoom_x, up / zoom_y],
            pixels_per_slope: zoom_y * size.height as f32 / 2.0,
        }
    }

    pub fn sees_sky(&self) -> bool {
        let [middle, right, up] = self.rays;
        middle.z + right.z.abs() + up.z.abs() > 0.0
    }
}

/// Lifts an eye that is just under the ground to just above it. One that is deep inside a hill stays
/// there, and sees out through the back of the slope.
pub fn surfaced(mut camera: Camera, terrain: &Terrain) -> Camera {
    let tile = terrain.tile_size();
    let sunk = terrain.height_at(camera.eye.truncate()) + tile * 0.12 - camera.eye.z;
    if sunk > 0.0 {
        camera.eye.z += sunk * ease(tile * 1.5, tile * 0.75, sunk);
    }
    camera
}

#[derive(Clone, Copy, Debug)]
pub struct Sphere {
    pub center: Vec3,
    pub radius: f32,
}

impl Sphere {
    pub fn around(low: Vec3, high: Vec3) -> Sphere {
        Sphere { center: (low + high) / 2.0, radius: low.distance(high) / 2.0 }
    }

    pub fn moved(self, by: &Affine3A) -> Sphere {
        let stretch =
            by.x_axis.length_squared().max(by.y_axis.length_squared()).max(by.z_axis.length_squared());
        Sphere { center: by.transform_point3(self.center), radius: self.radius * stretch.sqrt() }
    }
}

/// A box along the axes.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub low: Vec3,
    pub high: Vec3,
}

impl Extent {
    /// Its sphere holds a NaN or an infinity, and it grows to fit the first thing that it is given.
    pub const EMPTY: Extent = Extent { low: Vec3::INFINITY, high: Vec3::NEG_INFINITY };

    pub fn with(self, Sphere { center, radius }: Sphere) -> Extent {
        Extent { low: self.low.min(center - radius), high: self.high.max(center + radius) }
    }

    pub fn sphere(self) -> Sphere {
        Sphere::around(self.low, self.high)
    }
}

/// The space that a pass can see.
pub struct Frustum {
    /// Each points inwards.
    planes: [[f32; 4]; 6],
}

impl Frustum {
    pub fn new(clip_from_offset: Mat4, eye: Vec3) -> Frustum {
        let [x, y, z, w] = [0, 1, 2, 3].map(|row| clip_from_offset.row(row));
        let planes = [w + x, w - x, w + y, w - y, z, w - z].map(|plane| {
            let plane = plane / plane.truncate().length().max(f32::MIN_POSITIVE);
            [plane.x, plane.y, plane.z, plane.w - plane.truncate().dot(eye)]
        });
        Frustum { planes }
    }

    /// False for a sphere that holds a NaN.
    pub fn touches(&self, sphere: Sphere) -> bool {
        let Vec3 { x, y, z } = sphere.center;
        self.planes.iter().all(|[a, b, c, d]| a * x + b * y + c * z + d >= -sphere.radius)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::Vec2;
    use scene::Corner;

    const SIZE: Size = Size { width: 1280, height: 720 };

    fn level_camera() -> Camera {
        let mut camera = Camera::default();
        (camera.eye, camera.target) = (Vec3::new(50.0, -1000.0, 20.0), Vec3::new(50.0, 0.0, 20.0));
        (camera.vertical_fov, camera.band) = (35.0, [0.22, 0.98]);
        camera
    }

    /// In shares of the picture from its bottom left.
    fn place(view: &View, point: Vec3) -> Vec2 {
        view.clip_from_offset.project_point3(point - view.eye).truncate() / 2.0 + 0.5
    }

    #[test]
    fn the_angle_spans_the_band_and_the_target_is_in_its_middle() {
        let camera = level_camera();
        let view = View::new(&camera, SIZE);
        let half = Vec3::Z * 1000.0 * 17.5_f32.to_radians().tan();
        for (point, height) in
            [(camera.target, 0.6), (camera.target + half, 0.98), (camera.target - half, 0.22)]
        {
            assert!(place(&view, point).abs_diff_eq(Vec2::new(0.5, height), 1e-4));
        }
    }

    #[test]
    fn points_are_drawn_where_picking_expects_them() {
        let mut camera = level_camera();
        (camera.eye.z, camera.up) = (1020.0, Vec3::new(0.6, 0.566, 0.566).normalize());
        for (aspect, width) in [(None, 400), (None, 1280), (Some(1.25), 400), (Some(1.25), 2000)] {
            camera.aspect = aspect;
            let view = View::new(&camera, Size { width, ..SIZE });
            let canvas = scene::Canvas { size: Vec2::new(width as f32, 720.0) };
            for point in [camera.target, Vec3::new(400.0, 300.0, 0.0), Vec3::new(-250.0, -350.0, 140.0)] {
                let drawn = (place(&view, point) * Vec2::new(1.0, -1.0) + Vec2::Y) * canvas.size;
                assert!(drawn.abs_diff_eq(camera.pixel_of(point, canvas).unwrap(), 0.05), "{drawn}");
            }
        }
    }

    #[test]
    fn a_wider_picture_shows_more_at_the_same_scale() {
        let camera = level_camera();
        for width in [720, 2000] {
            let view = View::new(&camera, Size { width, ..SIZE });
            let pixels = (place(&view, camera.target + Vec3::X * 100.0).x - 0.5) * width as f32;
            assert!((pixels - 86.77).abs() < 0.05, "{pixels}");
        }
    }

    #[test]
    fn an_aspect_keeps_the_horizontal_angle_and_square_pixels() {
        let mut camera = level_camera();
        (camera.band, camera.aspect) = ([0.0, 1.0], Some(1.25));
        let half_width = 1000.0 * 17.5_f32.to_radians().tan() * 1.25;
        for width in [400, 900, 2000] {
            let view = View::exact(&camera, Size { width, ..SIZE });
            let corner = place(&view, camera.target + Vec3::new(half_width, 0.0, half_width));
            assert!(corner.abs_diff_eq(Vec2::new(1.0, 0.5 + width as f32 / 1440.0), 1e-4), "{corner}");
        }
    }

    #[test]
    fn an_exact_view_cuts_at_the_near_distance_however_far_its_target_is() {
        let mut camera = level_camera();
        (camera.near, camera.far) = (0.1, 1000.0);
        let depth = View::exact(&camera, SIZE).clip_from_offset.project_point3(Vec3::Y * 0.1).z;
        assert!(depth.abs() < 1e-5, "{depth}");
    }

    #[test]
    fn rays_go_through_their_pixels() {
        let view = View::new(&level_camera(), SIZE);
        let corner: Vec3 = view.rays.iter().sum();
        assert!(place(&view, view.eye + corner * 500.0).abs_diff_eq(Vec2::ONE, 1e-4));
    }

    #[test]
    fn the_frustum_keeps_what_reaches_into_view() {
        let view = View::new(&level_camera(), SIZE);
        let frustum = Frustum::new(view.clip_from_offset, view.eye);
        let touches = |x, y, radius| frustum.touches(Sphere { center: Vec3::new(x, y, 20.0), radius });
        assert!(touches(50.0, 0.0, 1.0) && touches(1000.0, 0.0, 300.0));
        assert!(!touches(1000.0, 0.0, 50.0) && !touches(50.0, -1200.0, 50.0) && !touches(50.0, 4500.0, 50.0));
        assert!(!touches(f32::NAN, 0.0, 50.0));
    }

    #[test]
    fn any_numbers_give_a_view() {
        for bad in [f32::NAN, f32::INFINITY, -1e38, 0.0] {
            let mut camera = level_camera();
            [camera.eye, camera.target, camera.up] = [Vec3::splat(bad); 3];
            (camera.vertical_fov, camera.band, camera.near, camera.far) = (bad, [bad; 2], bad, bad);
            camera.aspect = Some(bad);
            for view in [View::new(&camera, SIZE), View::exact(&camera, SIZE)] {
                assert!(view.clip_from_offset.is_finite(), "{bad}");
            }
        }
    }

    #[test]
    fn only_a_shallow_eye_is_lifted() {
        let terrain = Terrain::new(Vec2::ZERO, 100.0, 2, vec![Corner::default(); 4]).unwrap();
        let lifted = |height| {
            let mut camera = level_camera();
            camera.eye.z = height;
            surfaced(camera, &terrain).eye.z
        };
        assert_eq!([lifted(50.0), lifted(-20.0), lifted(-300.0)], [50.0, 12.0, -300.0]);
    }
}
