//! The tinted sheet between the world and the interface.

use crate::gpu::{self, Gpu};
use crate::numbers::{color, share};
use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec4};
use scene::{Blend, Filter, Mask};
use wgpu::BlendFactor::{Dst, Src};

/// What is blended in at the middle of the picture, and at its corners.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Sheet {
    middle: [f32; 4],
    corners: [f32; 4],
}

pub struct FilterPainter {
    covering: wgpu::RenderPipeline,
    /// Multiplies by twice the source, which so can both darken and brighten.
    multiplying: wgpu::RenderPipeline,
}

impl FilterPainter {
    pub fn new(gpu: &Gpu) -> FilterPainter {
        let module = gpu.shader(include_str!("shaders/filter.wgsl"));
        let pipeline = |blend| {
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some("filter"),
                layout: None,
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    buffers: &[Some(wgpu::VertexBufferLayout {
                        array_stride: size_of::<Sheet>() as u64,
                        step_mode: wgpu::VertexStepMode::Instance,
                        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4],
                    })],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        blend: Some(blend),
                        ..gpu::COLOR_FORMAT.into()
                    })],
                }),
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        FilterPainter { covering: pipeline(gpu::PREMULTIPLIED), multiplying: pipeline(gpu::blend(Dst, Src)) }
    }

    pub fn draw(&self, gpu: &Gpu, pass: &mut wgpu::RenderPass, filter: &Filter) {
        let (tint, opacity) = tint_and_opacity(filter);
        let unchanged = Vec4::splat(0.5);
        let (pipeline, absent, present) = match filter.blend {
            Blend::Multiply => (&self.multiplying, unchanged, (tint * 0.5).extend(0.5)),
            Blend::MultiplyTwice => (&self.multiplying, unchanged, tint.extend(0.5)),
            _ if opacity == 0.0 => return,
            Blend::Add => (&self.covering, Vec4::ZERO, tint.extend(0.0) * opacity),
            _ => (&self.covering, Vec4::ZERO, tint.extend(1.0) * opacity),
        };
        let coverage = match filter.mask {
            Mask::Flat => [1.0, 1.0],
            Mask::Vignette => [0.0, 1.0],
            _ => [0.25, 0.6],
        };
        let [middle, corners] = coverage.map(|amount| absent.lerp(present, amount).to_array());
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(
            0,
            gpu.buffer(wgpu::BufferUsages::VERTEX, &[Sheet { middle, corners }]).slice(..),
        );
        pass.draw(0..3, 0..1);
    }
}

/// The filter's colour, if nothing shows through it.
pub fn opaque_color(filter: &Filter) -> Option<Vec3> {
    let (tint, opacity) = tint_and_opacity(filter);
    (filter.blend == Blend::Alpha && filter.mask == Mask::Flat && opacity == 1.0).then_some(tint)
}

fn tint_and_opacity(filter: &Filter) -> (Vec3, f32) {
    let [red, green, blue, opacity] = filter.color;
    (color([red, green, blue]), share(opacity))
}
