//! The state that puppets are drawn with. A pipeline is made when it is first needed.

use super::lock;
use crate::Quality;
use crate::gpu::{self, Gpu};
use crate::world::Texels;
use crate::world::pipelines::{Buffers, Pipelines, buffer, group, layout};
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, BindingType, BlendFactor, RenderPipeline, ShaderStages, vertex_attr_array};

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
        let texture = |filterable| BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        let layouts = [
            world.globals_layout.clone(),
            world.textures_layout.clone(),
            layout(gpu, ShaderStages::FRAGMENT, [texture(true), sampler]),
            layout(gpu, ShaderStages::VERTEX, [texture(false)]),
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
        let [address_mode_u, address_mode_v] =
            wraps.map(|wraps| if wraps { wgpu::AddressMode::Repeat } else { wgpu::AddressMode::ClampToEdge });
        let sampler = self.gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u,
            address_mode_v,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: match self.quality {
                Quality::Fine => wgpu::MipmapFilterMode::Linear,
                _ => wgpu::MipmapFilterMode::Nearest,
            },
            ..Default::default()
        });
        let view = self.gpu.mipmapped_image(texels.size, &texels.levels);
        group(
            &self.gpu,
            &self.layouts[2],
            [BindingResource::TextureView(&view), BindingResource::Sampler(&sampler)],
        )
    }

    /// Bind group 3. A texture holds a whole frame's joints, where WebGL 2 has no buffer that would.
    pub fn joints(&self, mut joints: Vec<[[f32; 4]; 3]>) -> wgpu::BindGroup {
        let rows = joints.len().div_ceil(JOINTS_TO_A_ROW).max(1);
        joints.resize(rows * JOINTS_TO_A_ROW, Default::default());
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width: JOINTS_TO_A_ROW as u32 * 3,
                height: rows as u32,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba32Float,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        let (Gpu { device, queue }, bytes) = (&self.gpu, bytemuck::cast_slice(&joints));
        let texture = device.create_texture_with_data(queue, &descriptor, Default::default(), bytes);
        group(
            &self.gpu,
            &self.layouts[3],
            [BindingResource::TextureView(&texture.create_view(&Default::default()))],
        )
    }

    pub fn get(&self, style: Style) -> RenderPipeline {
        lock(&self.made).entry(style).or_insert_with(|| self.make(style)).clone()
    }

    fn make(&self, style: Style) -> RenderPipeline {
        let (module, shadow) =
            (self.module.get_or_init(|| self.gpu.shader(SOURCE)), style.output == Output::Shadow);
        let mut groups = self.layouts.each_ref().map(Some);
        // The shadow maps cannot be read while they are drawn.
        groups[1] = groups[1].filter(|_| !shadow);
        let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &groups, ..Default::default() };
        let switches =
            [("FINE", self.quality == Quality::Fine), ("SKINNED", style.skinned), ("CUT_OUT", style.cut_out)];
        let constants = switches.map(|(name, on)| (name, f64::from(on)));
        let compilation_options =
            wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() };
        let blend = match style.output {
            Output::Replace | Output::Shadow => None,
            Output::Premultiplied => Some(gpu::PREMULTIPLIED),
            Output::Multiply => Some(gpu::blend(BlendFactor::Dst, BlendFactor::Zero)),
            Output::MultiplyTwice => Some(gpu::blend(BlendFactor::Dst, BlendFactor::Src)),
        };
        let targets = [Some(wgpu::ColorTargetState {
            format: gpu::COLOR_FORMAT,
            blend,
            write_mask: wgpu::ColorWrites::ALL,
        })];
        self.gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("puppet"),
            layout: Some(&self.gpu.device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(if shadow { "puppet_caster_vertex" } else { "puppet_vertex" }),
                compilation_options: compilation_options.clone(),
                buffers: BUFFERS,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(if shadow { "puppet_caster_fragment" } else { "puppet_fragment" }),
                compilation_options,
                targets: if shadow { &[] } else { &targets },
            }),
            primitive: wgpu::PrimitiveState {
                cull_mode: (!style.two_sided).then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: gpu::DEPTH_FORMAT,
                depth_write_enabled: Some(style.writes_depth),
                depth_compare: Some(if style.tests_depth {
                    wgpu::CompareFunction::LessEqual
                } else {
                    wgpu::CompareFunction::Always
                }),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: if shadow { 1 } else { self.quality.samples() },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}
