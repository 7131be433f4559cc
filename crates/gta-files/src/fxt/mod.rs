//! The `.fxt` files of the CLEO library, which add strings to a game's own: a label, a space and its text to a row.

use crate::gxt::Alphabet;
use crate::rows::is_comment;
use crate::{Error, Game};
use std::collections::BTreeMap;

/// Strings that lie over those of the game's text file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AddedText {
    /// By label, in upper case. They are Unicode, with the `~tokens~` still in.
    pub strings: BTreeMap<String, String>,
}

fn position(letter: char) -> Option<u8> {
    Alphabet::Western.encode(Game::SanAndreas, letter)?.try_into().ok()
}

/// Whether the Western releases can draw a character.
pub fn is_in_font(letter: char) -> bool {
    position(letter).is_some()
}

impl AddedText {
    /// UTF-8 or marked UTF-16 that goes beyond ASCII is read as Unicode, and any other file as positions in the Western font.
    /// A row that is no entry is passed over.
    pub fn parse(bytes: &[u8]) -> AddedText {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let is_unicode = !is_malformed && !text.is_ascii();
        let bytes = if is_malformed {
            bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
        } else {
            text.as_bytes()
        };
        let entries = bytes.split(|byte| b"\r\n\0".contains(byte)).filter_map(|row| {
            let row = row.trim_ascii();
            let (label, text) = row.split_at(row.iter().position(u8::is_ascii_whitespace)?);
            let (label, text) = (String::from_utf8_lossy(label).to_ascii_uppercase(), text.trim_ascii());
            let text = if is_unicode {
                String::from_utf8_lossy(text).into_owned()
            } else {
                Alphabet::Western.decode_all(Game::SanAndreas, text.iter().map(|&byte| byte.into()))
            };
            (!is_comment(&label)).then_some((label, text))
        });
        AddedText { strings: entries.collect() }
    }

    /// The file, as positions in the Western font if that has all its characters, and else as UTF-8.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut rows = String::new();
        for (label, text) in &self.strings {
            let is_label =
                !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_graphic()) && !is_comment(label);
            if !is_label || text.contains(['\r', '\n', '\0']) {
                return Err(Error::Unwritable {
                    format: "FXT",
                    cause: format!("{label:?} and its text are not one row"),
                });
            }
            rows.extend([label, " ", text, "\r\n"]);
        }
        Ok(rows.chars().map(position).collect::<Option<_>>().unwrap_or_else(|| rows.into_bytes()))
    }
}
