//! The JSON that the command line prints. Fields may be added; none is ever changed or taken away.

mod dressing;

use crate::Listing;
use crate::check::Report;
use crate::script::Diagnostic;
use scene::{Actor, Event, EventKind, Frame, Request, Sound, Ui};
use serde_json::{Value, json};
use std::time::Duration;

/// A line of `list`.
pub fn listing(listing: &Listing) -> Value {
    let mut line = json!({ "name": listing.name, "duration": listing.duration.map(seconds) });
    if let Some(source) = &listing.source {
        (line["source"], line["lines"]) = (json!(source.to_string()), json!(listing.lines.len()));
    }
    if listing.silent {
        line["silent"] = json!(true);
    }
    line
}

/// A line of `check`. `options` go before each finding's own `replay` arguments.
pub fn report(input: &str, report: &Report, options: &[String]) -> Value {
    let findings = report.faults.iter().map(|fault| {
        let finding = &fault.finding;
        let place = |source: &scene::Source| Some(source.line).filter(|&line| line > 0);
        let related = finding.related.iter().map(|(at, note)| json!({ "file": at.file, "line": place(at), "message": note }));
        json!({
            "code": finding.code,
            "severity": finding.severity.to_string(),
            "message": crate::check::summary(fault),
            "file": finding.source.as_ref().map(|source| &source.file),
            "line": finding.source.as_ref().and_then(place),
            "scene": fault.scene,
            "time": finding.time.map(|time| time.seconds()),
            "replay": Value::from_iter(options.iter().cloned().chain(fault.replay.arguments())),
            "skips": Value::from_iter(fault.skips.iter().map(|range| json!([range.start.seconds(), range.end.seconds()]))),
            "count": finding.count,
            "related": Value::from_iter(related),
            "advice": crate::check::advice(fault),
        })
    });
    json!({ "input": input, "scenes": report.scenes, "moments": report.moments, "findings": Value::from_iter(findings) })
}

/// A line of `check` for one of several inputs that could not be used.
pub fn unchecked(input: &str, error: &crate::Error) -> Value {
    json!({ "input": input, "scenes": 0, "findings": [], "error": error.to_string() })
}

/// The line of `convert`.
pub fn converted(converted: &crate::Converted) -> Value {
    let paths =
        |paths: &[std::path::PathBuf]| Value::from_iter(paths.iter().map(|path| path.display().to_string()));
    let losses = converted.losses.iter().map(|loss| json!({ "code": loss.code, "message": loss.message }));
    json!({
        "format": converted.format.name(),
        "files": paths(&converted.files),
        "backups": paths(&converted.backups),
        "lost": Value::from_iter(losses),
    })
}

/// A line of `jass --check`.
pub fn diagnostic(error: &Diagnostic) -> Value {
    json!({ "file": error.file, "line": error.line, "column": error.column, "message": error.message })
}

/// A line of `trace`, unless the event is of a kind that `trace` leaves out.
pub fn event(event: &Event) -> Option<Value> {
    let (name, details) = match &event.kind {
        EventKind::CinematicStart => ("cinematic_start", json!({})),
        EventKind::CinematicEnd => ("cinematic_end", json!({})),
        EventKind::Dialogue { speaker, text, duration } => {
            ("dialogue", json!({ "speaker": speaker, "text": text, "duration": seconds(*duration) }))
        }
        EventKind::Message { text, duration } => {
            ("message", json!({ "text": text, "duration": seconds(*duration) }))
        }
        EventKind::Cut { name, eye, target } => (
            "cut",
            json!({ "name": name, "eye": numbers(eye.to_array()), "target": numbers(target.to_array()) }),
        ),
        EventKind::Fade { from, to, duration } => {
            ("fade", json!({ "from": numbers(*from), "to": numbers(*to), "duration": seconds(*duration) }))
        }
        EventKind::Sound { file, duration } => {
            ("sound", json!({ "file": file, "duration": duration.map(seconds) }))
        }
        EventKind::Skip { by } => ("skip", json!({ "by": by })),
        EventKind::Pause => ("pause", json!({})),
        EventKind::Resume => ("resume", json!({})),
        EventKind::WindowOpen { name, title, buttons, .. } => {
            ("window_open", json!({ "window": name, "title": title, "buttons": buttons }))
        }
        EventKind::WindowClose { name, button, .. } => {
            ("window_close", json!({ "window": name, "button": button }))
        }
        EventKind::ThreadDied { function, reason } => {
            ("thread_died", json!({ "function": function, "reason": reason }))
        }
        EventKind::Rewind { to } => ("rewind", json!({ "to": to.seconds() })),
        EventKind::Host(request) => ("host", host_request(request)?),
        EventKind::Marker { name, holds } => ("marker", json!({ "name": name, "holds": holds })),
        EventKind::End { reason } => ("end", json!({ "reason": reason })),
        _ => return None,
    };
    let mut line = json!({ "time": event.time.seconds(), "event": name });
    line.as_object_mut()?.extend(details.as_object()?.clone());
    line["player"] = json!(event.player);
    line["source"] = json!(event.source.as_ref().map(ToString::to_string));
    Some(line)
}

/// Its kind as `request`, beside its fields.
fn host_request(request: &Request) -> Option<Value> {
    if let Request::Custom { name, data } = request {
        let data = serde_json::from_str(data).unwrap_or_else(|_| json!(data));
        return Some(json!({ "request": "custom", "name": name, "data": data }));
    }
    let tagged = crate::inspect::to_value(request).ok()?;
    let (kind, fields) = tagged.as_object()?.iter().next()?;
    let mut line = json!({ "request": kind });
    line.as_object_mut()?.extend(fields.as_object()?.clone());
    Some(line)
}

/// A line of `sample`.
pub fn frame(frame: &Frame) -> Value {
    let camera = &frame.camera;
    let mut line = json!({
        "time": frame.time.seconds(),
        "paused": frame.paused,
        "ui": if frame.ui == Ui::Cinematic { "cinematic" } else { "game" },
        "control": frame.control,
        "camera": {
            "eye": numbers(camera.eye.to_array()),
            "target": numbers(camera.target.to_array()),
            "up": numbers(camera.up.to_array()),
            "fov": number(camera.fov),
            "vertical_fov": number(camera.vertical_fov),
            "near": number(camera.near),
            "far": number(camera.far),
        },
        "filter": frame.filter.as_ref().map(|filter| json!({
            "color": numbers(filter.color),
            "texture": filter.texture,
            "uv": numbers(filter.part.unwrap_or([0.0, 0.0, 1.0, 1.0])),
            "wrap": filter.wraps,
        })),
        "dialogue": frame.dialogue.as_ref().map(|line| json!({ "speaker": line.speaker.to_string(), "text": line.text.to_string() })),
        "viewfinder": frame.viewfinder,
        "messages": Value::from_iter(frame.messages.iter().map(|message| message.text.to_string())),
        "windows": Value::from_iter(frame.windows.iter().map(|window| window.name.as_str())),
        "actors": Value::from_iter(frame.actors.iter().map(actor)),
        "sounds": Value::from_iter(frame.audio.sounds.iter().map(sound)),
        "music": frame.audio.music.as_ref().map(sound),
    });
    for (name, value) in dressing::fields(frame) {
        line[name] = value;
    }
    line
}

fn actor(actor: &Actor) -> Value {
    json!({
        "id": actor.id,
        "kind": actor.kind,
        "position": numbers(actor.position.to_array()),
        "facing": number(actor.facing),
        "animation": actor.animation,
        "animation_time": number(actor.animation_time),
        "animation_index": actor.animation_index,
        "time_scale": number(actor.time_scale.unwrap_or(1.0)),
        "tint": numbers(actor.tint),
        "scale": number(actor.scale.unwrap_or(1.0)),
        "fly_height": number(actor.fly_height),
        "look_at": actor.look_at.map(|point| numbers(point.to_array())),
        "paused": actor.paused,
        "life": actor.life.map(number),
    })
}

fn sound(sound: &Sound) -> Value {
    json!({
        "file": sound.file,
        "seconds": number(sound.seconds.max(0.0) as f32),
        "volume": number(sound.volume),
        "pitch": number(sound.pitch),
        "looping": sound.looping,
        "position": sound.origin.map(|origin| numbers(origin.position.to_array())),
    })
}

fn seconds(span: Duration) -> f64 {
    span.as_micros() as f64 / 1e6
}

/// To three decimals, past which a position in 32 bits is noise. Adding zero turns -0 into 0.
fn number(value: f32) -> f64 {
    (f64::from(value) * 1e3).round() / 1e3 + 0.0
}

fn numbers<const N: usize>(values: [f32; N]) -> Vec<f64> {
    values.map(number).to_vec()
}
