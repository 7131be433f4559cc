//! The chain of segments before the code. Each starts with a jump over itself and a tag byte.

use crate::reader::Reader;
use crate::{Error, Game};
use serde::Serialize;

const JUMP: [u8; 3] = [2, 0, 1];
const LEAD_IN: usize = 8;

/// A row of San Andreas's table of scripts that are loaded on demand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct StreamedScript {
    /// Its name, without an extension.
    pub name: String,
    /// Its length in bytes.
    pub size: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Header {
    pub game: Game,
    pub global_bytes: usize,
    pub models: Vec<String>,
    pub code_start: usize,
    pub missions: Vec<usize>,
    pub streamed: Vec<StreamedScript>,
}

pub(super) fn recognises(bytes: &[u8]) -> bool {
    let mut reader = Reader::new("", bytes);
    segment(&mut reader).is_ok() && reader.rest().starts_with(&JUMP)
}

/// Its tag and its content.
fn segment<'a>(reader: &mut Reader<'a>) -> Result<(u8, Reader<'a>), Error> {
    let start = *reader;
    let (jump, end, tag) = (reader.array()?, reader.u32()?, reader.u8()?);
    match (end as usize).checked_sub(start.offset() + LEAD_IN) {
        Some(length) if jump == JUMP => Ok((tag, reader.section(length)?)),
        _ => Err(start.damaged("a segment does not start with a jump over itself")),
    }
}

impl Header {
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Header, Error> {
        let mut reader = Reader::new(file, bytes);
        let (tag, globals) = segment(&mut reader)?;
        let game = match tag {
            b's' => Game::SanAndreas,
            b'm' => Game::ViceCity,
            _ => Game::Iii,
        };
        let models = models(segment(&mut reader)?.1)?;
        let missions = missions(segment(&mut reader)?.1, game)?;
        let mut streamed = Vec::new();
        if game == Game::SanAndreas {
            streamed = streamed_scripts(segment(&mut reader)?.1)?;
            segment(&mut reader)?;
            segment(&mut reader)?;
        }
        let (global_bytes, code_start) = (globals.rest().len(), reader.offset());
        Ok(Header { game, global_bytes, models, code_start, missions, streamed })
    }
}

fn models(mut table: Reader) -> Result<Vec<String>, Error> {
    (0..table.u32()?).map(|_| table.name(24)).collect()
}

fn missions(mut table: Reader, game: Game) -> Result<Vec<usize>, Error> {
    // The sizes and counts that are passed over only tell the game how much to allocate.
    table.bytes(8)?;
    let count = table.u16()?;
    table.bytes(if game == Game::SanAndreas { 6 } else { 2 })?;
    (0..count).map(|_| Ok(table.u32()? as usize)).collect()
}

fn streamed_scripts(mut table: Reader) -> Result<Vec<StreamedScript>, Error> {
    let _largest = table.u32()?;
    (0..table.u32()?)
        .map(|_| {
            let (name, _offset, size) = (table.name(20)?, table.u32()?, table.u32()?);
            Ok(StreamedScript { name, size })
        })
        .collect()
}
