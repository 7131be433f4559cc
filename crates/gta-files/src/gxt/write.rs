//! [`TextFile`] to bytes.

use super::{HASHED_VERSION, Label, MAIN, NAME, Table, TextFile};
use crate::{Error, Game};

impl TextFile {
    /// The file, in the layout of its `game`.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        if !self.wide && self.game != Game::SanAndreas {
            return Err(refuse(format!("{} has no 8-bit text", self.game)));
        }
        let mut bytes = Vec::new();
        match (self.game, self.tables.as_slice()) {
            (_, tables) if tables.first().is_none_or(|first| first.name != MAIN) => {
                return Err(refuse(format!("the first table must be {MAIN}")));
            }
            (Game::Iii, [main]) => return self.table(main),
            (Game::Iii, _) => return Err(refuse(format!("{} has no mission tables", self.game))),
            (Game::V, _) => return Err(refuse(format!("{} has another layout", self.game))),
            (Game::ViceCity, _) => {}
            (Game::SanAndreas | Game::Iv, _) => {
                bytes.extend(HASHED_VERSION.to_le_bytes());
                bytes.extend([if self.wide { 16 } else { 8 }, 0]);
            }
        }
        // Too few keys to be out of order, so only the lack of a list can tell it from San Andreas's.
        if let (Game::Iv, [main]) = (self.game, self.tables.as_slice())
            && main.strings.len() < 2
        {
            return Ok([bytes, self.table(main)?].concat());
        }
        let start = bytes.len() + 8 + self.tables.len() * (NAME + 4);
        let (mut list, mut body) = (Vec::new(), Vec::new());
        for table in &self.tables {
            list.extend(name(&table.name)?);
            list.extend(word(start + body.len())?);
            if table.name != MAIN {
                body.extend(name(&table.name)?);
            }
            body.extend(self.table(table)?);
            body.resize(body.len().next_multiple_of(4), 0);
        }
        Ok([bytes, block(b"TABL", &list)?, body].concat())
    }

    fn table(&self, table: &Table) -> Result<Vec<u8>, Error> {
        let (mut keys, mut data) = (Vec::new(), Vec::new());
        let width = 1 + usize::from(self.wide);
        let mut strings: Vec<_> = table.strings.iter().collect();
        if self.game == Game::Iv {
            // Its own files are known by their unsorted keys.
            strings.reverse();
        }
        for (label, text) in strings {
            keys.extend(word(data.len())?);
            match (label, self.game >= Game::SanAndreas) {
                (Label::Hash(hash), true) => keys.extend(hash.to_le_bytes()),
                (Label::Name(label), false) => keys.extend(name(label)?),
                _ => return Err(refuse(format!("{label} is not filed as {} files its labels", self.game))),
            }
            for letter in text.chars() {
                let Some(unit) =
                    self.alphabet.encode(self.game, letter).filter(|&unit| self.wide || unit <= 0xFF)
                else {
                    return Err(refuse(format!("the font has no {letter:?}, which {text:?} needs")));
                };
                data.extend(&unit.to_le_bytes()[..width]);
            }
            data.extend(&[0, 0][..width]);
        }
        Ok([block(b"TKEY", &keys)?, block(b"TDAT", &data)?].concat())
    }
}

fn block(tag: &[u8; 4], payload: &[u8]) -> Result<Vec<u8>, Error> {
    Ok([tag, &word(payload.len())?, payload].concat())
}

fn name(name: &str) -> Result<[u8; NAME], Error> {
    if name.len() >= NAME || name.contains('\0') {
        return Err(refuse(format!("the name {name:?} has a NUL or more than {} bytes", NAME - 1)));
    }
    Ok(std::array::from_fn(|index| name.as_bytes().get(index).copied().unwrap_or(0)))
}

fn word(size: usize) -> Result<[u8; 4], Error> {
    u32::try_from(size).map(u32::to_le_bytes).map_err(|_| refuse("it is larger than 4 GB".into()))
}

fn refuse(cause: String) -> Error {
    Error::Unwritable { format: "GXT", cause }
}
