//! Floating text. A tag's handle is its place in a table of the local player's own.

use super::World;
use crate::clock::Clock;
use crate::handle as h;
use glam::{Vec2, Vec3};
use scene::{Rgba, SCREEN, Text, Time};

const PLACES: u32 = 100;

/// Its height, velocity and drift are in units of the game's screen.
#[derive(Clone)]
pub struct TextTag {
    pub text: Text,
    pub height: f32,
    pub position: Vec3,
    pub color: Rgba,
    pub visible: bool,
    pub permanent: bool,
    pub lifespan: f32,
    pub fadepoint: f32,
    /// It stands still while the tag is suspended.
    pub age: Clock,
    pub velocity: Vec2,
    /// The drift that it had at an age.
    drifted: (Vec2, f64),
}

impl TextTag {
    fn is_alive(&self, now: Time) -> bool {
        self.permanent || self.age.at(now) < f64::from(self.lifespan)
    }

    fn drift(&self, now: Time) -> Vec2 {
        self.drifted.0 + self.velocity * (self.age.at(now) - self.drifted.1) as f32
    }

    /// Changes its age or velocity, and leaves it where it is.
    pub fn steer(&mut self, now: Time, change: impl FnOnce(&mut TextTag)) {
        let drift = self.drift(now);
        change(self);
        self.drifted = (drift, self.age.at(now));
    }

    fn opacity(&self, now: Time) -> f32 {
        let age = self.age.at(now) as f32;
        let fades = !self.permanent && age > self.fadepoint;
        if fades { (self.lifespan - age) / (self.lifespan - self.fadepoint) } else { 1.0 }
    }
}

impl World {
    /// Takes the highest free place. When there is none, it takes over place 0.
    pub fn create_text_tag(&mut self) -> h::TextTag {
        self.spend(PLACES as usize);
        let mut places = (0..PLACES).rev().map(h::TextTag);
        let handle = places.find(|&handle| self.text_tag(handle).is_none()).unwrap_or_default();
        let tag = TextTag {
            text: Text::default(),
            height: 0.0,
            position: Vec3::ZERO,
            color: [1.0; 4],
            visible: true,
            permanent: true,
            lifespan: 100.0,
            fadepoint: 100.0,
            age: Clock::new(0.0, self.now, 1.0),
            velocity: Vec2::ZERO,
            drifted: (Vec2::ZERO, 0.0),
        };
        self.dressing.text_tags.insert(handle, tag);
        handle
    }

    pub fn text_tag(&mut self, handle: h::TextTag) -> Option<&mut TextTag> {
        self.dressing.text_tags.get_mut(&handle).filter(|tag| tag.is_alive(self.now))
    }

    pub(super) fn shown_text_tags(&self) -> Vec<scene::TextTag> {
        let all = self.dressing.text_tags.iter();
        let seen = all.filter(|(_, tag)| tag.visible && tag.is_alive(self.now) && !tag.text.is_blank());
        let shown = seen.map(|(handle, tag)| {
            let mut shown = scene::TextTag::default();
            (shown.id, shown.text, shown.position) = (handle.0, tag.text.clone(), tag.position);
            (shown.drift, shown.size) = (tag.drift(self.now) / SCREEN.y, tag.height / SCREEN.y);
            shown.color = tag.color;
            shown.color[3] *= tag.opacity(self.now);
            shown
        });
        shown.collect()
    }
}
