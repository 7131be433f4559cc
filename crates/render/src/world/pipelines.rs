//! The world's shaders, and the state that each is drawn with.

use super::decals::DecalVertex;
use super::effects::Puff;
use super::globals::Globals;
use super::ground_mesh::{GroundVertex, WaterVertex};
use super::pools::Pool;
use super::streaks::Streak;
use super::troupe::Instance;
use crate::gpu::{self, Gpu};
use crate::{Quality, figures};
use wgpu::VertexStepMode::{Instance as PerInstance, Vertex as PerVertex};
use wgpu::{BindingResource, BindingType, RenderPipeline, VertexBufferLayout, vertex_attr_array};

const SOURCE: &str = concat!(
    include_str!("../shaders/common.wgsl"),
    include_str!("../shaders/tiles.wgsl"),
    include_str!("../shaders/ground.wgsl"),
    include_str!("../shaders/decal.wgsl"),
    include_str!("../shaders/water.wgsl"),
    include_str!("../shaders/figure.wgsl"),
    include_str!("../shaders/pool.wgsl"),
    include_str!("../shaders/sky.wgsl"),
    include_str!("../shaders/floor.wgsl"),
    include_str!("../shaders/puff.wgsl"),
    include_str!("../shaders/streak.wgsl"),
);

pub type Buffers = &'static [Option<VertexBufferLayout<'static>>];

const GROUND: Buffers =
    &[buffer::<GroundVertex>(PerVertex, &vertex_attr_array![0 => Float32x3, 1 => Unorm8x4, 2 => Float32x3])];
const DECAL: Buffers = &[buffer::<DecalVertex>(
    PerVertex,
    &vertex_attr_array![0 => Float32x3, 1 => Float32x2, 2 => Float32x4, 3 => Float32],
)];
const WATER: Buffers = &[buffer::<WaterVertex>(PerVertex, &vertex_attr_array![0 => Float32x3, 1 => Float32])];
const FIGURE: Buffers = &[
    buffer::<figures::Vertex>(PerVertex, &vertex_attr_array![0 => Float32x3, 1 => Unorm8x4, 2 => Unorm8x4]),
    buffer::<Instance>(
        PerInstance,
        &vertex_attr_array![3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x3, 7 => Float32x4],
    ),
];
const POOL: Buffers = &[buffer::<Pool>(
    PerInstance,
    &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x4],
)];
const FLOOR: Buffers = &[buffer::<glam::Vec3>(PerInstance, &vertex_attr_array![0 => Float32x3])];
const PUFF: Buffers = &[buffer::<Puff>(
    PerInstance,
    &vertex_attr_array![0 => Float32x3, 1 => Float32, 2 => Float32x4, 3 => Float32x2],
)];
const STREAK: Buffers =
    &[buffer::<Streak>(PerInstance, &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4])];

pub const fn buffer<T>(
    step_mode: wgpu::VertexStepMode,
    attributes: &'static [wgpu::VertexAttribute],
) -> Option<VertexBufferLayout<'static>> {
    Some(VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes })
}

/// What a pipeline leaves behind.
#[derive(Clone, Copy, PartialEq)]
enum Output {
    /// Colour and depth.
    Solid,
    /// Colour, blended, on triangles.
    Blended,
    /// The same, with a picture.
    Pictured,
    /// Colour, blended, on a strip.
    Sheet,
    /// Depth in the picture.
    Depth,
    /// Depth in a shadow map.
    Shadow,
}

pub struct Pipelines {
    pub ground: RenderPipeline,
    pub gentle: RenderPipeline,
    pub ground_caster: RenderPipeline,
    pub decal: RenderPipeline,
    pub water: RenderPipeline,
    pub figure: RenderPipeline,
    pub figure_caster: RenderPipeline,
    pub ghost_depth: RenderPipeline,
    pub ghost: RenderPipeline,
    pub pool: RenderPipeline,
    pub sky: RenderPipeline,
    pub floor: RenderPipeline,
    pub puff: RenderPipeline,
    pub streak: RenderPipeline,
    pub globals_layout: wgpu::BindGroupLayout,
    pub textures_layout: wgpu::BindGroupLayout,
    pub picture_layout: wgpu::BindGroupLayout,
    quality: Quality,
}

impl Pipelines {
    /// `tiled` says whether the ground has pictures.
    pub fn new(gpu: &Gpu, quality: Quality, tiled: bool) -> Pipelines {
        let module = gpu.shader(SOURCE);
        let (globals_layout, textures_layout) = (globals_layout(gpu), textures_layout(gpu));
        let picture_layout = layout(gpu, wgpu::ShaderStages::FRAGMENT, PICTURE);
        let groups = [Some(&globals_layout), Some(&textures_layout), Some(&picture_layout)];
        let compilation_options = wgpu::PipelineCompilationOptions {
            constants: &[("FINE", f64::from(quality == Quality::Fine)), ("TILED", f64::from(tiled))],
            ..Default::default()
        };
        let pipeline = |name: &str, buffers: Buffers, output: Output| {
            let shadow = output == Output::Shadow;
            let blended = matches!(output, Output::Blended | Output::Pictured | Output::Sheet);
            let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &groups
                    [..if shadow { 1 } else { 2 + usize::from(output == Output::Pictured) }],
                ..Default::default()
            });
            let vertex_entry = format!("{name}_{}", if shadow { "caster" } else { "vertex" });
            let fragment_entry = format!("{name}_fragment");
            let targets = [Some(wgpu::ColorTargetState {
                format: gpu::COLOR_FORMAT,
                blend: blended.then_some(gpu::PREMULTIPLIED),
                write_mask: if output == Output::Depth {
                    wgpu::ColorWrites::empty()
                } else {
                    wgpu::ColorWrites::ALL
                },
            })];
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(name),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: Some(&vertex_entry),
                    compilation_options: compilation_options.clone(),
                    buffers,
                },
                fragment: (!shadow).then(|| wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(&fragment_entry),
                    compilation_options: compilation_options.clone(),
                    targets: &targets,
                }),
                primitive: primitive(output),
                depth_stencil: Some(wgpu::DepthStencilState {
                    format: gpu::DEPTH_FORMAT,
                    depth_write_enabled: Some(!blended),
                    depth_compare: Some(wgpu::CompareFunction::LessEqual),
                    stencil: Default::default(),
                    bias: Default::default(),
                }),
                multisample: wgpu::MultisampleState {
                    count: if shadow { 1 } else { quality.samples() },
                    ..Default::default()
                },
                multiview_mask: None,
                cache: None,
            })
        };
        Pipelines {
            ground: pipeline("ground", GROUND, Output::Solid),
            gentle: pipeline("gentle", GROUND, Output::Solid),
            ground_caster: pipeline("ground", GROUND, Output::Shadow),
            decal: pipeline("decal", DECAL, Output::Pictured),
            water: pipeline("water", WATER, Output::Blended),
            figure: pipeline("figure", FIGURE, Output::Solid),
            figure_caster: pipeline("figure", FIGURE, Output::Shadow),
            ghost_depth: pipeline("figure", FIGURE, Output::Depth),
            ghost: pipeline("figure", FIGURE, Output::Blended),
            pool: pipeline("pool", POOL, Output::Sheet),
            sky: pipeline("sky", &[], Output::Sheet),
            floor: pipeline("floor", FLOOR, Output::Solid),
            puff: pipeline("puff", PUFF, Output::Sheet),
            streak: pipeline("streak", STREAK, Output::Sheet),
            globals_layout,
            textures_layout,
            picture_layout,
            quality,
        }
    }

    /// Bind group 0.
    pub fn globals(&self, gpu: &Gpu, globals: Globals) -> wgpu::BindGroup {
        let buffer = gpu.buffer(wgpu::BufferUsages::UNIFORM, &[globals]);
        group(gpu, &self.globals_layout, [buffer.as_entire_binding()])
    }

    /// Bind group 1.
    pub fn textures(
        &self,
        gpu: &Gpu,
        shadow_maps: &wgpu::TextureView,
        [ground_colors, tile_atlas, tile_layers]: [&wgpu::TextureView; 3],
    ) -> wgpu::BindGroup {
        let sampler = |compare, mipmap_filter| {
            let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter,
                min_filter,
                mipmap_filter,
                compare,
                ..Default::default()
            })
        };
        use wgpu::MipmapFilterMode::{Linear, Nearest};
        let (comparing, smooth) =
            (sampler(Some(wgpu::CompareFunction::LessEqual), Nearest), sampler(None, Nearest));
        let tiling = sampler(None, if self.quality == Quality::Fine { Linear } else { Nearest });
        let resources = [
            BindingResource::TextureView(shadow_maps),
            BindingResource::Sampler(&comparing),
            BindingResource::TextureView(ground_colors),
            BindingResource::Sampler(&smooth),
            BindingResource::TextureView(tile_atlas),
            BindingResource::Sampler(&tiling),
            BindingResource::TextureView(tile_layers),
        ];
        group(gpu, &self.textures_layout, resources)
    }
}

fn primitive(output: Output) -> wgpu::PrimitiveState {
    match output {
        Output::Sheet => {
            wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() }
        }
        _ => wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
    }
}

fn globals_layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let ty = wgpu::BufferBindingType::Uniform;
    let uniform = BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
    layout(gpu, wgpu::ShaderStages::VERTEX_FRAGMENT, [uniform])
}

const fn texture(sample_type: wgpu::TextureSampleType) -> BindingType {
    BindingType::Texture { sample_type, view_dimension: wgpu::TextureViewDimension::D2, multisampled: false }
}

/// A texture of colours, and its sampler.
pub const PICTURE: [BindingType; 2] = [
    texture(wgpu::TextureSampleType::Float { filterable: true }),
    BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
];

fn textures_layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let shadows =
        [texture(wgpu::TextureSampleType::Depth), BindingType::Sampler(wgpu::SamplerBindingType::Comparison)];
    let types =
        [shadows, PICTURE, PICTURE].into_iter().flatten().chain([texture(wgpu::TextureSampleType::Uint)]);
    layout(gpu, wgpu::ShaderStages::VERTEX_FRAGMENT, types)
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
