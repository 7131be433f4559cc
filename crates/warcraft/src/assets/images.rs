//! Textures.

use super::MapAssets;
use scene::Image;
use std::sync::Arc;

impl MapAssets {
    pub(super) fn read_image(&self, path: &str) -> Option<Arc<Image>> {
        let texture = self.usable(self.files.texture(path))?;
        Some(Arc::new(Image {
            name: path.into(),
            width: texture.width,
            height: texture.height,
            rgba: texture.rgba,
        }))
    }
}
