//! Counts what went wrong in a run, and what it could not model, once for each name.

use super::run::Run;
use gta_files::scm::Script;
use scene::{EventKind, Finding, Severity, Source};

const MOST_FINDINGS: usize = 200;

pub fn damage(script: &Script) -> Option<Finding> {
    let (first, blocks) = (script.problems().next()?, script.problems().count());
    let message = format!("{first}; scenes may be missing from {blocks} of its missions");
    Some(Finding::new("damaged-file", Severity::Warning, message))
}

impl Run {
    /// A script has no lines, so the offset of the instruction stands for one.
    pub fn source(&self) -> Source {
        Source { file: self.file.clone(), line: self.executing.try_into().unwrap_or(u32::MAX) }
    }

    pub fn note_unmodelled(&mut self, subject: &'static str) {
        if let Some(known) = self.unmodelled.get_mut(subject) {
            known.count += 1;
            return;
        }
        let mut finding = Finding::new("not-modelled", Severity::Note, format!("not modelled: {subject}"));
        finding.subject = Some(subject.to_owned());
        self.unmodelled.insert(subject, self.placed(finding));
    }

    pub fn note(&mut self, finding: Finding) {
        match self.findings.iter().position(|known| known.message == finding.message) {
            Some(known) => self.findings[known].count += 1,
            None if self.findings.len() < MOST_FINDINGS => self.findings.push(self.placed(finding)),
            None => {}
        }
    }

    pub fn note_death(&mut self, reason: String) {
        let function = self.script.blocks()[self.thread.block].name.clone().unwrap_or_default();
        self.note(Finding::new("thread-died", Severity::Warning, format!("a script stopped: {reason}")));
        self.emit(EventKind::ThreadDied { function, reason });
    }

    /// Only a warning, since a guess about the world may have led the script there.
    pub fn miss_the_clear(&mut self, cause: &str) {
        self.give_up("not-cleared", Severity::Warning, format!("{cause} before this cutscene is cleared"));
    }

    pub fn give_up(&mut self, code: &'static str, severity: Severity, reason: String) {
        self.findings.push(self.placed(Finding::new(code, severity, reason.clone())));
        self.end(reason);
    }

    fn placed(&self, mut finding: Finding) -> Finding {
        (finding.source, finding.time) = (Some(self.source()), Some(self.now));
        finding
    }
}
