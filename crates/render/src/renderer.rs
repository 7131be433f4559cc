use crate::gpu::{Gpu, Target};
use crate::overlay::{self, Layout, Overlay};
use crate::world::World;
use crate::{Quality, Size};
use glam::Vec2;
use scene::{Frame, Stage};
use std::sync::Arc;

/// Draws the frames of one stage to a texture.
pub struct Renderer {
    gpu: Gpu,
    quality: Quality,
    world: World,
    overlay: Overlay,
    target: Target,
    portrait: Target,
    pointer: Option<Vec2>,
}

impl Renderer {
    /// Prepares to draw the stage. WebGL 2's limits are enough for the device.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, stage: Arc<Stage>, quality: Quality) -> Renderer {
        let gpu = Gpu { device: device.clone(), queue: queue.clone() };
        let [target, portrait] =
            [(); 2].map(|()| Target::new(&gpu, Size { width: 1, height: 1 }, quality.samples()));
        Renderer {
            world: World::new(&gpu, stage, quality),
            overlay: Overlay::new(&gpu, &portrait.color),
            gpu,
            quality,
            target,
            portrait,
            pointer: None,
        }
    }

    /// Says where the pointer is, in pixels from the top left. The button under it is highlighted.
    pub fn set_pointer(&mut self, pointer: Option<Vec2>) {
        self.pointer = pointer;
    }

    /// Draws the frame and submits the work.
    ///
    /// The result is an opaque `Rgba8Unorm` texture of display values that can be sampled and copied from.
    /// It is the same texture until the size changes. A side that the device cannot draw is clamped.
    pub fn draw(&mut self, frame: &Frame, size: Size) -> &wgpu::TextureView {
        let [width, height] = [size.width, size.height].map(|side| side.clamp(1, self.gpu.longest_side()));
        self.resize(Size { width, height });
        let layout = Layout::new(self.target.size);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());

        if !frame.filter.as_ref().is_some_and(overlay::hides_world) {
            self.world.draw(&mut encoder, &self.target, layout.rows_between(frame.bars), frame);
        }
        if let Some(dialogue) = &frame.dialogue {
            self.world.draw_portrait(&mut encoder, &self.portrait, dialogue, frame.time);
        }
        self.overlay.draw(&self.gpu, &mut encoder, &self.target, frame, self.pointer);

        self.gpu.queue.submit([encoder.finish()]);
        &self.target.color
    }

    /// Whether the last frame had letters that are in no installed font, and so were drawn as boxes.
    pub fn lacks_glyphs(&self) -> bool {
        self.overlay.lacks_glyphs
    }

    fn resize(&mut self, size: Size) {
        if self.target.size == size {
            return;
        }
        self.target = Target::new(&self.gpu, size, self.quality.samples());
        let supersampling = if self.quality == Quality::Fast { 2 } else { 1 };
        let side = (Layout::new(size).portrait().width() as u32).max(1) * supersampling;
        self.portrait = Target::new(&self.gpu, Size { width: side, height: side }, self.quality.samples());
        self.overlay.set_portrait(&self.gpu, &self.portrait.color);
    }
}
