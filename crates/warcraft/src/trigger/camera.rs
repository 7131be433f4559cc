//! Each shot as a cut, and as few even moves of the game's camera fields as follow it closely.

use super::literal::{comment, real};
use super::{Draft, Site, fit};
use crate::tween::shorter_arc;
use glam::{Quat, Vec3};
use scene::{Camera, Loss, Time, Timeline};
use std::ops::{Range, RangeInclusive};
use std::time::Duration;

const STEP: Duration = Duration::from_millis(20);
/// The eye and the target keep within one unit, or this share of their distance if that is more.
const DRIFT: f32 = 0.002;
const DEGREES: f32 = 0.2;
/// No move turns further, so it does not matter which way round the game would go.
const WIDEST_TURN: f32 = 90.0;
/// A target outside this range slides along the line of sight, which leaves the picture as it is.
const DISTANCES: RangeInclusive<f32> = 16.0..=4000.0;
const FARTHEST: f32 = 10_000.0;
const NEAR_PLANE: f32 = 100.0;

#[derive(Clone, Copy)]
struct Fields {
    target: Vec3,
    distance: f32,
    /// The angle of attack, the rotation and the roll. They count on past a full turn.
    angles: Vec3,
    lens: f32,
    far: f32,
}

fn orbit(angles: Vec3) -> Quat {
    let [attack, rotation, roll] = angles.to_array().map(f32::to_radians);
    Quat::from_rotation_z(rotation) * Quat::from_rotation_y(-attack) * Quat::from_rotation_x(roll)
}

/// Two sets of angles give each view. This is the one nearer to those before, or with none the more upright.
fn angles(sight: Vec3, up: Vec3, before: Option<Vec3>) -> Vec3 {
    let level = sight.truncate().length();
    let heading = if level < 1e-3 { up * -sight.z } else { sight };
    let unrolled =
        Vec3::new(libm::atan2f(sight.z, level), libm::atan2f(heading.y, heading.x), 0.0).map(f32::to_degrees);
    let top = orbit(unrolled).inverse() * up;
    let first = unrolled.with_z(libm::atan2f(-top.y, top.z).to_degrees());
    let second = Vec3::new(180.0 - first.x, first.y + 180.0, first.z + 180.0);
    let (base, weights) = before.map_or((Vec3::new(300.0, 180.0, 0.0), Vec3::Z), |it| (it, Vec3::ONE));
    let [first, second] =
        [first, second].map(|it| Vec3::from([0, 1, 2].map(|axis| shorter_arc(base[axis], it[axis]))));
    base + if first.abs().dot(weights) <= second.abs().dot(weights) { first } else { second }
}

impl Fields {
    fn new(view: &Camera, site: &Site, before: Option<&Fields>) -> Fields {
        let sight = (view.target - view.eye).normalize_or(Vec3::Y);
        let (mut distance, mut target) = (view.distance() * site.scale, view.target);
        if site.ground.is_none() && !DISTANCES.contains(&distance) {
            distance = distance.clamp(*DISTANCES.start(), *DISTANCES.end());
            target = view.eye + sight * distance / site.scale;
        }
        Fields {
            target: site.place_target(target),
            distance,
            angles: angles(sight, view.up, before.map(|it| it.angles)),
            lens: view.vertical_fov * 2.0,
            far: (view.far * site.scale).min(FARTHEST.max(view.far)),
        }
    }

    fn eye(&self) -> Vec3 {
        self.target - orbit(self.angles) * Vec3::X * self.distance
    }

    fn miss([from, to]: [&Fields; 2], share: f32, wanted: &Fields) -> f32 {
        let blend = |from: f32, to: f32| from + (to - from) * share;
        let got = Fields {
            target: from.target.lerp(to.target, share),
            distance: blend(from.distance, to.distance),
            angles: from.angles.lerp(to.angles, share),
            lens: blend(from.lens, to.lens),
            far: blend(from.far, to.far),
        };
        let drift = got.eye().distance(wanted.eye()).max(got.target.distance(wanted.target));
        let turn = (got.angles - wanted.angles).abs().max_element().max((got.lens - wanted.lens).abs());
        let is_wide = (to.angles - from.angles).abs().max_element() > WIDEST_TURN;
        let misses = [
            drift / (wanted.distance * DRIFT).max(1.0),
            turn / DEGREES,
            (got.far / wanted.far - 1.0).abs() * 10.0,
            if is_wide { 2.0 - (share - 0.5).abs() } else { 0.0 },
        ];
        misses.into_iter().fold(0.0, f32::max)
    }

    fn arguments(&self) -> String {
        let Fields { target, distance, angles, lens, far } = *self;
        [target.x, target.y, target.z, distance, angles.x, angles.y, angles.z, lens, far].map(real).join(", ")
    }
}

/// A camera that moves in ticks is looked at as each begins, so that its steps are not taken for its path.
fn samples(timeline: &Timeline, site: &Site, shot: &Range<Time>) -> Vec<(Time, Fields)> {
    let tick = timeline.camera.tick.max(Duration::from_micros(1));
    let step = tick * STEP.as_micros().div_ceil(tick.as_micros()) as u32;
    let last = ((shot.end - Duration::from_micros(1)).next_tick(tick) - tick).max(shot.start);
    let mut samples: Vec<(Time, Fields)> = Vec::new();
    for time in
        std::iter::successors(Some(shot.start), |&it| (it < last).then(|| it.next_tick(step).min(last)))
    {
        samples.push((time, Fields::new(&timeline.camera.at(time), site, samples.last().map(|it| &it.1))));
    }
    samples
}

pub fn write(timeline: &Timeline, site: &Site, draft: &mut Draft) {
    if timeline.camera.eye.is_empty() {
        return;
    }
    if let Some(formula) = site.formula() {
        draft.on_reel(Time::ZERO, comment(&formula));
    }
    let mut is_close = false;
    for (index, (shot, name)) in timeline.shots().into_iter().enumerate() {
        let shot = shot.start.max(draft.span.start)..shot.end.min(draft.span.end);
        if draft.millis(shot.start) >= draft.millis(shot.end) {
            continue;
        }
        let samples = samples(timeline, site, &shot);
        is_close |= samples.iter().any(|(_, fields)| fields.distance < NEAR_PLANE);
        draft.on_reel(shot.start, comment(&format!("Shot {} {}", index + 1, name.unwrap_or_default())));
        draft.on_reel(shot.start, format!("call {}({})", draft.own("Cut"), samples[0].1.arguments()));
        for &[from, to] in fit::corners(&samples, Fields::miss).array_windows() {
            let ((start, from), (end, to)) = (samples[from], samples[to]);
            if from.arguments() != to.arguments() {
                let length = draft.length(start, end);
                draft.on_reel(start, format!("call {}({}, {length})", draft.own("Move"), to.arguments()));
            }
        }
    }
    if is_close && site.ground.is_none() {
        draft.losses.push(Loss::new("near-plane", "whatever is within 100 units (1.6 m) of the camera"));
    }
}
