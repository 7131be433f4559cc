//! A geometry as one mesh for each material.

use glam::{Affine3A, Vec2, Vec3};
use gta_files::dff::{Geometry, Material, Skin};
use gta_files::ide::Kind;
use scene::{Image, Mesh, Rgba, Vertex};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) type FindTexture<'a> = &'a mut dyn FnMut(&str) -> Option<Arc<Image>>;

/// A vertex names its joints in a byte each.
pub(super) const MAX_JOINTS: usize = 256;
const WHITE: [u8; 4] = [u8::MAX; 4];
/// What the games replace with a vehicle's four paints.
const PAINT_MARKERS: [[u8; 3]; 4] = [[60, 255, 0], [255, 0, 175], [0, 255, 255], [255, 0, 255]];
const NEUTRAL_PAINT: [u8; 3] = [150, 155, 160];
/// What San Andreas knows a vehicle's four lamps by.
const LAMP_MARKERS: [[u8; 3]; 4] = [[255, 175, 0], [0, 255, 200], [185, 255, 0], [255, 60, 0]];

/// An upper bound on the corners and joints of a geometry's meshes.
pub(super) fn element_count(geometry: &Geometry) -> usize {
    let joints = geometry.skin.as_ref().map_or(1, |skin| skin.inverse_binds.len().min(MAX_JOINTS));
    let split: usize = geometry.splits.iter().map(|split| split.indices.len() + 1).sum();
    geometry.positions.len() + split.max(geometry.triangles.len()) * 3 + geometry.materials.len() * joints
}

pub(super) fn by_material(
    geometry: &Geometry,
    skin: Option<&Skin>,
    joints: &[(usize, Affine3A)],
    kind: Option<Kind>,
    find_texture: FindTexture,
) -> Vec<Mesh> {
    let on_map = matches!(kind, Some(Kind::Object | Kind::AnimatedObject));
    let prelit = !geometry.colors.is_empty() && (on_map || geometry.normals.is_empty());
    let normals = normals(geometry);
    let vertex = |index: usize| {
        let (joints, weights) = influences(skin, index, joints.len());
        Vertex {
            position: geometry.positions[index].into(),
            normal: normals[index],
            uv: geometry.uv_sets.first().map_or(Vec2::ZERO, |uvs| uvs[index].into()),
            // On a lit model the games add these colours to the light, so multiplying would blacken it.
            color: if prelit { geometry.colors[index] } else { WHITE },
            joints,
            weights,
        }
    };

    let mut groups: BTreeMap<u32, Vec<[u32; 3]>> = BTreeMap::new();
    for triangle in geometry.drawn_triangles() {
        groups.entry(triangle.material).or_default().push(triangle.vertices);
    }
    // For each of the geometry's vertices: the last material that used it, and its index in that mesh.
    let mut copies = vec![None; geometry.positions.len()];
    let meshes = groups.into_iter().map(|(slot, mut triangles)| {
        let mut mesh = Mesh::default();
        for corner in triangles.as_flattened_mut() {
            let original = *corner as usize;
            *corner = match copies[original] {
                Some((user, copy)) if user == slot => copy,
                _ => {
                    mesh.vertices.push(vertex(original));
                    copies[original].insert((slot, mesh.vertices.len() as u32 - 1)).1
                }
            };
        }
        let material = &geometry.materials[slot as usize];
        mesh.texture = material.texture.as_deref().and_then(&mut *find_texture);
        mesh.color = color(material, geometry.tinted || mesh.texture.is_none(), kind == Some(Kind::Vehicle));
        (mesh.triangles, mesh.joints, mesh.prelit) = (triangles, joints.to_vec(), prelit);
        mesh
    });
    meshes.collect()
}

fn color(material: &Material, tinted: bool, is_vehicle: bool) -> Rgba {
    let [red, green, blue, opacity] = material.color;
    let [red, green, blue] = match [red, green, blue] {
        marker if is_vehicle && PAINT_MARKERS.contains(&marker) => NEUTRAL_PAINT,
        marker if !tinted || is_vehicle && LAMP_MARKERS.contains(&marker) => [u8::MAX; 3],
        color => color,
    };
    [red, green, blue, opacity].map(|channel| f32::from(channel) / 255.0)
}

/// The stored normals, or where one is missing, that of the triangles around the vertex.
fn normals(geometry: &Geometry) -> Vec<Vec3> {
    let stored = |index: usize| Vec3::from(*geometry.normals.get(index)?).try_normalize();
    let vertices = 0..geometry.positions.len();
    vertices.clone().map(stored).collect::<Option<_>>().unwrap_or_else(|| {
        let mut sums = vec![Vec3::ZERO; vertices.len()];
        for triangle in geometry.drawn_triangles() {
            let [a, b, c] = triangle.vertices.map(|index| Vec3::from(geometry.positions[index as usize]));
            let by_area = (b - a).cross(c - a);
            triangle.vertices.iter().for_each(|&index| sums[index as usize] += by_area);
        }
        vertices.map(|index| stored(index).unwrap_or_else(|| sums[index].normalize_or(Vec3::Z))).collect()
    })
}

/// Joints that exist, and weights that add up to 1.
fn influences(skin: Option<&Skin>, vertex: usize, joint_count: usize) -> ([u8; 4], [f32; 4]) {
    const RIGID: ([u8; 4], [f32; 4]) = ([0; 4], [1.0, 0.0, 0.0, 0.0]);
    let Some(skin) = skin else { return RIGID };
    let (mut joints, mut weights) = (skin.indices[vertex], skin.weights[vertex]);
    for (joint, weight) in joints.iter_mut().zip(&mut weights) {
        if usize::from(*joint) >= joint_count || *weight <= 0.0 {
            (*joint, *weight) = (0, 0.0);
        }
    }
    let total: f32 = weights.iter().sum();
    if total.is_normal() { (joints, weights.map(|weight| weight / total)) } else { RIGID }
}
