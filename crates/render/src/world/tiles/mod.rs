//! The terrain's textures: every sheet in one atlas, and for each tile the cells that are stacked on it.

mod atlas;
mod layers;

use crate::Size;
use crate::gpu::Gpu;
use atlas::Atlas;
use layers::Catalogue;
use scene::{Repaint, Stage, Terrain};

pub struct Tiles {
    pub atlas: wgpu::TextureView,
    catalogue: Catalogue,
}

impl Tiles {
    /// Nothing unless the stage has some picture for its terrain.
    pub fn new(gpu: &Gpu, stage: &Stage) -> Option<Tiles> {
        let terrain = stage.terrain.as_ref()?;
        let fits = terrain.columns().max(terrain.rows()) <= gpu.longest_side() as usize;
        let tileset = stage.assets.tileset().filter(|_| fits)?;
        let mut images = Vec::new();
        let catalogue = Catalogue::new(&tileset, &mut images);
        let Atlas { size, levels } = (!images.is_empty()).then(|| Atlas::new(&images, gpu.longest_side()))?;
        Some(Tiles { atlas: gpu.mipmapped_image(size, &levels), catalogue })
    }

    /// A texel for each tile, which names its cells from the bottom up.
    pub fn layers(&self, gpu: &Gpu, terrain: &Terrain, repainted: &[Repaint]) -> wgpu::TextureView {
        let size = Size { width: terrain.columns() as u32 - 1, height: terrain.rows() as u32 - 1 };
        upload(gpu, size, &self.catalogue.layers(terrain, repainted))
    }
}

/// What is bound where there are no [`Tiles`].
pub fn no_layers(gpu: &Gpu) -> wgpu::TextureView {
    upload(gpu, Size { width: 1, height: 1 }, &[[0; 4]])
}

fn upload(gpu: &Gpu, size: Size, layers: &[[u16; 4]]) -> wgpu::TextureView {
    gpu.filled_texture(size, wgpu::TextureFormat::Rgba16Uint, layers)
}
