//! The view: each section's camera clip, and how far it sees.

use super::clips::Clips;
use super::faults::Notes;
use super::schedule::{Schedule, Slot};
use crate::faults::fault;
use crate::framing;
use crate::rage::motion::{self, BYSTANDER, USUAL_FOV, is_camera};
use glam::Vec3;
use gta_files::Error;
use gta_files::cut_iv::USUAL_NEAR;
use gta_files::motion::Animation;
use scene::{Camera, CameraPath, Curve, Ease, Key, Severity, Time, Timeline};
use std::time::Duration;

/// A section that starts farther from the last view than either of these starts a shot.
const JUMP_METRES: f32 = 0.25;
const JUMP_DEGREES: f32 = 10.0;
/// One of the game's own rows has a near plane of zero, which nothing can be drawn with.
const NEAREST: f32 = 0.01;
const FARTHEST: f32 = 100_000.0;

/// A section with no camera keeps the view before it, or at the start has the first that there is.
pub fn path(
    schedule: &Schedule,
    clips: &Clips,
    cast: &Timeline,
    notes: &mut Notes,
) -> Result<CameraPath, Error> {
    let mut path = CameraPath::default();
    let mut cuts = vec![Time::ZERO];
    for (_, slot) in schedule.playing() {
        let Some(animation) = clip(slot, clips, notes)? else { continue };
        let start = slot.span.start;
        let before = (!path.eye.is_empty()).then(|| path.at(start - Duration::from_micros(1)));
        let jumps = motion::film(&mut path, &clips.take(slot, animation)?);
        cuts.extend(before.filter(|before| is_jump(before, &path.at(start))).map(|_| start));
        cuts.extend(jumps.into_iter().filter(|&time| time < schedule.end));
    }
    cuts.dedup();
    let origin = schedule.first_origin();
    if path.eye.is_empty() && cast.performers.iter().any(|performer| !performer.clip.length.is_zero()) {
        path = framing::frame_the_cast(cast, path, origin.translation.into());
    } else if path.eye.is_empty() {
        [path.eye, path.target] =
            [BYSTANDER, Vec3::Z].map(|point| Curve::constant(origin.transform_point3(point)));
        (path.fov, path.fov_is_vertical) = (Curve::constant(USUAL_FOV), true);
    }
    path.cuts = cuts;
    draw_distances(schedule, &mut path, notes);
    Ok(path)
}

/// The one that the section names, or else any camera in its file.
fn clip<'a>(slot: &Slot, clips: &'a Clips, notes: &mut Notes) -> Result<Option<&'a Animation>, Error> {
    let Some(dictionary) = clips.dictionary(slot) else { return Ok(None) };
    let other = dictionary.animations.iter().find(|animation| is_camera(animation));
    let consequence =
        other.map_or("the camera is held".into(), |it| format!("its camera {} is used", it.name));
    let (what, line) = match &slot.section.camera {
        Some(row) => match clips.find(slot, (&row.name, row.line), &consequence, notes)? {
            Some(named) if is_camera(named) => return Ok(Some(named)),
            Some(_) => (format!("{} moves no camera", row.name), row.line),
            None => return Ok(other),
        },
        None => ("this section has no [CAMERA]".into(), slot.section.line),
    };
    let (message, advice) = (format!("{what}, so {consequence}"), "name the camera's clip in [CAMERA]");
    notes.tell(
        fault("missing-animation", Severity::Warning, "camera", message, advice),
        line,
        slot.span.start,
    );
    Ok(other)
}

fn is_jump(from: &Camera, to: &Camera) -> bool {
    let turn = (from.target - from.eye).angle_between(to.target - to.eye).to_degrees();
    from.eye.distance(to.eye) > JUMP_METRES || turn > JUMP_DEGREES
}

fn draw_distances(schedule: &Schedule, path: &mut CameraPath, notes: &mut Notes) {
    let mut changes = vec![(Time::ZERO, USUAL_NEAR, path.at(Time::ZERO).far)];
    for act in &schedule.acts {
        let rows = &act.part.draw_distances;
        // The game's files list them all in the first part. A later part's own may count from its start.
        let is_local = rows.iter().any(|row| Time::from_millis(row.time_ms.into()) < act.span.start);
        for row in rows {
            let time = if is_local { act.at(row.time_ms) } else { Time::from_millis(row.time_ms.into()) };
            let (near, far) = (row.near.max(NEAREST), row.far.min(FARTHEST));
            if near < far {
                changes.push((time, near, far));
            } else {
                let message = format!(
                    "nothing could be seen from {} m to {} m, so the row is left out",
                    row.near, row.far
                );
                let advice = "put the far distance in the third field, and the near one in the fourth";
                notes.tell(
                    fault("bad-value", Severity::Warning, "DRAW_DISTANCE", message, advice),
                    row.line,
                    time,
                );
            }
        }
    }
    changes.sort_by_key(|&(time, ..)| time);
    let held = |time, value| Key { time, value, ease: Ease::Hold };
    path.near = changes.iter().map(|&(time, near, _)| held(time, near)).collect();
    path.far = changes.iter().map(|&(time, _, far)| held(time, far)).collect();
}
