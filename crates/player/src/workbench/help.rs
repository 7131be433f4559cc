//! The list of keys.

use super::theme;
use eframe::egui::{Context, Grid, Id, Modal, RichText, ScrollArea, Ui};

type Section = (&'static str, &'static [(&'static str, &'static str)]);

const TIME: Section = (
    "Time",
    &[
        ("Space, P", "Play or hold"),
        ("Left, Right", "One frame; with Shift, a second"),
        (", .", "One frame, with no panels too"),
        ("Up, Down", "The shot before, or after"),
        ("Home, End", "To the start, or the end"),
        ("- +", "Slower, faster"),
        ("L, I, O", "Loop; set its start, its end"),
        ("Wheel", "Zoom the timeline; Shift pans"),
        ("R", "Read the file again and replay"),
    ],
);
const VIEW: Section = (
    "View",
    &[
        ("Tab", "Hide or show the panels"),
        ("V", "The next player's view"),
        ("C", "Free camera"),
        ("Delete", "Forget every Esc and other input"),
        ("Ctrl+O", "Open a file"),
    ],
);
const WINDOW: Section = (
    "Window",
    &[("G", "Guides: 4:3, 16:9, 21:9"), ("M", "Mute"), ("`", "Console"), ("F1", "These keys"), ("Q", "Quit")],
);
const GAME: Section = (
    "Game",
    &[
        ("Esc", "Skip, or close a window"),
        ("1 to 9", "A dialog's button, or a group"),
        ("F9 to F12", "Quests, menu, allies, log"),
        ("Enter", "Chat"),
        ("Mouse", "Select and give orders"),
        ("Arrows, Space", "The game's, with no panels"),
    ],
);

/// Says whether it stays open.
pub fn show(context: &Context, is_remote: bool) -> bool {
    let columns: [&[Section]; 2] =
        if is_remote { [&[WINDOW], &[GAME]] } else { [&[TIME, VIEW], &[GAME, WINDOW]] };
    let modal = Modal::new(Id::unique("help")).frame(theme::dialog()).show(context, |ui| {
        ui.set_width(680.0_f32.min(context.content_rect().width() - 60.0));
        ScrollArea::vertical().min_scrolled_height(context.content_rect().height() - 80.0).show(ui, |ui| {
            ui.columns(2, |uis| {
                for (ui, sections) in uis.iter_mut().zip(columns) {
                    sections.iter().for_each(|section| list(ui, section));
                }
            });
        });
    });
    !modal.should_close()
}

fn list(ui: &mut Ui, (title, keys): &Section) {
    theme::heading(ui, title);
    Grid::new(title).min_col_width(104.0).show(ui, |ui| {
        for (key, effect) in *keys {
            ui.label(RichText::new(*key).monospace().color(theme::ACCENT));
            ui.label(*effect);
            ui.end_row();
        }
    });
    ui.add_space(12.0);
}
