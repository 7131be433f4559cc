//! Blizzard's textures: BLP1, and the BLP2 of World of Warcraft that some imports are left in.

use super::blocks::Compression;
use super::{Masks, OPAQUE, Pixel, Size, Texture};
use crate::Error;
use crate::reader::Reader;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

const MIPMAP_SLOTS: usize = 16;
const PALETTE_COLORS: usize = 256;

enum Storage {
    Jpeg,
    Palette,
    Blocks(Compression),
    Plain,
}

pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<Texture, Error> {
    let mut reader = Reader::new(file, bytes);
    let [.., digit] = reader.array::<4>()?;
    let content = reader.u32()?;
    let (container, storage, alpha_bits) = match digit {
        b'1' => ("blp1", if content == 0 { Storage::Jpeg } else { Storage::Palette }, reader.u32()?),
        b'2' => {
            let [encoding, alpha_bits, compression, _mipmaps] = reader.array()?;
            let storage = match (content, encoding, compression) {
                (0, ..) => Storage::Jpeg,
                (_, 1, _) => Storage::Palette,
                (_, 2, 1) => Storage::Blocks(Compression::Bc2),
                (_, 2, 7) => Storage::Blocks(Compression::Bc3),
                (_, 2, _) => Storage::Blocks(Compression::Bc1),
                _ => Storage::Plain,
            };
            ("blp2", storage, alpha_bits.into())
        }
        _ => {
            let version = i32::from(digit) - i32::from(b'0');
            return Err(Error::UnsupportedVersion { file: file.into(), version, supported: "1 to 2".into() });
        }
    };
    let [width, height] = reader.several(Reader::u32)?;
    let size = Size::new(file, &reader, width, height)?;
    reader.skip(if digit == b'1' { 8 } else { 0 })?;
    let [offset, ..] = reader.several::<_, MIPMAP_SLOTS>(Reader::u32)?;
    let [length, ..] = reader.several::<_, MIPMAP_SLOTS>(Reader::u32)?;
    let mut level = Reader::new(file, bytes);
    level.skip(offset as usize)?;

    let (encoding, mut pixels) = match storage {
        Storage::Jpeg => {
            let shared = reader.u32()? as usize;
            let own = level.rest().get(..length as usize).unwrap_or(level.rest());
            let pixels = jpeg(&[reader.take(shared)?, own].concat(), size);
            ("jpeg", pixels.map_err(|cause| level.damaged(0, format!("its JPEG data is bad: {cause}")))?)
        }
        Storage::Palette => ("palette", indexed(reader.rest(), &mut level, size, alpha_bits)?),
        Storage::Blocks(compression) => (compression.name(), compression.read(&mut level, size)?),
        Storage::Plain => ("plain", Masks::BGRA.read(&mut level, size.pixels(), 4)?),
    };
    if alpha_bits == 0 {
        pixels.iter_mut().for_each(|pixel| pixel[3] = OPAQUE);
    }
    Ok(Texture::new(container, encoding, size, pixels))
}

/// The planes are plain blue, green, red and opacity, whatever the JPEG's markers say.
fn jpeg(bytes: &[u8], size: Size) -> Result<Vec<Pixel>, String> {
    // The game crops or pads a JPEG of another size than the header's.
    let slack = |side: usize| side.saturating_mul(2).max(16);
    let options =
        DecoderOptions::default().set_max_width(slack(size.width)).set_max_height(slack(size.height));
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(|error| error.to_string())?;
    let (space, (width, _)) =
        decoder.input_colorspace().zip(decoder.dimensions()).ok_or("it has no frame")?;
    let planes = space.num_components();
    if !matches!(space, ColorSpace::Luma) && !(3..=4).contains(&planes) || width == 0 {
        return Err(format!("it has {planes} planes of width {width}"));
    }
    decoder.set_options(options.jpeg_set_out_colorspace(space));
    let samples = decoder.decode().map_err(|error| error.to_string())?;
    let mut pixels = vec![Pixel::default(); size.pixels()];
    for (to, from) in pixels.chunks_mut(size.width).zip(samples.chunks(width * planes)) {
        for (pixel, sample) in to.iter_mut().zip(from.chunks(planes)) {
            *pixel = match *sample {
                [b, g, r, a] => [r, g, b, a],
                [b, g, r] => [r, g, b, OPAQUE],
                _ => [sample[0], sample[0], sample[0], OPAQUE],
            };
        }
    }
    Ok(pixels)
}

/// Optimisers cut the palette short, and leave out opacity that the header promises.
fn indexed(palette: &[u8], level: &mut Reader, size: Size, alpha_bits: u32) -> Result<Vec<Pixel>, Error> {
    let mut colors = [[0, 0, 0, OPAQUE]; PALETTE_COLORS];
    for (color, &[b, g, r, _]) in colors.iter_mut().zip(palette.as_chunks().0) {
        *color = [r, g, b, OPAQUE];
    }
    let mut pixels: Vec<_> = level.take(size.pixels())?.iter().map(|&at| colors[usize::from(at)]).collect();
    if let bits @ (1 | 4 | 8) = alpha_bits as usize
        && let Ok(alphas) = level.take((size.pixels() * bits).div_ceil(8))
    {
        let full = OPAQUE >> (8 - bits);
        for (index, pixel) in pixels.iter_mut().enumerate() {
            pixel[3] = (alphas[index * bits / 8] >> (index * bits % 8) & full) * (OPAQUE / full);
        }
    }
    Ok(pixels)
}
