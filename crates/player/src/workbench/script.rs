//! The script's line behind an event.

use super::{Desk, theme};
use crate::project::Project;
use eframe::egui::{Frame, Label, Panel, RichText, ScrollArea, Ui};
use scene::Source;

const LINES_BEFORE: usize = 1;
const LINES_AFTER: usize = 8;
const LONGEST_LINE: usize = 400;

/// Shows the pinned line, or else that of the latest event.
pub fn show(ui: &mut Ui, desk: &mut Desk, pinned: Option<Source>) {
    let events = desk.session.events();
    let past = &events[..events.partition_point(|timed| timed.real_time <= desk.session.position())];
    let source = pinned.or_else(|| past.iter().rev().find_map(|timed| timed.event.source.clone()));
    let panel = Panel::bottom("script").resizable(true).default_size(140.0).size_range(50.0..=400.0);
    panel.frame(Frame::new()).show(ui, |ui| {
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            theme::heading(ui, "Script");
            let place = source.as_ref().map(Source::to_string).unwrap_or_default();
            ui.add(Label::new(RichText::new(place).monospace().color(theme::ACCENT)).truncate());
        });
        Frame::new().fill(theme::WELL).corner_radius(4.0).inner_margin(6.0).show(ui, |ui| {
            let area = ScrollArea::vertical().id_salt("lines").auto_shrink(false).min_scrolled_height(0.0);
            area.show(ui, |ui| source.iter().for_each(|source| excerpt(ui, desk.project, source)));
        });
    });
}

fn excerpt(ui: &mut Ui, project: &mut Project, source: &Source) {
    let Some(own) = (source.line as usize).checked_sub(1) else { return };
    ui.spacing_mut().item_spacing.y = 2.0;
    let lines = project.script(&source.file).iter().enumerate().take(own + 1 + LINES_AFTER);
    for (index, line) in lines.skip(own.saturating_sub(LINES_BEFORE)) {
        let text = RichText::new(theme::shortened(line.trim(), LONGEST_LINE)).monospace().size(11.0);
        match index == own {
            true => ui.add(Label::new(text.color(theme::PLAYHEAD)).wrap().selectable(true)),
            false => ui.add(Label::new(text.color(theme::FAINT)).truncate()),
        };
    }
}

/// One line, under its place.
pub fn quote(ui: &mut Ui, project: &mut Project, source: &Source) {
    ui.label(RichText::new(source.to_string()).monospace().color(theme::ACCENT));
    if let Some(line) =
        (source.line as usize).checked_sub(1).and_then(|it| project.script(&source.file).get(it))
    {
        ui.monospace(theme::shortened(line.trim(), LONGEST_LINE / 2));
    }
}
