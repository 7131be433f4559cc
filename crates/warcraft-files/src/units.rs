//! `war3mapUnits.doo`: the editor's record of placed units and items. The game ignores it, since
//! the script creates them.

use crate::doodads::{read_header, read_placement, skip_item_sets};
use crate::reader::Reader;
use crate::{Doodad, Error, Id};
use serde::Serialize;

/// A placed unit, item or start location.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Unit {
    /// Its type.
    pub kind: Id,
    /// The type whose looks it takes; from patch 1.32.
    pub skin: Option<Id>,
    /// Where it stands.
    pub position: [f32; 3],
    /// Degrees anticlockwise from east.
    pub facing: f32,
    /// The player's number.
    pub owner: i32,
    /// In percent; -1 for the default.
    pub life: i32,
    /// -1 for the default.
    pub mana: i32,
    /// 1 for what is no hero.
    pub hero_level: i32,
    /// What it carries.
    pub items: Vec<Id>,
    /// The number that ends its variable's name in the script.
    pub editor_number: i32,
}

impl Unit {
    /// Reads versions 7 and 8. The subversion, not the version, decides the layout.
    pub fn parse_list(file: &str, bytes: &[u8]) -> Result<Vec<Unit>, Error> {
        let mut reader = Reader::new(file, bytes);
        let (_version, subversion) = read_header(&mut reader)?;
        let units = reader.list("units", |reader| read_unit(reader, subversion))?;
        // Some tools leave stray bytes. A doodad file, which has the same header, leaves two words or more.
        if reader.rest().len() >= 8 {
            reader.end()?;
        }
        Ok(units)
    }
}

fn read_unit(reader: &mut Reader, subversion: i32) -> Result<Unit, Error> {
    let Doodad { kind, skin, position, facing, .. } = read_placement(reader)?;
    let owner = reader.i32()?;
    reader.skip(2)?;
    let [life, mana] = reader.several(Reader::i32)?;
    let _item_table = reader.when(subversion >= 11, Reader::i32)?;
    skip_item_sets(reader)?;
    let _gold_and_acquisition_range = reader.array::<8>()?;
    let hero_level = reader.i32()?;
    let _attributes = reader.when(subversion >= 11, Reader::array::<12>)?;
    let items = reader.list("items", |reader| reader.skip(4).and_then(|()| reader.id()))?;
    reader.list("abilities", |reader| reader.skip(12))?;
    skip_random_choice(reader)?;
    let _color_and_waygate = reader.array::<8>()?;
    let editor_number = reader.i32()?;
    Ok(Unit { kind, skin, position, facing, owner, life, mana, hero_level, items, editor_number })
}

fn skip_random_choice(reader: &mut Reader) -> Result<(), Error> {
    const ANY_OF_A_LEVEL: i32 = 0;
    const FROM_A_GROUP: i32 = 1;
    const FROM_A_TABLE: i32 = 2;
    match reader.i32()? {
        ANY_OF_A_LEVEL => reader.skip(4),
        FROM_A_GROUP => reader.skip(8),
        FROM_A_TABLE => reader.list("random choices", |reader| reader.skip(8)).map(drop),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Bytes, parse_whole};

    #[test]
    fn every_variable_part_is_stepped_over() {
        let choices: [&[i32]; 4] = [&[-1], &[0, 1], &[1, 0, 0], &[2, 1, 0x6866_6F6F, 100]];
        for (version, subversion, skinned) in [(7, 9, false), (8, 11, false), (8, 11, true), (8, 9, true)] {
            for choice in choices {
                let file = Bytes::new()
                    .raw(b"W3do")
                    .ints(&[version, subversion, 1])
                    .raw(b"Hpal")
                    .ints(&[0])
                    .floats(&[1.0, 2.0, 3.0, 0.0, 1.0, 1.0, 1.0])
                    .when(skinned, |b| b.raw(b"Hart"))
                    .raw(&[2])
                    .ints(&[5])
                    .raw(&[0, 0])
                    .ints(&[80, -1])
                    .when(subversion == 11, |b| b.ints(&[-1]))
                    .ints(&[0, 12500])
                    .floats(&[-1.0])
                    .ints(&[3])
                    .when(subversion == 11, |b| b.ints(&[0, 0, 0]))
                    .ints(&[1, 0])
                    .raw(b"phea")
                    .ints(&[1])
                    .raw(b"AHhb")
                    .ints(&[0, 2])
                    .ints(choice)
                    .ints(&[-1, -1, 42]);
                let unit = &parse_whole(&file, Unit::parse_list)[0];
                assert_eq!((unit.owner, unit.life, unit.hero_level, unit.editor_number), (5, 80, 3, 42));
                assert_eq!((&unit.items[..], unit.skin.is_some()), (&[Id::new(b"phea")][..], skinned));
            }
        }
    }
}
