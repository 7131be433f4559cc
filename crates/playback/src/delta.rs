//! A frame as separately encoded parts, so that only those which change need be sent.

use crate::wire::{decode, encode};
use scene::{Actor, Frame};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::mem::take;

/// Equal bytes between two changes are sent along, unless there are more than a new run would cost.
const RUN_OVERHEAD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Part {
    /// Whatever has no part of its own. It sorts first.
    Rest,
    Text,
    Windows,
    Scenery,
    Effects,
    Audio,
    Layer(usize),
    Actor(u32),
}

/// How far into its animation an actor is.
#[derive(Serialize, Deserialize)]
enum Phase {
    Seconds(f32),
    /// The scene time when it began, in milliseconds, which stays the same while it plays.
    Since(i64),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Parts(BTreeMap<Part, Vec<u8>>);

#[derive(Serialize, Deserialize)]
pub(crate) struct Delta(Vec<(Part, Patch)>);

#[derive(Serialize, Deserialize)]
enum Patch {
    Remove,
    /// So many bytes kept, then bytes overwritten, and so on.
    Runs(Vec<(usize, Vec<u8>)>),
    /// So many bytes kept at each end, around a new middle.
    Splice(usize, Vec<u8>, usize),
}

impl Parts {
    /// Unless `exact`, animation times are rounded to a millisecond.
    pub fn split(mut frame: Frame, exact: bool) -> Parts {
        let scenery =
            (take(&mut frame.props), take(&mut frame.removed_props), take(&mut frame.removed_placements));
        let mut parts = BTreeMap::from([
            (Part::Text, encode(&(frame.dialogue.take(), take(&mut frame.messages)))),
            (Part::Windows, encode(&take(&mut frame.windows))),
            (Part::Scenery, encode(&scenery)),
            (Part::Effects, encode(&take(&mut frame.effects))),
            (Part::Audio, encode(&take(&mut frame.audio))),
        ]);
        parts.extend(
            frame.layers.drain(..).enumerate().map(|(index, layer)| (Part::Layer(index), encode(&layer))),
        );
        for mut actor in frame.actors.drain(..) {
            let seconds = take(&mut actor.animation_time);
            let phase = if exact || seconds == 0.0 {
                Phase::Seconds(seconds)
            } else {
                Phase::Since(((frame.time.seconds() - f64::from(seconds)) * 1e3).round() as i64)
            };
            parts.insert(Part::Actor(actor.id), encode(&(actor, phase)));
        }
        parts.insert(Part::Rest, encode(&frame));
        Parts(parts)
    }

    /// Absent if a part is malformed.
    pub fn join(&self) -> Option<Frame> {
        let mut frame = Frame::default();
        for (part, bytes) in &self.0 {
            match part {
                Part::Rest => frame = decode(bytes)?,
                Part::Text => (frame.dialogue, frame.messages) = decode(bytes)?,
                Part::Windows => frame.windows = decode(bytes)?,
                Part::Scenery => {
                    (frame.props, frame.removed_props, frame.removed_placements) = decode(bytes)?
                }
                Part::Effects => frame.effects = decode(bytes)?,
                Part::Audio => frame.audio = decode(bytes)?,
                Part::Layer(_) => frame.layers.push(decode(bytes)?),
                Part::Actor(_) => {
                    let (mut actor, phase): (Actor, _) = decode(bytes)?;
                    actor.animation_time = match phase {
                        Phase::Seconds(seconds) => seconds,
                        Phase::Since(millis) => (frame.time.seconds() - millis as f64 / 1e3).max(0.0) as f32,
                    };
                    frame.actors.push(actor);
                }
            }
        }
        Some(frame)
    }

    /// What turns `base` into these.
    pub fn since(&self, base: &Parts) -> Delta {
        let removed =
            base.0.keys().filter(|part| !self.0.contains_key(part)).map(|&part| (part, Patch::Remove));
        let changed = self.0.iter().filter_map(|(&part, new)| {
            let old = base.0.get(&part).map_or(&[][..], Vec::as_slice);
            (old != new).then(|| (part, Patch::between(old, new)))
        });
        Delta(removed.chain(changed).collect())
    }

    /// Absent if the delta does not fit.
    pub fn patched(&self, delta: Delta) -> Option<Parts> {
        let mut parts = self.0.clone();
        for (part, patch) in delta.0 {
            let mut bytes = parts.remove(&part).unwrap_or_default();
            match patch {
                Patch::Remove => continue,
                Patch::Runs(runs) => {
                    let mut rest = &mut bytes[..];
                    for (kept, new) in runs {
                        let (run, after) = rest.get_mut(kept..)?.split_at_mut_checked(new.len())?;
                        run.copy_from_slice(&new);
                        rest = after;
                    }
                }
                Patch::Splice(front, middle, back) => {
                    let end = bytes.len().checked_sub(back).filter(|&end| front <= end)?;
                    bytes.splice(front..end, middle);
                }
            }
            parts.insert(part, bytes);
        }
        Some(Parts(parts))
    }
}

impl Patch {
    fn between(old: &[u8], new: &[u8]) -> Patch {
        if old.len() != new.len() {
            let front = old.iter().zip(new).take_while(|(a, b)| a == b).count();
            let from_the_back = old[front..].iter().rev().zip(new[front..].iter().rev());
            let back = from_the_back.take_while(|(a, b)| a == b).count();
            return Patch::Splice(front, new[front..new.len() - back].to_vec(), back);
        }
        let (mut runs, mut done) = (Vec::<(usize, Vec<u8>)>::new(), 0);
        for index in (0..new.len()).filter(|&index| old[index] != new[index]) {
            match runs.last_mut() {
                Some((_, run)) if index - done <= RUN_OVERHEAD => run.extend(&new[done..=index]),
                _ => runs.push((index - done, vec![new[index]])),
            }
            done = index + 1;
        }
        Patch::Runs(runs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use scene::{Layer, Time, Vec2};

    fn crowd(millis: u64) -> Frame {
        let mut frame = Frame::default();
        frame.time = Time::from_millis(millis);
        frame.camera_bounds = Some([Vec2::new(-1024.5, -768.0), Vec2::new(2048.0, 512.25)]);
        let mut layer = Layer::default();
        layer.name = "console".repeat(500);
        frame.layers.push(layer.into());
        frame.actors.extend((0..1000).map(|id| {
            let mut actor = Actor::default();
            (actor.id, actor.animation) = (id, "stand".into());
            actor.animation_time = millis as f32 / 1e3 + id as f32 * 0.013;
            actor
        }));
        frame
    }

    #[test]
    fn idle_actors_and_unchanged_layers_cost_nothing() {
        let [before, after] = [61_000, 61_100].map(|millis| Parts::split(crowd(millis), false));
        assert!(encode(&after.since(&before)).len() < 16);
        let seconds = after.join().unwrap().actors[999].animation_time;
        assert!((seconds - crowd(61_100).actors[999].animation_time).abs() < 1e-3);
    }

    #[test]
    fn a_delta_gives_back_the_whole_frame_with_its_camera_bounds() {
        let (before, mut frame) = (Parts::split(crowd(1000), false), crowd(1100));
        frame.actors.remove(7);
        frame.actors[8].animation = "stand victory".into();
        frame.actors[9].position.x = 5.0;
        frame.layers.clear();
        let delta = Parts::split(frame.clone(), true).since(&before);
        assert_eq!(before.patched(delta).unwrap().join(), Some(frame));
    }

    #[test]
    fn a_patch_that_does_not_fit_is_refused() {
        for patch in [Patch::Runs(vec![(usize::MAX, vec![1])]), Patch::Splice(900, Vec::new(), 900)] {
            assert_eq!(Parts::split(crowd(0), true).patched(Delta(vec![(Part::Rest, patch)])), None);
        }
    }
}
