//! Chooses which models one frame's passes draw.

use super::draws::{Draws, Showing};
use super::pipelines::Output;
use super::shape::Shape;
use super::skeleton::{self, Skeleton};
use super::{Fixture, Models};
use crate::Quality;
use crate::numbers::{ease, share};
use crate::world::pools::Pool;
use crate::world::shot::Shot;
use crate::world::view::{Extent, Frustum, Sphere};
use glam::{Affine3A, Vec3, Vec4};
use scene::{Actor, Pose};
use wgpu::RenderPass;

/// An actor with fewer bones may be held in a hand, so its lowest point says nothing of the ground.
const FEWEST_BONES_TO_STAND: usize = 12;
/// How far ahead the subject is taken to be when no actor is in view, in metres.
const USUAL_SUBJECT_DISTANCE: f32 = 8.0;

pub struct Staging<'a> {
    models: &'a Models,
    shot: &'a Shot<'a>,
    cast: Vec<Member<'a>>,
    /// What the camera sees: the scenery, and then the actors.
    seen: Draws<'a>,
    scenery_count: usize,
}

/// An actor that has a pose.
struct Member<'a> {
    actor: &'a Actor,
    pose: &'a Pose,
    body: Body<'a>,
    extent: Extent,
    in_view: bool,
}

enum Body<'a> {
    Meshes(&'a Shape),
    Bones(Skeleton),
}

impl<'a> Staging<'a> {
    pub(super) fn new(models: &'a Models, shot: &'a Shot, frustum: &Frustum) -> Staging<'a> {
        let cast =
            shot.frame.actors.iter().filter_map(|actor| Member::new(models, actor, shot, frustum)).collect();
        let mut staging = Staging {
            models,
            shot,
            cast,
            seen: Draws::new(&models.gpu, &models.pipelines),
            scenery_count: 0,
        };
        let mut seen = Draws::new(&models.gpu, &models.pipelines);
        for fixture in shot.nearest_first(frustum, &models.fixtures, |fixture| fixture.bounds) {
            staging.add_fixture(&mut seen, fixture);
        }
        staging.scenery_count = seen.solid_count();
        staging
            .cast
            .iter()
            .filter(|member| member.in_view)
            .for_each(|member| staging.add_member(&mut seen, member));
        Staging { seen, ..staging }
    }

    /// How far ahead the nearest actor in view is.
    pub fn subject_distance(&self) -> f32 {
        let view = self.shot.view;
        let depth = |member: &Member| (member.extent.sphere().center - view.eye).dot(view.forward).max(0.0);
        let nearest = self.cast.iter().filter(|member| member.in_view).map(depth).reduce(f32::min);
        nearest.unwrap_or(USUAL_SUBJECT_DISTANCE)
    }

    /// Soft shade under the actors, which stands in for their shadows at [`Quality::Fast`].
    pub fn shade(&self, floor: Option<Vec3>) -> impl Iterator<Item = Pool> {
        let shaded = |member: &&Member| self.shot.quality == Quality::Fast && member.casts_shadow();
        self.cast.iter().filter(shaded).filter_map(move |member| {
            let Extent { low, high } = member.extent;
            let ground = floor.map(|floor| floor.z).or_else(|| member.footing())?;
            let radii = (high - low).truncate() * 0.42 + 0.08;
            let strength = 0.36 * ease(1.0, 0.2, low.z - ground) * ease(0.0, 0.2, high.z - ground);
            let middle = low.midpoint(high).with_z(ground);
            (strength > 0.0 && self.shot.view.eye.z > ground).then(|| Pool::level(middle, radii, strength))
        })
    }

    pub fn draw_scenery(&self, pass: &mut RenderPass) {
        self.seen.draw_solid(pass, Output::Solid, 0..self.scenery_count);
    }

    pub fn draw_actors(&self, pass: &mut RenderPass) {
        self.seen.draw_solid(pass, Output::Solid, self.scenery_count..self.seen.solid_count());
    }

    pub fn draw_translucent(&self, pass: &mut RenderPass) {
        self.seen.draw_translucent(pass);
    }

    /// Draws what throws a shadow into the sun's view.
    pub fn draw_casters(&self, pass: &mut RenderPass, frustum: &Frustum) {
        let mut casters = Draws::new(&self.models.gpu, &self.models.pipelines);
        for fixture in &self.models.fixtures {
            if fixture.casts_shadow && frustum.touches(fixture.bounds) {
                self.add_fixture(&mut casters, fixture);
            }
        }
        for member in &self.cast {
            if member.casts_shadow() && frustum.touches(member.extent.sphere()) {
                self.add_member(&mut casters, member);
            }
        }
        casters.draw_solid(pass, Output::Shadow, 0..casters.solid_count());
    }

    fn offset_from_world(&self) -> Affine3A {
        Affine3A::from_translation(-self.shot.view.eye)
    }

    fn add_fixture(&self, draws: &mut Draws<'a>, fixture: &'a Fixture) {
        let too_small = self.shot.pixels(fixture.bounds) < self.shot.fewest_pixels();
        if !too_small && self.shot.frame.removed_placements.binary_search(&fixture.index).is_err() {
            let base = self.offset_from_world() * fixture.transform;
            draws.add(
                &fixture.shape,
                &Showing { base, bones: &fixture.bones, hidden_bones: &[], tint: Vec4::ONE },
            );
        }
    }

    fn add_member(&self, draws: &mut Draws<'a>, member: &Member<'a>) {
        let (base, tint) = (self.offset_from_world(), Vec4::from(member.actor.tint.map(share)));
        match &member.body {
            Body::Meshes(shape) => {
                let Pose { bones, hidden_bones, .. } = member.pose;
                draws.add(shape, &Showing { base, bones, hidden_bones, tint });
            }
            Body::Bones(Skeleton { spindles, balls }) => {
                let color = skeleton::color(member.actor.id);
                let paler = color.lerp(Vec3::splat(0.92), 0.45);
                for (shape, places, color) in
                    [(&self.models.spindle, spindles, color), (&self.models.ball, balls, paler)]
                {
                    let tint = tint * color.extend(1.0);
                    for bones in places.chunks(1) {
                        draws.add(shape, &Showing { base, bones, hidden_bones: &[], tint });
                    }
                }
            }
        }
    }
}

impl<'a> Member<'a> {
    /// Nothing for an actor that has no pose or no place, or is fully transparent.
    fn new(models: &'a Models, actor: &'a Actor, shot: &Shot, frustum: &Frustum) -> Option<Member<'a>> {
        let pose = actor.pose.as_ref().filter(|_| actor.tint[3] > 0.0)?;
        let shape = models.by_name.get(&pose.model);
        let (body, extent) = match shape.filter(|shape| !shape.parts.is_empty() && !pose.bones.is_empty()) {
            Some(shape) => (Body::Meshes(shape), shape.extent(&pose.bones)),
            None => {
                let skeleton =
                    Skeleton::new(actor, shape.map_or(&[], |shape| &shape.model.bones), &pose.bones);
                let around = |ball: &Affine3A| Sphere { center: ball.translation.into(), radius: 0.1 };
                let extent = skeleton.balls.iter().map(around).fold(Extent::EMPTY, Extent::with);
                (Body::Bones(skeleton), extent)
            }
        };
        let bounds = extent.sphere();
        let usable = bounds.center.is_finite() && bounds.radius.is_finite();
        usable.then(|| Member { actor, pose, body, extent, in_view: shot.sees(frustum, bounds) })
    }

    fn casts_shadow(&self) -> bool {
        !self.pose.shadowless
    }

    /// The height of the ground under one that stands on it.
    fn footing(&self) -> Option<f32> {
        let bones = self.pose.bones.get(1..).filter(|bones| bones.len() >= FEWEST_BONES_TO_STAND)?;
        let lowest = bones.iter().map(|bone| bone.translation.z).reduce(f32::min)?;
        // Where much hangs below the lowest bone, that bone is no foot.
        (0.0..0.35).contains(&(lowest - self.extent.low.z)).then_some(lowest)
    }
}
