//! Times on the wall clock, in milliseconds.
#![allow(dead_code, reason = "each benchmark uses a part")]

use cutscene::{Options, Plan, Session};
use std::path::Path;
use std::time::Instant;

/// The result is dropped after the clock has stopped.
pub fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

pub fn fastest(rounds: usize, measure: impl FnMut() -> f64) -> f64 {
    std::iter::repeat_with(measure).take(rounds).fold(f64::MAX, f64::min)
}

/// A share of a scene to seek to. Steps of the golden ratio cover it evenly, and jump both ways.
pub fn scattered(index: f64) -> f64 {
    (index * 0.618_033_988_75).fract()
}

pub fn unattended(path: &Path) -> Session {
    let mut plan = Plan::default();
    plan.answer_dialogs = true;
    Session::new(cutscene::open(path, &Options::default()).unwrap(), plan).unwrap()
}
