//! The buttons that move the playhead.

use super::{Desk, theme};
use crate::deck::SPEEDS;
use crate::order::Order;
use Part::{Back, Bar, Gap, On};
use eframe::egui::{Align, Button, ComboBox, Layout, Painter, Pos2, RichText, Shape, Stroke, Ui, pos2, vec2};
use scene::Time;

/// In a narrow window, the buttons on the right are left to their keys.
const ROOM_FOR_THE_REST: f32 = 280.0;
/// Of the files that cannot be heard.
const MOST_NAMED: usize = 10;

/// Icons are drawn, since the built-in fonts lack them.
#[derive(Clone, Copy)]
enum Part {
    Back,
    On,
    Bar,
    Gap,
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        move_playhead(ui, desk);
        tell_time(ui, desk);
        if ui.available_width() < ROOM_FOR_THE_REST {
            return;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            mute(ui, desk);
            ui.separator();
            ui.add_enabled_ui(desk.session.input().next().is_some(), |ui| {
                let hint = "Forget every Esc, button and order, and stay at this moment (Delete)";
                desk.button(ui, Button::new("Clear input"), hint, Order::ForgetInput);
            });
            let hint = "Skip at this very moment, and see what follows (Esc)";
            desk.button(ui, Button::new("Press Esc here"), hint, Order::PressEscape);
        });
    });
}

fn move_playhead(ui: &mut Ui, desk: &mut Desk) {
    let is_playing = !desk.deck.is_held && desk.session.stop().is_none();
    for (icon, width, hint, order) in [
        (&[Bar, Back, Back][..], 32.0, "To the start (Home)", Order::Seek(Time::ZERO)),
        (&[Back, Bar], 32.0, "One frame back (Left)", Order::Step(-1)),
        (if is_playing { &[Bar, Gap, Bar] } else { &[On] }, 48.0, "Play or hold (Space)", Order::TogglePlay),
        (&[Bar, On], 32.0, "One frame on (Right)", Order::Step(1)),
        (&[On, On, Bar], 32.0, "To the end (End)", Order::Seek(Time::NEVER)),
    ] {
        let response = ui.add(Button::new("").min_size(vec2(width, 22.0))).on_hover_text(hint);
        paint_icon(ui.painter(), response.rect.center(), icon);
        desk.orders.extend(response.clicked().then_some(order));
    }
    ui.separator();
    let hint = "Play round and round (L); I and O set the loop's ends";
    desk.button(ui, Button::new("Loop").selected(desk.deck.loops), hint, Order::ToggleLoop);
    ComboBox::from_id_salt("speed").width(58.0).selected_text(format!("{}×", desk.deck.speed)).show_ui(
        ui,
        |ui| {
            for speed in SPEEDS {
                if ui.selectable_label(speed == desk.deck.speed, format!("{speed}×")).clicked() {
                    desk.orders.push(Order::Speed(speed));
                }
            }
        },
    );
    ui.separator();
}

fn paint_icon(painter: &Painter, center: Pos2, parts: &[Part]) {
    let width = |part: &Part| if matches!(part, Back | On) { 8.0 } else { 3.0 };
    let mut left = (center.x - parts.iter().map(width).sum::<f32>() / 2.0).round();
    let (top, bottom) = (center.y - 5.0, center.y + 5.0);
    for part in parts {
        let right = left + width(part);
        let corners = match part {
            Back => vec![pos2(left, center.y), pos2(right, top), pos2(right, bottom)],
            On => vec![pos2(left, top), pos2(right, center.y), pos2(left, bottom)],
            Bar => {
                vec![pos2(left, top), pos2(right - 0.5, top), pos2(right - 0.5, bottom), pos2(left, bottom)]
            }
            Gap => Vec::new(),
        };
        painter.add(Shape::convex_polygon(corners, theme::TEXT, Stroke::NONE));
        left = right;
    }
}

fn tell_time(ui: &mut Ui, desk: &Desk) {
    let (session, frame) = (desk.session, desk.session.frame());
    ui.label(RichText::new(session.position().to_string()).monospace().size(15.0).color(theme::PLAYHEAD));
    let more = if session.is_scouted() { "" } else { "…" };
    ui.label(theme::faint(format!("/ {}{more}", session.length())).monospace());
    if frame.time != session.position() {
        ui.label(theme::faint(format!(
            "scene time {}{}",
            frame.time,
            if frame.paused { ", paused" } else { "" }
        )));
    }
}

fn mute(ui: &mut Ui, desk: &mut Desk) {
    let (label, hint) = match desk.listening.problem() {
        Some(problem) => ("No sound", problem),
        None => ("Mute", mute_hint(&desk.listening.missing())),
    };
    desk.button(ui, Button::new(label).selected(desk.listening.is_muted), &hint, Order::ToggleMute);
}

fn mute_hint(missing: &[String]) -> String {
    let mut lines = vec!["Turn the sound off or on (M)".to_owned()];
    lines.extend(missing.iter().take(MOST_NAMED).map(|file| format!("Left out: {file}")));
    if missing.len() > MOST_NAMED {
        lines.push(format!("and {} more", missing.len() - MOST_NAMED));
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mute_button_names_the_first_files_that_are_not_heard() {
        let hint = mute_hint(&vec!["a.wav: it was not found".into(); MOST_NAMED + 2]);
        assert!(hint.ends_with("\nLeft out: a.wav: it was not found\nand 2 more"), "{hint}");
    }
}
