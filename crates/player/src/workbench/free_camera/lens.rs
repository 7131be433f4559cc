//! Draws points and lines of the world over the picture.

use eframe::egui::{Painter, Pos2, Rect, Stroke, vec2};
use scene::{Camera, Canvas, Vec2, Vec3};

pub struct Lens {
    camera: Camera,
    area: Rect,
}

impl Lens {
    pub fn new(camera: &Camera, area: Rect) -> Lens {
        Lens { camera: *camera, area }
    }

    pub fn point(&self, point: Vec3) -> Option<Pos2> {
        let canvas = Canvas { size: Vec2::new(self.area.width(), self.area.height()) };
        let pixel = self.camera.pixel_of(point, canvas).filter(|pixel| pixel.is_finite())?;
        Some(self.area.min + vec2(pixel.x, pixel.y))
    }

    pub fn sees(&self, point: Vec3) -> bool {
        point.distance(self.camera.eye) <= self.camera.far
            && self.point(point).is_some_and(|at| self.area.contains(at))
    }

    /// Only the part that is beyond the near plane.
    pub fn line(&self, painter: &Painter, [from, to]: [Vec3; 2], stroke: Stroke) {
        let sight = line_of_sight(&self.camera);
        let [start, end] = [from, to].map(|point| (point - self.camera.eye).dot(sight) - self.camera.near);
        let crossing = from.lerp(to, start / (start - end));
        let ends = match (start >= 0.0, end >= 0.0) {
            (true, true) => [from, to],
            (true, false) => [from, crossing],
            (false, true) => [crossing, to],
            (false, false) => return,
        };
        if let [Some(from), Some(to)] = ends.map(|point| self.point(point)) {
            painter.line_segment([from, to], stroke);
        }
    }
}

pub fn line_of_sight(camera: &Camera) -> Vec3 {
    (camera.target - camera.eye).normalize_or(Vec3::Y)
}
