//! Keys, and the line of chat.

use super::{Controls, KeyCode, Modifiers, playing, selection};
use crate::Client;
use scene::{Command, Vec2};

/// In letters.
const LONGEST_CHAT: usize = 127;

impl Controls {
    pub(super) fn press_key(&mut self, key: KeyCode, modifiers: Modifiers, client: &mut Client) {
        match key {
            KeyCode::Escape if self.chat.is_some() => self.chat = None,
            KeyCode::Escape => client.press_escape(),
            KeyCode::Digit(digit @ 1..) if client.is_blocked() => {
                _ = client.press_button(usize::from(digit - 1))
            }
            // A scene that never gives control can still be paused. One that must not be, refuses.
            KeyCode::Function(10) if !client.is_blocked() => client.send(Command::Open("menu".into())),
            _ if playing(client).is_none() => {}
            KeyCode::Function(9) => client.send(Command::Open("quests".into())),
            KeyCode::Function(11) => client.send(Command::Open("allies".into())),
            KeyCode::Function(12) => client.send(Command::Open("log".into())),
            KeyCode::Arrow(arrow) => _ = self.arrows.insert(arrow),
            KeyCode::Enter => match self.chat.take() {
                None => self.chat = Some(String::new()),
                Some(line) if line.trim().is_empty() => {}
                Some(line) => client.send(Command::Chat(line)),
            },
            KeyCode::Backspace => _ = self.chat.as_mut().and_then(String::pop),
            _ if self.chat.is_some() => {}
            KeyCode::Space => client.send(Command::QuickCamera),
            KeyCode::Digit(digit) => self.press_group_key(digit, modifiers, client),
            KeyCode::Function(_) => {}
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        if let Some(line) = &mut self.chat {
            let room = LONGEST_CHAT - line.chars().count();
            line.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
        }
    }

    fn press_group_key(&mut self, digit: u8, modifiers: Modifiers, client: &mut Client) {
        let Some(frame) = client.frame() else { return };
        if modifiers.ctrl {
            return self.groups.set(digit, frame);
        }
        let (members, is_second_press) = self.groups.recall(digit, frame);
        let Some(ids) = selection::after_picking(frame, &members, modifiers.shift) else { return };
        let middle =
            members.iter().map(|actor| actor.position.truncate()).sum::<Vec2>() / members.len() as f32;
        client.send(Command::Select(ids));
        if is_second_press {
            client.move_camera(middle);
        }
    }
}
