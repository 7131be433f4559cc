//! Life and mana over actors' heads.

use super::canvas::{Canvas, opaque};
use super::layout::point;
use crate::numbers::{share, within};
use epaint::{Color32, Rect, vec2};
use glam::Vec3;
use scene::{Actor, Frame, Ui};

const MANA: Color32 = Color32::from_rgb(50, 110, 255);

pub fn paint(canvas: &mut Canvas, frame: &Frame, hovered: Option<u32>) {
    let is_shown = |actor: &&Actor| hovered == Some(actor.id) || frame.selection.contains(&actor.id);
    if frame.ui == Ui::Game {
        frame.actors.iter().filter(is_shown).for_each(|actor| paint_over(canvas, actor, frame));
    }
}

fn paint_over(canvas: &mut Canvas, actor: &Actor, frame: &Frame) {
    let (unit, edge) = (canvas.layout.unit, canvas.hairline());
    let head = actor.position + Vec3::Z * actor.height * 1.1;
    let pixel = |at| frame.camera.pixel_of(at, canvas.layout.screen()).filter(|pixel| pixel.is_finite());
    let right = frame.camera.rotation().inverse() * Vec3::X;
    let (Some(middle), Some(beside)) = (pixel(head), pixel(head + right * actor.height)) else { return };
    let width = within(middle.distance(beside) * 0.7, unit * 0.05, unit * 0.14).round();
    let size = vec2(width, (unit * 0.006).round().max(2.0) + edge * 2.0);

    let mut bottom = point(middle) - vec2(0.0, unit * 0.015);
    let life = actor.life.map(|life| (life, life_color(life)));
    for (filled, color) in [actor.mana.map(|mana| (mana, MANA)), life].into_iter().flatten() {
        let area = Rect::from_min_size((bottom - vec2(size.x / 2.0, size.y)).round(), size);
        canvas.fill(area, Color32::BLACK);
        canvas.gauge(area.shrink(edge), filled, color);
        bottom.y -= size.y - edge;
    }
}

/// From green through yellow to red.
fn life_color(life: f32) -> Color32 {
    opaque([2.0 - 2.0 * share(life), 2.0 * share(life), 0.0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn life_reddens_as_it_runs_out() {
        assert_eq!([1.0, 0.5, f32::NAN].map(life_color), [Color32::GREEN, Color32::YELLOW, Color32::RED]);
    }
}
