//! The renderer's output as a texture of egui's.

use eframe::egui::TextureId;
use eframe::egui_wgpu::RenderState;
use eframe::wgpu::FilterMode;
use render::{Quality, Renderer, Size};
use scene::{Frame, Stage, Vec2};
use std::sync::Arc;

pub struct Picture {
    gpu: RenderState,
    renderer: Renderer,
    texture: Option<TextureId>,
}

impl Picture {
    pub fn new(gpu: RenderState, stage: Arc<Stage>) -> Picture {
        Picture { renderer: renderer(&gpu, stage), gpu, texture: None }
    }

    pub fn set_stage(&mut self, stage: Arc<Stage>) {
        self.renderer = renderer(&self.gpu, stage);
    }

    pub fn draw(&mut self, frame: &Frame, size: Size, pointer: Option<Vec2>) -> TextureId {
        self.renderer.set_pointer(pointer);
        let view = self.renderer.draw(frame, size);
        let mut textures = self.gpu.renderer.write();
        let device = &self.gpu.device;
        let texture = *self
            .texture
            .get_or_insert_with(|| textures.register_native_texture(device, view, FilterMode::Nearest));
        textures.update_egui_texture_from_wgpu_texture(device, view, FilterMode::Nearest, texture);
        texture
    }
}

fn renderer(gpu: &RenderState, stage: Arc<Stage>) -> Renderer {
    Renderer::new(&gpu.device, &gpu.queue, stage, Quality::for_adapter(&gpu.adapter.get_info()))
}
