//! `war3map.wts`: the texts that other files name as `TRIGSTR_n`.

use crate::Error;
use serde::Serialize;
use std::collections::BTreeMap;

/// Numbered texts, with `\n` for every line break.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Strings {
    /// By number.
    pub entries: BTreeMap<u32, String>,
}

impl Strings {
    /// Passes over stray lines and keeps what there is of an unfinished entry. Of two entries with
    /// one number, the first counts. Only text with no entry at all is an error.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Strings, Error> {
        let text = crate::text::decode(bytes);
        let mut entries = BTreeMap::new();
        let mut lines = text.split('\n');
        let mut number = None;
        while let Some(line) = lines.next() {
            if let Some(rest) = line.trim_start().strip_prefix("STRING") {
                number = leading_number(rest.trim_start());
            } else if line.trim() == "{" {
                let body: Vec<_> = lines.by_ref().take_while(|line| line.trim_end() != "}").collect();
                if let Some(number) = number.take() {
                    entries.entry(number).or_insert_with(|| body.join("\n"));
                }
            }
        }
        if entries.is_empty() && !text.trim().is_empty() {
            let cause = "it has no entry of the form STRING n { … }".into();
            return Err(Error::Damaged { file: file.into(), offset: 0, cause });
        }
        Ok(Strings { entries })
    }

    /// The text with this number.
    pub fn get(&self, number: u32) -> Option<&str> {
        self.entries.get(&number).map(String::as_str)
    }

    /// The entry that `text` names, if it starts with `TRIGSTR_` and a known number; else `text`.
    pub fn resolve<'a>(&'a self, text: &'a str) -> &'a str {
        text.strip_prefix("TRIGSTR_").and_then(leading_number).and_then(|n| self.get(n)).unwrap_or(text)
    }

    /// Resolves texts in place. Many may name one long entry, so those past a budget stay as they are.
    pub(crate) fn resolve_all<'a>(&self, texts: impl IntoIterator<Item = &'a mut String>) {
        let mut budget = crate::limits::PARSED_BYTES as usize;
        for text in texts {
            let resolved = self.resolve(text);
            if let Some(left) = budget.checked_sub(resolved.len()) {
                budget = left;
                *text = resolved.to_owned();
            }
        }
    }
}

fn leading_number(text: &str) -> Option<u32> {
    text.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str =
        "\u{feff}STRING 10\n// Units: h000\n{\nHalt!\n\n} Кто идёт?\nSTRING 4\n}\n\nSTRING 3\n{\n}\n";

    #[test]
    fn any_line_ending_gives_the_same_entries() {
        for ending in ["\n", "\r\n", "\r"] {
            let strings = Strings::parse("a", FILE.replace('\n', ending).as_bytes()).unwrap();
            let expected = [(10, "Halt!\n\n} Кто идёт?\nSTRING 4".into()), (3, String::new())];
            assert_eq!(strings.entries, BTreeMap::from(expected));
        }
    }

    #[test]
    fn only_known_references_are_resolved() {
        let strings = Strings::parse("a", b"STRING 10\n{\nHalt\n}\nSTRING 10\n{\nAgain\n}").unwrap();
        for text in ["TRIGSTR_010", "TRIGSTR_10", "TRIGSTR_010 and more"] {
            assert_eq!(strings.resolve(text), "Halt");
        }
        for text in ["TRIGSTR_011", "TRIGSTR_", "TRIGSTR_-10", "TRIGSTR_99999999999", " TRIGSTR_010"] {
            assert_eq!(strings.resolve(text), text);
        }
    }

    #[test]
    fn a_cut_file_keeps_what_it_has() {
        let first_text = FILE.find("Halt!").unwrap();
        for length in 0..FILE.len() {
            let strings = Strings::parse("a", &FILE.as_bytes()[..length]).unwrap_or_default();
            assert_eq!(strings.get(10).is_some_and(|text| text.starts_with('H')), length > first_text);
        }
    }

    #[test]
    fn other_text_is_refused() {
        assert!(matches!(Strings::parse("a", b"Dear diary"), Err(Error::Damaged { .. })));
    }
}
