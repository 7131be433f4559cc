//! What the user asks of the window, by a key or through a panel.

use crate::deck::FRAMES_PER_SECOND;
use eframe::egui::{Event, Key};
use scene::{Player, Time};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    TogglePlay,
    Seek(Time),
    /// By so many frames.
    Step(i32),
    PreviousShot,
    NextShot,
    Speed(f32),
    /// By so many notches.
    ChangeSpeed(isize),
    ToggleLoop,
    /// The loop's start (0) or end (1).
    Mark(usize),
    PressEscape,
    ForgetInput,
    Watch(Player),
    NextView,
    ToggleFreeCamera,
    NextGuide,
    ToggleMute,
    TogglePanels,
    ToggleHelp,
    Browse,
    Open(PathBuf),
    Scene(Option<String>),
    Language(String),
    /// The report with this index.
    Replay(usize),
    Restart,
    Quit,
}

impl Order {
    /// With the panels hidden, every key that the game uses is the game's.
    pub fn of_key(event: &Event, shows_panels: bool) -> Option<Order> {
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = *event else { return None };
        let stride = if modifiers.shift { FRAMES_PER_SECOND as i32 } else { 1 };
        Some(match key {
            Key::ArrowLeft if shows_panels => Order::Step(-stride),
            Key::ArrowRight if shows_panels => Order::Step(stride),
            Key::ArrowUp if shows_panels => Order::PreviousShot,
            Key::ArrowDown if shows_panels => Order::NextShot,
            Key::Comma => Order::Step(-1),
            Key::Period => Order::Step(1),
            _ if repeat => return None,
            Key::O if modifiers.command => Order::Browse,
            _ if modifiers.command || modifiers.alt => return None,
            Key::Space if shows_panels => Order::TogglePlay,
            Key::P => Order::TogglePlay,
            Key::Home => Order::Seek(Time::ZERO),
            Key::End => Order::Seek(Time::NEVER),
            Key::Minus => Order::ChangeSpeed(-1),
            Key::Plus | Key::Equals => Order::ChangeSpeed(1),
            Key::L => Order::ToggleLoop,
            Key::I => Order::Mark(0),
            Key::O => Order::Mark(1),
            Key::Delete => Order::ForgetInput,
            Key::V => Order::NextView,
            Key::C => Order::ToggleFreeCamera,
            Key::G => Order::NextGuide,
            Key::M => Order::ToggleMute,
            Key::Tab => Order::TogglePanels,
            Key::F1 | Key::Questionmark => Order::ToggleHelp,
            Key::R => Order::Restart,
            Key::Q => Order::Quit,
            _ => return None,
        })
    }

    /// A remote server would run on, and drop a viewer that fell silent.
    pub fn suits_remote(&self) -> bool {
        matches!(self, Order::NextGuide | Order::ToggleMute | Order::ToggleHelp | Order::Quit)
    }
}
