use crate::Rgb;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Text in several colours. It displays as plain text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Text {
    /// Its runs, in reading order. `\n` breaks a line.
    pub spans: Vec<Span>,
}

/// A run of [`Text`] in one colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// The characters.
    pub text: String,
    /// Absent for the usual colour of the place where it is shown.
    pub color: Option<Rgb>,
}

impl Text {
    /// Whether there is nothing to read.
    pub fn is_blank(&self) -> bool {
        self.spans.iter().all(|span| span.text.trim().is_empty())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Text {
        Text { spans: vec![Span { text: text.to_owned(), color: None }] }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
