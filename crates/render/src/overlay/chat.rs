//! The line that the player is typing.

use super::canvas::Canvas;
use super::text::Style;
use super::{BRASS, Layout};
use epaint::emath::Align;
use epaint::{Color32, Rect, pos2, vec2};
use scene::{Frame, Look, SCREEN};

const STYLE: Style = Style { size: 0.026, color: Color32::WHITE, align: Align::LEFT };
/// More than this never fits the box.
const MOST_CHARACTERS: usize = 200;

pub fn paint(canvas: &mut Canvas, typed: &str, frame: &Frame) {
    let area = place(canvas.layout, frame);
    canvas.darken(area, 0.75);
    canvas.border(area, BRASS);

    let room = area.shrink(area.height() * 0.2);
    let skipped = typed.chars().count().saturating_sub(MOST_CHARACTERS);
    let tail: String = typed.chars().skip(skipped).filter(|letter| !letter.is_control()).collect();
    let line = canvas.fit(&tail.as_str().into(), STYLE, vec2(f32::INFINITY, area.height()));
    // A long line scrolls, so that its end stays in sight.
    let end = (room.left() + line.size().x).min(room.right()).round();
    let at = pos2(end - line.size().x, room.center().y - line.size().y / 2.0).round();
    canvas.clipped(area.with_min_x(room.left() - 1.0), |canvas| canvas.write(at, line, 1.0));
    let caret = Rect::from_min_size(pos2(end + 1.0, room.top()), vec2(canvas.hairline(), room.height()));
    canvas.fill(caret, Color32::WHITE);
}

/// Just above the viewport's foot, the lower bar, and any of the console that rises over them.
fn place(layout: Layout, frame: &Frame) -> Rect {
    let size = vec2(0.62, 0.042) * layout.unit;
    let column = Rect::from_center_size(layout.picture().center(), size).x_range();
    let console = (frame.layers.iter().flat_map(|layer| &layer.widgets))
        .filter(|widget| {
            matches!(widget.look, Look::Panel { .. }) && widget.rect.max.units().y < SCREEN.y / 3.0
        })
        .map(|widget| layout.widget(widget))
        .filter(|area| area.x_range().intersects(column));
    let open = layout.viewport(&frame.camera).bottom().min(layout.rows_between(frame.bars).end as f32);
    let floor = console.map(|area| area.top()).fold(open, f32::min);
    Rect::from_min_size(pos2(column.min, floor - size.y * 1.2).round(), size.round())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    #[test]
    fn the_line_clears_a_console_that_rises_over_the_viewport() {
        let layout = Layout::new(Size { width: 800, height: 600 });
        let mut frame = Frame::default();
        frame.camera.band = [0.22, 0.98];
        assert!((455.0..468.0).contains(&place(layout, &frame).bottom()));

        let rect = scene::Rect::new(glam::vec2(0.2, 0.0), glam::vec2(0.3, 0.16));
        let mut layer = scene::Layer::default();
        let look = Look::Panel { fill: [1.0; 4], border: None, art: String::new() };
        layer.widgets.push(scene::Widget::new("plate", rect, look));
        frame.layers.push(layer.into());
        assert!((427.0..440.0).contains(&place(layout, &frame).bottom()));
    }
}
