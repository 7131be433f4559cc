//! A camera of the user's own, which shows the scene's camera from outside.

mod lens;
mod path;
mod rigging;

pub use lens::{Lens, line_of_sight};

use super::theme;
use crate::captions;
use eframe::egui::{Align2, Id, Key, Painter, PointerButton, Rect, Sense, Stroke, Ui};
use path::CameraPath;
use playback::Session;
use scene::{Camera, Canvas, Frame, Vec2, Vec3};

const HINT: &str = "Drag orbits   ·   right drag pans   ·   wheel zooms   ·   W A S D fly   ·   C returns";
/// In radians for each point dragged.
const TURN: f32 = 0.006;
const STEEPEST: f32 = 1.55;
/// How far it stands off at first, in lengths of the scene camera's line of sight.
const STAND_OFF: f32 = 2.0;
/// In the input's units. A camera whose target only gives it a direction still has a scene before it.
const SHORTEST_SIGHT: f32 = 4.0;

/// It orbits a point.
pub struct FreeCamera {
    pivot: Vec3,
    distance: f32,
    /// Of the line of sight, in radians.
    heading: f32,
    pitch: f32,
    path: CameraPath,
}

impl FreeCamera {
    pub fn beside(camera: &Camera) -> FreeCamera {
        let (sight, length) = (line_of_sight(camera), sight_length(camera));
        FreeCamera {
            pivot: camera.eye + sight * length * 0.6,
            distance: length * STAND_OFF,
            heading: sight.y.atan2(sight.x) + 0.9,
            pitch: -0.5,
            path: CameraPath::default(),
        }
    }

    pub fn forget_path(&mut self) {
        self.path = CameraPath::default();
    }

    fn axes(&self) -> [Vec3; 3] {
        let level = Vec2::from_angle(self.heading);
        let (forward, right) =
            ((level * self.pitch.cos()).extend(self.pitch.sin()), -level.perp().extend(0.0));
        [forward, right, right.cross(forward)]
    }

    pub fn camera(&self) -> Camera {
        let ([forward, _, up], mut camera) = (self.axes(), Camera::default());
        (camera.eye, camera.target, camera.up) = (self.pivot - forward * self.distance, self.pivot, up);
        (camera.near, camera.far) = (self.distance * 0.02, (self.distance * 8.0).max(camera.far));
        camera
    }

    pub fn steer(&mut self, ui: &Ui, area: Rect, takes_keys: bool) {
        let response = ui.interact(area, Id::unique("free camera"), Sense::drag());
        let ([forward, right, up], drag) = (self.axes(), response.drag_delta());
        if response.dragged_by(PointerButton::Primary) {
            self.heading -= drag.x * TURN;
            self.pitch = (self.pitch - drag.y * TURN).clamp(-STEEPEST, STEEPEST);
        } else {
            self.pivot += (up * drag.y - right * drag.x) * self.distance * 0.83 / area.height();
        }
        if response.hovered() {
            let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 300.0).exp());
            self.distance = (self.distance / zoom).clamp(0.1, 1e5);
        }
        let ways = [(Key::W, forward), (Key::S, -forward), (Key::D, right), (Key::A, -right)];
        let way: Vec3 =
            ui.input(|input| ways.iter().filter(|(key, _)| input.key_down(*key)).map(|(_, way)| way).sum());
        if takes_keys && way != Vec3::ZERO {
            self.pivot += way * self.distance * ui.input(|input| input.stable_dt.min(0.1));
            ui.ctx().request_repaint();
        }
    }

    /// The world alone, with nothing between it and the eye.
    pub fn view(&self, frame: &Frame) -> Frame {
        let mut view = frame.clone();
        (view.camera, view.ui) = (self.camera(), scene::Ui::Cinematic);
        (view.bars, view.filter, view.dialogue, view.atmosphere.fog) = Default::default();
        (view.layers, view.windows, view.messages, view.viewfinder) = Default::default();
        view
    }

    /// Draws the scene camera's path and its frustum, for a screen of the given shape or else of the picture's.
    pub fn annotate(&mut self, painter: &Painter, area: Rect, session: &Session, aspect: Option<f32>) {
        let (lens, camera) = (Lens::new(&self.camera(), area), &session.frame().camera);
        self.path.update(painter.ctx(), session);
        self.path.paint(painter, &lens);
        rigging::paint(painter, &lens, session.frame());

        let canvas = Canvas { size: Vec2::new(aspect.unwrap_or(area.aspect_ratio()), 1.0) };
        let ([first, last], sight) = (camera.viewport(canvas), line_of_sight(camera));
        let rays =
            [first, first.with_x(last.x), last, last.with_x(first.x)].map(|pixel| camera.ray(pixel, canvas));
        for (share, stroke) in [
            (1.0, Stroke::new(1.0, theme::PLAYHEAD.gamma_multiply(0.6))),
            (0.2, Stroke::new(2.0, theme::PLAYHEAD)),
        ] {
            let corners = rays.map(|ray| camera.eye + ray * (sight_length(camera) * share / ray.dot(sight)));
            for (index, &corner) in corners.iter().enumerate() {
                lens.line(painter, [camera.eye, corner], stroke);
                lens.line(painter, [corner, corners[(index + 1) % 4]], stroke);
            }
        }
        for (point, radius) in [(camera.eye, 5.0), (camera.target, 3.0)] {
            if let Some(at) = lens.point(point) {
                painter.circle_filled(at, radius, theme::PLAYHEAD);
            }
        }
        captions::hint(painter, area, Align2::CENTER_BOTTOM, HINT);
    }
}

fn sight_length(camera: &Camera) -> f32 {
    camera.distance().max(SHORTEST_SIGHT)
}
