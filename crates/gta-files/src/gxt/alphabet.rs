//! A GXT character is a position in the game's font, not a code point.

use super::font_iv;
use crate::Game;
use serde::Serialize;

/// What the font draws from position 0x80 on. A translation replaces the font, and its text file does not
/// say so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Alphabet {
    /// The font of the English, French, German, Italian and Spanish releases.
    #[default]
    Western,
    /// А to я in order, as some Russian translations have them.
    Cyrillic,
    /// One whose letters are not known, such as GTA IV's Japanese. See [`unmapped_position`].
    Unknown,
}

const FIRST_LETTER: u16 = 0x80;
const WESTERN: [char; 48] = [
    'À', 'Á', 'Â', 'Ä', 'Æ', 'Ç', 'È', 'É', 'Ê', 'Ë', 'Ì', 'Í', 'Î', 'Ï', 'Ò', 'Ó', 'Ô', 'Ö', 'Ù', 'Ú', 'Û',
    'Ü', 'ß', 'à', 'á', 'â', 'ä', 'æ', 'ç', 'è', 'é', 'ê', 'ë', 'ì', 'í', 'î', 'ï', 'ò', 'ó', 'ô', 'ö', 'ù',
    'ú', 'û', 'ü', 'Ñ', 'ñ', '¿',
];
/// The font's `_` is blank. French puts one before `?` and `!`.
const NO_BREAK_SPACE: char = '\u{a0}';
/// Positions with no known letter map into this private-use plane, so that they can be written back.
const UNKNOWN: u32 = 0xF_0000;

/// The place in the font that a character stands for, if no letter is known for that.
pub fn unmapped_position(letter: char) -> Option<u16> {
    u32::from(letter).checked_sub(UNKNOWN)?.try_into().ok()
}

impl Alphabet {
    pub(crate) fn decode_all(self, game: Game, units: impl Iterator<Item = u16>) -> String {
        let mut in_token = false;
        let letters = units.map(|unit| self.decode(game, unit)).map(|letter| {
            in_token ^= letter == '~';
            if letter == '_' && !in_token && game != Game::Iv { NO_BREAK_SPACE } else { letter }
        });
        letters.collect()
    }

    fn decode(self, game: Game, unit: u16) -> char {
        let letter = match (self, unit) {
            _ if game == Game::Iv => font_iv::letter(self, unit),
            (Alphabet::Western, 0x5E) => Some('¡'),
            (Alphabet::Western, 0x7C) => Some('°'),
            (_, ..FIRST_LETTER) => char::from_u32(unit.into()),
            (Alphabet::Western, _) => WESTERN.get(usize::from(unit - FIRST_LETTER)).copied(),
            (Alphabet::Cyrillic, _) => ('А'..='я').nth((unit - FIRST_LETTER).into()),
            (Alphabet::Unknown, _) => None,
        };
        letter.or_else(|| char::from_u32(UNKNOWN + u32::from(unit))).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    pub(crate) fn encode(self, game: Game, letter: char) -> Option<u16> {
        let letter = if letter == NO_BREAK_SPACE && game != Game::Iv { '_' } else { letter };
        let direct = u16::try_from(u32::from(letter) % UNKNOWN).ok();
        direct.into_iter().chain(1..=0xFF).find(|&unit| unit != 0 && self.decode(game, unit) == letter)
    }
}
