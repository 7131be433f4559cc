//! Vice City and San Andreas pack an animation to 16 bits, unless it is one of a few that are named.

use super::cast::Member;
use super::counted;
use crate::faults::limits;
use glam::Vec3;
use gta_files::Game;
use gta_files::ifp::{Animation, Key};
use scene::Loss;

/// Just short of what 16 bits hold, in metres along an axis.
const REACH: f32 = 31.99;
const LONGEST: f32 = limits::PACKED_SECONDS.most as f32;
/// An object exists for the whole scene. While it is off stage it waits this far below the offset.
pub const DEPTH: f32 = 30.0;
/// That place as a root's key.
pub const WINGS: Vec3 = Vec3::new(0.0, 0.0, -DEPTH - 1.0);

pub fn is_in_reach(position: Vec3) -> bool {
    position.abs().max_element() <= REACH
}

fn is_far(key: &Key) -> bool {
    !is_in_reach(key.position.into())
}

/// Gives the names of the animations to keep unpacked, which are the most seen of those that need it. The others are
/// made to fit, and one that never comes within reach is left out with its member.
pub fn fit(
    members: &mut Vec<Member>,
    animations: &mut Vec<Animation>,
    game: Game,
    losses: &mut Vec<Loss>,
) -> Vec<String> {
    let keys = |index: usize| animations[index].tracks.iter().flat_map(|track| &track.keys);
    let overflows =
        |&index: &usize| game != Game::Iii && keys(index).any(|key| is_far(key) || key.time > LONGEST);
    let mut needy = Vec::from_iter((0..members.len()).filter(overflows));
    needy.sort_by(|&a, &b| members[b].prominence.total_cmp(&members[a].prominence));
    let most = limits::UNCOMPRESSED.most;
    let mut packed = needy.split_off(needy.len().min(most));
    needy.sort_unstable();
    let unpacked = needy.iter().map(|&index| animations[index].name.clone()).collect();

    packed.sort_unstable();
    for &index in packed.iter().rev() {
        let tracks = &mut animations[index].tracks;
        tracks.iter_mut().for_each(|track| end_in_time(&mut track.keys));
        tracks[0].keys = hidden_while_far(&tracks[0].keys);
        for key in tracks.iter_mut().flat_map(|track| &mut track.keys) {
            key.position = key.position.map(|metres| metres.clamp(-REACH, REACH));
        }
        if tracks[0].keys.iter().all(|key| WINGS == key.position.into()) {
            members.remove(index);
            animations.remove(index);
        }
    }
    if !packed.is_empty() {
        let actors = counted(packed.len(), "actor");
        let message = format!(
            "{actors} beyond 32 m from the offset, and their moves after {LONGEST} s: {game} keeps only {most} animations unpacked"
        );
        losses.push(Loss::new("reach", message));
    }
    unpacked
}

/// The pose at a time between two keys.
fn between(from: &Key, to: &Key, share: f32) -> Key {
    let [early, late] = [from, to].map(|key| glam::Quat::from_array(key.rotation));
    let position = Vec3::from(from.position).lerp(to.position.into(), share).into();
    let time = (from.time + (to.time - from.time) * share).min(to.time);
    Key { time, rotation: early.slerp(late, share).into(), position }
}

fn end_in_time(keys: &mut Vec<Key>) {
    let kept = keys.partition_point(|key| key.time <= LONGEST);
    if let Some([from, to]) = keys.get(kept.saturating_sub(1)..=kept) {
        let last = Key { time: LONGEST, ..between(from, to, (LONGEST - from.time) / (to.time - from.time)) };
        keys.splice(kept.., [last]);
    }
}

/// A root's keys, with the object in the wings from where it leaves the reach to where it comes back.
fn hidden_while_far(keys: &[Key]) -> Vec<Key> {
    let hidden = |key: Key| Key { position: WINGS.into(), ..key };
    let shown = |key: Key| if is_far(&key) { hidden(key) } else { key };
    let mut kept = Vec::from_iter(keys.first().copied().map(shown));
    for [from, to] in keys.array_windows() {
        // The shares of the way at which it enters and leaves the cube.
        let (start, way) = (Vec3::from(from.position), Vec3::from(to.position) - Vec3::from(from.position));
        let [low, high] = [-REACH, REACH].map(|wall| (wall - start) / way);
        let (enters, leaves) = (low.min(high).max_element().max(0.0), low.max(high).min_element().min(1.0));
        if enters <= leaves && from.time < to.time {
            let (first, last) = (between(from, to, enters), between(from, to, leaves));
            kept.extend(is_far(from).then_some([hidden(first), first]).into_iter().flatten());
            kept.extend(is_far(to).then_some([last, hidden(last)]).into_iter().flatten());
        }
        kept.push(shown(*to));
    }
    kept
}
