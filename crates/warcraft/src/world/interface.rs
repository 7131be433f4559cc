//! What the local player has on screen besides the world.

use super::boards::Boards;
use super::minimap::Minimap;
use super::signals::Signals;
use super::{Tracked, World};
use crate::handle as h;
use crate::tween::Tween;
use crate::ui::frames::{Frames, Templates};
use glam::{Vec2, Vec4};
use scene::{Blend, EventKind, Fact, Figure, Mask, Rgb, Text, Time};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Interface {
    pub hidden: Tracked<bool>,
    /// From 0 with no bars to 1.
    pub letterbox: Tween<f32>,
    pub control_off: Tracked<bool>,
    /// What the next `DisplayCineFilter(true)` will show.
    pub filter_draft: FilterDraft,
    pub filter: Tracked<Option<Filter>>,
    pub line: Option<Line>,
    /// The unit whose indicator flashed last, and when.
    pub indicated: (h::Unit, Time),
    pub messages: Vec<(Text, Time)>,
    /// Every message and line so far, oldest first; clearing the screen leaves it.
    pub log: std::collections::VecDeque<Text>,
    /// The units that the local player has selected.
    pub selection: Vec<h::Unit>,
    pub message_offset: Vec2,
    pub dialogs: Vec<h::Dialog>,
    /// The latest lines of chat, and when each was said.
    chat: Vec<(Text, Time)>,
    pub boards: Boards,
    pub minimap: Minimap,
    pub frames: Frames,
    pub templates: Arc<Templates>,
    pub signals: Signals,
    /// In the order of their making.
    pub defeat_conditions: BTreeMap<h::DefeatCondition, Text>,
    /// When the quest button began to flash.
    pub quests_flashed: Option<Time>,
    pub selection_off: Tracked<bool>,
    pub drag_selection_off: Tracked<bool>,
    pub selection_circles_off: bool,
    pub cursor_off: Tracked<bool>,
    pub restart_off: bool,
}

#[derive(Clone, Default)]
pub struct FilterDraft {
    pub texture: String,
    pub blend: h::BlendMode,
    pub from: Vec4,
    pub to: Vec4,
    /// The part of the texture that is shown at the start and at the end; all of it if absent.
    pub parts: [Option<Vec4>; 2],
    pub wraps: [bool; 2],
    pub duration: Duration,
}

#[derive(Clone)]
pub struct Filter {
    pub texture: String,
    pub blend: Blend,
    pub mask: Mask,
    pub color: Tween<Vec4>,
    pub part: Tween<Vec4>,
    pub wraps: [bool; 2],
}

#[derive(Clone)]
pub struct Line {
    pub speaker: Text,
    pub text: Text,
    pub portrait: Option<(Figure, Rgb)>,
    pub portrait_model: Option<std::sync::Arc<str>>,
    pub starts: Time,
    pub voice_ends: Time,
    pub ends: Time,
}

const MOST_OPEN_DIALOGS: usize = 32;
pub const DIALOG_WINDOW: &str = "dialog";

impl Interface {
    /// What it counts for against the limit on objects.
    pub fn weight(&self) -> usize {
        const TEXT_WEIGHT: usize = 32;
        let texts = TEXT_WEIGHT * self.defeat_conditions.len();
        self.boards.weight() + self.frames.weight() + self.minimap.icons.len() + self.signals.count() + texts
    }

    /// Whether the player may select so many. Only a drag adds more than one at a time.
    pub fn may_select(&self, units: usize) -> bool {
        !self.selection_off.value && (!self.drag_selection_off.value || units <= self.selection.len() + 1)
    }

    /// What the script has taken from the player, and might forget to give back.
    pub fn withheld(&self) -> impl Iterator<Item = Fact> {
        let all = [
            ("selection", &self.selection_off),
            ("drag selection", &self.drag_selection_off),
            ("cursor", &self.cursor_off),
        ];
        all.into_iter()
            .filter(|(_, off)| off.value)
            .map(|(name, off)| Fact::local(format!("{name} disabled"), true, off.source.clone()))
    }

    pub fn hear_chat(&mut self, name: &str, words: impl Into<Text>, now: Time) {
        const MOST_LINES: usize = 3;
        let words = words.into();
        self.log_line(&name.into(), &words);
        if let Some(line) = self.log.back().filter(|_| !words.is_blank()) {
            self.chat.drain(..self.chat.len().saturating_sub(MOST_LINES - 1));
            self.chat.push((line.clone(), now));
        }
    }

    /// The lines that are still on the screen, if any is.
    pub fn recent_chat(&self, now: Time) -> Option<Text> {
        const SHOWN_FOR: Duration = Duration::from_secs(10);
        let recent = self.chat.iter().filter(|&&(_, said)| now - said < SHOWN_FOR);
        let lines: Vec<_> = recent.map(|(line, _)| line.spans.clone()).collect();
        (!lines.is_empty())
            .then(|| Text { spans: lines.join(&scene::Span { text: "\n".into(), color: None }) })
    }

    pub fn log_line(&mut self, speaker: &Text, text: &Text) {
        const MOST_LINES: usize = 128;
        const GOLD: Rgb = [0.99, 0.827, 0.07];
        let mut line = text.clone();
        if !speaker.is_blank() {
            line.spans.insert(0, scene::Span { text: format!("{speaker}: "), color: Some(GOLD) });
        }
        if !text.is_blank() {
            self.log.drain(..self.log.len().saturating_sub(MOST_LINES - 1));
            self.log.push_back(line);
        }
    }
}

impl World {
    pub fn open_dialog(&mut self, handle: h::Dialog) {
        let Some(dialog) = self.objects.dialogs.get(&handle) else { return };
        if self.interface.dialogs.len() < MOST_OPEN_DIALOGS && !self.interface.dialogs.contains(&handle) {
            self.interface.dialogs.push(handle);
            self.emit(EventKind::WindowOpen {
                id: handle.0,
                name: DIALOG_WINDOW.into(),
                title: dialog.title.to_string(),
                buttons: dialog.buttons.iter().map(|button| button.label.to_string()).collect(),
            });
        }
    }

    pub fn close_dialog(&mut self, handle: h::Dialog, button: Option<String>) {
        if let Some(index) = self.interface.dialogs.iter().position(|&open| open == handle) {
            self.interface.dialogs.remove(index);
            self.emit(EventKind::WindowClose { id: handle.0, name: DIALOG_WINDOW.into(), button });
        }
    }
}
