//! GXT text files of III, Vice City, San Andreas and IV.

mod alphabet;
mod font_iv;
mod read;
mod write;

pub use alphabet::{Alphabet, unmapped_position};

use crate::Game;
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;
use std::fmt;

/// The table that is always loaded, and the only one in III.
pub const MAIN: &str = "MAIN";
/// The bytes of a label's or a table's name, its NUL included.
const NAME: usize = 8;
const HASHED_VERSION: u16 = 4;

/// One language's strings.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TextFile {
    /// Whose layout it has.
    pub game: Game,
    /// Whether a character takes 16 bits. Only San Andreas has a choice, and on PC it takes 8.
    pub wide: bool,
    /// The font that its characters are positions in.
    pub alphabet: Alphabet,
    /// In file order.
    pub tables: Vec<Table>,
}

/// The strings of one mission, or the common ones.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    /// In upper case.
    pub name: String,
    /// Unicode, with the `~tokens~` still in. Before IV, a `_` outside a token is a no-break space.
    pub strings: BTreeMap<Label, String>,
}

/// What a string is filed under.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// III and Vice City: the label, in upper case.
    Name(String),
    /// San Andreas: only the label's [`hash`]. IV: its [`jenkins::label`](crate::jenkins::label).
    Hash(u32),
}

impl Label {
    /// How this game files a label, given in any letter case.
    pub fn new(game: Game, label: &str) -> Label {
        match game {
            Game::SanAndreas => Label::Hash(hash(label)),
            Game::Iv | Game::V => Label::Hash(crate::jenkins::label(label)),
            Game::Iii | Game::ViceCity => Label::Name(label.to_ascii_uppercase()),
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Label::Name(name) => f.write_str(name),
            Label::Hash(hash) => write!(f, "{hash:#010X}"),
        }
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl TextFile {
    /// A file whose [`MAIN`] table has these labels and strings.
    pub fn new<L: AsRef<str>, S: AsRef<str>>(
        game: Game,
        strings: impl IntoIterator<Item = (L, S)>,
    ) -> TextFile {
        let tables = vec![Table { name: MAIN.into(), strings: BTreeMap::new() }];
        let mut file = TextFile { game, wide: game != Game::SanAndreas, alphabet: Alphabet::Western, tables };
        for (label, text) in strings {
            file.insert(MAIN, label.as_ref(), text.as_ref());
        }
        file
    }

    /// Adds or replaces a string, and adds its table if that is new.
    pub fn insert(&mut self, table: &str, label: &str, text: &str) {
        let index =
            self.tables.iter().position(|other| other.name.eq_ignore_ascii_case(table)).unwrap_or_else(
                || {
                    self.tables.push(Table { name: table.to_ascii_uppercase(), strings: BTreeMap::new() });
                    self.tables.len() - 1
                },
            );
        self.tables[index].strings.insert(Label::new(self.game, label), text.into());
    }

    /// A label's string, from the named table, else from [`MAIN`], else from the first table that has it.
    pub fn find(&self, label: &str, table: Option<&str>) -> Option<String> {
        let label = Label::new(self.game, label);
        let named = |name: &str| self.tables.iter().find(|table| table.name.eq_ignore_ascii_case(name));
        let mut tables = table.and_then(named).into_iter().chain(named(MAIN)).chain(&self.tables);
        tables.find_map(|table| table.strings.get(&label)).cloned()
    }
}

/// San Andreas's key for a label: the CRC-32 of its upper case, without the final inversion.
pub fn hash(label: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(label.to_ascii_uppercase().as_bytes());
    !crc.sum()
}
