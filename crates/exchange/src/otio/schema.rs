//! The format's objects, in the oldest versions that today's readers still take.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use scene::Time;
use serde_json::{Value, json};
use std::ops::Range;

const RATE: u64 = 30;
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The nearest. Editors take only whole frames, so the exact seconds go in the metadata.
pub fn frame(time: Time) -> u64 {
    ((u128::from(time.micros()) * u128::from(RATE) + 500_000) / 1_000_000) as u64
}

pub fn rational_time(frames: u64) -> Value {
    json!({ "OTIO_SCHEMA": "RationalTime.1", "rate": RATE as f64, "value": frames as f64 })
}

fn range(start: u64, length: u64) -> Value {
    json!({ "OTIO_SCHEMA": "TimeRange.1", "start_time": rational_time(start), "duration": rational_time(length) })
}

/// On one line.
pub fn name(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn metadata(span: &Range<Time>, mut details: Value) -> Value {
    (details["start"], details["end"]) = (span.start.seconds().into(), span.end.seconds().into());
    json!({ "cutscene": details })
}

pub fn marker(text: &str, color: &str, span: &Range<Time>, details: Value) -> Value {
    json!({
        "OTIO_SCHEMA": "Marker.2",
        "name": name(text),
        "color": color,
        "marked_range": range(frame(span.start), frame(span.end) - frame(span.start)),
        "metadata": metadata(span, details),
    })
}

/// Whatever the path says, the URL is relative and leads to nothing outside the edit's folder.
pub fn external(path: &str, frames: Option<u64>) -> Value {
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let parts = parts.map(|part| utf8_percent_encode(part, RESERVED).to_string());
    json!({
        "OTIO_SCHEMA": "ExternalReference.1",
        "target_url": Vec::from_iter(parts).join("/"),
        "available_range": frames.map(|frames| range(0, frames)),
    })
}

/// Clips in the order of time, with gaps between them.
pub struct Track {
    name: String,
    kind: &'static str,
    children: Vec<Value>,
    end: u64,
    /// How many clips were left out, since they fill no frame.
    pub too_short: usize,
}

impl Track {
    pub fn new(name: &str, kind: &'static str) -> Track {
        Track { name: name.into(), kind, children: Vec::new(), end: 0, too_short: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.children.is_empty()
    }

    pub fn is_free_at(&self, time: Time) -> bool {
        self.end <= frame(time)
    }

    /// `offset` is how far into its media it starts.
    pub fn add(&mut self, text: &str, span: &Range<Time>, offset: Time, media: Value, details: Value) {
        let (start, end) = (frame(span.start).max(self.end), frame(span.end));
        if end <= start {
            self.too_short += 1;
            return;
        }
        if start > self.end {
            self.children.push(json!({ "OTIO_SCHEMA": "Gap.1", "source_range": range(0, start - self.end) }));
        }
        self.children.push(json!({
            "OTIO_SCHEMA": "Clip.1",
            "name": name(text),
            "source_range": range(frame(offset), end - start),
            "media_reference": media,
            "metadata": metadata(span, details),
        }));
        self.end = end;
    }

    pub fn into_value(self) -> Value {
        json!({ "OTIO_SCHEMA": "Track.1", "name": self.name, "kind": self.kind, "children": self.children })
    }
}
