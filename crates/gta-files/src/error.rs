/// Why a file could not be read or written. It displays as one sentence that names the file, the
/// place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{file} cannot be read: {cause}")]
    Unreadable { file: String, cause: String },
    #[error("{file} is empty")]
    Empty { file: String },
    #[error("{file} is too large: {excess}")]
    OverLimit { file: String, excess: String },
    #[error("{file} is not {expected}")]
    WrongFormat { file: String, expected: &'static str },
    #[error("{file} is damaged at byte {offset}: {cause}")]
    Damaged { file: String, offset: usize, cause: String },
    #[error("{file}:{line}: {cause}")]
    BadLine { file: String, line: usize, cause: String },
    #[error("{file} is not supported: {cause}")]
    Unsupported { file: String, cause: String },
    #[error("the {format} format cannot hold this: {cause}")]
    Unwritable { format: &'static str, cause: String },
    #[error("{file} was left as it is: {cause}")]
    Unchanged { file: String, cause: String },
}

impl Error {
    /// The file that was being read, and the line if it has one.
    pub fn place(&self) -> Option<(&str, Option<usize>)> {
        match self {
            Error::BadLine { file, line, .. } => Some((file, Some(*line))),
            Error::Unreadable { file, .. }
            | Error::Empty { file }
            | Error::OverLimit { file, .. }
            | Error::WrongFormat { file, .. }
            | Error::Damaged { file, .. }
            | Error::Unsupported { file, .. } => Some((file, None)),
            Error::Unwritable { .. } | Error::Unchanged { .. } => None,
        }
    }
}
