//! Reading what a frame's layers show.

use scene::{Frame, Look, Widget};

/// None, if the layer is not shown.
pub fn layer<'a>(frame: &'a Frame, name: &str) -> &'a [Widget] {
    frame.layers.iter().find(|layer| layer.name == name).map_or(&[], |layer| &layer.widgets)
}

pub fn named<'a>(widgets: &'a [Widget], name: &str) -> &'a Widget {
    widgets.iter().find(|widget| widget.name == name).expect(name)
}

/// The labels, back to front.
pub fn texts(widgets: &[Widget]) -> Vec<String> {
    let text = |widget: &Widget| match &widget.look {
        Look::Label { text, .. } if !text.is_blank() => Some(text.to_string()),
        _ => None,
    };
    widgets.iter().filter_map(text).collect()
}

/// The same, with bars between them.
pub fn words(widgets: &[Widget]) -> String {
    texts(widgets).join("|")
}

/// Left, bottom, right and top.
pub fn edges(widget: &Widget) -> [f32; 4] {
    let (min, max) = (widget.rect.min.units(), widget.rect.max.units());
    [min.x, min.y, max.x, max.y]
}

/// To the rounding of 16 bits.
#[track_caller]
pub fn assert_edges(widget: &Widget, expected: [f32; 4]) {
    crate::assert_near(edges(widget), expected, 1e-4);
}
