//! A scene's findings, and the faults that its `.cut` file shows by itself.

use super::schedule::{Schedule, length_ms};
use crate::faults::limits::{self, Limit};
use crate::faults::{Report, fault, located, source};
use gta_files::Game;
use gta_files::cut_iv::{Cut, Flag, Leftover, Line, Part, Section, UnknownRow};
use scene::Severity::{Note, Warning};
use scene::{Finding, Source, Time};

/// Gathers findings at the lines of one file.
pub struct Notes {
    pub file: String,
    report: Report,
}

impl Notes {
    pub fn new(file: String) -> Notes {
        Notes { file, report: Report::default() }
    }

    pub fn source(&self, line: Line) -> Source {
        source(&self.file, line.0)
    }

    /// Adds what explains the picture.
    pub fn tell(&mut self, mut finding: Finding, line: Line, time: impl Into<Option<Time>>) {
        finding.source.get_or_insert_with(|| self.source(line));
        finding.time = time.into();
        self.report.note(finding);
    }

    /// Adds what only a check asks about.
    pub fn audit(&mut self, finding: Finding, line: Line) {
        self.report.note_for_audit([located(finding, &self.file, line.0)]);
    }

    /// Whether something starts when the scene is over, which is reported.
    pub fn is_too_late(&mut self, schedule: &Schedule, what: &str, start: Time, line: Line) -> bool {
        if start >= schedule.end {
            let message = format!("{what} starts at {start}, but the scene ends at {}", schedule.end);
            let advice = "count its time from the start of its own part, or lengthen the scene";
            self.tell(fault("past-the-end", Warning, what, message, advice), line, None);
        }
        start >= schedule.end
    }

    /// What explains the picture, and the rest.
    pub fn finish(self) -> (Vec<Finding>, Vec<Finding>) {
        (self.report.findings(), self.report.audit())
    }

    /// Put at the first row that does not fit.
    fn limit<T>(&mut self, limit: Limit, holder: &str, rows: &[T], line: impl Fn(&T) -> Line) {
        if let Some(finding) = limit.check(Game::Iv, holder, rows.len()) {
            self.audit(finding, line(&rows[limit.most]));
        }
    }
}

pub fn examine(cut: &Cut, notes: &mut Notes) {
    for part in &cut.parts {
        examine_part(part, notes);
        for (index, section) in part.sections.iter().enumerate() {
            examine_section(section, length_ms(part, index), notes);
        }
    }
    if let Some(Leftover { line, has_new_rows }) = cut.leftover {
        let advice = "if they are meant, remove the stray text here and list each section in the header";
        let message = "the scene ends before this line, and the rows from here on are ignored as padding";
        if has_new_rows {
            notes.tell(fault("ignored-rows", Warning, "padding", message, advice), Line(line), None);
        } else {
            notes.audit(fault("ignored-rows", Note, "padding", message, advice), Line(line));
        }
    }
}

fn examine_part(part: &Part, notes: &mut Notes) {
    let holder = format!("the part at line {}", part.line.0);
    notes.limit(limits::CAMCORDER_ROWS, &holder, &part.camcorder, |row| row.line);
    notes.limit(limits::PROPS, &holder, &part.props, |row| row.line);
    notes.limit(limits::DRAW_DISTANCES, &holder, &part.draw_distances, |row| row.line);
    notes.limit(limits::BLOCKING_BOUNDS, &holder, &part.blocking_bounds, |row| row.line);
    for row in part.flags.iter().filter(|row| Flag::named(&row.name).is_none()) {
        let name: String = row.name.to_uppercase().chars().take(64).collect();
        let nearest = Flag::ALL.into_iter().min_by_key(|(_, known)| strsim::levenshtein(&name, known));
        let message = format!("{} is no known flag, and does nothing here", row.name);
        let advice = format!("correct it; the nearest is {}", nearest.map_or("", |(_, known)| known));
        notes.audit(fault("unknown-flag", Warning, &row.name, message, advice), row.line);
    }
    let found = part.sections.len();
    if let Some(announced) = part.announced_sections().filter(|&announced| announced != found) {
        let message = format!("the number of sections in {holder} is {found}, but by its header {announced}");
        let advice = "restore the sections if the file is cut off, or else correct the header's frames";
        notes.tell(fault("section-count", Warning, "CUTSCENE_HEADER", message, advice), part.line, None);
    }
    examine_unknown(&part.unknown, notes);
}

fn examine_section(section: &Section, length_ms: Option<f64>, notes: &mut Notes) {
    let holder = format!("the section at line {}", section.line.0);
    notes.limit(limits::SUBJECTS, &holder, &section.models, |row| row.line);
    if section.duration_ms.is_none() {
        let consequence =
            if length_ms.is_some() { "its header's frames are used" } else { "it is not played" };
        let message = format!("{holder} has no [DURATION], so {consequence}");
        let advice = "give its length in milliseconds";
        notes.tell(fault("damaged-file", Warning, "DURATION", message, advice), section.line, None);
    }
    if section.unclosed {
        let (message, advice) =
            (format!("{holder} has no [SECTION_END]"), "add it, or restore a file that is cut off");
        notes.tell(fault("damaged-file", Warning, "SECTION_END", message, advice), section.line, None);
    }
    for row in section.vehicle_details.iter().filter(|row| !(0..=15).contains(&row.dirt)) {
        let message = format!("a vehicle's dirt is {}, but goes from 0 to 15", row.dirt);
        let advice = "give the model, four colours and then the dirt";
        notes.audit(fault("bad-value", Warning, "VEHICLE_DETAILS", message, advice), row.line);
    }
    examine_unknown(&section.unknown, notes);
}

fn examine_unknown(rows: &[UnknownRow], notes: &mut Notes) {
    for row in rows {
        let tag = row.tag.as_deref().unwrap_or("row");
        if let Some(problem) = &row.problem {
            let message = format!("a row is left out: {problem}");
            notes.tell(
                fault("ignored-rows", Warning, tag, message, "correct the row, or remove it"),
                row.line,
                None,
            );
        } else if !row.is_comment() {
            let message = format!("[{tag}] is no known tag, and its rows do nothing here");
            let severity = if row.text.is_empty() { Note } else { Warning };
            notes.tell(
                fault("ignored-rows", severity, tag, message, "correct the tag's spelling"),
                row.line,
                None,
            );
        }
    }
}
