use glam::Vec3;
use serde::{Deserialize, Serialize};

/// An upright block of space that the host keeps its passers-by and cars out of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    /// Its floor, in the order of its outline.
    pub corners: [Vec3; 4],
    /// Above its lowest corner.
    pub height: f32,
}

impl Zone {
    /// Whether a point is inside.
    pub fn contains(&self, point: Vec3) -> bool {
        let floor = self.corners.iter().map(|corner| corner.z).fold(f32::INFINITY, f32::min);
        let crosses = |&index: &usize| {
            let (a, b) = (self.corners[index], self.corners[(index + 1) % 4]);
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        };
        (floor..=floor + self.height).contains(&point.z) && (0..4).filter(crosses).count() % 2 == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diamond_holds_its_middle_and_not_the_corners_of_its_box() {
        let zone = Zone { corners: [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y], height: 2.0 };
        let points = [[0.0, 0.0, 1.0], [0.4, -0.4, 2.0], [0.6, 0.6, 1.0], [0.0, 0.0, 2.1], [0.0, 0.0, -0.1]];
        assert_eq!(points.map(|point| zone.contains(point.into())), [true, true, false, false, false]);
    }
}
