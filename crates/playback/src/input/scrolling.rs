//! The camera's movement under the arrow keys and at the picture's edges.

use super::Arrow;
use scene::{Camera, Canvas, Vec2};
use std::collections::BTreeSet;
use std::time::Duration;

/// Units a second, forwards and sideways alike.
const SPEED: f32 = 3000.0;
/// In pixels.
const EDGE: f32 = 6.0;

/// To the right and forwards, each from -1 to 1.
pub fn heading(arrows: &BTreeSet<Arrow>, pointer: Option<Vec2>, canvas: Canvas) -> Vec2 {
    let pointer = pointer.filter(|pixel| pixel.cmpge(Vec2::ZERO).all() && pixel.cmple(canvas.size).all());
    let pull = |arrow| {
        let at_edge = pointer.is_some_and(|pixel| match arrow {
            Arrow::Left => pixel.x < EDGE,
            Arrow::Right => pixel.x >= canvas.size.x - EDGE,
            Arrow::Up => pixel.y < EDGE,
            Arrow::Down => pixel.y >= canvas.size.y - EDGE,
        });
        f32::from(at_edge || arrows.contains(&arrow))
    };
    Vec2::new(pull(Arrow::Right) - pull(Arrow::Left), pull(Arrow::Up) - pull(Arrow::Down))
}

/// Where the target gets to. The heading turns with the view.
pub fn scrolled(camera: &Camera, heading: Vec2, elapsed: Duration) -> Vec2 {
    let sight = (camera.target - camera.eye).normalize_or_zero().truncate();
    // Straight down, only the picture's top tells which way is forwards.
    let forward = if sight.length() > 1e-3 { sight } else { camera.up.truncate() }.normalize_or(Vec2::Y);
    let direction = forward * heading.y - forward.perp() * heading.x;
    camera.target.truncate() + direction * SPEED * elapsed.as_secs_f32()
}
