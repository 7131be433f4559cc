//! Binds an animation's tracks to a model's bones.

use crate::art::Body;
use crate::{numbers, skeleton};
use glam::{Quat, Vec3};
use gta_files::Game;
use gta_files::ifp::{Animation, Key, Track};
use scene::{BoneTrack, Clip, Curve, Time};

fn time(key: &Key) -> Time {
    numbers::time(key.time)
}

fn rotations(keys: &[Key]) -> Curve<Quat> {
    Curve::linear(keys.iter().map(|key| (time(key), numbers::rotation(key.rotation))))
}

fn positions(keys: &[Key], from: Vec3) -> Curve<Vec3> {
    Curve::linear(keys.iter().map(|key| (time(key), from + numbers::point(key.position))))
}

fn blank(name: &str, body: &Body) -> Clip {
    let mut clip = Clip::default();
    (clip.name, clip.tracks) = (name.to_lowercase(), vec![BoneTrack::default(); body.model.bones.len()]);
    clip
}

fn lengthen(clip: &mut Clip, keys: &[Key]) {
    clip.length = clip.length.max(keys.last().map_or(Time::ZERO, time) - Time::ZERO);
}

impl Body {
    pub fn bone_with_id(&self, id: i32) -> Option<usize> {
        self.bone_ids.iter().position(|&own| own == Some(id))
    }

    pub fn bone_named(&self, name: &str) -> Option<usize> {
        self.model.bones.iter().position(|bone| bone.name.eq_ignore_ascii_case(name.trim()))
    }

    /// A skinned model's frames need not carry the usual names, so a known name also stands for its id.
    fn bone_for(&self, track: &Track) -> Option<usize> {
        match track.bone_id.filter(|&id| id >= 0 && self.skinned) {
            Some(id) => self.bone_with_id(id),
            None => {
                self.bone_named(&track.name).or_else(|| self.bone_with_id(skeleton::usual_id(&track.name)?))
            }
        }
    }
}

/// Later animations lie over earlier ones. The first track of the first moves the whole object.
/// Also gives the bones whose positions were left out as misplaced.
pub fn bind(animations: &[&Animation], body: &Body, game: Game) -> (Clip, Vec<usize>) {
    let mut clip = blank(animations.first().map_or("", |first| &first.name), body);
    let mut misplaced = Vec::new();
    let adds_to_rest = !body.skinned && game != Game::SanAndreas;
    for (layer, animation) in animations.iter().enumerate() {
        for (index, track) in animation.tracks.iter().enumerate().filter(|(_, track)| !track.keys.is_empty())
        {
            lengthen(&mut clip, &track.keys);
            let is_root = layer == 0 && index == 0;
            if is_root && track.has_position {
                clip.motion = positions(&track.keys, Vec3::ZERO);
            }
            let Some(bone) = body.bone_for(track) else { continue };
            clip.tracks[bone].rotation = rotations(&track.keys);
            let rest = body.model.bones[bone].position;
            if !track.has_position || is_root {
                continue;
            } else if body.skinned && is_in_scene_space(&track.keys[0], rest, &clip.motion) {
                misplaced.push(bone);
            } else {
                clip.tracks[bone].position =
                    positions(&track.keys, if adds_to_rest { rest } else { Vec3::ZERO });
            }
        }
    }
    (clip, misplaced)
}

/// Some exporters write a bone's place in the scene where its place on its parent belongs, which would
/// tear the skin across the stage. Such a key lies far from the bone's rest, and beside the whole object.
fn is_in_scene_space(key: &Key, rest: Vec3, motion: &Curve<Vec3>) -> bool {
    const LONGEST_STRETCH: f32 = 2.0;
    let (position, object) = (Vec3::from(key.position), motion.at(time(key)).unwrap_or_default());
    position.distance(rest) > LONGEST_STRETCH && position.distance(object) < LONGEST_STRETCH
}

/// A talking head's tracks, which come in the order of its hierarchy.
pub fn bind_head(name: &str, tracks: &[Vec<Key>], body: &Body) -> Clip {
    let mut clip = blank(name, body);
    for (keys, &bone) in tracks.iter().zip(&body.hierarchy) {
        lengthen(&mut clip, keys);
        if let Some(track) = clip.tracks.get_mut(bone) {
            (track.rotation, track.position) = (rotations(keys), positions(keys, Vec3::ZERO));
        }
    }
    clip
}
