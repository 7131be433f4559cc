//! The game's own frames, and the parts of our HUD that they stand for.

use super::{Frame, Tree};
use crate::handle as h;
use crate::ui::element::Kind;
use std::sync::LazyLock;

pub const GAME_UI: h::Frame = h::Frame(1);
pub const WORLD: h::Frame = h::Frame(2);
pub const CONSOLE: h::Frame = h::Frame(3);

/// When a frame is shown, with all that a script has put in it.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Always,
    InPlay,
    /// In play, unless the script has hidden the origin frames.
    WithConsole,
    InCinematics,
}

pub struct Stock {
    name: String,
    /// The number of its `ORIGIN_FRAME_` constant, and its index.
    origin: Option<(u32, i32)>,
    parent: h::Frame,
    shown: Shown,
    /// Empty if the HUD has nothing for it.
    pub layer: &'static str,
    /// Empty for the whole layer.
    pub widget: String,
}

/// Their handles count from 1.
static STOCK: LazyLock<Vec<Stock>> = LazyLock::new(|| {
    use Shown::{Always, InCinematics, InPlay, WithConsole};
    let mut all = Vec::new();
    let mut add = |name: &str, origin, parent, shown, layer, widget: &str| {
        all.push(Stock { name: name.into(), origin, parent, shown, layer, widget: widget.into() });
        h::Frame(all.len() as u32)
    };
    add("", Some((0, 0)), h::Frame(0), Always, "", "");
    add("", Some((17, 0)), GAME_UI, Always, "", "");
    add("ConsoleUI", Some((18, 0)), GAME_UI, InPlay, "", "");
    add("ConsoleUIBackdrop", None, GAME_UI, InPlay, "", "");
    add("ConsoleBottomBar", None, CONSOLE, WithConsole, "console", "");
    add("", None, CONSOLE, WithConsole, "clock", "");
    add("ResourceBarFrame", None, CONSOLE, WithConsole, "resources", "");
    add("SimpleInfoPanelUnitDetail", None, CONSOLE, WithConsole, "info", "");
    add("MiniMapFrame", Some((8, 0)), GAME_UI, WithConsole, "minimap", "");
    add("", Some((16, 0)), GAME_UI, WithConsole, "portrait", "");
    add("", Some((13, 0)), GAME_UI, Always, "chat", "");
    add("", Some((14, 0)), GAME_UI, Always, "messages", "");
    let bar = add("UpperButtonBarFrame", None, CONSOLE, WithConsole, "top-bar", "");
    let buttons = [("Menu", "Menu"), ("Allies", "Allies"), ("Chat", "Log"), ("Quests", "Quests")];
    for ((theirs, ours), index) in buttons.into_iter().zip(0..) {
        let name = format!("UpperButtonBar{theirs}Button");
        add(&name, Some((10, index)), bar, Always, "top-bar", &format!("{ours}Button"));
    }
    for (name, layer, button, slot, origin, count) in [
        ("CommandBarFrame", "commands", "CommandButton", "CommandSlot", 1, 12),
        ("SimpleInventoryBar", "inventory", "InventoryButton", "ItemSlot", 7, 6),
    ] {
        let bar = add(name, None, CONSOLE, WithConsole, layer, "");
        for index in 0..count {
            let slot = format!("{slot}{}", index + 1);
            add(&format!("{button}_{index}"), Some((origin, index)), bar, Always, layer, &slot);
        }
    }
    let panel = add("CinematicPanel", None, GAME_UI, InCinematics, "cinematic", "");
    for name in ["CinematicPortrait", "CinematicSpeakerText", "CinematicDialogueText"] {
        add(name, None, panel, Always, "cinematic", name);
    }
    for (name, layer) in
        [("Multiboard", "multiboard"), ("Leaderboard", "leaderboard"), ("TimerDialog", "timers")]
    {
        let board = add(name, None, GAME_UI, InPlay, layer, "");
        for part in ["Backdrop", "Title"].map(|part| format!("{name}{part}")) {
            add(&part, None, board, Always, layer, &part);
        }
    }
    // The hero bar and its parts, the minimap's buttons, tooltips, upkeep, the portrait's numbers, and buffs.
    let others = [(2, 1), (3, 7), (4, 7), (5, 7), (6, 7), (9, 5), (11, 1), (12, 1), (15, 1)];
    for (origin, count) in others.into_iter().chain((19..=22).map(|origin| (origin, 1))) {
        (0..count).for_each(|index| _ = add("", Some((origin, index)), CONSOLE, WithConsole, "", ""));
    }
    all
});

pub static TREE: LazyLock<Tree> = LazyLock::new(|| {
    let (frames, names, stand_ins) = Default::default();
    let mut tree = Tree { frames, names, stand_ins, console_hidden: false };
    all().for_each(|(handle, stock)| tree.insert(handle, Frame::new(&stock.name, Kind::Group, stock.parent)));
    tree
});

pub fn all() -> impl Iterator<Item = (h::Frame, &'static Stock)> {
    (1..).map(h::Frame).zip(STOCK.iter())
}

pub fn get(handle: h::Frame) -> Option<&'static Stock> {
    STOCK.get((handle.0 as usize).checked_sub(1)?)
}

pub fn is_stock(handle: h::Frame) -> bool {
    get(handle).is_some()
}

pub fn origin_frame(kind: h::OriginFrame, index: i32) -> Option<h::Frame> {
    all().find(|(_, stock)| stock.origin == Some((kind.0, index))).map(|(handle, _)| handle)
}

/// Whether a frame has a part in the interface that is up.
pub fn belongs(handle: h::Frame, letterboxed: bool) -> bool {
    get(handle).is_none_or(|stock| {
        stock.shown == Shown::Always || (stock.shown == Shown::InCinematics) == letterboxed
    })
}

impl Tree {
    pub fn hide_console(&mut self, hide: bool) {
        self.console_hidden = hide;
        for (handle, _) in all().filter(|(_, stock)| stock.shown == Shown::WithConsole) {
            self.change(handle, |frame| frame.hidden = hide);
        }
    }

    pub fn put_stock_frames_back(&mut self) {
        for (handle, _) in all() {
            self.change(handle, |frame| (frame.pins, frame.style.size) = Default::default());
        }
    }
}
