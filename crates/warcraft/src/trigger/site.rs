//! From a timeline's space to a map's.

use crate::ground::Ground;
use glam::{Vec2, Vec3};
use scene::{Time, Timeline};
use std::ops::Range;

/// A tile is taken to be two metres across.
const METRE: f32 = 64.0;
/// A scene farther than so many metres from its origin is brought there.
const NEAR_ORIGIN: f32 = 32.0;
/// A floor that would be more metres below the camera than this is not the scene's.
const HIGHEST_CAMERA: f32 = 100.0;
const EYE_LEVEL: f32 = 1.5;
/// A model with so many is taken for a person.
const FEWEST_BONES: usize = 15;
const LOOKS: u32 = 64;

pub struct Site {
    /// The point of the timeline's space that becomes the map's origin.
    origin: Vec3,
    pub scale: f32,
    /// The timeline's terrain, which the map is taken to share.
    pub ground: Option<Ground>,
}

impl Site {
    pub fn new(timeline: &Timeline, span: &Range<Time>) -> Site {
        let scale = METRE / timeline.stage.metre();
        if timeline.stage.terrain.is_some() {
            return Site { origin: Vec3::ZERO, scale, ground: Some(Ground::new(timeline.stage.clone())) };
        }
        let times = (0..LOOKS).map(|look| span.start + (span.end - span.start) * look / LOOKS);
        let eyes = times.map(|time| timeline.camera.at(time).eye);
        let (least, most) =
            eyes.fold((Vec3::MAX, Vec3::MIN), |(least, most), eye| (least.min(eye), most.max(eye)));
        let middle = least.midpoint(most).truncate().round();
        let middle = if middle.length() > NEAR_ORIGIN { middle } else { Vec2::ZERO };
        let floors = [
            timeline.stage.floor.map(|it| it.z),
            feet(timeline, span),
            (middle == Vec2::ZERO).then_some(0.0),
        ];
        let floor =
            floors.into_iter().flatten().find(|floor| (0.0..HIGHEST_CAMERA).contains(&(least.z - floor)));
        Site { origin: middle.extend(floor.unwrap_or(least.z - EYE_LEVEL)), scale, ground: None }
    }

    pub fn place(&self, point: Vec3) -> Vec3 {
        (point - self.origin) * self.scale
    }

    /// With its height counted from where the game's camera counts it.
    pub fn place_target(&self, point: Vec3) -> Vec3 {
        let base = self.ground.as_ref().map_or(0.0, |ground| ground.camera_base(point.truncate()));
        self.place(point - Vec3::Z * base)
    }

    /// How a position is worked out, unless it stays as it is.
    pub fn formula(&self) -> Option<String> {
        let (origin, scale) = (self.origin, self.scale);
        (origin != Vec3::ZERO || scale != 1.0)
            .then(|| format!("A position here is the scene's, less {origin:.3}, times {scale}."))
    }
}

/// The height that the middlemost of the people stands at, half way through. Those who wait are often far below.
fn feet(timeline: &Timeline, span: &Range<Time>) -> Option<f32> {
    let poses =
        timeline.actors(span.start + (span.end - span.start) / 2).into_iter().filter_map(|it| it.pose);
    let people = poses.filter(|pose| pose.bones.len() >= FEWEST_BONES);
    let mut heights: Vec<_> =
        people.filter_map(|it| it.bones.iter().map(|bone| bone.translation.z).reduce(f32::min)).collect();
    heights.sort_by(f32::total_cmp);
    heights.get(heights.len() / 2).copied()
}
