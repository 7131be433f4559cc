//! The lines and fields of the comma-separated text formats.

use crate::Error;
use crate::reader::until_nul;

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
    pub fn new(bytes: &[u8]) -> Text {
        Text(until_nul(bytes).replace("\r\n", "\n"))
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
