//! The buttons that move the playhead.

use super::{Desk, theme};
use crate::deck::SPEEDS;
use crate::order::Order;
use eframe::egui::{Align, Button, ComboBox, Layout, RichText, Ui, vec2};
use scene::Time;

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        move_playhead(ui, desk);
        tell_time(ui, desk);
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
        ("⏮", 30.0, "To the start (Home)", Order::Seek(Time::ZERO)),
        ("‹", 30.0, "One frame back (Left)", Order::Step(-1)),
        (if is_playing { "⏸" } else { "▶" }, 46.0, "Play or hold (Space)", Order::TogglePlay),
        ("›", 30.0, "One frame on (Right)", Order::Step(1)),
        ("⏭", 30.0, "To the end (End)", Order::Seek(Time::NEVER)),
    ] {
        desk.button(ui, Button::new(icon).min_size(vec2(width, 22.0)), hint, order);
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
        None => ("Mute", "Turn the sound off or on (M)".into()),
    };
    desk.button(ui, Button::new(label).selected(desk.listening.is_muted), &hint, Order::ToggleMute);
}
