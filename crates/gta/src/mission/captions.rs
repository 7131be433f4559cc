//! Text that scripts put on the screen: one line at a time, from a queue.

use scene::{Source, Text, Time};
use std::collections::VecDeque;
use std::time::Duration;

/// The games drop what is queued beyond this.
const QUEUE_LENGTH: usize = 8;

#[derive(Clone)]
pub struct Caption {
    pub label: String,
    pub text: Text,
    pub duration: Duration,
    pub source: Source,
}

#[derive(Clone, Default)]
pub struct Captions {
    queue: VecDeque<Caption>,
    /// When the first of the queue appeared, if it has.
    shown_at: Option<Time>,
}

impl Captions {
    pub fn enqueue(&mut self, caption: Caption) {
        if self.queue.len() < QUEUE_LENGTH {
            self.queue.push_back(caption);
        }
    }

    /// Takes the place of the line being shown, and leaves the queue behind it.
    pub fn replace(&mut self, caption: Caption) {
        self.drop_first();
        self.queue.push_front(caption);
    }

    pub fn remove(&mut self, label: &str) {
        if self.queue.front().is_some_and(|first| first.label == label) {
            self.drop_first();
        }
        self.queue.retain(|caption| caption.label != label);
    }

    pub fn clear(&mut self) {
        *self = Captions::default();
    }

    /// Called as a frame ends, so a line that was replaced within it never appears. Gives the one that does.
    pub fn update(&mut self, now: Time) -> Option<Caption> {
        if self.end().is_some_and(|end| end <= now) {
            self.drop_first();
        }
        let appearing = self.queue.front().filter(|_| self.shown_at.is_none())?;
        self.shown_at = Some(now);
        Some(appearing.clone())
    }

    pub fn showing(&self) -> Option<&Text> {
        self.shown_at.and(self.queue.front()).map(|caption| &caption.text)
    }

    /// When the line being shown runs out.
    pub fn end(&self) -> Option<Time> {
        Some(self.shown_at? + self.queue.front()?.duration)
    }

    fn drop_first(&mut self) {
        self.queue.pop_front();
        self.shown_at = None;
    }
}
