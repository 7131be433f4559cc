//! The numbers of the camera and the actors at the playhead.

use super::free_camera::{Lens, line_of_sight};
use super::theme;
use eframe::egui::{
    Align2, Button, FontId, Label, Painter, Rect, RichText, ScrollArea, Stroke, StrokeKind, Ui, vec2,
};
use scene::{Actor, Camera, Frame, Vec3};

const ROW: f32 = 20.0;
const NAME_WIDTH: f32 = 62.0;

#[derive(Default)]
pub struct Inspector {
    chosen: Option<u32>,
    shows_all: bool,
}

impl Inspector {
    pub fn show(&mut self, ui: &mut Ui, frame: &Frame) {
        theme::heading(ui, "Camera");
        table(ui, &camera_rows(&frame.camera));
        ui.separator();
        ui.horizontal(|ui| {
            theme::heading(ui, "Actors");
            ui.selectable_value(&mut self.shows_all, false, RichText::new("In view").small());
            ui.selectable_value(
                &mut self.shows_all,
                true,
                RichText::new(format!("All {}", frame.actors.len())).small(),
            );
        });
        if let Some(actor) = self.actor(frame) {
            self.row(ui, actor);
            table(ui, &actor_rows(actor));
        }
        let lens = Lens::new(&frame.camera, Rect::from_min_size([0.0; 2].into(), vec2(1600.0, 900.0)));
        let is_listed =
            |actor: &&Actor| Some(actor.id) != self.chosen && (self.shows_all || lens.sees(middle(actor)));
        let actors: Vec<_> = frame.actors.iter().filter(is_listed).collect();
        ui.spacing_mut().item_spacing.y = 1.0;
        let list = ScrollArea::vertical().id_salt("actors").auto_shrink(false).min_scrolled_height(0.0);
        list.show_rows(ui, ROW, actors.len(), |ui, shown| {
            actors[shown].iter().for_each(|actor| self.row(ui, actor))
        });
    }

    /// Frames the chosen actor in the picture.
    pub fn mark_actor(&self, painter: &Painter, area: Rect, camera: &Camera, frame: &Frame) {
        let (Some(actor), lens) = (self.actor(frame), Lens::new(camera, area)) else { return };
        let center = middle(actor);
        let Some((at, top)) = lens.point(center).zip(lens.point(center + camera.up * actor.height * 0.6))
        else {
            return;
        };
        let outline = Rect::from_center_size(at, vec2(1.4, 2.0) * at.distance(top).max(6.0));
        painter.rect_stroke(outline, 3.0, Stroke::new(1.5, theme::ACCENT), StrokeKind::Outside);
        let above = outline.center_top() - vec2(0.0, 4.0);
        painter.text(above, Align2::CENTER_BOTTOM, &actor.kind, FontId::monospace(12.0), theme::ACCENT);
    }

    fn actor<'a>(&self, frame: &'a Frame) -> Option<&'a Actor> {
        frame.actors.iter().find(|actor| Some(actor.id) == self.chosen)
    }

    fn row(&mut self, ui: &mut Ui, actor: &Actor) {
        let is_chosen = self.chosen == Some(actor.id);
        let name = format!("{} #{}{}", actor.kind, actor.id, if actor.speaking { "  speaks" } else { "" });
        let button = Button::selectable(is_chosen, RichText::new(name).monospace())
            .right_text(theme::faint(theme::shortened(&actor.animation, 16)).small())
            .min_size(vec2(ui.available_width(), ROW));
        if ui.push_id(actor.id, |ui| ui.add(button.truncate())).inner.clicked() {
            self.chosen = (!is_chosen).then_some(actor.id);
        }
    }
}

fn middle(actor: &Actor) -> Vec3 {
    // A posed model's origin is at its hips.
    if actor.pose.is_some() { actor.position } else { actor.position + Vec3::Z * actor.height / 2.0 }
}

fn table(ui: &mut Ui, rows: &[(&str, String)]) {
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 14.0);
        for (name, value) in rows {
            ui.horizontal(|ui| {
                let taken = ui.label(theme::faint(*name).size(12.0)).rect.width();
                ui.add_space(NAME_WIDTH - taken);
                ui.add(Label::new(RichText::new(value).monospace()).truncate().selectable(true));
            });
        }
    });
}

fn point(point: Vec3) -> String {
    point.to_array().map(|part| format!("{:.1}", tenths(part))).join(", ")
}

/// Adding zero takes the sign off one that has been rounded to.
fn tenths(number: f32) -> f32 {
    (number * 10.0).round() / 10.0 + 0.0
}

/// Heading anticlockwise from east, pitch upwards, and roll with the top going right, in degrees.
fn angles(camera: &Camera) -> [f32; 3] {
    let forward = line_of_sight(camera);
    let right = forward.cross(Vec3::Z).normalize_or(Vec3::X);
    let roll = camera.up.dot(right).atan2(camera.up.dot(right.cross(forward)));
    let [heading, pitch, roll] =
        [forward.y.atan2(forward.x), forward.z.clamp(-1.0, 1.0).asin(), roll].map(f32::to_degrees);
    [heading.rem_euclid(360.0), pitch, roll].map(tenths)
}

fn camera_rows(camera: &Camera) -> [(&'static str, String); 6] {
    let [heading, pitch, roll] = angles(camera);
    [
        ("Eye", point(camera.eye)),
        ("Target", point(camera.target)),
        ("Distance", format!("{:.1}, sees to {:.0}", camera.distance(), camera.far)),
        ("Heading", format!("{heading:.1}°")),
        ("Pitch, roll", format!("{pitch:.1}°, {roll:.1}°")),
        ("Lens", format!("{:.1}°, {:.1}° vertical", camera.fov, camera.vertical_fov)),
    ]
}

fn actor_rows(actor: &Actor) -> [(&'static str, String); 4] {
    let life = actor.life.map(|share| format!("{:.0}% life", share * 100.0));
    let scale = actor.scale.map(|scale| format!("×{scale:.2}"));
    let state: Vec<_> = [life, scale, actor.paused.then(|| "paused".into())].into_iter().flatten().collect();
    [
        ("Position", point(actor.position)),
        ("Facing", format!("{:.1}°", actor.facing)),
        ("Animation", format!("{} at {:.2} s", actor.animation, actor.animation_time)),
        ("State", state.join(", ")),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_camera_that_looks_north_and_half_way_down_has_no_roll() {
        let mut camera = Camera::default();
        (camera.target, camera.up) = (Vec3::new(0.0, 1.0, -1.0), Vec3::new(0.0, 1.0, 1.0).normalize());
        assert_eq!(angles(&camera), [90.0, -45.0, 0.0]);
    }
}
