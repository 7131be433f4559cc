//! Marks whose pictures are at hand, draped over the ground.

use super::pipelines::Pipelines;
use super::shot::Shot;
use super::view::{Frustum, Sphere};
use crate::gpu::{Gpu, Triangles};
use crate::numbers::share;
use crate::pictures::Pictures;
use crate::pipeline::picture_group;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, vec2};
use scene::{Frame, Mark, MarkKind, Store, Terrain};

/// Along a side. A mark takes two to a tile.
const MOST_STEPS: f32 = 24.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct DecalVertex {
    position: Vec3,
    uv: Vec2,
    tint: [f32; 4],
    /// 1 if it takes the light of the hour.
    lit: f32,
}

pub struct Decals {
    pictures: Pictures<wgpu::BindGroup>,
    sampler: wgpu::Sampler,
    /// For each of the frame's marks, its picture and size.
    found: Vec<Option<(wgpu::BindGroup, Vec2)>>,
}

impl Decals {
    pub fn new(gpu: &Gpu, assets: Store) -> Decals {
        Decals {
            pictures: Pictures::new(gpu, assets),
            sampler: gpu.smooth_sampler([false; 2]),
            found: Vec::new(),
        }
    }

    /// Looks up the pictures of a frame's marks.
    pub fn prepare(&mut self, gpu: &Gpu, pipelines: &Pipelines, frame: &Frame) {
        self.pictures.trim();
        let bind = |view| picture_group(gpu, &pipelines.picture_layout, &view, &self.sampler);
        let found = frame.marks.iter().map(|mark| match mark.kind {
            MarkKind::Image => Some((self.pictures.get(&mark.name, bind)?, mark.size)),
            MarkKind::Stain => {
                let stain = self.pictures.assets.stain(&mark.name)?;
                Some((self.pictures.get(&stain.image, bind)?, Vec2::splat(stain.side)))
            }
            _ => None,
        });
        self.found = found.collect();
    }

    /// The marks that need a stand-in.
    pub fn without_pictures<'a>(&self, frame: &'a Frame) -> impl Iterator<Item = &'a Mark> {
        frame.marks.iter().zip(&self.found).filter(|(_, found)| found.is_none()).map(|(mark, _)| mark)
    }

    pub fn draw(
        &self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass,
        pipelines: &Pipelines,
        shot: &Shot,
        frustum: &Frustum,
    ) {
        let Some(terrain) = shot.terrain else { return };
        let marks = shot.frame.marks.iter().zip(&self.found);
        let mut shown: Vec<_> = marks.filter_map(|(mark, found)| Some((mark, found.as_ref()?))).collect();
        shown.retain(|(mark, (_, size))| {
            shot.sees(frustum, Sphere { center: mark.position, radius: size.length() })
        });
        shown.sort_by_key(|(mark, _)| mark.layer);
        for (mark, (picture, size)) in shown {
            let (vertices, indices) = drape(terrain, mark, *size);
            pass.set_pipeline(&pipelines.decal);
            pass.set_bind_group(2, picture, &[]);
            Triangles::new(gpu, &vertices, &indices).draw(pass);
        }
    }
}

/// A mark that is not on the ground is level.
fn drape(terrain: &Terrain, mark: &Mark, size: Vec2) -> (Vec<DecalVertex>, Vec<u32>) {
    let (middle, size) = (mark.position.truncate(), size.abs());
    let floats = (terrain.height_at(middle) - mark.position.z).abs() > terrain.tile_size() / 64.0;
    let steps =
        (size.max_element() / terrain.tile_size() * 2.0).ceil().clamp(1.0, MOST_STEPS).max(1.0) as u32;
    let vertex = |index: u32| {
        let part = vec2((index % (steps + 1)) as f32, (index / (steps + 1)) as f32) / steps as f32;
        let place = middle + (part - 0.5) * size;
        DecalVertex {
            position: place.extend(if floats { mark.position.z } else { terrain.height_at(place) }),
            uv: vec2(part.x, 1.0 - part.y),
            tint: mark.color.map(share),
            lit: f32::from(mark.kind == MarkKind::Stain),
        }
    };
    let squares = (0..steps * steps).map(|square| square + square / steps);
    let indices = squares.flat_map(|at| [at, at + 1, at + steps + 2, at, at + steps + 2, at + steps + 1]);
    ((0..(steps + 1).pow(2)).map(vertex).collect(), indices.collect())
}
