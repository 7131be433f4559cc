//! `war3map.wpm`: where units may go.

use crate::Error;
use crate::reader::Reader;
use serde::Serialize;

/// A grid of 32-unit cells over the terrain.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pathing {
    /// Cells from west to east; at least 1.
    pub width: usize,
    /// Cells from south to north; at least 1.
    pub height: usize,
    /// The southern row first. A set bit forbids: 0x02 walking, 0x04 flying, 0x08 building,
    /// 0x40 floating, 0x80 amphibious movement. 0x20 is blight.
    pub cells: Vec<u8>,
}

impl Pathing {
    pub(crate) const MAGIC: &[u8; 4] = b"MP3W";

    /// Reads version 0, the only one.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Pathing, Error> {
        let mut reader = Reader::new(file, bytes);
        reader.magic(Pathing::MAGIC)?;
        reader.version(0..=0)?;
        let [width, height] = reader.several(Reader::u32)?.map(|cells| cells as usize);
        if width.min(height) == 0 {
            return Err(reader.damaged(8, format!("a grid of {width} by {height} has no cells")));
        }
        Ok(Pathing { width, height, cells: reader.take(width.saturating_mul(height))?.to_vec() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Bytes, parse_whole};

    fn grid(width: i32, height: i32) -> Bytes {
        Bytes::new().raw(b"MP3W").ints(&[0, width, height]).raw(&[1, 2, 3, 4, 5, 6])
    }

    #[test]
    fn cells_follow_the_size() {
        let cells = vec![1, 2, 3, 4, 5, 6];
        assert_eq!(parse_whole(&grid(3, 2), Pathing::parse), Pathing { width: 3, height: 2, cells });
    }

    #[test]
    fn impossible_sizes_are_refused() {
        assert!(matches!(Pathing::parse("a", &grid(-1, -1)), Err(Error::Damaged { offset: 16, .. })));
        assert!(matches!(Pathing::parse("a", &grid(0, -1)), Err(Error::Damaged { offset: 8, .. })));
    }
}
