//! How vertices follow bones.

use super::{Matrix, Node, chunk};
use crate::Error;
use crate::reader::Reader;
use serde::Serialize;

pub(super) const PLUGIN: u32 = 0x116;

/// The bones of a geometry's vertices.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Skin {
    /// For each vertex, four places in the hierarchy. One with no weight can be anything.
    pub indices: Vec<[u8; 4]>,
    /// For each vertex, the share of each of those bones.
    pub weights: Vec<[f32; 4]>,
    /// For each bone, from the geometry's space to the bone's.
    pub inverse_binds: Vec<Matrix>,
    /// The hierarchy, in an old skin. A new one leaves it to [`Frame::hierarchy`](super::Frame).
    pub hierarchy: Vec<Node>,
}

impl Skin {
    /// The form in a geometry's extension.
    pub(super) fn read(mut reader: Reader, vertex_count: usize) -> Result<Skin, Error> {
        let [bone_count, used_count, _, _] = reader.array()?;
        reader.bytes(used_count.into())?;
        let mut skin = Skin::read_vertices(&mut reader, vertex_count)?;
        for _ in 0..bone_count {
            if used_count == 0 {
                reader.bytes(4)?;
            }
            skin.inverse_binds.push(read_matrix(&mut reader)?);
        }
        Ok(skin)
    }

    /// The form in an atomic's extension, which may be empty.
    pub(super) fn read_old(mut reader: Reader, vertex_count: usize) -> Result<Option<Skin>, Error> {
        if reader.rest().is_empty() {
            return Ok(None);
        }
        let (bone_count, stated) = (reader.u32()?, reader.u32()? as usize);
        if stated != vertex_count {
            return Err(
                reader.damaged(format!("a skin has {stated} vertices for a geometry of {vertex_count}"))
            );
        }
        let mut skin = Skin::read_vertices(&mut reader, vertex_count)?;
        let bones = chunk::repeat(bone_count, || Ok((Node::read(&mut reader)?, read_matrix(&mut reader)?)))?;
        (skin.hierarchy, skin.inverse_binds) = bones.into_iter().unzip();
        Ok(Some(skin))
    }

    fn read_vertices(reader: &mut Reader, count: usize) -> Result<Skin, Error> {
        let indices = reader.records(count)?.to_vec();
        let weights = super::geometry::read_vectors(reader, count)?;
        Ok(Skin { indices, weights, ..Skin::default() })
    }
}

/// The fourth number of each column is padding, and often garbage.
fn read_matrix(reader: &mut Reader) -> Result<Matrix, Error> {
    let numbers: [f32; 16] = reader.floats()?;
    Ok([0, 4, 8, 12].map(|start| [numbers[start], numbers[start + 1], numbers[start + 2]]))
}
