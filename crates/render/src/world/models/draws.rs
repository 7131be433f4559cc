//! Posed meshes, gathered so that the copies of a rigid one are drawn together.

use super::pipelines::{ModelPipelines, Output, Variant};
use super::shape::{self, Shape, Uploaded};
use crate::gpu::Gpu;
use crate::numbers::{rows, share};
use crate::texels::{NEARLY_OPAQUE, Opacity};
use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec4};
use std::collections::HashMap;
use std::ops::Range;

const CUT_OUT_BELOW: f32 = 0.5;
const SOLID_FROM: f32 = NEARLY_OPAQUE as f32 / 255.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Instance {
    rows: [[f32; 4]; 3],
    tint: [f32; 4],
    /// The least opacity that is drawn solid.
    threshold: f32,
}

#[derive(Clone, Copy)]
struct Draw<'a> {
    part: &'a Uploaded,
    instance: Instance,
    /// Where a skinned mesh's joints begin, in bytes.
    joints: Option<u32>,
}

/// One showing of a shape.
pub struct Showing<'a> {
    /// From the bones' space to offsets from the eye.
    pub base: Affine3A,
    pub bones: &'a [Affine3A],
    pub hidden_bones: &'a [usize],
    pub tint: Vec4,
}

pub struct Draws<'a> {
    gpu: &'a Gpu,
    pipelines: &'a ModelPipelines,
    solid: Vec<Draw<'a>>,
    /// Each with its distance from the eye.
    translucent: Vec<(f32, Draw<'a>)>,
    joint_rows: Vec<[f32; 4]>,
}

impl<'a> Draws<'a> {
    pub fn new(gpu: &'a Gpu, pipelines: &'a ModelPipelines) -> Draws<'a> {
        Draws { gpu, pipelines, solid: Vec::new(), translucent: Vec::new(), joint_rows: Vec::new() }
    }

    pub fn add(&mut self, shape: &'a Shape, showing: &Showing) {
        // The base goes first, while the bone's large coordinates can still cancel the eye's exactly.
        let place =
            |(bone, way): &(usize, Affine3A)| showing.base * *shape::bone(showing.bones, *bone) * *way;
        let mut joints = None;
        for (mesh, part) in shape.model.meshes.iter().zip(&shape.parts) {
            let all = shape::joints(mesh);
            if all.len() == 1 && showing.hidden_bones.contains(&all[0].0) {
                continue;
            }
            if !part.shares_joints || all.len() == 1 {
                joints = (all.len() > 1).then(|| self.add_joints(all.iter().map(place)));
            }
            let part = part.uploaded(self.gpu, self.pipelines, mesh);
            let (placement, tint) = (place(&all[0]), Vec4::from(mesh.color.map(share)) * showing.tint);
            let opacity = if tint.w < SOLID_FROM { Opacity::Translucent } else { part.opacity };
            let threshold = match opacity {
                Opacity::Opaque => 0.0,
                Opacity::CutOut => CUT_OUT_BELOW,
                Opacity::Translucent => SOLID_FROM,
            };
            let instance = Instance { rows: rows(placement), tint: tint.into(), threshold };
            let draw = Draw { part, instance, joints };
            // The opaque texels of a translucent mesh are drawn solid too, and so need no sorting.
            if tint.w >= SOLID_FROM {
                self.solid.push(draw);
            }
            if opacity == Opacity::Translucent && tint.w > 0.0 {
                self.translucent.push((placement.transform_point3(part.middle).length(), draw));
            }
        }
    }

    fn add_joints(&mut self, joints: impl Iterator<Item = Affine3A>) -> u32 {
        const ROW: usize = size_of::<[f32; 4]>();
        let alignment = self.gpu.device.limits().min_uniform_buffer_offset_alignment as usize;
        let start = (self.joint_rows.len() * ROW).next_multiple_of(alignment);
        self.joint_rows.resize(start / ROW, [0.0; 4]);
        joints.for_each(|joint| self.joint_rows.extend_from_slice(&rows(joint)));
        start as u32
    }

    /// How many solid draws there are so far.
    pub fn solid_count(&self) -> usize {
        self.solid.len()
    }

    /// Draws each mesh's copies when the first of them is due, so that near things still tend to go first.
    pub fn draw_solid(&self, pass: &mut wgpu::RenderPass, output: Output, range: Range<usize>) {
        let mut ranks = HashMap::new();
        let mut order: Vec<_> = self.solid[range].iter().collect();
        order.sort_by_cached_key(|draw| {
            let next = ranks.len();
            *ranks.entry(std::ptr::from_ref(draw.part)).or_insert(next)
        });
        self.draw(pass, output, &order);
    }

    /// Farthest first.
    pub fn draw_translucent(&self, pass: &mut wgpu::RenderPass) {
        let mut order: Vec<_> = self.translucent.iter().collect();
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.draw(pass, Output::Blended, &order.iter().map(|(_, draw)| draw).collect::<Vec<_>>());
    }

    fn draw(&self, pass: &mut wgpu::RenderPass, output: Output, order: &[&Draw]) {
        if order.is_empty() {
            return;
        }
        let instances: Vec<_> = order.iter().map(|draw| draw.instance).collect();
        pass.set_vertex_buffer(1, self.gpu.buffer(wgpu::BufferUsages::VERTEX, &instances).slice(..));
        let joints = self.pipelines.joints(&self.joint_rows);
        let (mut first, mut bound) = (0, None);
        for batch in order.chunk_by(|a, b| std::ptr::eq(a.part, b.part) && a.joints == b.joints) {
            let Draw { part, instance, joints: start } = batch[0];
            let cut_out = output != Output::Blended && instance.threshold > 0.0;
            let variant = Variant { output, skinned: start.is_some(), cut_out, prelit: part.prelit };
            if bound.replace((variant, *start)) != Some((variant, *start)) {
                pass.set_pipeline(self.pipelines.get(variant));
                pass.set_bind_group(3, &joints, &[start.unwrap_or(0)]);
            }
            pass.set_bind_group(2, &part.texture, &[]);
            let end = first + batch.len() as u32;
            part.triangles.draw_instances(pass, first..end);
            first = end;
        }
    }
}
