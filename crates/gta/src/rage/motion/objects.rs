//! Plain solids that stand in for vehicles and props, which move as a whole.

use super::Take;
use super::people::Rig;
use crate::skeleton::bone;
use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use gta_files::motion::kind;
use scene::{Mesh, Model, Rgba, Vertex};
use std::f32::consts::TAU;

/// The ids of a car's four wheels.
const IV_WHEELS: [u16; 4] = [15298, 15299, 15300, 15301];
pub const V_WHEELS: [u16; 4] = [27922, 27902, 26418, 26398];

const PAINT: Rgba = [0.55, 0.6, 0.68, 1.0];
const RUBBER: Rgba = [0.12, 0.12, 0.13, 1.0];
const WOOD: Rgba = [0.78, 0.66, 0.46, 1.0];

/// A car if the takes move four wheels, and else a box that a hand could hold.
pub fn recognise(takes: &[Take]) -> Rig {
    let is_moved = |&id: &u16| {
        let kinds = [kind::BONE_POSITION, kind::BONE_ROTATION];
        takes.iter().any(|take| kinds.iter().any(|&kind| take.animation.track(kind, id).is_some()))
    };
    let mut model = Model::default();
    (model.name, model.meshes) = if [IV_WHEELS, V_WHEELS].iter().any(|wheels| wheels.iter().all(is_moved)) {
        ("stand-in car".into(), car())
    } else {
        ("stand-in prop".into(), vec![solid(WOOD, [block(Vec3::splat(-0.06), Vec3::splat(0.06))])])
    };
    model.bones = vec![bone("root", None)];
    Rig { model, ids: vec![None] }
}

/// An outline in Y and Z, anticlockwise and convex, drawn out between two values of X.
type Prism = (Vec<Vec2>, [f32; 2]);

fn block(low: Vec3, high: Vec3) -> Prism {
    (
        vec![vec2(low.y, low.z), vec2(high.y, low.z), vec2(high.y, high.z), vec2(low.y, high.z)],
        [low.x, high.x],
    )
}

/// A saloon that faces +Y. It is open above the waist, so that those inside are seen.
fn car() -> Vec<Mesh> {
    let outline = |points: [[f32; 2]; 4]| points.map(Vec2::from).to_vec();
    let mut body = vec![
        (outline([[0.9, -0.3], [2.3, -0.3], [2.3, 0.15], [0.9, 0.35]]), [-0.88, 0.88]),
        (outline([[-2.35, -0.3], [-1.5, -0.3], [-1.5, 0.38], [-2.35, 0.33]]), [-0.88, 0.88]),
        block(vec3(-0.82, -1.5, -0.3), vec3(0.82, 0.9, -0.26)),
    ];
    let mut wheels = Vec::new();
    for side in [-1.0, 1.0] {
        let across = |middle: f32, half: f32| [middle * side - half, middle * side + half];
        body.push((outline([[-1.5, -0.3], [0.9, -0.3], [0.9, 0.35], [-1.5, 0.38]]), across(0.85, 0.03)));
        for axle in [1.45, -1.45] {
            let rim =
                (0..14).map(|step| vec2(axle, -0.22) + Vec2::from_angle(step as f32 / 14.0 * TAU) * 0.33);
            wheels.push((rim.collect(), across(0.8, 0.11)));
        }
    }
    vec![solid(PAINT, body), solid(RUBBER, wheels)]
}

fn solid(color: Rgba, prisms: impl IntoIterator<Item = Prism>) -> Mesh {
    let mut mesh = Mesh::default();
    (mesh.color, mesh.joints) = (color, vec![(0, Affine3A::IDENTITY)]);
    for (outline, [left, right]) in prisms {
        let at = |x: f32, point: &Vec2| vec3(x, point.x, point.y);
        add_face(&mut mesh, outline.iter().map(|point| at(right, point)).collect());
        add_face(&mut mesh, outline.iter().rev().map(|point| at(left, point)).collect());
        for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            add_face(&mut mesh, vec![at(left, from), at(left, to), at(right, to), at(right, from)]);
        }
    }
    mesh
}

fn add_face(mesh: &mut Mesh, corners: Vec<Vec3>) {
    let normal = (corners[1] - corners[0]).cross(corners[2] - corners[1]).normalize();
    let first = mesh.vertices.len() as u32;
    mesh.triangles.extend((2..corners.len() as u32).map(|last| [first, first + last - 1, first + last]));
    mesh.vertices.extend(corners.into_iter().map(|position| Vertex {
        position,
        normal,
        uv: Vec2::ZERO,
        color: [255; 4],
        joints: [0; 4],
        weights: [1.0, 0.0, 0.0, 0.0],
    }));
}
