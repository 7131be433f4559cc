//! How the player stands towards each of the others. It changes nothing.

use super::Draft;
use crate::handle as h;
use crate::ui::form::ROOT;
use crate::ui::sources::Needs;
use crate::ui::swatch;
use crate::world::World;
use crate::world::players::PASSIVE;
use scene::{Reaction, Window, WindowFlags};
use warcraft_files::fdf::path;

pub const NEEDS: Needs = Needs {
    path: path::ALLIES,
    frames: &[
        ("AllianceDialog", &["AllianceList", "AllianceDoneButton"]),
        ("AllianceRow", &["AllianceColor", "AllianceName", "AllyMark", "VisionMark"]),
    ],
};
const SHARED_VISION: h::AllianceType = h::AllianceType(5);

pub fn window(world: &World) -> Option<Window> {
    let (players, local) = (&world.players, world.local.into());
    let mut others = players.occupied();
    others.retain(|&player| player != local);

    let mut form = world.form(&NEEDS);
    let dialog = form.add("AllianceDialog", ROOT)?;
    let list = form.find(dialog, "AllianceList")?;
    let mut height = 0.0;
    for (index, &other) in others.iter().enumerate() {
        let (player, row) = (players.get(other)?, form.add_row("AllianceRow", list, index)?);
        height += form.size(row).y;
        form.write(row, "AllianceName", world.text(&player.name));
        form.edit(row, "AllianceColor", |node| node.look = Some(swatch(players.rgb(player.color))));
        for (mark, alliance) in [("AllyMark", PASSIVE), ("VisionMark", SHARED_VISION)] {
            form.edit(row, mark, |node| node.hidden = !players.allied(local, other, alliance));
        }
    }
    form.edit(dialog, "AllianceNobody", |node| node.hidden = !others.is_empty());
    // The window grows by as much as its rows overrun their list.
    let grown = form.size(dialog).y + (height - form.size(list).y).max(0.0);
    form.nodes[dialog].style.size[1] = Some(grown);

    let mut draft = Draft::new(form, "allies", WindowFlags::MODAL.with(WindowFlags::NO_PAUSE));
    draft.button(ROOT, "AllianceDoneButton", Reaction::Close);
    Some(draft.finish())
}
