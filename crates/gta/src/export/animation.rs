//! The cast's motion as animations.

use super::cast::{Member, Source};
use super::posing::{Moments, Posing};
use super::rig::{Joint, MOST_BONES};
use super::view::FARTHEST;
use super::window::Window;
use super::{counted, packing, refuse};
use crate::director::HEIGHT_BIAS;
use crate::skeleton;
use glam::{Affine3A, Quat, Vec3, Vec4};
use gta_files::ifp::{Animation, Key, Track};
use gta_files::{Error, Game};
use scene::{Actor, Figure, Loss, Reel, Time, Timeline};
use std::time::Duration;

const MOST_KEYS: usize = 50_000_000;
/// A root that rests farther from its model's origin is taken to be moved there when the model is made for a game.
const FARTHEST_ROOT: f32 = 0.1;
const INSTANT: Duration = Duration::from_micros(1);
/// A key is left out if its neighbours give it this nearly, in metres and in a quaternion's parts.
const SAME: f32 = 2e-4;
/// A blend takes the short way round, so no key may turn farther than this from the one before.
const WIDEST_TURN: f32 = 2.5;

struct Animator<'a> {
    window: &'a Window,
    game: Game,
    keys_left: usize,
    /// Whether the object at hand has been off stage.
    was_absent: bool,
}

/// One for each member.
pub fn animate(
    timeline: &Timeline,
    window: &Window,
    members: &[Member],
    game: Game,
    losses: &mut Vec<Loss>,
) -> Result<Vec<Animation>, Error> {
    let mut animator = Animator { window, game, keys_left: MOST_KEYS, was_absent: false };
    let (mut animations, mut absent) = (Vec::new(), 0);
    for member in members {
        let mut tracks = match member.source {
            Source::Extra(index) => vec![animator.extra(&timeline.extras[index], &member.rig.joints[0])?],
            Source::Performer(index) => {
                animator.performer(&Posing::new(&timeline.performers, index), member)?
            }
        };
        // An animation ends with its last change, and all its tracks with it.
        let end = tracks.iter().flat_map(|track| track.keys.last()).map(|key| key.time).fold(1.0, f32::max);
        for track in &mut tracks {
            let last = track.keys.last().filter(|key| key.time < end).map(|&key| Key { time: end, ..key });
            track.keys.extend(last);
        }
        animations.push(Animation { name: member.animation.clone(), tracks });
        absent += usize::from(std::mem::take(&mut animator.was_absent));
    }
    note_roughness(members, absent, losses);
    Ok(animations)
}

/// `absent` counts the members that are off stage at some time.
fn note_roughness(members: &[Member], absent: usize, losses: &mut Vec<Loss>) {
    let count = |is_it: fn(&Member) -> bool| members.iter().filter(|member| is_it(member)).count();
    let extras = count(|it| matches!(it.source, Source::Extra(_)));
    let foreign = count(|it| !it.rig.is_usual && it.rig.joints.len() > skeleton::FEWEST_OF_A_PERSON);
    let rough = [
        ("poses", "the poses", extras, "each moves as one solid".into()),
        (
            "presence",
            "the entrances and exits",
            absent,
            format!("each waits {} m below the offset", packing::DEPTH),
        ),
        ("skeletons", "a stock person's skeleton", foreign, "each needs a model with its own bones".into()),
        (
            "bones",
            "some bones",
            count(|it| it.rig.is_cut_short),
            format!("the first {MOST_BONES} are written"),
        ),
    ];
    for (code, what, count, instead) in rough.into_iter().filter(|it| it.2 > 0) {
        losses.push(Loss::new(code, format!("{what} for {}: {instead}", counted(count, "actor"))));
    }
}

impl Animator<'_> {
    fn extra(&mut self, reel: &Reel<Actor>, joint: &Joint) -> Result<Track, Error> {
        // Any still may be a jump. The keys that prove not to be are thinned out.
        let moments =
            Moments { jumps: reel.stills().iter().map(|still| still.time).collect(), ..Moments::default() };
        self.root(joint, moments, |time| {
            let actor = reel.at(time).filter(|actor| actor.figure != Figure::Unseen)?;
            // A model of the games faces its Y.
            Some((Quat::from_rotation_z((actor.facing - 90.0).to_radians()), actor.position))
        })
    }

    fn performer(&mut self, posing: &Posing, member: &Member) -> Result<Vec<Track>, Error> {
        let (performer, window, joints) = (posing.performer, self.window, &member.rig.joints);
        let (model, root) = (&performer.model, joints[0].bone);
        let mut moments = Moments::default();
        posing.note_world(root, window, &mut moments);
        // The games add the root's place at rest, which in their own people is a few centimetres.
        let rest_pose = model.rest_pose();
        let lead = root.map(|root| Vec3::from(rest_pose[root].translation));
        let lead = lead.filter(|lead| lead.length() < FARTHEST_ROOT).unwrap_or_default();
        let mut tracks = vec![self.root(&joints[0], moments, |time| {
            let (_, rotation, position) = posing.world(root, time).to_scale_rotation_translation();
            performer.is_present(time).then_some((rotation, position - lead))
        })?];

        // The games have no scale, so a parent's goes into its children's places.
        let scale = |space: &Affine3A| space.to_scale_rotation_translation().0;
        let is_skinned =
            model.meshes.iter().any(|mesh| mesh.joints.len() > 1) || joints.iter().any(|it| it.id.is_some());
        let adds_to_rest = !is_skinned && self.game != Game::SanAndreas;
        for (joint, bone) in joints.iter().skip(1).filter_map(|joint| Some((joint, joint.bone?))) {
            let above = joint.parent.and_then(|parent| joints[parent].bone);
            let metres = above.map_or(Vec3::ONE, |above| scale(&rest_pose[above])) / window.metre;
            let (own_rest, usual_rest) =
                (model.bones[bone].position * metres, skeleton::usual_rest(&joint.name));
            // What the game, or else a stand-in, takes for the bone's place.
            let rest = if adds_to_rest && !model.meshes.is_empty() {
                own_rest
            } else {
                usual_rest.unwrap_or_default()
            };
            let mut moments = Moments::default();
            posing.note_local(bone, window, &mut moments);
            let mut track = self.track(joint, moments, |time| {
                let (rotation, position) = posing.local(bone, time);
                (rotation, position * metres)
            })?;
            track.has_position = track.keys.iter().any(|key| !rest.abs_diff_eq(key.position.into(), SAME));
            let base = if adds_to_rest { rest } else { Vec3::ZERO };
            track.keys.iter_mut().for_each(|key| key.position = (Vec3::from(key.position) - base).into());
            tracks.push(track);
        }
        Ok(tracks)
    }

    /// `pose` is in the timeline's world, and absent while the object is off stage.
    fn root(
        &mut self,
        joint: &Joint,
        moments: Moments,
        pose: impl Fn(Time) -> Option<(Quat, Vec3)>,
    ) -> Result<Track, Error> {
        let (window, mut was_absent) = (self.window, false);
        let track = self.track(joint, moments, |time| {
            let placed =
                pose(time).map(|(rotation, position)| (rotation, window.place(position) - HEIGHT_BIAS));
            was_absent |= placed.is_none();
            placed.unwrap_or((Quat::IDENTITY, packing::WINGS))
        });
        self.was_absent = was_absent;
        track
    }

    fn track(
        &mut self,
        joint: &Joint,
        moments: Moments,
        mut pose: impl FnMut(Time) -> (Quat, Vec3),
    ) -> Result<Track, Error> {
        let Window { start, end, .. } = *self.window;
        let frames = self.window.frames_from(start).take_while(|_| moments.curves);
        // Each key's time, and the time that it is read at.
        let plain = moments.keys.iter().chain(&moments.jumps).copied().chain(frames).map(|time| (time, time));
        let before = moments.jumps.iter().map(|&time| (time, time - INSTANT));
        let inner = plain.chain(before).filter(|&(time, _)| start < time && time < end);
        let mut times = Vec::from_iter(inner.chain([(start, start), (end, (end - INSTANT).max(start))]));
        times.sort();
        times.dedup();
        let too_many = || refuse(format!("the cast needs more than {MOST_KEYS} keys"));
        self.keys_left = self.keys_left.checked_sub(times.len()).ok_or_else(too_many)?;

        let mut latest = (Quat::IDENTITY, Vec3::ZERO);
        let sampled = times.into_iter().map(|(time, read)| {
            let (rotation, position) = pose(read);
            let rotation = Vec4::from(rotation).try_normalize().map_or(latest.0, Quat::from_vec4);
            let position = Some(position).filter(|it| it.length() < FARTHEST).unwrap_or(latest.1);
            latest = (if rotation.dot(latest.0) < 0.0 { -rotation } else { rotation }, position);
            Key { time: seconds(time - start), rotation: latest.0.into(), position: position.into() }
        });
        let sampled = Vec::from_iter(sampled);
        let mut keys = vec![sampled[0]];
        thin(&sampled, &mut keys);
        while let [.., before, last] = &keys[..]
            && is_near(last, Quat::from_array(before.rotation), before.position.into())
        {
            keys.pop();
        }
        let Joint { name, id, parent, .. } = joint;
        Ok(Track {
            name: name.clone(),
            bone_id: *id,
            parent: parent.map(|it| it as u16),
            keys,
            has_position: true,
            ..Track::default()
        })
    }
}

/// Never later than the time itself, so that a frame which falls on a jump shows its far side.
fn seconds(since: Duration) -> f32 {
    let nearest = since.as_secs_f64() as f32;
    if Time::from_seconds(nearest.into()) > Time::ZERO + since { nearest.next_down() } else { nearest }
}

fn is_near(key: &Key, rotation: Quat, position: Vec3) -> bool {
    position.abs_diff_eq(key.position.into(), SAME)
        && rotation.abs_diff_eq(Quat::from_array(key.rotation), SAME)
}

/// Adds the keys after the first that a straight way would miss.
fn thin(keys: &[Key], kept: &mut Vec<Key>) {
    let [first, inner @ .., last] = keys else { return };
    let [from, to] = [first, last].map(|key| Quat::from_array(key.rotation));
    let is_given = |key: &Key| {
        let share = (key.time - first.time) / (last.time - first.time).max(f32::MIN_POSITIVE);
        is_near(key, from.slerp(to, share), Vec3::from(first.position).lerp(last.position.into(), share))
    };
    if inner.is_empty() || (inner.iter().all(is_given) && from.angle_between(to) < WIDEST_TURN) {
        return kept.push(*last);
    }
    thin(&keys[..=keys.len() / 2], kept);
    thin(&keys[keys.len() / 2..], kept);
}
