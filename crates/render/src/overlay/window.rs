//! A window that has no widgets, as a panel with a title and buttons.

use super::canvas::Canvas;
use super::text::Style;
use super::{BRASS, GOLD, Layout, pointing};
use crate::Size;
use epaint::emath::Align;
use epaint::{Color32, Rect, pos2, vec2};
use glam::Vec2;
use scene::{Click, Text, Window};

const TITLE: Style = Style { size: 0.036, color: GOLD, align: Align::Center };
const LABEL: Style = Style { size: 0.03, color: Color32::WHITE, align: Align::Center };
/// Further buttons start another column.
const MOST_ROWS: usize = 14;

/// The index of the button under a point, given in pixels from the top left of a picture of this size.
pub fn button_at(window: &Window, size: Size, pointer: Vec2) -> Option<usize> {
    let layout = Layout::new(size);
    if window.widgets.is_empty() {
        return Places::new(window, layout).button_at(pointer);
    }
    match pointing::clickable_at(window.widgets.iter(), layout, pointer)?.click {
        Some(Click::Button(index)) => Some(index),
        _ => None,
    }
}

/// Where a window's parts go. No font is consulted: text is made to fit these.
struct Places {
    panel: Rect,
    title: Rect,
    buttons: Vec<Rect>,
}

impl Places {
    fn new(window: &Window, layout: Layout) -> Places {
        let unit = layout.unit;
        let count = window.buttons.len();
        let columns = count.div_ceil(MOST_ROWS).clamp(1, 4);
        let rows = count.div_ceil(columns).max(1);
        let margin = 0.03 * unit;
        let title_height = match title_lines(&window.title) {
            0 => 0.0,
            lines => (0.044 * lines as f32 + 0.02) * unit,
        };
        let width = if columns == 1 { 0.62 } else { 1.2 } * unit;
        let row_height = ((0.9 * unit - title_height) / rows as f32).min(0.072 * unit);
        let cell = vec2(width / columns as f32, row_height);

        let content = vec2(width, title_height + cell.y * rows.min(count) as f32);
        let content = Rect::from_center_size(layout.picture().center(), content);
        let button = |index: usize| {
            let offset = vec2((index / rows) as f32 * cell.x, title_height + (index % rows) as f32 * cell.y);
            Rect::from_min_size(content.min + offset, cell).shrink(cell.min_elem() * 0.1)
        };
        Places {
            panel: content.expand(margin),
            title: content.with_max_y(content.top() + title_height),
            buttons: (0..count).map(button).collect(),
        }
    }

    fn button_at(&self, pointer: Vec2) -> Option<usize> {
        self.buttons.iter().position(|button| button.contains(pos2(pointer.x, pointer.y)))
    }
}

/// About how many lines a title needs.
fn title_lines(title: &Text) -> usize {
    let lines = |line: &str| line.chars().count().div_ceil(34).max(1);
    title.to_string().trim_end().lines().map(lines).sum::<usize>().min(6)
}

pub fn paint(canvas: &mut Canvas, window: &Window, pointer: Option<Vec2>) {
    let layout = canvas.layout;
    let places = Places::new(window, layout);
    canvas.darken(layout.picture(), super::DIMMING);
    canvas.plate(places.panel, Color32::from_rgb(19, 23, 33), BRASS);
    if !window.title.is_blank() {
        write_centred(
            canvas,
            &window.title,
            TITLE,
            places.title.with_max_y(places.title.bottom() - layout.unit * 0.015),
        );
    }

    let hovered = pointer.and_then(|pointer| places.button_at(pointer));
    for (index, (label, &area)) in window.buttons.iter().zip(&places.buttons).enumerate() {
        if hovered == Some(index) {
            canvas.plate(area, Color32::from_rgb(62, 78, 116), GOLD);
        } else {
            canvas.plate(area, Color32::from_rgb(36, 45, 67), Color32::from_rgb(70, 83, 114));
        }
        write_centred(canvas, label, LABEL, area.shrink2(vec2(area.height() * 0.2, 0.0)));
    }
}

fn write_centred(canvas: &mut Canvas, text: &Text, style: Style, area: Rect) {
    let galley = canvas.fit(text, style, area.size());
    canvas.write(area.center() - vec2(0.0, galley.size().y / 2.0), galley, 1.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = Size { width: 1280, height: 720 };

    fn window(buttons: usize) -> Window {
        let mut window = Window::default();
        window.title = "Choose a difficulty. ".repeat(20).as_str().into();
        window.buttons = vec!["Easy".into(); buttons];
        window
    }

    #[test]
    fn every_button_is_in_the_picture_and_can_be_hit() {
        for count in [1, 2, 12, 14, 15, 40, 200] {
            let window = window(count);
            let places = Places::new(&window, Layout::new(SIZE));
            assert!(Layout::new(SIZE).picture().contains_rect(places.panel), "{count} buttons");
            for (index, button) in places.buttons.iter().enumerate() {
                assert!(places.panel.contains_rect(*button) && !places.title.intersects(*button));
                assert_eq!(
                    button_at(&window, SIZE, Vec2::new(button.center().x, button.center().y)),
                    Some(index)
                );
            }
        }
    }

    #[test]
    fn nothing_else_is_a_button() {
        assert_eq!(button_at(&window(3), SIZE, Vec2::new(10.0, 360.0)), None);
        assert_eq!(button_at(&window(3), SIZE, Vec2::NAN), None);
        assert_eq!(button_at(&window(0), SIZE, Vec2::new(640.0, 360.0)), None);
    }
}
