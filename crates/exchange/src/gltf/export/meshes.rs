//! Meshes as primitives.

use super::axes;
use super::document::{Document, Use};
use super::materials::Surface;
use glam::{Affine3A, Mat3A, Vec3};
use scene::{Mesh, Vertex};
use serde_json::{Value, json};

/// A mesh's joints. One that has none rides on the first bone.
pub fn joints(mesh: &Mesh) -> &[(usize, Affine3A)] {
    if mesh.joints.is_empty() { &[(0, Affine3A::IDENTITY)] } else { &mesh.joints }
}

/// The indices of joints that exist, each once, with weights that add up to 1. What is left over is (0, 0).
fn influences(vertex: &Vertex, index_of: impl Fn(usize) -> Option<usize>) -> [(usize, f32); 4] {
    let (mut found, mut count) = ([(0, 0.0); 4], 0);
    for (&joint, weight) in vertex.joints.iter().zip(vertex.weights).filter(|(_, weight)| *weight > 1e-6) {
        let Some(index) = index_of(joint.into()) else { continue };
        let slot = found[..count].iter().position(|&(other, _)| other == index).unwrap_or(count);
        (found[slot], count) = ((index, found[slot].1 + weight.min(1e6)), count.max(slot + 1));
    }
    if count == 0 {
        found[0] = (index_of(0).unwrap_or_default(), 1.0);
    }
    let sum: f32 = found.iter().map(|(_, weight)| weight).sum();
    found.map(|(index, weight)| (index, weight / sum))
}

/// The mesh with its vertices where the bones put them.
pub fn posed(mesh: &Mesh, bone: impl Fn(usize) -> Affine3A) -> Mesh {
    let ways = Vec::from_iter(joints(mesh).iter().map(|&(index, inverse_bind)| bone(index) * inverse_bind));
    let mut posed = mesh.clone();
    for vertex in &mut posed.vertices {
        let (mut position, mut axes) = (Vec3::ZERO, Mat3A::ZERO);
        for (joint, weight) in influences(vertex, |joint| (joint < ways.len()).then_some(joint)) {
            position += ways[joint].transform_point3(vertex.position) * weight;
            axes += ways[joint].matrix3 * weight;
        }
        (vertex.position, vertex.normal) = (position, axes * vertex.normal);
    }
    posed
}

impl Document {
    /// Nothing if it has no whole triangle. A skinned one's skin must list all `bones` of its model, in their order.
    pub fn primitive(&mut self, mesh: &Mesh, surface: &Surface, bones: Option<usize>) -> Option<Value> {
        let vertices = &mesh.vertices;
        let is_usable = |&index: &u32| vertices.get(index as usize).is_some_and(|it| it.position.is_finite());
        let is_whole =
            |corners @ [a, b, c]: &&[u32; 3]| a != b && b != c && c != a && corners.iter().all(is_usable);
        let indices = Vec::from_iter(mesh.triangles.iter().filter(is_whole).flatten().map(|&index| [index]));
        if indices.is_empty() || self.is_full() {
            return None;
        }
        fn each<T>(vertices: &[Vertex], part: impl FnMut(&Vertex) -> T) -> Vec<T> {
            vertices.iter().map(part).collect()
        }
        let material = self.material(surface);
        let positions = self.bounded(Use::Vertices, &each(vertices, |it| axes::point(it.position)));
        let mut attributes = json!({ "POSITION": positions });
        if vertices.iter().any(|it| it.normal != Vec3::ZERO) {
            let normals = each(vertices, |it| axes::point(it.normal.normalize_or(Vec3::Z)));
            attributes["NORMAL"] = self.accessor(Use::Vertices, &normals).into();
        }
        if material.has_texture {
            let uvs = each(vertices, |it| it.uv.to_array().map(axes::finite));
            attributes["TEXCOORD_0"] = self.accessor(Use::Vertices, &uvs).into();
        }
        if vertices.iter().any(|it| it.color != [255; 4]) {
            let colors = self.accessor(Use::Vertices, &colors(vertices));
            self.set("accessors", colors, "normalized", true);
            attributes["COLOR_0"] = colors.into();
        }
        if let Some(bones) = bones {
            let bone = |joint| {
                joints(mesh).get(joint).map(|&(bone, _): &(usize, _)| if bone < bones { bone } else { 0 })
            };
            let influences = vertices.iter().map(|vertex| influences(vertex, bone));
            let (joints, weights): (Vec<_>, Vec<_>) =
                influences.map(|it| (it.map(|(bone, _)| bone as u16), it.map(|(_, weight)| weight))).unzip();
            attributes["JOINTS_0"] = self.accessor(Use::Vertices, &joints).into();
            attributes["WEIGHTS_0"] = self.accessor(Use::Vertices, &weights).into();
        }
        let indices = if vertices.len() < usize::from(u16::MAX) {
            self.accessor(Use::Indices, &Vec::from_iter(indices.iter().map(|&[index]| [index as u16])))
        } else {
            self.accessor(Use::Indices, &indices)
        };
        Some(json!({ "attributes": attributes, "indices": indices, "material": material.index }))
    }

    /// Nothing if there are no primitives.
    pub fn mesh(&mut self, name: &str, primitives: Vec<Value>) -> Option<usize> {
        (!primitives.is_empty())
            .then(|| self.push("meshes", json!({ "name": name, "primitives": primitives })))
    }

    /// One that no bone moves.
    pub fn rigid_mesh(
        &mut self,
        name: &str,
        parts: impl IntoIterator<Item = (Mesh, Surface)>,
    ) -> Option<usize> {
        let primitives =
            parts.into_iter().filter_map(|(mesh, surface)| self.primitive(&mesh, &surface, None));
        let primitives = primitives.collect();
        self.mesh(name, primitives)
    }
}

/// Linear, which takes more than eight bits in the dark.
fn colors(vertices: &[Vertex]) -> Vec<[u16; 4]> {
    let linear: [u16; 256] =
        std::array::from_fn(|byte| (axes::linear(byte as f32 / 255.0) * 65535.0).round() as u16);
    let color = |[red, green, blue, opacity]: [u8; 4]| {
        let [red, green, blue] = [red, green, blue].map(|channel| linear[usize::from(channel)]);
        [red, green, blue, u16::from(opacity) * 257]
    };
    vertices.iter().map(|vertex| color(vertex.color)).collect()
}
