//! The stage from above, with the actors and what the camera sees.

use super::canvas::{Canvas, opaque};
use epaint::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use scene::{Figure, Frame, Terrain};

pub fn paint(canvas: &mut Canvas, area: Rect, frame: &Frame) {
    let layout = canvas.layout;
    canvas.fill(area, Color32::BLACK);
    let stage = canvas.images.stage.clone();
    let (Some(terrain), Some(chart)) = (&stage.terrain, canvas.images.chart()) else { return };
    let pixel = |ground| locate(terrain, area, ground);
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

/// The pixel that shows a point of the ground. The terrain keeps its proportions, centred in the area.
fn locate(terrain: &Terrain, area: Rect, ground: glam::Vec2) -> Pos2 {
    let extent = terrain.far_corner() - terrain.origin();
    let from_middle = ground - terrain.origin().midpoint(terrain.far_corner());
    area.center()
        + vec2(from_middle.x, -from_middle.y) * (area.width() / extent.x).min(area.height() / extent.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use epaint::pos2;

    #[test]
    fn a_wide_terrain_is_centred_in_a_square() {
        let terrain = Terrain::new(glam::vec2(-100.0, 0.0), 100.0, 3, vec![Default::default(); 6]).unwrap();
        let area = Rect::from_min_max(pos2(100.0, 100.0), pos2(200.0, 200.0));
        assert_eq!(locate(&terrain, area, terrain.origin()), pos2(100.0, 175.0));
        assert_eq!(locate(&terrain, area, terrain.far_corner()), pos2(200.0, 125.0));
    }
}
