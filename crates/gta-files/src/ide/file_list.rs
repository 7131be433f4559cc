//! The lists of what a game loads as it starts.

use super::rows;
use crate::Error;
use crate::rows::{LARGEST_TABLE, Text};
use serde::Serialize;

const KEYWORDS: [&str; 10] =
    ["ide", "ipl", "img", "cdimage", "texdiction", "modelfile", "hierfile", "colfile", "mapzone", "splash"];

/// `default.dat`, `gta3.dat`, `gta_vc.dat` or `gta.dat`. Paths are from the game's folder, in lower case
/// and with forward slashes.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct FileList {
    /// Its `IDE` lines.
    pub definitions: Vec<String>,
    /// Its `IPL` lines.
    pub placements: Vec<String>,
    /// Its `IMG` and `CDIMAGE` lines.
    pub archives: Vec<String>,
    /// Its `TEXDICTION` lines: textures that join the dictionary called `generic`.
    pub dictionaries: Vec<String>,
    /// A sentence for each line that could not be read.
    pub problems: Vec<String>,
}

impl FileList {
    /// Whether the first line that says something is one of a file list.
    pub fn recognises(bytes: &[u8]) -> bool {
        let text = Text::head(bytes);
        let first = rows::lines(&text).next().map(|(_, line)| entry(line));
        first.is_some_and(|(keyword, path)| KEYWORDS.contains(&keyword.as_str()) && !path.is_empty())
    }

    /// Reads a list. A bad line goes into `problems`, and other kinds of line are passed over.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<FileList, Error> {
        let mut list = FileList::default();
        for (line, text) in rows::lines(&Text::read(file, bytes, LARGEST_TABLE)?) {
            let (keyword, path) = entry(text);
            let paths = match keyword.as_str() {
                "ide" => &mut list.definitions,
                "ipl" => &mut list.placements,
                "img" | "cdimage" => &mut list.archives,
                "texdiction" => &mut list.dictionaries,
                "exit" => break,
                _ => continue,
            };
            if path.is_empty() {
                let cause = format!("`{text}` names no file");
                list.problems.push(Error::BadLine { file: file.into(), line, cause }.to_string());
            } else {
                paths.push(path);
            }
        }
        Ok(list)
    }
}

fn entry(line: &str) -> (String, String) {
    let (keyword, path) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    (keyword.to_ascii_lowercase(), path.trim().to_ascii_lowercase().replace('\\', "/"))
}
