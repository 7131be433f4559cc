//! What a whole run of a program costs.

use std::ffi::OsStr;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

pub const CUTSCENE: &str = env!("CARGO_BIN_EXE_cutscene");

#[allow(dead_code, reason = "each benchmark reads its own share")]
pub struct Cost {
    pub wall_millis: f64,
    /// Of all its threads, the system's share included.
    pub cpu_millis: f64,
    pub megabytes: f64,
    pub output: Vec<u8>,
}

pub fn run(command: &[&OsStr]) -> Cost {
    let start = Instant::now();
    let child =
        Command::new(command[0]).args(&command[1..]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = child.unwrap_or_else(|error| panic!("{} cannot be run: {error}", command[0].display()));
    let mut output = Vec::new();
    child.stdout.take().unwrap().read_to_end(&mut output).unwrap();
    let ended = child.wait4().unwrap();
    assert!(ended.status.success(), "{command:?} failed");
    Cost {
        wall_millis: start.elapsed().as_secs_f64() * 1e3,
        cpu_millis: (ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1e3,
        megabytes: ended.rusage.maxrss as f64 / 1e6,
        output,
    }
}

/// The best times of several runs. The commands take turns, so noise hits all alike.
pub fn fastest<const N: usize>(rounds: usize, commands: [&[&OsStr]; N]) -> [Cost; N] {
    let mut best = commands.map(run);
    for _ in 1..rounds {
        for (command, best) in commands.iter().zip(&mut best) {
            let cost = run(command);
            best.wall_millis = best.wall_millis.min(cost.wall_millis);
            best.cpu_millis = best.cpu_millis.min(cost.cpu_millis);
            best.megabytes = best.megabytes.max(cost.megabytes);
        }
    }
    best
}
