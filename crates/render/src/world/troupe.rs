//! Instances of meshes, gathered so that each mesh is drawn once.

use crate::figures::{Library, MeshId};
use crate::gpu::{Gpu, Triangles};
use crate::numbers::rows;
use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec3, Vec4};
use std::ops::Range;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Instance {
    rows: [[f32; 4]; 3],
    dye: [f32; 3],
    tint: [f32; 4],
}

impl Instance {
    pub fn new(placement: Affine3A, dye: Vec3, tint: Vec4) -> Instance {
        Instance { rows: rows(placement), dye: dye.to_array(), tint: tint.to_array() }
    }
}

/// Instances by their mesh.
#[derive(Default)]
pub struct Troupe(Vec<Vec<Instance>>);

impl Troupe {
    pub fn add(&mut self, mesh: MeshId, instance: Instance) {
        if self.0.len() <= mesh {
            self.0.resize_with(mesh + 1, Vec::new);
        }
        self.0[mesh].push(instance);
    }

    /// Draws with whichever figure pipeline is set. `meshes` holds the library's triangles.
    pub fn draw(&self, gpu: &Gpu, pass: &mut wgpu::RenderPass, library: &Library, meshes: &Triangles) {
        let all = self.0.concat();
        if all.is_empty() {
            return;
        }
        meshes.bind(pass);
        pass.set_vertex_buffer(1, gpu.buffer(wgpu::BufferUsages::VERTEX, &all).slice(..));
        let mut instances: Range<u32> = 0..0;
        for (mesh, batch) in self.0.iter().enumerate().filter(|(_, batch)| !batch.is_empty()) {
            instances = instances.end..instances.end + batch.len() as u32;
            pass.draw_indexed(library.indices_of(mesh), 0, instances.clone());
        }
    }
}
