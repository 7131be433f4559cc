//! The chunked layout, which stores the conjugate of each rotation.

use super::output::{Output, refuse};
use super::{Animation, Format, Key, NO_BONE, Package, Track, floats, timed};
use crate::Error;
use crate::reader::{Reader, until_nul};

const TRACK_NAME: usize = 28;
/// Only an `ANIM` chunk of this size ends in a bone id.
const WITH_BONE_ID: usize = 44;
/// Marks the unused word after a track's count as holding [`Track::parent`].
const PARENT_MARK: [u8; 2] = *b"up";

pub(super) fn read(reader: &mut Reader) -> Result<Package, Error> {
    let mut info = leaf(reader, "INFO")?;
    let animations = (0..info.u32()?).map(|_| read_animation(reader)).collect::<Result<_, _>>()?;
    Ok(Package { format: Format::Anpk, name: until_nul(info.rest()), animations })
}

fn read_animation(reader: &mut Reader) -> Result<Animation, Error> {
    let name = until_nul(leaf(reader, "NAME")?.rest());
    enter(reader, "DGAN")?;
    let count = leaf(reader, "INFO")?.u32()?;
    Ok(Animation { name, tracks: (0..count).map(|_| read_track(reader)).collect::<Result<_, _>>()? })
}

fn read_track(reader: &mut Reader) -> Result<Track, Error> {
    enter(reader, "CPAN")?;
    let mut header = leaf(reader, "ANIM")?;
    let has_bone_id = header.rest().len() == WITH_BONE_ID;
    let mut track = Track { name: header.name(TRACK_NAME)?, ..Track::default() };
    let count = header.u32()? as usize;
    if has_bone_id {
        let [low, high, mark @ ..] = header.array::<4>()?;
        track.parent = (mark == PARENT_MARK).then_some(u16::from_le_bytes([low, high]));
        header.bytes(4)?;
        track.bone_id = Some(header.i32()?).filter(|&id| id != NO_BONE);
    }
    if count == 0 {
        return Ok(track);
    }
    let start = *reader;
    let tag = reader.array::<4>()?;
    reader.u32()?;
    track.has_position = &tag != b"KR00";
    track.keys = match &tag {
        b"KR00" => {
            let keys = timed::<20>(reader, count, 16)?.iter().map(|record| floats(record));
            keys.map(|[x, y, z, w, time]| Key { time, rotation: conjugate([x, y, z, w]), position: [0.0; 3] })
                .collect()
        }
        b"KRT0" => timed::<32>(reader, count, 28)?.iter().map(moving_key).collect(),
        b"KRTS" => {
            let records = timed::<44>(reader, count, 40)?;
            track.scales = Some(records.iter().map(|record| floats(&record[28..])).collect());
            records.iter().map(moving_key).collect()
        }
        _ => return Err(start.damaged(format!("`{}` is not a kind of key", tag.escape_ascii()))),
    };
    Ok(track)
}

/// Rotation and position come first and the time last, with or without a scale between them.
fn moving_key<const SIZE: usize>(record: &[u8; SIZE]) -> Key {
    let [time] = floats(&record[SIZE - 4..]);
    Key { time, rotation: conjugate(floats(record)), position: floats(&record[16..]) }
}

fn conjugate([x, y, z, w]: [f32; 4]) -> [f32; 4] {
    [-x, -y, -z, w]
}

/// Steps over a chunk's header and returns the size that it claims.
fn enter(reader: &mut Reader, tag: &str) -> Result<usize, Error> {
    let start = *reader;
    let found = reader.bytes(4)?;
    if found != tag.as_bytes() {
        return Err(start.damaged(format!("expected a chunk `{tag}`, but found `{}`", found.escape_ascii())));
    }
    Ok(reader.u32()? as usize)
}

fn leaf<'a>(reader: &mut Reader<'a>, tag: &str) -> Result<Reader<'a>, Error> {
    let size = enter(reader, tag)?;
    let payload = reader.section(size)?;
    reader.bytes(size.next_multiple_of(4) - size)?;
    Ok(payload)
}

pub(super) fn write(output: &mut Output, package: &Package) -> Result<(), Error> {
    write_info(output, package.animations.len(), &package.name)?;
    for Animation { name, tracks } in &package.animations {
        output.chunk(b"NAME", |output| output.name(name, name.len() + 1))?;
        output.chunk(b"DGAN", |output| {
            write_info(output, tracks.len(), "")?;
            tracks.iter().try_for_each(|track| output.chunk(b"CPAN", |output| write_track(output, track)))
        })?;
    }
    Ok(())
}

fn write_info(output: &mut Output, count: usize, name: &str) -> Result<(), Error> {
    output.chunk(b"INFO", |output| {
        output.count(count)?;
        output.name(name, name.len() + 1)
    })
}

fn write_track(output: &mut Output, track: &Track) -> Result<(), Error> {
    let tag = match (&track.scales, track.has_position) {
        (None, false) => b"KR00",
        (None, true) => b"KRT0",
        (Some(scales), true) if scales.len() == track.keys.len() => b"KRTS",
        _ => return Err(refuse(format!("the scales of {:?} need positions, and one key each", track.name))),
    };
    output.chunk(b"ANIM", |output| {
        output.name(&track.name, TRACK_NAME)?;
        output.count(track.keys.len())?;
        // The games ignore these two; their own files have zero and the last key's index.
        output
            .bytes
            .extend(track.parent.map_or([[0; 2]; 2], |it| [it.to_le_bytes(), PARENT_MARK]).as_flattened());
        output.count(track.keys.len().saturating_sub(1))?;
        output.bytes.extend(track.bone_id.unwrap_or(NO_BONE).to_le_bytes());
        Ok(())
    })?;
    if track.keys.is_empty() {
        return Ok(());
    }
    output.chunk(tag, |output| {
        for (index, key) in track.keys.iter().enumerate() {
            output.floats(&conjugate(key.rotation))?;
            if track.has_position {
                output.floats(&key.position)?;
            }
            if let Some(scales) = &track.scales {
                output.floats(&scales[index])?;
            }
            output.floats(&[key.time])?;
        }
        Ok(())
    })
}
