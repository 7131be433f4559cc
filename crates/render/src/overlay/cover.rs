//! What the interface hides of the world, which then need not be drawn.

use super::Layout;
use scene::{Frame, Look};
use std::ops::Range;

/// The rows that neither the letterbox nor opaque plates across the picture's top and foot cover.
pub fn open_rows(layout: Layout, frame: &Frame) -> Range<u32> {
    let mut open = layout.rows_between(frame.bars);
    let still = frame.layers.iter().filter(|layer| super::dialogue::sinking(layout, layer, frame) == 0.0);
    for widget in still.flat_map(|layer| &layer.widgets) {
        let area = layout.widget(widget);
        let is_opaque = matches!(widget.look, Look::Panel { fill: [.., opacity], .. } if opacity >= 1.0);
        if is_opaque && area.left() <= 0.0 && area.right() >= layout.picture().right() {
            let rows = area.top() as u32..area.bottom() as u32;
            if rows.contains(&open.start) {
                open.start = rows.end;
            } else if rows.start < open.end && open.end <= rows.end {
                open.end = rows.start;
            }
        }
    }
    open
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;
    use scene::{Layer, Rect, Widget};

    fn open_with(plates: &[(Range<f32>, f32, bool)]) -> Range<u32> {
        let mut layer = Layer::default();
        for (up, opacity, stretches) in plates {
            let look = Look::Panel { fill: [*opacity; 4], border: None, art: String::new() };
            let mut plate = Widget::new("plate", Rect::new(vec2(0.0, up.start), vec2(0.8, up.end)), look);
            plate.stretches = *stretches;
            layer.widgets.push(plate);
        }
        let mut frame = Frame::default();
        frame.layers.push(layer.into());
        open_rows(Layout::new(crate::Size { width: 1000, height: 600 }), &frame)
    }

    #[test]
    fn only_opaque_plates_from_edge_to_edge_spare_the_world() {
        assert_eq!(open_with(&[(0.0..0.13, 1.0, true), (0.57..0.6, 1.0, true)]), 30..470);
        assert_eq!(
            open_with(&[(0.0..0.13, 0.9, true), (0.57..0.6, 1.0, false), (0.2..0.3, 1.0, true)]),
            0..600
        );
        assert!(open_with(&[(-1.0..1.0, 1.0, true)]).is_empty());
    }
}
