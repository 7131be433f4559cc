//! The list of an input's scenes.

use super::{Desk, theme};
use crate::order::Order;
use eframe::egui::{Button, ScrollArea, TextEdit, Ui, vec2};
use scene::Time;

const ROW: f32 = 21.0;
/// A longer list gets a field to search it.
const MOST_WITHOUT_SEARCH: usize = 12;

pub fn show(ui: &mut Ui, desk: &mut Desk, filter: &mut String) {
    theme::heading(ui, "Scenes");
    let Some(catalogue) = &desk.project.catalogue.value else {
        ui.label(theme::faint("Looking for scenes…"));
        return;
    };
    if catalogue.scenes.len() > MOST_WITHOUT_SEARCH {
        ui.add(TextEdit::singleline(filter).hint_text("Search").desired_width(f32::INFINITY));
    } else {
        filter.clear();
    }
    let wanted = filter.to_lowercase();
    let named = catalogue.scenes.iter().filter(|(name, _)| name.to_lowercase().contains(&wanted));
    let start = catalogue.plays_from_start.then_some((None, None));
    let rows: Vec<_> = start.into_iter().chain(named.map(|(name, length)| (Some(name), *length))).collect();
    let open = desk.project.request.scene.as_ref();
    let list = ScrollArea::vertical()
        .id_salt("scenes")
        .max_height(ui.available_height() * 0.45)
        .auto_shrink([false, true]);
    list.show_rows(ui, ROW, rows.len(), |ui, shown| {
        for &(name, length) in &rows[shown] {
            let is_open = rows.len() == 1 && open.is_none()
                || name.map(|it| it.to_lowercase()) == open.map(|it| it.to_lowercase());
            let length = length.map(|length| (Time::ZERO + length).to_string()).unwrap_or_default();
            let button = Button::selectable(is_open, name.map_or("From the start", String::as_str))
                .right_text(theme::faint(length.split('.').next().unwrap_or_default()))
                .min_size(vec2(ui.available_width(), ROW));
            if ui.add(button.truncate()).clicked() {
                desk.orders.push(Order::Scene(name.cloned()));
            }
        }
    });
}
