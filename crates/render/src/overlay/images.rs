//! The textures that the interface shows: portraits, the stage from above, and art from its files.

use super::chart;
use crate::gpu::{self, Gpu, Target};
use crate::pictures::Pictures;
use crate::world::Sitter;
use crate::{Quality, Size};
use egui_wgpu::RendererOptions;
use epaint::{TextureId, Vec2};
use scene::Stage;
use std::sync::Arc;
use wgpu::FilterMode::Linear;

/// Each costs a pass, so further ones in a frame are left out.
const MOST_PORTRAITS: usize = 32;
const LONGEST_PORTRAIT_SIDE: u32 = 2048;

#[derive(Clone)]
pub struct Art {
    pub view: wgpu::TextureView,
    pub id: TextureId,
}

pub struct Images {
    pub painter: egui_wgpu::Renderer,
    pub stage: Arc<Stage>,
    gpu: Gpu,
    quality: Quality,
    art: Pictures<Art>,
    chart: Option<TextureId>,
    studios: Vec<(Target, TextureId)>,
    /// Who sits in each of the first studios in this frame.
    sitters: Vec<Sitter>,
}

impl Images {
    pub fn new(gpu: &Gpu, stage: Arc<Stage>, quality: Quality) -> Images {
        let options = RendererOptions { dithering: false, ..Default::default() };
        Images {
            painter: egui_wgpu::Renderer::new(&gpu.device, gpu::COLOR_FORMAT, options),
            art: Pictures::new(gpu, stage.assets.clone()),
            stage,
            gpu: gpu.clone(),
            quality,
            chart: None,
            studios: Vec::new(),
            sitters: Vec::new(),
        }
    }

    /// One of the stage's images, if it is at hand.
    pub fn art(&mut self, path: &str) -> Option<Art> {
        self.art.get(path, |view| Art {
            id: self.painter.register_native_texture(&self.gpu.device, &view, Linear),
            view,
        })
    }

    /// Call before a frame.
    pub fn trim(&mut self) {
        self.art.trim().iter().for_each(|art| self.painter.free_texture(&art.id));
    }

    /// The terrain from above, if the stage has any.
    pub fn chart(&mut self) -> Option<TextureId> {
        if self.chart.is_none() {
            let (size, texels) = chart::paint(self.stage.terrain.as_ref()?, &self.stage.props);
            let view = self.gpu.image(size, &texels);
            self.chart = Some(self.painter.register_native_texture(&self.gpu.device, &view, Linear));
        }
        self.chart
    }

    /// Books a portrait of so many pixels. It is blank until its [sitting](Images::take_sittings) is drawn.
    pub fn portrait(&mut self, sitter: Sitter, pixels: Vec2) -> Option<TextureId> {
        let supersampling = if self.quality == Quality::Fast { 2.0 } else { 1.0 };
        let side = |pixels: f32| ((pixels * supersampling) as u32).clamp(1, LONGEST_PORTRAIT_SIDE);
        let size = Size { width: side(pixels.x), height: side(pixels.y) };
        let mut booked = self.sitters.iter().zip(&self.studios);
        if let Some((_, (_, id))) =
            booked.find(|(other, (target, _))| **other == sitter && target.size == size)
        {
            return Some(*id);
        }
        let index = self.sitters.len();
        if index == MOST_PORTRAITS {
            return None;
        }
        self.sitters.push(sitter);
        let (device, new_target) =
            (&self.gpu.device, || Target::new(&self.gpu, size, self.quality.samples()));
        match self.studios.get_mut(index) {
            Some((target, _)) if target.size == size => {}
            Some((target, id)) => {
                *target = new_target();
                self.painter.update_egui_texture_from_wgpu_texture(device, &target.color, Linear, *id);
            }
            None => {
                let target = new_target();
                let id = self.painter.register_native_texture(device, &target.color, Linear);
                self.studios.push((target, id));
            }
        }
        Some(self.studios[index].1)
    }

    /// The portraits booked since the last call, and where to draw each.
    pub fn take_sittings(&mut self) -> impl Iterator<Item = (Sitter, &Target)> {
        self.sitters.drain(..).zip(self.studios.iter().map(|(target, _)| target))
    }
}
