//! What a world keeps track of for a check: which threads belong to a cinematic or to an Esc, what they do, and
//! what they wait for. None of it changes a run.

mod activity;
mod assets;
mod doubt;
pub mod lockstep;
pub mod roles;
mod signature;
mod story;

use super::World;
use super::reports::shown_texts;
use super::threads::Context;
use crate::handle as h;
use crate::shared::Shared;
use jass::{Arguments, FunctionId, GlobalId, NativeId};
use rustc_hash::{FxHashMap, FxHasher};
use scene::{EventKind, Finding, Severity, Source, Time};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

/// A line that wakes more often counts as one wake-up in this time.
const WAKE_GRAIN: Duration = Duration::from_secs(1);
/// A thread that has come to one wait so often is in a loop.
const LOOP_VISITS: u32 = 8;
/// Of each kind of thing that is kept.
const MOST_KEPT: usize = 1000;

/// What set a thread going. Threads and timers that it starts inherit it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Lineage {
    /// Counts the cinematics and the presses of Esc together, from 1; 0 for any other thread.
    number: u32,
    from_escape: bool,
    /// Whether its function speaks or moves the camera, as one that only runs beside a cinematic does not.
    directs: bool,
    /// Whether its function can lead to the end of a cinematic.
    concludes: bool,
    function: Option<FunctionId>,
}

/// Where a thread or a timer waits.
#[derive(Clone)]
pub struct WaitNote {
    /// The same for each wait at the same place, by the same calls.
    key: u64,
    place: Option<(FunctionId, Source)>,
    repeats: bool,
    /// A native that its loop asks, whose answer rests on our estimates.
    asks: Option<NativeId>,
}

/// How often a lineage has come to a wait, and what it asked on the way.
type Visits = (u32, Option<NativeId>);

#[derive(Clone, Default)]
pub struct Audit {
    pub on: bool,
    lineages: u32,
    /// That of the Esc which is being handed to the triggers.
    answering: Lineage,
    latest_escape: u32,
    escape_handler: Option<Source>,
    /// A digest of when the author's functions have answered Esc.
    answers: u64,
    /// The first lineage since the players last had the game.
    opener: u32,
    /// Whether an answer to Esc has ended a cinematic, so that what is left of that should stay still.
    taken_over: bool,
    /// The booleans that answers to Esc can set.
    skip_flags: Shared<BTreeSet<GlobalId>>,
    cinematics: Vec<Arc<str>>,
    wakes: u64,
    counted: FxHashMap<u64, Time>,
    /// By lineage and wait.
    visits: Shared<FxHashMap<(u32, u64), Visits>>,
    asked: Option<NativeId>,
    /// The wait that the running thread has woken from, until it first acts.
    woken_from: Option<Source>,
    late_acts: BTreeMap<Source, Finding>,
    findings: BTreeMap<(&'static str, Option<Source>), Finding>,
    /// Triggers that a cinematic has turned on or given an event.
    armed: Shared<BTreeSet<h::Trigger>>,
    assets: Shared<BTreeMap<String, (Option<Source>, Time)>>,
    story: Shared<story::Story>,
    pub shared_calls: Option<Vec<lockstep::SharedCall>>,
}

impl Lineage {
    pub fn is_staged(self) -> bool {
        self.number != 0
    }

    fn is_cinematic(self) -> bool {
        self.is_staged() && !self.from_escape
    }
}

impl Audit {
    /// That of a thread which an event starts.
    pub fn event_lineage(&self) -> Lineage {
        self.answering
    }

    fn count_wake(&mut self, key: u64, now: Time) {
        if self.counted.get(&key).is_none_or(|&last| now - last >= WAKE_GRAIN) {
            self.counted.insert(key, now);
            self.wakes += 1;
        }
    }

    fn report(&mut self, finding: Finding) {
        if self.findings.len() < MOST_KEPT {
            self.findings.entry((finding.code, finding.source.clone())).or_insert(finding);
        }
    }
}

impl World {
    fn finding(&self, code: &'static str, severity: Severity, message: String) -> Finding {
        let mut finding = Finding::new(code, severity, message);
        (finding.source, finding.time) = (self.source(), Some(self.now));
        finding
    }

    /// Hands an Esc to the script, and marks the threads that answer it.
    pub(super) fn answer_escape(&mut self, hand_over: impl FnOnce(&mut World)) {
        if self.audit.on {
            self.audit.lineages += 1;
            let number = self.audit.lineages;
            self.audit.answering = Lineage { number, from_escape: true, ..Lineage::default() };
            self.audit.latest_escape = number;
        }
        hand_over(self);
        self.audit.answering = Lineage::default();
    }

    /// A function is about to run, in the present context.
    pub(super) fn audit_start(&mut self, function: FunctionId, leads: bool) {
        let (level, now) = (&self.level, self.now);
        let location = level.script.program.function(function).location;
        let is_own = level.script.is_own(location);
        if is_own {
            self.audit.count_wake(function.0.into(), now);
        }
        let (outline, lineage) = (&level.outline, &mut self.context.lineage);
        if outline.stages(function) && outline.entries.contains(&function) {
            self.audit.taken_over |= lineage.from_escape;
            self.audit.lineages += 1;
            *lineage = Lineage { number: self.audit.lineages, ..Lineage::default() };
            if !self.interface.hidden.value {
                self.audit.opener = self.audit.lineages;
            }
            if self.audit.cinematics.len() < MOST_KEPT {
                self.audit.cinematics.push(self.cinematic_name(function, self.context.trigger).into());
            }
        } else if is_own
            && self.context.may_sleep
            && self.audit.answering.from_escape
            && self.audit.escape_handler.is_none()
        {
            self.audit.escape_handler = Some(level.script.source_at(location));
        }
        // A filter or an enumeration is part of the thread that runs it.
        if leads || self.calls().next().is_none() {
            let (outline, lineage) = (&self.level.outline, &mut self.context.lineage);
            (lineage.directs, lineage.concludes) = (outline.directs(function), outline.concludes(function));
            lineage.function = Some(function);
        }
        if is_own && self.context.lineage.from_escape {
            let mut hasher = FxHasher::with_seed(self.audit.answers as usize);
            (function, now, self.context.response.player).hash(&mut hasher);
            self.audit.answers = hasher.finish();
            let program = &self.level.script.program;
            let written = program.accesses(function).filter(|it| it.writes).map(|it| it.global);
            let new: Vec<_> =
                written.filter(|it| !self.audit.skip_flags.contains(it) && program.is_flag(*it)).collect();
            if !new.is_empty() {
                self.audit.skip_flags.extend(new);
            }
        }
    }

    pub(super) fn audit_wake(&mut self, context: &Context) {
        if let Some(note) = &context.wait {
            self.audit.count_wake(note.key, self.now);
            self.audit.woken_from = note.place.as_ref().map(|(_, source)| source.clone());
        }
    }

    /// Describes the wait that the running thread is starting, or with `timer` the timer.
    pub fn wait_note(&mut self, timer: bool) -> Option<Arc<WaitNote>> {
        let script = self.audit.on.then_some(&self.level.script)?;
        let (mut hasher, mut place) = (FxHasher::default(), None);
        for (function, location) in self.calls().filter(|(_, at)| script.is_own(*at)) {
            (location.line, timer).hash(&mut hasher);
            place = place.or_else(|| Some((function, script.source_at(location))));
        }
        let (key, lineage) = (hasher.finish(), self.context.lineage);
        let mut note = WaitNote { key, place, repeats: false, asks: None };
        let asked = self.audit.asked.take();
        if lineage.is_staged() {
            let (visits, asks) = self.audit.visits.entry((lineage.number, key)).or_default();
            *asks = asks.or(asked.filter(|_| *visits > 0));
            *visits = visits.saturating_add(1);
            (note.repeats, note.asks) = (*visits >= LOOP_VISITS, *asks);
        }
        Some(note.into())
    }

    /// A thread is lying down in the middle of `function`.
    pub(super) fn audit_sleep(&mut self, function: FunctionId, context: &Context) {
        if !self.level.outline.stages(function) || !context.lineage.is_cinematic() {
            return;
        }
        // A scene that runs once for each player is not started twice.
        let earlier = self.agenda.sleeping().find(|(_, other_function, other)| {
            *other_function == function
                && other.lineage.is_cinematic()
                && other.lineage.number < context.lineage.number
                && (other.response.player == context.response.player
                    || [other.response.player.0, context.response.player.0].contains(&0))
        });
        if let Some((.., other)) = earlier {
            let message = "this scene starts again while it is still running";
            let mut finding = self.finding("double-start", Severity::Warning, message.into());
            finding.source =
                Some(self.level.script.source_at(self.machine.program().function(function).location));
            let waits_at = other.wait.as_ref().and_then(|note| note.place.clone());
            finding
                .related
                .extend(waits_at.map(|(_, source)| (source, "the first run is waiting here".into())));
            self.audit.report(finding);
        }
    }

    pub(super) fn audit_event(&mut self, event: &EventKind) {
        match event {
            EventKind::Sound { file, .. } => self.note_asset(file),
            EventKind::CinematicEnd | EventKind::Control { on: true } | EventKind::End { .. } => {
                self.audit.taken_over |= self.context.lineage.from_escape;
            }
            _ => {}
        }
        let is_number = |rest: &str| rest.trim().parse::<i64>().is_ok();
        if let Some(key) =
            shown_texts(event).find(|text| text.strip_prefix("TRIGSTR_").is_some_and(is_number))
        {
            let key: String = key.chars().take(32).collect();
            let mut finding =
                self.finding("missing-text", Severity::Warning, format!("`{key}` is in no string table"));
            finding.subject = Some(key);
            self.audit.report(finding);
        }
    }

    /// Calls a native, and notes what it means for the check.
    #[inline(never)]
    pub(super) fn call_audited(
        &mut self,
        native: NativeId,
        arguments: Arguments,
    ) -> Result<u32, jass::Interrupt> {
        let role = self.level.script.roles()[native.0 as usize];
        let lineage = self.context.lineage;
        if role.asks {
            self.audit.asked = Some(native);
        }
        if role.shared != roles::Shared::No {
            self.note_shared_call(native, role, arguments);
        }
        if let Some(index) = role.asset {
            let path =
                String::from_utf8_lossy(self.bytes(jass::Str(self.machine.argument(arguments, index))))
                    .into_owned();
            self.note_asset(&path);
        }
        self.audit.taken_over |= role.decides && lineage.from_escape;
        if role.arms {
            self.audit.wakes += u64::from(lineage.is_staged());
            let trigger = h::Trigger(self.machine.argument(arguments, 0));
            if lineage.is_cinematic() && self.audit.armed.len() < MOST_KEPT {
                self.audit.armed.insert(trigger);
            }
        }
        let Some(act) = role.act.filter(|_| lineage.is_staged()) else {
            return self.dispatch(native, arguments);
        };
        if act.unless.is_none_or(|(index, bits)| self.machine.argument(arguments, index) != bits) {
            self.note_act(act.verb);
        }
        self.note_touched(role, arguments);
        let result = self.dispatch(native, arguments);
        if let Some(&unit) = result.as_ref().ok().filter(|_| role.makes_unit) {
            self.note_made(h::Unit(unit));
        }
        result
    }

    /// Keeps the first thing that a cinematic's thread does on waking after an Esc.
    fn note_act(&mut self, verb: &str) {
        let Lineage { number, from_escape: false, directs, .. } = self.context.lineage else { return };
        if !(self.audit.opener..self.audit.latest_escape).contains(&number)
            || self.audit.late_acts.len() >= MOST_KEPT
        {
            return;
        }
        if let Some(wait) =
            self.audit.woken_from.take().filter(|_| directs || self.heeds_skip(self.context.lineage))
        {
            let mut finding =
                self.finding("acts-after-skip", Severity::Warning, format!("the skipped scene still {verb}"));
            finding.related.push((wait.clone(), "it goes on after this wait".into()));
            self.audit.late_acts.entry(wait).or_insert(finding);
        }
    }

    /// Whether its function tests a skip flag anywhere, and so is meant to stop with the scene.
    fn heeds_skip(&self, lineage: Lineage) -> bool {
        let functions = lineage.function.into_iter().flat_map(|function| self.with_callees(function, ..));
        let mut accesses = functions.flat_map(|function| self.machine.program().accesses(function));
        accesses.any(|access| !access.writes && self.audit.skip_flags.contains(&access.global))
    }

    pub fn audit_findings(&self) -> impl Iterator<Item = Finding> {
        let late = self.audit.late_acts.values().filter(|_| self.audit.taken_over);
        self.audit.findings.values().chain(late).cloned().chain(self.missing_assets())
    }
}
