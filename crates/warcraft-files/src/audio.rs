//! A sound's file, and how long it lasts by its headers alone.

use crate::{Error, Files};
use std::time::Duration;

/// Reforged recoded the sounds, and scripts still name the old files.
const EXTENSIONS: [&str; 4] = ["flac", "ogg", "wav", "mp3"];

impl Files {
    /// The length of what [`Files::sound`] finds.
    pub fn sound_length(&self, path: &str) -> Option<Duration> {
        length(&self.sound(path).ok()??)
    }

    /// A WAV, MP3, FLAC or Ogg Vorbis file, or its namesake in another of these formats.
    pub fn sound(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        self.alike(path, &EXTENSIONS).first().map_or(Ok(None), |path| self.read(path))
    }
}

/// Content decides the format: many a `.wav` is an MP3.
fn length(bytes: &[u8]) -> Option<Duration> {
    let bytes = without_tag(bytes);
    match bytes.first_chunk()? {
        b"RIFF" => wav(bytes),
        b"fLaC" => flac(bytes),
        b"OggS" => vorbis(bytes),
        _ => mp3(bytes),
    }
}

fn span(count: u64, per_second: u64) -> Option<Duration> {
    count.checked_mul(1_000_000)?.checked_div(per_second).map(Duration::from_micros)
}

fn array<const N: usize>(bytes: &[u8], offset: usize) -> Option<[u8; N]> {
    bytes.get(offset..)?.first_chunk().copied()
}

/// Skips an ID3 tag, whose size has seven bits to the byte.
fn without_tag(bytes: &[u8]) -> &[u8] {
    let Some(size) = array::<4>(bytes, 6).filter(|_| bytes.starts_with(b"ID3")) else { return bytes };
    bytes
        .get(10 + size.iter().fold(0, |size, &byte| size << 7 | usize::from(byte & 0x7F))..)
        .unwrap_or_default()
}

fn wav(bytes: &[u8]) -> Option<Duration> {
    const MP3_FORMAT: [u8; 2] = [0x55, 0];
    let (mut rest, mut format) = (bytes.get(12..)?, None);
    loop {
        let size = u32::from_le_bytes(array(rest, 4)?) as usize;
        let (name, after) = (&rest[..4], &rest[8..]);
        // A tool that writes to a pipe cannot go back to fill in the size.
        let body = if name == b"data" && size == 0 { after } else { &after[..size.min(after.len())] };
        match name {
            b"fmt " => format = Some(body),
            b"data" if array(format?, 0)? == MP3_FORMAT => return mp3(body),
            b"data" => return span(body.len() as u64, u32::from_le_bytes(array(format?, 8)?).into()),
            _ => {}
        }
        rest = after.get(body.len().next_multiple_of(2)..)?;
    }
}

/// The first block has 20 bits of rate, 8 of layout and 36 of samples, which are 0 where unknown.
fn flac(bytes: &[u8]) -> Option<Duration> {
    let packed = u64::from_be_bytes(array(bytes, 18)?);
    span(packed & ((1 << 36) - 1), packed >> 44).filter(|length| !length.is_zero())
}

/// The last page counts the samples so far.
fn vorbis(bytes: &[u8]) -> Option<Duration> {
    let header = bytes.get(27 + usize::from(*bytes.get(26)?)..)?.strip_prefix(b"\x01vorbis")?;
    let last_page = bytes.windows(5).rposition(|window| window == b"OggS\0")?;
    span(u64::from_le_bytes(array(bytes, last_page + 6)?), u32::from_le_bytes(array(header, 5)?).into())
}

/// Counts the frames, since a varying rate leaves no shorter way that always works.
fn mp3(bytes: &[u8]) -> Option<Duration> {
    let (mut offset, mut samples, mut rate) = (0, 0, None);
    while offset < bytes.len() {
        // Other data holds a seeming header now and then, but seldom two in a row.
        let is_followed =
            |frame: &Frame| Frame::at(bytes, offset + frame.size).is_some_and(|next| next.rate == frame.rate);
        let found = Frame::at(bytes, offset)
            .filter(|frame| rate.map_or_else(|| is_followed(frame), |it| it == frame.rate));
        let Some(frame) = found else {
            offset += 1;
            continue;
        };
        let start = || bytes[offset..].windows(4).take(40);
        let is_summary = rate.is_none() && start().any(|word| matches!(word, b"Xing" | b"Info" | b"VBRI"));
        samples += if is_summary { 0 } else { frame.samples };
        (offset, rate) = (offset + frame.size, Some(frame.rate));
    }
    span(samples as u64, rate? as u64)
}

/// Of MPEG audio, layer III.
struct Frame {
    size: usize,
    samples: usize,
    rate: usize,
}

impl Frame {
    fn at(bytes: &[u8], offset: usize) -> Option<Frame> {
        const MPEG_1: [usize; 14] = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
        const MPEG_2: [usize; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
        let [sync, kind, rates] = array(bytes, offset)?.map(usize::from);
        let (kilobits, samples, divisor) = match (sync, kind & 0xFE) {
            (0xFF, 0xFA) => (MPEG_1, 1152, 1),
            (0xFF, 0xF2) => (MPEG_2, 576, 2),
            (0xFF, 0xE2) => (MPEG_2, 576, 4),
            _ => return None,
        };
        let rate = [44_100, 48_000, 32_000].get(rates >> 2 & 3)? / divisor;
        let size = samples * 125 * kilobits.get((rates >> 4).checked_sub(1)?)? / rate + (rates >> 1 & 1);
        Some(Frame { size, samples, rate })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Package;
    use crate::fixture::{Bytes, damaged_copies};

    /// Three quarters of a second, with an odd chunk before the samples.
    fn wave() -> Bytes {
        let format = Bytes::new().raw(b"RIFF\0\0\0\0WAVEfmt ").ints(&[16, 0x1_0001, 100, 200, 0x10_0002]);
        format.raw(b"LIST\x01\0\0\0x\0data").ints(&[150]).raw(&[0; 150])
    }

    /// 66150 samples at 44100 a second.
    fn lossless() -> Bytes {
        Bytes::new()
            .raw(b"fLaC\x80\0\0\x22")
            .raw(&[0; 10])
            .raw(&(44_100 << 44 | 0x2F << 36 | 66_150u64).to_be_bytes())
    }

    /// At 48 kHz a frame lasts 24 ms, and has 3 bytes for each kbit/s.
    fn frames() -> Bytes {
        let frame =
            |rates: u8, size: usize| Bytes::new().raw(&[0xFF, 0xFB, rates, 0]).raw(&vec![0; size - 4]);
        let mut summary = frame(0x14, 96);
        summary.0[36..40].copy_from_slice(b"Xing");
        let tag = Bytes::new().raw(b"ID3\x03\0\0\0\0\x01\0").raw(&[0xFF; 128]);
        tag.raw(&[0; 7])
            .raw(&summary)
            .raw(&frame(0x94, 384))
            .raw(&frame(0x16, 97))
            .raw(&frame(0x54, 192))
            .raw(b"TAG")
    }

    fn ogg() -> Bytes {
        let page = |samples| Bytes::new().raw(b"OggS\0\0").ints(&[samples, 0, 0, 0, 0]).raw(&[1, 30]);
        page(0).raw(b"\x01vorbis\0\0\0\0\x01").ints(&[8000]).raw(&page(20_000))
    }

    #[test]
    fn each_format_is_measured_and_no_part_of_it_lasts_longer() {
        for (file, millis) in [(wave(), 750), (lossless(), 1500), (frames(), 72), (ogg(), 2500)] {
            let whole = Some(Duration::from_millis(millis));
            assert_eq!(length(&file), whole);
            assert!((0..file.len()).all(|size| length(&file[..size]) <= whole));
        }
        assert_eq!(length(b"No sound at all"), None);
    }

    #[test]
    fn a_wave_whose_size_was_never_filled_in_runs_to_its_end() {
        let mut file = wave().0;
        let size = file.len() - 150 - 4;
        file[size] = 0;
        assert_eq!(length(&file), Some(Duration::from_millis(750)));
    }

    #[test]
    fn damage_outside_the_headers_leaves_the_length() {
        for file in [wave(), lossless(), frames(), ogg()] {
            let unchanged = damaged_copies(&file, 300).filter(|copy| length(copy) == length(&file)).count();
            assert!((30..300).contains(&unchanged), "{unchanged}");
        }
    }

    #[test]
    fn a_recoded_sound_answers_to_its_old_name() {
        let members =
            [("Sound\\Horn.flac", lossless()), ("Sound\\Bell.wav", wave()), ("Sound\\Bell.ogg", ogg())];
        let files = Files::from(&Package::from_files(
            "a",
            members.map(|(name, bytes)| (name.into(), bytes.0)).into(),
        ));
        let millis = ["sound/horn.wav", "Sound\\Bell.wav", "Bell.wav"]
            .map(|path| Some(files.sound_length(path)?.as_millis()));
        assert_eq!(millis, [Some(1500), Some(750), None]);
    }
}
