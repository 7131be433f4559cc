//! Which moment stands for a shot, and its picture.

use super::{Artist, Shot};
use base64::prelude::*;
use scene::{Time, Timeline};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

pub const SIZE: [u32; 2] = [640, 360];
const MOST_PICTURES: usize = 150;
/// A shot is looked at in the middle of each of so many parts.
const PARTS: u32 = 15;
/// A filter this opaque leaves too little to see.
const HIDDEN: f32 = 0.6;

pub struct Picture {
    pub time: Time,
    /// A `data:` URL.
    pub source: String,
    /// Whether a fade hides the whole shot, and was left out.
    pub is_uncovered: bool,
}

#[derive(Default)]
pub struct Gallery {
    /// By the shot's index.
    pub pictures: BTreeMap<usize, Picture>,
    /// What is missing, and why.
    pub excuse: Option<String>,
}

impl Gallery {
    pub fn new(timeline: &Timeline, shots: &[Shot], artist: Option<&mut (dyn Artist + '_)>) -> Gallery {
        let Some(artist) = artist else {
            return Gallery {
                excuse: Some("the pictures, since nothing was given to draw them".into()),
                ..Gallery::default()
            };
        };
        let mut chosen: Vec<_> = (0..shots.len()).collect();
        chosen.sort_by_key(|&index| Reverse(shots[index].0.end - shots[index].0.start));
        chosen.truncate(MOST_PICTURES);
        let (mut pictures, mut failure) = (BTreeMap::new(), None);
        for index in chosen {
            match draw(timeline, &shots[index].0, artist) {
                Ok(picture) => _ = pictures.insert(index, picture),
                Err(cause) => _ = failure.get_or_insert(cause),
            }
        }
        let cause = failure.unwrap_or_else(|| format!("only the {MOST_PICTURES} longest get one"));
        let missing = shots.len() - pictures.len();
        let excuse =
            format!("the pictures of {missing} of {} shots: {}", shots.len(), cause.trim_end_matches('.'));
        Gallery { pictures, excuse: (missing > 0).then_some(excuse) }
    }
}

/// In the cinematic, as clear of fades as the shot gets, if possible during a line, and then as near its middle.
fn moment(timeline: &Timeline, shot: &Range<Time>) -> Time {
    let cinematic = timeline.cinematic();
    let time = |part: u32| shot.start + (shot.end - shot.start) / (2 * PARTS) * (2 * part + 1);
    let cover = |time| (timeline.filter.at(time).unwrap_or_default().w * 8.0).round() as u8;
    let is_silent = |time| {
        let line = timeline.lines[..timeline.lines.partition_point(|line| line.start <= time)].last();
        line.is_none_or(|line| line.start + line.length <= time)
    };
    let rank = |&part: &u32| {
        let time = time(part);
        (!cinematic.contains(&time), cover(time), is_silent(time), part.abs_diff(PARTS / 2))
    };
    (0..PARTS).min_by_key(rank).map_or(shot.start, time)
}

fn draw(timeline: &Timeline, shot: &Range<Time>, artist: &mut dyn Artist) -> Result<Picture, String> {
    let time = moment(timeline, shot);
    let mut frame = timeline.frame(time);
    // A textured filter may be the very picture, as a title card is.
    let is_uncovered =
        frame.filter.take_if(|it| it.mask == scene::Mask::Flat && it.color[3] > HIDDEN).is_some();
    // A subtitle is printed beside the picture.
    frame.dialogue.take_if(|dialogue| dialogue.subtitle);
    let bytes = artist.draw(timeline, &frame, SIZE)?;
    let format = match bytes[..] {
        [0xFF, 0xD8, ..] => "jpeg",
        [0x89, b'P', b'N', b'G', ..] => "png",
        _ => return Err("what was drawn is neither a PNG nor a JPEG".into()),
    };
    Ok(Picture {
        time,
        source: format!("data:image/{format};base64,{}", BASE64_STANDARD.encode(bytes)),
        is_uncovered,
    })
}
