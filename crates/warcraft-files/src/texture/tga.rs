//! Truevision pictures.

use super::{Masks, OPAQUE, Pixel, Size, Texture};
use crate::Error;
use crate::reader::Reader;

const INDEXED: u8 = 1;
const GREY: u8 = 3;
const IN_RUNS: u8 = 8;
const FROM_THE_RIGHT: u8 = 0x10;
const FROM_THE_TOP: u8 = 0x20;

pub(super) fn is_likely(bytes: &[u8]) -> bool {
    matches!(bytes.first_chunk::<18>(), Some([_, 0 | 1, 1..=3 | 9..=11, .., 8 | 15 | 16 | 24 | 32, _]))
}

pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<Texture, Error> {
    let mut reader = Reader::new(file, bytes);
    let [comment, has_palette, kind] = reader.array()?;
    let ([first_color, colors], color_bits) = (reader.several(Reader::u16)?, reader.u8()?);
    let [_left, _top, width, height] = reader.several(Reader::u16)?;
    let size = Size::new(file, &reader, width.into(), height.into())?;
    let [bits, layout] = reader.array()?;
    reader.skip(comment.into())?;

    let has_alpha = layout & 0x0F != 0;
    let palette = reader.when(has_palette == 1, |reader| {
        masks(color_bits, has_alpha).read(
            reader,
            colors.into(),
            usize::from(color_bits.div_ceil(8)).clamp(1, 4),
        )
    })?;
    let (palette, masks) = (palette.unwrap_or_default(), masks(bits, has_alpha));
    let pixel = |bytes: &[u8]| match (kind & !IN_RUNS, bytes) {
        (INDEXED, _) => {
            let index = u16::from_le_bytes([bytes[0], bytes.get(1).copied().unwrap_or(0)]);
            palette.get(usize::from(index.wrapping_sub(first_color))).copied().unwrap_or_default()
        }
        (GREY, &[grey, alpha]) => [grey, grey, grey, alpha],
        (_, &[grey]) => [grey, grey, grey, OPAQUE],
        _ => masks.pixel(bytes),
    };

    let (mut pixels, bytes_each) = (Vec::<Pixel>::new(), usize::from(bits.div_ceil(8)));
    while let left @ 1.. = size.pixels() - pixels.len() {
        let packet = reader.when(kind & IN_RUNS != 0, Reader::u8)?;
        let count = packet.map_or(left, |packet| left.min(usize::from(packet & 0x7F) + 1));
        if packet.is_some_and(|packet| packet & 0x80 != 0) {
            pixels.extend(std::iter::repeat_n(pixel(reader.take(bytes_each)?), count));
        } else {
            pixels.extend(reader.take(count * bytes_each)?.chunks(bytes_each).map(pixel));
        }
    }
    // Many programs write a fourth channel of zeros and declare no opacity.
    if !has_alpha && pixels.iter().all(|pixel| pixel[3] == 0) {
        pixels.iter_mut().for_each(|pixel| pixel[3] = OPAQUE);
    }
    let from_the_bottom = layout & FROM_THE_TOP == 0;
    if from_the_bottom {
        pixels.reverse();
    }
    if from_the_bottom != (layout & FROM_THE_RIGHT != 0) {
        pixels.chunks_mut(size.width).for_each(<[Pixel]>::reverse);
    }
    Ok(Texture::new("tga", if kind & IN_RUNS == 0 { "plain" } else { "runs" }, size, pixels))
}

fn masks(bits: u8, has_alpha: bool) -> Masks {
    match bits {
        15 | 16 => Masks([0x7C00, 0x03E0, 0x001F, if bits == 16 && has_alpha { 0x8000 } else { 0 }]),
        32 => Masks::BGRA,
        _ => Masks([0xFF_0000, 0xFF00, 0xFF, 0]),
    }
}
