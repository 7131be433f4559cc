//! Fades, subtitles and titles.

use super::Outcome;
use crate::faults::limits;
use crate::markup;
use crate::mission::captions::Caption;
use crate::mission::fade::Fade;
use crate::mission::run::Run;
use gta_files::scm::Instruction;
use scene::{EventKind, Text};

impl Run {
    pub(super) fn screen(&mut self, at: &Instruction) -> Option<Outcome> {
        match at.opcode.name {
            "SET_FADING_COLOUR" => {
                self.fade_color = [0, 1, 2].map(|index| f32::from(self.int(at, index) as u8) / 255.0);
            }
            "DO_FADE" => self.start_fade(at),
            "GET_FADING_STATUS" => {
                let fading = self.now < self.fade.end();
                self.thread.headway.busy |= fading;
                return Some(Outcome::Condition(fading));
            }
            "LOAD_MISSION_TEXT" => {
                let table = self.text_table.insert(self.text(at, 0).to_ascii_uppercase());
                self.director.set_text_table(table);
            }
            "PRINT" | "PRINT_WITH_NUMBER" => {
                let caption = self.caption(at);
                self.subtitles.enqueue(caption);
            }
            "PRINT_NOW" | "PRINT_WITH_NUMBER_NOW" | "PRINT_WITH_2_NUMBERS_NOW" => {
                let caption = self.caption(at);
                self.subtitles.replace(caption);
            }
            "PRINT_BIG" | "PRINT_WITH_NUMBER_BIG" => {
                let caption = self.caption(at);
                self.titles.replace(caption);
            }
            "CLEAR_THIS_PRINT" => self.subtitles.remove(&self.name(at, 0)),
            "CLEAR_THIS_BIG_PRINT" => self.titles.remove(&self.name(at, 0)),
            "CLEAR_SMALL_PRINTS" => self.subtitles.clear(),
            "CLEAR_PRINTS" => {
                self.subtitles.clear();
                self.titles.clear();
            }
            _ => return None,
        }
        Some(Outcome::Done)
    }

    fn start_fade(&mut self, at: &Instruction) {
        let (from, to) = (self.fade.opacity(self.now), if self.flag(at, 1) { 0.0 } else { 1.0 });
        self.fade = Fade { from, to, start: self.now, duration: self.span(at, 0) };
        self.first_fade_to.get_or_insert(to);
        if from != to {
            let [from, to] = [from, to].map(|opacity| self.veil(opacity));
            self.emit(EventKind::Fade { from, to, duration: self.fade.duration });
        }
    }

    /// Every form has a label, any numbers, a duration and a style.
    fn caption(&mut self, at: &Instruction) -> Caption {
        let label = self.name(at, 0);
        let duration = at.operands.len().saturating_sub(2);
        let numbers: Vec<i32> = (1..duration).map(|index| self.int(at, index)).collect();
        let text = self.look_up(&label.to_ascii_uppercase(), &numbers);
        Caption { label, text, duration: self.span(at, duration), source: self.source() }
    }

    fn look_up(&mut self, label: &str, numbers: &[i32]) -> Text {
        self.note_for_audit(limits::LABEL.check_name(self.game(), label));
        if let Some(finding) = self.library.text_finding(label, self.text_table.as_deref()) {
            self.note(finding);
        }
        let fill = |text: String, number: &i32| text.replacen("~1~", &number.to_string(), 1);
        match self.library.find_text(label, self.text_table.as_deref()) {
            Some(text) => markup::parse(&numbers.iter().fold(text, fill)),
            None => label.into(),
        }
    }
}
