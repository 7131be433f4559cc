//! The fonts of GTA IV, which are laid out otherwise than those of the games before it.

use super::{Alphabet, Table};
use encoding_rs::WINDOWS_1252;

const CYRILLIC: std::ops::RangeInclusive<u16> = 0x8E..=0xCD;
/// Fewer letters than this say nothing about a font.
const FEWEST_LETTERS: usize = 100;

pub(super) fn letter(alphabet: Alphabet, unit: u16) -> Option<char> {
    match (alphabet, u8::try_from(unit).ok()?) {
        (_, byte @ ..0x80) => Some(byte.into()),
        (Alphabet::Western, byte) => WINDOWS_1252.decode_without_bom_handling(&[byte]).0.chars().next(),
        (Alphabet::Cyrillic, 0x82) => Some('«'),
        (Alphabet::Cyrillic, 0x85) => Some('»'),
        (Alphabet::Cyrillic, _) => ('А'..='я').nth(unit.checked_sub(*CYRILLIC.start())?.into()),
        (Alphabet::Unknown, _) => None,
    }
}

/// The font of tables that were read with [`Alphabet::Unknown`]. No western language has most of its letters
/// outside ASCII.
pub(super) fn guess(tables: &[Table]) -> Alphabet {
    let (mut plain, mut other, mut cyrillic) = (0, 0, 0);
    for letter in tables.iter().flat_map(|table| table.strings.values()).flat_map(|text| text.chars()) {
        let position = super::unmapped_position(letter);
        plain += usize::from(letter.is_ascii_alphabetic());
        other += usize::from(position.is_some());
        cyrillic += usize::from(position.is_some_and(|position| CYRILLIC.contains(&position)));
    }
    if other < plain.max(FEWEST_LETTERS) {
        Alphabet::Western
    } else if cyrillic * 10 > other * 9 {
        Alphabet::Cyrillic
    } else {
        Alphabet::Unknown
    }
}
