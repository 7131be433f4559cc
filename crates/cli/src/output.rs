//! Printing. A scene's text comes from a stranger, so no control character in it reaches the terminal.

use serde_json::Value;
use std::io::{ErrorKind, Write};

/// Why a command ends early.
pub enum Failure {
    /// Whoever read the output has had enough.
    PipeClosed,
    Unusable(String),
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::Unusable(error.to_string())
    }
}

pub fn print(text: &str) -> Result<(), Failure> {
    writeln!(std::io::stdout(), "{}", printable(text)).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Failure::Unusable(format!("the output cannot be written: {error}")),
    })
}

pub fn print_json(value: &Value, indented: bool) -> Result<(), Failure> {
    let mut text = String::new();
    // JSON itself escapes only the controls below the space.
    for character in if indented { format!("{value:#}") } else { value.to_string() }.chars() {
        if character.is_control() && character > ' ' {
            text += &format!("\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    print(&text)
}

/// To standard error, where nothing can be done about a failure.
pub fn note(text: &str) {
    writeln!(std::io::stderr(), "{}", printable(text)).ok();
}

pub fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && !matches!(character, '\n' | '\t'), "\u{fffd}")
}
