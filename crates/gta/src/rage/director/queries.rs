//! What a script can ask about the cutscene.

use super::Director;
use glam::Vec3;
use gta_files::jenkins;
use scene::{Performer, Request, Runtime, State, Time};
use std::time::Duration;

impl Director {
    /// Whether a cutscene is loaded, whatever has become of it since.
    pub fn has_loaded(&self) -> bool {
        self.loaded.is_some()
    }

    /// Whether one is loaded and has not finished.
    pub fn is_active(&self) -> bool {
        !self.has_finished()
    }

    /// Whether one has started and has not finished.
    pub fn is_playing(&self) -> bool {
        self.playing().is_some()
    }

    /// Whether it has run out, or been skipped or stopped. With none loaded it has, so that no script waits for ever.
    pub fn has_finished(&self) -> bool {
        self.loaded.as_ref().is_none_or(|loaded| loaded.runtime.state() == State::Over)
    }

    /// Whether the latest cutscene was skipped. It stays so until the next load.
    pub fn was_skipped(&self) -> bool {
        self.skipped
    }

    /// The cutscene's clock: zero before the start, and its whole length once it has finished.
    pub fn time(&self) -> Duration {
        let clock = |runtime: &Runtime| {
            if runtime.state() == State::Over { runtime.timeline().end } else { runtime.time() }
        };
        self.loaded.as_ref().map_or(Duration::ZERO, |loaded| clock(&loaded.runtime) - Time::ZERO)
    }

    /// How far into its file the sound is that started last, if one is playing.
    pub fn audio_time(&self) -> Option<Duration> {
        let runtime = self.playing()?;
        let clips = runtime.timeline().sounds.iter().filter(|clip| clip.start <= runtime.time());
        let running =
            clips.filter(|clip| clip.length.is_none_or(|length| runtime.time() < clip.start + length));
        running.max_by_key(|clip| clip.start).map(|clip| runtime.time() - clip.start + clip.offset)
    }

    /// The section that is playing, from 0.
    pub fn section(&self) -> Option<u32> {
        let runtime = self.playing()?;
        let passed = runtime.timeline().cues.iter().take_while(|cue| cue.time <= runtime.time());
        let sections = passed.filter_map(|cue| match cue.request {
            Request::Section { index, .. } => Some(index),
            _ => None,
        });
        sections.last()
    }

    /// Where a member of the cast is, if on stage. The cast counts from 0, in the order of first appearance.
    pub fn actor_position(&self, index: usize) -> Option<Vec3> {
        let actors = self.frame().actors;
        actors.iter().find(|actor| actor.id as usize - 1 == index).map(|actor| actor.position)
    }

    /// The id of the loaded cutscene's actor that has this handle and, unless that is 0, a model of this hash.
    /// One with no handle goes by its model's name.
    pub fn find_actor(&self, handle: &str, model: u32) -> Option<u32> {
        let is_meant = |performer: &Performer| {
            let name = if performer.name.is_empty() { &performer.kind } else { &performer.name };
            jenkins::of_spelling(name) == jenkins::of_spelling(handle)
                && (model == 0 || jenkins::of_spelling(&performer.kind) == model)
        };
        self.timeline()?
            .performers
            .iter()
            .zip(1..)
            .find(|(performer, _)| is_meant(performer))
            .map(|(_, id)| id)
    }

    /// Whether a point is in blocking bounds that hold now, or before the start in those that will hold then.
    pub fn is_blocked(&self, point: Vec3) -> bool {
        self.loaded.iter().map(|loaded| &loaded.runtime).filter(|runtime| runtime.state() != State::Over).any(
            |runtime| {
                let mut zones = runtime.timeline().zones.iter();
                zones.any(|(span, zone)| span.contains(&runtime.time()) && zone.contains(point))
            },
        )
    }
}
