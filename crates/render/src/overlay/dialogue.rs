//! The speaker's portrait, name and line.

use super::canvas::Canvas;
use super::text::Style;
use super::{BRASS, GOLD, Layout};
use crate::world::Sitter;
use epaint::emath::Align;
use epaint::{Color32, Rect, vec2};
use scene::{Bars, Dialogue, Figure, Frame, Layer, Look, Text, Ui, Widget};

pub const SPEAKER: Style = Style { size: 0.036, color: GOLD, align: Align::LEFT };
pub const LINE: Style = Style { size: 0.034, color: Color32::WHITE, align: Align::LEFT };

/// Whether the widget is the place of a part of the dialogue.
fn is_place(widget: &Widget) -> bool {
    matches!(widget.look, Look::SpeakerPortrait | Look::SpeakerName | Look::Speech)
}

/// How many pixels a layer's dialogue must sink to stay inside a lower bar that is still sliding in.
pub fn sinking(layout: Layout, layer: &Layer, frame: &Frame) -> f32 {
    if frame.ui != Ui::Cinematic {
        return 0.0;
    }
    let edge = layout.rows_between(frame.bars).end as f32;
    let places = layer.widgets.iter().filter(|widget| is_place(widget)).map(|widget| layout.widget(widget));
    places.filter(|area| rides_the_bar(layout, *area)).map(|area| edge - area.top()).fold(0.0, f32::max)
}

/// Whether a widget of the dialogue's layer slides with the lower bar.
pub fn rides_the_bar(layout: Layout, area: Rect) -> bool {
    area.top() > layout.picture().center().y
}

pub fn paint_portrait(canvas: &mut Canvas, dialogue: &Dialogue, area: Rect) {
    if let Some((figure, color)) = dialogue.portrait {
        canvas.portrait(
            area,
            Sitter { model: dialogue.portrait_model.clone(), figure, color, talking: dialogue.talking },
        );
        canvas.plate(area.shrink(1.0), Color32::TRANSPARENT, BRASS);
    }
}

/// Draws the name or the line in its place, on a backing where that is over the world.
pub fn paint_part(canvas: &mut Canvas, text: &Text, style: Style, area: Rect, frame: &Frame) {
    if text.is_blank() {
        return;
    }
    let galley = canvas.fit(text, style, area.size());
    if frame.ui == Ui::Game && canvas.layout.viewport(&frame.camera).contains(area.center()) {
        canvas.backing(galley.mesh_bounds.translate(area.min.to_vec2()), 1.0);
    }
    canvas.write(area.min, galley, 1.0);
}

/// Draws the dialogue of a frame that has no places for it.
pub fn paint(canvas: &mut Canvas, dialogue: &Dialogue, bars: Bars) {
    let layout = canvas.layout;
    let has_portrait = dialogue.portrait.is_some_and(|(figure, _)| figure != Figure::Unseen);
    if !has_portrait && dialogue.speaker.is_blank() && dialogue.text.is_blank() {
        return;
    }
    if layout.rows_between(bars).end as f32 > layout.panel().top() {
        canvas.darken(layout.panel(), 0.72);
    }
    paint_portrait(canvas, dialogue, layout.portrait());

    let mut room = layout.speech(has_portrait);
    if !dialogue.speaker.is_blank() {
        let height = layout.unit * 0.05;
        let name = canvas.fit(&dialogue.speaker, SPEAKER, vec2(room.width(), height));
        canvas.write(room.min, name, 1.0);
        room.min.y += height;
    }
    let line = canvas.fit(&dialogue.text, LINE, room.size());
    canvas.write(room.min, line, 1.0);
}
