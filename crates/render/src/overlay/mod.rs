//! The interface: letterbox, dialogue, messages and windows.

mod canvas;
mod dialogue;
mod layout;
mod messages;
mod window;

pub use layout::Layout;
pub use window::button_at;

use crate::gpu::{self, Gpu};
use canvas::Canvas;
use egui_wgpu::{RendererOptions, ScreenDescriptor};
use epaint::text::{FontDefinitions, ViewportKey};
use epaint::{ClippedPrimitive, Color32, Fonts, Tessellator, TextOptions, TextureId};
use glam::Vec2;
use scene::Frame;

const GOLD: Color32 = Color32::from_rgb(252, 211, 18);
const BRASS: Color32 = Color32::from_rgb(150, 124, 62);

pub struct Overlay {
    painter: egui_wgpu::Renderer,
    fonts: Fonts,
    portrait: TextureId,
}

/// One frame's interface, ready to draw.
pub struct Interface {
    primitives: Vec<ClippedPrimitive>,
    screen: ScreenDescriptor,
}

impl Overlay {
    pub fn new(gpu: &Gpu, portrait: &wgpu::TextureView) -> Overlay {
        let options = RendererOptions { dithering: false, ..Default::default() };
        let mut painter = egui_wgpu::Renderer::new(&gpu.device, gpu::COLOR_FORMAT, options);
        let portrait = painter.register_native_texture(&gpu.device, portrait, wgpu::FilterMode::Linear);
        let text =
            TextOptions { max_texture_side: gpu.longest_side().min(4096) as usize, ..Default::default() };
        Overlay { painter, fonts: Fonts::new(text, FontDefinitions::default()), portrait }
    }

    pub fn set_portrait(&mut self, gpu: &Gpu, portrait: &wgpu::TextureView) {
        let filter = wgpu::FilterMode::Linear;
        self.painter.update_egui_texture_from_wgpu_texture(&gpu.device, portrait, filter, self.portrait);
    }

    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        layout: Layout,
        pointer: Option<Vec2>,
    ) -> Interface {
        self.fonts.begin_pass(*self.fonts.options(), ViewportKey::default());
        let mut canvas = Canvas::new(self.fonts.with_pixels_per_point(1.0), layout);
        for bar in layout.bars(frame.bars) {
            canvas.fill(bar, Color32::BLACK);
        }
        if let Some(line) = &frame.dialogue {
            dialogue::paint(&mut canvas, line, frame.bars, self.portrait);
        }
        messages::paint(&mut canvas, &frame.messages, frame.message_offset);
        for (index, open) in frame.windows.iter().enumerate() {
            window::paint(&mut canvas, open, pointer.filter(|_| index + 1 == frame.windows.len()));
        }
        let shapes = canvas.finish();

        if let Some(glyphs) = self.fonts.font_image_delta() {
            self.painter.update_texture(&gpu.device, &gpu.queue, TextureId::default(), &glyphs);
        }
        let mut tessellator =
            Tessellator::new(1.0, Default::default(), self.fonts.font_image_resolution(), Vec::new());
        let primitives = tessellator.tessellate_shapes(shapes);
        let screen = ScreenDescriptor {
            size_in_pixels: [layout.size.width, layout.size.height],
            pixels_per_point: 1.0,
        };
        self.painter.update_buffers(&gpu.device, &gpu.queue, encoder, &primitives, &screen);
        Interface { primitives, screen }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'static>, interface: &Interface) {
        self.painter.render(pass, &interface.primitives, &interface.screen);
    }
}
