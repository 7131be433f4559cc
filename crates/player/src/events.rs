//! From egui's events to those of the controls.

use eframe::egui::{self, Event, PointerButton, Pos2};
use playback::{Arrow, Button, Input, KeyCode, Modifiers};
use scene::Vec2;

/// What an event means to the controls, if anything.
pub fn input(event: &Event, pixel: impl Fn(Pos2) -> Vec2) -> Option<Input> {
    Some(match *event {
        Event::PointerMoved(at) => Input::PointerAt(pixel(at)),
        Event::PointerGone => Input::PointerGone,
        Event::PointerButton { button: which, pressed: true, .. } => Input::ButtonDown(button(which)?),
        Event::PointerButton { button: which, modifiers: held, .. } => {
            Input::ButtonUp(button(which)?, modifiers(held))
        }
        Event::Key { key: logical, physical_key, pressed, repeat, modifiers: held } => {
            // With Shift, or in some layouts without it, a digit's key gives a sign.
            let key =
                key(logical).or(physical_key.and_then(key).filter(|key| matches!(key, KeyCode::Digit(_))))?;
            match pressed {
                false => Input::KeyUp(key),
                // A key that is held down must not skip one scene after another.
                true if repeat && key != KeyCode::Backspace => return None,
                true => Input::KeyDown(key, modifiers(held)),
            }
        }
        Event::Text(ref text) => Input::Text(text.clone()),
        Event::WindowFocused(focused) => Input::Focus(focused),
        _ => return None,
    })
}

fn button(button: PointerButton) -> Option<Button> {
    match button {
        PointerButton::Primary => Some(Button::Left),
        PointerButton::Middle => Some(Button::Middle),
        PointerButton::Secondary => Some(Button::Right),
        _ => None,
    }
}

fn key(key: egui::Key) -> Option<KeyCode> {
    Some(match key {
        egui::Key::Escape => KeyCode::Escape,
        egui::Key::Enter => KeyCode::Enter,
        egui::Key::Backspace => KeyCode::Backspace,
        egui::Key::Space => KeyCode::Space,
        egui::Key::ArrowLeft => KeyCode::Arrow(Arrow::Left),
        egui::Key::ArrowRight => KeyCode::Arrow(Arrow::Right),
        egui::Key::ArrowUp => KeyCode::Arrow(Arrow::Up),
        egui::Key::ArrowDown => KeyCode::Arrow(Arrow::Down),
        other => match other.name().strip_prefix('F') {
            Some(number) => KeyCode::Function(number.parse().ok()?),
            None => KeyCode::Digit(other.name().parse().ok()?),
        },
    })
}

fn modifiers(held: egui::Modifiers) -> Modifiers {
    Modifiers { shift: held.shift, ctrl: held.ctrl || held.mac_cmd }
}
