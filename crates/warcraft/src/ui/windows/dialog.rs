//! The layout of a script's dialog, which grows with its buttons.

use crate::ui::element::TOP_LEFT;
use crate::ui::form::ROOT;
use crate::ui::sources::Needs;
use crate::world::World;
use glam::Vec2;
use scene::{Click, SCREEN, Widget, Window};
use warcraft_files::fdf::path;

pub const NEEDS: Needs = Needs {
    path: path::DIALOG,
    frames: &[("ScriptDialog", &["ScriptDialogText"]), ("ScriptDialogButton", &[])],
};
const MOST_ROWS: usize = 13;
const GAP: f32 = 0.005;
const MARGIN: f32 = 0.02;

impl World {
    /// Widgets for a window's title and buttons. The file gives the dialog's size without buttons; they go
    /// below, in as many columns as it takes.
    pub fn dialog_widgets(&self, window: &Window) -> Vec<Widget> {
        let mut form = self.form(&NEEDS);
        let Some(dialog) = form.add("ScriptDialog", ROOT) else { return Vec::new() };
        form.write(dialog, "ScriptDialogText", window.title.clone());
        let head = form.size(dialog);
        let count = window.buttons.len();
        let columns = count.div_ceil(MOST_ROWS).max(1);
        let rows = count.div_ceil(columns).max(1);
        let grid = Vec2::new(columns as f32, rows as f32);
        let room = (SCREEN - Vec2::new(4.0 * MARGIN, head.y + 2.0 * MARGIN)) / grid;
        let mut size = head;
        for (index, label) in window.buttons.iter().enumerate() {
            let Some(button) = form.add("ScriptDialogButton", dialog) else { break };
            let cell = (form.size(button) + GAP).min(room).max(Vec2::splat(2.0 * GAP));
            let block = cell * grid - GAP;
            size = Vec2::new(head.x.max(block.x + 2.0 * MARGIN), head.y + block.y + MARGIN);
            let corner = Vec2::new((size.x - block.x) / 2.0, -head.y);
            let place = Vec2::new((index / rows) as f32, -((index % rows) as f32));
            form.write(button, "ScriptDialogButton", label.clone());
            let node = &mut form.nodes[button];
            (node.click, node.style.size) = (Some(Click::Button(index)), (cell - GAP).to_array().map(Some));
            node.style.pin(TOP_LEFT, corner + cell * place);
        }
        form.nodes[dialog].style.size = size.to_array().map(Some);
        form.widgets_of(ROOT)
    }
}
