//! Finds textures in dictionaries, and decodes each once.

use super::cache::Cache;
use crate::files::Files;
use gta_files::Error;
use gta_files::txd::{Dictionary, Texture};
use scene::Image;
use std::sync::{Arc, OnceLock};

type Entry = (Texture, OnceLock<Arc<Image>>);

pub(super) struct Textures(Cache<Result<Arc<[Entry]>, Error>>);

impl Textures {
    pub fn new() -> Textures {
        Textures(Cache::new())
    }

    /// `None` if the dictionary lacks the texture, or is itself absent.
    pub fn find(&self, files: &Files, txd: &str, name: &str) -> Result<Option<Arc<Image>>, Error> {
        let entries = self.0.get(txd, || {
            let dictionary = files.parse(&format!("{txd}.txd"), Dictionary::parse)?;
            let textures = dictionary.into_iter().flat_map(|dictionary| dictionary.textures);
            let drawable = textures.filter(|texture| texture.width > 0 && texture.height > 0);
            Ok(drawable.map(|texture| (texture, OnceLock::new())).collect())
        })?;
        let entry = entries.iter().find(|(texture, _)| texture.name.eq_ignore_ascii_case(name));
        Ok(entry.map(|(texture, image)| image.get_or_init(|| decode(texture)).clone()))
    }
}

fn decode(texture: &Texture) -> Arc<Image> {
    let (width, height) = (texture.width.into(), texture.height.into());
    Arc::new(Image { name: texture.name.clone(), width, height, rgba: texture.rgba() })
}
