//! Scripts run for their own sake, with no limit on steps and their messages printed.

use crate::script::Script;
use crate::world::World;
use crate::{Error, Level};
use jass::{Diagnostic, Source};
use scene::{Finding, Time};
use std::sync::Arc;
use warcraft_files::{Language, Map};

/// Timers and sleeps are followed for this long.
const LONGEST_RUN: Time = Time::from_millis(1_200_000);

/// Compiles the sources, in order, as one script, and names its functions.
///
/// # Errors
/// The script's errors.
pub fn check_scripts(sources: &[Source]) -> Result<Vec<String>, Vec<Diagnostic>> {
    let script = compile_strictly(sources)?;
    let own = script.functions().filter(|function| function.location.source >= script.first_own_source);
    Ok(own.map(|function| function.name.clone()).collect())
}

/// Runs `main` and whatever it starts, and hands each message to `print` as it is shown.
///
/// # Errors
/// If the sources do not compile or have no `main`.
pub fn run_scripts(
    sources: &[Source],
    print: impl Fn(&str) + Send + Sync + 'static,
) -> Result<Vec<Finding>, Error> {
    let map = Map::bare(warcraft_files::Script {
        name: String::new(),
        language: Language::Jass,
        bytes: Vec::new(),
    });
    let mut world = World::new(Level::new(map, compile_strictly(sources)?)?, scene::Player(0));
    (world.machine.step_limit, world.machine.fuel) = (u64::MAX, u64::MAX);
    world.console = Some(Arc::new(print));
    world.configure();
    world.local = world.players.humans()[0];
    world.begin(&[world.local]);
    while let Some(wake) = world.next_wake().filter(|&wake| wake <= LONGEST_RUN && !world.paused.value) {
        world.advance(wake);
        world.events.clear();
        let signals = world.sent_signals();
        world.expect_signals(&signals);
        world.sounds_changed.clear();
    }
    Ok(world.findings())
}

fn compile_strictly(sources: &[Source]) -> Result<Script, Vec<Diagnostic>> {
    let script = Script::compile(&[], sources, &[])?;
    match script.program.dormant_errors() {
        [] => Ok(script),
        errors => Err(errors.to_vec()),
    }
}
