//! The state of a script on its way through one cutscene, and the frames that move it on.

use super::captions::Captions;
use super::commands::Outcome;
use super::fade::Fade;
use super::memory::Cells;
use super::thread::{Headway, Thread, timers};
use super::view::Interface;
use crate::{Director, Library, VIEWER, Vehicle};
use gta_files::scm::{Instruction, Operand, Scope, Script};
use gta_files::{Error, Game};
use scene::{Event, EventKind, Finding, Rgb, Source, Time};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

pub const FRAMES_PER_SECOND: u64 = 30;
const MOST_FRAMES: u64 = 20 * 60 * FRAMES_PER_SECOND;
const MOST_STEPS: u64 = 1_000_000;
/// A loop with no wait in it is given one after this many steps.
const STEPS_IN_A_TURN: u64 = 5_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// A trial of an entry point, which stops short of the load.
    Trial,
    SetUp,
    Loaded,
    Ended,
}

/// How long a cutscene with no camera file lasts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// Until the script has nothing left to do but wait for its end.
    Open,
    Known(Duration),
}

#[derive(Clone)]
pub struct Run {
    pub script: Arc<Script>,
    pub file: Arc<str>,
    pub library: Arc<Library>,
    /// Where the scene's own load is.
    pub load: usize,
    pub phase: Phase,
    pub reached_load: bool,
    pub now: Time,
    frames: u64,
    pub steps: u64,

    /// The one that is running, or whose locals are being declared.
    pub thread: Thread,
    pub waiting: VecDeque<Thread>,
    pub globals: Cells,
    pub executing: usize,
    visited: BTreeSet<usize>,

    pub director: Director,
    pub length: Length,
    /// The last frame in which the script asked whether the cutscene had finished.
    pub asked_for_end: Option<Time>,
    pub skip_pressed: bool,
    /// The names that the script has given to model numbers.
    pub models: BTreeMap<i32, String>,
    pub vehicles: Vec<Vehicle>,

    pub widescreen: bool,
    pub control: bool,
    pub announced: Interface,
    pub fade: Fade,
    pub fade_color: Rgb,
    pub first_fade_to: Option<f32>,
    pub text_table: Option<String>,
    pub subtitles: Captions,
    pub titles: Captions,

    pub events: Vec<Event>,
    pub unmodelled: BTreeMap<&'static str, Finding>,
}

impl Run {
    pub fn new(script: Arc<Script>, library: Arc<Library>, block: usize, load: usize) -> Run {
        let path = script.file();
        Run {
            file: path.rsplit(['/', '\\']).next().unwrap_or(path).into(),
            script,
            director: Director::new(library.clone()),
            library,
            load,
            phase: Phase::SetUp,
            reached_load: false,
            now: Time::ZERO,
            frames: 0,
            steps: 0,
            thread: Thread { block, lead: true, ..Thread::default() },
            waiting: VecDeque::new(),
            globals: Cells::default(),
            executing: load,
            visited: BTreeSet::new(),
            length: Length::Open,
            asked_for_end: None,
            skip_pressed: false,
            models: BTreeMap::new(),
            vehicles: Vec::new(),
            widescreen: false,
            control: true,
            announced: Interface::GAME,
            fade: Fade::default(),
            fade_color: [0.0; 3],
            first_fade_to: None,
            text_table: None,
            subtitles: Captions::default(),
            titles: Captions::default(),
            events: Vec::new(),
            unmodelled: BTreeMap::new(),
        }
    }

    /// A copy whose script starts at an offset.
    pub fn entered_at(&self, offset: usize) -> Run {
        let mut run = self.clone();
        run.waiting.push_back(Thread { offset, ..self.thread.clone() });
        run.unmodelled.clear();
        run
    }

    pub fn game(&self) -> Game {
        self.script.game()
    }

    pub fn has_ended(&self) -> bool {
        self.phase == Phase::Ended
    }

    /// Frames lie on a fixed grid, so a run does not depend on how the host slices time.
    pub fn next_frame(&self) -> Time {
        Time::from_micros(self.frames * 1_000_000 / FRAMES_PER_SECOND)
    }

    pub fn pass_time(&mut self, to: Time) {
        self.now = to;
        self.director.advance(to);
        self.announce();
    }

    pub fn run_frame(&mut self) {
        self.pass_time(self.next_frame());
        let millis = |frames: u64| frames * 1000 / FRAMES_PER_SECOND;
        let elapsed = (millis(self.frames) - millis(self.frames.saturating_sub(1))) as i32;
        self.frames += 1;
        // A script that is started now joins the back, and first runs in the next frame.
        for _ in 0..self.waiting.len() {
            let Some(thread) = self.waiting.pop_front() else { break };
            self.thread = thread;
            for timer in timers(self.game()) {
                self.thread.locals.set(timer, self.thread.locals.get(timer).wrapping_add(elapsed));
            }
            if self.thread.wake > self.now || self.take_turn() {
                self.waiting.push_back(std::mem::take(&mut self.thread));
            }
            if self.has_ended() {
                return;
            }
        }
        self.skip_pressed = false;
        self.update_captions();
        if self.waiting.is_empty() {
            self.miss_the_clear("the script ends");
        } else if self.frames > MOST_FRAMES || self.steps > MOST_STEPS {
            self.give_up();
        }
    }

    /// Runs the thread until it waits, and says whether it lives on.
    fn take_turn(&mut self) -> bool {
        let last_step = self.steps + STEPS_IN_A_TURN;
        while self.steps < last_step && !self.has_ended() {
            self.executing = self.thread.offset;
            let outcome = match self.fetch(self.executing) {
                Ok(at) => self.step(&at),
                Err(problem) => Outcome::Fault(problem.to_string()),
            };
            match outcome {
                Outcome::Done | Outcome::Condition(_) => {}
                Outcome::Wait(span) => {
                    (self.thread.wake, self.thread.waits_at) = (self.now + span, self.executing);
                    break;
                }
                Outcome::Exit => return false,
                Outcome::Fault(cause) => {
                    self.note_death(cause);
                    return false;
                }
            }
        }
        true
    }

    pub fn fetch(&mut self, offset: usize) -> Result<Instruction, Error> {
        self.steps += 1;
        self.script.instruction(offset)
    }

    fn step(&mut self, at: &Instruction) -> Outcome {
        self.director.report.place = self.here();
        if self.visited.insert(at.offset) {
            self.check_locals(at);
            self.thread.headway = Headway::made(self.now);
        }
        self.thread.headway.busy |= at.operands.iter().any(|operand| {
            matches!(operand, Operand::Variable { first, .. }
                if first.scope == Scope::Local && timers(self.game()).contains(&first.cell))
        });
        self.thread.offset = at.end;
        let outcome = self.execute(at);
        if let Outcome::Condition(holds) = outcome {
            self.thread.test.add(holds != at.negated);
        }
        outcome
    }

    pub fn emit(&mut self, kind: EventKind) {
        self.emit_from(kind, self.source());
    }

    pub fn emit_from(&mut self, kind: EventKind, source: Source) {
        let mut event = Event::new(self.now, VIEWER, kind);
        event.source = Some(source);
        self.events.push(event);
    }

    /// Hands control back, as the rest of the mission would.
    pub fn end(&mut self, reason: String) {
        self.phase = Phase::Ended;
        self.director.clear();
        self.subtitles.clear();
        self.titles.clear();
        self.announce();
        self.emit(EventKind::End { reason });
    }
}
