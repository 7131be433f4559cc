//! Subtitles and sound.

use super::faults::Notes;
use super::schedule::Schedule;
use crate::faults::fault;
use crate::{Library, soundtrack};
use gta_files::cut_iv::Flag;
use gta_files::gxt::unmapped_position;
use scene::{Line, Severity, SoundClip, Text, Time};
use std::time::Duration;

/// Each part's times count from its own start, and its table stays for the parts that name none.
pub fn lines(schedule: &Schedule, library: &Library, notes: &mut Notes) -> Vec<Line> {
    let (mut lines, mut table) = (Vec::new(), None);
    for act in &schedule.acts {
        table = act.part.text_table.as_ref().map(|table| table.name.as_str()).or(table);
        for row in &act.part.texts {
            let mut line = Line::default();
            (line.start, line.length) = (act.at(row.start_ms), Duration::from_millis(row.length_ms.into()));
            if notes.is_too_late(schedule, &format!("the line {}", row.label), line.start, row.line) {
                continue;
            }
            (line.label, line.source) = (row.label.clone(), Some(notes.source(row.line)));
            line.text = library.text(&row.label, table);
            let mut finding = library.text_finding(&row.label, table);
            if is_illegible(&line.text) {
                line.text = Text::from(row.label.as_str());
                let message =
                    "lines show their labels, since the letters of their text file's font are not known";
                let advice = "choose a western language, or Russian";
                finding = Some(fault("labels-shown", Severity::Note, &row.label, message, advice));
            }
            finding.into_iter().for_each(|finding| notes.tell(finding, row.line, line.start));
            lines.push(line);
        }
    }
    lines.sort_by_key(|line| line.start);
    lines
}

fn is_illegible(text: &Text) -> bool {
    let letters = || text.spans.iter().flat_map(|span| span.text.chars());
    letters().filter_map(unmapped_position).count() > letters().filter(|it| it.is_alphabetic()).count()
}

/// A stream plays on through the sections that name it or name none.
pub fn sounds(schedule: &Schedule, library: &Library, scene: &str) -> Vec<SoundClip> {
    let named =
        schedule.playing().filter_map(|(_, slot)| Some((slot.span.start, slot.section.audio.as_ref()?)));
    let mut clips: Vec<_> =
        named.map(|(start, audio)| SoundClip::new(start, audio.name.to_lowercase())).collect();
    clips.dedup_by(|next, last| next.file == last.file);
    if schedule.has(Flag::UseOneAudio) {
        clips.truncate(1);
    }
    for index in 1..clips.len() {
        clips[index - 1].length = Some(clips[index].start - clips[index - 1].start);
    }
    // With no file for any stream, one that is named after the scene stands for them all.
    let has_none =
        || !clips.iter().any(|clip| soundtrack::namesakes(&clip.file).any(|it| library.files.has(&it)));
    match soundtrack::beside(&library.files, scene).filter(|_| has_none()) {
        Some(own) => vec![SoundClip::new(Time::ZERO, own)],
        None => clips,
    }
}
