//! Sounds and music, all heard alike everywhere.

use super::literal::plain;
use super::{Draft, LAG};
use scene::{EventKind, Footage, Frame, Loss, Sound, SoundClip, Time, Timeline};
use std::collections::BTreeSet;
use std::time::Duration;

/// All are made in one go, within the game's limit on a thread's work.
const MOST_SOUNDS: usize = 1000;

struct Played {
    clip: SoundClip,
    stop: Option<Time>,
    loops: bool,
    has_place: bool,
}

/// The event gives its start, and the frames that follow how loud it gets and when it stops.
fn recorded(footage: &Footage, start: Time, file: &str, length: Option<Duration>) -> Played {
    fn find<'a>(frame: &'a Frame, file: &str) -> Option<&'a Sound> {
        frame.audio.sounds.iter().chain(&frame.audio.music).rfind(|sound| sound.file == file)
    }
    let stills = footage.frames.stills();
    // The first frame after the event may have been kept as no still of its own.
    let stills = &stills[stills.partition_point(|still| still.time <= start + LAG).saturating_sub(1)..];
    let heard: Vec<_> = stills.iter().map_while(|still| find(still.state.as_ref()?, file)).collect();
    let mut clip = SoundClip::new(start, file);
    (clip.length, clip.volume) = (length, heard.iter().map(|it| it.volume).reduce(f32::max).unwrap_or(1.0));
    let is_music = stills
        .first()
        .and_then(|it| it.state.as_ref()?.audio.music.as_ref())
        .is_some_and(|it| it.file == file);
    let loops = heard.first().is_some_and(|sound| sound.looping);
    let stop = stills.get(heard.len()).map(|still| still.time).filter(|_| !heard.is_empty());
    let stop = stop.filter(|&stop| loops || is_music || length.is_some_and(|length| stop < start + length));
    Played { clip, stop, loops, has_place: heard.first().is_some_and(|sound| sound.origin.is_some()) }
}

/// Music that is already playing as the cinematic begins.
fn earlier_music(timeline: &Timeline, start: Time) -> Option<Played> {
    let footage = timeline.footage.as_ref().filter(|_| start > Time::ZERO)?;
    let music = footage.frames.at(start - Duration::from_micros(1))?.audio.music?;
    let mut played = recorded(footage, start, &music.file, None);
    played.clip.offset = Duration::try_from_secs_f64(music.seconds).unwrap_or_default();
    Some(played)
}

pub fn write(timeline: &Timeline, draft: &mut Draft) {
    let span = draft.span.clone();
    let clips = timeline.sounds.iter().filter(|clip| span.contains(&clip.start)).map(|clip| {
        let (stop, mut clip) = (clip.length.map(|length| clip.start + length), clip.clone());
        clip.length = clip.length.map(|length| length.saturating_add(clip.offset));
        Played { clip, stop, loops: false, has_place: false }
    });
    let heard = timeline.footage.iter().flat_map(|footage| {
        footage.events.iter().filter(|event| span.contains(&event.time)).filter_map(|event| {
            match &event.kind {
                EventKind::Sound { file, duration } => Some(recorded(footage, event.time, file, *duration)),
                _ => None,
            }
        })
    });
    let (mut all, mut files, mut placed) =
        (clips.chain(earlier_music(timeline, span.start)).chain(heard), BTreeSet::new(), 0);
    for Played { clip, stop, loops, has_place } in all.by_ref().take(MOST_SOUNDS) {
        draft.sounds += 1;
        let (number, file) = (draft.sounds, plain(&clip.file.replace('/', "\\")));
        let made = match timeline.stage.terrain.is_some() && !clip.file.contains(['.', '/', '\\']) {
            true => format!("CreateSoundFromLabel({file}, {loops}, false, false, 10, 10)"),
            false => format!("CreateSound({file}, {loops}, false, false, 10, 10, \"\")"),
        };
        let millis = |length: Duration| length.as_millis().min(i32::MAX as u128);
        let (volume, length) =
            ((clip.volume.clamp(0.0, 1.0) * 127.0).round() as u8, clip.length.map_or(0, millis));
        draft.in_story(
            span.start,
            format!("call {}(run, {number}, {made}, {volume}, {length})", draft.own("Load")),
        );
        let sound = format!("{}(run, {number})", draft.own("Sound"));
        draft.in_story(clip.start, format!("call StartSound({sound})"));
        if !clip.offset.is_zero() {
            draft
                .in_story(clip.start, format!("call SetSoundPlayPosition({sound}, {})", millis(clip.offset)));
        }
        if let Some(stop) = stop.filter(|&stop| stop < span.end) {
            draft.in_story(stop, format!("call StopSound({sound}, false, false)"));
        }
        files.insert(clip.file);
        placed += usize::from(has_place);
    }
    let left_out = all.count();
    draft.lose("sounds", left_out, ["sound past the first 1000", "sounds past the first 1000"]);
    draft.lose("sound-places", placed, ["sound's place", "sounds' places"]);
    if !files.is_empty() {
        let message = format!("the sounds' files ({}), which the map or the game must have", files.len());
        draft.losses.push(Loss::new("sound-files", message));
    }
}
