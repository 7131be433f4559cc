//! The `cutscene` command: arguments and printing.

mod arguments;
mod check;
mod commands;
mod convert;
mod diagnostic;
mod film;
mod help;
mod interruptions;
mod loader;
mod log;
mod network;
mod notes;
mod output;
mod play;
mod screenplay;

use clap::Parser;
use std::process::ExitCode;

const UNUSABLE_INPUT: u8 = 2;

fn main() -> ExitCode {
    commands::run(arguments::Arguments::parse()).unwrap_or_else(|failure| failure.report().into())
}
