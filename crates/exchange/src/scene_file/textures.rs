//! Textures, as PNG.

use super::fault::{Fault, Outcome, require};
use super::packed;
use super::stored::{Reader, Stored, Writer};
use base64::prelude::{BASE64_STANDARD, Engine};
use png::Transformations;
use scene::Image;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const LONGEST_SIDE: u32 = 8192;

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

    /// An image whose bytes do not fit its size gives an empty file, which the reading back refuses.
    fn store(&self, _: &mut Writer) -> Texture {
        Texture { name: self.name.clone(), png: BASE64_STANDARD.encode(encode(self).unwrap_or_default()) }
    }

    fn load(form: Texture, reader: &mut Reader) -> Outcome<Image> {
        let damaged = |cause| Fault::new(format!("it is no whole PNG: {cause}")).within("png");
        let bytes = packed::decode(&form.png).map_err(|fault| fault.within("png"))?;
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::normalize_to_color8());
        let mut png = decoder.read_info().map_err(damaged)?;
        let (width, height) = png.info().size();
        let cause = format_args!("it is {width} by {height}, and the limit is {LONGEST_SIDE} pixels a side");
        require(width.max(height) <= LONGEST_SIDE, "png", cause)?;
        let length = width as usize * height as usize * 4;
        reader.spend(length)?;
        let mut rgba = vec![0; png.output_buffer_size().unwrap_or_default()];
        let frame = png.next_frame(&mut rgba).map_err(damaged)?;
        if frame.color_type == png::ColorType::GrayscaleAlpha {
            rgba =
                rgba.as_chunks().0.iter().flat_map(|&[grey, opacity]| [grey, grey, grey, opacity]).collect();
        }
        require(rgba.len() == length, "png", "its pixels do not fill it")?;
        Ok(Image { name: form.name, width, height, rgba })
    }
}

fn encode(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width, image.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.rgba)?;
    writer.finish()?;
    Ok(bytes)
}
