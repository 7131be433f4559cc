//! Texture dictionaries (`.txd`).

mod pixels;

pub use pixels::Encoding;

use crate::Error;
use crate::dff::chunk::{self, Kind};
use crate::reader::Reader;
use serde::Serialize;

const DICTIONARY: Kind = Kind(0x16, "texture dictionary");
const TEXTURE: Kind = Kind(0x15, "texture");
const DIRECT3D_8: u32 = 8;
const DIRECT3D_9: u32 = 9;

const COLOR_FORMAT: u32 = 0x0F00;
const PALETTE_OF_256: u32 = 0x2000;
const PALETTE_OF_16: u32 = 0x4000;

/// A file of textures.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Dictionary {
    /// In the file's order.
    pub textures: Vec<Texture>,
}

/// The largest level of a texture, still encoded.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Texture {
    /// What materials call it, in any case.
    pub name: String,
    /// The name of the picture that its opacity came from, if any.
    pub mask: String,
    /// In pixels.
    pub width: u16,
    /// In pixels.
    pub height: u16,
    /// How many mipmap levels the file has.
    pub levels: u8,
    /// How its pixels are stored.
    pub encoding: Encoding,
    #[serde(skip)]
    palette: Vec<[u8; 4]>,
    #[serde(skip)]
    data: Vec<u8>,
}

impl Dictionary {
    /// Whether the bytes open as a texture dictionary does.
    pub fn recognises(bytes: &[u8]) -> bool {
        chunk::opens_with(bytes, DICTIONARY)
    }

    /// Reads a dictionary, decoding no pixels yet.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Dictionary, Error> {
        if !Dictionary::recognises(bytes) {
            return Err(Error::WrongFormat { file: file.into(), expected: "a TXD texture dictionary" });
        }
        let reader = &mut Reader::new(file, bytes);
        let count = chunk::open(reader, DICTIONARY)?.1.u16()?;
        let textures = chunk::repeat(count.into(), || Texture::read(file, chunk::open(reader, TEXTURE)?.1))?;
        Ok(Dictionary { textures })
    }
}

impl Texture {
    /// Decodes it: rows from the top, with red, green, blue and opacity for each pixel.
    pub fn rgba(&self) -> Vec<u8> {
        self.encoding
            .decode(&self.data, &self.palette, self.width.into(), self.height.into())
            .into_flattened()
    }

    fn read(file: &str, mut fields: Reader) -> Result<Texture, Error> {
        let unsupported = |cause: String| Error::Unsupported { file: file.into(), cause };
        let platform = fields.u32()?;
        if platform != DIRECT3D_8 && platform != DIRECT3D_9 {
            let cause = "its textures are in a console's or a phone's own format; use the PC version's file";
            return Err(unsupported(cause.into()));
        }
        let (_filter, name, mask) = (fields.u32()?, fields.name(32)?, fields.name(32)?);
        let (raster, four_cc) = (fields.u32()?, fields.array()?);
        let (width, height) = (fields.u16()?, fields.u16()?);
        let [_depth, levels, _type, dxt_number] = fields.array()?;
        let dxt_number = match (platform, four_cc) {
            (DIRECT3D_8, _) => dxt_number,
            (_, [b'D', b'X', b'T', digit]) => digit.wrapping_sub(b'0'),
            _ => 0,
        };
        let pixel_count = usize::from(width) * usize::from(height);
        let palette = read_palette(&mut fields, raster, pixel_count)?;
        let size = fields.u32()? as usize;

        let encoding = match (dxt_number, raster & COLOR_FORMAT) {
            _ if palette.len() == 16 && size < pixel_count => Encoding::Palette4,
            _ if !palette.is_empty() => Encoding::Palette8,
            (1, _) => Encoding::Dxt1,
            (2 | 3, _) => Encoding::Dxt3,
            (4 | 5, _) => Encoding::Dxt5,
            (0, 0x100) => Encoding::Argb1555,
            (0, 0x200) => Encoding::Rgb565,
            (0, 0x300) => Encoding::Argb4444,
            (0, 0x400) => Encoding::Grey,
            (0, 0x500) => Encoding::Argb8888,
            (0, 0x600) if size / 3 == pixel_count => Encoding::Rgb888,
            (0, 0x600) => Encoding::Xrgb8888,
            (0, 0xA00) => Encoding::Rgb555,
            _ => {
                let format = format!("raster format {raster:#x} and compression {dxt_number}");
                return Err(unsupported(format!("the texture {name} has {format}")));
            }
        };
        let needed = encoding.size(width.into(), height.into());
        if size < needed {
            return Err(fields.damaged(format!("the texture {name} has {size} of its {needed} bytes")));
        }
        let data = fields.bytes(needed)?.to_vec();
        Ok(Texture { name, mask, width, height, levels, encoding, palette, data })
    }
}

fn read_palette(fields: &mut Reader, raster: u32, pixel_count: usize) -> Result<Vec<[u8; 4]>, Error> {
    let mut palette = Vec::new();
    if raster & PALETTE_OF_256 != 0 {
        palette = fields.records(256)?.to_vec();
    } else if raster & PALETTE_OF_16 != 0 {
        palette = fields.records(16)?.to_vec();
        // Some writers leave room for 32 colours. Otherwise the first level's size comes next.
        let next = { *fields }.u32()? as usize;
        if next != pixel_count && next != pixel_count.div_ceil(2) {
            fields.records::<4>(16)?;
        }
    }
    if raster & COLOR_FORMAT == 0x600 {
        palette.iter_mut().for_each(|color| color[3] = u8::MAX);
    }
    Ok(palette)
}
