//! The chunks that every RenderWare file is made of.
//!
//! A container is entered, not measured: the games ignore its size, so exporters get it wrong.

use crate::Error;
use crate::reader::Reader;

/// A chunk's type, and what errors call it.
#[derive(Clone, Copy)]
pub(crate) struct Kind(pub u32, pub &'static str);

const STRUCT: Kind = Kind(0x01, "struct");
const EXTENSION: Kind = Kind(0x03, "extension");
const HEADER_SIZE: usize = 12;

pub(crate) struct Header {
    kind: u32,
    size: usize,
    /// As in 0x36003 for 3.6.0.3.
    pub version: u32,
}

fn header(reader: &mut Reader) -> Result<Header, Error> {
    let (kind, size, stamp) = (reader.u32()?, reader.u32()? as usize, reader.u32()?);
    let version = match stamp >> 16 {
        0 => stamp << 8,
        top => (((stamp >> 14) & 0x3FF00) + 0x30000) | (top & 0x3F),
    };
    Ok(Header { kind, size, version })
}

/// Whether the bytes open with a container of this kind.
pub(crate) fn opens_with(bytes: &[u8], kind: Kind) -> bool {
    let mut reader = Reader::new("", bytes);
    [kind, STRUCT].iter().all(|kind| header(&mut reader).is_ok_and(|header| header.kind == kind.0))
}

/// Moves into the next chunk of this kind, past any others.
pub(crate) fn enter(reader: &mut Reader, kind: Kind) -> Result<Header, Error> {
    let start = *reader;
    while reader.rest().len() >= HEADER_SIZE {
        let header = header(reader)?;
        if header.kind == kind.0 {
            return Ok(header);
        }
        reader.bytes(header.size)?;
    }
    Err(start.damaged(format!("it ends before the next {} chunk", kind.1)))
}

/// The whole of the next chunk of this kind.
pub(crate) fn payload<'a>(reader: &mut Reader<'a>, kind: Kind) -> Result<Reader<'a>, Error> {
    let size = enter(reader, kind)?.size;
    reader.section(size)
}

/// Moves into the next container of this kind, and gives the struct that it opens with.
pub(crate) fn open<'a>(reader: &mut Reader<'a>, kind: Kind) -> Result<(Header, Reader<'a>), Error> {
    Ok((enter(reader, kind)?, payload(reader, STRUCT)?))
}

/// The chunks in the extension that closes a container.
pub(crate) struct Plugins<'a>(Vec<(u32, Reader<'a>)>);

impl<'a> Plugins<'a> {
    pub fn read(reader: &mut Reader<'a>) -> Result<Plugins<'a>, Error> {
        let mut extension = payload(reader, EXTENSION)?;
        let mut plugins = Vec::new();
        while extension.rest().len() >= HEADER_SIZE {
            let header = header(&mut extension)?;
            plugins.push((header.kind, extension.section(header.size)?));
        }
        Ok(Plugins(plugins))
    }

    pub fn get(&self, kind: u32) -> Option<Reader<'a>> {
        self.0.iter().find(|plugin| plugin.0 == kind).map(|plugin| plugin.1)
    }
}

/// Grows with what is really there, so a wrong count allocates nothing.
pub(crate) fn repeat<T>(count: u32, mut read: impl FnMut() -> Result<T, Error>) -> Result<Vec<T>, Error> {
    (0..count).map(|_| read()).collect()
}
