//! What lies over the world: filter, letterbox, dialogue, messages and windows.

mod canvas;
mod dialogue;
mod filter;
mod fonts;
mod layout;
mod messages;
mod sheets;
mod subtitle;
mod text;
mod window;

pub use filter::hides_world;
pub use layout::Layout;
pub use window::button_at;

use crate::gpu::{self, Gpu, Target};
use canvas::Canvas;
use egui_wgpu::{RendererOptions, ScreenDescriptor};
use epaint::text::ViewportKey;
use epaint::{ClippedShape, Color32, Fonts, Tessellator, TextureId};
use glam::Vec2;
use scene::Frame;
use sheets::Sheets;

const GOLD: Color32 = Color32::from_rgb(252, 211, 18);
const BRASS: Color32 = Color32::from_rgb(150, 124, 62);

pub struct Overlay {
    painter: egui_wgpu::Renderer,
    fonts: Fonts,
    sheets: Sheets,
    portrait: TextureId,
    /// In what was drawn last.
    pub lacks_glyphs: bool,
}

impl Overlay {
    pub fn new(gpu: &Gpu, portrait: &wgpu::TextureView) -> Overlay {
        let options = RendererOptions { dithering: false, ..Default::default() };
        let mut painter = egui_wgpu::Renderer::new(&gpu.device, gpu::COLOR_FORMAT, options);
        let portrait = painter.register_native_texture(&gpu.device, portrait, wgpu::FilterMode::Linear);
        Overlay {
            painter,
            fonts: fonts::new(gpu.longest_side()),
            sheets: Sheets::new(gpu),
            portrait,
            lacks_glyphs: false,
        }
    }

    pub fn set_portrait(&mut self, gpu: &Gpu, portrait: &wgpu::TextureView) {
        let filter = wgpu::FilterMode::Linear;
        self.painter.update_egui_texture_from_wgpu_texture(&gpu.device, portrait, filter, self.portrait);
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        target: &Target,
        frame: &Frame,
        pointer: Option<Vec2>,
    ) {
        let shapes = self.shapes(frame, Layout::new(target.size), pointer);
        if let Some(glyphs) = self.fonts.font_image_delta() {
            self.painter.update_texture(&gpu.device, &gpu.queue, TextureId::default(), &glyphs);
        }
        let atlas = self.fonts.font_image_resolution();
        let primitives =
            Tessellator::new(1.0, Default::default(), atlas, Vec::new()).tessellate_shapes(shapes);
        let screen = ScreenDescriptor {
            size_in_pixels: [target.size.width, target.size.height],
            pixels_per_point: 1.0,
        };
        self.painter.update_buffers(&gpu.device, &gpu.queue, encoder, &primitives, &screen);
        self.painter.render(&mut target.paint_over(encoder), &primitives, &screen);
    }

    fn shapes(&mut self, frame: &Frame, layout: Layout, pointer: Option<Vec2>) -> Vec<ClippedShape> {
        self.fonts.begin_pass(*self.fonts.options(), ViewportKey::default());
        let mut canvas = Canvas::new(self.fonts.with_pixels_per_point(1.0), &self.sheets, layout);
        if let Some(sheet) = &frame.filter {
            filter::paint(&mut canvas, sheet);
        }
        for bar in layout.bars(frame.bars) {
            canvas.darken(bar, 1.0);
        }
        match &frame.dialogue {
            Some(line) if subtitle::suits(line, &frame.camera) => {
                subtitle::paint(&mut canvas, &line.text, frame.bars)
            }
            Some(line) => dialogue::paint(&mut canvas, line, frame.bars, self.portrait),
            None => {}
        }
        messages::paint(&mut canvas, &frame.messages, frame.message_offset);
        for (index, open) in frame.windows.iter().enumerate() {
            window::paint(&mut canvas, open, pointer.filter(|_| index + 1 == frame.windows.len()));
        }
        self.lacks_glyphs = canvas.lacks_glyphs;
        canvas.finish()
    }
}
