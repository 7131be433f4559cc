//! What a timeline shows.

use super::{Emitter, SoundClip, Timeline, performer};
use crate::{Actor, Dialogue, Effect, Filter, Frame, Sound, Time, Ui};
use glam::Affine3A;

impl Timeline {
    /// What is seen at a time.
    pub fn frame(&self, time: Time) -> Frame {
        let mut frame =
            self.footage.as_ref().and_then(|footage| footage.frames.at(time)).unwrap_or_else(|| Frame {
                ui: Ui::Cinematic,
                bars: self.bars,
                atmosphere: self.atmosphere,
                removed_placements: self.removed_placements.clone(),
                ..Frame::default()
            });
        (frame.time, frame.camera) = (time, self.camera.at(time));
        (frame.actors, frame.dialogue) = (self.actors(time), self.dialogue(time));
        let color = self.filter.at(time).unwrap_or_default();
        if color.w > 0.0 || frame.filter.is_some() {
            frame.filter.get_or_insert_with(Filter::default).color = color.into();
        }
        if !self.emitters.is_empty() {
            let running = self.emitters.iter().filter_map(|emitter| emitter.effect(time, &frame.actors));
            frame.effects.splice(..0, running);
        }
        let sounds = self.sounds.iter().zip(0..).filter(|_| time < self.end);
        frame.audio.sounds.extend(sounds.filter_map(|(clip, id)| clip.sound(id, time)));
        frame.floor = self.floor.at(time).or(frame.floor);
        frame.viewfinder |= self.viewfinder.iter().any(|span| span.contains(&time));
        frame.lamps.extend(self.lamps.iter().filter_map(|lamp| lamp.at(time)));
        frame.zones.extend(self.zones.iter().filter(|(span, _)| span.contains(&time)).map(|&(_, zone)| zone));
        frame
    }

    /// The performers and extras who are on stage, by rising id.
    pub fn actors(&self, time: Time) -> Vec<Actor> {
        let mut actors = performer::actors(&self.performers, time);
        if !self.extras.is_empty() {
            actors.extend(self.extras.iter().filter_map(|extra| extra.at(time)));
            actors.sort_by_key(|actor| actor.id);
        }
        actors
    }

    fn dialogue(&self, time: Time) -> Option<Dialogue> {
        let started = self.lines.partition_point(|line| line.start <= time);
        let line = self.lines[..started]
            .last()
            .filter(|line| time < line.start + line.shown.unwrap_or(line.length))?;
        Some(Dialogue {
            speaker: line.speaker.clone(),
            text: line.text.clone(),
            portrait: line.panel.as_ref().and_then(|panel| panel.portrait),
            portrait_model: line.panel.as_ref().and_then(|panel| panel.portrait_model.clone()),
            talking: time < line.start + line.length,
            subtitle: line.panel.is_none(),
        })
    }
}

impl Emitter {
    fn effect(&self, time: Time, actors: &[Actor]) -> Option<Effect> {
        (self.start <= time && self.length.is_none_or(|length| time < self.start + length)).then(|| {
            let space = self.anchor.and_then(|anchor| anchor.among(actors)).unwrap_or(Affine3A::IDENTITY);
            let (position, direction) =
                (space.transform_point3(self.position), space.transform_vector3(self.direction));
            Effect::new(&self.name, position, direction, (time - self.start).as_secs_f32())
        })
    }
}

impl SoundClip {
    fn sound(&self, id: u32, time: Time) -> Option<Sound> {
        (self.start <= time && self.length.is_none_or(|length| time - self.start < length)).then(|| Sound {
            id,
            file: self.file.clone(),
            seconds: (time - self.start).saturating_add(self.offset).as_secs_f64(),
            volume: self.volume,
            pitch: 1.0,
            ..Sound::default()
        })
    }
}
