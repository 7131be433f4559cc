//! Where to put the level floor that stands in for scenery.

use super::people::PELVIS;
use glam::Vec3;
use scene::{Actor, Camera, Curve, Ease, Key, Time, Timeline};

const SAMPLE_MICROS: u64 = 1_000_000;
const MOST_SAMPLES: u64 = 200;
const SAMPLES_OF_A_SHOT: u32 = 4;
const UNDER_THE_EYE: f32 = 0.1;
/// Someone farther from the camera is not what the shot is about.
const FARTHEST_SUBJECT: f32 = 20.0;
/// A body reaches this far from its middle, so its middle may be as far out of view.
const REACH: f32 = 0.8;
/// From the lowest bone to the sole.
const SOLE: f32 = 0.02;
/// From a car's middle to the road.
const UNDER_A_THING: f32 = 0.6;

/// The lowest ground that a shot's subject stands on, or failing that the lowest person or thing. Scenes
/// play on several levels, and park under the ground those whom they do not need: so no subject is buried,
/// and the parked stay hidden. Nothing if nobody is ever on stage.
pub fn floor(timeline: &Timeline) -> Option<Vec3> {
    let length = timeline.performers.iter().map(|performer| performer.clip.length).max()?;
    let end = timeline.end.max(Time::ZERO + length).micros();
    let count = (end / SAMPLE_MICROS).clamp(4, MOST_SAMPLES);
    let (mut subjects, mut people, mut things) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..count {
        let time = Time::from_micros(end / count * index);
        let actors = timeline.actors(time);
        subjects
            .extend(subject(&timeline.camera.at(time), &actors).filter(|_| !timeline.camera.eye.is_empty()));
        people.extend(actors.iter().filter(is_person).map(footing));
        things.extend(actors.iter().map(|actor| actor.position - Vec3::Z * UNDER_A_THING));
    }
    [subjects, people, things]
        .into_iter()
        .find_map(|points| points.into_iter().min_by(|a, b| a.z.total_cmp(&b.z)))
}

/// A scene plays on several levels, so each shot gets the lowest ground that its own subject stands on, but never
/// one above its camera. A shot with no subject keeps the `usual` height.
pub fn levels(timeline: &Timeline, usual: f32) -> Curve<f32> {
    let level = |span: std::ops::Range<Time>| {
        let moments = (0..SAMPLES_OF_A_SHOT)
            .map(|index| span.start + (span.end - span.start) * index / SAMPLES_OF_A_SHOT);
        let views: Vec<_> = moments.map(|time| (timeline.camera.at(time), timeline.actors(time))).collect();
        let subjects = views.iter().filter_map(|(camera, actors)| subject(camera, actors));
        let ground = subjects.map(|point| point.z).reduce(f32::min).unwrap_or(usual);
        let value = views.iter().map(|(camera, _)| camera.eye.z - UNDER_THE_EYE).fold(ground, f32::min);
        Key { time: span.start, value, ease: Ease::Hold }
    };
    let shots = Some(timeline.shots()).filter(|shots| (2..=MOST_SAMPLES as usize).contains(&shots.len()));
    shots.into_iter().flatten().map(|(span, _)| level(span)).collect()
}

fn is_person(actor: &&Actor) -> bool {
    actor.pose.as_ref().is_some_and(|pose| pose.bones.len() > PELVIS)
}

/// Where the nearest person in the picture stands.
fn subject(camera: &Camera, actors: &[Actor]) -> Option<Vec3> {
    let people = actors.iter().filter(is_person);
    let seen = people.filter_map(|actor| Some((depth(camera, actor.position)?, actor)));
    seen.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, actor)| footing(actor))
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
