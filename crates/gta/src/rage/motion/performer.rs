//! An object's takes as one performer.

use super::people::{self, PELVIS, Rig};
use super::reel::{Reel, Spot};
use super::value::{Value, Values};
use super::{Take, jumps, objects};
use glam::{Quat, Vec3};
use gta_files::motion::kind;
use scene::{BoneTrack, Clip, Performer, Time};
use std::sync::Arc;

/// A person, a car or a prop, by the bones that the takes move.
pub fn rig(takes: &[Take]) -> Rig {
    people::recognise(takes).unwrap_or_else(|| objects::recognise(takes))
}

/// A stand-in that is on stage during its takes.
/// Of layers with the same track, the last counts. Nothing is blended across a teleport, or from one take
/// into the next.
pub fn performer(kind: &str, takes: &[Take]) -> Performer {
    let rig = rig(takes);
    let mut takes: Vec<&Take> = takes.iter().collect();
    takes.sort_by_key(|take| (take.span.start, take.span.end));
    let groups: Vec<_> = takes.chunk_by(|a, b| a.span == b.span).collect();

    let mut clip = Clip::default();
    clip.name = takes.first().map(|take| take.animation.name.clone()).unwrap_or_default();
    clip.tracks = vec![BoneTrack::default(); rig.ids.len()];
    for (index, group) in groups.iter().enumerate() {
        let end = groups.get(index + 1).map_or(Time::NEVER, |next| next[0].span.start);
        let layers = Layers::new(group, end, &rig);
        layers.place(&mut clip, &rig);
        layers.pose(&mut clip, &rig);
    }
    let ends = clip.tracks.iter().flat_map(|track| [track.rotation.end(), track.position.end()]);
    clip.length = ends.fold(clip.motion.end().max(clip.turn.end()), Time::max) - Time::ZERO;

    let mut performer = Performer::default();
    performer.spans = groups.iter().map(|group| group[0].span.clone()).collect();
    (performer.kind, performer.model, performer.clip) = (kind.into(), Arc::new(rig.model), Arc::new(clip));
    performer
}

/// Takes that play together.
struct Layers<'a> {
    takes: &'a [&'a Take<'a>],
    reels: Vec<Reel<'a>>,
}

/// A track, and the index of its layer.
type Found<'a, T> = Option<(usize, Values<'a, T>)>;

/// The kinds of track that move a whole object, the outer first: a mover carries the root bone.
const CARRIERS: [[u8; 2]; 2] =
    [[kind::MOVER_POSITION, kind::MOVER_ROTATION], [kind::BONE_POSITION, kind::BONE_ROTATION]];

impl<'a> Layers<'a> {
    fn new(takes: &'a [&'a Take<'a>], end: Time, rig: &Rig) -> Layers<'a> {
        let reel = |take: &&'a Take<'a>| {
            let (animation, mut reel) = (take.animation, Reel::new(take, end));
            for [position, rotation] in CARRIERS {
                reel.heed::<Vec3>(Values::of_bone(animation, position, 0), jumps::TRAVEL);
                reel.heed::<Quat>(Values::of_bone(animation, rotation, 0), jumps::BODY_TURN);
            }
            if let Some(&Some(pelvis)) = rig.ids.get(PELVIS) {
                reel.heed::<Quat>(Values::of_bone(animation, kind::BONE_ROTATION, pelvis), jumps::BODY_TURN);
            }
            reel
        };
        Layers { takes, reels: takes.iter().map(reel).collect() }
    }

    fn find<T: Value>(&self, kind: u8, bone: u16) -> Found<'a, T> {
        let mut reels = self.reels.iter().enumerate().rev();
        reels.find_map(|(layer, reel)| Some((layer, Values::of_bone(reel.animation, kind, bone)?)))
    }

    /// Keys where the whole object is and which way it faces.
    fn place(&self, clip: &mut Clip, rig: &Rig) {
        let carriers = CARRIERS
            .map(|[position, rotation]| (self.find::<Vec3>(position, 0), self.find::<Quat>(rotation, 0)));
        // The layer whose carrier has the most frames sets the times of the keys.
        let counts = carriers.iter().flat_map(|(position, rotation)| {
            [position.map(|(layer, it)| (it.count(), layer)), rotation.map(|(layer, it)| (it.count(), layer))]
        });
        let lead = counts.flatten().max().map_or(0, |(_, layer)| layer);
        let (reel, (stage_turn, stage_place)) = (&self.reels[lead], self.takes[lead].stage());
        let carried = |spot| {
            let (place, turn) =
                carriers.iter().fold((Vec3::ZERO, stage_turn), |(place, turn), &(position, rotation)| {
                    let position = self.read(position, lead, spot).unwrap_or_default();
                    (place + turn * position, self.read(rotation, lead, spot).map_or(turn, |own| turn * own))
                });
            (stage_place + place, turn)
        };
        let (places, turns): (Vec<_>, Vec<_>) = reel.spots().map(carried).unzip();
        reel.key(&mut clip.motion, places);

        let Some(&Some(pelvis)) = rig.ids.get(PELVIS) else { return reel.key(&mut clip.turn, turns) };
        // In GTA IV a person's mover and root never turn, so the performer takes the pelvis's heading, and
        // its first bone takes that back.
        let (pelvis, rest) = (self.find(kind::BONE_ROTATION, pelvis), rig.model.bones[PELVIS].rotation);
        let heading = |(spot, &turn): (Spot, &Quat)| {
            let ahead = turn * (self.read(pelvis, lead, spot).unwrap_or(rest) * Vec3::Y);
            Quat::from_xyzw(0.0, 0.0, -ahead.x, ahead.truncate().length() + ahead.y)
        };
        let about_turn = Quat::from_xyzw(0.0, 0.0, 1.0, 0.0);
        let unit = |turn: Quat| if turn.length_squared() > 1e-12 { turn.normalize() } else { about_turn };
        let headings: Vec<_> = reel.spots().zip(&turns).map(heading).map(unit).collect();
        let rests = headings.iter().zip(&turns).map(|(heading, &turn)| heading.conjugate() * turn);
        reel.key(&mut clip.tracks[0].rotation, rests);
        reel.key(&mut clip.turn, headings);
    }

    /// Reads any layer's track at a spot of the `lead` layer.
    fn read<T: Value>(&self, found: Found<T>, lead: usize, spot: Spot) -> Option<T> {
        let (layer, values) = found?;
        let reel = &self.reels[layer];
        Some(reel.read(values, if layer == lead { spot } else { reel.spot(spot.time) }))
    }

    /// Keys the limbs. One that these layers leave out returns to rest.
    fn pose(&self, clip: &mut Clip, rig: &Rig) {
        for ((track, bone), id) in clip.tracks.iter_mut().zip(&rig.model.bones).zip(&rig.ids) {
            let Some(id) = *id else { continue };
            let (layer, rotations) = self.find(kind::BONE_ROTATION, id).unzip();
            self.reels[layer.unwrap_or(0)].copy(&mut track.rotation, rotations, bone.rotation);
            let (layer, positions) = self.find(kind::BONE_POSITION, id).unzip();
            self.reels[layer.unwrap_or(0)].copy(&mut track.position, positions, bone.position);
        }
    }
}
