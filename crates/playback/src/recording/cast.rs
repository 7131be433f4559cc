//! Actors with bones become performers, and the others extras.

use super::tracer::{Tolerance, Tracer};
use scene::{Actor, Affine3A, BoneTrack, Clip, Model, Performer, Pose, Quat, Reel, Stage, Time, Vec3};
use std::collections::BTreeMap;
use std::sync::Arc;

/// An actor that moves more than this many times its height between samples was put there.
const LONGEST_STRIDE: f32 = 1.0;
/// A performer's id is its place in a list.
const MOST_PERFORMERS: u32 = 4096;

struct Followed<T> {
    tracer: T,
    seen: Time,
    /// Where it was then; absent once it is known to be gone.
    position: Option<Vec3>,
}

pub struct CastTracer {
    tolerance: Tolerance,
    extras: BTreeMap<u32, Followed<Tracer<Actor>>>,
    performers: BTreeMap<u32, Followed<PoseTracer>>,
}

impl CastTracer {
    pub fn new(tolerance: Tolerance) -> CastTracer {
        CastTracer { tolerance, extras: BTreeMap::new(), performers: BTreeMap::new() }
    }

    pub fn add(&mut self, time: Time, actors: Vec<Actor>, stage: &Stage) {
        let tolerance = self.tolerance;
        for actor in actors {
            let model = |pose: &Pose| stage.models.iter().find(|model| model.name == pose.model);
            if let Some(model) =
                actor.pose.as_ref().and_then(model).filter(|_| (1..=MOST_PERFORMERS).contains(&actor.id))
            {
                let new =
                    || Followed { tracer: PoseTracer::new(model, tolerance), seen: time, position: None };
                let followed = self.performers.entry(actor.id).or_insert_with(new);
                if followed.position.is_none() {
                    followed.tracer.performer.spans.push(time..Time::NEVER);
                }
                (followed.seen, followed.position) = (time, Some(actor.position));
                followed.tracer.add(time, actor);
            } else {
                let new = || Followed { tracer: Tracer::new(tolerance), seen: time, position: None };
                let followed = self.extras.entry(actor.id).or_insert_with(new);
                let stride = followed.position.map_or(0.0, |before| before.distance(actor.position));
                if stride > actor.height.max(1.0) * LONGEST_STRIDE {
                    followed.tracer.cut();
                }
                (followed.seen, followed.position) = (time, Some(actor.position));
                followed.tracer.add(time, actor);
            }
        }
        for extra in self.extras.values_mut().filter(|it| it.seen < time && it.position.is_some()) {
            extra.position = None;
            extra.tracer.remove(time);
        }
        for performer in self.performers.values_mut().filter(|it| it.seen < time && it.position.is_some()) {
            performer.position = None;
            if let Some(span) = performer.tracer.performer.spans.last_mut() {
                span.end = time;
            }
        }
    }

    pub fn cast(self) -> (Vec<Performer>, Vec<Reel<Actor>>) {
        let mut absent = Performer::default();
        absent.spans.push(Time::ZERO..Time::ZERO);
        let mut performers = Vec::new();
        for (id, followed) in self.performers {
            performers.resize(id as usize - 1, absent.clone());
            performers.push(followed.tracer.performer(followed.seen));
        }
        (performers, self.extras.into_values().map(|extra| extra.tracer.reel()).collect())
    }
}

struct PoseTracer {
    performer: Performer,
    animation: String,
    motion: Tracer<Vec3>,
    /// Each with its latest rotation, so that the next can take the same sign.
    bones: Vec<(Tracer<Quat>, Tracer<Vec3>, Quat)>,
}

impl PoseTracer {
    fn new(model: &Arc<Model>, tolerance: Tolerance) -> PoseTracer {
        let mut performer = Performer::default();
        performer.model = model.clone();
        let bones = model
            .bones
            .iter()
            .map(|bone| (Tracer::new(tolerance).coarser(4.0), Tracer::new(tolerance), bone.rotation));
        PoseTracer {
            performer,
            animation: String::new(),
            motion: Tracer::new(tolerance),
            bones: bones.collect(),
        }
    }

    fn add(&mut self, time: Time, actor: Actor) {
        let Some(pose) = actor.pose else { return };
        self.motion.add(time, actor.position);
        let base = Affine3A::from_translation(actor.position);
        for ((bone, world), (turns, moves, latest)) in
            self.performer.model.bones.iter().zip(&pose.bones).zip(&mut self.bones)
        {
            let parent = bone.parent.and_then(|parent| pose.bones.get(parent)).unwrap_or(&base);
            let (_, rotation, position) = (parent.inverse() * *world).to_scale_rotation_translation();
            if rotation.is_finite() && position.is_finite() {
                *latest = if rotation.dot(*latest) < 0.0 { -rotation } else { rotation }.normalize();
                turns.add(time, *latest);
                moves.add(time, position);
            }
        }
        (self.animation, self.performer.kind) = (actor.animation, actor.kind);
        (self.performer.hidden_bones, self.performer.shadowless) = (pose.hidden_bones, pose.shadowless);
    }

    fn performer(self, end: Time) -> Performer {
        let (mut performer, mut clip) = (self.performer, Clip::default());
        (clip.name, clip.length, clip.motion) = (self.animation, end - Time::ZERO, self.motion.curve());
        for (bone, (turns, moves, _)) in performer.model.bones.iter().zip(self.bones) {
            let mut track = BoneTrack::default();
            let (turns, moves) = (turns.curve(), moves.curve());
            if turns.keys().any(|key| !key.value.abs_diff_eq(bone.rotation, 1e-3)) {
                track.rotation = turns;
            }
            if moves.keys().any(|key| !key.value.abs_diff_eq(bone.position, 1e-3)) {
                track.position = moves;
            }
            clip.tracks.push(track);
        }
        performer.clip = Arc::new(clip);
        performer
    }
}
