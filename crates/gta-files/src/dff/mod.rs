//! Models (`.dff`): a RenderWare clump of frames, geometries and the atomics that join them.

pub(crate) mod chunk;
mod frame;
mod geometry;
mod material;
mod skin;

pub use frame::{Frame, Node};
pub use geometry::{Geometry, Split, Triangle};
pub use material::Material;
pub use skin::Skin;

use crate::Error;
use crate::reader::Reader;
use chunk::{Kind, Plugins};
use serde::Serialize;

const CLUMP: Kind = Kind(0x10, "clump");
const GEOMETRY_LIST: Kind = Kind(0x1A, "geometry list");
const ATOMIC: Kind = Kind(0x14, "atomic");
/// San Andreas puts it before the clump.
const UV_ANIMATIONS: Kind = Kind(0x2B, "UV animation");
const VISIBLE: u32 = 4;

/// Three axes and a position: the columns of an affine matrix.
pub type Matrix = [[f32; 3]; 4];

/// A model. In one that [`Clump::parse`] gives, parents, atomics and drawn triangles are in range.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Clump {
    /// Of RenderWare, as in 0x36003 for 3.6.0.3.
    pub version: u32,
    /// A parent comes before its children.
    pub frames: Vec<Frame>,
    /// The shapes.
    pub geometries: Vec<Geometry>,
    /// Which shape is on which frame.
    pub atomics: Vec<Atomic>,
}

/// A geometry on a frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Atomic {
    /// An index into [`Clump::frames`].
    pub frame: usize,
    /// An index into [`Clump::geometries`].
    pub geometry: usize,
    /// Whether it is drawn.
    pub visible: bool,
}

impl Clump {
    /// Whether the bytes open as a model does.
    pub fn recognises(bytes: &[u8]) -> bool {
        chunk::opens_with(bytes, CLUMP) || chunk::opens_with(bytes, UV_ANIMATIONS)
    }

    /// Reads the file's first clump.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Clump, Error> {
        if !Clump::recognises(bytes) {
            return Err(Error::WrongFormat { file: file.into(), expected: "a DFF model" });
        }
        let reader = &mut Reader::new(file, bytes);
        let (header, mut counts) = chunk::open(reader, CLUMP)?;
        let frames = frame::read_list(reader)?;
        let geometry_count = chunk::open(reader, GEOMETRY_LIST)?.1.u32()?;
        let geometries = chunk::repeat(geometry_count, || Geometry::read(file, reader))?;
        let mut clump = Clump { version: header.version, frames, geometries, atomics: Vec::new() };
        for _ in 0..counts.u32()? {
            clump.read_atomic(reader)?;
        }
        Ok(clump)
    }

    fn read_atomic(&mut self, reader: &mut Reader) -> Result<(), Error> {
        let (_, mut fields) = chunk::open(reader, ATOMIC)?;
        let start = fields;
        let (frame, geometry, flags) = (fields.u32()? as usize, fields.u32()? as usize, fields.u32()?);
        if frame >= self.frames.len() || geometry >= self.geometries.len() {
            return Err(start.damaged(format!(
                "an atomic puts geometry {geometry} of {} on frame {frame} of {}",
                self.geometries.len(),
                self.frames.len()
            )));
        }
        if let Some(plugin) = Plugins::read(reader)?.get(skin::PLUGIN)
            && let Some(skin) = Skin::read_old(plugin, self.geometries[geometry].positions.len())?
        {
            self.geometries[geometry].skin = Some(skin);
        }
        self.atomics.push(Atomic { frame, geometry, visible: flags & VISIBLE != 0 });
        Ok(())
    }
}
