//! One running script: where it is, its locals, and whether it is getting anywhere.

use super::memory::Cells;
use gta_files::Game;
use scene::Time;
use std::time::Duration;

/// How long a loop may go round with nothing changing, which only the world could end.
const IDLE_PATIENCE: Duration = Duration::from_secs(1);
/// The same for a loop that counts or watches a clock, and so may end by itself.
const BUSY_PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Default)]
pub struct Thread {
    pub offset: usize,
    /// The block that its negative labels count from.
    pub block: usize,
    pub returns: Vec<usize>,
    pub locals: Cells,
    pub wake: Time,
    /// The offset of its latest wait.
    pub waits_at: usize,
    pub test: Test,
    /// Whether the scene waits for it.
    pub lead: bool,
    pub headway: Headway,
}

/// The cells of the two locals that count milliseconds.
pub fn timers(game: Game) -> [u16; 2] {
    if game == Game::SanAndreas { [32, 33] } else { [16, 17] }
}

/// The conditions of an `IF`, as they come in.
#[derive(Clone, Copy, Default)]
pub struct Test {
    pub result: bool,
    remaining: i32,
    any: bool,
}

impl Test {
    /// A code of 1 to 8 announces 2 to 9 conditions that must all hold, and 21 to 28 as many of which one must.
    pub fn announced(code: i32) -> Test {
        match code {
            1..=8 => Test { result: true, remaining: code + 1, any: false },
            21..=28 => Test { result: false, remaining: code - 19, any: true },
            _ => Test::default(),
        }
    }

    pub fn add(&mut self, holds: bool) {
        self.result = match (self.remaining, self.any) {
            (0, _) => holds,
            (_, true) => self.result || holds,
            (_, false) => self.result && holds,
        };
        self.remaining = (self.remaining - 1).max(0);
    }
}

/// Tells a wait that will end from one that depends on a world we do not have.
#[derive(Clone, Copy, Default)]
pub struct Headway {
    /// When it last reached new code, or waited for something that is sure to come.
    pub since: Time,
    /// Whether it has since changed a variable, or read a timer or a fade.
    pub busy: bool,
}

impl Headway {
    pub fn made(now: Time) -> Headway {
        Headway { since: now, busy: false }
    }

    pub fn is_stalled(&self, now: Time) -> bool {
        now - self.since >= if self.busy { BUSY_PATIENCE } else { IDLE_PATIENCE }
    }
}
