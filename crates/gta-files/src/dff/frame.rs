//! The tree of frames, and the bone hierarchy (HAnim) that hangs on it.

use super::Matrix;
use super::chunk::{self, Kind, Plugins};
use crate::Error;
use crate::reader::{Reader, until_nul};
use serde::Serialize;

const FRAME_LIST: Kind = Kind(0x0E, "frame list");
const NAME: u32 = 0x0253_F2FE;
const HANIM: u32 = 0x11E;

/// A node of a model's tree.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Frame {
    /// As stored, often with a leading space. Empty if it has none.
    pub name: String,
    /// The index of an earlier frame.
    pub parent: Option<usize>,
    /// From its own space to its parent's.
    pub matrix: Matrix,
    /// What animations and [`Node`]s call it.
    pub bone_id: Option<i32>,
    /// On a skeleton's root, its bones in the order that a skin counts them. Otherwise empty.
    pub hierarchy: Vec<Node>,
}

/// A bone of a hierarchy, which lists them depth first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Node {
    /// The [`Frame::bone_id`] of its frame.
    pub id: i32,
    /// Whether it has no children.
    pub is_leaf: bool,
    /// Whether its parent has a later child.
    pub has_next_sibling: bool,
}

impl Node {
    pub(super) fn read(reader: &mut Reader) -> Result<Node, Error> {
        let (id, _index, flags) = (reader.i32()?, reader.i32()?, reader.u32()?);
        Ok(Node { id, is_leaf: flags & 1 != 0, has_next_sibling: flags & 2 != 0 })
    }
}

pub(super) fn read_list(reader: &mut Reader) -> Result<Vec<Frame>, Error> {
    let (_, mut fields) = chunk::open(reader, FRAME_LIST)?;
    (0..fields.u32()? as usize).map(|index| read(index, &mut fields, reader)).collect()
}

fn read(index: usize, fields: &mut Reader, extensions: &mut Reader) -> Result<Frame, Error> {
    let matrix = [fields.floats()?, fields.floats()?, fields.floats()?, fields.floats()?];
    let at_parent = *fields;
    let (parent, _flags) = (usize::try_from(fields.i32()?).ok(), fields.u32()?);
    if let Some(parent) = parent.filter(|&parent| parent >= index) {
        return Err(at_parent.damaged(format!("frame {index} comes before its parent, frame {parent}")));
    }
    let plugins = Plugins::read(extensions)?;
    let name = plugins.get(NAME).map(|name| until_nul(name.rest())).unwrap_or_default();
    let mut frame = Frame { name, parent, matrix, ..Frame::default() };
    if let Some(mut hanim) = plugins.get(HANIM) {
        let (_version, id, bone_count) = (hanim.u32()?, hanim.i32()?, hanim.u32()?);
        frame.bone_id = Some(id).filter(|&id| id != -1);
        if bone_count > 0 {
            hanim.bytes(8)?;
            frame.hierarchy = chunk::repeat(bone_count, || Node::read(&mut hanim))?;
        }
    }
    Ok(frame)
}
