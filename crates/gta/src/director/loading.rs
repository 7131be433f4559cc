//! Reading a cutscene's files.

use super::cast::Part;
use super::setting::REMOVAL_RADIUS;
use super::{Director, Loaded};
use crate::art::MAX_BONES;
use crate::faults::{self, Asset, Place, fault, limits, located, source};
use crate::{camera, markup, numbers, soundtrack};
use gta_files::cut::Cut;
use gta_files::dat::CameraFile;
use gta_files::ifp::Package;
use gta_files::{Error, Game, audio};
use scene::{Emitter, Line, Severity, SoundClip, Time, Timeline};
use std::sync::Arc;
use std::time::Duration;

/// San Andreas fires at most one subtitle in a frame.
const FRAME: Duration = Duration::from_micros(33_333);

impl Director {
    /// Queues an object for the next load, which puts it after the `.cut` file's own.
    pub fn append(&mut self, model: &str, animation: &str) {
        match limits::APPENDED.check(self.game(), "the next cutscene", self.appended.len() + 1) {
            Some(fault) => self.report.note(fault),
            None => self.appended.push((model.to_lowercase(), animation.into())),
        }
    }

    /// Reads a cutscene in place of any that is loaded, and zeroes the offset. A file that is missing
    /// is done without; one that is damaged is too, and becomes a finding of [`Severity::Error`].
    pub fn load(&mut self, name: &str) {
        if self.is_playing() {
            self.clear();
        }
        if let Some(before) = self.loaded.take().and_then(|loaded| loaded.setting_before) {
            self.setting.undo_cut(before);
        }
        let (name, game) = (name.to_lowercase(), self.game());
        let is_last = name == if game == Game::Iii { "end" } else { "finale" };
        let mut timeline = Timeline::default();
        (timeline.name, timeline.unskippable, timeline.bars) = (name.clone(), is_last, camera::bars(game));
        (timeline.stage, timeline.camera) = (self.stage(), self.timeline.camera.clone());
        self.timeline = Arc::new(timeline);
        self.skipped = false;
        // With no script to blame, the scene as a whole is its first file.
        let files = ["cut", "dat", "ifp"].map(|extension| format!("{name}.{extension}"));
        match files.iter().find(|file| self.library.files.has(file)) {
            Some(file) if matches!(self.report.place, Place::Unknown) => {
                self.at_row(file, 0, |it| it.read_files(&name))
            }
            _ => self.read_files(&name),
        }
    }

    fn read_files(&mut self, name: &str) {
        let camera = self.read_camera(name).map(Arc::new);
        let animations = self.read(name, "ifp", parse_animations).map(Arc::new);
        self.loaded = Some(Loaded { camera, animations, ..Loaded::default() });
        self.check_name_and_archive();
        let stock = if self.timeline.unskippable { None } else { self.stock_audio(name) };
        let sound = soundtrack::beside(&self.library.files, name).or(stock);
        Arc::make_mut(&mut self.timeline).sounds.extend(sound.map(|sound| SoundClip::new(Time::ZERO, sound)));
        let (game, file) = (self.game(), format!("{name}.cut"));
        if game == Game::SanAndreas {
            self.make_player_safe();
            if !self.library.files.has(&file) && !self.cast_is_assumed {
                self.note_absent(Asset::Description, &file);
            }
            let cut = self.read(name, "cut", Cut::parse).map(Arc::new);
            self.follow(cut, &file);
        } else if self.library.files.has(&file) {
            let message =
                format!("{file} is not read, since this scene plays as in {game}, which has no such files");
            let advice = "give --game sa, or move its content into the mission script";
            self.report.note(located(
                fault("wrong-game", Severity::Warning, &file, message, advice),
                &file,
                0,
            ));
        }
    }

    fn read_camera(&mut self, name: &str) -> Option<CameraFile> {
        let file = format!("{name}.dat");
        let Some((camera, layouts)) = self.read(name, "dat", CameraFile::parse_as_written) else {
            self.note_absent(Asset::Camera, &file);
            return None;
        };
        self.report.note_for_audit(faults::camera_faults(&camera, &layouts, &file, self.game()));
        Some(camera)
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
            self.report.note(faults::unreadable(Severity::Error, &problem));
            None
        })
    }

    /// What the game itself would play.
    fn stock_audio(&mut self, name: &str) -> Option<String> {
        Some(if self.game() == Game::SanAndreas {
            let Some(id) = audio::track_id(name) else {
                let advice =
                    "give the scene's files the name of a stock cutscene, and replace that one's track";
                self.note_silence("no audio track for this name", advice);
                return None;
            };
            soundtrack::track_name(name, id)
        } else {
            let stem = audio::audio_file(self.game(), name);
            if self.library.lacks_audio(&stem) {
                let advice = "use the name of a stock cutscene, and put the sound in its file under audio";
                self.note_silence(&format!("no {stem}.mp3 or {stem}.wav"), advice);
            }
            stem
        })
    }

    /// Pairs of a model and an animation that are past the limit are left out.
    fn cast(&mut self, cut: &Cut, file: &str) {
        let appended = std::mem::take(&mut self.appended);
        if let Some(fault) = faults::cast_fault(cut, file, appended.len()) {
            self.report.note(fault);
        }
        self.report.note_for_audit(faults::cut_faults(cut, file, &appended, &self.library));
        let package = self.loaded.as_ref().and_then(|loaded| loaded.animations.as_deref());
        for row in cut.models.iter().filter(|row| row.animations.is_empty()).take(faults::MOST_FINDINGS) {
            let fault =
                faults::row_without_animation(&row.model, package, &format!("{}.ifp", self.timeline.name));
            self.report.note(located(fault, file, row.line));
        }
        let mut room = limits::PAIRS.most;
        let mut add = |director: &mut Director, model: &str, animations: &[String]| {
            let animations = &animations[..animations.len().min(room)];
            room -= animations.len();
            if !animations.is_empty()
                && let Some(object) = director.create_object(model)
            {
                director.layer_animations(object, animations);
            }
        };
        for row in &cut.models {
            self.at_row(file, row.line, |director| add(director, &row.model, &row.animations));
        }
        for (model, animation) in appended {
            add(self, &model, &[animation]);
        }
    }

    fn follow(&mut self, cut: Option<Arc<Cut>>, file: &str) {
        if let Some(loaded) = &mut self.loaded {
            (loaded.setting_before, loaded.cut) = (Some(self.setting.clone()), cut.clone());
        }
        let Some(cut) = cut.as_deref() else { return self.cast(&Cut::default(), file) };
        self.set_offset(cut.offset.unwrap_or_default().into());
        cut.uncompress.iter().for_each(|animation| self.keep_unpacked(animation));
        self.cast(cut, file);
        if let Some(line) = cut.unclosed {
            let message = "this section has no `end`, so the file may be cut off";
            self.report.note(located(
                fault("damaged-file", Severity::Warning, file, message, "close it with `end`"),
                file,
                line,
            ));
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
            let advice = "count objects from 0 in `attach` and from 1 in `peffect`, and name a part that the model has";
            let fault =
                fault("bad-reference", Severity::Warning, format!("object {object}"), message, advice);
            self.report.note(located(fault, file, line));
        }
    }

    fn add_emitters(&mut self, cut: &Cut, file: &str) {
        for row in &cut.effects {
            let mut emitter = Emitter::default();
            (emitter.name, emitter.start) = (row.name.clone(), Time::from_millis(row.start_ms.into()));
            emitter.length = row.length_ms.map(|millis| Duration::from_millis(millis.into()));
            (emitter.position, emitter.direction) =
                (numbers::point(row.position), numbers::point(row.direction));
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
            line.text = match self.library.added_text(&row.label, Some(&self.timeline.name)) {
                Some(own) => markup::parse(own),
                None => self.library.text(&row.label, self.setting.text_table.as_deref()),
            };
            line.source = Some(source(file, row.line));
            if let Some(mut finding) =
                self.library.text_finding(&row.label, self.setting.text_table.as_deref())
            {
                finding.time = Some(line.start);
                self.at_row(file, row.line, |director| director.report.note(finding));
            }
            previous = Some(line.start);
            Arc::make_mut(&mut self.timeline).lines.push(line);
        }
    }
}

fn parse_animations(file: &str, bytes: &[u8]) -> Result<Package, Error> {
    let package = Package::parse(file, bytes)?;
    if let Some(animation) = package.animations.iter().find(|animation| animation.tracks.len() > MAX_BONES) {
        let cause = format!("its animation {} has more than {MAX_BONES} tracks", animation.name.trim());
        return Err(Error::Unsupported { file: file.into(), cause });
    }
    Ok(package)
}
