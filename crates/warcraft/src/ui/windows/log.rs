//! The latest messages and lines.

use super::Draft;
use crate::ui::form::ROOT;
use crate::ui::layout::LETTER;
use crate::ui::sources::Needs;
use crate::world::World;
use scene::{Reaction, Span, Text, Window, WindowFlags};
use warcraft_files::fdf::path;

pub const NEEDS: Needs = Needs { path: path::LOG, frames: &[("LogDialog", &["LogArea", "LogOkButton"])] };

pub fn window(world: &World) -> Option<Window> {
    let mut form = world.form(&NEEDS);
    let dialog = form.add("LogDialog", ROOT)?;
    let area = form.find(dialog, "LogArea")?;
    let room = (form.size(area) / (LETTER * form.nodes[area].style.font_size())).as_uvec2();
    let rows = |entry: &Text| -> usize {
        let columns = room.x.max(1) as usize;
        entry.to_string().split('\n').map(|line| line.chars().count().div_ceil(columns).max(1)).sum()
    };
    // The newest entry is shown however long it is.
    let log = &world.interface.log;
    let mut used = 0;
    let fitting = log.iter().rev().take_while(|entry| {
        used += rows(entry);
        used <= room.y as usize
    });
    let skipped = log.len().saturating_sub(fitting.count().max(1));
    let entries: Vec<_> = log.iter().skip(skipped).map(|entry| entry.spans.clone()).collect();
    if !entries.is_empty() {
        form.nodes[area].text = Text { spans: entries.join(&Span { text: "\n".into(), color: None }) };
    }
    let mut draft = Draft::new(form, "log", WindowFlags::MODAL);
    draft.button(ROOT, "LogOkButton", Reaction::Close);
    Some(draft.finish())
}
