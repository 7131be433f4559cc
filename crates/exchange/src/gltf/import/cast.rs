//! Sorts the nodes into performers and scenery.

use super::notes;
use super::properties::property;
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
    /// Whether it carries a camera.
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

fn has_mesh(source: &Source, node: usize) -> bool {
    // A skeleton with no mesh needs no sticks to be seen.
    source.document.nodes[node].mesh.is_some() && notes::of_node(source, node, "role") != Some("stand_in")
}

/// What a node is, by itself and by what hangs from it.
#[derive(Clone, Copy, Default)]
struct Nature {
    in_skeleton: bool,
    /// Whether a skeleton hangs from it.
    is_armature: bool,
    is_bone: bool,
    /// Whether it is an actor because the file says so.
    stands_alone: bool,
    has_rigid_mesh: bool,
    /// Whether it or a part of it has a rigid mesh.
    carries: bool,
    /// A joint of the skin that bends its mesh.
    skin_joint: Option<usize>,
}

fn natures(source: &Source, tree: &Tree) -> Result<Vec<Nature>, Error> {
    let (in_skeleton, skin_joints) = skeletons(source, tree)?;
    let mut natures = vec![Nature::default(); tree.nodes.len()];
    for &node in tree.order.iter().rev() {
        let own = &mut natures[node];
        if let Some(skin) = source.document.nodes[node].skin {
            own.skin_joint = *source.item(&skin_joints, skin, "skin", format_args!("/nodes/{node}/skin"))?;
        }
        own.in_skeleton = in_skeleton[node];
        own.stands_alone =
            !own.in_skeleton && (stated_model(source, node).is_some() || notes::is_actor(source, node));
        own.has_rigid_mesh = has_mesh(source, node) && own.skin_joint.is_none();
        own.carries |= own.has_rigid_mesh;
        own.is_bone |= own.in_skeleton || own.carries && tree.nodes[node].moves();
        let own = *own;
        let Some(parent) = tree.nodes[node].parent else { continue };
        natures[parent].is_armature |= own.in_skeleton && !in_skeleton[parent];
        if !own.in_skeleton && !own.is_armature && !own.stands_alone {
            natures[parent].carries |= own.carries;
            natures[parent].is_bone |= own.is_bone;
        }
    }
    Ok(natures)
}

pub fn cast(source: &Source, tree: &Tree) -> Result<Cast, Error> {
    let (natures, count) = (natures(source, tree)?, tree.nodes.len());
    let (mut cast, mut by_root) = (Cast::default(), BTreeMap::new());
    // The role that each node moves with.
    let (mut owners, mut moves) = (vec![None; count], vec![false; count]);
    for &node in &tree.order {
        let (own, parent) = (natures[node], tree.nodes[node].parent);
        moves[node] = tree.nodes[node].moves() || parent.is_some_and(|parent| moves[parent]);
        let mut role_of = |root| {
            *by_root.entry(root).or_insert_with(|| {
                cast.roles.push(Role { root, ..Role::default() });
                cast.roles.len() - 1
            })
        };
        let inherited = parent.and_then(|parent| owners[parent]);
        let role = match inherited {
            _ if own.in_skeleton && !parent.is_some_and(|parent| natures[parent].in_skeleton) => {
                Some(role_of(parent))
            }
            _ if own.is_armature || own.stands_alone => Some(role_of(Some(node))),
            None if moves[node] && own.carries => Some(role_of(Some(node))),
            _ => inherited,
        };
        // What merely shares a parent with a skeleton, and stands still, is scenery.
        owners[node] = role.filter(|_| !own.is_armature || moves[node] || own.stands_alone);
        match role.map(|role| &mut cast.roles[role]) {
            Some(role) => {
                role.bones.extend((own.is_bone && role.root != Some(node)).then_some(node));
                role.rigid.extend(own.has_rigid_mesh.then_some(node));
                role.films |= source.document.nodes[node].camera.is_some();
            }
            None => cast.scenery.extend(own.has_rigid_mesh.then_some(node)),
        }
    }
    for &node in &tree.order {
        if let Some(role) = natures[node].skin_joint.and_then(|joint| owners[joint]) {
            cast.roles[role].skinned.extend(has_mesh(source, node).then_some(node));
        }
    }
    // An armature that only carries a camera is not in the picture.
    let is_stated = |role: &Role| role.root.is_some_and(|root| natures[root].stands_alone);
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
