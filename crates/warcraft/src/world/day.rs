//! The time of day, and its events. The world wakes only at the hours that some trigger names.

use super::World;
use super::agenda::Task;
use super::events::{Detail, Response, Topic, id};
use super::movement::STEP;
use crate::tween::span;
use scene::{Fog, Time};

pub const TIME_OF_DAY: u32 = 2;
pub const DAY_TOPIC: Topic = Topic(id::GAME_STATE_LIMIT, TIME_OF_DAY);
/// Far less than any two hours that a script tells apart.
const INSTANT: f32 = 1e-4;
const SECONDS_PER_HOUR: f64 = 20.0;
const DAYLIGHT: std::ops::Range<f32> = 6.0..18.0;

#[derive(Clone)]
pub struct Environment {
    pub fog: Option<Fog>,
    hour: f32,
    hour_set: Time,
    pub day_scale: f32,
    pub day_suspended: bool,
}

impl Default for Environment {
    fn default() -> Environment {
        Environment { fog: None, hour: 12.0, hour_set: Time::ZERO, day_scale: 1.0, day_suspended: false }
    }
}

impl Environment {
    pub fn hour(&self, now: Time) -> f32 {
        let rate = if self.day_suspended { 0.0 } else { f64::from(self.day_scale) / SECONDS_PER_HOUR };
        (f64::from(self.hour) + (now - self.hour_set).as_secs_f64() * rate).rem_euclid(24.0) as f32
    }

    pub fn is_day(&self, now: Time) -> bool {
        DAYLIGHT.contains(&self.hour(now))
    }

    pub fn set_hour(&mut self, hour: f32, now: Time) {
        (self.hour, self.hour_set) = (hour, now);
    }
}

impl World {
    /// Sets the day's clock, or its pace.
    pub fn change_day(&mut self, change: impl FnOnce(&mut Environment)) {
        let before = self.environment.hour(self.now);
        self.environment.set_hour(before, self.now);
        change(&mut self.environment);
        self.book_hour();
        self.stir_all();
        self.publish_hour([before, self.environment.hour(self.now)]);
    }

    pub fn book_hour(&mut self) {
        if let Some(slot) = self.agenda.hour.take() {
            self.agenda.cancel(slot);
        }
        let (hour, scale) = (self.environment.hour(self.now), self.environment.day_scale);
        let named = self.listeners.of(DAY_TOPIC).into_iter().filter_map(|listener| match listener.detail {
            Detail::Limit { value, .. } => Some(value.rem_euclid(24.0)),
            _ => None,
        });
        let ahead = |at: f32| (at - hour - INSTANT).rem_euclid(24.0) + INSTANT;
        let next = named.flat_map(|at| [at, 0.0]).min_by(|a, b| ahead(*a).total_cmp(&ahead(*b)));
        if let Some(next) = next.filter(|_| scale > 0.0 && !self.environment.day_suspended) {
            let wait = span(ahead(next) * SECONDS_PER_HOUR as f32 / scale).max(STEP);
            self.agenda.hour = Some(self.agenda.schedule(self.now + wait, Task::Hour(next)));
        }
    }

    pub(super) fn strike_hour(&mut self, hour: f32) {
        self.environment.set_hour(hour, self.now);
        self.book_hour();
        self.stir_all();
        self.publish_hour([(hour - INSTANT).rem_euclid(24.0), hour]);
        self.publish_hour([hour, hour + INSTANT]);
    }

    fn publish_hour(&mut self, change: [f32; 2]) {
        self.publish_limit(DAY_TOPIC, TIME_OF_DAY, change, &Response::to(id::GAME_STATE_LIMIT));
    }
}
