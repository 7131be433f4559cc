//! Pictures: BLP, TGA and DDS. Only the largest mipmap is read, as the small ones are often broken.

mod blocks;
mod blp;
mod dds;
#[cfg(test)]
mod tests;
mod tga;

use crate::error::looks_like;
use crate::reader::Reader;
use crate::{Error, Files, limits};
use serde::Serialize;

type Pixel = [u8; 4];
const OPAQUE: u8 = u8::MAX;

/// A decoded picture. It serialises without its pixels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Texture {
    /// `blp1`, `blp2`, `tga` or `dds`.
    pub container: &'static str,
    /// How it was stored, such as `jpeg`, `palette` or `bc3`.
    pub encoding: &'static str,
    /// In pixels, and at least 1.
    pub width: u32,
    /// In pixels, and at least 1.
    pub height: u32,
    /// Whether no pixel lets anything through.
    pub opaque: bool,
    /// Rows from the top, four bytes to a pixel.
    #[serde(skip)]
    pub rgba: Vec<u8>,
}

impl Texture {
    /// The game tries these in place of each other.
    pub const EXTENSIONS: [&str; 3] = ["blp", "tga", "dds"];

    /// Content decides the format. A TGA has no magic number, so it is what is left.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Texture, Error> {
        match bytes.first_chunk() {
            Some([b'B', b'L', b'P', _]) => blp::parse(file, bytes),
            Some(dds::MAGIC) => dds::parse(file, bytes),
            _ if tga::is_likely(bytes) => tga::parse(file, bytes),
            _ => Err(Error::UnknownFormat { file: file.into(), looks_like: looks_like(bytes) }),
        }
    }

    fn new(container: &'static str, encoding: &'static str, size: Size, pixels: Vec<Pixel>) -> Texture {
        let opaque = pixels.iter().all(|pixel| pixel[3] == OPAQUE);
        let (width, height) = (size.width as u32, size.height as u32);
        Texture { container, encoding, width, height, opaque, rgba: pixels.into_flattened() }
    }
}

impl Files {
    /// The texture at a path, under any of [`Texture::EXTENSIONS`]. A damaged one gives way to one below it.
    pub fn texture(&self, path: &str) -> Result<Option<Texture>, Error> {
        let mut failure = None;
        for candidate in self.alike(path, &Texture::EXTENSIONS) {
            match self.parse(&candidate, Texture::parse) {
                Ok(None) => {}
                Ok(found) => return Ok(found),
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        failure.map_or(Ok(None), Err)
    }
}

/// Within the limit, so that no arithmetic on it overflows.
#[derive(Clone, Copy)]
struct Size {
    width: usize,
    height: usize,
}

impl Size {
    fn new(file: &str, reader: &Reader, width: u32, height: u32) -> Result<Size, Error> {
        if width.min(height) == 0 {
            return Err(reader.damaged(0, format!("{width} by {height} pixels make no picture")));
        }
        if u64::from(width) * u64::from(height) > limits::TEXTURE_PIXELS {
            let side = limits::TEXTURE_PIXELS.isqrt();
            let excess =
                format!("it has {width} by {height} pixels, and the limit is as many as {side} by {side}");
            return Err(Error::OverLimit { file: file.into(), excess });
        }
        Ok(Size { width: width as usize, height: height as usize })
    }

    fn pixels(self) -> usize {
        self.width * self.height
    }
}

/// Where red, green, blue and opacity lie in a little-endian number. A channel with no bits is full.
#[derive(Clone, Copy)]
struct Masks([u32; 4]);

impl Masks {
    const BGRA: Masks = Masks([0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000]);

    fn pixel(self, bytes: &[u8]) -> Pixel {
        if let (&[b, g, r, a], true) = (bytes, self.0 == Masks::BGRA.0) {
            return [r, g, b, a];
        }
        let word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
        self.0.map(|mask| match u64::from(mask) {
            0 => OPAQUE,
            full => ((u64::from(word & mask) * 255 + full / 2) / full) as u8,
        })
    }

    fn read(self, reader: &mut Reader, count: usize, bytes_each: usize) -> Result<Vec<Pixel>, Error> {
        Ok(reader.take(count * bytes_each)?.chunks(bytes_each).map(|bytes| self.pixel(bytes)).collect())
    }
}
