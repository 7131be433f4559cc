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
}

impl Renderer {
    /// Prepares to draw the stage. WebGL 2's limits are enough for the device.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, stage: Arc<Stage>, quality: Quality) -> Renderer {
        let gpu = Gpu { device: device.clone(), queue: queue.clone() };
        Renderer {
            world: World::new(&gpu, stage.clone(), quality),
            overlay: Overlay::new(&gpu, stage, quality),
            target: Target::new(&gpu, Size { width: 1, height: 1 }, quality.samples()),
            gpu,
            quality,
        }
    }

    /// Says where the pointer is, in pixels from the top left. The button under it is highlighted.
    pub fn set_pointer(&mut self, pointer: Option<Vec2>) {
        self.overlay.input.pointer = pointer;
    }

    /// Gives two opposite corners of the selection box, in pixels. It is drawn only inside the viewport.
    pub fn set_marquee(&mut self, corners: Option<[Vec2; 2]>) {
        self.overlay.input.marquee = corners;
    }

    /// Names the actor under the pointer, which shows its life and mana as selected ones do.
    pub fn set_hovered(&mut self, actor: Option<u32>) {
        self.overlay.input.hovered = actor;
    }

    /// Gives the line being typed, which is drawn above the console with a caret.
    pub fn set_chat(&mut self, typed: Option<String>) {
        self.overlay.input.chat = typed;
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
            let viewport = layout.viewport(&frame.camera);
            let viewport = viewport.top() as u32..viewport.bottom() as u32;
            self.world.repaint(frame);
            self.world.draw(&mut encoder, &self.target, overlay::open_rows(layout, frame), viewport, frame);
        }
        self.overlay.draw(&self.gpu, &mut encoder, &self.target, frame, &self.world);

        self.gpu.queue.submit([encoder.finish()]);
        &self.target.color
    }

    /// Whether the last frame had letters that are in no installed font, and so were drawn as boxes.
    pub fn lacks_glyphs(&self) -> bool {
        self.overlay.lacks_glyphs
    }

    fn resize(&mut self, size: Size) {
        if self.target.size != size {
            self.target = Target::new(&self.gpu, size, self.quality.samples());
        }
    }
}
