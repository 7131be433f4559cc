//! What lies over the world: gauges, marquee, filter, letterbox, layers and windows.

mod canvas;
mod caption;
mod chart;
mod chat;
mod cover;
mod dialogue;
mod filter;
mod fonts;
mod gauges;
mod images;
mod layout;
mod marquee;
mod messages;
mod minimap;
mod pointing;
mod sheets;
mod subtitle;
mod text;
mod text_tags;
mod viewfinder;
mod widgets;
mod window;

pub use caption::Pen;
pub use cover::open_rows;
pub use filter::hides_world;
pub use layout::Layout;
pub use window::button_at;

use crate::Quality;
use crate::gpu::{Gpu, Target};
use crate::world::World;
use canvas::Canvas;
use egui_wgpu::ScreenDescriptor;
use epaint::text::ViewportKey;
use epaint::{ClippedShape, Color32, Fonts, Tessellator, TextureId};
use glam::Vec2;
use images::Images;
use scene::{Frame, Look, Stage, Widget, WindowFlags};
use sheets::Sheets;
use std::sync::Arc;

const GOLD: Color32 = Color32::from_rgb(252, 211, 18);
const BRASS: Color32 = Color32::from_rgb(150, 124, 62);
/// How much a modal window darkens what is under it.
const DIMMING: f32 = 0.45;

/// What the viewer is doing, which no frame holds.
#[derive(Default)]
pub struct Input {
    pub pointer: Option<Vec2>,
    pub marquee: Option<[Vec2; 2]>,
    pub hovered: Option<u32>,
    pub chat: Option<String>,
}

pub struct Overlay {
    images: Images,
    fonts: Fonts,
    sheets: Sheets,
    pub input: Input,
    /// In what was drawn last.
    pub lacks_glyphs: bool,
}

impl Overlay {
    pub fn new(gpu: &Gpu, stage: Arc<Stage>, quality: Quality) -> Overlay {
        Overlay {
            images: Images::new(gpu, stage, quality),
            fonts: fonts::new(gpu.longest_side()),
            sheets: Sheets::new(gpu),
            input: Input::default(),
            lacks_glyphs: false,
        }
    }

    /// Draws over the target. `world` draws the portraits.
    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        target: &Target,
        frame: &Frame,
        world: &World,
    ) {
        self.images.trim();
        let shapes = self.shapes(frame, Layout::new(target.size));
        for (sitter, studio) in self.images.take_sittings() {
            world.draw_portrait(encoder, studio, sitter, frame.time);
        }
        let painter = &mut self.images.painter;
        if let Some(glyphs) = self.fonts.font_image_delta() {
            painter.update_texture(&gpu.device, &gpu.queue, TextureId::default(), &glyphs);
        }
        let atlas = self.fonts.font_image_resolution();
        let primitives =
            Tessellator::new(1.0, Default::default(), atlas, Vec::new()).tessellate_shapes(shapes);
        let screen = ScreenDescriptor {
            size_in_pixels: [target.size.width, target.size.height],
            pixels_per_point: 1.0,
        };
        painter.update_buffers(&gpu.device, &gpu.queue, encoder, &primitives, &screen);
        painter.render(&mut target.paint_over(encoder), &primitives, &screen);
    }

    fn shapes(&mut self, frame: &Frame, layout: Layout) -> Vec<ClippedShape> {
        self.fonts.begin_pass(*self.fonts.options(), ViewportKey::default());
        let fonts = self.fonts.with_pixels_per_point(1.0);
        let mut canvas = Canvas::new(fonts, &self.sheets, &mut self.images, layout);
        let input = &self.input;
        let pointed = input.pointer.and_then(|pointer| pointing::pointed_at(frame, layout, pointer));

        text_tags::paint(&mut canvas, frame);
        canvas.clipped(layout.viewport(&frame.camera), |canvas| {
            gauges::paint(canvas, frame, input.hovered);
            if let Some(corners) = input.marquee {
                marquee::paint(canvas, corners);
            }
        });
        if frame.viewfinder {
            viewfinder::paint(&mut canvas, frame);
        }
        if let Some(sheet) = &frame.filter {
            filter::paint(&mut canvas, sheet);
        }
        for bar in layout.bars(frame.bars) {
            canvas.darken(bar, 1.0);
        }
        paint_layers(&mut canvas, frame, pointed);
        paint_unplaced(&mut canvas, frame);
        if let Some(typed) = &input.chat {
            chat::paint(&mut canvas, typed, frame);
        }
        paint_windows(&mut canvas, frame, input.pointer, pointed);
        self.lacks_glyphs = canvas.lacks_glyphs;
        canvas.finish()
    }
}

fn paint_layers(canvas: &mut Canvas, frame: &Frame, pointed: Option<&Widget>) {
    let layout = canvas.layout;
    for layer in &frame.layers {
        let sinking = dialogue::sinking(layout, layer, frame);
        for widget in &layer.widgets {
            let area = layout.widget(widget);
            let down = if dialogue::rides_the_bar(layout, area) { sinking } else { 0.0 };
            widgets::paint(canvas, widget, area.translate(epaint::vec2(0.0, down)), frame, pointed);
        }
    }
}

/// Draws the dialogue and the messages in the built-in layout, unless a layer has places for them.
fn paint_unplaced(canvas: &mut Canvas, frame: &Frame) {
    let has = |look| frame.layers.iter().flat_map(|layer| &layer.widgets).any(|widget| widget.look == look);
    match &frame.dialogue {
        Some(_) if has(Look::Speech) => {}
        Some(line) if line.subtitle => subtitle::paint(canvas, line, frame.bars),
        Some(line) => dialogue::paint(canvas, line, frame.bars),
        None => {}
    }
    if !has(Look::Messages) {
        messages::paint(canvas, &frame.messages, canvas.layout.messages(), frame.message_offset);
    }
}

fn paint_windows(canvas: &mut Canvas, frame: &Frame, pointer: Option<Vec2>, pointed: Option<&Widget>) {
    for (index, open) in frame.windows.iter().enumerate() {
        if open.widgets.is_empty() {
            window::paint(canvas, open, pointer.filter(|_| index + 1 == frame.windows.len()));
        } else if open.flags.contains(WindowFlags::MODAL) {
            canvas.darken(canvas.layout.picture(), DIMMING);
        }
        for widget in &open.widgets {
            widgets::paint(canvas, widget, canvas.layout.widget(widget), frame, pointed);
        }
    }
}
