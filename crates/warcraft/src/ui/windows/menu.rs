//! The Esc menu.

use super::{Draft, open};
use crate::ui::element::CENTER;
use crate::ui::form::ROOT;
use crate::ui::sources::Needs;
use crate::world::World;
use glam::Vec2;
use scene::{Command, Reaction, Window, WindowFlags};
use warcraft_files::fdf::path;

pub const NEEDS: Needs = Needs {
    path: path::MENU,
    frames: &[
        ("EscMenuBackdrop", &[]),
        (
            "EscMenuMainPanel",
            &["MainPanel", "EndGamePanel", "ConfirmQuitPanel", "HelpPanel", "TipsPanel", "ReturnButton"],
        ),
    ],
};
const PAGES: [(Option<&str>, &str); 5] = [
    (None, "MainPanel"),
    (Some("end"), "EndGamePanel"),
    (Some("confirm"), "ConfirmQuitPanel"),
    (Some("help"), "HelpPanel"),
    (Some("tips"), "TipsPanel"),
];
/// For a panel that gives no size of its own.
const USUAL_SIZE: [f32; 2] = [0.288, 0.384];

pub fn window(world: &World, page: Option<&str>, alone: bool) -> Option<Window> {
    let (_, shown) = PAGES.iter().find(|(name, _)| *name == page)?;
    let mut form = world.form(&NEEDS);
    let controller = form.add("EscMenuMainPanel", ROOT)?;
    let panel = form.find(controller, shown)?;
    for (_, name) in PAGES {
        form.edit(controller, name, |node| node.hidden = name != *shown);
    }
    // The controller is authored to fill the screen, and its backdrop apart from it. Both take the panel's size,
    // or else the title and the buttons would be anchored to the screen's edges.
    form.nodes[panel].style.size_unless_given(USUAL_SIZE);
    let size = form.nodes[panel].style.size;
    let backdrop = form.add("EscMenuBackdrop", controller)?;
    for index in [controller, backdrop, panel] {
        form.nodes[index].style.size = size;
        form.nodes[index].style.pin(CENTER, Vec2::ZERO);
    }
    form.reparent(panel, backdrop);

    let mut draft = Draft::new(form, "menu", WindowFlags::MODAL);
    if alone && !world.interface.restart_off {
        draft.button(ROOT, "RestartButton", Reaction::SendAndClose(Command::Restart));
    }
    if alone {
        draft.button(ROOT, "LoadGameButton", Reaction::SendAndClose(Command::Load));
    }
    for (name, reaction) in [
        ("HelpButton", open("menu/help")),
        ("TipsButton", open("menu/tips")),
        ("EndGameButton", open("menu/end")),
        ("ReturnButton", Reaction::Close),
        ("QuitButton", open("menu/confirm")),
        ("PreviousButton", open("menu")),
        ("ConfirmQuitQuitButton", Reaction::Disconnect),
        ("ConfirmQuitCancelButton", open("menu/end")),
        ("HelpOKButton", open("menu")),
        ("TipsOKButton", open("menu")),
    ] {
        draft.button(ROOT, name, reaction);
    }
    Some(draft.finish())
}
