//! How the playhead moves: held or playing, how fast, and round which loop.

use playback::Session;
use scene::{EventKind, Time};
use std::ops::Range;

pub const SPEEDS: [f32; 7] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// What a step counts in.
pub const FRAMES_PER_SECOND: u32 = 24;

pub struct Deck {
    pub is_held: bool,
    pub speed: f32,
    pub loops: bool,
    /// The loop's ends, where they are not the scene's.
    pub marks: [Option<Time>; 2],
}

impl Default for Deck {
    fn default() -> Deck {
        Deck { is_held: false, speed: 1.0, loops: false, marks: [None; 2] }
    }
}

impl Deck {
    pub fn change_speed(&mut self, notches: isize) {
        let index = SPEEDS.partition_point(|&speed| speed < self.speed).saturating_add_signed(notches);
        self.speed = SPEEDS[index.min(SPEEDS.len() - 1)];
    }

    /// Sets the loop's start (0) or end (1). The other goes if it would be on the wrong side.
    pub fn mark(&mut self, end: usize, time: Time) {
        self.marks[end] = Some(time);
        if self.marks[0].unwrap_or_default() >= self.marks[1].unwrap_or(Time::NEVER) {
            self.marks[1 - end] = None;
        }
        self.loops = true;
    }

    /// Absent until its end is known.
    pub fn loop_in(&self, session: &Session) -> Option<Range<Time>> {
        let length = session.is_scouted().then(|| session.length());
        let end = self.marks[1].into_iter().chain(length).min()?;
        Some(self.marks[0].unwrap_or_default()..end).filter(|range| self.loops && !range.is_empty())
    }
}

/// When the shots begin, as far as that is known.
pub fn cuts(session: &Session) -> Vec<Time> {
    let cuts = session.events().iter().filter(|timed| matches!(timed.event.kind, EventKind::Cut { .. }));
    cuts.map(|timed| timed.real_time).collect()
}

/// The frame so many after the one that is nearest to `time`.
pub fn step(time: Time, frames: i32) -> Time {
    let rate = f64::from(FRAMES_PER_SECOND);
    Time::from_seconds(((time.seconds() * rate).round() + f64::from(frames)) / rate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_keep_to_the_frames_and_stop_at_the_start() {
        assert_eq!((0..48).fold(Time::from_millis(7), |time, _| step(time, 1)), Time::from_millis(2000));
        assert_eq!(step(Time::from_millis(100), -24), Time::ZERO);
    }

    #[test]
    fn a_loops_ends_cannot_cross() {
        let mut deck = Deck::default();
        deck.mark(1, Time::from_millis(2000));
        deck.mark(0, Time::from_millis(3000));
        assert_eq!(deck.marks, [Some(Time::from_millis(3000)), None]);
    }
}
