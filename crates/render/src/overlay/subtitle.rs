//! A line with no speaker, centred at the foot of the picture as in a film.

use super::canvas::Canvas;
use super::text::Style;
use epaint::emath::Align;
use epaint::{Color32, vec2};
use scene::{Bars, Camera, Dialogue, Text};

const STYLE: Style = Style { size: 0.042, color: Color32::WHITE, align: Align::Center };

/// Whether the line is a subtitle, and not for the dialogue panel.
pub fn suits(line: &Dialogue, camera: &Camera) -> bool {
    camera.aspect.is_some() && line.speaker.is_blank() && line.portrait.is_none()
}

pub fn paint(canvas: &mut Canvas, text: &Text, bars: Bars) {
    let room = canvas.layout.subtitle(bars);
    let galley = canvas.fit(text, STYLE, room.size());
    canvas.write_outlined((room.center() - vec2(0.0, galley.size().y / 2.0)).round(), galley);
}
