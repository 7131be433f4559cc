//! What of the world lies under the pointer.

use super::Surface;
use scene::{Actor, Camera, Canvas, Figure, Frame, Vec2, Vec3};

/// In pixels, so that a distant actor can still be hit.
const SMALLEST_RADIUS: f32 = 8.0;
const STEPS_PER_TILE: f32 = 8.0;
const MOST_STEPS: f32 = 4096.0;
const HALVINGS: usize = 16;

/// An actor as it is seen: the line from its feet to its head, and how far it reaches around that.
struct Outline {
    feet: Vec2,
    head: Vec2,
    radius: f32,
}

impl Outline {
    fn of(actor: &Actor, camera: &Camera, canvas: Canvas) -> Option<Outline> {
        if !actor.selectable || actor.position.distance(camera.eye) > camera.far {
            return None;
        }
        let girth = if matches!(actor.figure, Figure::Person | Figure::Tower) { 0.3 } else { 0.55 };
        let feet = camera.pixel_of(actor.position, canvas)?;
        let head = camera.pixel_of(actor.position + Vec3::Z * actor.height, canvas)?;
        let side = camera.pixel_of(actor.position + camera.up * actor.height * girth, canvas)?;
        Some(Outline { feet, head, radius: feet.distance(side).max(SMALLEST_RADIUS) })
    }

    fn distance_to(&self, pixel: Vec2) -> f32 {
        let spine = self.head - self.feet;
        let along = (pixel - self.feet).dot(spine) / spine.length_squared().max(f32::EPSILON);
        pixel.distance(self.feet + spine * along.clamp(0.0, 1.0))
    }
}

fn outlines(frame: &Frame, canvas: Canvas) -> impl Iterator<Item = (&Actor, Outline)> {
    frame.actors.iter().filter_map(move |actor| Some((actor, Outline::of(actor, &frame.camera, canvas)?)))
}

/// Of the selectable actors under a pixel, the nearest to it.
pub fn actor_at(frame: &Frame, canvas: Canvas, pixel: Vec2) -> Option<&Actor> {
    outlines(frame, canvas)
        .map(|(actor, outline)| (actor, outline.distance_to(pixel), outline.radius))
        .filter(|(_, distance, radius)| distance <= radius)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(actor, ..)| actor)
}

/// The selectable actors whose feet, waist or head is between two corners, the leads first.
pub fn actors_in(frame: &Frame, canvas: Canvas, [a, b]: [Vec2; 2]) -> Vec<&Actor> {
    let is_inside = |pixel: Vec2| pixel.cmpge(a.min(b)).all() && pixel.cmple(a.max(b)).all();
    let mut inside: Vec<_> = outlines(frame, canvas)
        .filter(|(_, Outline { feet, head, .. })| {
            [*feet, feet.midpoint(*head), *head].into_iter().any(is_inside)
        })
        .map(|(actor, _)| actor)
        .collect();
    inside.sort_by_key(|actor| !actor.lead);
    inside
}

/// The first ground that a pixel's ray meets. With no terrain, the ground is level with the target.
pub fn ground_at(camera: &Camera, surface: Surface, pixel: Vec2) -> Option<Vec3> {
    let Some(terrain) = &surface.stage.terrain else {
        return level_at(camera, surface.canvas, pixel, camera.target.z);
    };
    let ray = camera.ray(pixel, surface.canvas);
    let at = |reach: f32| camera.eye + ray * reach;
    let is_buried = |reach: f32| at(reach).z <= terrain.height_at(at(reach).truncate());
    let steps = (camera.far / terrain.tile_size() * STEPS_PER_TILE).ceil().min(MOST_STEPS);
    let step = camera.far / steps;
    let mut below = (1..=steps as u32).map(|count| count as f32 * step).find(|&reach| is_buried(reach))?;
    let mut above = below - step;
    for _ in 0..HALVINGS {
        let middle = above.midpoint(below);
        *(if is_buried(middle) { &mut below } else { &mut above }) = middle;
    }
    Some(at(below))
}

/// Where a pixel's ray meets a level plane, if that is in sight.
pub fn level_at(camera: &Camera, canvas: Canvas, pixel: Vec2, height: f32) -> Option<Vec3> {
    let ray = camera.ray(pixel, canvas);
    let reach = (height - camera.eye.z) / ray.z;
    (0.0..=camera.far).contains(&reach).then(|| camera.eye + ray * reach)
}
