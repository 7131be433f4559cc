//! Runs every function of a script that compiles, and wakes its sleepers, under a budget of steps.

#![no_main]

use harness::seeds::{self, Seeds};
use jass::{
    Arguments, Formula, FunctionId, Host, Interrupt, Machine, NativeId, Outcome, Program, Settings, Source,
    Str, ThreadId,
};
use std::sync::Arc;

harness::target!(seeds, run, harness::mutate::words);

const NATIVES: Source = Source { name: "natives.j", text: include_bytes!("../seeds/natives.j") };
const STEPS_OF_A_THREAD: u64 = 2000;
const STEPS_IN_ALL: u64 = 8000;
const MOST_WAKES: usize = 32;

#[derive(Clone)]
struct World {
    machine: Machine,
    sleepers: Vec<ThreadId>,
}

impl World {
    fn note(&mut self, outcome: Outcome) {
        if let Outcome::Suspended(thread) = outcome {
            self.sleepers.push(thread);
        }
    }

    fn call(&mut self, function: FunctionId) {
        let outcome = jass::call(self, function);
        self.note(outcome);
    }
}

impl Host for World {
    fn machine(&mut self) -> &mut Machine {
        &mut self.machine
    }

    fn call_native(&mut self, native: NativeId, arguments: Arguments) -> Result<u32, Interrupt> {
        let program = self.machine.program().clone();
        let declared = &program.natives()[native.0 as usize];
        let last =
            declared.parameters.len().checked_sub(1).map_or(0, |at| self.machine.argument(arguments, at));
        match &*declared.name {
            "BJDebugMsg" => _ = (self.machine.strings.get(Str(last)), self.machine.backtrace().count()),
            "Sleep" => return Err(Interrupt::Sleep),
            "Run" => self.call(program.code(last).ok_or(Interrupt::Kill("it ran no function"))?),
            "I2S" => return Ok(self.machine.strings.add(last.to_string().as_bytes()).0),
            _ => {}
        }
        Ok(last)
    }
}

fn compile(text: &[u8]) -> Option<Program> {
    let formulas: [(&str, Formula); 2] =
        [("I2R", |bits, _| (bits.cast_signed() as f32).to_bits()), ("Larger", u32::max)];
    let settings = Settings { formulas: &formulas, ..Settings::default() };
    jass::compile_for(&[NATIVES, Source { name: "a.j", text }], &settings).ok()
}

fn run(text: &[u8]) {
    let Some(program) = compile(text).map(Arc::new) else { return };
    let mut world = World { machine: Machine::new(program.clone()), sleepers: Vec::new() };
    (world.machine.step_limit, world.machine.fuel) = (STEPS_OF_A_THREAD, STEPS_IN_ALL);
    let functions = (0..program.functions().len() as u32).map(FunctionId);
    functions.filter(|&id| program.function(id).arity == 0).for_each(|id| world.call(id));
    let mut fork = world.clone();
    for _ in 0..MOST_WAKES {
        let Some(thread) = fork.sleepers.pop() else { break };
        let outcome = jass::resume(&mut fork, thread);
        fork.note(outcome);
    }
    fork.machine.bad_indices().for_each(drop);
}

fn seeds() -> Seeds {
    let is_whole = |text: &Vec<u8>| compile(text).is_some_and(|program| program.dormant_errors().is_empty());
    seeds::files(&[".j"]).into_iter().filter(is_whole).collect()
}
