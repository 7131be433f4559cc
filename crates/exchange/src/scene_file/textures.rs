//! Textures, as PNG.

use super::fault::{Fault, Outcome};
use super::packed;
use super::stored::{Reader, Stored, Writer};
use crate::images;
use base64::prelude::{BASE64_STANDARD, Engine};
use scene::Image;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A picture.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Texture {
    #[serde(default)]
    name: String,
    /// A PNG file in base64.
    png: String,
}

impl Stored for Image {
    type Form = Texture;

    /// An image with too few pixels gives an empty file, which the reading back refuses.
    fn store(&self, _: &mut Writer) -> Texture {
        Texture {
            name: self.name.clone(),
            png: BASE64_STANDARD.encode(images::to_png(self).unwrap_or_default()),
        }
    }

    fn load(form: Texture, reader: &mut Reader) -> Outcome<Image> {
        let bytes = packed::decode(&form.png).map_err(|fault| fault.within("png"))?;
        let admit = &mut |pixels: usize| reader.spend(pixels * 4).map_err(|fault| fault.cause);
        images::from_png(&form.name, &bytes, admit).map_err(|cause| Fault::new(cause).within("png"))
    }
}
