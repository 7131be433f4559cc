//! The sun's views of the world.

use super::view::View;
use glam::{Mat3, Mat4, Vec3};

/// The side of each of the two shadow maps, where the device allows it.
pub const MAP_SIDE: u32 = 2048;
/// How many times deeper than wide a map's box is, so that tall things outside it still cast into it.
const DEPTH: f32 = 3.0;

/// One shadow map's box.
pub struct Cascade {
    pub clip_from_offset: Mat4,
    /// The width of a texel in the world.
    pub texel: f32,
}

/// A sharp map around what the camera looks at, and a coarse one for the distance.
pub fn cascades(view: &View, visibility: f32, to_sun: Vec3, side: u32) -> [Cascade; 2] {
    let near = view.focus.max(visibility * 0.12).min(visibility);
    let far = visibility.min(near * 10.0);
    [(near * 0.9, near), (far * 0.45, far * 0.6)]
        .map(|(ahead, radius)| Cascade::new(view.eye + view.forward * ahead, radius, view.eye, to_sun, side))
}

/// For a stage in metres, where a camera's target says only which way it looks: a sharp map around
/// the subject, which is that far ahead, and a coarse one for the rest of the set.
pub fn close_cascades(view: &View, subject: f32, to_sun: Vec3, side: u32) -> [Cascade; 2] {
    let near = (subject * 0.6).max(4.0);
    [(subject, near), (subject + near * 3.0, near * 7.0)]
        .map(|(ahead, radius)| Cascade::new(view.eye + view.forward * ahead, radius, view.eye, to_sun, side))
}

impl Cascade {
    fn new(center: Vec3, radius: f32, eye: Vec3, to_sun: Vec3, side: u32) -> Cascade {
        // Sizes go in steps and places in whole texels, or shadows would crawl as the camera moves.
        let radius = ((radius.max(1e-3).log2() * 3.0).ceil() / 3.0).exp2();
        let texel = radius * 2.0 / side as f32;
        let right = Vec3::Z.cross(to_sun).normalize();
        let rotation = Mat3::from_cols(right, to_sun.cross(right), -to_sun).transpose();
        let center = (rotation * center / texel).round() * texel;
        let clip_from_offset = Mat4::from_translation(Vec3::Z * 0.5)
            * Mat4::from_scale(Vec3::new(1.0, 1.0, 0.5 / DEPTH) / radius)
            * Mat4::from_translation(rotation * eye - center)
            * Mat4::from_mat3(rotation);
        Cascade { clip_from_offset, texel }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moving_camera_shifts_the_map_by_whole_texels() {
        let to_sun = Vec3::new(-0.48, -0.36, 0.8);
        let texel_of_origin = |eye: Vec3| {
            let cascade = Cascade::new(eye + Vec3::Y * 900.0, 1000.0, eye, to_sun, MAP_SIDE);
            cascade.clip_from_offset.project_point3(-eye).truncate() * MAP_SIDE as f32 / 2.0
        };
        let shift =
            texel_of_origin(Vec3::new(13.3, -907.7, 400.0)) - texel_of_origin(Vec3::new(0.0, -900.0, 400.0));
        assert!(shift.length() > 1.0 && shift.abs_diff_eq(shift.round(), 1e-2), "{shift}");
    }
}
