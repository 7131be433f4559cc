//! Textures to and from PNG, and from JPEG.

use scene::Image;
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

const LONGEST_SIDE: usize = 8192;

/// Is told how many pixels are about to be decoded, and may refuse them.
pub type Admit<'a> = &'a mut dyn FnMut(usize) -> Result<(), String>;

/// Nothing if it has fewer pixels than its size says.
pub fn to_png(image: &Image) -> Option<Vec<u8>> {
    let length = (image.width as usize).checked_mul(image.height as usize)?.checked_mul(4)?;
    let (pixels, mut bytes) = (image.rgba.get(..length)?, Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, image.width, image.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(pixels).and_then(|()| writer.finish()).ok()?;
    Some(bytes)
}

/// A PNG or a JPEG.
pub fn decode(name: &str, bytes: &[u8], admit: Admit) -> Result<Image, String> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => from_png(name, bytes, admit),
        [0xFF, 0xD8, ..] => from_jpeg(name, bytes, admit),
        _ => Err("it is neither a PNG nor a JPEG".into()),
    }
}

pub fn from_png(name: &str, bytes: &[u8], admit: Admit) -> Result<Image, String> {
    let damaged = |cause| format!("it is no whole PNG: {cause}");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(damaged)?;
    let size = (reader.info().width as usize, reader.info().height as usize);
    admit(pixel_count(size)?)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    reader.next_frame(&mut samples).map_err(damaged)?;
    image(name, size, samples)
}

fn from_jpeg(name: &str, bytes: &[u8], admit: Admit) -> Result<Image, String> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(|error| error.to_string())?;
    let size = decoder.dimensions().unwrap_or_default();
    admit(pixel_count(size)?)?;
    image(name, size, decoder.decode().map_err(|error| error.to_string())?)
}

fn pixel_count((width, height): (usize, usize)) -> Result<usize, String> {
    if width.min(height) == 0 || width.max(height) > LONGEST_SIDE {
        return Err(format!("it is {width} by {height}, and the limit is {LONGEST_SIDE} pixels a side"));
    }
    Ok(width * height)
}

/// From one to four samples to a pixel.
fn image(name: &str, (width, height): (usize, usize), samples: Vec<u8>) -> Result<Image, String> {
    let rgba = match (samples.len() / (width * height), samples.len() % (width * height)) {
        (1, 0) => samples.iter().flat_map(|&grey| [grey, grey, grey, u8::MAX]).collect(),
        (2, 0) => {
            samples.as_chunks().0.iter().flat_map(|&[grey, opacity]| [grey, grey, grey, opacity]).collect()
        }
        (3, 0) => {
            samples.as_chunks().0.iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect()
        }
        (4, 0) => samples,
        _ => return Err("its pixels do not fit its size".into()),
    };
    Ok(Image { name: name.into(), width: width as u32, height: height as u32, rgba })
}
