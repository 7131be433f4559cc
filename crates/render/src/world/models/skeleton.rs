//! What is drawn for an actor whose model has no meshes: its bones, or a marker. Sizes are metres.

use crate::numbers::finite_or;
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use scene::{Actor, Bone, Mesh, Model, Vertex};
use std::f32::consts::{PI, TAU};

/// Shorter links have no direction to speak of.
const SHORTEST_LINK: f32 = 0.004;
const HEAD_RADII: Vec3 = vec3(0.075, 0.075, 0.098);

/// Places for the two models that a skeleton is made of.
#[derive(Default)]
pub struct Skeleton {
    pub spindles: Vec<Affine3A>,
    pub balls: Vec<Affine3A>,
}

impl Skeleton {
    /// The links between the posed bones, or a marker if there are none. `bones` is empty for an unknown model.
    pub fn new(actor: &Actor, bones: &[Bone], posed: &[Affine3A]) -> Skeleton {
        let mut skeleton = Skeleton::default();
        let mut radii = vec![0.0_f32; bones.len()];
        let place = |index: usize| Some(Vec3::from(posed.get(index)?.translation));
        for (index, bone) in bones.iter().enumerate() {
            // The first bone is the model's origin, which may be far from its body.
            let Some(parent) = bone.parent.filter(|parent| (1..index).contains(parent)) else { continue };
            let (Some(from), Some(to)) = (place(parent), place(index)) else { continue };
            let length = from.distance(to);
            if length >= SHORTEST_LINK {
                let width = (length.sqrt() * 0.075).min(length * 0.2).min(0.12);
                skeleton.spindles.push(along(from, to - from, vec3(width, width, length)));
                radii[parent] = radii[parent].max(width * 0.7);
                radii[index] = width * 0.6;
                if bone.name.trim().to_lowercase().ends_with("head") {
                    skeleton.balls.push(along(to + (to - from) / length * 0.06, to - from, HEAD_RADII));
                }
            }
        }
        if skeleton.spindles.is_empty() {
            let last = bones.len().checked_sub(1).and_then(place);
            return Skeleton::marker(last.unwrap_or(actor.position), finite_or(actor.facing, 0.0));
        }
        let joints = posed.iter().zip(radii).filter(|&(_, radius)| radius > 0.0);
        skeleton.balls.extend(joints.map(|(bone, radius)| ball_at(bone.translation.into(), radius)));
        skeleton
    }

    fn marker(place: Vec3, facing: f32) -> Skeleton {
        let ahead = Vec2::from_angle(facing.to_radians()).extend(0.0);
        Skeleton {
            spindles: vec![along(place, ahead, vec3(0.035, 0.035, 0.28))],
            balls: vec![ball_at(place, 0.075)],
        }
    }
}

fn along(from: Vec3, direction: Vec3, scale: Vec3) -> Affine3A {
    let turn = Quat::from_rotation_arc(Vec3::Z, direction.normalize_or(Vec3::Z));
    Affine3A::from_scale_rotation_translation(scale, turn, from)
}

fn ball_at(place: Vec3, radius: f32) -> Affine3A {
    Affine3A::from_scale_rotation_translation(Vec3::splat(radius), Quat::IDENTITY, place)
}

/// Hues a golden angle apart, so that neighbours differ most.
pub fn color(id: u32) -> Vec3 {
    let hue = (f64::from(id) * 0.381_966 + 0.68).fract() as f32;
    let channels = (hue + vec3(0.0, 2.0, 1.0) / 3.0)
        .map(|phase| ((phase.fract() * 6.0 - 3.0).abs() - 1.0).clamp(0.0, 1.0));
    0.24 + channels * 0.66
}

/// A bone from the origin to 1 on Z, with a radius of 1 near its base and tapering to its tip.
pub fn spindle() -> Model {
    lathe(
        &[(0.0, 0.0), (0.55, 0.02), (0.92, 0.1), (1.0, 0.2), (0.72, 0.5), (0.34, 0.97), (0.0, 1.0)]
            .map(Vec2::from),
    )
}

/// A sphere with a radius of 1.
pub fn ball() -> Model {
    lathe(&std::array::from_fn::<_, 9, _>(|step| Vec2::from_angle((step as f32 / 8.0 - 0.5) * PI)))
}

/// Turns a rising outline of radii and heights about Z.
fn lathe(outline: &[Vec2]) -> Model {
    const SIDES: u32 = 12;
    let mut mesh = Mesh::default();
    mesh.color = [1.0; 4];
    for (ring, point) in outline.iter().enumerate() {
        let slope = outline[(ring + 1).min(outline.len() - 1)] - outline[ring.saturating_sub(1)];
        let outward = if point.x < 1e-3 { Vec2::Y * -slope.x.signum() } else { -slope.perp().normalize() };
        for side in 0..SIDES {
            let around = Vec2::from_angle(side as f32 / SIDES as f32 * TAU);
            mesh.vertices.push(Vertex {
                position: (around * point.x).extend(point.y),
                normal: (around * outward.x).extend(outward.y),
                uv: Vec2::ZERO,
                color: [255; 4],
                joints: [0; 4],
                weights: [1.0, 0.0, 0.0, 0.0],
            });
            if ring > 0 {
                let [here, next] = [side, (side + 1) % SIDES].map(|side| ring as u32 * SIDES + side);
                mesh.triangles.extend([[here - SIDES, next - SIDES, next], [here - SIDES, next, here]]);
            }
        }
    }
    let mut model = Model::default();
    model.meshes.push(mesh);
    model
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chain(count: usize) -> Skeleton {
        let bone = |index: usize| Bone {
            name: String::new(),
            parent: index.checked_sub(1),
            position: Vec3::Z,
            rotation: Quat::IDENTITY,
            scale: Vec3::ONE,
        };
        let mut model = Model::default();
        model.bones = (0..count).map(bone).collect();
        let mut actor = Actor::default();
        actor.facing = 90.0;
        Skeleton::new(&actor, &model.bones, &model.rest_pose())
    }

    fn spans(spindle: &Affine3A, from: Vec3, to: Vec3) -> bool {
        spindle.transform_point3(Vec3::ZERO).abs_diff_eq(from, 1e-5)
            && spindle.transform_point3(Vec3::Z).abs_diff_eq(to, 1e-5)
    }

    #[test]
    fn links_join_all_bones_but_the_first() {
        let Skeleton { spindles, balls } = chain(3);
        assert_eq!((spindles.len(), balls.len()), (1, 2));
        assert!(spans(&spindles[0], Vec3::Z * 2.0, Vec3::Z * 3.0));
    }

    #[test]
    fn a_marker_shows_place_and_facing() {
        assert!(spans(&chain(1).spindles[0], Vec3::Z, vec3(0.0, 0.28, 1.0)));
        assert!(spans(&chain(0).spindles[0], Vec3::ZERO, vec3(0.0, 0.28, 0.0)));
    }

    #[test]
    fn the_first_actors_differ_in_colour() {
        for a in 1..8 {
            assert!((a + 1..=8).all(|b| color(a).distance(color(b)) > 0.2), "{a}");
        }
    }
}
