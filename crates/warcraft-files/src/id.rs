use serde::{Serialize, Serializer};
use std::fmt;

/// A rawcode. Its first character is the most significant byte, as in JASS: `'hfoo'` is `0x68666F6F`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

impl Id {
    /// The rawcode with these four characters.
    pub const fn new(characters: &[u8; 4]) -> Id {
        Id(u32::from_be_bytes(*characters))
    }

    /// The rawcode that a text of four bytes spells.
    pub(crate) fn parse(text: &str) -> Option<Id> {
        text.as_bytes().try_into().ok().map(Id::new)
    }

    /// Its four characters.
    pub const fn bytes(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }
}

/// A byte that is not printable is escaped, as in `\x00`.
impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = self.bytes().map(|byte| match byte {
            b' '..=b'~' => char::from(byte).to_string(),
            _ => format!("\\x{byte:02x}"),
        });
        f.pad(&shown.concat())
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{self}'")
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_character_is_the_most_significant() {
        assert_eq!(Id::new(b"hfoo"), Id(0x6866_6F6F));
        assert_eq!(serde_json::to_string(&Id(0x6866_6F6F)).unwrap(), "\"hfoo\"");
    }

    #[test]
    fn unprintable_bytes_are_escaped() {
        assert_eq!(Id::new(b"a\0b\xff").to_string(), "a\\x00b\\xff");
    }
}
