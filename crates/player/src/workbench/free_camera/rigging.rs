//! What a scene sets up and its own camera never sees: blocking bounds and lamps.

use super::Lens;
use eframe::egui::{Color32, Painter, Stroke};
use scene::{Frame, Vec3};

const ZONE: Color32 = Color32::from_rgb(255, 96, 200);
/// In the input's units.
const BEAM: f32 = 0.5;

pub fn paint(painter: &Painter, lens: &Lens, frame: &Frame) {
    for zone in &frame.zones {
        let floor = zone.corners.iter().map(|corner| corner.z).fold(f32::INFINITY, f32::min);
        let above = |corner: Vec3| corner.with_z(floor + zone.height);
        for (index, &corner) in zone.corners.iter().enumerate() {
            let next = zone.corners[(index + 1) % 4];
            for edge in [[corner, next], [above(corner), above(next)], [corner, above(corner)]] {
                lens.line(painter, edge, Stroke::new(2.0, ZONE));
            }
        }
    }
    for lamp in &frame.lamps {
        let [red, green, blue] = lamp.color.map(|channel| (channel * 255.0) as u8);
        let color = Color32::from_rgb(red, green, blue);
        lens.line(painter, [lamp.position, lamp.position + lamp.direction * BEAM], Stroke::new(1.0, color));
        if let Some(at) = lens.point(lamp.position) {
            painter.circle(at, 4.0, color, Stroke::new(1.0, Color32::WHITE));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use eframe::egui::{Context, LayerId, Rect, Shape, pos2};
    use scene::{Camera, Zone};

    #[test]
    fn a_zone_is_outlined_up_to_its_height_above_its_lowest_corner() {
        // Looks north. At 10 away a unit is 10 points, and at 20 it is 5.
        let mut camera = Camera::default();
        (camera.eye, camera.target, camera.up, camera.vertical_fov) = (Vec3::ZERO, Vec3::Y, Vec3::Z, 90.0);
        let area = Rect::from_min_max(pos2(0.0, 0.0), pos2(200.0, 200.0));
        let corners =
            [[-4.0, 10.0, 0.0], [4.0, 10.0, 1.0], [4.0, 20.0, 0.0], [-4.0, 20.0, 0.0]].map(Vec3::from);
        let mut frame = Frame::default();
        frame.zones.push(Zone { corners, height: 2.0 });

        let painter = Painter::new(Context::default(), LayerId::background(), area);
        paint(&painter, &Lens::new(&camera, area), &frame);
        let mut edges = Vec::new();
        painter.for_each_shape(|clipped| match clipped.shape {
            Shape::LineSegment { points, stroke } if stroke.color == ZONE => {
                edges.push(points.map(|at| at.round()))
            }
            _ => {}
        });
        assert_eq!(edges.len(), 12);
        for edge in [
            [pos2(60.0, 100.0), pos2(140.0, 90.0)],
            [pos2(60.0, 80.0), pos2(140.0, 80.0)],
            [pos2(120.0, 100.0), pos2(120.0, 90.0)],
        ] {
            assert!(edges.contains(&edge), "{edge:?} is not among {edges:?}");
        }
    }
}
