use std::fmt;

/// A script to compile. It is bytes: old maps use local code pages.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// What messages call it.
    pub name: &'a str,
    /// Its content.
    pub text: &'a [u8],
}

/// A place in one source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub offset: u32,
    pub line: u32,
}

/// A fault in one source, before its line is quoted.
#[derive(Debug)]
pub(crate) struct Problem {
    pub place: Place,
    pub message: String,
}

impl Place {
    pub fn problem(self, message: impl Into<String>) -> Box<Problem> {
        Box::new(Problem { place: self, message: message.into() })
    }
}

pub(crate) type Checked<T> = Result<T, Box<Problem>>;

/// A compile error. It displays with its file, line and source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The source's name.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: usize,
    /// What is wrong.
    pub message: String,
    /// The line, or its part around the column, with no control characters.
    pub excerpt: String,
    caret: usize,
}

/// Obfuscated scripts have very long lines.
const EXCERPT_REACH: usize = 70;

impl Diagnostic {
    /// An error in a source of another language, whose compiler names only the line.
    pub fn on_line(source: Source, line: u32, message: String) -> Diagnostic {
        let (text, mut offset) = (source.text, 0);
        for _ in 1..line {
            let Some(length) = text[offset..].iter().position(|byte| matches!(byte, b'\n' | b'\r')) else {
                break;
            };
            offset += length + if text[offset + length..].starts_with(b"\r\n") { 2 } else { 1 };
        }
        offset += text[offset..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        Diagnostic::new(source, Problem { place: Place { offset: offset as u32, line }, message })
    }

    pub(crate) fn new(source: Source, problem: Problem) -> Diagnostic {
        let (before, after) = source.text.split_at(source.text.len().min(problem.place.offset as usize));
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let printable = |bytes: Option<&[u8]>| -> Vec<char> {
            let text = String::from_utf8_lossy(bytes.unwrap_or_default());
            let text = text.trim_start_matches('\u{feff}');
            text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
        };
        let before = printable(before.rsplit(is_break).next());
        let after = printable(after.split(is_break).next());
        let shown = &before[before.len().saturating_sub(EXCERPT_REACH)..];
        let excerpt: String = shown.iter().chain(after.iter().take(EXCERPT_REACH)).collect();
        Diagnostic {
            file: source.name.to_owned(),
            line: problem.place.line,
            column: before.len() + 1,
            message: problem.message,
            excerpt: excerpt.trim_end().to_owned(),
            caret: shown.len(),
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Diagnostic { file, line, column, message, excerpt, caret } = self;
        let gutter = " ".repeat(line.to_string().len());
        writeln!(f, "{file}:{line}:{column}: {message}")?;
        writeln!(f, " {line} | {excerpt}")?;
        write!(f, " {gutter} | {}^", " ".repeat(*caret))
    }
}

impl std::error::Error for Diagnostic {}
