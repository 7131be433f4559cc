//! The dialog that opens a file. It lists all files, since content and not the name decides a format.

use super::theme;
use crate::order::Order;
use eframe::egui::{self, vec2};
use eframe::egui::{
    Align2, Button, Context, FontId, Id, Key, LayerId, Modal, Rect, RichText, ScrollArea, TextEdit, Ui,
};
use std::path::{Path, PathBuf};

const ROW: f32 = 21.0;
const MOST_ENTRIES: usize = 20_000;

pub struct Browser {
    folder: PathBuf,
    /// Whether each is a file, and its name; folders first.
    entries: Result<Vec<(bool, PathBuf)>, String>,
    /// A path, or a part of a name to look for.
    typed: String,
}

impl Browser {
    pub fn beside(input: Option<&Path>) -> Browser {
        let folder = input.and_then(|input| Some(std::path::absolute(input).ok()?.parent()?.to_owned()));
        Browser::at(
            folder.filter(|it| it.is_dir()).or_else(|| std::env::current_dir().ok()).unwrap_or_default(),
        )
    }

    fn at(folder: PathBuf) -> Browser {
        let entries = folder.read_dir().map_err(|error| format!("It cannot be read: {}.", error.kind())).map(
            |entries| {
                let shown =
                    entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
                let mut entries: Vec<_> = shown
                    .take(MOST_ENTRIES)
                    .map(|entry| (!entry.path().is_dir(), PathBuf::from(entry.file_name())))
                    .collect();
                entries
                    .sort_by_cached_key(|(is_file, name)| (*is_file, name.to_string_lossy().to_lowercase()));
                entries
            },
        );
        Browser { folder, entries, typed: String::new() }
    }

    /// Says whether it stays open.
    pub fn show(&mut self, context: &Context, orders: &mut Vec<Order>) -> bool {
        let (mut chosen, mut opened, mut is_cancelled) = (None, None, false);
        let modal = Modal::new(Id::unique("browser")).frame(theme::dialog()).show(context, |ui| {
            ui.set_width(560.0_f32.min(context.content_rect().width() - 60.0));
            ui.horizontal(|ui| {
                if ui.button("Up").clicked() {
                    chosen = self.folder.parent().map(Path::to_owned);
                }
                ui.add(egui::Label::new(self.folder.display().to_string()).truncate());
            });
            let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
            let field = TextEdit::singleline(&mut self.typed).hint_text("Type a path, or a part of a name");
            ui.add(field.desired_width(f32::INFINITY)).request_focus();
            chosen = chosen.take().or(self.list(ui)).or_else(|| self.entered().filter(|_| is_entered));
            ui.separator();
            ui.horizontal(|ui| {
                if ui
                    .button("Open this folder")
                    .on_hover_text("An unpacked map, or a game's folder")
                    .clicked()
                {
                    opened = Some(self.folder.clone());
                }
                is_cancelled = ui.button("Cancel").clicked();
            });
        });
        match chosen {
            Some(folder) if folder.is_dir() => *self = Browser::at(folder.canonicalize().unwrap_or(folder)),
            file => opened = opened.or(file),
        }
        let stays_open = opened.is_none() && !is_cancelled && !modal.should_close();
        orders.extend(opened.map(Order::Open));
        stays_open
    }

    fn matches(&self) -> Vec<&(bool, PathBuf)> {
        let wanted = self.typed.trim().to_lowercase();
        self.entries
            .iter()
            .flatten()
            .filter(|(_, name)| name.to_string_lossy().to_lowercase().contains(&wanted))
            .collect()
    }

    /// The path as typed if there is such a one, or else the first match.
    fn entered(&self) -> Option<PathBuf> {
        let typed = Some(self.typed.trim().trim_matches('"')).filter(|typed| !typed.is_empty())?;
        let path = self.folder.join(typed);
        Some(
            self.matches()
                .first()
                .filter(|_| !path.exists())
                .map_or(path, |(_, name)| self.folder.join(name)),
        )
    }

    fn list(&self, ui: &mut Ui) -> Option<PathBuf> {
        if let Err(reason) = &self.entries {
            ui.colored_label(theme::TROUBLE, reason);
        }
        let (entries, mut chosen) = (self.matches(), None);
        let height = ui.ctx().content_rect().height() * 0.5;
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
        list.show_rows(ui, ROW, entries.len(), |ui, shown| {
            for (is_file, name) in &entries[shown] {
                let label = match is_file {
                    true => RichText::new(name.display().to_string()),
                    false => RichText::new(format!("{}/", name.display())).color(theme::ACCENT),
                };
                let button =
                    Button::selectable(false, label).right_text("").min_size(vec2(ui.available_width(), ROW));
                if ui.add(button.truncate()).clicked() {
                    chosen = Some(self.folder.join(name));
                }
            }
        });
        chosen
    }
}

/// While a file is dragged over the window.
pub fn invite_drop(context: &Context, room: Rect) {
    if context.input(|input| !input.raw.hovered_files.is_empty()) {
        let painter = context.layer_painter(LayerId::new(egui::Order::Foreground, Id::unique("drop")));
        painter.rect_filled(room, 0.0, theme::WELL.gamma_multiply(0.85));
        painter.text(
            room.center(),
            Align2::CENTER_CENTER,
            "Drop to open",
            FontId::proportional(24.0),
            theme::ACCENT,
        );
    }
}
