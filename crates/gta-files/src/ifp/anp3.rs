//! The layouts of fixed records. ANP2 is ANP3 without each animation's size and flags.

use super::output::{Output, refuse};
use super::{Animation, Format, Key, NO_BONE, Package, Track, floats, timed};
use crate::Error;
use crate::reader::Reader;

const NAME: usize = 24;
/// The steps to a unit in each field of a packed key: rotation, time, position.
const STEPS: [f32; 8] = [4096.0, 4096.0, 4096.0, 4096.0, 60.0, 1024.0, 1024.0, 1024.0];

pub(super) fn read(reader: &mut Reader, format: Format) -> Result<Package, Error> {
    let name = reader.name(NAME)?;
    let animations = (0..reader.u32()?).map(|_| read_animation(reader, format)).collect::<Result<_, _>>()?;
    Ok(Package { format, name, animations })
}

fn read_animation(reader: &mut Reader, format: Format) -> Result<Animation, Error> {
    let name = reader.name(NAME)?;
    let count = reader.u32()?;
    if format == Format::Anp3 {
        reader.bytes(8)?;
    }
    Ok(Animation { name, tracks: (0..count).map(|_| read_track(reader)).collect::<Result<_, _>>()? })
}

fn read_track(reader: &mut Reader) -> Result<Track, Error> {
    let name = reader.name(NAME)?;
    let start = *reader;
    let (kind, count, bone_id) = (reader.u32()?, reader.u32()? as usize, reader.i32()?);
    let keys = match kind {
        1 => timed::<20>(reader, count, 16)?.iter().map(|record| turning_key(floats(record))).collect(),
        2 => timed::<32>(reader, count, 16)?.iter().map(|record| moving_key(floats(record))).collect(),
        3 => reader.records::<10>(count)?.iter().map(|record| turning_key(unpack(record))).collect(),
        4 => reader.records::<16>(count)?.iter().map(|record| moving_key(unpack(record))).collect(),
        _ if count == 0 => Vec::new(),
        _ => return Err(start.damaged(format!("{kind} is not a kind of key"))),
    };
    let bone_id = Some(bone_id).filter(|&id| id != NO_BONE);
    Ok(Track {
        parent: None,
        name,
        bone_id,
        keys,
        has_position: matches!(kind, 2 | 4),
        scales: None,
        packed: matches!(kind, 3 | 4),
    })
}

#[inline]
fn unpack<const N: usize>(record: &[u8]) -> [f32; N] {
    let fields = record.as_chunks().0;
    std::array::from_fn(|index| f32::from(i16::from_le_bytes(fields[index])) / STEPS[index])
}

fn turning_key([x, y, z, w, time]: [f32; 5]) -> Key {
    Key { time, rotation: [x, y, z, w], position: [0.0; 3] }
}

fn moving_key([x, y, z, w, time, position @ ..]: [f32; 8]) -> Key {
    Key { time, rotation: [x, y, z, w], position }
}

pub(super) fn write(output: &mut Output, package: &Package) -> Result<(), Error> {
    output.name(&package.name, NAME)?;
    output.count(package.animations.len())?;
    for Animation { name, tracks } in &package.animations {
        output.name(name, NAME)?;
        output.count(tracks.len())?;
        if package.format == Format::Anp3 {
            let key_bytes =
                |track: &Track| track.keys.len() * field_count(track) * if track.packed { 2 } else { 4 };
            output.count(tracks.iter().map(key_bytes).sum())?;
            output.count(tracks.iter().any(|track| track.packed).into())?;
        }
        tracks.iter().try_for_each(|track| write_track(output, track))?;
    }
    Ok(())
}

fn field_count(track: &Track) -> usize {
    if track.has_position { 8 } else { 5 }
}

fn write_track(output: &mut Output, track: &Track) -> Result<(), Error> {
    if track.scales.is_some() {
        return Err(refuse(format!("{:?} has scales, which only ANPK stores", track.name)));
    }
    output.name(&track.name, NAME)?;
    output.count(1 + usize::from(track.has_position) + 2 * usize::from(track.packed))?;
    output.count(track.keys.len())?;
    output.bytes.extend(track.bone_id.unwrap_or(NO_BONE).to_le_bytes());
    for &Key { time, rotation: [x, y, z, w], position: [px, py, pz] } in &track.keys {
        let fields = &[x, y, z, w, time, px, py, pz][..field_count(track)];
        if !track.packed {
            output.floats(fields)?;
            continue;
        }
        for (field, steps) in fields.iter().zip(STEPS) {
            let packed = (field * steps).round();
            if !(f32::from(i16::MIN)..=f32::from(i16::MAX)).contains(&packed) {
                return Err(refuse(format!(
                    "{field} in {:?} does not fit a packed key (32 m, 546 s)",
                    track.name
                )));
            }
            output.bytes.extend((packed as i16).to_le_bytes());
        }
    }
    Ok(())
}
