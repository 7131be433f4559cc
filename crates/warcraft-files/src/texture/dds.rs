//! DirectDraw surfaces, which are the textures of patch 1.32 and later.

use super::blocks::Compression::{Bc1, Bc2, Bc3, Bc4, Bc5, Bc7};
use super::{Masks, Size, Texture};
use crate::Error;
use crate::reader::Reader;

pub(super) const MAGIC: &[u8; 4] = b"DDS ";
const HAS_ALPHA: u32 = 0x1;
const HAS_CODE: u32 = 0x4;
const IS_GREY: u32 = 0x2_0000;

pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<Texture, Error> {
    let mut reader = Reader::new(file, bytes);
    reader.magic(MAGIC)?;
    let [_length, _flags, height, width] = reader.several(Reader::u32)?;
    let size = Size::new(file, &reader, width, height)?;
    reader.skip(60)?;
    let (flags, code, bits) = (reader.u32()?, reader.array()?, reader.u32()?);
    let [red, green, blue, alpha] = reader.several(Reader::u32)?;
    reader.skip(20)?;

    let plain = |reader: &mut Reader, masks: Masks, bits: u32| {
        if !matches!(bits, 8 | 16 | 24 | 32) {
            return Err(reader.damaged(0, format!("pixels of {bits} bits cannot be read")));
        }
        Ok(Texture::new("dds", "plain", size, masks.read(reader, size.pixels(), bits as usize / 8)?))
    };
    if flags & HAS_CODE == 0 {
        let [green, blue] = if flags & IS_GREY == 0 { [green, blue] } else { [red, red] };
        let alpha = if flags & HAS_ALPHA == 0 { 0 } else { alpha };
        return plain(&mut reader, Masks([red, green, blue, alpha]), bits);
    }
    let compression = match &code {
        b"DXT1" => Bc1,
        b"DXT2" | b"DXT3" => Bc2,
        b"DXT4" | b"DXT5" => Bc3,
        b"ATI1" | b"BC4U" => Bc4,
        b"ATI2" | b"BC5U" => Bc5,
        b"DX10" => match reader.several::<_, 5>(Reader::u32)?[0] {
            27..=29 => return plain(&mut reader, Masks([0xFF, 0xFF00, 0xFF_0000, 0xFF00_0000]), 32),
            87 | 90 | 91 => return plain(&mut reader, Masks::BGRA, 32),
            70..=72 => Bc1,
            73..=75 => Bc2,
            76..=78 => Bc3,
            79 | 80 => Bc4,
            82 | 83 => Bc5,
            97..=99 => Bc7,
            other => return Err(reader.damaged(20, format!("DXGI format {other} cannot be read"))),
        },
        _ => return Err(reader.damaged(44, format!("format {} cannot be read", code.escape_ascii()))),
    };
    Ok(Texture::new("dds", compression.name(), size, compression.read(&mut reader, size)?))
}
