//! The list of what `check` has found.

use super::{Desk, theme};
use crate::Report;
use crate::order::Order;
use eframe::egui::{Frame, Response, RichText, ScrollArea, Sense, Ui};
use scene::Source;

const MOST_LISTED: usize = 100;
const LONGEST_SUMMARY: usize = 140;

pub fn show(ui: &mut Ui, desk: &mut Desk, pinned: &mut Option<Source>) {
    theme::heading(ui, "Findings");
    let reports = desk.project.reports();
    let state = match &desk.project.reports.value {
        _ if desk.project.reports.is_awaited() => Some("Pressing Esc at every moment…".into()),
        Some(Err(reason)) => Some(format!("Not checked: {reason}")),
        _ if reports.is_empty() => Some("None, however it is watched or skipped.".into()),
        _ => None,
    };
    if let Some(state) = state {
        ui.label(theme::faint(state));
    }
    ScrollArea::vertical().id_salt("findings").auto_shrink(false).show(ui, |ui| {
        for (index, report) in reports.iter().enumerate().take(MOST_LISTED) {
            if card(ui, index, report).on_hover_ui(|ui| explain(ui, report)).clicked() {
                pinned.clone_from(&report.finding.source);
                desk.orders.push(Order::Replay(index));
            }
        }
        if reports.len() > MOST_LISTED {
            ui.label(theme::faint(format!("`cutscene check` lists {} more.", reports.len() - MOST_LISTED)));
        }
    });
}

fn card(ui: &mut Ui, index: usize, report: &Report) -> Response {
    let (id, color) = (ui.scope_id().with(index), theme::of_severity(report.finding.severity));
    let is_hovered = ui.ctx().read_response(id).is_some_and(|response| response.hovered());
    let frame = Frame::new().fill(if is_hovered { theme::LINE } else { theme::WELL }).corner_radius(4.0);
    let card = frame.inner_margin(7.0).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(report.finding.code).monospace().color(color));
        ui.label(RichText::new(theme::shortened(&report.summary, LONGEST_SUMMARY)).size(11.5));
    });
    ui.interact(card.response.rect, id, Sense::click())
}

fn explain(ui: &mut Ui, report: &Report) {
    ui.set_max_width(440.0);
    ui.label(format!("{}: {}", report.finding.severity, theme::shortened(&report.summary, 1000)));
    let places = report.finding.source.iter().map(Source::to_string).chain(report.scene.clone());
    for remark in places.chain(report.advice.clone()) {
        ui.label(theme::faint(remark));
    }
    if report.finding.time.is_some() {
        ui.colored_label(theme::ACCENT, "Click to replay it");
    }
}
