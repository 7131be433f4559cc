//! The file's cameras as one path.

use super::animation::Played;
use super::cuts::{self, Cuts};
use super::rig::View;
use super::schedule::Schedule;
use super::source::Source;
use super::tracing::{self, INSTANT};
use super::tree::Tree;
use crate::Error;
use scene::{CameraPath, Time};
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
    end: Time,
) -> Result<Cuts, Error> {
    let mut found = Cuts::new();
    for (span, (rig, _)) in spans(schedule, end).zip(schedule.values()) {
        let moments = rig.moments(source, tree, played)?;
        found.extend(cuts::find(&moments, span, |time| rig.view(source, tree, played, time))?);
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
            source.spend::<u8>(name.len(), format_args!("/nodes/{}", rig.node))?;
            path.names.insert(span.start, name.into());
        }
        let moments = rig.moments(source, tree, played)?;
        views.extend(tracing::trace(source, &moments, span, |time| rig.view(source, tree, played, time))?);
    }
    views.iter_mut().for_each(|(time, _)| *time = end.min(*time));
    path.eye = tracing::curve(&views, |view| view.eye);
    path.target = tracing::curve(&views, |view| view.eye + view.forward * FOCUS);
    path.up = tracing::curve(&views, |view| view.up);
    path.fov = tracing::curve(&views, |view| view.fov);
    path.near = tracing::curve(&views, |view| view.near);
    path.far = tracing::curve(&views, |view| view.far);
    path.fov_is_vertical = true;
    let aspect = schedule.values().find_map(|(rig, _)| rig.lens.aspect_ratio);
    path.aspect = aspect.filter(|aspect| (0.1..=10.0).contains(aspect)).unwrap_or(path.aspect);
    Ok(path)
}
