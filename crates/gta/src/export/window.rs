//! The part of a timeline that is written, and its place in the game's world.

use super::refuse;
use glam::Vec3;
use gta_files::Error;
use scene::{Loss, Time, Timeline};
use std::time::Duration;

/// Not much later, seconds in 32 bits no longer tell one millisecond from the next.
const LONGEST: Duration = Duration::from_secs(3600);
const FRAMES_A_SECOND: f64 = 30.0;

pub struct Window {
    pub start: Time,
    pub end: Time,
    /// The timeline's units to a metre.
    pub metre: f32,
    /// What the camera and the cast count from, in metres.
    pub offset: Vec3,
}

impl Window {
    pub fn of(timeline: &Timeline, losses: &mut Vec<Loss>) -> Result<Window, Error> {
        let std::ops::Range { start, end } = timeline.cinematic();
        if end - start > LONGEST {
            let (length, most) = ((end - start).as_secs(), LONGEST.as_secs());
            return Err(refuse(format!("the scene lasts {length} s, and may last {most} s")));
        }
        if start > Time::ZERO || end < timeline.end {
            let message = format!("the play outside the cinematic, which is from {start} to {end}");
            losses.push(Loss::new("play", message));
        }
        Ok(Window { start, end, metre: timeline.stage.metre(), offset: Vec3::ZERO })
    }

    pub fn length(&self) -> Duration {
        self.end - self.start
    }

    /// A point of the timeline, in metres from the offset.
    pub fn place(&self, point: Vec3) -> Vec3 {
        point / self.metre - self.offset
    }

    /// The game's clock at a time of the timeline.
    pub fn millis(&self, time: Time) -> usize {
        (time - self.start).as_millis() as usize
    }

    /// The times of the frames at 30 a second, from one on.
    pub fn frames_from(&self, time: Time) -> impl Iterator<Item = Time> {
        let first = ((time - self.start).as_secs_f64() * FRAMES_A_SECOND) as u64;
        let since = |frame| Time::from_seconds(frame as f64 / FRAMES_A_SECOND) - Time::ZERO;
        let frames = (first..).map(move |frame| self.start + since(frame));
        frames.skip_while(move |&frame| frame < time).take_while(|&frame| frame < self.end)
    }

    /// So many times, evenly spread.
    pub fn glances(&self, count: u32) -> impl Iterator<Item = Time> {
        (0..count).map(move |index| self.start + self.length() * (2 * index + 1) / (2 * count))
    }
}
