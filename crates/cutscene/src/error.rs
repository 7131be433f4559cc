use std::fmt;

/// Why an input cannot be used. It displays as one sentence that names the file and the cause; a
/// script's errors follow it, each with its line.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
}

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Error {
        Error { message: message.to_string() }
    }

    pub(crate) fn unplayable(name: &str, cause: impl fmt::Display) -> Error {
        Error::new(format!("{name} cannot be played: {cause}"))
    }
}

impl From<warcraft_files::Error> for Error {
    fn from(error: warcraft_files::Error) -> Error {
        Error::new(error)
    }
}
