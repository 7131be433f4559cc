//! Sorts the nodes into performers and scenery.

use super::notes;
use super::schedule::property;
use super::source::Source;
use super::tree::Tree;
use crate::Error;
use std::collections::BTreeMap;

/// An armature, or an object that moves, with all that it carries. Its fields are nodes.
#[derive(Default)]
pub struct Role {
    /// Absent for joints that have no parent.
    pub root: Option<usize>,
    /// Each after its parent. The root is not one of them.
    pub bones: Vec<usize>,
    pub rigid: Vec<usize>,
    pub skinned: Vec<usize>,
    films: bool,
}

#[derive(Default)]
pub struct Cast {
    pub roles: Vec<Role>,
    /// The nodes whose meshes stand still.
    pub scenery: Vec<usize>,
}

/// The model that an object's author says it is, as a custom property.
pub fn stated_model<'a>(source: &'a Source, node: usize) -> Option<&'a str> {
    property(&source.document.nodes[node].extras, "model")?.as_str()
}

pub fn cast(source: &Source, tree: &Tree) -> Result<Cast, Error> {
    let (described, count) = (&source.document.nodes, tree.nodes.len());
    let (in_skeleton, skin_roots) = skeletons(source, tree)?;
    let mut skins = vec![None; count];
    let (mut is_armature, mut is_bone, mut carries) =
        (vec![false; count], in_skeleton.clone(), vec![false; count]);
    let stands_alone = |node: usize| {
        !in_skeleton[node] && (stated_model(source, node).is_some() || notes::is_actor(source, node))
    };
    // A skeleton with no mesh needs no sticks to be seen.
    let has_mesh = |node: usize| {
        described[node].mesh.is_some() && notes::of_node(source, node, "role") != Some("stand_in")
    };
    for &node in tree.order.iter().rev() {
        if let Some(skin) = described[node].skin {
            skins[node] = *source.item(&skin_roots, skin, "skin", format_args!("/nodes/{node}/skin"))?;
        }
        carries[node] |= has_mesh(node) && skins[node].is_none();
        is_bone[node] |= carries[node] && tree.nodes[node].moves();
        let Some(parent) = tree.nodes[node].parent else { continue };
        is_armature[parent] |= in_skeleton[node] && !in_skeleton[parent];
        if !in_skeleton[node] && !is_armature[node] && !stands_alone(node) {
            carries[parent] |= carries[node];
            is_bone[parent] |= is_bone[node];
        }
    }

    let (mut cast, mut by_root) = (Cast::default(), BTreeMap::new());
    // The role that each node moves with.
    let (mut owners, mut moves) = (vec![None; count], vec![false; count]);
    for &node in &tree.order {
        let parent = tree.nodes[node].parent;
        moves[node] = tree.nodes[node].moves() || parent.is_some_and(|parent| moves[parent]);
        let mut role_of = |root| {
            *by_root.entry(root).or_insert_with(|| {
                cast.roles.push(Role { root, ..Role::default() });
                cast.roles.len() - 1
            })
        };
        let inherited = parent.and_then(|parent| owners[parent]);
        let role = match inherited {
            _ if in_skeleton[node] && !parent.is_some_and(|parent| in_skeleton[parent]) => {
                Some(role_of(parent))
            }
            _ if is_armature[node] || stands_alone(node) => Some(role_of(Some(node))),
            None if moves[node] && carries[node] => Some(role_of(Some(node))),
            _ => inherited,
        };
        // What merely shares a parent with a skeleton, and stands still, is scenery.
        owners[node] = role.filter(|_| !is_armature[node] || moves[node] || stands_alone(node));
        let has_rigid_mesh = has_mesh(node) && skins[node].is_none();
        match role.map(|role| &mut cast.roles[role]) {
            Some(role) => {
                role.bones.extend((is_bone[node] && role.root != Some(node)).then_some(node));
                role.rigid.extend(has_rigid_mesh.then_some(node));
                role.films |= described[node].camera.is_some();
            }
            None => cast.scenery.extend(has_rigid_mesh.then_some(node)),
        }
    }
    for &node in &tree.order {
        if let Some(role) = skins[node].and_then(|joint| owners[joint]) {
            cast.roles[role].skinned.extend(has_mesh(node).then_some(node));
        }
    }
    // An armature that only carries a camera is not in the picture.
    let is_stated = |role: &Role| role.root.is_some_and(stands_alone);
    cast.roles.retain(|role| !role.films || is_stated(role) || role.rigid.len() + role.skinned.len() > 0);
    cast.roles.sort_by_key(|role| role.root);
    Ok(cast)
}

/// Which nodes are joints or join a skin's joints together, and a joint of each skin that is wholly in the scene.
fn skeletons(source: &Source, tree: &Tree) -> Result<(Vec<bool>, Vec<Option<usize>>), Error> {
    let (mut in_skeleton, mut firsts) = (vec![false; tree.nodes.len()], Vec::new());
    for (index, skin) in source.document.skins.iter().enumerate() {
        let is_shown = skin.joints.iter().all(|&joint| tree.nodes[joint].is_shown);
        let joints = if is_shown { &skin.joints[..] } else { &[] };
        firsts.push(joints.first().copied());
        // How many of the joints each node is above.
        let mut below = BTreeMap::<usize, usize>::new();
        for &joint in joints {
            for node in tree.lineage(tree.nodes[joint].parent) {
                source.spend::<(usize, usize)>(1, format_args!("/skins/{index}"))?;
                *below.entry(node).or_default() += 1;
            }
            in_skeleton[joint] = true;
        }
        below
            .into_iter()
            .filter(|&(_, count)| count < joints.len())
            .for_each(|(node, _)| in_skeleton[node] = true);
    }
    // We write the bones of a rigid model too, as plain nodes under its actor.
    for &node in tree.order.iter().filter(|_| source.is_ours()) {
        let is_under_actor =
            tree.nodes[node].parent.is_some_and(|it| in_skeleton[it] || notes::is_actor(source, it));
        in_skeleton[node] |= is_under_actor && notes::of_node(source, node, "role").is_none();
    }
    Ok((in_skeleton, firsts))
}
