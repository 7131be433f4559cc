//! Models as the device holds them. Nothing is sent there until it is first seen.

use super::pipelines::ModelPipelines;
use crate::gpu::{Gpu, Triangles};
use crate::texels::{NEARLY_OPAQUE, Opacity, Texels};
use crate::world::view::{Extent, Sphere};
use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3};
use scene::{Image, Mesh, Model};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

/// As many as a vertex's bytes can name.
pub const MOST_JOINTS: usize = 256;
const LONGEST_TEXTURE_SIDE: u32 = 4096;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Vertex {
    position: Vec3,
    normal: Vec3,
    uv: Vec2,
    color: [u8; 4],
    joints: [u8; 4],
    weights: [f32; 4],
}

pub struct Shape {
    pub model: Arc<Model>,
    /// One for each of the model's meshes.
    pub parts: Vec<Part>,
    /// Bones, each with a sphere in its own space around the vertices that it moves.
    reach: Vec<(usize, Sphere)>,
}

pub struct Part {
    /// Whether it has the same joints as the part before.
    pub shares_joints: bool,
    texture: Arc<Texture>,
    uploaded: OnceLock<Uploaded>,
}

pub struct Uploaded {
    pub triangles: Triangles,
    pub texture: wgpu::BindGroup,
    /// Of the texture and the vertices together.
    pub opacity: Opacity,
    pub prelit: bool,
    /// In the mesh's space.
    pub middle: Vec3,
}

struct Texture {
    image: Option<Arc<Image>>,
    uploaded: OnceLock<(wgpu::BindGroup, Opacity)>,
}

/// Makes one shape of a model and one texture of an image, however often they are met.
#[derive(Default)]
pub struct Catalogue {
    shapes: HashMap<*const Model, Arc<Shape>>,
    textures: HashMap<Option<*const Image>, Arc<Texture>>,
}

impl Catalogue {
    pub fn shape(&mut self, model: &Arc<Model>) -> Arc<Shape> {
        let shape = self.shapes.entry(Arc::as_ptr(model)).or_insert_with(|| {
            let part = |(index, mesh): (usize, &Mesh)| {
                let texture = self.textures.entry(mesh.texture.as_ref().map(Arc::as_ptr));
                let new = || Arc::new(Texture { image: mesh.texture.clone(), uploaded: OnceLock::new() });
                Part {
                    shares_joints: index > 0 && model.meshes[index - 1].joints == mesh.joints,
                    texture: texture.or_insert_with(new).clone(),
                    uploaded: OnceLock::new(),
                }
            };
            let parts = model.meshes.iter().enumerate().map(part).collect();
            Arc::new(Shape {
                model: model.clone(),
                parts,
                reach: model.meshes.iter().flat_map(reach).collect(),
            })
        });
        shape.clone()
    }
}

impl Shape {
    /// Holds every vertex, in the space that the bones lead to.
    pub fn extent(&self, bones: &[Affine3A]) -> Extent {
        self.reach
            .iter()
            .fold(Extent::EMPTY, |extent, (index, sphere)| extent.with(sphere.moved(bone(bones, *index))))
    }
}

impl Part {
    pub fn uploaded(&self, gpu: &Gpu, pipelines: &ModelPipelines, mesh: &Mesh) -> &Uploaded {
        self.uploaded.get_or_init(|| {
            let (texture, opacity) = self.texture.uploaded.get_or_init(|| {
                let longest = gpu.longest_side().min(LONGEST_TEXTURE_SIDE);
                let texels = self.texture.image.as_ref().and_then(|image| Texels::new(image, longest));
                let Texels { size, levels, opacity } = texels.unwrap_or_else(Texels::white);
                (pipelines.texture(&gpu.mipmapped_image(size, &levels)), opacity)
            });
            let faded = mesh.vertices.iter().any(|vertex| vertex.color[3] < NEARLY_OPAQUE);
            let opacity = if faded { Opacity::Translucent } else { *opacity };
            let sum: Vec3 = mesh.vertices.iter().map(|vertex| vertex.position).sum();
            let middle = sum / mesh.vertices.len() as f32;
            Uploaded {
                middle,
                prelit: mesh.prelit,
                triangles: triangles(gpu, mesh),
                texture: texture.clone(),
                opacity,
            }
        })
    }
}

/// A mesh's joints. One that has none rides on the first bone.
pub fn joints(mesh: &Mesh) -> &[(usize, Affine3A)] {
    match mesh.joints.len() {
        0 => &[(0, Affine3A::IDENTITY)],
        count => &mesh.joints[..count.min(MOST_JOINTS)],
    }
}

/// The first bone stands in for one that is missing.
pub fn bone(bones: &[Affine3A], index: usize) -> &Affine3A {
    bones.get(index).or(bones.first()).unwrap_or(&Affine3A::IDENTITY)
}

/// Joints that exist, and weights that add up to 1: any other sum would pull a vertex towards the eye.
fn influences(vertex: &scene::Vertex, joint_count: usize) -> ([u8; 4], [f32; 4]) {
    let (mut joints, mut weights, mut sum) = ([0; 4], [0.0; 4], 0.0);
    if joint_count > 1 {
        for (slot, (&joint, &weight)) in vertex.joints.iter().zip(&vertex.weights).enumerate() {
            if usize::from(joint) < joint_count && weight > 0.0 {
                (joints[slot], weights[slot], sum) = (joint, weight, sum + weight);
            }
        }
    }
    if sum.is_normal() {
        (joints, weights.map(|weight| weight / sum))
    } else {
        ([0; 4], [1.0, 0.0, 0.0, 0.0])
    }
}

fn reach(mesh: &Mesh) -> Vec<(usize, Sphere)> {
    let joints = joints(mesh);
    let mut extents = vec![Extent::EMPTY; joints.len()];
    for vertex in mesh.vertices.iter().filter(|vertex| vertex.position.is_finite()) {
        let (indices, weights) = influences(vertex, joints.len());
        for (index, _) in indices.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0) {
            let extent = &mut extents[usize::from(index)];
            *extent = extent.with(Sphere { center: vertex.position, radius: 0.0 });
        }
    }
    let spheres = joints.iter().zip(extents).map(|((bone, way), extent)| (*bone, extent.sphere().moved(way)));
    spheres.filter(|(_, sphere)| sphere.center.is_finite() && sphere.radius.is_finite()).collect()
}

/// Leaves out triangles with a corner that is missing or nowhere, and all of a mesh that no buffer can hold.
fn triangles(gpu: &Gpu, mesh: &Mesh) -> Triangles {
    let bytes = (mesh.vertices.len() * size_of::<Vertex>()).max(size_of_val(&mesh.triangles[..]));
    if bytes as u64 > gpu.device.limits().max_buffer_size {
        return Triangles::new::<Vertex>(gpu, &[], &[]);
    }
    let vertex = |vertex: &scene::Vertex| {
        let (joints, weights) = influences(vertex, joints(mesh).len());
        let normal = if vertex.normal.is_finite() { vertex.normal } else { Vec3::ZERO };
        let uv = if vertex.uv.is_finite() { vertex.uv } else { Vec2::ZERO };
        Vertex { position: vertex.position, normal, uv, color: vertex.color, joints, weights }
    };
    let vertices: Vec<_> = mesh.vertices.iter().map(vertex).collect();
    let usable =
        |&index: &u32| vertices.get(index as usize).is_some_and(|vertex| vertex.position.is_finite());
    let whole: Vec<_> = mesh.triangles.iter().copied().filter(|corners| corners.iter().all(usable)).collect();
    Triangles::new(gpu, &vertices, whole.as_flattened())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn vertex(x: f32, joints: [u8; 4], weights: [f32; 4]) -> scene::Vertex {
        scene::Vertex {
            position: Vec3::X * x,
            normal: Vec3::Z,
            uv: Vec2::ZERO,
            color: [255; 4],
            joints,
            weights,
        }
    }

    fn model(texture: Option<Arc<Image>>) -> Arc<Model> {
        let mut mesh = Mesh::default();
        mesh.vertices = vec![vertex(0.0, [0; 4], [0.25; 4]), vertex(3.0, [1; 4], [0.25; 4])];
        mesh.joints = vec![(0, Affine3A::IDENTITY), (1, Affine3A::from_translation(Vec3::X * -2.0))];
        mesh.texture = texture;
        let mut model = Model::default();
        model.meshes.push(mesh);
        Arc::new(model)
    }

    #[test]
    fn weights_add_up_to_one_over_joints_that_exist() {
        let of = |weights| influences(&vertex(0.0, [1, 9, 2, 0], weights), 3);
        assert_eq!(of([0.125, 0.5, 0.375, f32::NAN]), ([1, 0, 2, 0], [0.25, 0.0, 0.75, 0.0]));
        assert_eq!([of([0.0; 4]), of([f32::INFINITY; 4])], [([0; 4], [1.0, 0.0, 0.0, 0.0]); 2]);
    }

    #[test]
    fn the_extent_follows_the_bones() {
        let bones = [Affine3A::IDENTITY, Affine3A::from_translation(Vec3::Z * 5.0)];
        let Extent { low, high } = Catalogue::default().shape(&model(None)).extent(&bones);
        assert_eq!((low, high), (Vec3::ZERO, Vec3::new(1.0, 0.0, 5.0)));
    }

    #[test]
    fn what_the_stage_shares_is_shared() {
        let image = Arc::new(Image { name: String::new(), width: 1, height: 1, rgba: vec![0; 4] });
        let (first, second) = (model(Some(image.clone())), model(Some(image)));
        let mut catalogue = Catalogue::default();
        let [a, again, b] = [&first, &first, &second].map(|model| catalogue.shape(model));
        assert!(Arc::ptr_eq(&a, &again) && !Arc::ptr_eq(&a, &b));
        assert!(Arc::ptr_eq(&a.parts[0].texture, &b.parts[0].texture));
    }
}
