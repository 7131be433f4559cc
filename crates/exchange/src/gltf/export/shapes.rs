//! Simple shapes that stand in for models which are not at hand.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use scene::{Figure, Mesh, Model, Vertex};

/// In metres. A shorter link has no direction to speak of.
const SHORTEST_LINK: f32 = 0.004;
/// As many as a vertex's bytes can name.
const MOST_JOINTS: usize = 256;

/// Rising outlines of half-widths and heights, from 0 to 1.
type Outline = &'static [(f32, f32)];
const BOX: Outline = &[(0.0, 0.0), (0.5, 0.0), (0.5, 1.0), (0.0, 1.0)];
const BODY: Outline =
    &[(0.0, 0.0), (0.3, 0.0), (0.5, 0.76), (0.14, 0.82), (0.26, 0.9), (0.18, 1.0), (0.0, 1.0)];
const HOUSE: Outline = &[(0.0, 0.0), (0.45, 0.0), (0.45, 0.6), (0.5, 0.6), (0.0, 1.0)];
const CROWN: Outline = &[(0.07, 0.0), (0.07, 0.35), (0.5, 0.55), (0.4, 0.85), (0.0, 1.0)];
const SPIRE: Outline = &[(0.07, 0.0), (0.07, 0.18), (0.5, 0.18), (0.0, 1.0)];
const TRUNK: Outline = &[(0.1, 0.0), (0.0, 1.0)];
const MOUND: Outline = &[(0.42, 0.0), (0.5, 0.35), (0.3, 0.85), (0.0, 1.0)];
const SPINDLE: Outline = &[(0.0, 0.0), (0.5, 0.2), (0.0, 1.0)];

pub fn vertex(position: Vec3, normal: Vec3, color: [u8; 4]) -> Vertex {
    Vertex { position, normal, uv: Vec2::ZERO, color, joints: [0; 4], weights: [1.0, 0.0, 0.0, 0.0] }
}

/// Turns an outline about Z. There are no normals, so the faces are flat.
fn lathe(mesh: &mut Mesh, outline: Outline, sides: u32, place: Affine3A, joint: u8) {
    let step = std::f32::consts::TAU / sides as f32;
    for (ring, &(width, height)) in outline.iter().enumerate() {
        let first = mesh.vertices.len() as u32;
        for side in 0..sides {
            let around =
                Vec2::from_angle((side as f32 + 0.5) * step) * width / Vec2::from_angle(step / 2.0).x;
            let position = place.transform_point3(around.extend(height));
            mesh.vertices.push(Vertex { joints: [joint, 0, 0, 0], ..vertex(position, Vec3::ZERO, [255; 4]) });
            let [here, next] = [side, (side + 1) % sides].map(|side| first + side);
            if ring > 0 {
                mesh.triangles
                    .extend((outline[ring - 1].0 > 0.0).then(|| [here - sides, next - sides, next]));
                mesh.triangles.extend((width > 0.0).then(|| [here - sides, next, here]));
            }
        }
    }
}

/// A figure that fills a box of 1 by 1 by 1 on the origin, and faces +X. Nothing for one that is not drawn.
pub fn figure(figure: Figure) -> Option<Mesh> {
    let (outline, sides) = match figure {
        Figure::Unseen => return None,
        Figure::Person | Figure::Rider => (BODY, 6),
        Figure::Building | Figure::Tower => (HOUSE, 4),
        Figure::Tree => (CROWN, 6),
        Figure::Conifer => (SPIRE, 6),
        Figure::BareTree => (TRUNK, 4),
        Figure::Shrub | Figure::Rock | Figure::Beast => (MOUND, 6),
        Figure::Flame | Figure::Flyer => (SPINDLE, 4),
        Figure::Pillar => (BOX, 8),
        _ => (BOX, 4),
    };
    let mut mesh = Mesh::default();
    lathe(&mut mesh, outline, sides, Affine3A::IDENTITY, 0);
    if matches!(figure, Figure::Person | Figure::Rider | Figure::Beast | Figure::Flyer) {
        let from = vec3(0.0, 0.0, if outline == BODY { 0.9 } else { 0.6 });
        lathe(&mut mesh, SPINDLE, 4, along(from, Vec3::X * 0.7, 0.12), 0);
    }
    Some(mesh)
}

/// An actor's length, width and height over its height.
pub fn build(figure: Figure) -> Vec3 {
    match figure {
        Figure::Person => vec3(0.3, 0.4, 1.0),
        Figure::Rider => vec3(0.8, 0.35, 1.0),
        Figure::Beast | Figure::Machine | Figure::Ship => vec3(1.4, 0.7, 1.0),
        Figure::Flyer => vec3(1.2, 1.8, 1.0),
        Figure::Tower | Figure::Pillar => vec3(0.4, 0.4, 1.0),
        _ => Vec3::ONE,
    }
}

fn along(from: Vec3, way: Vec3, width: f32) -> Affine3A {
    let turn = Quat::from_rotation_arc(Vec3::Z, way.normalize_or(Vec3::Z));
    Affine3A::from_scale_rotation_translation(vec3(width, width, way.length()), turn, from)
}

/// A stick from each bone to its child, or a pointer along +Y if there are none. The model has a bone.
pub fn sticks(model: &Model) -> Mesh {
    let (rest, mut mesh) = (model.rest_pose(), Mesh::default());
    mesh.color = [0.85, 0.62, 0.3, 1.0];
    let mut add = |bone: usize, way: Vec3, width: f32| {
        let joint = mesh.joints.iter().position(|joint| joint.0 == bone).unwrap_or(mesh.joints.len());
        if joint < MOST_JOINTS {
            mesh.joints.extend((joint == mesh.joints.len()).then(|| (bone, rest[bone].inverse())));
            lathe(&mut mesh, SPINDLE, 4, rest[bone] * along(Vec3::ZERO, way, width), joint as u8);
        }
    };
    // The first bone is the model's origin, which may be far from its body.
    let links = model.bones.iter().enumerate().filter_map(|(index, bone)| {
        let parent = bone.parent.filter(|parent| (1..index).contains(parent))?;
        (bone.position.length() >= SHORTEST_LINK).then_some((parent, bone.position))
    });
    let links = Vec::from_iter(links);
    links.iter().for_each(|&(bone, way)| add(bone, way, (way.length() * 0.25).min(0.1)));
    if links.is_empty() {
        add(rest.len() - 1, Vec3::Y * 0.3, 0.1);
    }
    // With one joint it would be rigid, and its bones no armature.
    mesh.joints.extend((mesh.joints.len() == 1).then(|| mesh.joints[0]));
    mesh
}
