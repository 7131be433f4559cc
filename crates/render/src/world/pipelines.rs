//! The world's shaders, and the state that each is drawn with.

use super::decals::DecalVertex;
use super::effects::Puff;
use super::globals::Globals;
use super::ground_mesh::{GroundVertex, WaterVertex};
use super::pools::Pool;
use super::streaks::Streak;
use super::troupe::Instance;
use crate::gpu::Gpu;
use crate::pipeline::{
    Buffers, PICTURE, PREMULTIPLIED, Recipe, buffer, color_target, depth_test, group, layout, texture,
};
use crate::{Quality, figures};
use wgpu::VertexStepMode::{Instance as PerInstance, Vertex as PerVertex};
use wgpu::{BindingResource, BindingType, RenderPipeline, vertex_attr_array};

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
        let pipeline = |name: &str, buffers: Buffers, output: Output| {
            let shadow = output == Output::Shadow;
            let blended = matches!(output, Output::Blended | Output::Pictured | Output::Sheet);
            let group_count = match output {
                Output::Shadow => 1,
                Output::Pictured => 3,
                _ => 2,
            };
            let mut target = color_target(blended.then_some(PREMULTIPLIED));
            if output == Output::Depth {
                target.write_mask = wgpu::ColorWrites::empty();
            }
            Recipe {
                module: &module,
                vertex: &format!("{name}_{}", if shadow { "caster" } else { "vertex" }),
                fragment: (!shadow).then_some(&format!("{name}_fragment")),
                switches: &[("FINE", quality == Quality::Fine), ("TILED", tiled)],
                groups: &groups[..group_count],
                buffers,
                primitive: primitive(output),
                depth: Some(depth_test(!blended)),
                color: (!shadow).then_some((target, quality.samples())),
            }
            .compile(gpu)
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
        let comparing = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        let smooth = gpu.smooth_sampler([false; 2]);
        let tiling = gpu.sampler([false; 2], self.quality.mipmap_filter());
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

fn textures_layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    let shadows =
        [texture(wgpu::TextureSampleType::Depth), BindingType::Sampler(wgpu::SamplerBindingType::Comparison)];
    let types =
        [shadows, PICTURE, PICTURE].into_iter().flatten().chain([texture(wgpu::TextureSampleType::Uint)]);
    layout(gpu, wgpu::ShaderStages::VERTEX_FRAGMENT, types)
}
