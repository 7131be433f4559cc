//! What each instruction does, one module to a topic.

mod cutscene;
mod flow;
mod models;
mod screen;
mod surroundings;
mod variables;

use super::run::Run;
use gta_files::scm::Instruction;
use std::time::Duration;

/// A call to the director may read a file or bind an animation, so it weighs more in the budget.
const DIRECTING_STEPS: u64 = 50;

/// What an instruction asks of its script.
pub enum Outcome {
    Done,
    Condition(bool),
    Wait(Duration),
    Exit,
    Fault(String),
}

impl Run {
    pub fn execute(&mut self, at: &Instruction) -> Outcome {
        self.comparison(at)
            .or_else(|| self.assignment(at))
            .or_else(|| self.arithmetic(at))
            .or_else(|| self.flow(at))
            .or_else(|| self.cutscene_state(at))
            .or_else(|| self.screen(at))
            .or_else(|| self.models(at))
            .or_else(|| self.direct(at))
            .unwrap_or_else(|| self.pass_over(at))
    }

    fn direct(&mut self, at: &Instruction) -> Option<Outcome> {
        let outcome = self
            .cutscene_lifecycle(at)
            .or_else(|| self.cutscene_cast(at))
            .or_else(|| self.surroundings(at))?;
        self.steps += DIRECTING_STEPS;
        self.announce();
        Some(outcome)
    }

    /// Carries out an instruction from before the set-up, if its effect lasts and does not depend on
    /// how often or in which order the code ran.
    pub fn declare(&mut self, at: &Instruction) {
        self.executing = at.offset;
        self.director.report.place = self.here();
        match at.opcode.name {
            "LOAD_SPECIAL_CHARACTER"
            | "LOAD_SPECIAL_MODEL"
            | "LOAD_UNCOMPRESSED_ANIM"
            | "LOAD_MISSION_TEXT"
            | "SET_AREA_VISIBLE"
            | "SET_EXTRA_COLOURS"
            | "CLEAR_EXTRA_COLOURS"
            | "SET_FADING_COLOUR"
            | "CREATE_CAR"
            | "SET_CAR_HEADING" => _ = self.execute(at),
            _ => _ = self.assignment(at),
        }
    }

    fn pass_over(&mut self, at: &Instruction) -> Outcome {
        let opcode = at.opcode;
        self.note_unmodelled(opcode.name);
        // Zero may lie outside the range, and its lower end never does.
        let neutral = if opcode.name.ends_with("_IN_RANGE") { self.int(at, 0) } else { 0 };
        for index in opcode.parameters - opcode.outputs..opcode.parameters {
            self.set_int(at, index.into(), neutral);
        }
        if opcode.condition { Outcome::Condition(holds_in_a_quiet_world(opcode.name)) } else { Outcome::Done }
    }
}

/// The player is alive and free, things exist, work is done at once, nothing is censored, and nothing
/// else is going on.
fn holds_in_a_quiet_world(condition: &str) -> bool {
    const HOLD: [&str; 6] = [
        "IS_PLAYER_PLAYING",
        "CAN_PLAYER_START_MISSION",
        "ARE_SUBTITLES_SWITCHED_ON",
        "IS_NASTY_GAME",
        "SLIDE_OBJECT",
        "ROTATE_OBJECT",
    ];
    HOLD.contains(&condition)
        || ["_LOADED", "_FINISHED", "_EXIST"].iter().any(|ending| condition.ends_with(ending))
}
