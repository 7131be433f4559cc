//! Pixels that are compressed in blocks of 4 by 4.

use super::{OPAQUE, Pixel, Size};
use crate::Error;
use crate::reader::Reader;

const SIDE: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Compression {
    Bc1,
    Bc2,
    Bc3,
    Bc4,
    Bc5,
    Bc7,
}

impl Compression {
    pub fn name(self) -> &'static str {
        ["bc1", "bc2", "bc3", "bc4", "bc5", "bc7"][self as usize]
    }

    pub fn read(self, reader: &mut Reader, Size { width, height }: Size) -> Result<Vec<Pixel>, Error> {
        let length = if matches!(self, Compression::Bc1 | Compression::Bc4) { 8 } else { 16 };
        let across = width.div_ceil(SIDE);
        let data = reader.take(across * height.div_ceil(SIDE) * length)?;
        let mut pixels = vec![Pixel::default(); width * height];
        for (index, block) in data.chunks(length).enumerate() {
            let (left, top) = (index % across * SIDE, index / across * SIDE);
            let inside = SIDE.min(width - left);
            for (y, row) in (top..height).zip(self.block(block).chunks(SIDE)) {
                pixels[y * width + left..][..inside].copy_from_slice(&row[..inside]);
            }
        }
        Ok(pixels)
    }

    fn block(self, block: &[u8]) -> [Pixel; SIDE * SIDE] {
        let mut pixels = [Pixel::default(); SIDE * SIDE];
        let (bytes, pitch) = (pixels.as_flattened_mut(), SIDE * size_of::<Pixel>());
        match self {
            Compression::Bc1 => bcdec_rs::bc1(block, bytes, pitch),
            Compression::Bc2 => bcdec_rs::bc2(block, bytes, pitch),
            Compression::Bc3 => bcdec_rs::bc3(block, bytes, pitch),
            Compression::Bc7 => bcdec_rs::bc7(block, bytes, pitch),
            Compression::Bc4 => {
                bcdec_rs::bc4(block, bytes, SIDE, false);
                return std::array::from_fn(|at| [bytes[at], bytes[at], bytes[at], OPAQUE]);
            }
            Compression::Bc5 => {
                bcdec_rs::bc5(block, bytes, SIDE * 2, false);
                return std::array::from_fn(|at| [bytes[at * 2], bytes[at * 2 + 1], 0, OPAQUE]);
            }
        }
        pixels
    }
}
