//! Finds where a cutscene's set-up starts. Nothing marks it, so places before the load are tried.

use super::run::{Phase, Run};
use scene::{EventKind, Time};

/// A set-up gets to its load within this time and these steps; what takes longer is gameplay.
const SOON: Time = Time::from_millis(5000);
const TRIAL_STEPS: u64 = 20_000;
const MOST_TRIALS: usize = 64;
/// Between these, code runs straight on, so a start further back does no worse.
const BREAKS: [&str; 9] = [
    "GOTO",
    "GOTO_IF_FALSE",
    "GOTO_IF_TRUE",
    "GOSUB",
    "RETURN",
    "TERMINATE_THIS_SCRIPT",
    "WAIT",
    "PRINT",
    "PRINT_NOW",
];

/// Enters the run at the earliest place that leads straight to its load, with what the mission
/// declares before that place already in force.
pub fn find(mut declared: Run) -> Run {
    let (script, load) = (declared.script.clone(), declared.load);
    let offsets = script.blocks()[declared.thread.block].instructions.iter().take_while(|&&at| at < load);
    let before: Vec<_> = offsets.filter_map(|&offset| script.instruction(offset).ok()).collect();
    let earliest =
        before.iter().rposition(|at| at.opcode.name == "CLEAR_CUTSCENE").map_or(0, |clear| clear + 1);
    let breaks =
        (earliest + 1..before.len()).filter(|&index| BREAKS.contains(&before[index - 1].opcode.name));
    let entries: Vec<usize> = breaks.rev().take(MOST_TRIALS).chain([earliest]).collect();

    for (index, at) in before.iter().enumerate() {
        if entries.contains(&index) && leads_to_the_load(declared.entered_at(at.offset)) {
            return declared.entered_at(at.offset);
        }
        declared.declare(at);
    }
    declared.entered_at(load)
}

/// A subtitle on the way is an instruction to the player, or speech from the gameplay before.
fn leads_to_the_load(mut trial: Run) -> bool {
    trial.phase = Phase::Trial;
    while !trial.has_ended() && trial.next_frame() <= SOON && trial.steps < TRIAL_STEPS {
        trial.run_frame();
    }
    trial.update_captions();
    trial.reached_load && !trial.events.iter().any(|event| matches!(event.kind, EventKind::Dialogue { .. }))
}
