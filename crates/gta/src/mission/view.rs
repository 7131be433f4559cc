//! What the player sees and is told: the director's picture, under the script's own fades and text.

use super::run::Run;
use crate::camera;
use scene::{Dialogue, EventKind, Filter, Frame, Message, Rgba, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Interface {
    pub cinematic: bool,
    pub control: bool,
}

impl Interface {
    pub const GAME: Interface = Interface { cinematic: false, control: true };
}

impl Run {
    pub fn interface(&self) -> Interface {
        if self.has_ended() {
            return Interface::GAME;
        }
        let playing = self.director.is_playing();
        Interface {
            cinematic: playing || self.widescreen,
            control: self.control && !playing && !self.director.is_player_safe(),
        }
    }

    /// The script has bars and a switch for control of its own, so the director's word on those is not final.
    pub fn announce(&mut self) {
        let present = self.interface();
        let before = std::mem::replace(&mut self.announced, present);
        if present.cinematic != before.cinematic {
            self.emit(if present.cinematic { EventKind::CinematicStart } else { EventKind::CinematicEnd });
        }
        if present.control != before.control {
            self.emit(EventKind::Control { on: present.control });
        }
        self.events.extend(self.director.take_events().into_iter().filter(|event| {
            !matches!(
                event.kind,
                EventKind::CinematicStart | EventKind::CinematicEnd | EventKind::Control { .. }
            )
        }));
    }

    pub fn update_captions(&mut self) {
        if let Some(line) = self.subtitles.update(self.now) {
            let (speaker, text, duration) = (String::new(), line.text.to_string(), line.duration);
            self.emit_from(EventKind::Dialogue { speaker, text, duration }, line.source);
        }
        if let Some(title) = self.titles.update(self.now) {
            self.emit_from(
                EventKind::Message { text: title.text.to_string(), duration: title.duration },
                title.source,
            );
        }
    }

    pub fn veil(&self, opacity: f32) -> Rgba {
        let [red, green, blue] = self.fade_color;
        [red, green, blue, opacity]
    }

    pub fn frame(&self) -> Frame {
        let mut frame = self.director.frame();
        let interface = self.interface();
        frame.control = interface.control;
        if interface.cinematic {
            (frame.ui, frame.bars) = (Ui::Cinematic, camera::bars(self.game()));
        }
        let opacity = self.fade.opacity(self.now);
        if opacity > frame.filter.as_ref().map_or(0.0, |filter| filter.color[3]) {
            frame.filter.insert(Filter::default()).color = self.veil(opacity);
        }
        if let Some(text) = self.subtitles.showing() {
            let dialogue = frame.dialogue.insert(Dialogue::default());
            (dialogue.text, dialogue.talking, dialogue.subtitle) = (text.clone(), true, true);
        }
        if let Some(text) = self.titles.showing() {
            let mut message = Message::default();
            (message.text, message.opacity) = (text.clone(), 1.0);
            frame.messages.push(message);
        }
        frame
    }
}
