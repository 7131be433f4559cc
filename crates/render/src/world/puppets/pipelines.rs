//! The state that puppets are drawn with. A pipeline is made when it is first needed.

use super::lock;
use crate::gpu::Gpu;
use crate::pipeline::{
    self, Buffers, Recipe, buffer, color_target, depth_test, group, layout, picture_group,
};
use crate::texels::Texels;
use crate::world::pipelines::Pipelines;
use crate::{Quality, Size};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};
use wgpu::{BindingResource, BlendFactor, RenderPipeline, ShaderStages, vertex_attr_array};

const SOURCE: &str =
    concat!(include_str!("../../shaders/common.wgsl"), include_str!("../../shaders/puppet.wgsl"));
/// As in puppet.wgsl.
const JOINTS_TO_A_ROW: usize = 512;
pub const MOST_JOINTS: usize = JOINTS_TO_A_ROW * 2048;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    pub color: [u8; 4],
    pub joint: u32,
}

/// Mirrors the second half of `PuppetCorner` in puppet.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Instance {
    pub rows: [[f32; 4]; 3],
    pub tint: [f32; 4],
    pub uv_rows: [[f32; 3]; 2],
    pub mixing: [f32; 3],
    pub flags: u32,
    pub first_joint: u32,
}

pub mod flag {
    pub const UNSHADED: u32 = 1;
    pub const UNFOGGED: u32 = 2;
    pub const MIRRORED: u32 = 4;
    pub const SKY: u32 = 8;
}

const BUFFERS: Buffers = &[
    buffer::<Vertex>(
        wgpu::VertexStepMode::Vertex,
        &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Unorm8x4, 4 => Uint32],
    ),
    buffer::<Instance>(
        wgpu::VertexStepMode::Instance,
        &vertex_attr_array![
            5 => Float32x4, 6 => Float32x4, 7 => Float32x4, 8 => Float32x4,
            9 => Float32x3, 10 => Float32x3, 11 => Float32x3, 12 => Uint32x2,
        ],
    ),
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Output {
    Replace,
    Premultiplied,
    Multiply,
    MultiplyTwice,
    /// Depth in a shadow map.
    Shadow,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    pub cut_out: bool,
    pub output: Output,
    pub skinned: bool,
    pub two_sided: bool,
    pub tests_depth: bool,
    pub writes_depth: bool,
}

pub struct PuppetPipelines {
    pub gpu: Gpu,
    quality: Quality,
    layouts: [wgpu::BindGroupLayout; 4],
    module: OnceLock<wgpu::ShaderModule>,
    made: Mutex<BTreeMap<Style, RenderPipeline>>,
}

impl PuppetPipelines {
    pub fn new(gpu: &Gpu, world: &Pipelines, quality: Quality) -> PuppetPipelines {
        let joints = pipeline::texture(wgpu::TextureSampleType::Float { filterable: false });
        let layouts = [
            world.globals_layout.clone(),
            world.textures_layout.clone(),
            world.picture_layout.clone(),
            layout(gpu, ShaderStages::VERTEX, [joints]),
        ];
        PuppetPipelines {
            gpu: gpu.clone(),
            quality,
            layouts,
            module: OnceLock::new(),
            made: Mutex::default(),
        }
    }

    /// Bind group 2.
    pub fn texture(&self, texels: &Texels, wraps: [bool; 2]) -> wgpu::BindGroup {
        let view = self.gpu.mipmapped_image(texels.size, &texels.levels);
        let sampler = self.gpu.sampler(wraps, self.quality.mipmap_filter());
        picture_group(&self.gpu, &self.layouts[2], &view, &sampler)
    }

    /// Bind group 3. A texture holds a whole frame's joints, where WebGL 2 has no buffer that would.
    pub fn joints(&self, mut joints: Vec<[[f32; 4]; 3]>) -> wgpu::BindGroup {
        let rows = joints.len().div_ceil(JOINTS_TO_A_ROW).max(1);
        joints.resize(rows * JOINTS_TO_A_ROW, Default::default());
        let size = Size { width: JOINTS_TO_A_ROW as u32 * 3, height: rows as u32 };
        let view = self.gpu.filled_texture(size, wgpu::TextureFormat::Rgba32Float, joints.as_flattened());
        group(&self.gpu, &self.layouts[3], [BindingResource::TextureView(&view)])
    }

    pub fn get(&self, style: Style) -> RenderPipeline {
        lock(&self.made).entry(style).or_insert_with(|| self.make(style)).clone()
    }

    fn make(&self, style: Style) -> RenderPipeline {
        let shadow = style.output == Output::Shadow;
        let mut groups = self.layouts.each_ref().map(Some);
        // A shadow map cannot be read while it is drawn.
        groups[1].take_if(|_| shadow);
        let blend = match style.output {
            Output::Replace | Output::Shadow => None,
            Output::Premultiplied => Some(pipeline::PREMULTIPLIED),
            Output::Multiply => Some(pipeline::blend(BlendFactor::Dst, BlendFactor::Zero)),
            Output::MultiplyTwice => Some(pipeline::blend(BlendFactor::Dst, BlendFactor::Src)),
        };
        let mut depth = depth_test(style.writes_depth);
        if !style.tests_depth {
            depth.depth_compare = Some(wgpu::CompareFunction::Always);
        }
        let cull_mode = (!style.two_sided).then_some(wgpu::Face::Back);
        Recipe {
            module: self.module.get_or_init(|| self.gpu.shader(SOURCE)),
            vertex: if shadow { "puppet_caster_vertex" } else { "puppet_vertex" },
            fragment: Some(if shadow { "puppet_caster_fragment" } else { "puppet_fragment" }),
            switches: &[
                ("FINE", self.quality == Quality::Fine),
                ("SKINNED", style.skinned),
                ("CUT_OUT", style.cut_out),
            ],
            groups: &groups,
            buffers: BUFFERS,
            primitive: wgpu::PrimitiveState { cull_mode, ..Default::default() },
            depth: Some(depth),
            color: (!shadow).then(|| (color_target(blend), self.quality.samples())),
        }
        .compile(&self.gpu)
    }
}
