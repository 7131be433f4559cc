//! The `.anm` files that move the talking heads of GTA III: a RenderWare animation chunk.

use crate::reader::Reader;
use crate::{Error, ifp};
use serde::Serialize;

const CHUNK: u32 = 0x1B;
/// RenderWare 3.1, which every release of III reads.
const STAMP: u32 = 0x310;
const VERSION: u32 = 0x100;
/// The interpolator whose keys are plain floats.
const FLOAT_KEYS: u32 = 1;
const HEADER: usize = 20;
const KEY: usize = 36;

/// The keys of all of a head's bones, in one array.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct HeadAnimation {
    /// In seconds.
    pub duration: f32,
    /// Each bone's first key in hierarchy order, then the rest in the order that playing needs them.
    pub keys: Vec<LinkedKey>,
}

/// A key and its place in its bone's chain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct LinkedKey {
    /// The pose.
    #[serde(flatten)]
    pub key: ifp::Key,
    /// The index of the same bone's previous key; `None` for a bone's first.
    pub previous: Option<usize>,
}

impl HeadAnimation {
    /// Whether this starts as a RenderWare animation does.
    pub fn recognises(bytes: &[u8]) -> bool {
        bytes.starts_with(&CHUNK.to_le_bytes()) && bytes.get(12..16) == Some(&VERSION.to_le_bytes())
    }

    /// Reads the chunk. The bones are the leading keys that share the first key's time.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<HeadAnimation, Error> {
        if !bytes.starts_with(&CHUNK.to_le_bytes()) {
            return Err(Error::WrongFormat { file: file.into(), expected: "a RenderWare animation" });
        }
        let mut reader = Reader::new(file, bytes);
        reader.bytes(16)?;
        let (interpolator, count, _flags, duration) =
            (reader.u32()?, reader.u32()?, reader.u32()?, reader.f32()?);
        if interpolator != FLOAT_KEYS {
            let cause = format!("its keys are of type {interpolator}, which GTA III's heads do not use");
            return Err(Error::Unsupported { file: file.into(), cause });
        }
        let mut keys: Vec<LinkedKey> = Vec::new();
        for _ in 0..count {
            let key =
                ifp::Key { time: reader.time()?, rotation: reader.floats()?, position: reader.floats()? };
            let link = reader;
            let offset = reader.u32()? as usize;
            // A first key's link is a stale pointer, so only its time tells it from a later one.
            let is_first =
                keys.last().is_none_or(|last| last.previous.is_none() && key.time <= last.key.time);
            if !is_first && (!offset.is_multiple_of(KEY) || offset / KEY >= keys.len()) {
                return Err(
                    link.damaged(format!("key {} links to {offset}, where no earlier key is", keys.len()))
                );
            }
            keys.push(LinkedKey { key, previous: (!is_first).then_some(offset / KEY) });
        }
        Ok(HeadAnimation { duration, keys })
    }

    /// The keys of each bone, in hierarchy order.
    pub fn tracks(&self) -> Vec<Vec<ifp::Key>> {
        let mut tracks: Vec<Vec<ifp::Key>> = Vec::new();
        let mut bones = Vec::with_capacity(self.keys.len());
        for LinkedKey { key, previous } in &self.keys {
            let bone = previous.and_then(|previous| bones.get(previous).copied()).unwrap_or_else(|| {
                tracks.push(Vec::new());
                tracks.len() - 1
            });
            tracks[bone].push(*key);
            bones.push(bone);
        }
        tracks
    }

    /// Interleaves one track for each bone. Each needs two or more keys, with times that rise from 0.
    pub fn from_tracks(tracks: &[Vec<ifp::Key>]) -> Result<HeadAnimation, Error> {
        let is_sound = |keys: &Vec<ifp::Key>| {
            keys.len() >= 2 && keys[0].time == 0.0 && keys.is_sorted_by(|a, b| a.time < b.time)
        };
        if let Some(bone) = tracks.iter().position(|keys| !is_sound(keys)) {
            return Err(refuse(format!("bone {bone} needs two or more keys, with times that rise from 0")));
        }
        let mut keys: Vec<_> = tracks.iter().map(|keys| LinkedKey { key: keys[0], previous: None }).collect();
        // The player takes the next key of the array whenever it passes one, whichever bone's that is.
        let pairs = tracks
            .iter()
            .enumerate()
            .flat_map(|(bone, keys)| keys.array_windows().map(move |pair| (bone, pair)));
        let mut pairs: Vec<(usize, &[ifp::Key; 2])> = pairs.collect();
        pairs.sort_by(|(_, [a, _]), (_, [b, _])| a.time.abs().total_cmp(&b.time.abs()));
        let mut latest: Vec<usize> = (0..tracks.len()).collect();
        for (bone, &[_, key]) in pairs {
            let previous = std::mem::replace(&mut latest[bone], keys.len());
            keys.push(LinkedKey { key, previous: Some(previous) });
        }
        Ok(HeadAnimation { duration: keys.iter().map(|linked| linked.key.time).fold(0.0, f32::max), keys })
    }

    /// The file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let size =
            u32::try_from(HEADER + KEY * self.keys.len()).map_err(|_| refuse("it is too large".into()))?;
        let mut words =
            vec![CHUNK, size, STAMP, VERSION, FLOAT_KEYS, self.keys.len() as u32, 0, bits(self.duration)?];
        let bones = self.keys.chunk_by(|a, b| b.key.time <= a.key.time).next().map_or(0, <[_]>::len);
        for (index, LinkedKey { key, previous }) in self.keys.iter().enumerate() {
            for &number in [key.time].iter().chain(&key.rotation).chain(&key.position) {
                words.push(bits(number)?);
            }
            words.push(match *previous {
                None if index < bones => u32::MAX,
                Some(previous) if index >= bones && previous < index => (previous * KEY) as u32,
                _ => {
                    return Err(refuse(format!(
                        "key {index} is neither a first key nor linked to an earlier one"
                    )));
                }
            });
        }
        Ok(words.into_iter().flat_map(u32::to_le_bytes).collect())
    }
}

fn bits(number: f32) -> Result<u32, Error> {
    number.is_finite().then(|| number.to_bits()).ok_or_else(|| refuse(format!("{number} is not finite")))
}

fn refuse(cause: String) -> Error {
    Error::Unwritable { format: "ANM", cause }
}
