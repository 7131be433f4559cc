//! The events of the time of day. The world wakes only at the hours that some trigger names.

use super::World;
use super::agenda::Task;
use super::events::{Detail, Response, Topic, id};
use super::movement::STEP;
use super::objects::{Environment, SECONDS_PER_HOUR};
use crate::tween::span;

pub const TIME_OF_DAY: u32 = 2;
pub const DAY_TOPIC: Topic = Topic(id::GAME_STATE_LIMIT, TIME_OF_DAY);
/// Far less than any two hours that a script tells apart.
const INSTANT: f32 = 1e-4;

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
