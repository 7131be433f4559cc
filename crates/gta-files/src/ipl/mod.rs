//! Item placements (`.ipl`): where the map's objects stand, as text or in San Andreas's binary form.

use crate::Error;
use crate::ide::rows::{self, Row};
use crate::reader::Reader;
use serde::Serialize;

const MAGIC: &[u8] = b"bnry";
/// `cars` is left out, as definition files have it too.
const SECTIONS: [&str; 12] =
    ["inst", "zone", "cull", "pick", "path", "occl", "grge", "enex", "jump", "tcyc", "auzo", "mult"];

/// A placement file.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Placements {
    /// In the file's order.
    pub instances: Vec<Instance>,
    /// A sentence for each row that could not be read.
    pub problems: Vec<String>,
}

/// An object on the map.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Instance {
    /// Its place among the file's instances, from 0 and counting those that could not be read.
    pub row: usize,
    /// Of its model's definition.
    pub id: i32,
    /// Its model's name in lower case, which a binary file leaves out.
    pub name: Option<String>,
    /// The interior that it belongs to; 0 is outdoors.
    pub interior: u8,
    /// In the world.
    pub position: [f32; 3],
    /// Along its own axes.
    pub scale: [f32; 3],
    /// From its space to the world, as x, y, z, w: the conjugate of what is stored.
    pub rotation: [f32; 4],
    /// The `row` of its low-detail stand-in. A binary file `x_stream0.ipl` means a row of `x.ipl`.
    pub stand_in: Option<usize>,
}

impl Placements {
    /// Whether the bytes are binary placements, or text that opens with a section of them.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC) || rows::opens_with(bytes, &SECTIONS)
    }

    /// Reads any game's placements. A bad row goes into `problems`, and only `inst` is read.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Placements, Error> {
        if bytes.starts_with(MAGIC) {
            return Ok(Placements {
                instances: read_binary(Reader::new(file, bytes))?,
                problems: Vec::new(),
            });
        }
        let (mut instances, mut row_count) = (Vec::new(), 0);
        let problems = rows::read_sections(file, bytes, |section, row| {
            if section == "inst" {
                row_count += 1;
                instances.push(read_row(row, row_count - 1)?);
            }
            Ok(())
        })?;
        Ok(Placements { instances, problems })
    }
}

/// Each game has its own number of fields.
fn read_row(row: &Row, index: usize) -> Result<Instance, String> {
    let (interior, position, scale, rotation, stand_in) = match row.0.len() {
        11 => (row.number(2, "interior")?, 3, [1.0; 3], 6, row.number(10, "stand-in row")?),
        12 => (0, 2, row.floats(5, "scale")?, 8, -1),
        13 => (row.number(2, "interior")?, 3, row.floats(6, "scale")?, 9, -1),
        count => return Err(format!("a placement has 11, 12 or 13 fields, and this has {count}")),
    };
    Ok(Instance {
        row: index,
        id: row.number(0, "id")?,
        name: Some(row.name(1, "model")?),
        interior: without_flags(interior),
        position: row.floats(position, "position")?,
        scale,
        rotation: conjugate(row.floats(rotation, "rotation")?),
        stand_in: usize::try_from(stand_in).ok(),
    })
}

fn read_binary(mut records: Reader) -> Result<Vec<Instance>, Error> {
    let mut header = records;
    let (_magic, count, _other_counts) = (header.bytes(4)?, header.u32()? as usize, header.bytes(20)?);
    records.bytes(header.u32()? as usize)?;
    let read = |row| {
        let (position, rotation) = (records.floats()?, conjugate(records.floats()?));
        let (id, interior) = (records.i32()?, without_flags(records.i32()?));
        let stand_in = usize::try_from(records.i32()?).ok();
        Ok(Instance { row, id, name: None, interior, position, scale: [1.0; 3], rotation, stand_in })
    };
    (0..count).map(read).collect()
}

fn without_flags(interior: i32) -> u8 {
    interior.to_le_bytes()[0]
}

fn conjugate([x, y, z, w]: [f32; 4]) -> [f32; 4] {
    [-x, -y, -z, w]
}
