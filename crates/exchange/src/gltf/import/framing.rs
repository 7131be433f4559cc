//! A camera for a file that has none.

use super::source::Source;
use crate::Error;
use glam::Vec3;
use scene::{CameraPath, Curve, Time, Timeline};

const FOV: f32 = 40.0;
/// From the scene to a camera that frames it: in front, to the right and above.
const SIDE: Vec3 = Vec3::new(0.5, -1.0, 0.45);
const SAMPLES: u32 = 8;

/// A still camera that sees all the performers throughout, or the scenery if there are none.
pub fn framing(source: &Source, timeline: &Timeline) -> Result<CameraPath, Error> {
    let (mut low, mut high) = (Vec3::MAX, Vec3::MIN);
    let mut take = |point: Vec3| (low, high) = (low.min(point), high.max(point));
    for sample in 0..=SAMPLES {
        for actor in timeline.actors(Time::ZERO + (timeline.end - Time::ZERO) * sample / SAMPLES) {
            let (Some(pose), model) = (&actor.pose, &timeline.performers[actor.id as usize - 1].model) else {
                continue;
            };
            pose.bones.iter().for_each(|bone| take(bone.translation.into()));
            for mesh in &model.meshes {
                for vertex in &mesh.vertices {
                    let (bone, way) = mesh.joints[usize::from(vertex.joints[0])];
                    take(pose.bones[bone].transform_point3(way.transform_point3(vertex.position)));
                }
            }
        }
    }
    for placement in timeline.stage.placements.iter().filter(|_| timeline.performers.is_empty()) {
        for mesh in &placement.model.meshes {
            source.spend::<u8>(mesh.vertices.len(), "/nodes")?;
            mesh.vertices
                .iter()
                .for_each(|vertex| take(placement.transform.transform_point3(vertex.position)));
        }
    }
    let radius = Some(low.distance(high) / 2.0).filter(|radius| (1e-3..1e9).contains(radius));
    let (middle, radius) = radius.map_or((Vec3::ZERO, 1.0), |radius| (low.midpoint(high), radius));
    let middle = if low == high && low.is_finite() { low } else { middle };
    let distance = radius / (FOV / 2.0).to_radians().sin();
    let mut path = CameraPath::default();
    (path.eye, path.target) =
        (Curve::constant(middle + SIDE.normalize() * distance), Curve::constant(middle));
    (path.fov, path.fov_is_vertical) = (Curve::constant(FOV), true);
    (path.near, path.far) = (Curve::constant(distance / 100.0), Curve::constant(distance * 100.0));
    path.cuts = vec![Time::ZERO];
    Ok(path)
}
