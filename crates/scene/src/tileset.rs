use crate::Image;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The pictures that a [`Terrain`](crate::Terrain) is covered with. Where one is absent, the corners' colours stand in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tileset {
    /// What [`Tile::kind`] indexes. Where kinds meet, a later one lies over an earlier.
    ///
    /// A sheet is four rows of four cells, with north at the top. Counted from 0 at its top left, a cell
    /// covers the corners whose numbers add up to its own: south-east 1, south-west 2, north-east 4 and
    /// north-west 8. Cell 0 is a second whole one. A sheet twice as wide has 16 more whole cells in its right half.
    pub sheets: Vec<Option<Arc<Image>>>,
    /// What [`Corner::cliff`](crate::Corner::cliff) indexes.
    pub cliffs: Vec<Cliff>,
}

/// A kind of cliff.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cliff {
    /// Its middle covers the face.
    pub face: Option<Arc<Image>>,
    /// The [`Tile::kind`] of the corners at its foot and its lip, whatever they are elsewhere.
    pub ground: Option<u8>,
}

/// What covers the ground around a corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    /// An index into [`Tileset::sheets`], or past its end for a kind with no picture.
    pub kind: u8,
    /// Which whole cell the tile to its north-east has. On a wide sheet, 0 to 15 are the right half,
    /// 16 is cell 15 and the rest are cell 0. On a square one, 0 is cell 0 and the rest are cell 15.
    pub variation: u8,
}
