//! The speaker's portrait, name and line.

use super::canvas::Canvas;
use super::text::Style;
use super::{BRASS, GOLD};
use epaint::emath::Align;
use epaint::{Color32, Rect, Shape, TextureId, pos2, vec2};
use scene::{Bars, Dialogue, Figure};

const SPEAKER: Style = Style { size: 0.036, color: GOLD, align: Align::LEFT };
const LINE: Style = Style { size: 0.034, color: Color32::WHITE, align: Align::LEFT };

pub fn paint(canvas: &mut Canvas, dialogue: &Dialogue, bars: Bars, portrait: TextureId) {
    let layout = canvas.layout;
    let has_portrait = dialogue.portrait.is_some_and(|(figure, _)| figure != Figure::Unseen);
    if !has_portrait && dialogue.speaker.is_blank() && dialogue.text.is_blank() {
        return;
    }
    if layout.rows_between(bars).end as f32 > layout.panel().top() {
        canvas.darken(layout.panel(), 0.72);
    }
    if has_portrait {
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        canvas.add(Shape::image(portrait, layout.portrait(), whole, Color32::WHITE));
        canvas.plate(layout.portrait().shrink(1.0), Color32::TRANSPARENT, BRASS);
    }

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
