//! A frame as separately encoded parts, so that only those which change need be sent.

use crate::wire::{decode, encode};
use scene::{Actor, Effect, Frame, Time};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::mem::take;

/// Equal bytes between two changes are sent along, unless there are more than a new run would cost.
const RUN_OVERHEAD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Part {
    /// Whatever has no part of its own. It sorts first.
    Rest,
    Text,
    Windows,
    Scenery,
    Effects,
    Audio,
    Ground,
    Marks,
    Setting,
    ModelEffect(u32),
    Bolt(u32),
    TextTag(u32),
    Layer(usize),
    Actor(u32),
}

/// How far into its animation an actor or an effect is.
#[derive(Serialize, Deserialize)]
pub(crate) enum Phase {
    Seconds(f32),
    /// The scene time when it began, in milliseconds, which stays the same while it plays.
    Since(i64),
}

impl Phase {
    fn new(seconds: f32, now: Time, exact: bool) -> Phase {
        if exact || seconds == 0.0 {
            Phase::Seconds(seconds)
        } else {
            Phase::Since(((now.seconds() - f64::from(seconds)) * 1e3).round() as i64)
        }
    }

    fn seconds(self, now: Time) -> f32 {
        match self {
            Phase::Seconds(seconds) => seconds,
            Phase::Since(millis) => (now.seconds() - millis as f64 / 1e3).max(0.0) as f32,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Parts(BTreeMap<Part, Vec<u8>>);

#[derive(Serialize, Deserialize)]
pub(crate) struct Delta(Vec<(Part, Patch)>);

#[derive(Serialize, Deserialize)]
pub(crate) enum Patch {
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
            (Part::Ground, encode(&(take(&mut frame.repainted), take(&mut frame.prop_animations)))),
            (Part::Marks, encode(&(take(&mut frame.marks), take(&mut frame.dents)))),
            (Part::Setting, encode(&(take(&mut frame.setting), take(&mut frame.weather)))),
            (Part::Audio, encode(&take(&mut frame.audio))),
        ]);
        parts.extend(
            frame.layers.drain(..).enumerate().map(|(index, layer)| (Part::Layer(index), encode(&layer))),
        );
        for mut actor in frame.actors.drain(..) {
            let phase = Phase::new(take(&mut actor.animation_time), frame.time, exact);
            parts.insert(Part::Actor(actor.id), encode(&(actor, phase)));
        }
        for mut effect in frame.effects.extract_if(.., |effect| effect.model.is_some()) {
            let Some(model) = &mut effect.model else { continue };
            let times = [take(&mut effect.age), take(&mut model.animation_time)];
            let part = Part::ModelEffect(model.id);
            parts
                .insert(part, encode(&(effect, times.map(|seconds| Phase::new(seconds, frame.time, exact)))));
        }
        parts.insert(Part::Effects, encode(&take(&mut frame.effects)));
        parts.extend(frame.bolts.drain(..).map(|bolt| (Part::Bolt(bolt.id), encode(&bolt))));
        parts.extend(frame.text_tags.drain(..).map(|tag| (Part::TextTag(tag.id), encode(&tag))));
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
                Part::Ground => (frame.repainted, frame.prop_animations) = decode(bytes)?,
                Part::Marks => (frame.marks, frame.dents) = decode(bytes)?,
                Part::Setting => (frame.setting, frame.weather) = decode(bytes)?,
                Part::ModelEffect(_) => {
                    let (mut effect, phases): (Effect, [Phase; 2]) = decode(bytes)?;
                    [effect.age, effect.model.as_mut()?.animation_time] =
                        phases.map(|it| it.seconds(frame.time));
                    frame.effects.push(effect);
                }
                Part::Bolt(_) => frame.bolts.push(decode(bytes)?),
                Part::TextTag(_) => frame.text_tags.push(decode(bytes)?),
                Part::Layer(_) => frame.layers.push(decode(bytes)?),
                Part::Actor(_) => {
                    let (mut actor, phase): (Actor, Phase) = decode(bytes)?;
                    actor.animation_time = phase.seconds(frame.time);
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
        frame.effects.extend((0..100).map(|id| {
            let mut effect = Effect::new("torch.mdl", scene::Vec3::X, scene::Vec3::ZERO, millis as f32 / 1e3);
            let model = effect.model.insert(Default::default());
            (model.id, model.animation_time) = (id, effect.age);
            effect
        }));
        frame
    }

    #[test]
    fn idle_actors_and_effects_and_unchanged_layers_cost_nothing() {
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
        frame.effects[0].model = None;
        frame.bolts.push(Default::default());
        frame.text_tags.push(Default::default());
        frame.marks.push(Default::default());
        frame.weather.push(Default::default());
        frame.repainted.push(Default::default());
        frame.audio.music = Some(Default::default());
        let delta = Parts::split(frame.clone(), true).since(&before);
        assert_eq!(before.patched(delta).unwrap().join(), Some(frame));
    }

    #[test]
    fn a_delta_with_any_byte_changed_is_refused_or_gives_a_frame_that_can_be_sent_on() {
        let few = |millis| {
            let mut frame = crowd(millis);
            (frame.layers, frame.actors, frame.effects) =
                (Vec::new(), frame.actors[..2].into(), frame.effects[..1].into());
            Parts::split(frame, millis > 0)
        };
        let mut taken = 0;
        for base in [Parts::default(), few(0)] {
            let packet = encode(&few(100).since(&base));
            for (index, value) in (0..packet.len()).flat_map(|at| [0, 1, 0x7F, 0xFF].map(|it| (at, it))) {
                let changed = [&packet[..index], &[value], &packet[index + 1..]].concat();
                let Some(frame) = decode(&changed).and_then(|delta| base.patched(delta)?.join()) else {
                    continue;
                };
                assert!(Parts::split(frame, true).join().is_some());
                taken += 1;
            }
        }
        assert!(taken > 0);
    }

    #[test]
    fn a_patch_that_does_not_fit_is_refused() {
        for patch in [Patch::Runs(vec![(usize::MAX, vec![1])]), Patch::Splice(900, Vec::new(), 900)] {
            assert_eq!(Parts::split(crowd(0), true).patched(Delta(vec![(Part::Rest, patch)])), None);
        }
    }
}
