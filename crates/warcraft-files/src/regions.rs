//! `war3map.w3r`: the editor's record of regions, which the script repeats as rects.

use crate::reader::Reader;
use crate::{Error, Id};
use serde::Serialize;

/// A named rectangle.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Region {
    /// Left, bottom, right, top.
    pub bounds: [f32; 4],
    /// Its name in the editor.
    pub name: String,
    /// The number that way gates know it by.
    pub editor_number: i32,
    /// The weather inside it.
    pub weather: Option<Id>,
    /// The variable of the sound heard in it, or nothing.
    pub ambient_sound: String,
    /// Red, green and blue in the editor.
    pub color: [u8; 3],
}

impl Region {
    /// Reads version 5.
    pub fn parse_list(file: &str, bytes: &[u8]) -> Result<Vec<Region>, Error> {
        let mut reader = Reader::new(file, bytes);
        reader.version(5..=5)?;
        reader.list("regions", |reader| {
            Ok(Region {
                bounds: reader.several(Reader::f32)?,
                name: reader.string()?,
                editor_number: reader.i32()?,
                weather: reader.optional_id()?,
                ambient_sound: reader.string()?,
                color: reader.array().map(|[blue, green, red, _]| [red, green, blue])?,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Bytes, parse_whole};

    #[test]
    fn a_region_is_read() {
        let start = Bytes::new().ints(&[5, 1]).floats(&[0.0, 32.0, 64.0, 96.0]).strings(&["Gate"]);
        let file = start.ints(&[7, 0]).strings(&["gg_snd_Wind"]).raw(&[1, 2, 3, 255]);
        let region = &parse_whole(&file, Region::parse_list)[0];
        assert_eq!((region.bounds, region.weather, region.color), ([0.0, 32.0, 64.0, 96.0], None, [3, 2, 1]));
        assert_eq!((region.name.as_str(), region.ambient_sound.as_str()), ("Gate", "gg_snd_Wind"));
    }
}
