//! What is open, and how it is looked at.

use super::guides::Guide;
use super::{Desk, theme};
use crate::order::Order;
use eframe::egui::{Align, Button, Color32, ComboBox, Label, Layout, RichText, Ui};

pub fn show(ui: &mut Ui, desk: &mut Desk, guide: &mut Option<Guide>, has_free_camera: bool) {
    ui.horizontal(|ui| {
        desk.button(
            ui,
            Button::new("Open…"),
            "Open a file (Ctrl+O), or drop one on the window",
            Order::Browse,
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            desk.button(ui, Button::new("Keys"), "All the keys (F1)", Order::ToggleHelp);
            let free_camera = Button::new("Free camera").selected(has_free_camera);
            desk.button(ui, free_camera, "See the scene's camera from outside (C)", Order::ToggleFreeCamera);
            choose_guide(ui, guide);
            choose_language(ui, desk);
            choose_view(ui, desk);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| name_input(ui, desk));
        });
    });
}

impl Desk<'_> {
    pub(super) fn button(&mut self, ui: &mut Ui, button: Button, hint: &str, order: Order) {
        if ui.add(button).on_hover_text(hint).clicked() {
            self.orders.push(order);
        }
    }
}

fn name_input(ui: &mut Ui, desk: &Desk) {
    let request = &desk.project.request;
    ui.add(Label::new(RichText::new(request.title()).color(Color32::WHITE).size(14.0)).truncate());
    if let Some(scene) = &request.scene {
        ui.add(Label::new(theme::faint(format!("/  {scene}"))).truncate());
    }
    if desk.project.is_loading() {
        ui.colored_label(theme::ACCENT, "Loading…");
    }
}

fn choose_guide(ui: &mut Ui, chosen: &mut Option<Guide>) {
    let name = |guide: Option<Guide>| guide.map_or("No guides".into(), |guide| guide.to_string());
    ComboBox::from_id_salt("guide").width(90.0).selected_text(name(*chosen)).show_ui(ui, |ui| {
        for guide in [None].into_iter().chain(Guide::ALL.map(Some)) {
            ui.selectable_value(chosen, guide, name(guide));
        }
    });
}

fn choose_language(ui: &mut Ui, desk: &mut Desk) {
    let languages = desk.project.catalogue.value.as_ref().map_or(&[][..], |catalogue| &catalogue.languages);
    let chosen = desk.project.request.language.as_deref();
    let choice = ui.add_enabled_ui(languages.len() > 1, |ui| {
        ComboBox::from_id_salt("language").width(90.0).selected_text(chosen.unwrap_or("Language")).show_ui(
            ui,
            |ui| {
                for language in languages {
                    if ui.selectable_label(chosen == Some(language), language).clicked() {
                        desk.orders.push(Order::Language(language.clone()));
                    }
                }
            },
        )
    });
    choice.inner.response.on_disabled_hover_text("This input and its --data have only one language");
}

fn choose_view(ui: &mut Ui, desk: &mut Desk) {
    let (watched, roster) = (desk.session.watched(), desk.session.players());
    ComboBox::from_id_salt("view").width(80.0).selected_text(format!("Player {watched}")).show_ui(ui, |ui| {
        for player in desk.project.players(desk.session) {
            let remark = if roster.contains(&player) { "" } else { " (joins)" };
            if ui.selectable_label(player == watched, format!("Player {player}{remark}")).clicked() {
                desk.orders.push(Order::Watch(player));
            }
        }
    });
}
