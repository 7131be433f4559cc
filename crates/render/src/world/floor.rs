//! The level floor that stands in for scenery.

use glam::Vec3;

/// The floor's grid repeats within this many metres.
const PERIOD: f32 = 5.0;

/// From the eye to a crossing of the grid's heavy lines near it, so that the shader's numbers stay
/// small. Nothing for an eye that is not above the floor.
pub fn seen_from(eye: Vec3, point: Vec3) -> Option<Vec3> {
    let offset = point - eye;
    (offset.is_finite() && offset.z < -1e-3)
        .then(|| Vec3::new(offset.x % PERIOD, offset.y % PERIOD, offset.z))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_floor_is_seen_only_from_above() {
        let point = Vec3::new(2501.0, -1702.0, 12.0);
        assert_eq!(seen_from(Vec3::Z * 14.0, point), Some(Vec3::new(1.0, -2.0, -2.0)));
        assert_eq!([11.0, 12.0, f32::NAN].map(|height| seen_from(Vec3::Z * height, point)), [None; 3]);
    }
}
