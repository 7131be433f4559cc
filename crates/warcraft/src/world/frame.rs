use super::World;
use super::interface::DIALOG_WINDOW;
use crate::handle as h;
use scene::{Bars, Dialogue, Filter, Frame, Message, Ui, Window, WindowFlags};
use std::time::Duration;

/// The letterbox, on the game's screen of 0.8 by 0.6.
const BARS: Bars = Bars { top: 0.0275 / 0.6, bottom: 0.14 / 0.6 };
const MESSAGE_FADE: Duration = Duration::from_millis(500);

impl World {
    pub fn frame(&self) -> Frame {
        let interface = &self.interface;
        let letterbox = interface.letterbox.at(self.now);
        let line = interface.line.as_ref().filter(|line| self.now < line.ends);
        // A transmission flashes its speaker's indicator as it starts.
        let speaker = line.filter(|line| line.starts == interface.indicated.1 && self.now < line.voice_ends);
        let speaker = speaker.map(|_| interface.indicated.0);

        let mut frame = Frame::default();
        frame.time = self.now;
        frame.paused = self.paused.value;
        frame.ui = if interface.hidden.value { Ui::Cinematic } else { Ui::Game };
        frame.control = !interface.control_off.value;
        frame.bars = Bars { top: BARS.top * letterbox, bottom: BARS.bottom * letterbox };
        frame.camera = self.shown_view();
        frame.camera.band = self.world_band().unwrap_or(frame.camera.band);
        frame.camera_bounds = Some([self.camera.bounds.min, self.camera.bounds.max]);
        let selected = interface.selection.iter().filter_map(|&unit| self.units.get(unit));
        frame.selection = selected.map(|unit| unit.number).collect();
        frame.layers = self.layers();
        frame.audio = self.heard();
        frame.atmosphere.hour = self.environment.hour(self.now);
        frame.atmosphere.fog = self.environment.fog;
        frame.filter = interface.filter.value.as_ref().filter(|_| !self.hurried).map(|shown| {
            let mut filter = Filter::default();
            filter.color = shown.color.at(self.now).to_array();
            (filter.blend, filter.mask, filter.texture) = (shown.blend, shown.mask, shown.texture.clone());
            (filter.part, filter.wraps) = (Some(shown.part.at(self.now).to_array()), shown.wraps);
            filter
        });
        frame.dialogue = line.map(|line| {
            let mut dialogue = Dialogue::default();
            (dialogue.speaker, dialogue.text) = (line.speaker.clone(), line.text.clone());
            (dialogue.portrait, dialogue.talking) = (line.portrait, self.now < line.voice_ends);
            dialogue.portrait_model.clone_from(&line.portrait_model);
            dialogue
        });
        for (text, ends) in interface.messages.iter().filter(|(_, ends)| self.now < *ends) {
            let mut message = Message::default();
            message.text = text.clone();
            message.opacity = (*ends - self.now).div_duration_f32(MESSAGE_FADE).min(1.0);
            frame.messages.push(message);
        }
        frame.message_offset = interface.message_offset;
        frame.windows = interface.dialogs.iter().filter_map(|&dialog| self.window(dialog)).collect();
        let shown = self.units.iter().filter(|(_, unit)| !unit.hidden);
        frame.actors = shown.map(|(handle, unit)| self.actor(unit, speaker == Some(handle))).collect();
        (frame.props, frame.removed_props) = self.changed_props();
        self.dress(&mut frame);
        frame
    }

    fn window(&self, handle: h::Dialog) -> Option<Window> {
        let dialog = self.objects.dialogs.get(&handle)?;
        let mut window = Window::default();
        (window.id, window.name) = (handle.0, DIALOG_WINDOW.into());
        window.flags = WindowFlags::MODAL.with(WindowFlags::NO_PAUSE).with(WindowFlags::NO_ESCAPE);
        window.title = dialog.title.clone();
        window.buttons = dialog.buttons.iter().map(|button| button.label.clone()).collect();
        window.widgets = self.dialog_widgets(&window);
        Some(window)
    }
}
