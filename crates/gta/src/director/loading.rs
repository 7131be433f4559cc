//! Reading a cutscene's files.

use super::cast::Part;
use super::{Director, Loaded};
use crate::camera;
use gta_files::cut::Cut;
use gta_files::dat::CameraFile;
use gta_files::ifp::Package;
use gta_files::{Error, Game, audio};
use scene::{Emitter, Finding, Line, Severity, Source, Time, Timeline};
use std::sync::Arc;
use std::time::Duration;

/// San Andreas fires at most one subtitle in a frame.
const FRAME: Duration = Duration::from_micros(33_333);
const REMOVAL_RADIUS: f32 = 1.5;
const MOST_APPENDED: usize = 50;

impl Director {
    /// Queues an object for the next load, which puts it after the `.cut` file's own.
    pub fn append(&mut self, model: &str, animation: &str) {
        if self.appended.len() < MOST_APPENDED {
            self.appended.push((model.into(), animation.into()));
        }
    }

    /// Reads a cutscene in place of any that is loaded, and zeroes the offset. A file that is missing
    /// is done without; one that is damaged is too, and becomes a finding of [`Severity::Error`].
    pub fn load(&mut self, name: &str) {
        if self.is_playing() {
            self.clear();
        }
        let (name, game) = (name.to_lowercase(), self.game());
        let is_last = name == if game == Game::Iii { "end" } else { "finale" };
        let mut timeline = Timeline::default();
        (timeline.name, timeline.unskippable, timeline.bars) = (name.clone(), is_last, camera::bars(game));
        (timeline.stage, timeline.camera) = (self.stage(), self.timeline.camera.clone());
        self.timeline = Arc::new(timeline);
        self.skipped = false;
        let camera = self.read(&name, "dat", CameraFile::parse).map(Arc::new);
        let animations = self.read(&name, "ifp", Package::parse).map(Arc::new);
        if camera.is_none() {
            self.note_missing("camera file", &format!("{name}.dat"));
        }
        self.loaded = Some(Loaded { camera, animations, ..Loaded::default() });
        if !is_last {
            self.cue_audio(&name);
        }
        if game == Game::SanAndreas {
            self.make_player_safe();
            let file = format!("{name}.cut");
            let cut = self.read(&name, "cut", Cut::parse);
            self.follow(cut.as_ref(), &file);
        } else if self.library.files.has(&format!("{name}.cut")) {
            let message = format!(
                "{name}.cut is not read, since this scene plays as in {game}, which has no such files"
            );
            self.note(Finding::new("wrong-game", Severity::Warning, message), None);
        }
    }

    /// The names of the animations in the loaded cutscene's `.ifp`.
    pub fn animation_names(&self) -> Vec<String> {
        let animations =
            self.loaded.iter().flat_map(|loaded| &loaded.animations).flat_map(|package| &package.animations);
        animations.map(|animation| animation.name.clone()).collect()
    }

    pub(super) fn read<T>(
        &mut self,
        stem: &str,
        extension: &str,
        parse: fn(&str, &[u8]) -> Result<T, Error>,
    ) -> Option<T> {
        self.library.files.parse_part(stem, extension, parse).unwrap_or_else(|problem| {
            self.note(Finding::new("damaged-file", Severity::Error, problem.to_string()), None);
            None
        })
    }

    /// One finding for each kind of thing, which names them all.
    pub(super) fn note_missing(&mut self, kind: &str, name: &str) {
        let opening = format!("no {kind} was found for ");
        match self.findings.iter_mut().find(|known| known.message.starts_with(&opening)) {
            Some(known) if known.message[opening.len()..].split(", ").any(|named| named == name) => {}
            Some(known) => known.message += &format!(", {name}"),
            None => self.note(Finding::new("missing-asset", Severity::Note, opening + name), None),
        }
    }

    fn cue_audio(&mut self, name: &str) {
        let file = match self.game() {
            Game::SanAndreas => audio::track_id(name).map(|id| format!("{name} (track {id})")),
            game => Some(audio::audio_file(game, name)),
        };
        match file {
            Some(file) => Arc::make_mut(&mut self.timeline).sounds.push((Time::ZERO, file)),
            None => {
                let message = format!(
                    "San Andreas has no audio track for the name {name}, so the game plays it silently"
                );
                self.note(Finding::new("silent-name", Severity::Note, message), None);
            }
        }
    }

    fn follow(&mut self, cut: Option<&Cut>, file: &str) {
        let setting_before = Some(self.setting.clone());
        self.loaded.iter_mut().for_each(|loaded| loaded.setting_before.clone_from(&setting_before));
        let mut cast = Vec::new();
        if let Some(cut) = cut {
            self.set_offset(cut.offset.unwrap_or_default().into());
            cut.uncompress.iter().for_each(|animation| self.keep_unpacked(animation));
            let rows = cut.models.iter().filter(|row| !row.animations.is_empty());
            cast.extend(rows.map(|row| (row.model.clone(), row.animations.clone())));
        }
        cast.extend(self.appended.drain(..).map(|(model, animation)| (model, vec![animation])));
        for (model, animations) in cast {
            if let Some(object) = self.create_object(&model) {
                self.layer_animations(object, &animations);
            }
        }
        let Some(cut) = cut else { return };
        if let Some(line) = cut.unclosed {
            let message = "this section has no `end`, so the file may be cut off";
            let source = Source { file: file.into(), line: line as u32 };
            self.note(Finding::new("damaged-file", Severity::Warning, message), Some(source));
        }
        for row in &cut.attachments {
            self.check_reference(row.child, &Part::Whole, file, row.line);
            self.check_reference(row.parent, &Part::Bone(row.bone), file, row.line);
            self.attach(row.child, row.parent, Part::Bone(row.bone));
        }
        for row in &cut.removals {
            self.show_scenery(&row.model, row.position.into(), REMOVAL_RADIUS, false);
        }
        let set = cut.extra_colors.iter().find(|&&number| number != 0);
        self.set_extra_color(set.and_then(|number| usize::try_from(number.saturating_sub(1)).ok()));
        self.add_emitters(cut, file);
        self.add_lines(cut, file);
    }

    fn check_reference(&mut self, object: usize, part: &Part, file: &str, line: usize) {
        if let Some(message) = self.fault_in_reference(object, part) {
            let source = Source { file: file.into(), line: line as u32 };
            self.note(Finding::new("bad-reference", Severity::Warning, message), Some(source));
        }
    }

    fn add_emitters(&mut self, cut: &Cut, file: &str) {
        for row in &cut.effects {
            let mut emitter = Emitter::default();
            (emitter.name, emitter.start) = (row.name.clone(), Time::from_millis(row.start_ms.into()));
            emitter.length = row.length_ms.map(|millis| Duration::from_millis(millis.into()));
            (emitter.position, emitter.direction) = (row.position.into(), row.direction.into());
            let part = row.part.parse().map_or_else(|_| Part::Frame(row.part.clone()), Part::Bone);
            if let Some(object) = row.object {
                self.check_reference(object, &part, file, row.line);
            }
            emitter.anchor = row.object.and_then(|object| self.anchor(object, &part));
            Arc::make_mut(&mut self.timeline).emitters.push(emitter);
        }
    }

    /// Rows fire in the file's order, so one that is out of order fires late.
    fn add_lines(&mut self, cut: &Cut, file: &str) {
        let mut previous: Option<Time> = None;
        for row in &cut.texts {
            let start = Time::from_millis(row.start_ms.into());
            let mut line = Line::default();
            line.start =
                previous.filter(|&previous| previous >= start).map_or(start, |previous| previous + FRAME);
            (line.length, line.label) = (Duration::from_millis(row.length_ms.into()), row.label.clone());
            line.text = self.library.text(&row.label, self.setting.text_table.as_deref());
            line.source = Some(Source { file: file.into(), line: row.line as u32 });
            if let Some(finding) = self.library.text_finding(&row.label, self.setting.text_table.as_deref()) {
                self.note(finding, line.source.clone());
            }
            previous = Some(line.start);
            Arc::make_mut(&mut self.timeline).lines.push(line);
        }
    }
}
