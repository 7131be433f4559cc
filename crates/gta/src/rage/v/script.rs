//! A file's events, joined to their objects and arguments.

use crate::faults::{Report, fault, located, source};
use gta_files::Error;
use gta_files::cut_v::{Arguments, Cut, Event, Object, Role};
use scene::{Finding, Severity, Source, Time};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::LazyLock;

static NO_ARGUMENTS: LazyLock<Arguments> = LazyLock::new(Arguments::default);

/// By its shortest decimal spelling, so that 100.1 s is not two microseconds early.
pub fn time(seconds: f32) -> Time {
    Time::from_seconds(seconds.to_string().parse().unwrap_or(0.0))
}

/// What two spans share, if anything.
pub fn overlap(a: &Range<Time>, b: &Range<Time>) -> Option<Range<Time>> {
    Some(a.start.max(b.start)..a.end.min(b.end)).filter(|span| !span.is_empty())
}

/// An event, with what it refers to.
pub struct Step<'a> {
    pub time: Time,
    pub event: &'a Event,
    pub given: &'a Arguments,
    /// The object that it is sent to, and those that its arguments name, each once.
    pub subjects: Vec<&'a Object>,
}

/// When an object is switched on, and by what.
pub struct Spell<'a> {
    pub span: Range<Time>,
    pub step: &'a Step<'a>,
    pub object: &'a Object,
}

pub struct Script<'a> {
    pub file: &'a str,
    pub cut: &'a Cut,
    pub end: Time,
    /// In the order of time.
    pub steps: Vec<Step<'a>>,
    /// The models, in the order of the performers.
    pub cast: Vec<&'a Object>,
    /// Indices into the cast, by the ids of objects.
    pub performers: BTreeMap<i32, usize>,
}

impl<'a> Script<'a> {
    pub fn new(file: &'a str, cut: &'a Cut, report: &mut Report) -> Script<'a> {
        // Of two objects with one id, the first counts.
        let objects: BTreeMap<_, _> = cut.objects.iter().rev().map(|object| (object.id, object)).collect();
        let mut steps = Vec::new();
        for event in &cut.events {
            let mut lacks = |what: String| {
                let message = format!("a {} event refers to {what}, which the file lacks", event.name);
                let advice = "correct the number, or take the event out";
                let mut finding = fault("bad-reference", Severity::Warning, &event.name, message, advice);
                finding.time = Some(time(event.time));
                report.note(located(finding, file, event.line));
            };
            let given = event.arguments.and_then(|index| cut.arguments.get(index));
            if let (Some(index), None) = (event.arguments, given) {
                lacks(format!("the arguments at index {index}"));
            }
            let given = given.unwrap_or(&NO_ARGUMENTS);
            let (mut subjects, mut seen) = (Vec::new(), BTreeSet::new());
            for &id in event.object.iter().chain(&given.objects).filter(|&&id| id >= 0 && seen.insert(id)) {
                match objects.get(&id) {
                    Some(&object) => subjects.push(object),
                    None => lacks(format!("object {id}")),
                }
            }
            steps.push(Step { time: time(event.time), event, given, subjects });
        }
        let cast: Vec<_> = cut.objects.iter().filter(|it| matches!(it.role, Role::Model { .. })).collect();
        let performers = cast.iter().enumerate().rev().map(|(index, object)| (object.id, index)).collect();
        Script { file, cut, end: time(cut.duration), steps, cast, performers }
    }

    /// The steps that have one of some ids.
    pub fn steps_of<'b>(&'b self, ids: &'b [i32]) -> impl Iterator<Item = &'b Step<'a>> {
        self.steps.iter().filter(|step| ids.contains(&step.event.id))
    }

    /// As the end of a span: what lasts to the scene's end is still there in its last frame.
    pub fn until(&self, time: Time) -> Time {
        if time >= self.end { Time::NEVER } else { time }
    }

    /// From each event that switches an object on to the next that switches it off, in the order of their starts.
    pub fn spells(&self, on: &[i32], off: &[i32]) -> Vec<Spell<'_>> {
        let (mut spells, mut open) = (Vec::new(), BTreeMap::new());
        for step in &self.steps {
            for &object in &step.subjects {
                if on.contains(&step.event.id) && !open.contains_key(&object.id) {
                    open.insert(object.id, spells.len());
                    spells.push(Spell { span: step.time..Time::NEVER, step, object });
                } else if off.contains(&step.event.id)
                    && let Some(index) = open.remove(&object.id)
                {
                    spells[index].span.end = self.until(step.time);
                }
            }
        }
        spells
    }

    /// The spans of those spells, by the ids of their objects.
    pub fn spans(&self, on: i32, off: i32) -> BTreeMap<i32, Vec<Range<Time>>> {
        let mut spans = BTreeMap::<_, Vec<_>>::new();
        for Spell { span, object, .. } in self.spells(&[on], &[off]) {
            spans.entry(object.id).or_default().push(span);
        }
        spans
    }

    pub fn source(&self, step: &Step) -> Source {
        source(self.file, step.event.line)
    }

    /// The finding, at the place of an object.
    pub fn about(&self, object: &Object, finding: Finding) -> Finding {
        located(finding, self.file, object.record.place.line())
    }

    /// Refuses a scene that has more of something than can be played.
    pub fn limit(&self, count: usize, most: usize, what: &str) -> Result<(), Error> {
        let cause = || format!("it has more than {most} {what}");
        if count > most { Err(Error::Unsupported { file: self.file.into(), cause: cause() }) } else { Ok(()) }
    }
}
