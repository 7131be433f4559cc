//! The two files of `audio/CONFIG` that say where a track is.

use super::pack::HEADER;
use crate::Error;
use crate::reader::Reader;
use serde::Serialize;

const NAME: usize = 16;
const RECORD: usize = 12;

/// `StrmPaks.dat`: the files of `audio/streams`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PackNames {
    /// By pack number. An unused number has an empty name.
    pub names: Vec<String>,
}

/// `TrakLkup.dat`: where each track lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TrackTable {
    /// By track id.
    pub tracks: Vec<Track>,
}

/// The place of a track in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Track {
    /// An index into [`PackNames`].
    pub pack: u8,
    /// Of the track's header, in bytes.
    pub offset: u32,
    /// Of the Ogg stream that follows the header, in bytes.
    pub size: u32,
}

impl PackNames {
    /// Whether this is a list of short names in fields of 16 bytes.
    pub fn recognises(bytes: &[u8]) -> bool {
        let (fields, rest) = bytes.as_chunks::<NAME>();
        let is_name = |field: &[u8; NAME]| {
            field.iter().find(|&&byte| !byte.is_ascii_alphanumeric() && byte != b'_') == Some(&0)
        };
        let named = fields.iter().filter(|field| field[0] != 0).count();
        rest.is_empty() && fields.len() <= 256 && 2 * named > fields.len() && fields.iter().all(is_name)
    }

    /// Reads every name.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<PackNames, Error> {
        let mut reader = Reader::new(file, bytes);
        let names = (0..bytes.len().div_ceil(NAME)).map(|_| reader.name(NAME)).collect::<Result<_, _>>()?;
        Ok(PackNames { names })
    }

    /// The file that holds this track.
    pub fn of(&self, track: &Track) -> Option<&str> {
        self.names.get(usize::from(track.pack)).map(String::as_str).filter(|name| !name.is_empty())
    }
}

impl TrackTable {
    /// Whether this lists a first track at the start of a pack, and a second right after it.
    pub fn recognises(bytes: &[u8]) -> bool {
        let head = bytes.get(..2 * RECORD).and_then(|head| TrackTable::parse("", head).ok());
        let Some(&[first, second]) = head.as_ref().map(|table| table.tracks.as_slice()) else { return false };
        first.offset == 0
            && first.pack == second.pack
            && first.size.checked_add(HEADER) == Some(second.offset)
    }

    /// Reads every record.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<TrackTable, Error> {
        let mut reader = Reader::new(file, bytes);
        let mut tracks = Vec::new();
        while !reader.rest().is_empty() {
            let [pack, _, _, _] = reader.array()?;
            tracks.push(Track { pack, offset: reader.u32()?, size: reader.u32()? });
        }
        Ok(TrackTable { tracks })
    }

    /// The track with this id, as [`track_id`](super::track_id) gives it.
    pub fn get(&self, id: u16) -> Option<&Track> {
        self.tracks.get(usize::from(id))
    }
}
