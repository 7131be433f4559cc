//! Blender's custom properties, which a file has as `extras`.

use super::keys::{LONGEST_SCENE_SECONDS, instant};
use scene::Time;
use serde_json::Value;

/// A custom property, in any letter case.
pub fn property<'a>(extras: &'a Value, name: &str) -> Option<&'a Value> {
    extras.as_object()?.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// Seconds, as a number or as text.
pub fn time(value: &Value) -> Option<Time> {
    value.as_str().map_or_else(|| checked(value.as_f64()?), seconds)
}

/// Such as `2.5` or `2.5 s`.
pub fn seconds(text: &str) -> Option<Time> {
    checked(text.trim().trim_end_matches(['s', 'S']).trim_end().parse().ok()?)
}

fn checked(seconds: f64) -> Option<Time> {
    (0.0..=LONGEST_SCENE_SECONDS).contains(&seconds).then(|| instant(seconds as f32))
}
