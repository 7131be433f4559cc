//! Copies a texture to the window. On a software driver this costs a fraction of what egui's image does.

use eframe::egui::{PaintCallback, PaintCallbackInfo, Rect};
use eframe::egui_wgpu::{Callback, CallbackResources, CallbackTrait, RenderState};
use eframe::wgpu;

pub struct Blit {
    device: wgpu::Device,
    pipeline: wgpu::RenderPipeline,
}

impl Blit {
    pub fn new(gpu: &RenderState) -> Blit {
        let module = gpu.device.create_shader_module(wgpu::include_wgsl!("blit.wgsl"));
        let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("blit"),
            layout: None,
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(gpu.target_format.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Blit { device: gpu.device.clone(), pipeline }
    }

    pub fn shape(&self, texture: &wgpu::TextureView, area: Rect) -> PaintCallback {
        let texture = self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(texture),
            }],
        });
        Callback::new_paint_callback(area, Draw { pipeline: self.pipeline.clone(), texture })
    }
}

struct Draw {
    pipeline: wgpu::RenderPipeline,
    texture: wgpu::BindGroup,
}

impl CallbackTrait for Draw {
    fn paint(&self, _: PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, _: &CallbackResources) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.texture, &[]);
        pass.draw(0..3, 0..1);
    }
}
