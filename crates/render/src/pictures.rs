//! The stage's images on the device, by path.

use crate::gpu::Gpu;
use crate::texels::Texels;
use scene::Store;
use std::collections::BTreeMap;

const LONGEST_SIDE: u32 = 2048;
/// Past this, the next frame starts afresh.
const BUDGET_BYTES: usize = 128 << 20;
/// A script can make up names without end, so even an absent image counts.
const ENTRY_BYTES: usize = 1024;

/// `T` is whatever its user needs to draw an image with.
pub struct Pictures<T> {
    gpu: Gpu,
    pub assets: Store,
    known: BTreeMap<String, Option<T>>,
    bytes: usize,
}

impl<T: Clone> Pictures<T> {
    pub fn new(gpu: &Gpu, assets: Store) -> Pictures<T> {
        Pictures { gpu: gpu.clone(), assets, known: BTreeMap::new(), bytes: 0 }
    }

    /// `prepare` is given the image premultiplied and with mipmaps, when it is first asked for.
    pub fn get(&mut self, path: &str, prepare: impl FnOnce(wgpu::TextureView) -> T) -> Option<T> {
        if path.is_empty() {
            return None;
        }
        if let Some(known) = self.known.get(path) {
            return known.clone();
        }
        let longest = LONGEST_SIDE.min(self.gpu.longest_side());
        let texels = self.assets.image(path).and_then(|image| Texels::new(&image, longest));
        self.bytes += ENTRY_BYTES + texels.as_ref().map_or(0, |texels| size_of_val(&*texels.levels));
        let prepared = texels.map(|texels| prepare(self.gpu.mipmapped_image(texels.size, &texels.levels)));
        self.known.insert(path.to_owned(), prepared.clone());
        prepared
    }

    /// Between frames: gives up everything if it has grown too large.
    pub fn trim(&mut self) -> Vec<T> {
        if self.bytes <= BUDGET_BYTES {
            return Vec::new();
        }
        self.bytes = 0;
        std::mem::take(&mut self.known).into_values().flatten().collect()
    }
}
