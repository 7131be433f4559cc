//! Where the interface stands between the pointer and the world.

use scene::{Canvas, Click, Frame, Look, Vec2, Widget};

/// The lasting layers' widgets, back to front.
pub fn widgets(frame: &Frame) -> impl DoubleEndedIterator<Item = &Widget> {
    frame.layers.iter().flat_map(|layer| &layer.widgets)
}

/// What the frontmost widget that takes clicks does. A label over a button does not shield it.
pub fn click_at<'a>(
    widgets: impl DoubleEndedIterator<Item = &'a Widget>,
    canvas: Canvas,
    pixel: Vec2,
) -> Option<Click> {
    widgets.rev().filter(|widget| widget.covers(canvas.units(pixel))).find_map(|widget| widget.click.clone())
}

pub fn is_minimap(frame: &Frame, canvas: Canvas, pixel: Vec2) -> bool {
    widgets(frame).any(|widget| widget.look == Look::Minimap && widget.covers(canvas.units(pixel)))
}

/// Whether a pixel is in the viewport, and under no part of the HUD or of a window.
pub fn shows_world(frame: &Frame, canvas: Canvas, pixel: Vec2) -> bool {
    let [first, last] = frame.camera.viewport(canvas);
    let mut all = widgets(frame).chain(frame.windows.iter().flat_map(|window| &window.widgets));
    pixel.cmpge(first).all()
        && pixel.cmple(last).all()
        && !all.any(|widget| is_solid(widget) && widget.covers(canvas.units(pixel)))
}

/// The corners of a marquee, with the moving one held back so that the whole box keeps to the viewport and
/// off the console.
pub fn marquee(frame: &Frame, canvas: Canvas, from: Vec2, to: Vec2) -> [Vec2; 2] {
    let [first, last] = frame.camera.viewport(canvas);
    let [from, mut to] = [from, to].map(|corner| corner.max(first).min(last));
    let mut protruding: Vec<[Vec2; 2]> = widgets(frame)
        .filter(|widget| is_solid(widget))
        .map(|widget| corners(widget, canvas))
        .filter(|[top_left, bottom_right]| top_left.y < last.y && bottom_right.y >= last.y - 1.0)
        .collect();
    // The tallest first: those that cut the box short sideways may keep it from ever reaching the others.
    protruding.sort_by(|a, b| a[0].y.total_cmp(&b[0].y));
    for [top_left, bottom_right] in protruding {
        if from.x.max(to.x) <= top_left.x || from.x.min(to.x) >= bottom_right.x {
            continue;
        }
        if from.y <= top_left.y {
            to.y = to.y.min(top_left.y);
        } else if from.x <= top_left.x {
            to.x = top_left.x;
        } else if from.x >= bottom_right.x {
            to.x = bottom_right.x;
        }
    }
    [from, to]
}

/// Text floats over the world, and lets clicks through.
fn is_solid(widget: &Widget) -> bool {
    let is_text =
        matches!(widget.look, Look::Label { .. } | Look::Messages | Look::SpeakerName | Look::Speech);
    widget.click.is_some() || !is_text
}

/// The top left and bottom right pixels.
fn corners(widget: &Widget, canvas: Canvas) -> [Vec2; 2] {
    let [low, high] = [widget.rect.min, widget.rect.max].map(|corner| canvas.pixel(corner.units()));
    let (left, right) = if widget.stretches { (0.0, canvas.size.x) } else { (low.x, high.x) };
    [Vec2::new(left, high.y), Vec2::new(right, low.y)]
}
