//! Stored pixels to red, green, blue and opacity.

use serde::Serialize;

type Pixel = [u8; 4];
const OPAQUE: u8 = u8::MAX;
const BLOCK_SIDE: usize = 4;

/// How pixels are stored. Channels are named from the top bits of a little-endian number down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Encoding {
    /// Two bytes, with one bit of opacity.
    Argb1555,
    /// Two bytes, opaque.
    Rgb565,
    /// Two bytes, opaque.
    Rgb555,
    /// Two bytes.
    Argb4444,
    /// One byte, opaque.
    Grey,
    /// Four bytes.
    Argb8888,
    /// Four bytes, opaque.
    Xrgb8888,
    /// Three bytes, opaque.
    Rgb888,
    /// Two palette indices to a byte, the low half first.
    Palette4,
    /// A palette index in each byte.
    Palette8,
    /// Blocks of 4 by 4, with one bit of opacity.
    Dxt1,
    /// Blocks of 4 by 4, with four bits of opacity.
    Dxt3,
    /// Blocks of 4 by 4, with blended opacity.
    Dxt5,
}

impl Encoding {
    /// The bytes that a picture takes.
    pub(super) fn size(self, width: usize, height: usize) -> usize {
        let (pixels, blocks) = (width * height, width.div_ceil(BLOCK_SIDE) * height.div_ceil(BLOCK_SIDE));
        match self {
            Self::Palette4 => pixels.div_ceil(2),
            Self::Grey | Self::Palette8 => pixels,
            Self::Argb1555 | Self::Rgb565 | Self::Rgb555 | Self::Argb4444 => pixels.saturating_mul(2),
            Self::Rgb888 => pixels.saturating_mul(3),
            Self::Argb8888 | Self::Xrgb8888 => pixels.saturating_mul(4),
            Self::Dxt1 => blocks.saturating_mul(8),
            Self::Dxt3 | Self::Dxt5 => blocks.saturating_mul(16),
        }
    }

    pub(super) fn decode(self, data: &[u8], palette: &[Pixel], width: usize, height: usize) -> Vec<Pixel> {
        let look_up = |index: u8| palette.get(usize::from(index)).copied().unwrap_or_default();
        match self {
            Self::Argb1555 => packed(data, [(10, 5), (5, 5), (0, 5), (15, 1)]),
            Self::Rgb565 => packed(data, [(11, 5), (5, 6), (0, 5), (0, 0)]),
            Self::Rgb555 => packed(data, [(10, 5), (5, 5), (0, 5), (0, 0)]),
            Self::Argb4444 => packed(data, [(8, 4), (4, 4), (0, 4), (12, 4)]),
            Self::Grey => each(data, |[grey]| [grey, grey, grey, OPAQUE]),
            Self::Argb8888 => each(data, |[b, g, r, a]| [r, g, b, a]),
            Self::Xrgb8888 => each(data, |[b, g, r, _]| [r, g, b, OPAQUE]),
            Self::Rgb888 => each(data, |[b, g, r]| [r, g, b, OPAQUE]),
            Self::Palette4 => data
                .iter()
                .flat_map(|pair| [pair & 0xF, pair >> 4])
                .take(width * height)
                .map(look_up)
                .collect(),
            Self::Palette8 => each(data, |[index]| look_up(index)),
            Self::Dxt1 => blocks::<8>(data, width, height, bcdec_rs::bc1),
            Self::Dxt3 => blocks::<16>(data, width, height, bcdec_rs::bc2),
            Self::Dxt5 => blocks::<16>(data, width, height, bcdec_rs::bc3),
        }
    }
}

fn each<const N: usize>(data: &[u8], decode: impl Fn([u8; N]) -> Pixel) -> Vec<Pixel> {
    data.as_chunks().0.iter().copied().map(decode).collect()
}

/// `channels` gives the lowest bit and the bit count of each. One with no bits is full.
fn packed(data: &[u8], channels: [(u32, u32); 4]) -> Vec<Pixel> {
    each(data, |bytes| {
        let word = u32::from(u16::from_le_bytes(bytes));
        channels.map(|(shift, bits)| {
            let full = (1 << bits) - 1;
            (((word >> shift) & full) * 255 + full / 2).checked_div(full).map_or(OPAQUE, |value| value as u8)
        })
    })
}

fn blocks<const N: usize>(
    data: &[u8],
    width: usize,
    height: usize,
    decode: fn(&[u8], &mut [u8], usize),
) -> Vec<Pixel> {
    let mut pixels = vec![Pixel::default(); width * height];
    let corners = (0..height)
        .step_by(BLOCK_SIDE)
        .flat_map(|top| (0..width).step_by(BLOCK_SIDE).map(move |left| (left, top)));
    for ((left, top), block) in corners.zip(data.as_chunks::<N>().0) {
        let mut rows = [[Pixel::default(); BLOCK_SIDE]; BLOCK_SIDE];
        decode(block, rows.as_flattened_mut().as_flattened_mut(), BLOCK_SIDE * size_of::<Pixel>());
        let inside = BLOCK_SIDE.min(width - left);
        for (y, row) in (top..height).zip(&rows) {
            pixels[y * width + left..][..inside].copy_from_slice(&row[..inside]);
        }
    }
    pixels
}
