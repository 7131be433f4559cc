//! Sounds, on as few tracks as keep them from overlapping.

use super::schema::{self, Track};
use scene::{Loss, Time, Timeline};
use serde_json::json;
use std::time::Duration;

const MOST_TRACKS: usize = 64;
/// For a sound of a recorded run whose length only its file could tell.
const STAND_IN_LENGTH: Duration = Duration::from_secs(1);

pub fn tracks(timeline: &Timeline, losses: &mut Vec<Loss>) -> Vec<Track> {
    let (mut clips, mut guessed, mut left_out) = (timeline.sounds.clone(), 0, 0);
    for mut clip in timeline.recorded_sounds() {
        guessed += usize::from(clip.length.is_none());
        clip.length.get_or_insert(STAND_IN_LENGTH);
        clips.push(clip);
    }
    clips.sort_by_key(|clip| clip.start);
    let mut tracks: Vec<Track> = Vec::new();
    for clip in clips {
        let index = tracks.iter().position(|track| track.is_free_at(clip.start)).unwrap_or(tracks.len());
        if index == tracks.len() && index < MOST_TRACKS {
            tracks.push(Track::new(&format!("Sound {}", index + 1), "Audio"));
        }
        let Some(track) = tracks.get_mut(index) else {
            left_out += 1;
            continue;
        };
        let span =
            clip.start..clip.length.map_or(Time::NEVER, |length| clip.start + length).min(timeline.end);
        let name = clip.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let details = json!({ "file": clip.file, "volume": clip.volume });
        track.add(name, &span, Time::ZERO + clip.offset, schema::external(&clip.file, None), details);
    }
    if guessed > 0 {
        losses.push(Loss::new(
            "sound-lengths",
            format!("the lengths that no file tells ({guessed}); each is 1 s"),
        ));
    }
    if left_out > 0 {
        losses.push(Loss::new(
            "sounds",
            format!("the sounds that {MOST_TRACKS} tracks have no room for ({left_out})"),
        ));
    }
    tracks
}
