use super::{Mdx, Sequence, Texture};
use crate::Error;
use serde::Serialize;

/// A model in outline.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[allow(missing_docs, reason = "each field lists or counts the model's field of that name")]
pub struct Summary {
    pub version: u32,
    pub name: String,
    /// In the order of `SetUnitAnimationByIndex`.
    pub sequences: Vec<Sequence>,
    pub global_sequences: Vec<u32>,
    pub textures: Vec<Texture>,
    pub attachments: Vec<String>,
    pub cameras: Vec<String>,
    pub geosets: usize,
    pub vertices: usize,
    pub triangles: usize,
    pub materials: usize,
    pub nodes: usize,
    pub emitters: usize,
    pub ribbons: usize,
    pub other_emitters: usize,
    pub problems: Vec<Error>,
}

impl From<Mdx> for Summary {
    fn from(model: Mdx) -> Summary {
        let ids: std::collections::BTreeSet<_> = model.attachments.iter().map(|it| it.node).collect();
        let points = model.nodes.iter().filter(|node| ids.contains(&node.id));
        Summary {
            version: model.version,
            name: model.name,
            sequences: model.sequences,
            global_sequences: model.global_sequences,
            textures: model.textures,
            attachments: points.map(|node| node.name.trim().into()).collect(),
            cameras: model.cameras.into_iter().map(|camera| camera.name).collect(),
            geosets: model.geosets.len(),
            vertices: model.geosets.iter().map(|geoset| geoset.positions.len()).sum(),
            triangles: model.geosets.iter().map(|geoset| geoset.indices.len() / 3).sum(),
            materials: model.materials.len(),
            nodes: model.nodes.len(),
            emitters: model.emitters.len(),
            ribbons: model.ribbons.len(),
            other_emitters: model.other_emitters,
            problems: model.problems,
        }
    }
}
