//! The models' shader, compiled for each way of drawing when that is first needed.

use super::draws::Instance;
use super::shape::{MOST_JOINTS, Vertex};
use crate::Quality;
use crate::gpu::Gpu;
use crate::pipeline::{
    Buffers, PREMULTIPLIED, Recipe, buffer, color_target, depth_test, group, layout, picture_group,
};
use crate::world::pipelines::Pipelines;
use std::sync::OnceLock;
use wgpu::VertexStepMode::{Instance as PerInstance, Vertex as PerVertex};
use wgpu::{BindGroupLayout, BindingResource, BindingType, RenderPipeline, ShaderStages, vertex_attr_array};

const SOURCE: &str =
    concat!(include_str!("../../shaders/common.wgsl"), include_str!("../../shaders/model.wgsl"));

const BUFFERS: Buffers = &[
    buffer::<Vertex>(
        PerVertex,
        &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Unorm8x4, 4 => Uint8x4, 5 => Float32x4],
    ),
    buffer::<Instance>(
        PerInstance,
        &vertex_attr_array![6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Float32x4, 10 => Float32],
    ),
];

/// How many rows of joints a draw is given, from its own offset on.
pub const BOUND_ROWS: usize = MOST_JOINTS * 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// Colour and depth.
    Solid,
    /// Colour, blended.
    Blended,
    /// Depth in a shadow map.
    Shadow,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Variant {
    pub output: Output,
    pub skinned: bool,
    pub cut_out: bool,
    pub prelit: bool,
}

pub struct ModelPipelines {
    gpu: Gpu,
    quality: Quality,
    /// Of the globals, the world's textures, a mesh's texture and its joints.
    layouts: [BindGroupLayout; 4],
    sampler: wgpu::Sampler,
    module: OnceLock<wgpu::ShaderModule>,
    /// By output, and then by the variant's switches as bits.
    variants: [[OnceLock<RenderPipeline>; 8]; 3],
}

impl ModelPipelines {
    pub fn new(gpu: &Gpu, world: &Pipelines, quality: Quality) -> ModelPipelines {
        let ty = wgpu::BufferBindingType::Uniform;
        let joints = BindingType::Buffer { ty, has_dynamic_offset: true, min_binding_size: None };
        ModelPipelines {
            gpu: gpu.clone(),
            quality,
            layouts: [
                world.globals_layout.clone(),
                world.textures_layout.clone(),
                world.picture_layout.clone(),
                layout(gpu, ShaderStages::VERTEX, [joints]),
            ],
            sampler: gpu.sampler([true; 2], wgpu::MipmapFilterMode::Linear),
            module: OnceLock::new(),
            variants: Default::default(),
        }
    }

    /// Bind group 2.
    pub fn texture(&self, view: &wgpu::TextureView) -> wgpu::BindGroup {
        picture_group(&self.gpu, &self.layouts[2], view, &self.sampler)
    }

    /// Bind group 3.
    pub fn joints(&self, rows: &[[f32; 4]]) -> wgpu::BindGroup {
        let padded = [rows, &[[0.0; 4]; BOUND_ROWS]].concat();
        let buffer = &self.gpu.buffer(wgpu::BufferUsages::UNIFORM, &padded);
        let size = wgpu::BufferSize::new(size_of::<[[f32; 4]; BOUND_ROWS]>() as u64);
        group(
            &self.gpu,
            &self.layouts[3],
            [BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: 0, size })],
        )
    }

    pub fn get(&self, variant: Variant) -> &RenderPipeline {
        let bits = usize::from(variant.skinned)
            | usize::from(variant.cut_out) << 1
            | usize::from(variant.prelit) << 2;
        self.variants[variant.output as usize][bits].get_or_init(|| self.compile(variant))
    }

    fn compile(&self, Variant { output, skinned, cut_out, prelit }: Variant) -> RenderPipeline {
        let (shadow, blended) = (output == Output::Shadow, output == Output::Blended);
        let mut groups = self.layouts.each_ref().map(Some);
        // A shadow map cannot be read while it is drawn.
        groups[1].take_if(|_| shadow);
        let mut depth = depth_test(!blended);
        depth.bias.slope_scale = if shadow { 1.5 } else { 0.0 };
        Recipe {
            module: self.module.get_or_init(|| self.gpu.shader(SOURCE)),
            vertex: if shadow { "caster_vertex" } else { "model_vertex" },
            fragment: Some(if shadow { "caster_fragment" } else { "model_fragment" }),
            switches: &[
                ("FINE", self.quality == Quality::Fine),
                ("SKINNED", skinned),
                ("PRELIT", prelit),
                ("CUT_OUT", cut_out),
                ("BLENDED", blended),
            ],
            groups: &groups,
            buffers: BUFFERS,
            // No culling: sheets are meant to be seen from both sides, and are wound either way.
            primitive: Default::default(),
            depth: Some(depth),
            color: (!shadow)
                .then(|| (color_target(blended.then_some(PREMULTIPLIED)), self.quality.samples())),
        }
        .compile(&self.gpu)
    }
}
