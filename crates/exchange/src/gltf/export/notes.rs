//! What glTF has no place for, as the scene's `extras.cutscene`.

use super::axes::finite;
use scene::{Ease, Loss, SoundClip, Time, Timeline};
use serde_json::{Value, json};
use std::ops::Range;

/// As short as it was in 32 bits.
fn number(value: f32) -> f64 {
    finite(value).to_string().parse().unwrap_or_default()
}

/// Without the fields that are null.
fn pruned(mut object: Value) -> Value {
    object.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    object
}

pub fn spans(spans: &[Range<Time>], end: Time) -> Value {
    // One that lasts to the end includes it.
    let limit = end + std::time::Duration::from_secs(1);
    spans.iter().map(|span| json!([span.start, span.end].map(|time| time.min(limit).seconds()))).collect()
}

pub fn of(timeline: &Timeline) -> Value {
    let cuts = timeline.camera.cuts.iter().filter(|&&time| time <= timeline.end);
    let cuts =
        cuts.map(|time| pruned(json!({ "time": time.seconds(), "name": timeline.camera.names.get(time) })));
    let lines = timeline.subtitles().map(|(span, line)| {
        pruned(json!({
            "time": span.start.seconds(),
            "duration": (span.end - span.start).as_secs_f64(),
            "text": line.text.to_string(),
            "speaker": (!line.speaker.is_blank()).then(|| line.speaker.to_string()),
            "label": Some(&line.label).filter(|label| !label.is_empty()),
        }))
    });
    let fades = timeline.filter.keys().map(|key| {
        let (color, hold) = (key.value.to_array().map(number), (key.ease == Ease::Hold).then_some(true));
        pruned(json!({ "time": key.time.seconds(), "color": color, "hold": hold }))
    });
    let markers = timeline.markers.iter().map(|marker| {
        pruned(json!({ "time": marker.time.seconds(), "name": marker.name, "holds": marker.holds.then_some(true) }))
    });
    json!({
        "name": timeline.name,
        "duration": timeline.end.seconds(),
        "metre": number(timeline.stage.metre()),
        "aspect": number(super::camera::aspect(timeline)),
        "fov": if timeline.camera.fov_is_vertical { "vertical" } else { "horizontal" },
        "cuts": Vec::from_iter(cuts),
        "lines": Vec::from_iter(lines),
        "fades": Vec::from_iter(fades),
        "sounds": sounds(timeline),
        "markers": Vec::from_iter(markers),
    })
}

fn sounds(timeline: &Timeline) -> Vec<Value> {
    let mut clips = Vec::from_iter(timeline.sounds.iter().cloned().chain(timeline.recorded_sounds()));
    clips.sort_by_key(|clip| clip.start);
    let sound = |clip: SoundClip| {
        pruned(json!({
            "time": clip.start.seconds(),
            "file": clip.file,
            "duration": clip.length.map(|length| length.as_secs_f64()),
            "offset": (!clip.offset.is_zero()).then_some(clip.offset.as_secs_f64()),
            "volume": (clip.volume != 1.0).then(|| number(clip.volume)),
        }))
    };
    clips.into_iter().map(sound).collect()
}

pub fn loss(timeline: &Timeline) -> Option<Loss> {
    let noted = timeline.losses(&[]).into_iter();
    let noted = noted.filter(|loss| ["lines", "fades", "sounds", "markers", "holds"].contains(&loss.code));
    let noted = Vec::from_iter(noted.map(|loss| loss.message));
    let message =
        format!("{}, in other programs: they are only listed in the scene's extras", noted.join(", "));
    (!noted.is_empty()).then(|| Loss::new("notes", message))
}

/// A fade's key goes straight to the next, or holds.
pub fn easing_loss(timeline: &Timeline) -> Option<Loss> {
    let eased = timeline.filter.segments().filter(|[from, _]| matches!(from.ease, Ease::Bezier(..)));
    super::counted("fade-easing", eased.count(), "fade", "the easing of {}, which is made even")
}
