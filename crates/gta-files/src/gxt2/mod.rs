//! GXT2 text files of GTA V.

use crate::gxt::Label;
use crate::reader::{Reader, until_nul};
use crate::{Error, jenkins};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;

const MAGIC: &[u8] = b"2TXG";
/// The consoles before 2014 store every number, the mark included, with its high byte first.
const BIG_ENDIAN_MAGIC: &[u8] = b"GXT2";
/// Labels can share a string, so a small file could stand for much more text than it holds.
const MOST_TEXT: usize = 64 << 20;

/// One table of one language's strings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TextFile {
    /// By the [`jenkins::label`] of their labels, with the `~tokens~` still in.
    #[serde(serialize_with = "with_hexadecimal_keys")]
    pub strings: BTreeMap<u32, String>,
}

impl TextFile {
    /// A file with these labels and strings.
    pub fn new<L: AsRef<str>, S: Into<String>>(strings: impl IntoIterator<Item = (L, S)>) -> TextFile {
        let hashed =
            strings.into_iter().map(|(label, text)| (jenkins::of_spelling(label.as_ref()), text.into()));
        TextFile { strings: hashed.collect() }
    }

    /// Whether a file that starts so is a GXT2 file.
    pub fn recognises(head: &[u8]) -> bool {
        head.starts_with(MAGIC) || head.starts_with(BIG_ENDIAN_MAGIC)
    }

    /// Of two strings with one hash the first is kept. Bytes that are not UTF-8 read as U+FFFD.
    ///
    /// # Errors
    /// If it is damaged, or stands for more than 64 MiB of text.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<TextFile, Error> {
        if !TextFile::recognises(bytes) {
            return Err(Error::WrongFormat { file: file.into(), expected: "a GXT2 text file" });
        }
        let mut reader = Reader::new(file, bytes);
        let magic = reader.bytes(MAGIC.len())?;
        let from_bytes = if magic == MAGIC { u32::from_le_bytes } else { u32::from_be_bytes };
        let number = |reader: &mut Reader| reader.array().map(from_bytes);
        let count = number(&mut reader)? as usize;
        let mut entries = reader.section(count.saturating_mul(8))?;
        let place = reader;
        if reader.bytes(MAGIC.len())? != magic {
            return Err(place.damaged(format!("its {count} entries are not followed by the second mark")));
        }
        // Editors get the stored length wrong, and the strings say where they end.
        number(&mut reader)?;

        let (mut strings, mut total) = (BTreeMap::new(), 0);
        for _ in 0..count {
            let place = entries;
            let (hash, offset) = (number(&mut entries)?, number(&mut entries)? as usize);
            let text = bytes.get(offset..).filter(|text| offset >= reader.offset() && text.contains(&0));
            let Some(text) = text.map(until_nul) else {
                return Err(place.damaged(format!("no whole string stands at byte {offset}")));
            };
            total += text.len();
            if total > MOST_TEXT {
                let cause = format!("it has more than {} MiB of text", MOST_TEXT >> 20);
                return Err(Error::Unsupported { file: file.into(), cause });
            }
            strings.entry(hash).or_insert(text);
        }
        Ok(TextFile { strings })
    }

    /// The string of a label, which is in any letter case or spelled `hash_XXXXXXXX`.
    pub fn find(&self, label: &str) -> Option<&str> {
        self.find_hash(jenkins::of_spelling(label))
    }

    /// The string of a label of which only the hash is known.
    pub fn find_hash(&self, hash: u32) -> Option<&str> {
        self.strings.get(&hash).map(String::as_str)
    }

    /// In the PC's byte order, sorted by hash.
    ///
    /// # Errors
    /// If a string has a NUL in it, or there is more text than can be read back.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let unwritable = |cause| Err(Error::Unwritable { format: "GXT2", cause });
        let word = |number: usize| (number as u32).to_le_bytes();
        let start = 16 + 8 * self.strings.len();
        let (mut entries, mut texts) = (Vec::new(), Vec::new());
        for (&hash, text) in &self.strings {
            if text.contains('\0') {
                return unwritable(format!("the string of {} has a NUL in it", Label::Hash(hash)));
            }
            entries.extend([hash.to_le_bytes(), word(start + texts.len())].as_flattened());
            texts.extend(text.bytes().chain([0]));
            if texts.len() > MOST_TEXT {
                return unwritable(format!("more than {} MiB of text", MOST_TEXT >> 20));
            }
        }
        Ok([MAGIC, &word(self.strings.len()), &entries, MAGIC, &word(start + texts.len()), &texts].concat())
    }
}

fn with_hexadecimal_keys<S: Serializer>(
    strings: &BTreeMap<u32, String>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(strings.iter().map(|(&hash, text)| (Label::Hash(hash), text)))
}
