//! Actors, posed part by part.

use super::troupe::{Instance, Troupe};
use super::view::Sphere;
use crate::figures::{Library, Model, Pose};
use crate::numbers::{color, finite_or, share};
use glam::{Affine3A, Quat, Vec3, Vec4};
use scene::Actor;

/// An actor that can be drawn.
pub struct Performer<'a> {
    pub actor: &'a Actor,
    pub model: &'a Model,
    pub bounds: Sphere,
    pub opacity: f32,
}

impl<'a> Performer<'a> {
    /// Nothing for an actor that has a pose, has no shape, no size or no place, or is fully transparent.
    pub fn new(actor: &'a Actor, library: &'a Library) -> Option<Performer<'a>> {
        let model = library.model(actor.figure).filter(|_| actor.pose.is_none())?;
        let opacity = share(actor.tint[3]);
        let radius = actor.height * (model.extent.max_element() * 0.6 + 0.6);
        let bounds = Sphere { center: actor.position + Vec3::Z * actor.height / 2.0, radius };
        let usable = bounds.center.is_finite() && radius.is_finite() && radius > 0.0 && opacity > 0.0;
        usable.then_some(Performer { actor, model, bounds, opacity })
    }

    /// In radians.
    pub fn facing(&self) -> f32 {
        finite_or(self.actor.facing, 0.0).to_radians()
    }

    pub fn add_to(&self, troupe: &mut Troupe) {
        let pose = Pose::of(self.actor);
        let [red, green, blue, _] = self.actor.tint;
        let tint = (color([red, green, blue]) * pose.brightness).extend(self.opacity);
        let body = self.placement(Vec3::splat(self.actor.height)) * pose.body;
        for part in self.model.parts.iter().filter(|part| pose.shows(part.worn)) {
            let placement = body * pose.bend(part.joint, part.pivot);
            troupe
                .add(part.mesh, Instance::new(placement, part.dye.unwrap_or(color(self.actor.color)), tint));
        }
    }

    /// The mark of a speaker.
    pub fn ring(&self) -> Instance {
        let width = self.ring_width();
        Instance::new(self.placement(Vec3::new(width, width, 1.0) * self.actor.height), Vec3::ONE, Vec4::ONE)
    }

    /// How wide a ring around its feet is, for a height of one.
    pub fn ring_width(&self) -> f32 {
        (self.model.extent.x.max(self.model.extent.y) * 1.15).max(0.85)
    }

    fn placement(&self, scale: Vec3) -> Affine3A {
        Affine3A::from_scale_rotation_translation(
            scale,
            Quat::from_rotation_z(self.facing()),
            self.actor.position,
        )
    }
}
