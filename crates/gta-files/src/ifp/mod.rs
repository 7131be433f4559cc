//! IFP animation packages: ANPK (every game's cutscenes), and ANP2 and ANP3 (San Andreas).

mod anp3;
mod anpk;
mod output;

use crate::Error;
use crate::reader::{Reader, le_float};
use serde::Serialize;

/// A set of named animations.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Package {
    /// The layout it was read from and is written in.
    #[serde(rename = "layout")]
    pub format: Format,
    /// Its own name, which need not be the file's.
    pub name: String,
    /// In file order.
    pub animations: Vec<Animation>,
}

/// A package's layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Format {
    /// Nested chunks of floats.
    #[default]
    Anpk,
    /// Fixed records.
    Anp2,
    /// Fixed records, with each animation's size.
    Anp3,
}

/// The motion of one object.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Animation {
    /// As stored; the games ignore its case.
    pub name: String,
    /// The first is the root's.
    pub tracks: Vec<Track>,
}

/// The motion of one bone or frame.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Track {
    /// As stored, leading spaces included.
    pub name: String,
    /// Where there is one, it binds the track instead of the name.
    pub bone_id: Option<i32>,
    /// The index of the earlier track whose bone this one's hangs from. It is our own addition to ANPK, in a field that
    /// the games do not read, and lets a skeleton be drawn without its model.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<u16>,
    /// There can be none.
    pub keys: Vec<Key>,
    /// Without it the keys' positions are zero and mean nothing.
    pub has_position: bool,
    /// One to a key, in ANPK only. The games ignore them.
    pub scales: Option<Vec<[f32; 3]>>,
    /// Whether ANP2 and ANP3 store the keys in 16 bits. ANPK always stores floats.
    pub packed: bool,
}

/// A pose relative to the parent bone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Key {
    /// In seconds from the animation's start. A first key can be negative.
    pub time: f32,
    /// x, y, z, w: ready to use whatever the layout, but not normalised.
    pub rotation: [f32; 4],
    /// In metres.
    pub position: [f32; 3],
}

impl Format {
    fn of(bytes: &[u8]) -> Option<Format> {
        [Format::Anpk, Format::Anp2, Format::Anp3]
            .into_iter()
            .find(|format| bytes.starts_with(format.magic()))
    }

    fn magic(self) -> &'static [u8; 4] {
        match self {
            Format::Anpk => b"ANPK",
            Format::Anp2 => b"ANP2",
            Format::Anp3 => b"ANP3",
        }
    }
}

impl Package {
    /// Whether this starts as a package does.
    pub fn recognises(bytes: &[u8]) -> bool {
        Format::of(bytes).is_some()
    }

    /// Reads by the counts alone, as the games do: exporters get the sizes of containers wrong.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Package, Error> {
        let Some(format) = Format::of(bytes) else {
            return Err(Error::WrongFormat { file: file.into(), expected: "an IFP animation package" });
        };
        let mut reader = Reader::new(file, bytes);
        reader.bytes(8)?;
        match format {
            Format::Anpk => anpk::read(&mut reader),
            Format::Anp2 | Format::Anp3 => anp3::read(&mut reader, format),
        }
    }

    /// The file, in the package's `format`.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut output = output::Output::default();
        output.chunk(self.format.magic(), |output| match self.format {
            Format::Anpk => anpk::write(output, self),
            Format::Anp2 | Format::Anp3 => anp3::write(output, self),
        })?;
        Ok(output.bytes)
    }

    /// The first animation of this name, in any letter case.
    pub fn animation(&self, name: &str) -> Option<&Animation> {
        self.animations.iter().find(|animation| animation.name.eq_ignore_ascii_case(name))
    }
}

/// What the files store for a track without a bone id.
const NO_BONE: i32 = -1;

/// Records of floats, each with a [time](Reader::time) at byte `at`.
fn timed<'a, const SIZE: usize>(
    reader: &mut Reader<'a>,
    count: usize,
    at: usize,
) -> Result<&'a [[u8; SIZE]], Error> {
    let start = *reader;
    let records = reader.records::<SIZE>(count)?;
    let is_timeless = |record: &[u8; SIZE]| !f32::from_le_bytes(record[at..].as_chunks().0[0]).is_finite();
    if let Some(index) = records.iter().position(is_timeless) {
        start.after(index * SIZE + at)?.time()?;
    }
    Ok(records)
}

/// The floats of one key's record.
#[inline]
fn floats<const N: usize>(record: &[u8]) -> [f32; N] {
    let words = record.as_chunks().0;
    std::array::from_fn(|index| le_float(words[index]))
}
