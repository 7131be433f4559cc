//! The RSC7 resource: a deflated image of the game's memory, held together by pointers.

use super::tracks::{self, OVERHEAD};
use super::{Clip, Dictionary, Layer, block};
use crate::budget::Budget;
use crate::motion::{Animation, LONGEST_NAME, Track, stored_name};
use crate::reader::Reader;
use crate::{Error, image};
use std::collections::{HashMap, HashSet};

const MAGIC: &[u8] = b"RSC7";
const VERSION: u32 = 46;
const HEADER: usize = 16;
/// The address of the image's first byte.
const BASE: u64 = 0x5000_0000;

pub(super) fn recognises(head: &[u8]) -> bool {
    head.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(&VERSION.to_le_bytes())) || is_unpacked(head)
}

/// Extractors can save the bare image, and such files get passed on. It is known by its root.
fn is_unpacked(head: &[u8]) -> bool {
    let is_pointer = |word: &[u8; 8]| u64::from_le_bytes(*word) >> 28 == BASE >> 28;
    matches!(
        head.as_chunks().0,
        [[_, _, _, _, 1, 0, 0, 0], _, _, animations, [1, 1, 0, 0, ..], clips, ..]
            if is_pointer(animations) && is_pointer(clips)
    )
}

pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<Dictionary, Error> {
    if is_unpacked(bytes) {
        return walk(file, bytes);
    }
    walk(file, &unpack(file, bytes)?).map_err(image::placed_in_image)
}

fn walk(file: &str, image: &[u8]) -> Result<Dictionary, Error> {
    let (image, budget) = (Reader::new(file, image), Budget::new(file));
    Walk { image, budget, animations: Vec::new(), index_by_offset: HashMap::new() }.dictionary()
}

fn unpack(file: &str, bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let unsupported = |cause| Err(Error::Unsupported { file: file.into(), cause });
    if bytes.starts_with(b"FXAP") {
        return unsupported("it is encrypted by FiveM's asset escrow".into());
    }
    if !bytes.starts_with(MAGIC) {
        let expected = "a clip dictionary (an RSC7 resource, or XML with a <ClipDictionary>)";
        return Err(Error::WrongFormat { file: file.into(), expected });
    }
    let mut reader = Reader::new(file, bytes);
    let version = reader.section(HEADER)?.after(MAGIC.len())?.u32()?;
    if version != VERSION {
        return unsupported(format!("it is a resource of version {version}, and a .ycd has {VERSION}"));
    }
    let (has_zlib_header, stated_size) = (false, 0);
    image::unpack(file, reader, has_zlib_header, stated_size)
}

struct Walk<'a> {
    image: Reader<'a>,
    budget: Budget<'a>,
    animations: Vec<Animation>,
    index_by_offset: HashMap<usize, usize>,
}

impl<'a> Walk<'a> {
    fn dictionary(mut self) -> Result<Dictionary, Error> {
        if let Some(animations) = self.follow(self.image, 0x18)? {
            for (hash, animation) in self.hash_table(animations, 0x18)? {
                self.animation_index(animation, hash)?;
            }
        }
        let clips = self.hash_table(self.image, 0x28)?;
        let clips = clips.into_iter().map(|(hash, clip)| self.clip(clip, hash)).collect::<Result<_, _>>()?;
        Ok(Dictionary { clips, animations: self.animations })
    }

    /// What a field of an object points at, unless it is null.
    fn follow(&self, object: Reader<'a>, field: usize) -> Result<Option<Reader<'a>>, Error> {
        let place = object.after(field)?;
        let address = u64::from_le_bytes({ place }.array()?);
        if address == 0 {
            return Ok(None);
        }
        match address.checked_sub(BASE).filter(|&offset| offset < self.image.rest().len() as u64) {
            Some(offset) => self.image.after(offset as usize).map(Some),
            None => Err(place.damaged(format!("the pointer {address:#X} leads outside the file"))),
        }
    }

    /// The items of a field that is a pointer and a count.
    fn list(&mut self, object: Reader<'a>, field: usize, size: usize) -> Result<Vec<Reader<'a>>, Error> {
        let count = usize::from(object.after(field + 8)?.u16()?);
        if count == 0 {
            return Ok(Vec::new());
        }
        let Some(mut items) = self.follow(object, field)? else {
            return Err(object.after(field)?.damaged(format!("a list of {count} items has no address")));
        };
        self.budget.spend(count * OVERHEAD)?;
        (0..count).map(|_| items.section(size)).collect()
    }

    /// The keys and values of a list of buckets, each a chain of nodes.
    fn hash_table(&mut self, object: Reader<'a>, field: usize) -> Result<Vec<(u32, Reader<'a>)>, Error> {
        let (mut pairs, mut seen) = (Vec::new(), HashSet::new());
        for bucket in self.list(object, field, 8)? {
            let mut next = self.follow(bucket, 0)?;
            while let Some(node) = next {
                if !seen.insert(node.offset()) {
                    return Err(node.damaged("a chain of entries leads here twice"));
                }
                self.budget.spend(OVERHEAD + LONGEST_NAME / 4)?;
                let hash = { node }.u32()?;
                pairs.extend(self.follow(node, 8)?.map(|value| (hash, value)));
                next = self.follow(node, 0x10)?;
            }
        }
        Ok(pairs)
    }

    fn clip(&mut self, clip: Reader<'a>, hash: u32) -> Result<Clip, Error> {
        let name = self.follow(clip, 0x18)?.map(|path| stored_name(path.rest(), "clip")).unwrap_or_default();
        let mut layers = Vec::new();
        match clip.after(0x10)?.u8()? {
            1 => layers.extend(self.layer(clip, 0x50, 0x58)?),
            2 => {
                for item in self.list(clip, 0x50, 24)? {
                    layers.extend(self.layer(item, 0x10, 0)?);
                }
            }
            other => return Err(clip.damaged(format!("the clip {name:?} is of the unknown type {other}"))),
        }
        Ok(Clip { name, hash, layers })
    }

    fn layer(&mut self, object: Reader<'a>, pointer: usize, times: usize) -> Result<Option<Layer>, Error> {
        let [start, end, rate] = object.after(times)?.floats()?;
        let Some(animation) = self.follow(object, pointer)? else { return Ok(None) };
        Ok(Some(Layer { animation: self.animation_index(animation, 0)?, start, end, rate }))
    }

    /// Decodes an animation the first time that it is met.
    fn animation_index(&mut self, animation: Reader<'a>, hash: u32) -> Result<usize, Error> {
        let next = self.animations.len();
        let index = *self.index_by_offset.entry(animation.offset()).or_insert(next);
        if index == next {
            let animation = self.animation(animation, hash)?;
            self.animations.push(animation);
        }
        Ok(index)
    }

    fn animation(&mut self, animation: Reader<'a>, hash: u32) -> Result<Animation, Error> {
        let mut fields = animation.after(0x14)?;
        let (frames, stride, seconds) = (fields.u16()?.into(), fields.u16()?.into(), fields.f32()?);
        let mut tracks = Vec::new();
        for mut track in self.list(animation, 0x50, 4)? {
            tracks.push(Track::empty(track.u16()?, track.u8()?, track.u8()?));
        }
        let mut blocks = Vec::new();
        for pointer in self.list(animation, 0x40, 8)? {
            let block = self.follow(pointer, 0)?.ok_or_else(|| pointer.damaged("a block has no address"))?;
            blocks.push(block::read(block, tracks.len(), &mut self.budget)?);
        }
        tracks::fill(&mut tracks, &blocks, frames, stride, &mut self.budget)?;
        Ok(Animation { name: String::new(), hash, frames, seconds, tracks })
    }
}
