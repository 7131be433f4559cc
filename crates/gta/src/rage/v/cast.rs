//! People, props, vehicles and weapons as performers.

use super::clips::{Clips, base_name};
use super::script::{Script, overlap};
use crate::faults::{Report, fault};
use crate::rage::motion::{self, Take};
use gta_files::cut_v::{Class, Object, Role, action};
use gta_files::motion::{Animation, Track, kind};
use scene::{Performer, Severity, Time};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

const ALWAYS: &[Range<Time>] = &[Time::ZERO..Time::NEVER];
const NEVER: Range<Time> = Time::ZERO..Time::ZERO;
const SPINE: [u16; 5] = [57597, 23553, 24816, 24817, 24818];

/// One for each model, even one that is never seen, so that a script can still ask for it.
pub fn performers(script: &Script, clips: &Clips, report: &mut Report) -> Vec<Performer> {
    let loaded = presence(script, action::LOAD_MODELS, action::UNLOAD_MODELS);
    let bound = presence(script, action::SET_ANIM, action::CLEAR_ANIM);
    let performers = script.cast.iter().map(|&object| {
        let [when_loaded, when_bound] =
            [&loaded, &bound].map(|it| it.get(&object.id).map_or(ALWAYS, Vec::as_slice));
        let spans = shared(when_loaded, when_bound);
        let kind = clips.spell(if object.asset.is_empty() { &object.name } else { &object.asset });
        if bound.contains_key(&object.id) || object.clip_base != 0 {
            note_missing_clips(script, clips, object, &kind, &spans, report);
        }
        let (mut takes, hint) = (clips.takes_of(object, &spans), hint(object));
        takes.extend(takes.first().cloned().map(|take| Take { animation: &hint, ..take }));
        let mut performer = motion::performer(&kind, &takes);
        performer.name = match &object.role {
            Role::Model { handle, .. } if !handle.is_empty() => clips.spell(handle),
            _ => clips.spell(&object.name),
        };
        if let Some(clip) = (0..clips.sections.len()).find_map(|section| clips.of(object, section)) {
            Arc::make_mut(&mut performer.clip).name = base_name(clip).into();
        }
        if performer.spans.is_empty() {
            performer.spans.push(NEVER);
        }
        performer
    });
    performers.collect()
}

/// A stand-in is chosen by the bones that its takes have tracks for. This layer has empty ones, so that a person
/// or a vehicle whose clip only carries it about still looks like one.
fn hint(object: &Object) -> Animation {
    let bones: &[u16] = match object.role {
        Role::Model { class: Class::Person, .. } => &SPINE,
        Role::Model { class: Class::Vehicle, .. } => &motion::V_WHEELS,
        _ => &[],
    };
    let tracks = bones.iter().map(|&bone| Track { kind: kind::BONE_ROTATION, bone, ..Track::default() });
    Animation { tracks: tracks.collect(), ..Animation::default() }
}

/// An object that is only ever switched off is on until then.
fn presence(script: &Script, on: i32, off: i32) -> BTreeMap<i32, Vec<Range<Time>>> {
    let mut spans = script.spans(on, off);
    for step in script.steps_of(&[off]) {
        for object in &step.subjects {
            spans.entry(object.id).or_insert_with(|| Vec::from([Time::ZERO..script.until(step.time)]));
        }
    }
    spans
}

/// What two rising lists of spans have in common.
fn shared(mut a: &[Range<Time>], mut b: &[Range<Time>]) -> Vec<Range<Time>> {
    let mut spans = Vec::new();
    while let ([first, rest_of_a @ ..], [second, rest_of_b @ ..]) = (a, b) {
        spans.extend(overlap(first, second));
        if first.end < second.end { a = rest_of_a } else { b = rest_of_b }
    }
    spans
}

fn note_missing_clips(
    script: &Script,
    clips: &Clips,
    object: &Object,
    kind: &str,
    spans: &[Range<Time>],
    report: &mut Report,
) {
    let mut lacking = clips.sections.iter().enumerate().filter_map(|(index, section)| {
        let has_clip = clips.of(object, index).is_some_and(|clip| !clip.layers.is_empty());
        let span = spans.get(spans.partition_point(|span| span.end <= section.span.start))?;
        let span = overlap(span, &section.span).filter(|_| section.dictionary.is_some() && !has_clip)?;
        Some((section, span.start))
    });
    if let Some((section, time)) = lacking.next() {
        let message = format!("{}.ycd has no clip for {kind}, which is left out there", section.name);
        let advice = "add the clip, or correct the object's AnimStreamingBase";
        let mut finding = fault("missing-animation", Severity::Warning, kind, message, advice);
        (finding.time, finding.count) = (Some(time), 1 + lacking.count() as u64);
        report.note(script.about(object, finding));
    }
}
