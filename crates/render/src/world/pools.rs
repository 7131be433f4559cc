//! Soft patches on the ground: shade under a figure, and light around a flame.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};
use scene::Terrain;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Pool {
    middle: Vec3,
    along: Vec3,
    across: Vec3,
    /// Premultiplied, so that many flames together tend to their own colour and not to white.
    color: [f32; 4],
}

impl Pool {
    /// A level ellipse of shade, with its radii along the world's axes.
    pub fn level(middle: Vec3, radii: Vec2, strength: f32) -> Pool {
        Pool { middle, along: Vec3::X * radii.x, across: Vec3::Y * radii.y, color: [0.0, 0.0, 0.0, strength] }
    }

    /// An ellipse lying on the ground's slope, with its first radius along `facing`, in radians.
    pub fn new(terrain: &Terrain, middle: Vec2, facing: f32, radii: Vec2, color: Vec4) -> Pool {
        let height = terrain.height_at(middle);
        let axis = |reach| along_slope(terrain, middle, reach);
        let direction = Vec2::from_angle(facing);
        let (along, across) = (axis(direction * radii.x), axis(direction.perp() * radii.y));
        Pool { middle: middle.extend(height), along, across, color: color.to_array() }
    }
}

/// A level step from a point, tilted to follow the ground.
pub fn along_slope(terrain: &Terrain, from: Vec2, reach: Vec2) -> Vec3 {
    let height = terrain.height_at(from);
    let (ahead, behind) =
        (terrain.height_at(from + reach) - height, height - terrain.height_at(from - reach));
    // The gentler side decides, so that a cliff nearby does not tip it over.
    reach.extend(if ahead.abs() < behind.abs() { ahead } else { behind })
}
