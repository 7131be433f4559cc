//! Lights, effects, blocking bounds and the camcorder.

use super::cast::Cast;
use super::clips::Clips;
use super::faults::Notes;
use super::schedule::Schedule;
use crate::faults::fault;
use crate::numbers;
use crate::rage::motion;
use glam::{Affine3A, EulerRot, Quat, Vec3};
use gta_files::Error;
use scene::{Anchor, Emitter, LampTrack, Performer, Severity, Time, Zone};
use std::ops::Range;
use std::time::Duration;

/// How long the stand-in for an effect with no length is shown.
const BURST: Duration = Duration::from_millis(500);

pub fn viewfinder(schedule: &Schedule, notes: &mut Notes) -> Vec<Range<Time>> {
    let mut spans = Vec::new();
    for (act, row) in
        schedule.acts.iter().flat_map(|act| act.part.camcorder.iter().map(move |row| (act, row)))
    {
        let (start, end) = (act.at(row.start_ms), act.at(row.end_ms));
        if end <= start {
            let message =
                format!("the camcorder is on from {} ms to {} ms, which is never", row.start_ms, row.end_ms);
            let advice = "give a start and an end, not a length";
            notes.audit(fault("bad-value", Severity::Warning, "CAMCORDER", message, advice), row.line);
        } else if !notes.is_too_late(schedule, "a camcorder span", start, row.line) {
            // Rows have whole milliseconds, and a scene's length has not.
            spans.push(start..if end + Duration::from_millis(1) > schedule.end { Time::NEVER } else { end });
        }
    }
    spans
}

pub fn zones(schedule: &Schedule) -> Vec<(Range<Time>, Zone)> {
    let of_acts = schedule.acts.iter().flat_map(|act| {
        act.part.blocking_bounds.iter().map(|row| {
            let corners =
                [0, 1, 3, 2].map(|index| act.origin.transform_point3(numbers::point(row.corners[index])));
            (act.span.clone(), Zone { corners, height: numbers::bounded(row.height) })
        })
    });
    of_acts.collect()
}

pub fn lamps(schedule: &Schedule, clips: &Clips, notes: &mut Notes) -> Result<Vec<LampTrack>, Error> {
    let mut lamps = Vec::new();
    for (_, slot) in schedule.playing() {
        for row in &slot.section.lights {
            if let Some(animation) = clips.find(slot, (&row.name, row.line), "a light is out", notes)? {
                lamps.extend(motion::lamp(&row.name.to_lowercase(), &clips.take(slot, animation)?));
            }
        }
    }
    Ok(lamps)
}

/// An effect on someone who is not on stage has no place, and is left out.
pub fn emitters(schedule: &Schedule, cast: &Cast, notes: &mut Notes) -> Vec<Emitter> {
    let mut emitters = Vec::new();
    for (index, slot) in schedule.playing() {
        for row in &slot.section.effects {
            let mut emitter = Emitter::default();
            emitter.name = row.name.split(':').next().unwrap_or_default().to_lowercase();
            emitter.start = schedule.acts[slot.act].at(row.start_ms);
            if notes.is_too_late(schedule, &format!("the effect {}", emitter.name), emitter.start, row.line) {
                continue;
            }
            let mut length = match row.end_ms.saturating_sub(row.start_ms) {
                0 => BURST,
                length => Duration::from_millis(length.into()),
            };
            let mut space = slot.origin;
            if row.model >= 0 {
                let Some(performer) = cast.in_section(schedule, index, (row.model, row.line), notes) else {
                    continue;
                };
                let Some(exit) = exit(&cast.performers[performer], emitter.start) else { continue };
                (space, length) = (Affine3A::IDENTITY, length.min(exit - emitter.start));
                emitter.anchor =
                    Some(Anchor { performer, bone: cast.bone(performer, row.bone), offset: space });
            }
            let [x, y, z] = numbers::point(row.rotation).into();
            emitter.position = space.transform_point3(numbers::point(row.position));
            emitter.direction = space.transform_vector3(Quat::from_euler(EulerRot::ZYX, z, y, x) * Vec3::Z);
            emitter.length = Some(length);
            emitters.push(emitter);
        }
    }
    emitters
}

/// When someone who is on stage at a time next leaves it.
fn exit(performer: &Performer, time: Time) -> Option<Time> {
    let later = &performer.spans[performer.spans.partition_point(|span| span.end <= time)..];
    let stay = later.chunk_by(|a, b| a.end == b.start).next().filter(|stay| stay[0].start <= time)?;
    stay.last().map(|span| span.end)
}
