//! A scene as keyed tracks: a frame is a function of time, and events are a query over an interval.

mod curve;
mod lamp;
mod performer;
mod playhead;
mod shots;

pub use curve::{Blendable, Curve, Ease, Key};
pub use lamp::{Lamp, LampTrack};
pub use performer::{Anchor, BoneTrack, Clip, Performer};
pub use playhead::Playhead;
pub use shots::CameraPath;

use crate::{
    Atmosphere, Audio, Bars, Dialogue, Effect, Event, EventKind, Filter, Finding, Frame, Player, Request,
    Sound, Source, Stage, Text, Time, Ui, Zone,
};
use glam::{Affine3A, Vec3, Vec4};
use std::ops::{Range, RangeBounds};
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
    /// What is heard.
    pub sounds: Vec<SoundClip>,
    /// What it asks of its host, in the order of time.
    pub cues: Vec<Cue>,
    /// Its own lights.
    pub lamps: Vec<LampTrack>,
    /// When the picture is seen through a camcorder.
    pub viewfinder: Vec<Range<Time>>,
    /// Where the host lets no passer-by or car come, and when.
    pub zones: Vec<(Range<Time>, Zone)>,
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

/// A sound file on a timeline.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SoundClip {
    /// When it starts.
    pub start: Time,
    /// A path for [`Assets::sound`](crate::Assets::sound).
    pub file: String,
    /// How much of the file's beginning is left out.
    pub offset: Duration,
    /// If absent, it lasts as long as its file, or until the end.
    pub length: Option<Duration>,
    /// From 0 to 1.
    pub volume: f32,
}

impl SoundClip {
    /// The whole file, at full volume.
    pub fn new(start: Time, file: impl Into<String>) -> SoundClip {
        SoundClip { start, file: file.into(), offset: Duration::ZERO, length: None, volume: 1.0 }
    }
}

/// A [`Request`] at a time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cue {
    /// When.
    pub time: Time,
    /// What.
    pub request: Request,
    /// Whether the game depends on it, so that it is still made when the player skips past it.
    pub must_run: bool,
    /// Where it is written.
    pub source: Option<Source>,
}

impl Cue {
    /// One that a skip drops.
    pub fn new(time: Time, request: Request) -> Cue {
        Cue { time, request, must_run: false, source: None }
    }

    /// The event that makes it, at a time that need not be its own.
    pub fn event(&self, time: Time, player: Player) -> Event {
        Event {
            source: self.source.clone(),
            ..Event::new(time, player, EventKind::Host(self.request.clone()))
        }
    }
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
            let carried = emitter.anchor.and_then(|anchor| anchor.among(&actors));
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
                subtitle: true,
            }),
            effects: effects.collect(),
            removed_placements: self.removed_placements.clone(),
            actors,
            audio: self.audio(time),
            viewfinder: self.viewfinder.iter().any(|span| span.contains(&time)),
            lamps: self.lamps.iter().filter_map(|lamp| lamp.at(time)).collect(),
            zones: self
                .zones
                .iter()
                .filter(|(span, _)| span.contains(&time))
                .map(|&(_, zone)| zone)
                .collect(),
            ..Frame::default()
        }
    }

    fn audio(&self, time: Time) -> Audio {
        let is_heard = |clip: &SoundClip| {
            (clip.start..self.end).contains(&time)
                && clip.length.is_none_or(|length| time - clip.start < length)
        };
        let sounds = self.sounds.iter().zip(0..).filter(|(clip, _)| is_heard(clip)).map(|(clip, id)| Sound {
            id,
            file: clip.file.clone(),
            seconds: (time - clip.start + clip.offset).as_secs_f64(),
            volume: clip.volume,
            pitch: 1.0,
            ..Sound::default()
        });
        Audio { sounds: sounds.collect(), ..Audio::default() }
    }

    /// The requests, cuts, sounds, fades and lines that start within an interval, in the order of time.
    pub fn events(&self, interval: impl RangeBounds<Time>, player: Player) -> Vec<Event> {
        let cues = self.cues.iter().filter(|cue| interval.contains(&cue.time));
        let mut events: Vec<_> = cues.map(|cue| cue.event(cue.time, player)).collect();
        for &time in self.camera.cuts.iter().filter(|time| interval.contains(time)) {
            let view = self.camera.at(time);
            events.push(Event::new(
                time,
                player,
                EventKind::Cut { name: None, eye: view.eye, target: view.target },
            ));
        }
        for clip in self.sounds.iter().filter(|clip| interval.contains(&clip.start)) {
            let kind = EventKind::Sound { file: clip.file.clone(), duration: clip.length };
            events.push(Event::new(clip.start, player, kind));
        }
        for [from, to] in self.filter.segments().filter(|[from, to]| from.value != to.value) {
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
