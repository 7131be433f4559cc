//! Bytes to [`TextFile`].

use super::{Alphabet, Label, MAIN, NAME, Table, TextFile, font_iv};
use crate::reader::Reader;
use crate::{Error, Game};
use std::collections::BTreeMap;

/// Keys can share strings and tables can share keys, so a small file could decode without bound.
const MOST_GROWTH: usize = 16;

impl TextFile {
    /// Whether this starts as a GXT file does.
    pub fn recognises(bytes: &[u8]) -> bool {
        layout(bytes).is_some()
    }

    /// Reads a file that is meant for the games' own font. Which of GTA IV's fonts that is, its letters tell.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<TextFile, Error> {
        TextFile::parse_as(file, bytes, Alphabet::Western)
    }

    /// Reads a file that is meant for this font.
    pub fn parse_as(file: &str, bytes: &[u8], alphabet: Alphabet) -> Result<TextFile, Error> {
        TextFile::parse_for(file, bytes, alphabet, Game::SanAndreas)
    }

    /// Likewise. A 16-bit file with sorted keys may be San Andreas's or IV's, and is IV's if that is `likely`.
    pub fn parse_for(file: &str, bytes: &[u8], alphabet: Alphabet, likely: Game) -> Result<TextFile, Error> {
        let Some((game, wide)) = layout(bytes) else {
            return Err(Error::WrongFormat { file: file.into(), expected: "a GXT text file" });
        };
        let read = |game, alphabet| {
            let budget = bytes.len().saturating_mul(MOST_GROWTH);
            let mut decoder = Decoder { game, wide, alphabet, budget, is_sorted: true };
            let tables = decoder.tables(Reader::new(file, bytes))?;
            Ok((TextFile { game, wide, alphabet, tables }, decoder.is_sorted))
        };
        if game != Game::SanAndreas || !wide {
            return Ok(read(game, alphabet)?.0);
        }
        // GTA IV has the same header and another hash. Only San Andreas must list its tables and sort its keys.
        let (unmapped, is_sorted) = read(Game::Iv, Alphabet::Unknown)?;
        let (game, alphabet) = match alphabet {
            _ if is_sorted && likely != Game::Iv && bytes[4..].starts_with(b"TABL") => (game, alphabet),
            Alphabet::Western => (Game::Iv, font_iv::guess(&unmapped.tables)),
            _ => (Game::Iv, alphabet),
        };
        Ok(read(game, alphabet)?.0)
    }
}

/// The game, and whether a character takes 16 bits.
fn layout(bytes: &[u8]) -> Option<(Game, bool)> {
    // The last byte of the first block's size keeps out text that starts with the same letters.
    match bytes {
        [b'T', b'K', b'E', b'Y', _, _, _, 0, ..] => Some((Game::Iii, true)),
        [b'T', b'A', b'B', b'L', _, _, _, 0, ..] => Some((Game::ViceCity, true)),
        [4, 0, bits @ (8 | 16), 0, rest @ ..] if rest.starts_with(b"TABL") || rest.starts_with(b"TKEY") => {
            Some((Game::SanAndreas, *bits == 16))
        }
        _ => None,
    }
}

struct Decoder {
    game: Game,
    wide: bool,
    alphabet: Alphabet,
    /// How many more bytes may be decoded.
    budget: usize,
    /// Whether the keys of each table so far were in order.
    is_sorted: bool,
}

impl Decoder {
    fn tables(&mut self, start: Reader) -> Result<Vec<Table>, Error> {
        let mut reader = start;
        if self.game >= Game::SanAndreas {
            reader.bytes(4)?;
        }
        if reader.rest().starts_with(b"TKEY") {
            return Ok(vec![Table { name: MAIN.into(), strings: self.strings(reader)? }]);
        }
        let mut tables = Vec::new();
        let mut list = block(&mut reader, "TABL")?;
        while !list.rest().is_empty() {
            let name = list.name(NAME)?.to_ascii_uppercase();
            let mut table = start.after(list.u32()? as usize)?;
            if name != MAIN {
                table.bytes(NAME)?;
            }
            tables.push(Table { name, strings: self.strings(table)? });
        }
        Ok(tables)
    }

    fn strings(&mut self, mut reader: Reader) -> Result<BTreeMap<Label, String>, Error> {
        let mut keys = block(&mut reader, "TKEY")?;
        let data = block(&mut reader, "TDAT")?;
        let mut strings = BTreeMap::new();
        while !keys.rest().is_empty() {
            let key = keys;
            let offset = keys.u32()? as usize;
            let label = match self.game {
                Game::SanAndreas | Game::Iv => Label::Hash(keys.u32()?),
                game => Label::new(game, &keys.name(NAME)?),
            };
            self.is_sorted &= strings.last_key_value().is_none_or(|(last, _)| *last <= label);
            let Some(bytes) = data.rest().get(offset..) else {
                return Err(key.damaged(format!("the string of {label} lies outside its table")));
            };
            let text = self.text(bytes);
            let cost = text.len() + keys.offset() - key.offset();
            self.budget = self.budget.checked_sub(cost).ok_or_else(|| key.damaged("its strings overlap"))?;
            strings.entry(label).or_insert(text);
        }
        Ok(strings)
    }

    fn text(&self, bytes: &[u8]) -> String {
        let units = bytes.chunks_exact(1 + usize::from(self.wide));
        let units = units.map(|unit| u16::from_le_bytes([unit[0], unit.get(1).copied().unwrap_or(0)]));
        self.alphabet.decode_all(self.game, units.take_while(|&unit| unit != 0))
    }
}

fn block<'a>(reader: &mut Reader<'a>, tag: &str) -> Result<Reader<'a>, Error> {
    let start = *reader;
    if reader.bytes(4)? != tag.as_bytes() {
        return Err(start.damaged(format!("expected a block `{tag}`")));
    }
    let size = reader.u32()?;
    reader.section(size as usize)
}
