//! A scene as keyed tracks: a frame is a function of time, and events are a query over an interval.

mod curve;
mod performer;
mod playhead;
mod shots;

pub use curve::{Blendable, Curve, Ease, Key};
pub use performer::{Anchor, BoneTrack, Clip, Performer};
pub use playhead::Playhead;
pub use shots::CameraPath;

use crate::{
    Atmosphere, Audio, Bars, Dialogue, Effect, Event, EventKind, Filter, Finding, Frame, Player, Sound,
    Source, Stage, Text, Time, Ui,
};
use glam::{Affine3A, Vec3, Vec4};
use std::ops::RangeBounds;
use std::sync::Arc;
use std::time::Duration;

/// A whole cutscene, fixed in advance. A [`Playhead`] makes a [`Scene`](crate::Scene) of it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Timeline {
    /// What its game calls it.
    pub name: String,
    /// When it is over.
    pub end: Time,
    /// Whether Esc does nothing.
    pub unskippable: bool,
    /// Its scenery, and its performers' models.
    pub stage: Arc<Stage>,
    /// Indices of the stage's placements that are hidden while it plays, rising.
    pub removed_placements: Vec<u32>,
    /// Light and air.
    pub atmosphere: Atmosphere,
    /// The letterbox.
    pub bars: Bars,
    /// The view.
    pub camera: CameraPath,
    /// Who and what moves.
    pub performers: Vec<Performer>,
    /// In the order of their starts. Each replaces the one before.
    pub lines: Vec<Line>,
    /// The colour over the picture.
    pub filter: Curve<Vec4>,
    /// Particle effects.
    pub emitters: Vec<Emitter>,
    /// Sounds, with the times that they start. Each lasts as long as its file, or until the end.
    pub sounds: Vec<(Time, String)>,
    /// What its files revealed.
    pub findings: Vec<Finding>,
    /// Their further faults, which only a check asks about.
    pub audit: Vec<Finding>,
}

/// A subtitle.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// When it appears.
    pub start: Time,
    /// How long it stays, unless the next replaces it.
    pub length: Duration,
    /// Who says it, where that is known.
    pub speaker: Text,
    /// What it says.
    pub text: Text,
    /// Its key in the game's text files.
    pub label: String,
    /// Where it is written.
    pub source: Option<Source>,
}

/// A particle effect over a span of time.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Emitter {
    /// The game's name for it.
    pub name: String,
    /// When it starts.
    pub start: Time,
    /// Absent if it never stops.
    pub length: Option<Duration>,
    /// What it follows.
    pub anchor: Option<Anchor>,
    /// In its anchor's space, or else in the world.
    pub position: Vec3,
    /// Likewise.
    pub direction: Vec3,
}

impl Timeline {
    /// What is seen at a time, while the timeline has the screen.
    pub fn frame(&self, time: Time) -> Frame {
        let actors = performer::actors(&self.performers, time);
        let started = self.lines.partition_point(|line| line.start <= time);
        let line = self.lines[..started].last().filter(|line| time < line.start + line.length);
        let running = |emitter: &&Emitter| {
            emitter.start <= time && emitter.length.is_none_or(|length| time < emitter.start + length)
        };
        let effects = self.emitters.iter().filter(running).map(|emitter| {
            let carried = emitter.anchor.and_then(|anchor| anchor.on(actors.get(anchor.performer)?));
            let space = carried.unwrap_or(Affine3A::IDENTITY);
            let (position, direction) =
                (space.transform_point3(emitter.position), space.transform_vector3(emitter.direction));
            Effect::new(&emitter.name, position, direction, (time - emitter.start).as_secs_f32())
        });
        Frame {
            time,
            ui: Ui::Cinematic,
            bars: self.bars,
            camera: self.camera.at(time),
            atmosphere: self.atmosphere,
            filter: self
                .filter
                .at(time)
                .filter(|color| color.w > 0.0)
                .map(|color| Filter { color: color.into(), ..Filter::default() }),
            dialogue: line.map(|line| Dialogue {
                speaker: line.speaker.clone(),
                text: line.text.clone(),
                portrait: None,
                portrait_model: None,
                talking: true,
            }),
            effects: effects.collect(),
            removed_placements: self.removed_placements.clone(),
            actors,
            audio: self.audio(time),
            ..Frame::default()
        }
    }

    fn audio(&self, time: Time) -> Audio {
        let started =
            self.sounds.iter().zip(0..).filter(|((start, _), _)| (*start..self.end).contains(&time));
        let sounds = started.map(|((start, file), id)| Sound {
            id,
            file: file.clone(),
            seconds: (time - *start).as_secs_f64(),
            volume: 1.0,
            pitch: 1.0,
            ..Sound::default()
        });
        Audio { sounds: sounds.collect(), ..Audio::default() }
    }

    /// The cuts, sounds, fades and lines that start within an interval, in the order of time.
    pub fn events(&self, interval: impl RangeBounds<Time>, player: Player) -> Vec<Event> {
        let mut events = Vec::new();
        for &time in self.camera.cuts.iter().filter(|time| interval.contains(time)) {
            let view = self.camera.at(time);
            events.push(Event::new(
                time,
                player,
                EventKind::Cut { name: None, eye: view.eye, target: view.target },
            ));
        }
        for (time, file) in self.sounds.iter().filter(|(time, _)| interval.contains(time)) {
            events.push(Event::new(*time, player, EventKind::Sound { file: file.clone(), duration: None }));
        }
        for [from, to] in self.filter.keys().array_windows().filter(|[from, to]| from.value != to.value) {
            let start = if from.ease == Ease::Hold { to.time } else { from.time };
            if interval.contains(&start) {
                let fade = EventKind::Fade {
                    from: from.value.into(),
                    to: to.value.into(),
                    duration: to.time - start,
                };
                events.push(Event::new(start, player, fade));
            }
        }
        for line in self.lines.iter().filter(|line| interval.contains(&line.start)) {
            let kind = EventKind::Dialogue {
                speaker: line.speaker.to_string(),
                text: line.text.to_string(),
                duration: line.length,
            };
            events.push(Event { source: line.source.clone(), ..Event::new(line.start, player, kind) });
        }
        events.sort_by_key(|event| event.time);
        events
    }
}
