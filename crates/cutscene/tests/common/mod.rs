//! What several of the tests need.

#![allow(dead_code, reason = "each test uses its own share")]

pub mod outside;

use cutscene::{Limit, Options, Plan, Scene, Time};
use proptest::test_runner::{Config, RngSeed};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub fn at(seconds: f64) -> Time {
    Time::from_seconds(seconds)
}

/// A path from the folder of these tests.
pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

/// Opens one of `scripts`.
pub fn script(name: &str, options: &Options) -> Box<dyn Scene> {
    cutscene::open(fixture("scripts").join(name), options).unwrap()
}

/// A file in a folder of its own, which lasts as long as the first value.
pub fn saved(name: &str, bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    (folder, path)
}

/// What is in a folder, in order. There must be something.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths
}

/// A run whose dialogs are answered for it. The cues are written as for `--do`.
pub fn unattended(limit: Limit, cues: &[&str]) -> Plan {
    let mut plan = Plan::default();
    (plan.limit, plan.answer_dialogs) = (limit, true);
    plan.cues = cues.iter().map(|cue| cue.parse().unwrap()).collect();
    plan
}

/// The largest of some errors. By `f32::max` alone, a NaN or no error at all would pass any tolerance.
#[track_caller]
pub fn worst(errors: impl IntoIterator<Item = f32>) -> f32 {
    let errors = errors.into_iter().inspect(|error| assert!(error.is_finite(), "an error is {error}"));
    errors.reduce(f32::max).expect("nothing was compared")
}

/// So many cases of a property, and the same ones in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Throws that depend only on a seed.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
