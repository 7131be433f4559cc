//! Between times and columns.

use eframe::egui::Rangef;
use scene::Time;

/// The least room between two numbers on the ruler, in points.
const LABEL_ROOM: f64 = 70.0;
/// In seconds.
const TICKS: [f64; 14] = [0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0];
/// What is far out of sight is drawn only so far out.
const OVERHANG: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct Axis {
    pub columns: Rangef,
    /// The seconds at the left edge, and across.
    pub first: f64,
    pub across: f64,
}

impl Axis {
    pub fn x(self, time: Time) -> f32 {
        let x = self.columns.min + ((time.seconds() - self.first) / self.across) as f32 * self.columns.span();
        self.columns.expand(OVERHANG).clamp(x)
    }

    /// To a millisecond, so that it can be typed after `--skip-at`.
    pub fn time(self, x: f32) -> Time {
        let seconds = self.first + f64::from((x - self.columns.min) / self.columns.span()) * self.across;
        Time::from_millis((seconds * 1e3).round() as u64)
    }

    /// The seconds between two numbers on the ruler.
    pub fn tick(self) -> f64 {
        let least = LABEL_ROOM * self.across / f64::from(self.columns.span().max(1.0));
        TICKS.into_iter().find(|&tick| tick >= least).unwrap_or((least / 600.0).ceil() * 600.0)
    }
}
