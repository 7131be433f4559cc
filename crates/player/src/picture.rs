//! The renderer's output, drawn again only when it would differ.

use crate::blit::Blit;
use eframe::egui::{PaintCallback, Rect};
use eframe::egui_wgpu::RenderState;
use eframe::wgpu::TextureView;
use render::{Quality, Renderer, Size};
use scene::{Frame, Stage, Vec2};
use std::sync::Arc;

pub struct Picture {
    gpu: RenderState,
    renderer: Renderer,
    blit: Blit,
    drawn: Option<Drawn>,
}

struct Drawn {
    frame: Frame,
    size: Size,
    hovered: Option<usize>,
    texture: TextureView,
}

impl Picture {
    pub fn new(gpu: RenderState, stage: Arc<Stage>) -> Picture {
        Picture { renderer: renderer(&gpu, stage), blit: Blit::new(&gpu), gpu, drawn: None }
    }

    pub fn set_stage(&mut self, stage: Arc<Stage>) {
        (self.renderer, self.drawn) = (renderer(&self.gpu, stage), None);
    }

    /// A shape that fills `area` with the frame. The pointer is in pixels of `size`.
    pub fn shape(&mut self, frame: &Frame, size: Size, pointer: Option<Vec2>, area: Rect) -> PaintCallback {
        let hovered = pointer.and_then(|pointer| render::button_at(frame.windows.last()?, size, pointer));
        self.drawn.take_if(|drawn| (drawn.size, drawn.hovered, &drawn.frame) != (size, hovered, frame));
        let drawn = self.drawn.get_or_insert_with(|| {
            self.renderer.set_pointer(pointer);
            Drawn { frame: frame.clone(), size, hovered, texture: self.renderer.draw(frame, size).clone() }
        });
        self.blit.shape(&drawn.texture, area)
    }

    pub fn lacks_glyphs(&self) -> bool {
        self.renderer.lacks_glyphs()
    }
}

fn renderer(gpu: &RenderState, stage: Arc<Stage>) -> Renderer {
    Renderer::new(&gpu.device, &gpu.queue, stage, Quality::for_adapter(&gpu.adapter.get_info()))
}
