//! Single bones of a performer over time, and the times that matter to them.

use super::window::Window;
use glam::{Affine3A, Quat, Vec3};
use scene::{Curve, Ease, Performer, Time};
use std::time::Duration;

/// Anchors are followed through so many performers.
const DEEPEST: usize = 8;

/// The times at which something needs a key.
#[derive(Default)]
pub struct Moments {
    pub keys: Vec<Time>,
    /// Those at which it needs two, one for either side.
    pub jumps: Vec<Time>,
    /// Whether it does not go straight from key to key, and so needs one in each frame.
    pub curves: bool,
}

pub struct Posing<'a> {
    pub performer: &'a Performer,
    /// With the bone that carries this one, and the way to that.
    carrier: Option<(Box<Posing<'a>>, usize, Affine3A)>,
}

impl<'a> Posing<'a> {
    pub fn new(performers: &'a [Performer], index: usize) -> Posing<'a> {
        Posing::under(performers, index, &mut Vec::new())
    }

    fn under(performers: &'a [Performer], index: usize, carried: &mut Vec<usize>) -> Posing<'a> {
        carried.push(index);
        let anchor = performers[index].anchor.filter(|anchor| {
            let exists =
                performers.get(anchor.performer).is_some_and(|it| anchor.bone < it.model.bones.len());
            exists && carried.len() < DEEPEST && !carried.contains(&anchor.performer)
        });
        let carrier =
            anchor.map(|it| (Box::new(Posing::under(performers, it.performer, carried)), it.bone, it.offset));
        Posing { performer: &performers[index], carrier }
    }

    /// In its parent's space.
    pub fn local(&self, bone: usize, time: Time) -> (Quat, Vec3) {
        let (rest, time) = (&self.performer.model.bones[bone], self.performer.clip_time(time));
        let track = self.performer.clip.tracks.get(bone);
        (
            track.and_then(|track| track.rotation.at(time)).unwrap_or(rest.rotation),
            track.and_then(|track| track.position.at(time)).unwrap_or(rest.position),
        )
    }

    /// From a bone's space, or with none the model's, to the world.
    pub fn world(&self, bone: Option<usize>, time: Time) -> Affine3A {
        let carrier = self.carrier.as_ref().filter(|(carrier, ..)| carrier.performer.is_present(time));
        let base = match carrier {
            Some((carrier, bone, offset)) => carrier.world(Some(*bone), time) * *offset,
            None => self.performer.placement(time),
        };
        let within = lineage(self.performer, bone).fold(Affine3A::IDENTITY, |below, bone| {
            let (rotation, position) = self.local(bone, time);
            Affine3A::from_scale_rotation_translation(
                self.performer.model.bones[bone].scale,
                rotation,
                position,
            ) * below
        });
        base * within
    }

    /// For [`local`](Posing::local).
    pub fn note_local(&self, bone: usize, window: &Window, moments: &mut Moments) {
        if let Some(track) = self.performer.clip.tracks.get(bone) {
            self.note(&track.rotation, window, moments);
            self.note(&track.position, window, moments);
        }
    }

    /// For [`world`](Posing::world).
    pub fn note_world(&self, bone: Option<usize>, window: &Window, moments: &mut Moments) {
        moments.jumps.extend(self.performer.spans.iter().flat_map(|span| [span.start, span.end]));
        self.note(&self.performer.clip.motion, window, moments);
        self.note(&self.performer.clip.turn, window, moments);
        lineage(self.performer, bone).for_each(|bone| self.note_local(bone, window, moments));
        // Whatever hangs from something that turns goes round in a curve.
        let clip = &self.performer.clip;
        let above = lineage(self.performer, bone).skip(1).filter_map(|bone| clip.tracks.get(bone));
        let mut turns = above.map(|track| &track.rotation).chain([&clip.turn]);
        moments.curves |= bone.is_some() && turns.any(|turn| turn.keys().len() > 1);
        if let Some((carrier, bone, _)) = &self.carrier {
            carrier.note_world(Some(*bone), window, moments);
            moments.curves = true;
        }
    }

    fn note<T: Copy + PartialEq>(&self, curve: &Curve<T>, window: &Window, moments: &mut Moments) {
        let Performer { head_start, delay, loops, clip, .. } = self.performer;
        let mut cycles = vec![Duration::ZERO];
        if *loops && !clip.length.is_zero() && curve.keys().len() > 1 {
            let at =
                |time: Time| ((time + *head_start - *delay) - Time::ZERO).as_nanos() / clip.length.as_nanos();
            let (first, last) = (at(window.start), at(window.end));
            // Keys that come thicker than this are left to the frames.
            if (last - first) * curve.keys().len() as u128 > window.length().as_millis() / 4 {
                return moments.curves = true;
            }
            cycles = (first..=last).map(|cycle| clip.length.saturating_mul(cycle as u32)).collect();
            moments.jumps.extend(cycles.iter().map(|&cycle| Time::ZERO + cycle + *delay - *head_start));
        }
        for cycle in cycles {
            let shown = |time: Time| time + cycle + *delay - *head_start;
            moments.keys.extend(curve.keys().map(|key| shown(key.time)));
            for [from, to] in curve.segments() {
                if from.value != to.value && (from.time == to.time || from.ease == Ease::Hold) {
                    moments.jumps.push(shown(to.time));
                }
                moments.curves |= !matches!(from.ease, Ease::Hold | Ease::Linear);
            }
        }
    }
}

/// A bone and those that it hangs from, upwards.
pub fn lineage(performer: &Performer, bone: Option<usize>) -> impl Iterator<Item = usize> {
    std::iter::successors(bone, |&bone| performer.model.bones[bone].parent.filter(|&parent| parent < bone))
}
