//! The small studio in which a stand-in is filmed.

use super::view::View;
use crate::Size;
use crate::figures::Model;
use glam::Vec3;
use scene::{Actor, Camera, Figure, Rgb, Time};
use std::sync::Arc;

/// From the sitter's front right, on the camera's side.
pub const KEY_LIGHT: Vec3 = Vec3::new(0.64, -0.48, 0.6);

/// Whom a portrait shows.
#[derive(Clone, PartialEq)]
pub struct Sitter {
    /// Its model's path.
    pub model: Option<Arc<str>>,
    pub figure: Figure,
    /// Its owner's.
    pub color: Rgb,
    pub talking: bool,
}

impl Sitter {
    pub fn actor(&self, time: Time) -> Actor {
        let mut actor = Actor::default();
        (actor.figure, actor.color, actor.speaking) = (self.figure, self.color, self.talking);
        (actor.height, actor.facing, actor.tint) = (1.0, 22.0, [1.0; 4]);
        actor.animation_time = (time.seconds() % 3600.0) as f32;
        actor
    }
}

pub fn view(model: &Model, sitter: &Actor, size: Size) -> View {
    let (middle, reach) = model.portrait;
    View::new(&close_up(glam::Quat::from_rotation_z(sitter.facing.to_radians()) * middle, reach), size)
}

/// Looks west at a head.
pub fn close_up(middle: Vec3, reach: f32) -> Camera {
    let mut camera = Camera::default();
    camera.target = middle;
    camera.eye = camera.target + Vec3::new(4.0, 0.0, 0.35) * reach;
    (camera.vertical_fov, camera.near) = (28.0, 1.0);
    camera
}

pub fn backdrop(owner: Vec3) -> Vec3 {
    Vec3::new(0.09, 0.11, 0.15) + owner * 0.1
}
