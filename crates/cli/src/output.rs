//! Printing. A scene's text comes from a stranger, so no control character in it reaches the terminal.

use serde_json::Value;
use std::io::{ErrorKind, Write};

/// Why a command ends early.
pub enum Failure {
    /// Whoever read the output has had enough.
    PipeClosed,
    Unusable(String),
}

impl Failure {
    /// Says what there is to say, and gives the exit status.
    pub fn report(self) -> u8 {
        match self {
            Failure::PipeClosed => 0,
            Failure::Unusable(message) => {
                note(&format!("error: {message}"));
                crate::UNUSABLE_INPUT
            }
        }
    }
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
        if is_control(character) && character > ' ' {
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
    text.replace(|character: char| is_control(character) && !matches!(character, '\n' | '\t'), "\u{fffd}")
}

/// With the bidirectional embeddings, overrides and isolates, which can make a line read as another.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
