//! A geometry's colours and the names of its textures.

use super::chunk::{self, Kind, Plugins};
use crate::Error;
use crate::reader::Reader;
use serde::Serialize;

const MATERIAL_LIST: Kind = Kind(0x08, "material list");
const MATERIAL: Kind = Kind(0x07, "material");
const TEXTURE: Kind = Kind(0x06, "texture");
const STRING: Kind = Kind(0x02, "string");
/// All that a texture dictionary has room for.
const NAME_LENGTH: usize = 32;

/// How triangles are painted.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Material {
    /// Red, green, blue and opacity.
    pub color: [u8; 4],
    /// A name in a texture dictionary, in any case.
    pub texture: Option<String>,
}

pub(super) fn read_list(reader: &mut Reader) -> Result<Vec<Material>, Error> {
    let (_, mut slots) = chunk::open(reader, MATERIAL_LIST)?;
    let mut materials: Vec<Material> = Vec::new();
    for _ in 0..slots.u32()? {
        let material = match usize::try_from(slots.i32()?) {
            Ok(earlier) => materials.get(earlier).cloned().ok_or_else(|| {
                slots.damaged(format!("material {} repeats material {earlier}", materials.len()))
            })?,
            Err(_) => read(reader)?,
        };
        materials.push(material);
    }
    Ok(materials)
}

fn read(reader: &mut Reader) -> Result<Material, Error> {
    let (_, mut fields) = chunk::open(reader, MATERIAL)?;
    let (_, color, _, textured) = (fields.u32()?, fields.array()?, fields.u32()?, fields.u32()?);
    let texture = if textured == 0 { None } else { Some(read_texture_name(reader)?) };
    Plugins::read(reader)?;
    Ok(Material { color, texture: texture.filter(|name| !name.is_empty()) })
}

fn read_texture_name(reader: &mut Reader) -> Result<String, Error> {
    chunk::open(reader, TEXTURE)?;
    let mut name = chunk::payload(reader, STRING)?;
    Plugins::read(reader)?;
    name.name(name.rest().len().min(NAME_LENGTH))
}
