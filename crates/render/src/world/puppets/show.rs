//! One picture's draws, in order, with those that differ only by their instance made one.

use super::pipelines::{Instance, Output, PuppetPipelines, Style};
use super::sprites::Sprites;
use crate::gpu::Triangles;
use crate::world::pools::Pool;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
use wgpu::RenderPass;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pass {
    /// With the number of coats under it.
    Solid(u8),
    Sky,
    Translucent,
}

#[derive(Clone)]
pub enum Shape {
    Mesh(Arc<Triangles>),
    /// Among the frame's sprites' indices.
    Sprites(Range<u32>),
}

pub struct Draw {
    pub pass: Pass,
    /// Of its player, from the eye.
    pub distance: f32,
    pub priority: i32,
    pub style: Style,
    pub shape: Shape,
    pub texture: wgpu::BindGroup,
    pub instance: Instance,
}

impl Draw {
    fn mesh(&self) -> Option<*const Triangles> {
        match &self.shape {
            Shape::Mesh(triangles) => Some(Arc::as_ptr(triangles)),
            Shape::Sprites(_) => None,
        }
    }

    fn is_like(&self, other: &Draw) -> bool {
        self.mesh().is_some()
            && (self.pass, self.style, self.mesh()) == (other.pass, other.style, other.mesh())
            && self.texture == other.texture
    }
}

pub struct Show<'p> {
    pipelines: &'p PuppetPipelines,
    draws: Vec<Draw>,
    /// The instances, the joints and the sprites; absent if there is nothing to draw.
    buffers: Option<(wgpu::Buffer, wgpu::BindGroup, Triangles)>,
    /// Shade on the ground.
    pub pools: Vec<Pool>,
}

impl<'p> Show<'p> {
    pub fn new(
        pipelines: &'p PuppetPipelines,
        mut draws: Vec<Draw>,
        joints: Vec<[[f32; 4]; 3]>,
        sprites: &Sprites,
        pools: Vec<Pool>,
    ) -> Show<'p> {
        // Meshes are numbered as they come, since their addresses differ from run to run.
        let mut numbers = HashMap::new();
        for draw in &draws {
            let next = numbers.len();
            numbers.entry(draw.mesh()).or_insert(next);
        }
        draws.sort_by_cached_key(|draw| match draw.pass {
            Pass::Solid(_) => {
                (draw.pass, Some(draw.style), numbers[&draw.mesh()], draw.distance.to_bits(), false, 0)
            }
            _ => (draw.pass, None, 0, !draw.distance.to_bits(), !draw.style.writes_depth, draw.priority),
        });
        let buffers = (!draws.is_empty()).then(|| {
            let (gpu, instances) =
                (&pipelines.gpu, draws.iter().map(|draw| draw.instance).collect::<Vec<_>>());
            let sprites = Triangles::new(gpu, &sprites.vertices, &sprites.indices);
            (gpu.buffer(wgpu::BufferUsages::VERTEX, &instances), pipelines.joints(joints), sprites)
        });
        Show { pipelines, draws, buffers, pools }
    }

    pub fn draw_solid(&self, pass: &mut RenderPass) {
        self.draw(pass, |draw| matches!(draw.pass, Pass::Solid(_)).then_some(draw.style));
    }

    pub fn draw_sky(&self, pass: &mut RenderPass) {
        self.draw(pass, |draw| (draw.pass == Pass::Sky).then_some(draw.style));
    }

    pub fn draw_translucent(&self, pass: &mut RenderPass) {
        self.draw(pass, |draw| (draw.pass == Pass::Translucent).then_some(draw.style));
    }

    pub fn draw_casters(&self, pass: &mut RenderPass) {
        let casting = |style| Style { output: Output::Shadow, two_sided: true, ..style };
        self.draw(pass, |draw| (draw.pass == Pass::Solid(0)).then(|| casting(draw.style)));
    }

    fn draw(&self, pass: &mut RenderPass, style_of: impl Fn(&Draw) -> Option<Style>) {
        let Some((instances, joints, sprites)) = &self.buffers else { return };
        let (mut run, mut bound) = (0..0, None);
        for like in self.draws.chunk_by(Draw::is_like) {
            run = run.end..run.end + like.len() as u32;
            let (draw, Some(style)) = (&like[0], style_of(&like[0])) else { continue };
            if bound.replace(style) != Some(style) {
                pass.set_pipeline(&self.pipelines.get(style));
                pass.set_bind_group(3, joints, &[]);
                pass.set_vertex_buffer(1, instances.slice(..));
            }
            pass.set_bind_group(2, &draw.texture, &[]);
            match &draw.shape {
                Shape::Mesh(triangles) => triangles.draw_instances(pass, run.clone()),
                Shape::Sprites(indices) if indices.is_empty() => {}
                Shape::Sprites(indices) => {
                    sprites.bind(pass);
                    pass.draw_indexed(indices.clone(), 0, run.clone());
                }
            }
        }
    }
}
