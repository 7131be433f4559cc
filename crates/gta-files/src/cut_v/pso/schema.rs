//! The sections of a PSO file, and what they say about its data.

use super::super::{Name, Place, names};
use crate::reader::until_nul;
use crate::{Error, jenkins};
use std::collections::BTreeMap;
use std::sync::Arc;

const SECTION_HEADER: usize = 8;
const MEMBER_SIZE: usize = 12;
const BLOCK_SIZE: usize = 16;
/// The name of a member that only describes the elements of another.
const ELEMENT: u32 = 0x100;
const TAGS: [&[u8; 4]; 8] = [b"PSIN", b"PMAP", b"PSCH", b"STRF", b"STRS", b"STRE", b"PSIG", b"CHKS"];
/// A longer entry of a string list is no name.
const LONGEST_NAME: usize = 255;

/// Big-endian reading at any place in one section.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    file: &'a str,
    /// With its header.
    pub bytes: &'a [u8],
    /// In the file.
    start: usize,
}

impl<'a> Section<'a> {
    pub fn place(&self, at: usize) -> Place {
        Place::Offset(self.start + at.min(self.bytes.len()))
    }

    pub fn damaged(&self, at: usize, cause: impl Into<String>) -> Error {
        self.place(at).error(self.file, cause)
    }

    pub fn slice(&self, at: usize, length: usize) -> Result<&'a [u8], Error> {
        let found = self.bytes.get(at..).and_then(|rest| rest.get(..length));
        let left = self.bytes.len().saturating_sub(at);
        found.ok_or_else(|| self.damaged(at, format!("it is cut off, with {left} of {length} bytes left")))
    }

    pub fn array<const N: usize>(&self, at: usize) -> Result<[u8; N], Error> {
        Ok(self.slice(at, N)?.as_chunks().0[0])
    }

    pub fn u16(&self, at: usize) -> Result<usize, Error> {
        self.array(at).map(u16::from_be_bytes).map(usize::from)
    }

    pub fn u32(&self, at: usize) -> Result<u32, Error> {
        self.array(at).map(u32::from_be_bytes)
    }
}

/// A run of values of one type.
#[derive(Clone, Copy)]
pub struct Block {
    pub kind: u32,
    pub offset: usize,
}

pub struct Structure {
    pub name: Arc<str>,
    pub size: usize,
    pub members: Vec<Member>,
}

pub struct Member {
    /// Absent if it only describes the elements of another.
    pub name: Option<Arc<str>>,
    pub kind: u8,
    pub subtype: u8,
    pub offset: usize,
    /// By its kind: a structure's type, or a length in the high half and a member's index in the low.
    pub reference: u32,
}

pub struct Schema<'a> {
    pub data: Section<'a>,
    pub root: Block,
    pub blocks: Vec<Block>,
    pub structures: BTreeMap<u32, Structure>,
    /// The file's own strings, by their hashes as written and in lower case.
    strings: BTreeMap<u32, String>,
}

impl<'a> Schema<'a> {
    pub fn read(file: &'a str, bytes: &'a [u8]) -> Result<Schema<'a>, Error> {
        let whole = Section { file, bytes, start: 0 };
        let (sections, end) = sections(whole)?;
        let tagged =
            |tag: &'static str| sections.iter().filter(move |it| it.bytes.starts_with(tag.as_bytes()));
        let needed = |tag| {
            tagged(tag).next().copied().ok_or_else(|| whole.damaged(end, format!("it has no {tag} section")))
        };
        let (root, blocks) = blocks(needed("PMAP")?)?;
        let lists = tagged("STRF").chain(tagged("STRS"));
        let texts = lists.flat_map(|list| list.bytes[SECTION_HEADER..].split(|&byte| byte == 0));
        let strings = texts.filter(|text| (1..=LONGEST_NAME).contains(&text.len())).map(until_nul);
        let strings = strings.flat_map(|it| [(jenkins::exact(&it), it.clone()), (jenkins::label(&it), it)]);
        let mut schema = Schema {
            data: needed("PSIN")?,
            root,
            blocks,
            structures: BTreeMap::new(),
            strings: strings.collect(),
        };
        schema.read_structures(needed("PSCH")?)?;
        Ok(schema)
    }

    /// A hashed string, with its text if the file lists that.
    pub fn name(&self, hash: u32) -> Name {
        Name { hash, text: self.strings.get(&hash).cloned() }
    }

    fn identifier(&self, hash: u32) -> Arc<str> {
        names::known(hash).map_or_else(|| self.name(hash).to_string().into(), Arc::from)
    }

    fn read_structures(&mut self, section: Section) -> Result<(), Error> {
        let count = section.u32(SECTION_HEADER)? as usize;
        section.slice(12, count.saturating_mul(8))?;
        let mut room = section.bytes.len() / MEMBER_SIZE;
        for entry in (0..count).map(|index| 12 + index * 8) {
            let (hash, at) = (section.u32(entry)?, section.u32(entry + 4)? as usize);
            // The choices of an enumeration are not needed to read its number.
            if section.array(at)? != [0] {
                continue;
            }
            let (count, size) = (section.u16(at + 2)?, section.u32(at + 4)? as usize);
            room = room.checked_sub(count).ok_or_else(|| {
                section.damaged(at + 2, "the schema has more members than its section has room for")
            })?;
            let members = (1..=count).map(|number| {
                let at = at + number * MEMBER_SIZE;
                let (name, [kind, subtype]) = (section.u32(at)?, section.array(at + 4)?);
                let name = (name != ELEMENT).then(|| self.identifier(name));
                Ok(Member {
                    name,
                    kind,
                    subtype,
                    offset: section.u16(at + 6)?,
                    reference: section.u32(at + 8)?,
                })
            });
            let members = members.collect::<Result<_, Error>>()?;
            self.structures.insert(hash, Structure { name: self.identifier(hash), size, members });
        }
        Ok(())
    }
}

/// With the offset of their end, after which an archive may have left anything.
fn sections(whole: Section<'_>) -> Result<(Vec<Section<'_>>, usize), Error> {
    let (mut found, mut start) = (Vec::new(), 0);
    while let Some(tag) = whole.array::<4>(start).ok().filter(|tag| tag.iter().all(u8::is_ascii_uppercase)) {
        let bytes = whole.u32(start + 4).and_then(|length| match length as usize {
            ..SECTION_HEADER => Err(whole.damaged(start + 4, "a section is shorter than its own header")),
            length => whole.slice(start, length),
        });
        if bytes.is_err() && !TAGS.contains(&&tag) {
            break;
        }
        let bytes = bytes?;
        found.push(Section { bytes, start, ..whole });
        start += bytes.len();
    }
    Ok((found, start))
}

/// The root's block, and all of them.
fn blocks(map: Section) -> Result<(Block, Vec<Block>), Error> {
    let short_count = map.array(12).map(i16::from_be_bytes)?;
    let (count, first) = if short_count > 0 { (map.u16(12)?, 16) } else { (map.u16(16)?, 24) };
    let blocks = (0..count).map(|index| first + index * BLOCK_SIZE);
    let blocks = blocks.map(|at| Ok(Block { kind: map.u32(at)?, offset: map.u32(at + 4)? as usize }));
    let blocks = blocks.collect::<Result<Vec<_>, Error>>()?;
    let number = map.u32(SECTION_HEADER)? as usize;
    let root = blocks.get(number.wrapping_sub(1)).copied();
    let missing = || map.damaged(SECTION_HEADER, format!("its root is block {number} of {count}"));
    Ok((root.ok_or_else(missing)?, blocks))
}
