//! Where to put the level floor that stands in for scenery.

use super::people::PELVIS;
use glam::Vec3;
use scene::{Actor, Camera, Time, Timeline};

const SAMPLE_MICROS: u64 = 1_000_000;
const MOST_SAMPLES: u64 = 200;
/// Someone farther from the camera is not what the shot is about.
const FARTHEST_SUBJECT: f32 = 20.0;
/// A body reaches this far from its middle, so its middle may be as far out of view.
const REACH: f32 = 0.8;
/// From the lowest bone to the sole.
const SOLE: f32 = 0.02;

/// The lowest ground that a shot's subject stands on, or failing that the lowest person or thing. Scenes
/// play on several levels, and park under the ground those whom they do not need: so no subject is buried,
/// and the parked stay hidden. Nothing if nobody is ever on stage.
pub fn floor(timeline: &Timeline) -> Option<Vec3> {
    let length = timeline.performers.iter().map(|performer| performer.clip.length).max()?;
    let end = timeline.end.max(Time::ZERO + length).micros();
    let count = (end / SAMPLE_MICROS).clamp(4, MOST_SAMPLES);
    let (mut subjects, mut people, mut things) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..count {
        let frame = timeline.frame(Time::from_micros(end / count * index));
        let is_person = |actor: &&Actor| actor.pose.as_ref().is_some_and(|pose| pose.bones.len() > PELVIS);
        let present = frame.actors.iter().filter(is_person);
        let seen = present.clone().filter_map(|actor| Some((depth(&frame.camera, actor.position)?, actor)));
        let nearest = seen.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|_| !timeline.camera.eye.is_empty());
        subjects.extend(nearest.map(|(_, actor)| footing(actor)));
        people.extend(present.map(footing));
        things.extend(frame.actors.iter().map(|actor| actor.position - Vec3::Z * 0.6));
    }
    [subjects, people, things]
        .into_iter()
        .find_map(|points| points.into_iter().min_by(|a, b| a.z.total_cmp(&b.z)))
}

/// How far ahead a body is, if it is near and in the middle of the picture.
fn depth(camera: &Camera, point: Vec3) -> Option<f32> {
    let (forward, offset) = ((camera.target - camera.eye).normalize_or_zero(), point - camera.eye);
    let depth = offset.dot(forward);
    let room = depth * libm::tanf(camera.vertical_fov.to_radians() / 2.0) + REACH;
    ((0.0..FARTHEST_SUBJECT).contains(&depth) && (offset - forward * depth).length() < room).then_some(depth)
}

fn footing(actor: &Actor) -> Vec3 {
    let heights = actor.pose.iter().flat_map(|pose| &pose.bones).map(|bone| bone.translation.z);
    actor.position.with_z(heights.fold(actor.position.z, f32::min) - SOLE)
}
