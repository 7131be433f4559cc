//! The `.ycd.xml` of CodeWalker and Sollumz, whose channels hold their values already decoded.

use super::channel::Encoding;
use super::element::Element;
use super::tracks::{self, Channels};
use super::{Clip, Dictionary, Layer};
use crate::budget::Budget;
use crate::motion::{Animation, Track, short_name};
use crate::xml::{MOST_MARKS, Xml, opens_with};
use crate::{Error, jenkins};
use std::collections::HashMap;

/// Older tools write the plural.
const ROOTS: [&str; 2] = ["ClipDictionary", "ClipsDictionary"];

pub(super) fn recognises(head: &[u8]) -> bool {
    opens_with(head, &ROOTS)
}

pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<Dictionary, Error> {
    let text = crate::rows::decode(bytes);
    let xml = Xml::parse(file, &text, MOST_MARKS)?;
    let root = Element { xml: &xml, node: xml.document.root_element() };
    if !ROOTS.iter().any(|name| root.is(name)) {
        return Err(root.error("is the root, where <ClipDictionary> should be"));
    }
    let mut budget = Budget::new(file);
    let animations: Vec<Animation> = all(root.items("Animations"), |item| animation(item, &mut budget))?;
    // Reversed, so that the first of two equal hashes wins.
    let indices = animations.iter().enumerate().rev().map(|(index, found)| (found.hash, index)).collect();
    Ok(Dictionary { clips: all(root.items("Clips"), |item| clip(item, &indices))?, animations })
}

fn clip(clip: Element, indices: &HashMap<u32, usize>) -> Result<Clip, Error> {
    let (key, name) = (clip.text_of("Hash"), short_name(clip.text_of("Name"), "clip"));
    let kind = clip.child("Type")?;
    let layers = match kind.attribute("value")?.to_ascii_lowercase().as_str() {
        "animation" => vec![layer(clip, indices)?],
        "animationlist" => all(clip.items("Animations"), |item| layer(item, indices))?,
        _ => return Err(kind.error("is neither Animation nor AnimationList")),
    };
    let hash = jenkins::of_spelling(if key.is_empty() { &name } else { key });
    Ok(Clip { name, hash, layers: layers.into_iter().flatten().collect() })
}

fn layer(layer: Element, indices: &HashMap<u32, usize>) -> Result<Option<Layer>, Error> {
    let name = layer.text_of("AnimationHash");
    let animation = match indices.get(&jenkins::of_spelling(name)) {
        Some(&animation) => animation,
        None if jenkins::of_spelling(name) == 0 => return Ok(None),
        None => {
            let cause = format!("names {name:?}, which is not among the file's animations");
            return Err(layer.child("AnimationHash")?.error(&cause));
        }
    };
    let [start, end, rate] = ["StartTime", "EndTime", "Rate"].map(|name| layer.child(name)?.float("value"));
    Ok(Some(Layer { animation, start: start?, end: end?, rate: rate? }))
}

fn animation(animation: Element, budget: &mut Budget) -> Result<Animation, Error> {
    let key = animation.text_of("Hash");
    let hash = jenkins::of_spelling(key);
    let name = if hash == jenkins::label(key) { key.into() } else { String::new() };
    let frames = animation.child("FrameCount")?.whole::<u16>()?.into();
    let stride = animation.child("SequenceFrameLimit")?.whole::<u16>()?.into();
    let seconds = animation.child("Duration")?.float("value")?;
    let mut tracks = all(animation.items("BoneIds"), |track| {
        let format = track.child_if_any("Unk0").map_or(Ok(0), Element::whole)?;
        Ok(Track::empty(track.child("BoneId")?.whole()?, format, track.child("Track")?.whole()?))
    })?;
    let blocks = all(animation.items("Sequences"), |block| {
        let channels = all(block.items("SequenceData"), channels)?;
        if channels.len() != tracks.len() {
            let cause =
                format!("has data for {} tracks, and <BoneIds> lists {}", channels.len(), tracks.len());
            return Err(block.error(&cause));
        }
        Ok(channels)
    })?;
    tracks::fill(&mut tracks, &blocks, frames, stride, budget)?;
    Ok(Animation { name, hash, frames, seconds, tracks })
}

fn channels(track: Element) -> Result<Channels, Error> {
    let mut channels = Channels::default();
    for channel in track.items("Channels") {
        let constants = |names: &[&str]| all(names, |name| Ok(vec![channel.child("Value")?.float(name)?]));
        match encoding(channel.child("Type")?)? {
            Encoding::StaticQuaternion => channels.stored.extend(constants(&["x", "y", "z", "w"])?),
            Encoding::StaticVector3 => channels.stored.extend(constants(&["x", "y", "z"])?),
            Encoding::StaticFloat => channels.stored.extend(constants(&["value"])?),
            Encoding::RawFloat | Encoding::QuantizeFloat | Encoding::LinearFloat => {
                channels.stored.push(channel.child("Values")?.floats()?);
            }
            Encoding::IndirectQuantizeFloat => {
                let (table, frames) = (channel.child("Values")?.floats()?, channel.child("Frames")?);
                channels.stored.push(all(frames.words(), |word| {
                    let value = word.parse().ok().and_then(|index: usize| table.get(index).copied());
                    value.ok_or_else(|| {
                        frames.error(&format!("has {word:?}, which is no index into <Values>"))
                    })
                })?);
            }
            Encoding::CachedQuaternion1 | Encoding::CachedQuaternion2 => {
                let index = channel.child("QuatIndex")?;
                match index.whole()? {
                    omitted @ ..4 => channels.omitted = Some(omitted),
                    _ => return Err(index.error("is not 0, 1, 2 or 3")),
                }
            }
        }
    }
    Ok(channels)
}

fn encoding(kind: Element) -> Result<Encoding, Error> {
    let name = kind.attribute("value")?;
    let found = Encoding::ALL.into_iter().find(|known| format!("{known:?}").eq_ignore_ascii_case(name));
    found.ok_or_else(|| kind.error(&format!("names the unknown kind of channel {name:?}")))
}

fn all<I: IntoIterator, T>(items: I, read: impl FnMut(I::Item) -> Result<T, Error>) -> Result<Vec<T>, Error> {
    items.into_iter().map(read).collect()
}
