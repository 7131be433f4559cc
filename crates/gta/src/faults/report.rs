//! Gathers a scene's findings, each once.

use super::assets::{Absentees, Asset};
use scene::{Finding, Source, Time};
use std::sync::Arc;

/// For each code, so that many of one never crowd out another.
pub const MOST_FINDINGS: usize = 200;

/// What is being carried out.
#[derive(Clone, Default)]
pub enum Place {
    /// A call of the host's.
    #[default]
    Unknown,
    /// A row of a text file.
    Row(Source),
    /// An instruction of a script.
    Instruction { file: Arc<str>, offset: usize, time: Time },
}

impl Place {
    /// A finding that has a source of its own keeps it.
    pub fn mark(&self, mut finding: Finding) -> Finding {
        match self {
            _ if finding.source.is_some() => {}
            Place::Unknown => {}
            Place::Row(source) => finding.source = Some(source.clone()),
            Place::Instruction { file, offset, time } => {
                finding.message += &format!(" (at byte {offset})");
                finding.source = Some(Source { file: file.clone(), line: 0 });
                finding.time.get_or_insert(*time);
            }
        }
        finding
    }
}

#[derive(Clone)]
struct Entry {
    /// The message without its place, by which a repeat is known.
    wording: String,
    finding: Finding,
    audited: bool,
    /// Whether its time counts from the cutscene's start, and not from the host's.
    on_scene_clock: bool,
}

/// A finding that comes with a time has it on the cutscene's clock.
#[derive(Clone, Default)]
pub struct Report {
    /// Where a finding is put that has no source.
    pub place: Place,
    /// When the cutscene started, on the host's clock.
    pub start: Time,
    entries: Vec<Entry>,
    absentees: Absentees,
}

impl Report {
    /// Adds what explains the picture, and so is told to whoever plays the scene.
    pub fn note(&mut self, finding: Finding) {
        self.add(finding, false);
    }

    /// Adds what only the game would trip over.
    pub fn note_for_audit(&mut self, findings: impl IntoIterator<Item = Finding>) {
        findings.into_iter().for_each(|finding| self.add(finding, true));
    }

    /// An asset is `owed` unless it may be part of an install that is not at hand.
    pub fn note_absent(&mut self, asset: Asset, name: &str, owed: bool) {
        self.absentees.add(asset, name, owed, &self.place);
    }

    pub fn findings(&self) -> Vec<Finding> {
        self.absentees.findings().chain(self.listed(false)).collect()
    }

    pub fn audit(&self) -> Vec<Finding> {
        self.listed(true).collect()
    }

    fn listed(&self, audited: bool) -> impl Iterator<Item = Finding> {
        self.entries.iter().filter(move |entry| entry.audited == audited).map(|entry| {
            let mut finding = entry.finding.clone();
            if entry.on_scene_clock {
                finding.time = finding.time.map(|time| self.start + (time - Time::ZERO));
            }
            finding
        })
    }

    fn add(&mut self, finding: Finding, audited: bool) {
        if let Some(known) = self.entries.iter_mut().find(|known| known.wording == finding.message) {
            known.finding.count += 1;
        } else if self.entries.iter().filter(|known| known.finding.code == finding.code).count()
            < MOST_FINDINGS
        {
            let (wording, on_scene_clock) = (finding.message.clone(), finding.time.is_some());
            self.entries.push(Entry { wording, finding: self.place.mark(finding), audited, on_scene_clock });
        }
    }
}
