//! The renderer's output, drawn again only when it would differ.

use crate::blit::Blit;
use eframe::egui::{PaintCallback, Rect};
use eframe::egui_wgpu::RenderState;
use eframe::wgpu::TextureView;
use render::{Quality, Renderer, Size};
use scene::{Canvas, Frame, Stage, Vec2};
use std::sync::Arc;

pub struct Picture {
    gpu: RenderState,
    renderer: Renderer,
    blit: Blit,
    drawn: Option<Drawn>,
    /// A stage to change to, and whether a picture has been shown since it came.
    coming: Option<(Arc<Stage>, bool)>,
}

struct Drawn {
    frame: Frame,
    size: Size,
    pointed: Pointed,
    gestures: Gestures,
    texture: TextureView,
}

/// What the player is in the middle of, which no frame holds.
#[derive(Default, PartialEq)]
pub struct Gestures {
    pub marquee: Option<[Vec2; 2]>,
    pub hovered: Option<u32>,
    pub chat: Option<String>,
}

/// The buttons under the pointer. While they stay the same, so does the highlight.
#[derive(PartialEq)]
struct Pointed {
    button: Option<usize>,
    widgets: Vec<scene::Rect>,
}

impl Pointed {
    fn new(frame: &Frame, size: Size, pointer: Option<Vec2>) -> Pointed {
        let point = pointer.map(|pointer| canvas(size).units(pointer));
        let layers = frame.layers.iter().map(|layer| &layer.widgets);
        let widgets = layers.chain(frame.windows.iter().map(|window| &window.widgets)).flatten();
        Pointed {
            button: pointer.and_then(|pointer| render::button_at(frame.windows.last()?, size, pointer)),
            widgets: widgets
                .filter(|widget| widget.click.is_some() && point.is_some_and(|point| widget.covers(point)))
                .map(|widget| widget.rect)
                .collect(),
        }
    }
}

impl Picture {
    pub fn new(gpu: RenderState, stage: Arc<Stage>) -> Picture {
        Picture { renderer: renderer(&gpu, stage), blit: Blit::new(&gpu), gpu, drawn: None, coming: None }
    }

    pub fn set_stage(&mut self, stage: Arc<Stage>) {
        (self.renderer, self.drawn, self.coming) = (renderer(&self.gpu, stage), None, None);
    }

    /// After one more picture of the present stage.
    pub fn set_stage_soon(&mut self, stage: Arc<Stage>) {
        self.coming = Some((stage, false));
    }

    /// A shape that fills `area` with the frame. The pointer is in pixels of `size`.
    pub fn shape(
        &mut self,
        frame: &Frame,
        size: Size,
        pointer: Option<Vec2>,
        gestures: Gestures,
        area: Rect,
    ) -> PaintCallback {
        match self.coming.take() {
            Some((stage, true)) => self.set_stage(stage),
            coming => self.coming = coming.map(|(stage, _)| (stage, true)),
        }
        let pointed = Pointed::new(frame, size, pointer);
        self.drawn.take_if(|drawn| {
            (drawn.size, &drawn.pointed, &drawn.gestures, &drawn.frame) != (size, &pointed, &gestures, frame)
        });
        let drawn = self.drawn.get_or_insert_with(|| {
            self.renderer.set_pointer(pointer);
            self.renderer.set_marquee(gestures.marquee);
            self.renderer.set_hovered(gestures.hovered);
            self.renderer.set_chat(gestures.chat.clone());
            let texture = self.renderer.draw(frame, size).clone();
            Drawn { frame: frame.clone(), size, pointed, gestures, texture }
        });
        self.blit.shape(&drawn.texture, area)
    }

    pub fn lacks_glyphs(&self) -> bool {
        self.renderer.lacks_glyphs()
    }
}

pub fn canvas(size: Size) -> Canvas {
    Canvas { size: Vec2::new(size.width as f32, size.height as f32) }
}

fn renderer(gpu: &RenderState, stage: Arc<Stage>) -> Renderer {
    Renderer::new(&gpu.device, &gpu.queue, stage, Quality::for_adapter(&gpu.adapter.get_info()))
}
