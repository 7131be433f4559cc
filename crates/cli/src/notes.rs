//! What a run has to say for itself, on standard error.

use crate::output::note;
use cutscene::{Cue, Finding, Session, Stop, Time};

/// How many gaps the summary names.
const NAMED_GAPS: usize = 3;

pub fn stop(session: &Session) {
    if let Some(stop) = session.stop().filter(|&stop| stop != Stop::Ended) {
        let closure = session.closure().filter(|_| stop == Stop::Closed);
        let reason = closure.map_or(stop.to_string(), ToString::to_string);
        note(&format!("note: stopped at {}: {reason}.", session.server_time()));
    }
    missed(session);
    for cue in session.unsent().filter(|cue| cue.time > reached(session)) {
        unsent(cue, "the run had stopped");
    }
}

pub fn missed(session: &Session) {
    for cue in session.unsent().filter(|cue| cue.time <= reached(session)) {
        unsent(cue, "there was no such button, window or viewer");
    }
}

/// A session runs on to the end of its step, and so past the scene's.
fn reached(session: &Session) -> Time {
    if session.is_remote() { session.server_time() } else { session.position() }
}

fn unsent(cue: &Cue, reason: &str) {
    note(&format!("warning: the command for {} s was not sent: {reason}.", cue.time.seconds()));
}

/// Once, however often the scene is opened again.
pub fn cannot_hurry() {
    static SAID: std::sync::Once = std::sync::Once::new();
    SAID.call_once(|| note(&format!("note: {}.", player::CANNOT_HURRY)));
}

pub fn findings(findings: &[Finding], list_gaps: bool) {
    let (mut gaps, faults): (Vec<_>, Vec<_>) =
        findings.iter().partition(|finding| finding.code == "not-modelled");
    gaps.sort_by_key(|gap| std::cmp::Reverse(gap.count));
    faults.into_iter().for_each(report);
    if list_gaps {
        gaps.into_iter().for_each(report);
    } else if !gaps.is_empty() {
        let named: Vec<_> = gaps.iter().take(NAMED_GAPS).filter_map(|gap| gap.subject.as_deref()).collect();
        let more = match gaps.len() - named.len() {
            0 => String::new(),
            more => format!(" and {more} more; --gaps lists them"),
        };
        note(&format!("note: used but not modelled: {}{more}.", named.join(", ")));
    }
}

fn report(finding: &Finding) {
    let severity = finding.severity;
    let place = finding.source.as_ref().map(|source| format!("{source}: ")).unwrap_or_default();
    let times = if finding.count > 1 { format!(" ({} times)", finding.count) } else { String::new() };
    note(&format!("{severity}: {place}{}{times}.", finding.message));
    if finding.code == "thread-died" {
        finding.related.iter().for_each(|(source, caller)| note(&format!("  {source}: {caller}")));
    }
}
