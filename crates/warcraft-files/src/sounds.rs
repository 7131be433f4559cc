//! `war3map.w3s`: the editor's record of sounds, which the script repeats.

use crate::Error;
use crate::reader::Reader;
use serde::Serialize;

/// A sound variable. The file stores no duration.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sound {
    /// Its name in the script.
    pub variable: String,
    /// The file that it plays.
    pub path: String,
    /// The name of its environment effect.
    pub effect: String,
    /// 1 loops, 2 positional, 4 stops out of range, 8 music.
    pub flags: u32,
    /// The rate at which it fades in.
    pub fade_in: i32,
    /// The rate at which it fades out.
    pub fade_out: i32,
    /// Up to 127; -1 for the default.
    pub volume: i32,
    /// Nothing for the default.
    pub pitch: Option<f32>,
    /// Its mixer channel; -1 for the default.
    pub channel: i32,
}

/// What the editor writes for a real that was left alone: `u32::MAX`, converted.
const UNSET: f32 = u32::MAX as f32;

impl Sound {
    /// Reads versions 1 to 3.
    pub fn parse_list(file: &str, bytes: &[u8]) -> Result<Vec<Sound>, Error> {
        let mut reader = Reader::new(file, bytes);
        let version = reader.version(1..=3)?;
        reader.list("sounds", |reader| read_sound(reader, version))
    }
}

fn read_sound(reader: &mut Reader, version: i32) -> Result<Sound, Error> {
    let (variable, path, effect) = (reader.string()?, reader.string()?, reader.string()?);
    let flags = reader.u32()?;
    let [fade_in, fade_out, volume] = reader.several(Reader::i32)?;
    let pitch = Some(reader.f32()?).filter(|&pitch| pitch != UNSET);
    let _variance_and_priority = reader.array::<8>()?;
    let channel = reader.i32()?;
    let _distances_and_cone = reader.array::<36>()?;
    reader.when(version >= 2, skip_dialogue)?;
    reader.when(version >= 3, Reader::i32)?;
    Ok(Sound { variable, path, effect, flags, fade_in, fade_out, volume, pitch, channel })
}

fn skip_dialogue(reader: &mut Reader) -> Result<(), Error> {
    reader.skip_strings(3)?;
    reader.skip(4)?;
    reader.skip_strings(1)?;
    reader.skip(4)?;
    let has_extra_text = reader.i32()? != 0;
    reader.skip_strings(5 + usize::from(has_extra_text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Bytes, parse_whole};

    #[test]
    fn every_version_is_read() {
        for (version, extra) in [(1, 0), (2, 0), (2, 1), (3, 0)] {
            let record = Bytes::new()
                .strings(&["gg_snd_Horn", "Horn.wav", "DefaultEAXON"])
                .ints(&[2, 10, 11, 127])
                .floats(&[UNSET, 0.0])
                .ints(&[1, 4])
                .floats(&[0.0; 9])
                .when(version >= 2, |b| {
                    let start = b.strings(&["a", "b", "c"]).ints(&[-1]).strings(&["d"]).ints(&[-1, extra]);
                    start.when(extra != 0, |b| b.strings(&["e"])).strings(&["f"; 5])
                })
                .when(version >= 3, |b| b.ints(&[1]));
            let sounds =
                parse_whole(&Bytes::new().ints(&[version, 2]).raw(&record.repeat(2)), Sound::parse_list);
            let last = &sounds[1];
            assert_eq!(
                (last.path.as_str(), last.volume, last.pitch, last.channel),
                ("Horn.wav", 127, None, 4)
            );
        }
    }
}
