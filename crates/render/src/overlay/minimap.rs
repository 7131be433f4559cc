//! The stage from above, with the actors and what the camera sees.

use super::canvas::{Canvas, opaque};
use super::layout::point;
use epaint::{Color32, Pos2, Rect, Shape, Stroke, Vec2};
use scene::{Figure, Frame, Terrain};

pub fn paint(canvas: &mut Canvas, place: scene::Rect, frame: &Frame) {
    let (layout, area) = (canvas.layout, canvas.layout.rect(place));
    canvas.fill(area, Color32::BLACK);
    let stage = canvas.images.stage.clone();
    let (Some(terrain), Some(chart)) = (&stage.terrain, canvas.images.chart()) else { return };
    let pixel = |ground| point(layout.screen().pixel(locate(terrain, place, ground)));
    let land = Rect::from_two_pos(pixel(terrain.origin()), pixel(terrain.far_corner()));

    canvas.clipped(area, |canvas| {
        canvas.image(chart, land);
        for actor in
            frame.actors.iter().filter(|actor| actor.figure != Figure::Unseen && actor.life != Some(0.0))
        {
            let is_large = actor.lead || matches!(actor.figure, Figure::Building | Figure::Tower);
            let side = (layout.unit * if is_large { 0.008 } else { 0.005 }).round().max(2.0);
            let at = pixel(actor.position.truncate());
            let color =
                if frame.selection.contains(&actor.id) { Color32::WHITE } else { opaque(actor.color) };
            if land.contains(at) {
                canvas.fill(
                    Rect::from_min_size((at - Vec2::splat(side / 2.0)).round(), Vec2::splat(side)),
                    color,
                );
            }
        }
        let corners = frame.camera.footprint(layout.screen()).map(pixel);
        if corners.iter().all(|corner| corner.is_finite()) {
            // On the middle of a pixel, a thin level line stays sharp.
            let corners = corners.map(|corner: Pos2| corner.floor() + Vec2::splat(0.5));
            canvas.add(Shape::closed_line(corners.into(), Stroke::new(canvas.hairline(), Color32::WHITE)));
        }
    });
}

/// Where a point of the ground lies in the screen's units. The terrain keeps its proportions, centred.
fn locate(terrain: &Terrain, place: scene::Rect, ground: glam::Vec2) -> glam::Vec2 {
    let (min, max) = (place.min.units(), place.max.units());
    let scale = ((max - min) / (terrain.far_corner() - terrain.origin())).min_element();
    min.midpoint(max) + (ground - terrain.origin().midpoint(terrain.far_corner())) * scale
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn a_wide_terrain_is_centred_in_a_square() {
        let terrain = Terrain::new(vec2(-100.0, 0.0), 100.0, 3, vec![Default::default(); 6]).unwrap();
        let place = scene::Rect::new(vec2(0.1, 0.1), vec2(0.3, 0.3));
        assert!(locate(&terrain, place, terrain.origin()).abs_diff_eq(vec2(0.1, 0.15), 1e-4));
        assert!(locate(&terrain, place, terrain.far_corner()).abs_diff_eq(vec2(0.3, 0.25), 1e-4));
    }
}
