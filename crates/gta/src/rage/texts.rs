//! GTA V's text: many files to a language, which only their folders tell apart.

use crate::Files;
use crate::faults::{fault, unreadable};
use gta_files::gxt2::TextFile;
use gta_files::{Error, jenkins};
use scene::{Finding, Severity};
use std::collections::BTreeSet;

const LANGUAGES: [&str; 13] = [
    "american",
    "french",
    "german",
    "italian",
    "spanish",
    "portuguese",
    "polish",
    "russian",
    "korean",
    "chinese",
    "japanese",
    "mexican",
    "chinesesimp",
];
const USUAL: &str = LANGUAGES[0];

/// The text files of one language.
pub struct Texts {
    /// By their stems.
    tables: Vec<(String, TextFile)>,
    problem: Option<Error>,
}

/// The innermost part of the path that names one, as `french_rel.rpf` and `americandlc` do.
fn language_of(route: &str) -> Option<&'static str> {
    let route = route.to_lowercase();
    let mut words = route.rsplit(|letter: char| !letter.is_ascii_alphabetic());
    words.find_map(|word| LANGUAGES.into_iter().find(|name| *name == word.trim_end_matches("dlc")))
}

fn names(files: &Files) -> impl Iterator<Item = &str> {
    files.names().filter(|name| name.ends_with(".gxt2"))
}

/// Those that the files' paths name.
pub fn languages(files: &Files) -> BTreeSet<&'static str> {
    names(files).flat_map(|name| files.routes_to(name)).filter_map(|route| language_of(&route)).collect()
}

impl Texts {
    /// With no language, they are the English ones, or else those of the only language that there is. A file
    /// whose path names no language always counts.
    pub fn read(files: &Files, language: Option<&str>) -> Texts {
        let found = languages(files);
        let language = language.or(found.first().copied().filter(|_| found.len() == 1)).unwrap_or(USUAL);
        let mut texts = Texts { tables: Vec::new(), problem: None };
        for name in names(files) {
            let mut wanted =
                files.routes_to(name).map(|route| language_of(&route).is_none_or(|it| it == language));
            for bytes in files.read_each(name).filter(|_| wanted.next() == Some(true)) {
                match bytes.and_then(|bytes| TextFile::parse(name, &bytes)) {
                    Ok(table) => texts.tables.push((name.trim_end_matches(".gxt2").into(), table)),
                    Err(problem) => texts.problem = Some(problem),
                }
            }
        }
        texts
    }

    /// From the named table if that has it, and else from any.
    pub fn find(&self, label: &str, table: Option<&str>) -> Option<&str> {
        let hash = jenkins::of_spelling(label);
        let is_named =
            |(stem, _): &&(String, TextFile)| table.map(jenkins::of_spelling) == Some(jenkins::label(stem));
        self.tables.iter().filter(is_named).chain(&self.tables).find_map(|(_, table)| table.find_hash(hash))
    }

    /// Why a label has no text, if it has none.
    pub fn finding(&self, label: &str) -> Option<Finding> {
        self.find(label, None).is_none().then(|| match &self.problem {
            Some(problem) => unreadable(Severity::Warning, problem),
            None => {
                let message = "lines show their labels, since no text file at hand has them";
                fault(
                    "labels-shown",
                    Severity::Note,
                    label,
                    message,
                    "give --data a folder with the scene's .gxt2 file",
                )
            }
        })
    }
}
