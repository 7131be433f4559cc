//! A clump as a model that animations can bind to.

use super::meshes::{self, FindTexture};
use super::parts;
use super::skeleton::{Skeleton, affine};
use gta_files::Error;
use gta_files::dff::Clump;
use gta_files::ide::Kind;
use scene::Model;
use std::sync::Arc;

/// Atomics can repeat one geometry without end, so a file's size does not bound its model's.
const MAX_ELEMENTS: usize = 8_000_000;
/// Of a model or an animation. Each track is looked for among all bones, and each frame poses them all.
pub const MAX_BONES: usize = 1024;

/// A model, and how animations name its bones.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    /// Each frame is a bone. Bone 0 is the root, which the object's own transform replaces.
    pub model: Arc<Model>,
    /// For each of the model's bones, its id in the hierarchy.
    pub bone_ids: Vec<Option<i32>>,
    /// The model's bones in the hierarchy's order. Empty if it is rigid.
    pub hierarchy: Vec<usize>,
    /// Whether any of its meshes bends with its bones.
    pub skinned: bool,
}

impl Body {
    pub(super) fn new(
        name: &str,
        clump: &Clump,
        kind: Option<Kind>,
        find_texture: FindTexture,
    ) -> Result<Body, Error> {
        let parts = parts::drawn(clump, kind == Some(Kind::Vehicle));
        let geometries = || parts.iter().map(|part| part.geometry);
        if geometries().map(meshes::element_count).fold(0, usize::saturating_add) > MAX_ELEMENTS {
            let cause = format!("it has more than {MAX_ELEMENTS} corners and joints");
            return Err(Error::Unsupported { file: format!("{name}.dff"), cause });
        }
        let skin = geometries().find_map(|geometry| geometry.skin.as_ref());
        let Skeleton { bones, bone_ids, hierarchy } = Skeleton::new(clump, skin);
        if bones.len() > MAX_BONES {
            let cause = format!("it has more than {MAX_BONES} bones");
            return Err(Error::Unsupported { file: format!("{name}.dff"), cause });
        }

        let mut model = Model::default();
        (model.name, model.bones) = (name.into(), bones);
        for part in &parts {
            let skin = part
                .geometry
                .skin
                .as_ref()
                .filter(|skin| !skin.inverse_binds.is_empty() && !hierarchy.is_empty());
            let joints: Vec<_> = match skin {
                Some(skin) => {
                    let binds = skin.inverse_binds.iter().take(meshes::MAX_JOINTS).map(affine);
                    hierarchy.iter().copied().zip(binds).collect()
                }
                None => vec![(part.frame, part.offset)],
            };
            model.meshes.extend(meshes::by_material(part.geometry, skin, &joints, kind, find_texture));
        }
        Ok(Body { model: Arc::new(model), bone_ids, skinned: !hierarchy.is_empty(), hierarchy })
    }
}
