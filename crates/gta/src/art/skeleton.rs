//! A clump's frames as bones, and which of them a skin means.

use crate::numbers;
use glam::{Affine3A, Quat, Vec3};
use gta_files::dff::{Clump, Matrix, Node, Skin};
use scene::Bone;
use std::collections::{BTreeMap, VecDeque};

pub(super) struct Skeleton {
    pub bones: Vec<Bone>,
    pub bone_ids: Vec<Option<i32>>,
    pub hierarchy: Vec<usize>,
}

pub(super) fn affine(matrix: &Matrix) -> Affine3A {
    Affine3A::from_cols_array_2d(matrix)
}

impl Skeleton {
    pub fn new(clump: &Clump, skin: Option<&Skin>) -> Skeleton {
        let bones = clump.frames.iter().enumerate().map(|(index, frame)| match index {
            0 => bone(frame.name.trim(), None, Affine3A::IDENTITY),
            _ => bone(frame.name.trim(), frame.parent.or(Some(0)), affine(&frame.matrix)),
        });
        let bone_ids = clump.frames.iter().map(|frame| frame.bone_id).collect();
        let mut skeleton = Skeleton { bones: bones.collect(), bone_ids, hierarchy: Vec::new() };
        if let Some(skin) = skin {
            let lists =
                [&skin.hierarchy].into_iter().chain(clump.frames.iter().map(|frame| &frame.hierarchy));
            skeleton.bind(lists.into_iter().find(|nodes| !nodes.is_empty()).map_or(&[], Vec::as_slice), skin);
        }
        limit_scales(&mut skeleton.bones);
        skeleton
    }

    /// A node takes the first free frame with its id. An old skin's frames have no ids, so a node with
    /// no frame becomes a new bone, resting where the skin was bound.
    fn bind(&mut self, nodes: &[Node], skin: &Skin) {
        let mut free: BTreeMap<i32, VecDeque<usize>> = BTreeMap::new();
        for (frame, id) in self.bone_ids.iter().enumerate() {
            if let Some(id) = id {
                free.entry(*id).or_default().push_back(frame);
            }
        }
        let inverse_bind = |node: usize| skin.inverse_binds.get(node).map_or(Affine3A::IDENTITY, affine);
        for (index, (node, parent)) in nodes.iter().zip(parents(nodes)).enumerate() {
            let frame = free.get_mut(&node.id).and_then(VecDeque::pop_front).unwrap_or_else(|| {
                let rest = parent.map_or(Affine3A::IDENTITY, inverse_bind) * inverse_bind(index).inverse();
                let parent = parent.map_or(0, |parent| self.hierarchy[parent]);
                self.bones.push(bone(&format!("bone {}", node.id), Some(parent), rest));
                self.bone_ids.push(Some(node.id));
                self.bones.len() - 1
            });
            self.hierarchy.push(frame);
        }
    }
}

/// For each node, the index of its parent.
fn parents(nodes: &[Node]) -> impl Iterator<Item = Option<usize>> {
    let (mut current, mut waiting) = (None, Vec::new());
    nodes.iter().enumerate().map(move |(index, node)| {
        let parent = current;
        if node.has_next_sibling {
            waiting.push(parent);
        }
        current = if node.is_leaf { waiting.pop().flatten() } else { Some(index) };
        parent
    })
}

fn bone(name: &str, parent: Option<usize>, rest: Affine3A) -> Bone {
    let (scale, rotation, position) = if rest.matrix3.determinant().is_normal() && rest.is_finite() {
        rest.to_scale_rotation_translation()
    } else {
        (Vec3::ONE, Quat::IDENTITY, rest.translation.into())
    };
    let (position, rotation) = (numbers::point(position), numbers::rotation(rotation));
    Bone { name: name.into(), parent, position, rotation, scale }
}

/// Scales multiply down a chain of bones, and must not overflow at its end.
fn limit_scales(bones: &mut [Bone]) {
    let mut totals: Vec<f32> = Vec::with_capacity(bones.len());
    for bone in bones {
        let inherited = bone.parent.and_then(|parent| totals.get(parent).copied()).unwrap_or(1.0);
        if inherited * bone.scale.abs().max_element() > numbers::LARGEST {
            bone.scale = Vec3::ONE;
        }
        totals.push(inherited * bone.scale.abs().max_element());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_that_would_overflow_a_pose_is_dropped() {
        let scaled = |parent, scale| bone("", parent, Affine3A::from_scale(Vec3::new(scale, 1.0, 1.0)));
        let mut bones =
            [scaled(None, 1024.0), scaled(Some(0), 1024.0), scaled(Some(1), 2.0), scaled(None, 1e30)];
        limit_scales(&mut bones);
        assert_eq!(bones.map(|bone| bone.scale.x), [1024.0, 1.0, 2.0, 1.0]);
    }
}
