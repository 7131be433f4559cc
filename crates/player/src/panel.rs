//! The console's drop-down panel. It edits its line event by event, since one slow picture can gather the key
//! that opens it, several whole lines and the key that closes it.

use crate::console::{Reply, Tone};
use eframe::egui::text::CCursor;
use eframe::egui::{Color32, Event, FontId, Id, Key, Painter, Rect, Stroke, pos2, vec2};
use std::collections::VecDeque;

/// In bytes.
const LONGEST_LINE: usize = 1024;
const SHARE_OF_HEIGHT: f32 = 0.45;
const MARGIN: f32 = 8.0;
/// In replies.
const PAGE: usize = 5;
const PROMPT: &str = "] ";
const ACCENT: Color32 = Color32::from_rgb(110, 190, 255);

#[derive(Default)]
pub struct Panel {
    is_open: bool,
    /// The line, before and after the caret.
    before: String,
    after: String,
    history: Vec<String>,
    /// How far back in the history the line is from.
    recalled: usize,
    /// How many of the latest replies are scrolled out of sight.
    scrolled: usize,
    /// The key that toggles also makes a letter, which comes next.
    follows_toggle: bool,
}

/// Whether an event was for the panel.
#[derive(Debug, PartialEq)]
pub enum Taken {
    No,
    Yes,
    Toggled,
    Entered(String),
}

impl Panel {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn take(&mut self, event: &Event) -> Taken {
        let follows_toggle = std::mem::take(&mut self.follows_toggle);
        match *event {
            Event::Key { key, physical_key, pressed: true, repeat, .. }
                if key == Key::Backtick || physical_key == Some(Key::Backtick) =>
            {
                self.follows_toggle = true;
                self.is_open ^= !repeat;
                return Taken::Toggled;
            }
            Event::Text(_) if follows_toggle => {}
            _ if !self.is_open => return Taken::No,
            Event::Key { key, pressed: true, .. } => return self.press(key),
            Event::Text(ref text) => self.insert(text),
            Event::Paste(ref text) => self.insert(&text.lines().collect::<Vec<_>>().join("; ")),
            Event::PointerMoved(_) | Event::PointerGone => return Taken::No,
            _ => {}
        }
        Taken::Yes
    }

    fn insert(&mut self, text: &str) {
        let text = text.replace(char::is_control, " ");
        let room = LONGEST_LINE - self.before.len() - self.after.len();
        self.before += &text[..text.floor_char_boundary(room)];
    }

    fn press(&mut self, key: Key) -> Taken {
        match key {
            Key::Escape => {
                self.is_open = false;
                return Taken::Toggled;
            }
            Key::Enter => return self.enter(),
            Key::Backspace => _ = self.before.pop(),
            Key::Delete if !self.after.is_empty() => _ = self.after.remove(0),
            Key::ArrowLeft if let Some(letter) = self.before.pop() => self.after.insert(0, letter),
            Key::ArrowRight if !self.after.is_empty() => self.before.push(self.after.remove(0)),
            Key::Home => self.after.insert_str(0, &std::mem::take(&mut self.before)),
            Key::End => self.before += &std::mem::take(&mut self.after),
            Key::ArrowUp if self.recalled < self.history.len() => self.recall(self.recalled + 1),
            Key::ArrowDown if self.recalled > 0 => self.recall(self.recalled - 1),
            Key::PageUp => self.scrolled += PAGE,
            Key::PageDown => self.scrolled = self.scrolled.saturating_sub(PAGE),
            _ => {}
        }
        Taken::Yes
    }

    fn enter(&mut self) -> Taken {
        let line = std::mem::take(&mut self.before) + &std::mem::take(&mut self.after);
        (self.recalled, self.scrolled) = (0, 0);
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        Taken::Entered(line)
    }

    fn recall(&mut self, back: usize) {
        self.recalled = back;
        self.before = self.history.get(self.history.len() - back).cloned().unwrap_or_default();
        self.after.clear();
    }

    pub fn paint(&mut self, painter: &Painter, area: Rect, replies: &VecDeque<Reply>) {
        let shown = painter.ctx().animate_bool_responsive(Id::unique("console"), self.is_open);
        if shown == 0.0 {
            return;
        }
        let plate = area.with_max_y(area.top() + area.height() * SHARE_OF_HEIGHT * shown);
        painter.rect_filled(plate, 0.0, Color32::from_rgba_unmultiplied(10, 14, 24, 240));
        painter.hline(plate.x_range(), plate.bottom(), Stroke::new(2.0, ACCENT));
        let (painter, room) = (painter.with_clip_rect(plate), plate.shrink(MARGIN));
        let mut top = room.bottom();
        let mut write_above = |text: String, color| {
            let galley = painter.layout(text, FontId::monospace(14.0), color, room.width());
            top -= galley.size().y;
            painter.galley(pos2(room.left(), top), galley.clone(), color);
            (galley, top)
        };

        let (line, top) = write_above(format!("{PROMPT}{}{}", self.before, self.after), Color32::WHITE);
        let caret = line.pos_from_cursor(CCursor::new(PROMPT.len() + self.before.chars().count()));
        painter.rect_filled(caret.translate(vec2(room.left(), top)).expand2(vec2(1.0, 0.0)), 0.0, ACCENT);

        self.scrolled = self.scrolled.min(replies.len().saturating_sub(1));
        for reply in replies.iter().rev().skip(self.scrolled) {
            let color = match reply.tone {
                Tone::Typed => ACCENT,
                Tone::Plain => Color32::from_gray(215),
                Tone::Trouble => Color32::from_rgb(255, 130, 110),
            };
            if write_above(reply.text.clone(), color).1 < plate.top() {
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(key: Key) -> Event {
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Default::default() }
    }

    fn text(text: &str) -> Event {
        Event::Text(text.into())
    }

    fn enter(panel: &mut Panel, events: &[Event]) -> String {
        events.iter().for_each(|event| assert_ne!(panel.take(event), Taken::No));
        let Taken::Entered(line) = panel.take(&key(Key::Enter)) else { panic!("nothing was entered") };
        line
    }

    #[test]
    fn it_takes_the_keys_only_while_open_and_not_its_own_letter() {
        let mut panel = Panel::default();
        assert_eq!(panel.take(&key(Key::Q)), Taken::No);
        assert_eq!(enter(&mut panel, &[key(Key::Backtick), text("~"), key(Key::Q), text("q")]), "q");
        assert_eq!(panel.take(&key(Key::Escape)), Taken::Toggled);
        assert_eq!(panel.take(&key(Key::Escape)), Taken::No);
    }

    #[test]
    fn a_line_is_edited_and_recalled() {
        let mut panel = Panel { is_open: true, ..Panel::default() };
        let [up, down, left] = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft].map(key);
        let edits = [text("xwét"), left, key(Key::Backspace), text("ai"), key(Key::Home), key(Key::Delete)];
        assert_eq!(enter(&mut panel, &edits), "wait");
        assert_eq!(enter(&mut panel, &[Event::Paste("help\r\nquit\r\n".into())]), "help; quit");
        assert_eq!(enter(&mut panel, &[up.clone(), up.clone(), up.clone(), text(" 2")]), "wait 2");
        assert_eq!(enter(&mut panel, &[up, down]), "");
        assert_eq!(enter(&mut panel, &[text(&"é".repeat(2000))]).len(), LONGEST_LINE);
    }
}
