//! The box that is dragged around actors to select them.

use super::canvas::Canvas;
use super::layout::point;
use epaint::{Color32, Rect};
use glam::Vec2;

pub fn paint(canvas: &mut Canvas, corners: [Vec2; 2]) {
    if corners.iter().all(|corner| corner.is_finite()) {
        let [first, last] = corners.map(|corner| point(corner.round()));
        canvas.border(Rect::from_two_pos(first, last), Color32::GREEN);
    }
}
