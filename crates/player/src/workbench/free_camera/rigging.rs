//! What a scene sets up and its own camera never sees: blocking bounds and lamps.

use super::Lens;
use eframe::egui::{Color32, Painter, Stroke};
use scene::{Frame, Vec3};

const ZONE: Color32 = Color32::from_rgb(255, 96, 200);
/// In the input's units.
const BEAM: f32 = 0.5;

pub fn paint(painter: &Painter, lens: &Lens, frame: &Frame) {
    for zone in &frame.zones {
        let rise = Vec3::Z * zone.height;
        for (index, &corner) in zone.corners.iter().enumerate() {
            let next = zone.corners[(index + 1) % 4];
            for edge in [[corner, next], [corner + rise, next + rise], [corner, corner + rise]] {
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
