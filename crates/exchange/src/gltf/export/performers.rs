//! Performers: a node for each, its bones under that, and its clip on the scene's clock.

use super::beats::{self, Beat, Beats};
use super::channels::Keys;
use super::document::{Document, parts};
use super::materials::Surface;
use super::rigs::Rig;
use super::{axes, counted, notes, shapes};
use glam::{Quat, Vec3};
use scene::{Anchor, Curve, Loss, Model, Performer, Time, Timeline};
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

/// In metres, for each coordinate.
const POSITION_TOLERANCE: f32 = 0.0002;
/// For each number of a quaternion. The errors of a limb's bones add up.
const ROTATION_TOLERANCE: f32 = 0.0001;
/// Blender blends a quaternion's numbers, which is near enough to an even turn while the cosine of half of it is more.
const SLIGHT_TURN: f32 = 0.997;
/// The microseconds from key to key, on average.
const DENSEST_KEYS: i128 = 4000;
const FEW_KEYS: i128 = 1000;
/// In microseconds.
const LONG_HEAD_START: i128 = 600_000_000;

pub fn add(document: &mut Document, timeline: &Timeline) -> Vec<Loss> {
    let (performers, anchors) = (&timeline.performers, anchors(&timeline.performers));
    let (mut rigs, mut placed, mut sticks) = (BTreeMap::new(), Vec::new(), 0);
    for (performer, anchor) in performers.iter().zip(&anchors) {
        if document.is_full() {
            return Vec::new();
        }
        let names = [&performer.name, &performer.kind, &performer.model.name];
        let node =
            document.orphan(names.into_iter().find(|name| !name.is_empty()).map_or("Performer", |it| it));
        let spans = notes::spans(&performer.spans, timeline.end);
        let (kind, name, clip) = (&performer.kind, &performer.name, &performer.clip.name);
        document.note(
            node,
            json!({ "role": "performer", "id": placed.len() + 1, "kind": kind, "name": name, "clip": clip, "spans": spans }),
        );
        let rig =
            rigs.entry(Arc::as_ptr(&performer.model)).or_insert_with(|| rig(document, &performer.model));
        let bones = rig.wear(document, node, &performer.hidden_bones);
        sticks += usize::from(rig.is_stand_in && !bones.is_empty());

        let playing = Playing { performer, end: timeline.end };
        let size = match anchor.map(|anchor| parts(anchor.offset)) {
            Some(offset) => {
                document.place(node, offset);
                offset.0
            }
            None => {
                playing.travel(document, node);
                Vec3::ONE
            }
        };
        if !performer.spans.is_empty() {
            document.show(node, &performer.spans, size, timeline.end);
        }
        playing.act(document, &bones);
        placed.push((node, bones));
    }
    for ((node, _), anchor) in placed.iter().zip(&anchors) {
        document.adopt(anchor.map(|anchor| placed[anchor.performer].1[anchor.bone]), *node);
    }
    let outlasting = performers.iter().zip(&anchors).filter(|(performer, anchor)| {
        anchor.is_some_and(|anchor| outlasts(performer, &performers[anchor.performer], timeline.end))
    });
    let losses = [
        counted("skeletons", sticks, "actor", "the looks of {} with no model at hand: sticks show the bones"),
        counted("anchors", outlasting.count(), "attached actor", "{} while what carries it is off stage"),
    ];
    losses.into_iter().flatten().collect()
}

fn rig(document: &mut Document, model: &Model) -> Rig {
    let sticks =
        Vec::from_iter((model.meshes.is_empty() && !model.bones.is_empty()).then(|| shapes::sticks(model)));
    let mut rig =
        Rig::new(document, model, model.meshes.iter().chain(&sticks).map(|it| (it, Surface::of(it))));
    rig.is_stand_in = model.meshes.is_empty();
    rig
}

/// Those that hold: they name a bone that exists, and of a ring the last is let go.
fn anchors(performers: &[Performer]) -> Vec<Option<Anchor>> {
    let exists = |anchor: &Anchor| {
        performers.get(anchor.performer).is_some_and(|it| anchor.bone < it.model.bones.len())
    };
    let mut anchors = vec![None; performers.len()];
    for (index, performer) in performers.iter().enumerate() {
        anchors[index] = performer.anchor.filter(exists).filter(|anchor| {
            let carrier = |&carried: &usize| anchors[carried].map(|it: Anchor| it.performer);
            std::iter::successors(Some(anchor.performer), carrier).all(|carrier| carrier != index)
        });
    }
    anchors
}

fn outlasts(performer: &Performer, carrier: &Performer, end: Time) -> bool {
    let changes = performer.spans.iter().chain(&carrier.spans).flat_map(|span| [span.start, span.end]);
    changes
        .chain([Time::ZERO])
        .any(|time| time < end && performer.is_present(time) && !carrier.is_present(time))
}

struct Playing<'a> {
    performer: &'a Performer,
    end: Time,
}

impl Playing<'_> {
    fn travel(&self, document: &mut Document, node: usize) {
        let Performer { origin, heading, clip, .. } = self.performer;
        document.drive(node, "translation", &self.positions(&clip.motion, *origin));
        document.drive(
            node,
            "rotation",
            &self.rotations(&clip.turn, Quat::from_rotation_z(heading.to_radians())),
        );
    }

    fn act(&self, document: &mut Document, bones: &[usize]) {
        for (&node, track) in bones.iter().zip(&self.performer.clip.tracks) {
            if !track.position.is_empty() {
                document.animate(node, "translation", &self.positions(&track.position, Vec3::ZERO));
            }
            if !track.rotation.is_empty() {
                document.animate(node, "rotation", &self.rotations(&track.rotation, Quat::IDENTITY));
            }
        }
    }

    fn positions(&self, curve: &Curve<Vec3>, base: Vec3) -> Keys<3> {
        Keys::sampled(&self.beats(curve, |_, _| false), POSITION_TOLERANCE, |time| {
            axes::point(base + curve.at(self.performer.clip_time(time)).unwrap_or_default())
        })
    }

    fn rotations(&self, curve: &Curve<Quat>, base: Quat) -> Keys<4> {
        Keys::sampled(
            &self.beats(curve, |from, to| from.dot(to).abs() < SLIGHT_TURN),
            ROTATION_TOLERANCE,
            |time| axes::rotation(base * curve.at(self.performer.clip_time(time)).unwrap_or_default()),
        )
    }

    /// A curve's keys on the scene's clock, for each time that it plays.
    fn beats<T: Copy + PartialEq>(&self, curve: &Curve<T>, is_arc: impl Fn(T, T) -> bool) -> Vec<Beat> {
        let Performer { head_start, delay, loops, clip, .. } = self.performer;
        let micros = |span: Duration| i128::from((Time::ZERO + span).micros());
        let (end, length) = (i128::from(self.end.micros()), micros(clip.length));
        let period = Some(length).filter(|&length| *loops && length > 0);
        // When the first play that counts begins, which may be before the scene.
        let first = micros(*delay) - micros(*head_start);
        let first = period.filter(|_| first < 0).map_or(first, |period| first % period);
        let plays = period.map_or(1, |period| (end - first).max(0) / period + 1);

        let (mut own, mut beats) = (Beats::default(), Beats::default());
        // Keys that outnumber the frames many times over, or lie far ahead in a long clip, are not worth following.
        let is_dense = plays * curve.keys().len() as i128 > (end / DENSEST_KEYS).max(FEW_KEYS);
        if is_dense || -first > 4 * end + LONG_HEAD_START {
            beats.samples.extend(beats::frames(Time::ZERO..self.end, 30));
        } else if curve.keys().len() > 1 {
            let reach = (end - first).clamp(0, period.unwrap_or(i128::MAX));
            own.follow(curve, Time::from_micros(reach as u64), is_arc);
            own.samples.push(Time::ZERO);
            own.jumps.extend(period.map(|_| Time::ZERO));
            for start in (0..plays).map(|play| first + play * length) {
                let shifted = |time: &Time| {
                    u64::try_from(start + i128::from(time.micros())).ok().map(Time::from_micros)
                };
                beats.samples.extend(own.samples.iter().filter_map(shifted));
                beats.jumps.extend(own.jumps.iter().filter_map(shifted));
            }
        }
        beats.until(self.end)
    }
}
