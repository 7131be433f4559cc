//! The terrain as chunks, each built when it is first seen.

use super::ground_mesh::{self, CHUNK};
use super::view::Sphere;
use crate::Size;
use crate::gpu::{Gpu, Triangles};
use crate::numbers::byte;
use glam::{IVec2, ivec2};
use scene::{Figure, Repaint, Stage, Terrain};
use std::sync::OnceLock;

pub struct Surfaces {
    pub ground: Triangles,
    /// How many of its first indices are of slopes that can be lit at their vertices.
    pub gentle: u32,
    pub water: Triangles,
}

pub struct Chunk {
    pub bounds: Sphere,
    first: IVec2,
    surfaces: OnceLock<Surfaces>,
}

impl Chunk {
    fn new(terrain: &Terrain, first: IVec2) -> Chunk {
        let (mut low, mut high) = (f32::MAX, f32::MIN);
        for y in first.y..=first.y + CHUNK {
            for x in first.x..=first.x + CHUNK {
                let corner = ground_mesh::corner(terrain, ivec2(x, y));
                let height = corner.ground + corner.rise;
                (low, high) = (low.min(height), high.max(corner.water.unwrap_or(height).max(height)));
            }
        }
        let place = |tile: IVec2| terrain.origin() + tile.as_vec2() * terrain.tile_size();
        let bounds = Sphere::around(place(first).extend(low), place(first + CHUNK).extend(high));
        Chunk { bounds, first, surfaces: OnceLock::new() }
    }

    pub fn surfaces(&self, gpu: &Gpu, terrain: &Terrain) -> &Surfaces {
        self.surfaces.get_or_init(|| {
            let mesh = ground_mesh::build(terrain, self.first);
            Surfaces {
                ground: Triangles::new(gpu, &mesh.ground, &mesh.ground_indices),
                gentle: mesh.gentle_indices,
                water: Triangles::new(gpu, &mesh.water, &mesh.water_indices),
            }
        })
    }
}

/// Chunks over the terrain, and a ring of them around it in which the ground fades into mist.
pub fn chunks(terrain: &Terrain) -> Vec<Chunk> {
    let starts = |corners: usize| (-CHUNK..corners as i32 - 1 + CHUNK).step_by(CHUNK as usize);
    let row = |y| starts(terrain.columns()).map(move |x| Chunk::new(terrain, ivec2(x, y)));
    starts(terrain.rows()).flat_map(row).collect()
}

/// A texel for each corner: its colour and the brightness of its pictures, darkened where trees stand over it.
pub fn colors(gpu: &Gpu, stage: &Stage, repainted: &[Repaint]) -> wgpu::TextureView {
    let Some(terrain) = &stage.terrain else { return gpu.image(Size { width: 1, height: 1 }, &[[0; 4]]) };
    let (columns, rows) = (terrain.columns(), terrain.rows());
    let mut canopy = vec![0.0_f32; columns * rows];
    for tree in stage.props.iter().filter(|prop| matches!(prop.figure, Figure::Tree | Figure::Conifer)) {
        let (column, row, within) = terrain.locate(tree.position.truncate());
        for (x, across) in [(column, 1.0 - within.x), (column + 1, within.x)] {
            for (y, along) in [(row, 1.0 - within.y), (row + 1, within.y)] {
                canopy[y * columns + x] += across * along;
            }
        }
    }

    let [width, height] = [columns, rows].map(|side| side.min(gpu.longest_side() as usize));
    let texel = |index: usize| {
        let (column, row) = (index % width * columns / width, index / width * rows / height);
        let [red, green, blue] =
            match repainted.binary_search_by_key(&(row * columns + column), |it| it.corner as usize) {
                Ok(found) => repainted[found].color.map(|channel| f32::from(channel) / 255.0),
                Err(_) => terrain.corner(column, row).color,
            };
        let light = 1.0 - 0.2 * canopy[row * columns + column].min(1.0);
        [
            byte(red * light),
            byte(green * light),
            byte(blue * light),
            byte(light * (1.0 - terrain.corner(column, row).gloom)),
        ]
    };
    let texels: Vec<_> = (0..width * height).map(texel).collect();
    gpu.image(Size { width: width as u32, height: height as u32 }, &texels)
}
