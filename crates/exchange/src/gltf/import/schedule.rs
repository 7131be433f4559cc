//! Which camera films when. glTF has no word for that, so an author gives each camera its starts.

use super::animation::Played;
use super::properties::{property, seconds, time};
use super::rig::Rig;
use super::source::Source;
use super::tree::Tree;
use crate::Error;
use scene::{Severity, Time};
use serde_json::Value;
use std::collections::BTreeMap;

/// Each camera from the time that it takes over, with its name if it was told to. There is one at 0, or none at all.
pub type Schedule<'a> = BTreeMap<Time, (Rig<'a>, Option<&'a str>)>;

pub fn schedule<'a>(
    source: &'a Source,
    tree: &Tree,
    played: &Played,
    rigs: &[Rig<'a>],
) -> Result<Schedule<'a>, Error> {
    let (mut schedule, mut unplaced) = (Schedule::new(), Vec::new());
    for rig in rigs {
        let (name, starts) = starts(source, tree, rig)?;
        unplaced.extend(starts.is_empty().then_some((*rig, name)));
        for start in starts {
            if let Some((_, Some(other))) = schedule.insert(start, (*rig, Some(name))) {
                let message = format!(
                    "the cameras \"{other}\" and \"{name}\" both start at {start}, and the latter films"
                );
                source.tell("camera-unused", Severity::Warning, message);
            }
        }
    }
    let is_directed = !schedule.is_empty();
    // Blender's frame 1 is not time 0, and no other camera should flash up before it.
    let opens = schedule.keys().next().is_some_and(|&start| start - Time::ZERO <= super::cuts::LONGEST_FRAME);
    if !opens && !unplaced.is_empty() {
        let (rig, name) =
            unplaced.remove(unplaced.iter().position(|(rig, _)| rig.moves(tree, played)).unwrap_or(0));
        schedule.insert(Time::ZERO, (rig, is_directed.then_some(name)));
    } else if let Some((_, first)) = schedule.pop_first() {
        schedule.insert(Time::ZERO, first);
    }
    for (_, name) in unplaced {
        let message =
            format!("the camera \"{name}\" is not used; to cut to it at 2.5 s, call it \"{name}@2.5s\"");
        source.tell("camera-unused", Severity::Note, message);
    }
    Ok(schedule)
}

/// Its name, and the times in its `start` property or else after each `@` of its name.
fn starts<'a>(source: &'a Source, tree: &Tree, rig: &Rig) -> Result<(&'a str, Vec<Time>), Error> {
    let index = rig.object(source, tree);
    let (object, camera) = (&source.document.nodes[index], &source.document.cameras[rig.camera]);
    let written = if object.name.is_empty() { &camera.name } else { &object.name };
    source.spend::<u128>(
        written.len() + camera.extras.as_object().map_or(0, |it| it.len()),
        format_args!("/nodes/{index}"),
    )?;
    let named = written.split_once('@').and_then(|(name, times)| {
        Some((name.trim(), times.split('@').map(seconds).collect::<Option<Vec<_>>>()?))
    });
    if named.is_none() && written.contains('@') {
        let message = format!("the camera \"{written}\" has no time after its @, such as 2.5s");
        source.tell("camera-unused", Severity::Warning, message);
    }
    let (name, in_name) = named.unwrap_or((written, Vec::new()));
    let place = format_args!("/nodes/{index}/extras/start");
    let times = match property(&object.extras, "start").or(property(&camera.extras, "start")) {
        None => return Ok((name, in_name)),
        Some(Value::Array(times)) => times,
        Some(time) => std::slice::from_ref(time),
    };
    source.spend::<(Time, Rig)>(times.len(), place)?;
    let no_time =
        |value| source.invalid(place, format!("the start of \"{name}\" is {value}, not a number of seconds"));
    Ok((name, times.iter().map(|value| time(value).ok_or_else(|| no_time(value))).collect::<Result<_, _>>()?))
}
