//! Gives the picture a screen's shape, since what a camera sees depends on that, and draws lines to compose by.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, Stroke, StrokeKind, vec2};
use std::fmt;

const TITLE_SAFE: f32 = 0.9;

/// Width to height.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Guide(u8, u8);

impl Guide {
    pub const ALL: [Guide; 3] = [Guide(4, 3), Guide(16, 9), Guide(21, 9)];

    pub fn after(guide: Option<Guide>) -> Option<Guide> {
        let next = Guide::ALL.iter().position(|&it| Some(it) == guide).map_or(0, |index| index + 1);
        Guide::ALL.get(next).copied()
    }

    pub fn aspect(self) -> f32 {
        f32::from(self.0) / f32::from(self.1)
    }

    /// The largest of its shape in the middle of the room.
    pub fn fit(self, room: Rect) -> Rect {
        let height = room.height().min(room.width() / self.aspect());
        let size = vec2(height * self.aspect(), height).floor();
        Rect::from_min_size((room.center() - size / 2.0).round(), size)
    }

    /// Thirds, the title-safe area, and the edges of the narrower shapes.
    pub fn paint(self, painter: &Painter, area: Rect) {
        let faint = Stroke::new(1.0, Color32::from_white_alpha(60));
        for third in [1.0 / 3.0, 2.0 / 3.0] {
            let at = area.lerp_inside(vec2(third, third));
            painter.vline(at.x, area.y_range(), faint);
            painter.hline(area.x_range(), at.y, faint);
        }
        painter.rect_stroke(area.scale_from_center(TITLE_SAFE), 0.0, faint, StrokeKind::Inside);
        for guide in Guide::ALL.into_iter().filter(|guide| guide.aspect() <= self.aspect()) {
            let (edges, color) = (guide.fit(area), super::theme::PLAYHEAD.gamma_multiply(0.8));
            painter.rect_stroke(edges, 0.0, Stroke::new(1.0, color), StrokeKind::Inside);
            painter.text(
                edges.left_top() + vec2(5.0, 3.0),
                Align2::LEFT_TOP,
                guide,
                FontId::monospace(11.0),
                color,
            );
        }
    }
}

impl fmt::Display for Guide {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.0, self.1)
    }
}
