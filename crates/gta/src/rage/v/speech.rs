//! Subtitles and sounds.

use super::script::{Script, time};
use crate::faults::{Report, located};
use crate::{Library, soundtrack};
use gta_files::cut_v::{Role, action};
use gta_files::jenkins;
use scene::{Line, SoundClip, Time};
use std::collections::BTreeMap;

/// One with no length stays until it is hidden or replaced.
pub fn lines(script: &Script, library: &Library, report: &mut Report) -> Vec<Line> {
    let (mut lines, mut table) = (Vec::<Line>::new(), None);
    let mut is_open = false;
    for step in script.steps_of(&[action::LOAD_SUBTITLES, action::SHOW_SUBTITLE, action::HIDE_SUBTITLE]) {
        let (id, label) = (step.event.id, step.given.name.to_string());
        if id == action::LOAD_SUBTITLES {
            table = step.given.name.text.as_deref();
            continue;
        }
        let is_meant =
            |line: &Line| label.is_empty() || step.given.name.hash == jenkins::of_spelling(&line.label);
        // A line that is shown just as the one before is hidden stays.
        let hides = |line: &Line| id == action::HIDE_SUBTITLE && line.start < step.time && is_meant(line);
        if let Some(line) =
            lines.last_mut().filter(|line| hides(line) || (is_open && id == action::SHOW_SUBTITLE))
        {
            line.length = line.length.min(step.time - line.start);
        }
        if id == action::HIDE_SUBTITLE || label.is_empty() {
            continue;
        }
        if let Some(mut finding) = library.text_finding(&label, table) {
            finding.time = Some(step.time);
            report.note(if finding.source.is_some() {
                finding
            } else {
                located(finding, script.file, step.event.line)
            });
        }
        let length =
            step.given.seconds.filter(|&seconds| seconds > 0.0).map(|seconds| time(seconds) - Time::ZERO);
        is_open = length.is_none();
        let mut line = Line::default();
        (line.start, line.length) = (step.time, length.unwrap_or(script.end - step.time));
        (line.text, line.label, line.source) =
            (library.text(&label, table), label, Some(script.source(step)));
        lines.push(line);
    }
    lines
}

/// A scene that plays none has the sound file that is named after it, if that lies beside it.
pub fn sounds(script: &Script, library: &Library, scene: &str) -> Vec<SoundClip> {
    let (mut sounds, mut playing) = (Vec::<SoundClip>::new(), BTreeMap::<_, usize>::new());
    for step in script.steps_of(&[action::PLAY_AUDIO, action::STOP_AUDIO]) {
        let audio = step.subjects.iter().find_map(|object| match object.role {
            Role::Audio { offset } => Some((object, offset)),
            _ => None,
        });
        let name =
            audio.map(|(object, _)| &object.name).filter(|name| !name.is_empty()).unwrap_or(&step.given.name);
        if let Some(index) = playing.remove(&name.hash) {
            sounds[index].length = Some(step.time - sounds[index].start);
        }
        if step.event.id == action::PLAY_AUDIO && !name.is_empty() {
            let offset = audio.map_or(0.0, |(_, offset)| offset);
            let mut sound = SoundClip::new(step.time + (time(-offset) - Time::ZERO), name.to_string());
            sound.offset = time(offset) - Time::ZERO;
            playing.insert(name.hash, sounds.len());
            sounds.push(sound);
        }
    }
    if sounds.is_empty() {
        sounds.extend(soundtrack::beside(&library.files, scene).map(|file| SoundClip::new(Time::ZERO, file)));
    }
    sounds
}
