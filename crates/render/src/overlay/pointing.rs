//! Finds the widget that a click would reach.

use super::Layout;
use glam::Vec2;
use scene::{Frame, Widget, WindowFlags};

/// The topmost of the widgets that takes clicks at a pixel.
pub fn clickable_at<'w>(
    widgets: impl DoubleEndedIterator<Item = &'w Widget>,
    layout: Layout,
    pointer: Vec2,
) -> Option<&'w Widget> {
    let point = layout.screen().units(pointer);
    widgets.rev().find(|widget| widget.click.is_some() && widget.covers(point))
}

/// The widget to highlight. A modal window, or any under the pointer, keeps it from what lies beneath.
pub fn pointed_at(frame: &Frame, layout: Layout, pointer: Vec2) -> Option<&Widget> {
    let point = layout.screen().units(pointer);
    let mut windows = frame.windows.iter().rev();
    let modal = windows.clone().find(|window| window.flags.contains(WindowFlags::MODAL));
    match modal.or_else(|| windows.find(|window| window.widgets.iter().any(|widget| widget.covers(point)))) {
        Some(window) => clickable_at(window.widgets.iter(), layout, pointer),
        None => clickable_at(frame.layers.iter().flat_map(|layer| &layer.widgets), layout, pointer),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Size, button_at};
    use glam::vec2;
    use scene::{Click, Layer, Look, Rect, Window};

    const SIZE: Size = Size { width: 1000, height: 600 };

    fn button(name: &str, left: f32) -> Widget {
        let mut button = Widget::new(name, Rect::new(vec2(left, 0.0), vec2(left + 0.1, 0.1)), Look::Minimap);
        button.click = Some(Click::Button(1));
        button
    }

    #[test]
    fn a_modal_window_keeps_the_highlight_from_the_layers() {
        let (mut frame, mut layer, mut window) = (Frame::default(), Layer::default(), Window::default());
        layer.widgets.push(button("console", 0.0));
        window.widgets.push(button("window", 0.4));
        (frame.layers, frame.windows) = (vec![layer.into()], vec![window]);
        let names = |frame: &Frame| {
            [150.0, 550.0].map(|x| {
                pointed_at(frame, Layout::new(SIZE), vec2(x, 550.0))
                    .map(|widget| widget.name.clone())
                    .unwrap_or_default()
            })
        };
        assert_eq!(names(&frame), ["console", "window"]);
        frame.windows[0].flags = WindowFlags::MODAL;
        assert_eq!(names(&frame), ["", "window"]);
    }

    #[test]
    fn a_window_with_widgets_has_its_buttons_where_they_are() {
        let mut window = Window::plain_menu();
        assert_eq!(button_at(&window, SIZE, vec2(500.0, 320.0)), Some(1));
        let mut label = button("label", 0.0);
        label.click = None;
        window.widgets = vec![button("button", 0.0), label];
        assert_eq!(button_at(&window, SIZE, vec2(150.0, 550.0)), Some(1));
        assert_eq!(button_at(&window, SIZE, vec2(500.0, 320.0)), None);
    }
}
