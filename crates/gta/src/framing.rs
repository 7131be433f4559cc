//! A camera for a scene that has none: it keeps everyone between the bars.

use crate::numbers;
use glam::{Quat, Vec2, Vec3};
use scene::{CameraPath, Curve, Time, Timeline};

const FOV: f32 = 55.0;
/// The tangents of the half-angles that the cast may fill, across and up, on a wide picture with bars.
const ROOM: Vec2 = Vec2::new(0.45, 0.18);
/// Flesh reaches this far past the bones.
const MARGIN: f32 = 0.25;
const SMALLEST_HALF_SIZE: f32 = 0.9;
/// In radians, as is the next.
const LOOK_DOWN: f32 = 0.16;
const FROM_THE_SIDE: f32 = 0.45;
/// In metres below the offset.
const OFF_STAGE: f32 = 25.0;
const MOST_SAMPLES: u64 = 240;
const SAMPLE_MICROS: u64 = 250_000;
/// Each key frames what happens this many samples before and after it, so the camera never hurries.
const REACH: usize = 8;

/// Where every bone is at times across the timeline, and which way the cast faces on the whole.
fn survey(timeline: &Timeline) -> (Vec<(Time, Vec<Vec3>)>, Vec2) {
    let length = timeline.performers.iter().map(|performer| performer.clip.length).max().unwrap_or_default();
    let end = (Time::ZERO + length).micros();
    let count = (end / SAMPLE_MICROS).clamp(1, MOST_SAMPLES);
    let mut facing = Vec2::ZERO;
    let samples = (0..=count).map(|index| {
        let time = Time::from_micros(end / count * index);
        let actors = timeline.actors(time);
        facing += actors.iter().map(|actor| Vec2::from_angle(actor.facing.to_radians())).sum::<Vec2>();
        let bones = actors.iter().flat_map(|actor| &actor.pose).flat_map(|pose| &pose.bones);
        (time, bones.map(|bone| numbers::point(bone.translation)).collect())
    });
    (samples.collect(), facing)
}

/// The height of the lowest bone, if anyone is animated. Those who wait far below the offset do not count.
pub fn lowest_point(timeline: &Timeline, offset: Vec3) -> Option<f32> {
    let animated = timeline.performers.iter().any(|performer| !performer.clip.length.is_zero());
    let (samples, _) = animated.then(|| survey(timeline))?;
    let heights = samples.iter().flat_map(|(_, points)| points).map(|point| point.z);
    heights.filter(|z| offset.z - z < OFF_STAGE).reduce(f32::min)
}

/// `origin` is looked at when there is nobody.
pub fn frame_the_cast(timeline: &Timeline, mut path: CameraPath, origin: Vec3) -> CameraPath {
    let (samples, facing) = survey(timeline);
    // Seen from the front, the view's own +X points at the camera and its Y runs across the picture.
    let facing = facing.normalize_or(Vec2::Y);
    let view = Quat::from_rotation_z(libm::atan2f(facing.y, facing.x) + FROM_THE_SIDE)
        * Quat::from_rotation_y(-LOOK_DOWN);
    let (mut eyes, mut targets) = (Vec::new(), Vec::new());
    for index in (0..samples.len()).step_by(REACH).chain([samples.len() - 1]) {
        let near = &samples[index.saturating_sub(REACH)..samples.len().min(index + REACH + 1)];
        let points =
            near.iter().flat_map(|(_, points)| points).map(|&point| view.inverse() * (point - origin));
        let (low, high) = points
            .map(|point| (point, point))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or_default();
        let half = ((high - low) / 2.0 + MARGIN).max(Vec3::new(0.0, SMALLEST_HALF_SIZE, SMALLEST_HALF_SIZE));
        let distance = half.x + (half.y / ROOM.x).max(half.z / ROOM.y);
        let target = origin + view * low.midpoint(high);
        targets.push((samples[index].0, target));
        eyes.push((samples[index].0, target + view * Vec3::X * distance));
    }
    (path.eye, path.target, path.fov) = (Curve::linear(eyes), Curve::linear(targets), Curve::constant(FOV));
    path
}
