//! Counts what went wrong in a run, and what it could not model, once for each name.

use super::run::Run;
use crate::faults::{Place, damaged, fault, limits, located};
use gta_files::scm::{Instruction, Operand, Scope, Script};
use scene::{EventKind, Finding, Severity, Source};
use std::time::Duration;

/// No player sits through a wait with this much still to go.
const ENDLESS_WAIT: Duration = Duration::from_secs(60);

pub fn damage(script: &Script) -> Option<Finding> {
    let (first, blocks) = (script.problems().next()?, script.problems().count());
    let message = format!("{first}; scenes may be missing from {blocks} of its missions");
    Some(located(damaged(Severity::Warning, message), script.file(), 0))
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
        self.unmodelled.insert(subject, self.here().mark(finding));
    }

    /// The instruction that is being carried out.
    pub fn here(&self) -> Place {
        Place::Instruction { file: self.file.clone(), offset: self.executing, time: self.now }
    }

    pub fn note(&mut self, finding: Finding) {
        self.director.report.place = self.here();
        self.director.report.note(finding);
    }

    pub fn note_for_audit(&mut self, finding: Option<Finding>) {
        self.director.report.note_for_audit(finding);
    }

    pub fn check_locals(&mut self, at: &Instruction) {
        let needed = at.operands.iter().filter_map(|operand| match operand {
            Operand::Variable { first, cells, .. } if first.scope == Scope::Local => {
                Some(usize::from(first.cell) + usize::from(*cells))
            }
            _ => None,
        });
        let limit = limits::locals(self.game(), self.thread.block > 0);
        self.note_for_audit(needed.max().and_then(|needed| limit.check(self.game(), "the script", needed)));
    }

    pub fn note_death(&mut self, reason: String) {
        let function = self.script.blocks()[self.thread.block].name.clone().unwrap_or_default();
        let message = format!("a script stopped, so the rest of it never happens: {reason}");
        let advice = "mend the jump or call that leads here, and compile the script again";
        let subject = if function.is_empty() { &self.file } else { function.as_str() };
        self.note(fault("thread-died", Severity::Warning, subject, message, advice));
        self.emit(EventKind::ThreadDied { function, reason });
    }

    /// Only a warning, since a guess about the world may have led the script there.
    pub fn miss_the_clear(&mut self, cause: &str) {
        let reason = format!("{cause} before this cutscene is cleared");
        let message = format!("{reason}, so the player may be left without control");
        let advice = "clear the cutscene with opcode 02EA on every path";
        self.note(fault("not-cleared", Severity::Warning, &self.director.timeline().name, message, advice));
        self.end(reason);
    }

    /// An error only where the script is sure to keep the player waiting, and our budget is not to blame.
    pub fn give_up(&mut self) {
        let reason = "the script runs on and on without clearing the cutscene";
        let sleeper = self.waiting.iter().find(|thread| thread.lead && thread.wake - self.now > ENDLESS_WAIT);
        let (severity, message) = match sleeper {
            Some(thread) => {
                self.executing = thread.waits_at;
                let minutes = thread.wake.micros() / 60_000_000;
                (Severity::Error, format!("a wait keeps the player in the cutscene for {minutes} minutes"))
            }
            None => (Severity::Warning, format!("{reason}, so the player may never get control back")),
        };
        let advice = "wait for opcode 02E9, and then clear the cutscene with 02EA";
        self.note(fault("never-ends", severity, &self.director.timeline().name, message, advice));
        self.end(reason.into());
    }
}
