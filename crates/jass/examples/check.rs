//! Compiles the named files, in order, as one program with no natives but theirs.

use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    let names: Vec<String> = std::env::args().skip(1).collect();
    let texts = names.iter().map(std::fs::read).collect::<Result<Vec<_>, _>>()?;
    let sources: Vec<_> = names.iter().zip(&texts).map(|(name, text)| jass::Source { name, text }).collect();
    let Err(errors) = jass::compile(&sources) else { return Ok(ExitCode::SUCCESS) };
    errors.iter().for_each(|error| eprintln!("{error}"));
    Ok(ExitCode::FAILURE)
}
