//! Waits, jumps, calls and the starting and ending of scripts.

use super::Outcome;
use crate::faults::limits;
use crate::mission::run::{Phase, Run};
use crate::mission::thread::{Headway, Test, Thread, timers};
use gta_files::Game;
use gta_files::scm::Instruction;

/// More than any of the games allows.
const CALL_DEPTH: usize = 16;
const THREADS: usize = 128;
const SWITCH_CONTINUED: u16 = 0x0872;

impl Run {
    pub(super) fn flow(&mut self, at: &Instruction) -> Option<Outcome> {
        match at.opcode.name {
            "NOP" | "SCRIPT_NAME" => {}
            "WAIT" => return Some(Outcome::Wait(self.span(at, 0))),
            "IF" => self.thread.test = Test::announced(self.int(at, 0)),
            "GOTO" => self.branch(at, true),
            "GOTO_IF_FALSE" => self.branch(at, !self.thread.test.result),
            "GOTO_IF_TRUE" if self.game() == Game::Iii => self.branch(at, self.thread.test.result),
            "GOSUB" if self.thread.returns.len() == CALL_DEPTH => {
                return Some(Outcome::Fault("its calls are nested too deeply".into()));
            }
            "GOSUB" => {
                self.thread.returns.push(at.end);
                let (limit, levels) = (limits::call_levels(self.game()), self.thread.returns.len());
                if levels == limit.most + 1 {
                    self.note_for_audit(limit.check(self.game(), "the script", levels));
                }
                self.thread.offset = self.label(at, 0);
            }
            "RETURN" => match self.thread.returns.pop() {
                Some(offset) => self.thread.offset = offset,
                None => return Some(Outcome::Exit),
            },
            "TERMINATE_THIS_SCRIPT" => return Some(Outcome::Exit),
            "START_NEW_SCRIPT" if self.waiting.len() < THREADS => self.start_script(at),
            "SWITCH_START" => self.switch(at),
            "GET_GAME_TIMER" => self.set_int(at, 0, (self.now.micros() / 1000) as i32),
            _ => return None,
        }
        Some(Outcome::Done)
    }

    fn label(&self, at: &Instruction, index: usize) -> usize {
        self.script.blocks()[self.thread.block].resolve(self.int(at, index))
    }

    /// A loop ends in a jump backwards, so a stalled one is left by not taking that jump.
    fn branch(&mut self, at: &Instruction, taken: bool) {
        if !taken {
            return;
        }
        let target = self.label(at, 0);
        if target <= at.offset && self.thread.lead && self.thread.headway.is_stalled(self.now) {
            self.abandon_wait();
        } else {
            self.thread.offset = target;
        }
    }

    fn abandon_wait(&mut self) {
        self.note_unmodelled("what a loop waits for");
        if self.phase == Phase::Trial {
            self.phase = Phase::Ended;
        }
    }

    fn start_script(&mut self, at: &Instruction) {
        let mut thread = Thread { offset: self.label(at, 0), block: self.thread.block, ..Thread::default() };
        thread.headway = Headway::made(self.now);
        for (cell, index) in (0..timers(self.game())[0]).zip(1..at.operands.len()) {
            thread.locals.set(cell, self.int(at, index));
        }
        self.waiting.push_back(thread);
    }

    /// The value, the number of cases, a flag and the default label, then pairs of a value and a label,
    /// which spill into the instructions that follow.
    fn switch(&mut self, at: &Instruction) {
        let (value, mut cases) = (self.int(at, 0), usize::try_from(self.int(at, 1)).unwrap_or(0));
        self.thread.offset = self.label(at, 3);
        let (mut table, mut first) = (at.clone(), 4);
        loop {
            for index in (first..table.operands.len()).step_by(2).take(cases) {
                if self.int(&table, index) == value {
                    self.thread.offset = self.label(&table, index + 1);
                    return;
                }
                cases -= 1;
            }
            match self.fetch(table.end) {
                Ok(next) if next.opcode.number == SWITCH_CONTINUED => (table, first) = (next, 0),
                _ => return,
            }
        }
    }
}
