//! `war3map.doo`: placed scenery.

use crate::reader::Reader;
use crate::{Error, Id};
use serde::Serialize;

/// A placed doodad or destructable.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Doodad {
    /// Its type.
    pub kind: Id,
    /// Which of the type's models.
    pub variation: i32,
    /// Where it stands, the ground's height included.
    pub position: [f32; 3],
    /// Degrees anticlockwise from east.
    pub facing: f32,
    /// Along each of its axes.
    pub scale: [f32; 3],
    /// The type whose looks it takes; from patch 1.32.
    pub skin: Option<Id>,
    /// See [`Doodad::is_visible`].
    pub flags: u8,
    /// In percent.
    pub life: u8,
    /// The number that ends its variable's name in the script.
    pub editor_number: i32,
}

impl Doodad {
    pub(crate) const MAGIC: &[u8; 4] = b"W3do";

    /// Reads versions 7 and 8. The doodads that are part of a cliff, which follow, are not read.
    pub fn parse_list(file: &str, bytes: &[u8]) -> Result<Vec<Doodad>, Error> {
        let mut reader = Reader::new(file, bytes);
        let (version, _subversion) = read_header(&mut reader)?;
        reader.list("doodads", |reader| {
            let mut doodad = read_placement(reader)?;
            doodad.life = reader.u8()?;
            if version >= 8 {
                let _item_table = reader.i32()?;
                skip_item_sets(reader)?;
            }
            doodad.editor_number = reader.i32()?;
            Ok(doodad)
        })
    }

    /// Whether the game places it from this file. The editor clears the two low flags of a
    /// destructable that the script creates instead.
    pub fn is_visible(&self) -> bool {
        self.flags & 3 != 0
    }
}

/// Gives the version and the subversion. Doodad and unit files begin alike.
pub(crate) fn read_header(reader: &mut Reader) -> Result<(i32, i32), Error> {
    reader.magic(Doodad::MAGIC)?;
    Ok((reader.version(7..=8)?, reader.i32()?))
}

/// The fields up to `flags`, which doodads and units share.
pub(crate) fn read_placement(reader: &mut Reader) -> Result<Doodad, Error> {
    Ok(Doodad {
        kind: reader.id()?,
        variation: reader.i32()?,
        position: reader.several(Reader::f32)?,
        facing: (reader.f32()? % std::f32::consts::TAU).to_degrees(),
        scale: reader.several(Reader::f32)?,
        // Skins came with no new version. A rawcode starts with a printable byte, and flags are lower.
        skin: reader.when(reader.rest().first().is_some_and(|&byte| byte >= 0x20), Reader::id)?,
        flags: reader.u8()?,
        ..Doodad::default()
    })
}

pub(crate) fn skip_item_sets(reader: &mut Reader) -> Result<(), Error> {
    reader.list("item sets", |reader| reader.list("items", |reader| reader.skip(8)).map(drop)).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Bytes, parse_whole};
    use std::f32::consts::PI;

    #[test]
    fn both_versions_are_read_with_and_without_skins() {
        for (version, skinned) in [(7, false), (8, false), (8, true)] {
            let record = Bytes::new()
                .raw(b"LTlt")
                .ints(&[4])
                .floats(&[1.0, 2.0, 3.0, PI, 1.0, 1.5, 2.0])
                .when(skinned, |b| b.raw(b"ATtr"))
                .raw(&[2, 100])
                .when(version == 8, |b| b.ints(&[-1, 1, 1]).raw(b"phea").ints(&[50]))
                .ints(&[17]);
            let file = Bytes::new().raw(b"W3do").ints(&[version, 11, 2]).raw(&record.repeat(2));
            let expected = Doodad {
                kind: Id::new(b"LTlt"),
                variation: 4,
                position: [1.0, 2.0, 3.0],
                facing: 180.0,
                scale: [1.0, 1.5, 2.0],
                skin: skinned.then_some(Id::new(b"ATtr")),
                flags: 2,
                life: 100,
                editor_number: 17,
            };
            assert_eq!(parse_whole(&file, Doodad::parse_list), [expected.clone(), expected]);
        }
    }
}
