//! The syntax that definitions, placements and file lists share.

use crate::Error;
use crate::rows::{LARGEST_TABLE, Text};
use std::str::FromStr;

/// The lines that say something, without their comments, and their numbers.
pub(crate) fn lines(text: &Text) -> impl Iterator<Item = (usize, &str)> {
    let uncommented =
        text.rows().map(|row| (row.line, row.text.split('#').next().unwrap_or_default().trim()));
    uncommented.filter(|(_, line)| !line.is_empty())
}

/// Whether the first line that says something opens one of these sections.
pub(crate) fn opens_with(bytes: &[u8], sections: &[&str]) -> bool {
    let text = Text::head(bytes);
    let first = lines(&text).next();
    first.is_some_and(|(_, line)| sections.iter().any(|section| line.eq_ignore_ascii_case(section)))
}

/// The fields of a line in a section.
pub(crate) struct Row<'a>(pub Vec<&'a str>);

impl Row<'_> {
    pub fn field(&self, index: usize, meaning: &str) -> Result<&str, String> {
        self.0.get(index).copied().ok_or_else(|| format!("the row ends before its {meaning}"))
    }

    pub fn name(&self, index: usize, meaning: &str) -> Result<String, String> {
        self.field(index, meaning).map(str::to_ascii_lowercase)
    }

    pub fn number<T: FromStr>(&self, index: usize, meaning: &str) -> Result<T, String> {
        let field = self.field(index, meaning)?;
        field.parse().map_err(|_| format!("`{field}` is not a valid {meaning}"))
    }

    pub fn floats<const N: usize>(&self, first: usize, meaning: &str) -> Result<[f32; N], String> {
        let mut floats = [0.0_f32; N];
        for (index, float) in (first..).zip(&mut floats) {
            *float = self.number(index, meaning)?;
            if !float.is_finite() {
                return Err(format!("its {meaning} is not finite"));
            }
        }
        Ok(floats)
    }
}

/// Hands each row to `read` with its section's lower-case name. Gives a sentence for each that it refuses.
pub(crate) fn read_sections(
    file: &str,
    bytes: &[u8],
    mut read: impl FnMut(&str, &Row) -> Result<(), String>,
) -> Result<Vec<String>, Error> {
    let text = Text::read(file, bytes, LARGEST_TABLE)?;
    let (mut section, mut row, mut problems) = (String::new(), Row(Vec::new()), Vec::new());
    for (number, line) in lines(&text) {
        row.0.clear();
        row.0.extend(line.split([',', ' ', '\t']).filter(|field| !field.is_empty()));
        match row.0[..] {
            [] => {}
            [word] if word.eq_ignore_ascii_case("end") => section.clear(),
            [word] if section.is_empty() => section = word.to_ascii_lowercase(),
            _ => {
                if let Err(cause) = read(&section, &row) {
                    problems.push(Error::BadLine { file: file.into(), line: number, cause }.to_string());
                }
            }
        }
    }
    Ok(problems)
}
