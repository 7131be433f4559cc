//! A line centred at the foot of the picture as in a film.

use super::canvas::Canvas;
use super::text::Style;
use epaint::emath::Align;
use epaint::{Color32, vec2};
use scene::{Bars, Dialogue, Rgb, Span};

const STYLE: Style = Style { size: 0.042, color: Color32::WHITE, align: Align::Center };
const SPEAKER: Rgb = [0.99, 0.83, 0.35];

pub fn paint(canvas: &mut Canvas, line: &Dialogue, bars: Bars) {
    let mut text = line.text.clone();
    if !line.speaker.is_blank() {
        text.spans.insert(0, Span { text: format!("{}: ", line.speaker), color: Some(SPEAKER) });
    }
    let room = canvas.layout.subtitle(bars);
    let galley = canvas.fit(&text, STYLE, room.size());
    canvas.write_outlined((room.center() - vec2(0.0, galley.size().y / 2.0)).round(), galley);
}
