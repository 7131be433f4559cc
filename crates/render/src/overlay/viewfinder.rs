//! The marks in a camcorder's viewfinder: corners, a cross, a blinking light and the time.

use super::canvas::Canvas;
use super::text::Style;
use epaint::emath::Align;
use epaint::{Color32, Rect, Shape, vec2};
use scene::Frame;

const INK: Color32 = Color32::from_gray(235);
const LIGHT: Color32 = Color32::from_rgb(230, 40, 30);

pub fn paint(canvas: &mut Canvas, frame: &Frame) {
    let (unit, rows) = (canvas.layout.unit, canvas.layout.rows_between(frame.bars));
    let open = canvas.layout.picture().with_min_y(rows.start as f32).with_max_y(rows.end as f32);
    let (area, arm, width) = (open.shrink(unit * 0.05), unit * 0.07, canvas.hairline() * 2.0);
    for corner in [area.left_top(), area.right_top(), area.left_bottom(), area.right_bottom()] {
        let inward = area.center() - corner;
        for reach in [vec2(arm, width), vec2(width, arm)] {
            let end = corner + vec2(reach.x.copysign(inward.x), reach.y.copysign(inward.y));
            canvas.fill(Rect::from_two_pos(corner, end), INK);
        }
    }
    for size in [vec2(arm * 0.6, width), vec2(width, arm * 0.6)] {
        canvas.fill(Rect::from_center_size(area.center(), size), INK);
    }
    let (inner, seconds) = (area.shrink(unit * 0.025), frame.time.micros() / 1_000_000);
    let style = Style { size: 0.04, color: INK, align: Align::LEFT };
    let label = canvas.fit(&"REC".into(), style, inner.size());
    if frame.time.micros() % 1_000_000 < 600_000 {
        let middle = inner.left_top() + vec2(unit * 0.014, label.size().y / 2.0);
        canvas.add(Shape::circle_filled(middle, unit * 0.013, LIGHT));
    }
    canvas.write(inner.left_top() + vec2(unit * 0.04, 0.0), label, 1.0);
    let clock =
        canvas.fit(&format!("{:02}:{:02}", seconds / 60, seconds % 60).as_str().into(), style, inner.size());
    canvas.write(inner.right_top() - vec2(clock.size().x, 0.0), clock, 1.0);
}
