//! The things that lie on a timeline.

use super::{Anchor, Reel};
use crate::{Event, EventKind, Figure, Frame, Player, Request, Rgb, Source, Text, Time};
use glam::Vec3;
use std::sync::Arc;
use std::time::Duration;

/// A subtitle.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// When it appears.
    pub start: Time,
    /// How long it is spoken, unless the next replaces it.
    pub length: Duration,
    /// How long it is on screen, if that is not as long as it is spoken.
    pub shown: Option<Duration>,
    /// If present, it is set in a game's panel and not as in a film.
    pub panel: Option<Panel>,
    /// Who says it, where that is known.
    pub speaker: Text,
    /// What it says.
    pub text: Text,
    /// Its key in the game's text files.
    pub label: String,
    /// Where it is written.
    pub source: Option<Source>,
}

impl Line {
    /// One with no speaker.
    pub fn new(start: Time, length: Duration, text: impl Into<Text>) -> Line {
        Line { start, length, text: text.into(), ..Line::default() }
    }
}

/// What a game's panel shows beside a [`Line`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Panel {
    /// See [`Dialogue::portrait`](crate::Dialogue::portrait).
    pub portrait: Option<(Figure, Rgb)>,
    /// See [`Dialogue::portrait_model`](crate::Dialogue::portrait_model).
    pub portrait_model: Option<Arc<str>>,
}

/// A named instant.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Marker {
    /// When.
    pub time: Time,
    /// What its author calls it.
    pub name: String,
    /// Whether the scene waits here until it is resumed.
    pub holds: bool,
}

impl Marker {
    /// One that does not hold.
    pub fn new(time: Time, name: impl Into<String>) -> Marker {
        Marker { time, name: name.into(), holds: false }
    }
}

/// What a recorded run showed and told, beyond a timeline's tracks.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Footage {
    /// What the tracks are laid over. Their time, camera, actors, dialogue and filter's colour do not count.
    pub frames: Reel<Frame>,
    /// In the order of time. They include each change of the interface and of control.
    pub events: Vec<Event>,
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
pub struct HostCue {
    /// When.
    pub time: Time,
    /// What.
    pub request: Request,
    /// Whether the game depends on it, so that it is still made when the player skips past it.
    pub must_run: bool,
    /// Where it is written.
    pub source: Option<Source>,
}

impl HostCue {
    /// One that a skip drops.
    pub fn new(time: Time, request: Request) -> HostCue {
        HostCue { time, request, must_run: false, source: None }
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
