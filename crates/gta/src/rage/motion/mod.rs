//! Decoded animations as cameras, performers and lamps.

mod budget;
mod camera;
mod floor;
mod jumps;
mod lamp;
mod objects;
mod people;
mod performer;
mod reel;
#[cfg(test)]
mod tests;
mod value;

pub use budget::{Budget, cost};
pub use camera::{BYSTANDER, TARGET_DISTANCE, USUAL_FOV, film, is_camera};
pub use floor::{floor, levels};
pub use lamp::lamp;
pub use objects::V_WHEELS;
pub use performer::{performer, rig};

use glam::{Affine3A, Quat, Vec3};
use gta_files::motion::Animation;
use scene::Time;
use std::ops::Range;
use value::Value;

/// A stretch of an animation on a timeline. Takes with equal spans are layers that play together.
#[derive(Clone, Debug)]
pub struct Take<'a> {
    /// What plays. Its last frame holds if it is shorter than the span.
    pub animation: &'a Animation,
    /// When.
    pub span: Range<Time>,
    /// The second of the animation that plays at the start of the span.
    pub from: f32,
    /// Seconds of the animation to each of the timeline.
    pub rate: f32,
    /// From the animation's space to the world.
    pub origin: Affine3A,
}

impl Take<'_> {
    /// The origin's turn and place, which are usable whatever a file said.
    fn stage(&self) -> (Quat, Vec3) {
        (Quat::from_mat3a(&self.origin.matrix3).tamed(), Vec3::from(self.origin.translation).tamed())
    }
}
