//! OpenTimelineIO.

mod schema;
mod sounds;

use crate::Error;
use scene::{EventKind, Export, Loss, Player, Time, Timeline};
use schema::{Track, frame, marker, rational_time};
use serde_json::{Value, json};

const CARRIED: [&str; 9] =
    ["cuts", "lines", "speakers", "fades", "sounds", "requests", "markers", "holds", "messages"];

/// The scene as an edit at 30 frames a second: a video track of shots, and audio tracks for the dialogue and the sounds.
/// All else that happens is a marker. The shots are cut from an MP4 file that is named like this one.
///
/// # Errors
/// None so far.
pub fn write(timeline: &Timeline, file: &str) -> Result<Export, Error> {
    let mut losses = timeline.losses(&CARRIED);
    let film = format!("{}.mp4", file.rsplit_once('.').map_or(file, |(stem, _)| stem));
    let tracks: Vec<_> = [shots(timeline, &film), dialogue(timeline)]
        .into_iter()
        .chain(sounds::tracks(timeline, &mut losses))
        .collect();
    let too_short: usize = tracks.iter().map(|track| track.too_short).sum();
    if too_short > 0 {
        losses.push(Loss::new("short-clips", format!("the clips that fill no frame ({too_short})")));
    }
    if timeline.losses(&[]).iter().any(|loss| loss.code == "fades") {
        losses.push(Loss::new("fade-effects", "the fades as effects; each is a marker over its span"));
    }
    let tracks = tracks.into_iter().enumerate().filter(|(index, track)| *index == 0 || !track.is_empty());
    let document = json!({
        "OTIO_SCHEMA": "Timeline.1",
        "name": schema::name(&timeline.name),
        "metadata": { "cutscene": { "duration": timeline.end.seconds() } },
        "global_start_time": rational_time(0),
        "tracks": {
            "OTIO_SCHEMA": "Stack.1",
            "name": "tracks",
            "markers": markers(timeline),
            "children": Vec::from_iter(tracks.map(|(_, track)| track.into_value())),
        },
    });
    Ok(Export::new(file, format!("{document:#}\n"), losses))
}

fn shots(timeline: &Timeline, film: &str) -> Track {
    let mut track = Track::new("Shots", "Video");
    for ((span, name), number) in timeline.shots().into_iter().zip(1..) {
        let view = timeline.camera.at(span.start);
        let details = json!({ "eye": view.eye, "target": view.target, "vertical_fov": view.vertical_fov });
        let media = schema::external(film, Some(frame(timeline.end)));
        track.add(name.unwrap_or(&format!("Shot {number}")), &span, span.start, media, details);
    }
    track
}

/// Its clips have no media: they hold the places of the voices.
fn dialogue(timeline: &Timeline) -> Track {
    let mut track = Track::new("Dialogue", "Audio");
    for (span, line) in timeline.subtitles() {
        let (speaker, text) = (line.speaker.to_string(), line.text.to_string());
        let name = if line.speaker.is_blank() { text.clone() } else { format!("{speaker}: {text}") };
        let details = json!({ "speaker": speaker, "text": text, "label": line.label });
        track.add(&name, &span, Time::ZERO, json!({ "OTIO_SCHEMA": "MissingReference.1" }), details);
    }
    track
}

fn markers(timeline: &Timeline) -> Vec<Value> {
    let mut all = Vec::new();
    for event in timeline.events(..=timeline.end, Player(0)) {
        let (name, color, details) = match &event.kind {
            EventKind::Marker { name, holds: false } => (name.clone(), "GREEN", json!({ "kind": "marker" })),
            EventKind::Marker { name, holds: true } => (name.clone(), "RED", json!({ "kind": "hold" })),
            EventKind::Message { text, .. } => {
                (text.clone(), "YELLOW", json!({ "kind": "message", "text": text }))
            }
            EventKind::Host(request) => {
                let cues = &timeline.cues[timeline.cues.partition_point(|cue| cue.time < event.time)..];
                let cue =
                    cues.iter().take_while(|cue| cue.time == event.time).find(|cue| cue.request == *request);
                let must_run = cue.is_some_and(|cue| cue.must_run);
                (
                    request.to_string(),
                    "BLUE",
                    json!({ "kind": "host", "request": request, "must_run": must_run }),
                )
            }
            EventKind::Fade { from, to, .. } => {
                let name = if to[3] < from[3] { "Fade in" } else { "Fade out" };
                (name.into(), "PURPLE", json!({ "kind": "fade", "from": from, "to": to }))
            }
            _ => continue,
        };
        let end = match event.kind {
            EventKind::Message { duration, .. } | EventKind::Fade { duration, .. } => event.time + duration,
            _ => event.time,
        };
        all.push(marker(&name, color, &(event.time..end.min(timeline.end)), details));
    }
    all
}
