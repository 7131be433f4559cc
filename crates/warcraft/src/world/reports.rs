//! Counts what went wrong in a run, and what we could not model, once for each place or name.

use super::World;
use jass::{Fault, Location, NativeId};
use scene::{EventKind, Finding, Severity, Source};
use std::collections::BTreeMap;

const MOST_CALLERS: usize = 10;

#[derive(Clone, Default)]
pub struct Reports {
    findings: BTreeMap<Key, Finding>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Overload,
    Encoding,
    Death(Location),
    Native(NativeId),
    Behaviour(&'static str),
}

fn not_modelled(subject: &str) -> Finding {
    let mut finding = Finding::new("not-modelled", Severity::Note, format!("not modelled: {subject}"));
    finding.subject = Some(subject.to_owned());
    finding
}

/// The script's own words that an event puts on the screen.
pub(super) fn shown_texts(event: &EventKind) -> impl Iterator<Item = &String> {
    let texts = match event {
        EventKind::Dialogue { speaker, text, .. } => [Some(speaker), Some(text)],
        EventKind::Message { text, .. } | EventKind::WindowOpen { title: text, .. } => [Some(text), None],
        _ => [None; 2],
    };
    texts.into_iter().flatten()
}

impl World {
    /// Says whether this was the first time.
    fn note(&mut self, key: Key, describe: impl FnOnce(&World) -> Finding) -> bool {
        if let Some(known) = self.reports.findings.get_mut(&key) {
            known.count += 1;
            return false;
        }
        let mut finding = describe(self);
        finding.time = Some(self.now);
        finding.source = finding.source.or_else(|| self.source());
        self.reports.findings.insert(key, finding);
        true
    }

    #[cold]
    pub(super) fn note_unmodelled(&mut self, native: NativeId) {
        self.note(Key::Native(native), |world| {
            not_modelled(&world.machine.program().natives()[native.0 as usize].name)
        });
    }

    /// For the part of a native's behaviour that is missing here.
    pub fn note_gap(&mut self, behaviour: &'static str) {
        self.note(Key::Behaviour(behaviour), |_| not_modelled(behaviour));
    }

    /// Scripts hold all sorts of bytes in comments and ids, so only those that a player is shown count.
    pub(super) fn note_lost_letters(&mut self, event: &EventKind) {
        if shown_texts(event).any(|text| text.contains(char::REPLACEMENT_CHARACTER)) {
            let message = "a text is not whole UTF-8; save the script and war3map.wts as UTF-8, and cut no letter in two";
            self.note(Key::Encoding, |_| Finding::new("damaged-file", Severity::Warning, message));
        }
    }

    /// Only the first death at each place is an event, since a periodic thread may die thousands of times.
    pub(super) fn note_death(&mut self, fault: &Fault) {
        let own = fault.backtrace.iter().find(|(_, at)| self.level.script.is_own(*at));
        let &(function, location) = own.unwrap_or(&fault.backtrace[0]);
        let function = self.machine.program().function(function).name.clone();
        let source = own.map(|_| self.level.script.source_at(location));
        let first = self.note(Key::Death(location), |world| {
            let message = format!("a thread died in `{function}`: {}", fault.cause);
            let mut finding = Finding::new("thread-died", Severity::Warning, message);
            finding.source = source.clone();
            if world.lua.is_present() {
                finding.related = world.callers(fault);
            }
            finding
        });
        if first {
            self.announce_cut();
            self.emit_from(EventKind::ThreadDied { function, reason: fault.cause.to_string() }, source);
        }
        if self.lua.is_present() {
            self.after_lua_death(fault);
        }
    }

    /// The author's lines that led to the one at which a thread died.
    fn callers(&self, fault: &Fault) -> Vec<(Source, String)> {
        let script = &self.level.script;
        let mut own = Vec::from_iter(fault.backtrace.iter().filter(|(_, at)| script.is_own(*at)));
        own.dedup();
        let caller = |&(function, at)| {
            (script.source_at(at), format!("called from `{}`", script.program.function(function).name))
        };
        own.into_iter().skip(1).take(MOST_CALLERS).map(caller).collect()
    }

    /// Whether a thread has died, or a limit been passed.
    pub fn has_faults(&self) -> bool {
        self.reports.findings.keys().any(|key| matches!(key, Key::Overload | Key::Death(_)))
    }

    /// Ends a run that has passed one of its limits.
    pub fn give_up(&mut self, reason: String) {
        self.note(Key::Overload, |_| Finding::new("limit-exceeded", Severity::Warning, reason.clone()));
        self.end(reason);
        self.machine.fuel = 0;
    }

    pub fn findings(&self) -> Vec<Finding> {
        let indices = self.machine.bad_indices().map(|(location, count)| {
            let message =
                "an array's index is outside 0 to 32767; the read gives nothing, and the write is lost";
            let mut finding = Finding::new("script-error", Severity::Warning, message);
            (finding.source, finding.count) = (Some(self.level.script.source_at(location)), count);
            finding
        });
        self.level
            .script
            .findings()
            .into_iter()
            .chain(self.reports.findings.values().cloned())
            .chain(indices)
            .collect()
    }
}
