//! Which of a model's bones get tracks, and what those are called.

use super::names::{self, Taken};
use super::posing::lineage;
use crate::skeleton::{self, FEWEST_OF_A_PERSON};
use glam::{Quat, Vec3};
use scene::Performer;

/// A skin of the games has no more.
pub const MOST_BONES: usize = 256;

pub struct Joint {
    /// Absent for a root that stands for the model as a whole.
    pub bone: Option<usize>,
    pub name: String,
    pub id: Option<i32>,
    /// An earlier joint.
    pub parent: Option<usize>,
}

pub struct Rig {
    /// The first is the root, which moves the whole object.
    pub joints: Vec<Joint>,
    /// Whether it is one of the games' own people, by its bones' names.
    pub is_usual: bool,
    /// Whether it has more bones than joints can be.
    pub is_cut_short: bool,
}

impl Rig {
    /// For what moves only as a whole.
    pub fn whole(model: &str) -> Rig {
        let joints = vec![Joint { bone: None, name: model.into(), id: None, parent: None }];
        Rig { joints, is_usual: false, is_cut_short: false }
    }

    pub fn new(performer: &Performer, model: &str) -> Rig {
        let bones = &performer.model.bones[..performer.model.bones.len().min(MOST_BONES)];
        let usual = bones.iter().filter(|bone| skeleton::usual_rest(&bone.name).is_some());
        let is_usual = usual.count() >= FEWEST_OF_A_PERSON;
        let usual_root = bones.iter().position(|bone| is_usual && skeleton::is_usual_root(&bone.name));
        let root = usual_root.or_else(|| root_of(performer, bones.len()));

        let mut taken = Taken::default();
        let mut joint = |bone: Option<usize>, parent: Option<usize>| {
            let own =
                bone.map_or(String::new(), |bone| bones[bone].name.trim().replace(char::is_control, "_"));
            let name = taken.claim(if own.is_empty() { model } else { &own }, names::TRACK);
            // A skin's bone that has no frame is called by its id.
            let numbered = name.strip_prefix("bone ").and_then(|id| id.parse().ok());
            let id = skeleton::usual_id(&name).or(parent.is_none().then_some(0)).filter(|_| is_usual);
            Joint { bone, id: id.or(numbered), name, parent }
        };
        let mut joints = vec![joint(root, None)];
        for bone in (0..bones.len()).filter(|&bone| Some(bone) != root) {
            let above = lineage(performer, Some(bone)).nth(1);
            if let Some(parent) = joints.iter().position(|joint| joint.bone == above) {
                joints.push(joint(Some(bone), Some(parent)));
            }
        }
        if !joints.iter().any(|joint| joint.id.is_some_and(|id| id > 0)) {
            joints[0].id = None;
        }
        Rig { joints, is_usual, is_cut_short: bones.len() < performer.model.bones.len() }
    }
}

/// The lowest bone that carries all that moves and rests at the model's origin, since the games keep a root's
/// place at rest.
fn root_of(performer: &Performer, count: usize) -> Option<usize> {
    let tracks = performer.clip.tracks.iter().take(count).enumerate();
    let moved = tracks.filter(|(_, track)| !(track.rotation.is_empty() && track.position.is_empty()));
    let mut moved = Vec::from_iter(moved.map(|(bone, _)| bone));
    if moved.is_empty() {
        moved.extend(0..count);
    }
    let bones = &performer.model.bones;
    let is_neutral = |bone: usize| bones[bone].rotation.abs_diff_eq(Quat::IDENTITY, 1e-4);
    lineage(performer, moved.first().copied()).find(|&root| {
        moved.iter().all(|&bone| lineage(performer, Some(bone)).any(|above| above == root))
            && lineage(performer, Some(root)).all(|bone| bones[bone].position.abs_diff_eq(Vec3::ZERO, 1e-3))
            && lineage(performer, Some(root)).skip(1).all(is_neutral)
    })
}
