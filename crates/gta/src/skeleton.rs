//! A body of bare bones, for an actor whose model is not at hand.
//!
//! An animation names bones but does not say how they hang together or how long they are, so people
//! are built on the games' usual skeletons, with estimated lengths. Only one that we wrote names each
//! bone's parent.

use crate::art::Body;
use glam::Vec3;
use gta_files::ifp::{Animation, Key, Track};
use scene::{Bone, Model};
use std::sync::Arc;

/// Id, name, parent's name and place at rest.
type Usual = (Option<i32>, &'static str, &'static str, [f32; 3]);

/// The skinned skeleton of Vice City and San Andreas, then the rigid one of GTA III. Parents come first.
const USUAL: [Usual; 43] = [
    (Some(0), "root", "", [0.0; 3]),
    (Some(1), "pelvis", "root", [0.0; 3]),
    (Some(2), "spine", "pelvis", [0.0; 3]),
    (Some(3), "spine1", "spine", [0.28, 0.0, 0.0]),
    (Some(4), "neck", "spine1", [0.31, 0.0, 0.0]),
    (Some(5), "head", "neck", [0.12, 0.0, 0.0]),
    (Some(8), "jaw", "head", [0.01, 0.03, 0.0]),
    (Some(21), "bip01 r clavicle", "neck", [0.0, 0.0, -0.03]),
    (Some(22), "r upperarm", "bip01 r clavicle", [0.16, 0.0, 0.0]),
    (Some(23), "r forearm", "r upperarm", [0.29, 0.0, 0.0]),
    (Some(24), "r hand", "r forearm", [0.28, 0.0, 0.0]),
    (Some(25), "r finger", "r hand", [0.09, 0.0, 0.0]),
    (Some(26), "r finger01", "r finger", [0.06, 0.0, 0.0]),
    (Some(31), "bip01 l clavicle", "neck", [0.0, 0.0, 0.03]),
    (Some(32), "l upperarm", "bip01 l clavicle", [0.16, 0.0, 0.0]),
    (Some(33), "l forearm", "l upperarm", [0.29, 0.0, 0.0]),
    (Some(34), "l hand", "l forearm", [0.28, 0.0, 0.0]),
    (Some(35), "l finger", "l hand", [0.09, 0.0, 0.0]),
    (Some(36), "l finger01", "l finger", [0.06, 0.0, 0.0]),
    (Some(41), "l thigh", "pelvis", [0.0, 0.0, 0.1]),
    (Some(42), "l calf", "l thigh", [0.45, 0.0, 0.0]),
    (Some(43), "l foot", "l calf", [0.46, 0.0, 0.0]),
    (Some(44), "l toe0", "l foot", [0.1, 0.15, 0.0]),
    (Some(51), "r thigh", "pelvis", [0.0, 0.0, -0.1]),
    (Some(52), "r calf", "r thigh", [0.45, 0.0, 0.0]),
    (Some(53), "r foot", "r calf", [0.46, 0.0, 0.0]),
    (Some(54), "r toe0", "r foot", [0.1, 0.15, 0.0]),
    (None, "swaist", "", [0.0; 3]),
    (None, "smid", "swaist", [0.08, -0.05, 0.0]),
    (None, "storso", "smid", [0.16, 0.0, 0.0]),
    (None, "shead", "storso", [0.34, 0.05, 0.0]),
    (None, "supperarml", "storso", [0.2, 0.0, 0.18]),
    (None, "slowerarml", "supperarml", [0.25, 0.0, 0.0]),
    (None, "slhand", "slowerarml", [0.26, 0.0, 0.0]),
    (None, "supperlegl", "swaist", [0.0, 0.0, 0.1]),
    (None, "slowerlegl", "supperlegl", [0.44, 0.0, 0.0]),
    (None, "sfootl", "slowerlegl", [0.42, 0.0, 0.0]),
    (None, "supperarmr", "storso", [0.2, 0.0, -0.18]),
    (None, "slowerarmr", "supperarmr", [0.25, 0.0, 0.0]),
    (None, "srhand", "slowerarmr", [0.26, 0.0, 0.0]),
    (None, "supperlegr", "swaist", [0.0, 0.0, -0.1]),
    (None, "slowerlegr", "supperlegr", [0.44, 0.0, 0.0]),
    (None, "sfootr", "slowerlegr", [0.42, 0.0, 0.0]),
];
/// An animation with fewer of the usual bones than this is a prop's.
pub const FEWEST_OF_A_PERSON: usize = 6;

fn usual_named(name: &str) -> Option<&'static Usual> {
    USUAL.iter().find(|usual| usual.1.eq_ignore_ascii_case(name.trim()))
}

pub fn usual_id(name: &str) -> Option<i32> {
    usual_named(name)?.0
}

pub fn usual_rest(name: &str) -> Option<Vec3> {
    usual_named(name).map(|usual| usual.3.into())
}

pub fn is_usual_root(name: &str) -> bool {
    usual_named(name).is_some_and(|usual| usual.2.is_empty())
}

fn is_for(track: &Track, &(id, name, ..): &Usual) -> bool {
    match track.bone_id.filter(|&id| id >= 0) {
        Some(own) if id.is_some() => Some(own) == id,
        _ => name.eq_ignore_ascii_case(track.name.trim()),
    }
}

/// One that rests where its parent is.
pub fn bone(name: &str, parent: Option<usize>) -> Bone {
    Bone::new(name.trim(), parent)
}

/// With no animation, the body is one bone.
pub fn build(name: String, animation: Option<&Animation>) -> Body {
    let tracks = animation.map_or(&[][..], |animation| &animation.tracks);
    let (mut bones, mut bone_ids) = (vec![bone("", None)], vec![None]);
    let mut usual_names = vec![""];
    for usual @ &(id, name, parent, rest) in &USUAL {
        let Some(track) = tracks.iter().find(|track| !track.keys.is_empty() && is_for(track, usual)) else {
            continue;
        };
        let parent_of = |child: &&str| USUAL.iter().find(|usual| usual.1 == *child).map(|usual| usual.2);
        let present = |ancestor| usual_names.iter().position(|&name| name == ancestor);
        let nearest = std::iter::successors(Some(parent), parent_of).find_map(present);
        bones.push(Bone { position: rest.into(), ..bone(&track.name, nearest) });
        bone_ids.push(id);
        usual_names.push(name);
    }
    let names_parents = tracks.iter().any(|track| track.parent.is_some());
    if names_parents || bones.len() <= FEWEST_OF_A_PERSON {
        bones.truncate(1);
        bones.extend(tracks.iter().enumerate().map(|(index, track)| {
            let parent = track.parent.map(usize::from).filter(|&parent| parent < index);
            let rest = parent.and_then(|_| usual_rest(&track.name)).unwrap_or_default();
            // The first track hangs from the body's own root, and any other with no parent from that track.
            let parent = parent.map_or(index.min(1), |parent| parent + 1);
            Bone { position: rest, ..bone(&track.name, Some(parent)) }
        }));
        bone_ids = [None].into_iter().chain(tracks.iter().map(|track| track.bone_id)).collect();
    }
    let mut model = Model::default();
    (model.name, model.bones) = (name, bones);
    let skinned = bone_ids.iter().any(|id| id.is_some_and(|id| id >= 0));
    Body { model: Arc::new(model), bone_ids, hierarchy: Vec::new(), skinned }
}

/// A San Andreas person's model rests with its pelvis turned another way than in any of the game's
/// animations, so one that moves the root and the spine and leaves the pelvis out gets their turn.
pub fn with_usual_pelvis(animation: &Animation) -> Option<Animation> {
    const ROTATION: [f32; 4] = [-0.5, -0.5, -0.5, 0.5];
    let has = |usual| animation.tracks.iter().any(|track| !track.keys.is_empty() && is_for(track, usual));
    let [root, pelvis, spine, ..] = &USUAL;
    (has(root) && has(spine) && !has(pelvis)).then(|| {
        let keys = vec![Key { time: 0.0, rotation: ROTATION, position: [0.0; 3] }];
        let mut completed = animation.clone();
        completed.tracks.push(Track { name: pelvis.1.into(), bone_id: pelvis.0, keys, ..Track::default() });
        completed
    })
}
