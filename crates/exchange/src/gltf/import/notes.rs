//! What our own exports say in `extras.cutscene`, as `docs/gltf.md` describes it.

use super::keys::LONGEST_SCENE_SECONDS;
use super::source::Source;
use crate::Error;
use crate::gltf::LARGEST_NUMBER;
use glam::Vec4;
use scene::{Ease, Key, Line, Marker, SoundClip, Time, Timeline};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use std::time::Duration;

/// In the file's units. Less than the smallest tile of a scene file gives.
const SHORTEST_METRE: f32 = 1e-4;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Notes {
    name: String,
    pub duration: Option<Seconds>,
    metre: Option<f32>,
    fov: String,
    pub cuts: Vec<Cut>,
    lines: Vec<NotedLine>,
    fades: Vec<Fade>,
    sounds: Vec<Sound>,
    markers: Vec<NotedMarker>,
}

#[derive(Clone, Copy, Default)]
pub struct Seconds<const MOST: u64 = { LONGEST_SCENE_SECONDS as u64 }>(pub Time);

/// For what does not lengthen the scene, and may lie any time after its end.
type AnySeconds = Seconds<{ u64::MAX }>;

impl<'de, const MOST: u64> Deserialize<'de> for Seconds<MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match f64::deserialize(deserializer)? {
            seconds if (0.0..=MOST as f64).contains(&seconds) => Ok(Seconds(Time::from_seconds(seconds))),
            other => Err(serde::de::Error::custom(format!("{other} s is not between 0 and {MOST}"))),
        }
    }
}

impl<const MOST: u64> Seconds<MOST> {
    fn span(self) -> Duration {
        self.0 - Time::ZERO
    }
}

#[derive(Deserialize)]
pub struct Cut {
    pub time: Seconds,
    pub name: Option<String>,
}

#[derive(Deserialize)]
struct NotedLine {
    time: Seconds,
    duration: Seconds,
    text: String,
    speaker: Option<String>,
    #[serde(default)]
    label: String,
}

#[derive(Deserialize)]
struct Fade {
    time: AnySeconds,
    color: [f32; 4],
    #[serde(default)]
    hold: Value,
}

#[derive(Deserialize)]
struct Sound {
    time: AnySeconds,
    file: String,
    duration: Option<AnySeconds>,
    #[serde(default)]
    offset: AnySeconds,
    volume: Option<f32>,
}

#[derive(Deserialize)]
struct NotedMarker {
    time: AnySeconds,
    name: String,
    #[serde(default)]
    holds: Value,
}

/// Blender 3.4 gives `true` back as 1.
fn is_set(flag: &Value) -> bool {
    *flag == true || *flag == 1
}

/// A field of a node's notes.
pub fn of_node<'a>(source: &'a Source, node: usize, field: &str) -> Option<&'a str> {
    source.document.nodes[node].extras["cutscene"][field].as_str()
}

pub fn is_actor(source: &Source, node: usize) -> bool {
    matches!(of_node(source, node, "role"), Some("performer" | "extra"))
}

impl Notes {
    /// Empty for another program's file.
    pub fn read(source: &Source, scene: Option<usize>) -> Result<Notes, Error> {
        let Some(scene) = scene else { return Ok(Notes::default()) };
        let place = format_args!("/scenes/{scene}/extras/cutscene");
        let written = Some(&source.document.scenes[scene].extras["cutscene"]).filter(|it| it.is_object());
        let notes = written
            .map(Notes::deserialize)
            .transpose()
            .map_err(|it| source.invalid(place, it.to_string()))?;
        let notes = notes.unwrap_or_default();
        if !(SHORTEST_METRE..=LARGEST_NUMBER).contains(&notes.metre()) {
            return Err(source.invalid(place, format!("a metre cannot be {} units", notes.metre())));
        }
        Ok(notes)
    }

    pub fn metre(&self) -> f32 {
        self.metre.unwrap_or(1.0)
    }

    pub fn fov_is_horizontal(&self) -> bool {
        self.fov == "horizontal"
    }

    /// A timeline with its name, lines, fades, sounds and markers.
    pub fn timeline(&self) -> Timeline {
        let line = |noted: &NotedLine| {
            let mut line = Line::new(noted.time.0, noted.duration.span(), &*noted.text);
            (line.speaker, line.label) =
                (noted.speaker.as_deref().map(Into::into).unwrap_or_default(), noted.label.clone());
            line
        };
        let fade = |fade: &Fade| Key {
            time: fade.time.0,
            value: Vec4::from(fade.color).clamp(Vec4::ZERO, Vec4::ONE),
            ease: if is_set(&fade.hold) { Ease::Hold } else { Ease::Linear },
        };
        let sound = |noted: &Sound| {
            let mut sound = SoundClip::new(noted.time.0, &noted.file);
            (sound.offset, sound.length) = (noted.offset.span(), noted.duration.map(Seconds::span));
            sound.volume = noted.volume.unwrap_or(1.0).clamp(0.0, 1.0);
            sound
        };
        let marker = |noted: &NotedMarker| {
            let mut marker = Marker::new(noted.time.0, &noted.name);
            marker.holds = is_set(&noted.holds);
            marker
        };
        let mut timeline = Timeline::default();
        timeline.name = self.name.clone();
        timeline.lines = self.lines.iter().map(line).collect();
        timeline.lines.sort_by_key(|line| line.start);
        timeline.filter = self.fades.iter().map(fade).collect();
        timeline.sounds = self.sounds.iter().map(sound).collect();
        timeline.markers = self.markers.iter().map(marker).collect();
        timeline.markers.sort_by_key(|marker| marker.time);
        timeline
    }
}
