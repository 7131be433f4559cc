//! Leaderboards, multiboards and timer dialogs.

use crate::handle::{self as h, PLAYER_SLOTS};
use crate::ui::Board;
use rustc_hash::FxHashMap;
use scene::{Rgb, Time};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What a board or an entry counts for against the limit on objects.
const WEIGHT: usize = 32;

/// Texts are kept as the script gave them. The hash maps are only looked up and summed.
#[derive(Clone, Default)]
pub struct Boards {
    pub leaderboards: FxHashMap<h::Leaderboard, Board<Leaderboard>>,
    /// The leaderboard that each player has been given.
    pub assigned: [h::Leaderboard; PLAYER_SLOTS],
    pub multiboards: FxHashMap<h::Multiboard, Board<Multiboard>>,
    /// Scripts seldom release these, so copies of a world share them.
    pub items: Arc<FxHashMap<h::MultiboardItem, (h::Multiboard, Spot)>>,
    /// There is room for one.
    pub displayed: h::Multiboard,
    pub suppressed: bool,
    pub timer_dialogs: FxHashMap<h::TimerDialog, TimerDialog>,
    /// In the order of their showing.
    pub displayed_timers: Vec<h::TimerDialog>,
}

impl Boards {
    pub fn weight(&self) -> usize {
        let entries = self.leaderboards.values().map(|board| 1 + board.entries.len());
        let cells = self.multiboards.values().map(|board| 1 + board.cells.len());
        WEIGHT * (entries.chain(cells).sum::<usize>() + self.timer_dialogs.len()) + self.items.len()
    }
}

#[derive(Clone, Default)]
pub struct Leaderboard {
    pub title: Arc<str>,
    pub hides_title: bool,
    pub displayed: bool,
    /// The rows that its plate has room for, at least.
    pub rows: usize,
    /// Holds for every entry, where that has no colour of its own.
    pub style: EntryStyle,
    pub entries: Vec<Entry>,
}

#[derive(Clone)]
pub struct Entry {
    pub label: Arc<str>,
    pub value: i32,
    pub player: h::Player,
    pub player_color: Option<Rgb>,
    pub style: EntryStyle,
}

#[derive(Clone, Copy, Default)]
pub struct EntryStyle {
    pub hides_label: bool,
    pub hides_value: bool,
    pub hides_icon: bool,
    pub label_color: Option<Rgb>,
    pub value_color: Option<Rgb>,
}

/// A row and a column, from 0.
pub type Spot = [usize; 2];

#[derive(Clone, Default)]
pub struct Multiboard {
    pub title: Arc<str>,
    pub title_color: Option<Rgb>,
    pub minimized: bool,
    /// Rows and columns.
    pub size: Spot,
    /// Every cell that has not been set by itself.
    pub usual: Cell,
    pub cells: BTreeMap<Spot, Cell>,
}

impl Multiboard {
    pub fn cell(&self, spot: Spot) -> &Cell {
        self.cells.get(&spot).unwrap_or(&self.usual)
    }

    pub fn has(&self, [row, column]: Spot) -> bool {
        row < self.size[0] && column < self.size[1]
    }
}

#[derive(Clone, Default)]
pub struct Cell {
    pub value: Arc<str>,
    pub color: Option<Rgb>,
    pub icon: Arc<str>,
    /// In the screen's units.
    pub width: Option<f32>,
    pub hides_value: bool,
    pub hides_icon: bool,
}

#[derive(Clone)]
pub struct TimerDialog {
    pub timer: h::Timer,
    pub title: Arc<str>,
    pub title_color: Option<Rgb>,
    pub time_color: Option<Rgb>,
    /// What the reading is multiplied by.
    pub speed: f32,
    /// When it runs out, once it no longer follows its timer.
    pub own_end: Option<Time>,
}
