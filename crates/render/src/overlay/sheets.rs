//! Large plain rectangles. On a software driver these cost a fraction of what egui's textured ones do.

use crate::gpu::{self, Gpu};
use egui_wgpu::{Callback, CallbackResources, CallbackTrait};
use epaint::{PaintCallbackInfo, Rect, Shape};
use glam::Vec4;
use wgpu::BlendFactor::{Dst, Src};

/// How a sheet's value meets what is under it.
#[derive(Clone, Copy)]
pub enum Mixing {
    /// As a premultiplied colour.
    Cover,
    /// Multiplies by twice the value, and so can both darken and brighten.
    Scale,
}

pub struct Sheets {
    gpu: Gpu,
    covering: wgpu::RenderPipeline,
    scaling: wgpu::RenderPipeline,
}

impl Sheets {
    pub fn new(gpu: &Gpu) -> Sheets {
        let module = gpu.shader(include_str!("../shaders/sheet.wgsl"));
        let pipeline = |blend| {
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some("sheet"),
                layout: None,
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    buffers: &[Some(wgpu::VertexBufferLayout {
                        array_stride: size_of::<[Vec4; 2]>() as u64,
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
        Sheets {
            gpu: gpu.clone(),
            covering: pipeline(gpu::PREMULTIPLIED),
            scaling: pipeline(gpu::blend(Dst, Src)),
        }
    }

    /// A sheet that goes from the first value in its middle to the second at its corners.
    pub fn shape(&self, area: Rect, mixing: Mixing, values: [Vec4; 2]) -> Shape {
        let pipeline = match mixing {
            Mixing::Cover => self.covering.clone(),
            Mixing::Scale => self.scaling.clone(),
        };
        let values = self.gpu.buffer(wgpu::BufferUsages::VERTEX, &values);
        Shape::Callback(Callback::new_paint_callback(area, Sheet { pipeline, values }))
    }
}

struct Sheet {
    pipeline: wgpu::RenderPipeline,
    values: wgpu::Buffer,
}

impl CallbackTrait for Sheet {
    fn paint(&self, _: PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, _: &CallbackResources) {
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.values.slice(..));
        pass.draw(0..3, 0..1);
    }
}
