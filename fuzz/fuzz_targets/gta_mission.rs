//! Runs a mission script of any opcodes and operands around a cutscene, watched and skipped.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/gta/tests/mission"]
mod tests {
    pub mod assembler;
    pub mod support;
}

use gta::{Game, Missions};
use gta_files::scm::{Opcode, Script};
use harness::choices::Choices;
use harness::seeds::Seeds;
use harness::watch::{VIEWER, assert_finite, question};
use scene::{Command, Scene, Time};
use std::sync::LazyLock;
use tests::assembler;
use tests::support::{ALL, FINISH, LOAD, cutscene_files, library};

harness::target!(seeds, run);

const MOST_STATEMENTS: usize = 12;
const LABELS: [&str; 3] = ["before", "loaded", "started"];
const TEXTS: [&str; 7] = ["'INTRO'", "'walk'", "'talk'", "'HELLO'", "'COUNT'", "'ONE'", "'DOOR'"];

static OPCODES: LazyLock<[Vec<&Opcode>; 3]> =
    LazyLock::new(|| ALL.map(|game| (0..0x1000).filter_map(|number| Opcode::find(game, number)).collect()));

fn run(bytes: &[u8]) {
    let choices = &mut Choices(bytes);
    let game = *choices.of(&ALL);
    let mut stretches = LABELS.map(|label| format!("{label}:"));
    for _ in 0..MOST_STATEMENTS {
        if !choices.is_spent() {
            stretches[usize::from(choices.byte()) % LABELS.len()] += &statement(game, choices);
        }
    }
    let [before, loaded, started] = stretches;
    let source = format!("{before}; {LOAD}; {loaded}; START_CUTSCENE; {started}; {FINISH}");
    let Ok(script) = Script::parse("main.scm", &assembler::assemble(game, &source)) else { return };
    let Some(mut scene) = Missions::new(script).open("intro", library(game, cutscene_files())) else {
        return;
    };
    let events = &mut Vec::new();
    for millis in [0, 300, 1000] {
        scene.advance(Time::from_millis(millis), events);
        assert_finite(&scene.frame(VIEWER));
    }
    scene.command(VIEWER, Command::Cancel, events);
    scene.advance(Time::from_millis(3000), events);
    question(&scene);
}

fn statement(game: Game, choices: &mut Choices) -> String {
    let opcode = choices.of(&OPCODES[game as usize]);
    let negation = if choices.byte() % 4 == 3 { "NOT" } else { "" };
    let count = opcode.parameters + if opcode.variadic { choices.byte() % 4 } else { 0 };
    let operands = Vec::from_iter((0..count).map(|_| operand(choices)));
    format!("; {negation} {} {}", opcode.name, operands.join(" "))
}

fn operand(choices: &mut Choices) -> String {
    match choices.byte() % 8 {
        0 => format!("${}", choices.of(&[2, 3, 4, 15, 16, 16383])),
        1 => format!("@{}", choices.of(&[0, 1, 16, 17, 32, 33, 1023, 65535])),
        2 | 3 => choices.integer().to_string(),
        4 => format!("{:?}", choices.real()),
        5 => choices.of(&TEXTS).to_string(),
        6 => format!(":{}", choices.of(&[&LABELS[..], &["finish"]].concat())),
        _ => choices.of(&["$2[@1]", "@0[$3]", "s$4", "s@2"]).to_string(),
    }
}

/// Each opcode once after the start with variables, and once after the load with text.
fn seeds() -> Seeds {
    let of_game = |game: u8| {
        let opcodes = (0..OPCODES[usize::from(game)].len() as u16).map(u16::to_le_bytes);
        opcodes.flat_map(move |[low, high]| [vec![game, 2, low, high], vec![game, 1, low, high, 0, 5]])
    };
    (0..3).flat_map(of_game).collect()
}
