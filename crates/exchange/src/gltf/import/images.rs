//! PNG and JPEG.

use scene::Image;
use std::io::Cursor;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

const LONGEST_SIDE: usize = 8192;

/// Takes its pixels from `pixels_left`, whether or not it turns out whole.
pub fn decode(name: &str, bytes: &[u8], pixels_left: &mut usize) -> Result<Image, String> {
    let mut admit = |width: usize, height: usize| {
        if !(1..=LONGEST_SIDE).contains(&width) || !(1..=LONGEST_SIDE).contains(&height) {
            return Err(format!("it is {width} by {height}, and the longest side may be {LONGEST_SIDE}"));
        }
        *pixels_left =
            pixels_left.checked_sub(width * height).ok_or("the textures before it leave no room")?;
        Ok(())
    };
    let (width, height, samples) = if bytes.starts_with(b"\x89PNG") {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(|error| error.to_string())?;
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        admit(width, height)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        reader.next_frame(&mut samples).map_err(|error| error.to_string())?;
        (width, height, samples)
    } else if bytes.starts_with(b"\xFF\xD8") {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
        decoder.decode_headers().map_err(|error| error.to_string())?;
        let (width, height) = decoder.dimensions().unwrap_or_default();
        admit(width, height)?;
        (width, height, decoder.decode().map_err(|error| error.to_string())?)
    } else {
        return Err("it is neither a PNG nor a JPEG".into());
    };
    let pixels = samples.chunks_exact((samples.len() / (width * height)).max(1)).take(width * height);
    let rgba: Vec<_> = match samples.len() / (width * height) {
        1 => pixels.flat_map(|it| [it[0], it[0], it[0], u8::MAX]).collect(),
        2 => pixels.flat_map(|it| [it[0], it[0], it[0], it[1]]).collect(),
        3 => pixels.flat_map(|it| [it[0], it[1], it[2], u8::MAX]).collect(),
        4 => samples,
        _ => return Err("its pixels do not fit its size".into()),
    };
    Ok(Image { name: name.into(), width: width as u32, height: height as u32, rgba })
}
