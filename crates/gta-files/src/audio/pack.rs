//! A file of `audio/streams`: scrambled tracks, one after another.

use super::Track;
use crate::Error;
use std::io::{self, Read, Seek, SeekFrom};

/// 1000 beats, eight slots for the length and the sample rate, and four more bytes.
pub(super) const HEADER: u32 = 8068;
const BEATS: usize = 8000;
const UNUSED_SLOT: u32 = 0xCDCD_CDCD;
const MASK: [u8; 16] =
    [0xEA, 0x3A, 0xC4, 0xA1, 0x9A, 0xA8, 0x14, 0xF3, 0x48, 0xB0, 0xD7, 0x23, 0x9D, 0xE8, 0xFF, 0xF1];
const OGG: &[u8] = b"OggS";
/// Hours of sound; a larger size is damage.
const LARGEST_TRACK: u32 = 256 << 20;

/// Whether a file that starts so is a pack. It takes the first 8072 bytes to tell.
pub fn recognises_pack(head: &[u8]) -> bool {
    unscrambled("", &mut io::Cursor::new(head), HEADER.into(), OGG.len() as u32)
        .is_ok_and(|start| start == OGG)
}

/// A track's Ogg Vorbis stream.
pub fn read_track(file: &str, pack: &mut (impl Read + Seek), track: &Track) -> Result<Vec<u8>, Error> {
    let start = u64::from(track.offset) + u64::from(HEADER);
    if track.size > LARGEST_TRACK {
        return Err(damaged(file, start, format!("a track claims {} bytes", track.size)));
    }
    let stream = unscrambled(file, pack, start, track.size)?;
    if !stream.starts_with(OGG) {
        return Err(damaged(file, start, "no Ogg stream starts here".into()));
    }
    Ok(stream)
}

/// A pack's tracks, found from their own headers; `pack` is 0 in each. In `CUTSCENE`, the first has id 626.
pub fn tracks_in(file: &str, pack: &mut (impl Read + Seek)) -> Result<Vec<Track>, Error> {
    let length = pack.seek(SeekFrom::End(0)).map_err(|error| unreadable(file, error))?;
    let mut tracks = Vec::new();
    let mut position = 0;
    while position < length {
        let head = unscrambled(file, pack, position, HEADER + OGG.len() as u32)?;
        let slots = head[BEATS..].as_chunks::<8>().0.iter().take(8);
        let size =
            slots.map(|&[a, b, c, d, ..]| u32::from_le_bytes([a, b, c, d])).find(|&size| size != UNUSED_SLOT);
        let (Some(size), Ok(offset), true) = (size, u32::try_from(position), head.ends_with(OGG)) else {
            return Err(damaged(file, position, "no track starts here".into()));
        };
        tracks.push(Track { pack: 0, offset, size });
        position += u64::from(HEADER) + u64::from(size);
    }
    Ok(tracks)
}

fn unscrambled(file: &str, pack: &mut (impl Read + Seek), start: u64, length: u32) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    pack.seek(SeekFrom::Start(start)).map_err(|error| unreadable(file, error))?;
    pack.take(length.into()).read_to_end(&mut bytes).map_err(|error| unreadable(file, error))?;
    if bytes.len() < length as usize {
        return Err(damaged(
            file,
            start,
            format!("it is cut off, with {} of {length} bytes left", bytes.len()),
        ));
    }
    let mask = MASK.iter().cycle().skip((start % MASK.len() as u64) as usize);
    bytes.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
    Ok(bytes)
}

fn damaged(file: &str, offset: u64, cause: String) -> Error {
    Error::Damaged { file: file.into(), offset: offset as usize, cause }
}

fn unreadable(file: &str, error: io::Error) -> Error {
    Error::Unreadable { file: file.into(), cause: error.to_string() }
}
