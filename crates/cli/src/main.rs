//! The `cutscene` command: arguments and printing.

mod arguments;
mod check;
mod commands;
mod convert;
mod diagnostic;
mod film;
mod help;
mod loader;
mod log;
mod network;
mod notes;
mod output;
mod play;
mod screenplay;

use clap::Parser;
use output::Failure;
use std::process::ExitCode;

const UNUSABLE_INPUT: u8 = 2;

fn main() -> ExitCode {
    match commands::run(arguments::Arguments::parse()) {
        Ok(status) => status,
        Err(Failure::PipeClosed) => ExitCode::SUCCESS,
        Err(Failure::Unusable(message)) => {
            output::note(&format!("error: {message}"));
            ExitCode::from(UNUSABLE_INPUT)
        }
    }
}
