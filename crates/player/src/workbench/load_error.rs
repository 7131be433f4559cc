//! Why a file could not be loaded, over the last scene that could.

use super::theme;
use eframe::egui::{Area, Context, Id, Label, Rect, RichText, ScrollArea, Stroke, vec2};

const MARGIN: f32 = 14.0;
const LONGEST: usize = 6000;

pub fn show(context: &Context, room: Rect, error: &mut Option<String>) {
    let Some(text) = error.as_deref().map(|text| theme::shortened(text, LONGEST)) else { return };
    Area::new(Id::unique("load error")).fixed_pos(room.min + vec2(MARGIN, MARGIN)).show(context, |ui| {
        theme::dialog().inner_margin(MARGIN).stroke(Stroke::new(2.0, theme::TROUBLE)).show(ui, |ui| {
            ui.set_width((room.width() - 4.0 * MARGIN - 4.0).max(100.0));
            ui.horizontal(|ui| {
                ui.colored_label(theme::TROUBLE, "Not loaded. The last good scene is still shown.");
                if ui.small_button("Dismiss").clicked() {
                    *error = None;
                }
            });
            // The type is fixed-width, because a script's error points at a column.
            let text = Label::new(RichText::new(text).monospace()).selectable(true);
            let height = room.height() * 0.4;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| ui.add(text));
        });
    });
}
