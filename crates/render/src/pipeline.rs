//! How shaders are joined to their inputs and outputs.

use crate::gpu::{COLOR_FORMAT, DEPTH_FORMAT, Gpu};
use wgpu::{BindingResource, BindingType, BlendFactor, TextureSampleType, VertexBufferLayout};

pub type Buffers = &'static [Option<VertexBufferLayout<'static>>];

pub const PREMULTIPLIED: wgpu::BlendState = blend(BlendFactor::One, BlendFactor::OneMinusSrcAlpha);

/// A texture of colours, and its sampler.
pub const PICTURE: [BindingType; 2] = [
    texture(TextureSampleType::Float { filterable: true }),
    BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
];

/// All that differs between our pipelines.
pub struct Recipe<'a> {
    pub module: &'a wgpu::ShaderModule,
    /// The names of the stages' functions.
    pub vertex: &'a str,
    pub fragment: Option<&'a str>,
    /// The values of the module's `override` constants.
    pub switches: &'a [(&'a str, bool)],
    pub groups: &'a [Option<&'a wgpu::BindGroupLayout>],
    pub buffers: &'a [Option<VertexBufferLayout<'a>>],
    pub primitive: wgpu::PrimitiveState,
    pub depth: Option<wgpu::DepthStencilState>,
    /// With the target's samples to a pixel. Absent for a shadow map.
    pub color: Option<(wgpu::ColorTargetState, u32)>,
}

impl Recipe<'_> {
    pub fn compile(self, Gpu { device, .. }: &Gpu) -> wgpu::RenderPipeline {
        let Recipe { module, vertex, fragment, switches, groups, buffers, primitive, depth, color } = self;
        let constants = &Vec::from_iter(switches.iter().map(|&(name, on)| (name, f64::from(on))));
        let options = || wgpu::PipelineCompilationOptions { constants, ..Default::default() };
        let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: groups, ..Default::default() };
        let (target, samples) = color.unzip();
        let targets = &Vec::from_iter(target.map(Some));
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(vertex),
            layout: Some(&device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: options(),
                buffers,
            },
            fragment: fragment.map(|name| wgpu::FragmentState {
                module,
                entry_point: Some(name),
                compilation_options: options(),
                targets,
            }),
            primitive,
            depth_stencil: depth,
            multisample: wgpu::MultisampleState { count: samples.unwrap_or(1), ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
    }
}

pub fn color_target(blend: Option<wgpu::BlendState>) -> wgpu::ColorTargetState {
    wgpu::ColorTargetState { blend, ..COLOR_FORMAT.into() }
}

/// Lets by what is no farther than what has been drawn.
pub fn depth_test(writes: bool) -> wgpu::DepthStencilState {
    wgpu::DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(writes),
        depth_compare: Some(wgpu::CompareFunction::LessEqual),
        stencil: Default::default(),
        bias: Default::default(),
    }
}

/// Blends colours by these factors of the source and the destination, and keeps what is opaque so.
pub const fn blend(src_factor: BlendFactor, dst_factor: BlendFactor) -> wgpu::BlendState {
    let operation = wgpu::BlendOperation::Add;
    wgpu::BlendState {
        color: wgpu::BlendComponent { src_factor, dst_factor, operation },
        alpha: wgpu::BlendComponent::OVER,
    }
}

pub const fn buffer<T>(
    step_mode: wgpu::VertexStepMode,
    attributes: &[wgpu::VertexAttribute],
) -> Option<VertexBufferLayout<'_>> {
    Some(VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes })
}

pub const fn texture(sample_type: TextureSampleType) -> BindingType {
    BindingType::Texture { sample_type, view_dimension: wgpu::TextureViewDimension::D2, multisampled: false }
}

pub fn layout(
    gpu: &Gpu,
    visibility: wgpu::ShaderStages,
    types: impl IntoIterator<Item = BindingType>,
) -> wgpu::BindGroupLayout {
    let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub fn group<'a>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// A group with the layout of a [`PICTURE`].
pub fn picture_group(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    view: &wgpu::TextureView,
    sampler: &wgpu::Sampler,
) -> wgpu::BindGroup {
    group(gpu, layout, [BindingResource::TextureView(view), BindingResource::Sampler(sampler)])
}
