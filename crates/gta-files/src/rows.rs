//! The lines and fields of the comma-separated text formats.

use crate::Error;
use std::borrow::Cow;

/// The games' longest `.cut` has some tens of kilobytes.
pub(crate) const LARGEST_CUT: usize = 4 << 20;
/// An hour of camera with a key for every frame fits.
pub(crate) const LARGEST_TABLE: usize = 32 << 20;
const MOST_LINES: usize = 1_000_000;

/// UTF-8, or UTF-16 if a mark says so, up to any padding.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match encoding_rs::UTF_8.decode(bytes).0 {
        text if text.contains('\0') => text.split('\0').next().unwrap_or_default().to_owned().into(),
        text => text,
    }
}

/// What stands before the sector padding.
pub(crate) struct Text(String);

/// A line that is not blank, trimmed.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub text: &'a str,
    /// From 1.
    pub line: usize,
}

impl Text {
    fn new(bytes: &[u8]) -> Text {
        Text(decode(bytes).replace("\r\n", "\n"))
    }

    /// A whole file, which may have `most` bytes.
    pub fn read(file: &str, bytes: &[u8], most: usize) -> Result<Text, Error> {
        let over = |excess| Err(Error::OverLimit { file: file.into(), excess });
        if bytes.len() > most {
            return over(format!("it has {} bytes, and the limit is {} MiB", bytes.len(), most >> 20));
        }
        if let [0, 1..=255, 0, 1..=255, ..] | [1..=255, 0, 1..=255, 0, ..] = bytes {
            let cause = "it is UTF-16 with no byte order mark, or no text at all; save it as UTF-8".into();
            return Err(Error::Unreadable { file: file.into(), cause });
        }
        let text = Text::new(bytes);
        if text.rows().nth(MOST_LINES).is_some() {
            return over(format!("it has more than the limit of {MOST_LINES} rows"));
        }
        Ok(text)
    }

    /// The error for a text with nothing of its format.
    pub fn is_not(&self, file: &str, expected: &'static str) -> Error {
        match self.rows().next() {
            Some(_) => Error::WrongFormat { file: file.into(), expected },
            None => Error::Empty { file: file.into() },
        }
    }

    /// Enough of a file's start to recognise it.
    pub fn head(bytes: &[u8]) -> Text {
        Text::new(&bytes[..bytes.len().min(1 << 16)])
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let lines = self.0.trim_start_matches('\u{feff}').split(['\n', '\r']);
        lines.zip(1..).map(|(text, line)| Row { text: text.trim(), line }).filter(|row| !row.text.is_empty())
    }

    pub fn ends_within_a_row(&self) -> bool {
        self.0.rsplit(['\n', '\r']).next().is_some_and(|last| !last.trim().is_empty())
    }
}

impl Row<'_> {
    pub fn error(&self, file: &str, cause: impl Into<String>) -> Error {
        Error::BadLine { file: file.into(), line: self.line, cause: cause.into() }
    }
}

pub(crate) fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Whether this would be read back as one row, unchanged.
pub(crate) fn is_row(text: &str) -> bool {
    !text.is_empty() && text == text.trim() && !text.contains(['\0', '\n', '\r'])
}

/// The fields before any comment.
pub(crate) fn fields(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| c == ',' || c.is_whitespace());
    parts.filter(|field| !field.is_empty()).take_while(|field| !is_comment(field))
}

/// A finite number, which may carry C's `f` suffix.
pub(crate) fn float(field: &str) -> Result<f32, String> {
    let number = field.strip_suffix(['f', 'F']).unwrap_or(field).parse::<f32>().ok();
    number.filter(|number| number.is_finite()).ok_or_else(|| format!("{field:?} is not a number"))
}
