//! Models on bones. The meshes are written once, and the bones for each who wears them.

use super::axes;
use super::document::{Document, Use};
use super::materials::Surface;
use super::meshes::{joints, posed};
use glam::Affine3A;
use scene::{Bone, Mesh, Model};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// A joint's index has 16 bits.
const MOST_JOINTS: usize = 1 << 16;

pub struct Rig {
    name: String,
    bones: Vec<Bone>,
    /// Meshes, each with the accessor of its inverse bind matrices.
    skinned: Vec<(usize, usize)>,
    /// Meshes, each with the bone that it rides on.
    rigid: Vec<(usize, usize)>,
    /// Whether the meshes only show where the bones are.
    pub is_stand_in: bool,
}

/// Primitives whose inverse bind matrices agree, by bone.
#[derive(Default)]
struct Skin {
    bound: BTreeMap<usize, Affine3A>,
    primitives: Vec<Value>,
}

impl Rig {
    /// `parts` take the place of the model's own meshes.
    pub fn new<'a>(
        document: &mut Document,
        model: &Model,
        parts: impl IntoIterator<Item = (&'a Mesh, Surface)>,
    ) -> Rig {
        let count = model.bones.len().min(MOST_JOINTS);
        let (mut skins, mut rigid) = (Vec::<Skin>::new(), BTreeMap::<_, Vec<_>>::new());
        for (mesh, surface) in parts {
            let joints = joints(mesh);
            if joints.len() == 1 || count == 0 {
                let bone = if joints[0].0 < model.bones.len() { joints[0].0 } else { 0 };
                rigid.entry(bone).or_default().push((posed(mesh, |_| Affine3A::IDENTITY), surface));
            } else if let Some(primitive) = document.primitive(mesh, &surface, Some(count)) {
                let agrees = |skin: &Skin| {
                    joints.iter().all(|(bone, way)| skin.bound.get(bone).is_none_or(|it| it == way))
                };
                let index = skins.iter().position(agrees).unwrap_or(skins.len());
                skins.resize_with(skins.len().max(index + 1), Skin::default);
                skins[index].bound.extend(joints.iter().copied());
                skins[index].primitives.push(primitive);
            }
        }
        let rest = model.rest_pose();
        let skinned = skins.into_iter().filter_map(|Skin { bound, primitives }| {
            let way =
                |bone: usize| axes::matrix(bound.get(&bone).copied().unwrap_or_else(|| rest[bone].inverse()));
            let matrices = document.accessor(Use::Other, &Vec::from_iter((0..count).map(way)));
            Some((document.mesh(&model.name, primitives)?, matrices))
        });
        let skinned = skinned.collect();
        let rigid = rigid
            .into_iter()
            .filter_map(|(bone, parts)| Some((document.rigid_mesh(&model.name, parts)?, bone)));
        Rig {
            name: model.name.clone(),
            bones: model.bones.clone(),
            skinned,
            rigid: rigid.collect(),
            is_stand_in: false,
        }
    }

    /// Hangs it from a node, and gives the bones' nodes. The rigid meshes on `hidden` bones are left out.
    pub fn wear(&self, document: &mut Document, wearer: usize, hidden: &[usize]) -> Vec<usize> {
        let mut nodes: Vec<usize> = Vec::with_capacity(self.bones.len());
        for bone in &self.bones {
            let parent = bone.parent.and_then(|parent| nodes.get(parent)).unwrap_or(&wearer);
            let node = document.node(&bone.name, Some(*parent));
            document.place(node, (bone.scale, bone.rotation, bone.position));
            nodes.push(node);
        }
        let part = |document: &mut Document, mesh: usize, parent| {
            let node = document.node(&format!("{} mesh", self.name), parent);
            document.set("nodes", node, "mesh", mesh);
            document.note(node, json!({ "role": if self.is_stand_in { "stand_in" } else { "mesh" } }));
            node
        };
        for &(mesh, bone) in self.rigid.iter().filter(|(_, bone)| !hidden.contains(bone)) {
            part(document, mesh, Some(*nodes.get(bone).unwrap_or(&wearer)));
        }
        for &(mesh, matrices) in &self.skinned {
            let joints = &nodes[..nodes.len().min(MOST_JOINTS)];
            let skin = json!({ "name": self.name, "joints": joints, "inverseBindMatrices": matrices });
            // Only its joints place a skinned mesh, so glTF wants it at the top.
            let (node, skin) = (part(document, mesh, None), document.push("skins", skin));
            document.set("nodes", node, "skin", skin);
        }
        nodes
    }
}
