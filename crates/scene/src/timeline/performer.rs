use super::Curve;
use crate::{Actor, Figure, Model, Pose, Time};
use glam::{Affine3A, Quat, Vec3};
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// A model that a [`Timeline`](super::Timeline) moves. Its actor's id is its index there, plus one.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Performer {
    /// Its type in the game.
    pub kind: String,
    /// What a script calls it, if anything.
    pub name: String,
    /// When it is on stage; always, if there is none.
    pub spans: Vec<Range<Time>>,
    /// What it looks like.
    pub model: Arc<Model>,
    /// Where its clip's motion counts from, unless it is attached.
    pub origin: Vec3,
    /// Anticlockwise, unless it is attached.
    pub heading: f32,
    /// What it does.
    pub clip: Arc<Clip>,
    /// How far into its clip it is when the timeline starts.
    pub head_start: Duration,
    /// How long its clip waits after that.
    pub delay: Duration,
    /// Whether its clip repeats; if not, the last pose holds.
    pub loops: bool,
    /// What it follows. An attached performer has no motion of its own.
    pub anchor: Option<Anchor>,
    /// See [`Pose::hidden_bones`].
    pub hidden_bones: Vec<usize>,
    /// See [`Pose::shadowless`].
    pub shadowless: bool,
}

/// An animation, bound to one model's bones.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Clip {
    /// Its name.
    pub name: String,
    /// When its last key is.
    pub length: Duration,
    /// Moves the whole model.
    pub motion: Curve<Vec3>,
    /// Turns the whole model.
    pub turn: Curve<Quat>,
    /// By bone. A bone with no track stays at rest.
    pub tracks: Vec<BoneTrack>,
}

/// Each curve that has keys replaces the bone's value at rest.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BoneTrack {
    /// In its parent's space.
    pub rotation: Curve<Quat>,
    /// In its parent's space.
    pub position: Curve<Vec3>,
}

/// A place on a performer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    /// An index into [`Timeline::performers`](super::Timeline::performers).
    pub performer: usize,
    /// An index into its model's bones.
    pub bone: usize,
    /// From the attached thing's space to the bone's.
    pub offset: Affine3A,
}

impl Performer {
    /// Whether it is on stage.
    pub fn is_present(&self, time: Time) -> bool {
        self.spans.is_empty() || self.spans.iter().any(|span| span.contains(&time))
    }

    /// How far into its clip it is at a time.
    pub fn clip_time(&self, time: Time) -> Time {
        let time = time + self.head_start - self.delay;
        let length = (Time::ZERO + self.clip.length).micros();
        Time::from_micros(time.micros().checked_rem(length).filter(|_| self.loops).unwrap_or(time.micros()))
    }

    /// From its model's space to the world, unless it is attached.
    pub fn placement(&self, time: Time) -> Affine3A {
        let time = self.clip_time(time);
        let position = self.origin + self.clip.motion.at(time).unwrap_or_default();
        let heading = Quat::from_rotation_z(self.heading.to_radians());
        Affine3A::from_rotation_translation(
            self.clip.turn.at(time).map_or(heading, |turn| heading * turn),
            position,
        )
    }

    /// `carried` is where its anchor has put it.
    fn actor(&self, id: u32, time: Time, carried: Option<Affine3A>) -> Actor {
        let base = carried.unwrap_or_else(|| self.placement(time));
        let time = self.clip_time(time);
        let bones = self.model.pose(base, |index, bone| match self.clip.tracks.get(index) {
            Some(track) => (
                track.rotation.at(time).unwrap_or(bone.rotation),
                track.position.at(time).unwrap_or(bone.position),
            ),
            None => (bone.rotation, bone.position),
        });
        let animated = self.clip.tracks.iter().position(|track| !track.rotation.is_empty());
        let animated = animated.filter(|_| self.clip.turn.is_empty());
        let ahead = animated.and_then(|root| bones.get(root)).unwrap_or(&base).y_axis;
        Actor {
            id,
            kind: self.kind.clone(),
            position: base.translation.into(),
            facing: libm::atan2f(ahead.y, ahead.x).to_degrees().rem_euclid(360.0),
            animation: self.clip.name.clone(),
            animation_time: time.seconds() as f32,
            figure: Figure::Unseen,
            tint: [1.0; 4],
            pose: Some(Pose {
                model: self.model.name.clone(),
                bones,
                hidden_bones: self.hidden_bones.clone(),
                shadowless: self.shadowless,
            }),
            ..Actor::default()
        }
    }
}

impl Anchor {
    /// Its place, if its performer is among a frame's actors.
    pub(super) fn among(&self, actors: &[Actor]) -> Option<Affine3A> {
        let index = actors.binary_search_by_key(&self.performer, |actor| actor.id.wrapping_sub(1) as usize);
        self.on(&actors[index.ok()?])
    }

    fn on(&self, actor: &Actor) -> Option<Affine3A> {
        Some(*actor.pose.as_ref()?.bones.get(self.bone)? * self.offset)
    }
}

/// Poses each performer after the one that carries it. In a ring of anchors, one is let go.
pub(super) fn actors(performers: &[Performer], time: Time) -> Vec<Actor> {
    let mut posed: Vec<Option<Actor>> = vec![None; performers.len()];
    let mut seen = vec![false; performers.len()];
    let mut chain = Vec::new();
    for first in 0..performers.len() {
        let mut next = Some(first);
        while let Some(index) = next.filter(|&index| seen.get(index) == Some(&false)) {
            seen[index] = true;
            chain.push(index);
            next = performers[index].anchor.map(|anchor| anchor.performer);
        }
        while let Some(index) = chain.pop() {
            let performer = &performers[index];
            let carried =
                performer.anchor.and_then(|anchor| anchor.on(posed.get(anchor.performer)?.as_ref()?));
            posed[index] =
                performer.is_present(time).then(|| performer.actor(index as u32 + 1, time, carried));
        }
    }
    posed.into_iter().flatten().collect()
}
