//! A scene as keyed tracks: a frame is a function of time, and events are a query over an interval.

mod curve;
mod events;
mod export;
mod frames;
mod items;
mod lamp;
mod performer;
mod playhead;
mod reel;
mod runtime;
mod shots;

pub use curve::{Blendable, Curve, Ease, Key};
pub use export::{Export, Loss};
pub use items::{Emitter, Footage, HostCue, Line, Marker, Panel, SoundClip};
pub use lamp::{Lamp, LampTrack};
pub use performer::{Anchor, BoneTrack, Clip, Performer};
pub use playhead::Playhead;
pub use reel::{Gauge, Gliding, Reel, Still};
pub use runtime::{Runtime, State};
pub use shots::CameraPath;

use crate::{Actor, Atmosphere, Bars, EventKind, Finding, Stage, Time, Zone};
use glam::Vec4;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// A whole cutscene, fixed in advance. A [`Runtime`] plays it in a game, and a [`Playhead`] makes a [`Scene`](crate::Scene) of it.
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
    /// See [`Frame::floor`](crate::Frame::floor).
    pub floor: Curve<f32>,
    /// Light and air.
    pub atmosphere: Atmosphere,
    /// The letterbox.
    pub bars: Bars,
    /// The view.
    pub camera: CameraPath,
    /// Who and what moves.
    pub performers: Vec<Performer>,
    /// Those who have no bones, and are drawn as a figure or a puppet. Their ids are not those of performers.
    pub extras: Vec<Reel<Actor>>,
    /// In the order of their starts. Each replaces the one before.
    pub lines: Vec<Line>,
    /// The colour over the picture.
    pub filter: Curve<Vec4>,
    /// Particle effects.
    pub emitters: Vec<Emitter>,
    /// What is heard.
    pub sounds: Vec<SoundClip>,
    /// What it asks of its host, in the order of time.
    pub cues: Vec<HostCue>,
    /// Its own lights.
    pub lamps: Vec<LampTrack>,
    /// When the picture is seen through a camcorder.
    pub viewfinder: Vec<Range<Time>>,
    /// Where the host lets no passer-by or car come, and when.
    pub zones: Vec<(Range<Time>, Zone)>,
    /// In the order of time.
    pub markers: Vec<Marker>,
    /// Present if it was recorded from a run, which then says when it has the screen, and gives the letterbox, the
    /// atmosphere and all else that has no track.
    pub footage: Option<Footage>,
    /// The name of the file that [`Stage::assets`] come from, if they are not loose files.
    pub asset_source: Option<String>,
    /// The fields of a scene file that we do not know, by their JSON pointers, as JSON.
    pub unknown_fields: BTreeMap<String, String>,
    /// What its files revealed.
    pub findings: Vec<Finding>,
    /// Their further faults, which only a check asks about.
    pub audit: Vec<Finding>,
}

impl Timeline {
    /// From when it first takes the screen to when it last gives it back. A recording may have play before and after.
    pub fn cinematic(&self) -> Range<Time> {
        let events = self.recorded_events().iter();
        let mut changes =
            events.filter(|it| matches!(it.kind, EventKind::CinematicStart | EventKind::CinematicEnd));
        let start = changes.next().map_or(Time::ZERO, |event| event.time);
        let last =
            changes.next_back().filter(|event| event.kind == EventKind::CinematicEnd && event.time > start);
        start.min(self.end)..last.map_or(self.end, |event| event.time.min(self.end))
    }

    /// When each shot is on screen, with its name if it has one. Together they cover the whole.
    pub fn shots(&self) -> Vec<(Range<Time>, Option<&str>)> {
        let cuts = self.camera.cuts.iter().copied().filter(|&cut| cut < self.end);
        let mut bounds: Vec<_> = [Time::ZERO].into_iter().chain(cuts).chain([self.end]).collect();
        bounds.dedup();
        let name = |start| self.camera.names.get(start).map(String::as_str);
        bounds.array_windows().map(|[start, end]| (*start..*end, name(start))).collect()
    }

    /// Each line with the time that it is on screen, which the next line or the end may cut short.
    pub fn subtitles(&self) -> impl Iterator<Item = (Range<Time>, &Line)> {
        let limits = self.lines.iter().skip(1).map(|next| next.start).chain([Time::NEVER]);
        let spans = self.lines.iter().zip(limits).map(|(line, limit)| {
            (line.start..(line.start + line.shown.unwrap_or(line.length)).min(limit).min(self.end), line)
        });
        spans.filter(|(span, _)| !span.is_empty())
    }
}
