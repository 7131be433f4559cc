//! The file's cameras as one path.

use super::animation::Played;
use super::cuts::{self, Cuts};
use super::notes::Notes;
use super::rig::View;
use super::schedule::Schedule;
use super::source::Source;
use super::tracing::{self, INSTANT, Keys};
use super::tree::Tree;
use crate::Error;
use scene::{CameraPath, Time};
use std::collections::BTreeSet;
use std::ops::Range;

/// glTF has no target, so ours lies this many metres ahead.
const FOCUS: f32 = 5.0;

/// The last takes in the end itself.
fn spans(schedule: &Schedule, end: Time) -> impl Iterator<Item = Range<Time>> {
    let ends = schedule.keys().skip(1).copied().chain([end + INSTANT]);
    schedule.keys().zip(ends).map(|(&start, end)| start..end.max(start + INSTANT))
}

/// Where the camera that is filming jumps.
pub fn jumps(
    source: &Source,
    tree: &Tree,
    played: &Played,
    schedule: &Schedule,
    notes: &Notes,
    end: Time,
) -> Result<Cuts, Error> {
    let mut found = Cuts::new();
    for (span, (rig, _)) in spans(schedule, end).zip(schedule.values()) {
        let moments = rig.moments(source, tree, played, Keys::Written)?;
        if source.is_ours() {
            source.spend::<(Time, Time)>(notes.cuts.len(), "/scenes")?;
            found.extend(notes.cuts.iter().filter_map(|cut| cuts::stated(&moments, cut.time.0)));
        } else {
            found.extend(cuts::find(&moments, span, |time| rig.view(source, tree, played, time))?);
        }
    }
    Ok(found)
}

/// Its cuts are those between cameras.
pub fn path(
    source: &Source,
    tree: &Tree,
    played: &Played,
    schedule: &Schedule,
    end: Time,
) -> Result<CameraPath, Error> {
    let (mut path, mut views) = (CameraPath::default(), Vec::<(Time, View)>::new());
    for (span, (rig, name)) in spans(schedule, end).zip(schedule.values()) {
        path.cuts.push(span.start);
        if let Some(name) = name.filter(|name| !name.is_empty()) {
            path.names.insert(span.start, name.into());
        }
        let moments = rig.moments(source, tree, played, Keys::All)?;
        views.extend(tracing::trace(source, &moments, span, |time| rig.view(source, tree, played, time))?);
    }
    views.iter_mut().for_each(|(time, _)| *time = end.min(*time));
    path.eye = tracing::curve(&views, |view| view.eye);
    path.target = tracing::curve(&views, |view| view.eye + view.forward * FOCUS);
    path.up = tracing::curve(&views, |view| view.up);
    path.fov = tracing::curve(&views, |view| view.fov);
    path.near = tracing::curve(&views, |view| view.near);
    path.far = tracing::curve(&views, |view| view.far);
    if let Some((rig, _)) = schedule.values().next() {
        (path.aspect, path.fov_is_vertical) = (rig.aspect(), !rig.fov_is_horizontal);
    }
    Ok(path)
}

/// In a file of ours the notes have the cuts. An editor may since have moved them, so there they only name those found.
pub fn mark_cuts(source: &Source, path: &mut CameraPath, jumps: &Cuts, notes: &Notes) {
    let mut cuts = BTreeSet::from_iter(path.cuts.iter().copied());
    if source.is_ours() {
        cuts.extend(notes.cuts.iter().map(|cut| cut.time.0));
    } else {
        cuts.extend(jumps.keys());
    }
    for cut in &notes.cuts {
        let earliest = if source.is_ours() { cut.time.0 } else { cut.time.0 - cuts::LONGEST_JUMP };
        let found = cuts.range(earliest..=cut.time.0 + cuts::LONGEST_FRAME).next();
        path.names.extend(found.copied().zip(cut.name.clone()));
    }
    path.cuts = cuts.into_iter().collect();
}
