//! Takes one skip guard, or one call that leaves cinematic mode, out of a real map, and expects `check` to notice.
//!
//! Whether a mutant changes the outcome is decided without the checker: Esc is pressed on a grid of times, and what
//! the player then sees is compared with the untouched map.

mod common;

use common::outside::{corpus, read_map};
use cutscene::check::{Brief, check_scene};
use cutscene::{Command, EventKind, Scene, Time, Ui};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use warcraft::{Level, MapScene};

const GRID: Duration = Duration::from_millis(900);
/// Longer than any line that a skipped scene could be waiting for.
const AFTERMATH: Duration = Duration::from_secs(20);
const LONGEST_SCENE: Time = Time::from_millis(300_000);
/// Unless `CUTSCENE_ALL_MUTANTS` is set, one in so many is tried, and only in maps for one player.
const SAMPLE: usize = 5;

/// The lines to take out, from 0: a `return` under a test that follows a wait, or the end of cinematic mode.
fn targets(lines: &[String]) -> Vec<usize> {
    let plain: Vec<_> = lines.iter().map(|line| line.to_lowercase().replace([' ', '\t'], "")).collect();
    let waits = |line: &str| ["sleep", "wait", "transmission"].iter().any(|word| line.contains(word));
    let is_guard =
        |line: usize| plain[line] == "return" && plain[line - 1].starts_with("if") && waits(&plain[line - 2]);
    (2..plain.len())
        .filter(|&line| is_guard(line) || plain[line].starts_with("callcinematicmodebj(false"))
        .collect()
}

fn open(level: &Arc<Level>, cinematic: &str, audited: bool) -> Box<dyn Scene> {
    let mut options = warcraft::Options::default();
    (options.cinematic, options.audited) = (Some(cinematic.into()), audited);
    options.all_humans = true;
    Box::new(MapScene::open(level, &options).unwrap())
}

/// What the player sees and hears from a fork's time on, and where the units then stand.
fn aftermath(mut scene: Box<dyn Scene>, from: Time, skip: bool) -> String {
    let (player, mut events) = (scene.roster()[0], Vec::new());
    // Some maps take a vote.
    for voter in scene.roster().into_iter().filter(|_| skip) {
        scene.command(voter, Command::Cancel, &mut events);
    }
    scene.advance(from + AFTERMATH, &mut events);
    let frame = scene.frame(player);
    let is_over =
        !frame.windows.is_empty() || events.iter().any(|it| matches!(it.kind, EventKind::End { .. }));
    // A skip that fails either way is one outcome, however far the scene gets.
    if skip && !is_over && frame.ui == Ui::Cinematic {
        return "keeps the game".into();
    }
    let matters = |kind: &EventKind| match kind {
        EventKind::CinematicEnd | EventKind::Control { .. } => !is_over,
        kind => !matches!(kind, EventKind::Log(_)),
    };
    let shown: Vec<_> = events.iter().filter(|it| matters(&it.kind)).map(|it| (it.time, &it.kind)).collect();
    if is_over {
        return format!("{shown:?}");
    }
    let cast: Vec<_> = frame.actors.iter().map(|it| (&it.kind, it.position, it.paused)).collect();
    format!("{shown:?} {:?}", (frame.ui, frame.control, &frame.filter, frame.camera.eye, cast))
}

/// One for each time of Esc, and last the watched one.
fn outcomes(mut scene: Box<dyn Scene>) -> impl Iterator<Item = String> {
    let (mut now, mut is_over) = (Time::from_millis(50), false);
    std::iter::from_fn(move || {
        let mut events = Vec::new();
        (!is_over).then(|| scene.advance(now, &mut events))?;
        is_over = now >= LONGEST_SCENE
            || events.iter().any(|it| matches!(it.kind, EventKind::CinematicEnd | EventKind::End { .. }));
        now += GRID;
        Some(aftermath(scene.fork(), now - GRID, !is_over))
    })
}

fn findings(scene: Box<dyn Scene>) -> BTreeSet<String> {
    let mut brief = Brief::default();
    brief.first_only = true;
    let faults = check_scene(scene, &brief).faults.into_iter().filter(|it| it.finding.code != "not-modelled");
    faults
        .map(|it| format!("{:?}", (it.finding.code, it.finding.source, it.finding.message, it.skips)))
        .collect()
}

/// What a scene of the untouched map gives.
struct Baseline {
    outcomes: Vec<String>,
    findings: BTreeSet<String>,
}

impl Baseline {
    fn of(level: &Arc<Level>, scene: &str) -> Baseline {
        Baseline {
            outcomes: outcomes(open(level, scene, false)).collect(),
            findings: findings(open(level, scene, true)),
        }
    }

    /// Whether a mutant is found, if it changes the outcome.
    fn judge(&self, mutant: &Arc<Level>, scene: &str) -> Option<bool> {
        let is_changed = !outcomes(open(mutant, scene, false)).eq(self.outcomes.iter().cloned());
        is_changed.then(|| !findings(open(mutant, scene, true)).is_subset(&self.findings))
    }
}

/// For each mutant that changes the outcome: its line, and whether it is found.
fn mutants_of(path: &Path, stride: usize) -> Vec<(usize, bool)> {
    let text = String::from_utf8_lossy(&read_map(path).script.bytes).replace("\r\n", "\n");
    let lines: Vec<_> = text.split(['\n', '\r']).map(String::from).collect();
    let targets: Vec<_> = targets(&lines).into_iter().step_by(stride).collect();
    if targets.is_empty() || !["EndCinematic(", "END_CINEMATIC"].iter().any(|it| text.contains(it)) {
        return Vec::new();
    }
    let load = |lines: &[String]| {
        let mut map = read_map(path);
        map.script.bytes = lines.join("\n").into_bytes();
        Level::load(map).unwrap()
    };
    let original = load(&lines);
    let scenes = original.cinematics(&Default::default()).unwrap();
    if stride > 1
        && scenes.first().is_some_and(|scene| open(&original, &scene.name, false).roster().len() > 1)
    {
        return Vec::new();
    }
    let baselines = Vec::from_iter(scenes.iter().map(|_| OnceLock::new()));
    let judge = |target: usize| {
        let mut lines = lines.clone();
        lines[target].clear();
        let mutant = load(&lines);
        // A scene's triggers lie around its entry.
        let mut near: Vec<_> = scenes.iter().zip(&baselines).collect();
        near.sort_by_key(|(scene, _)| scene.source.line.abs_diff(target as u32));
        near.into_iter().take(2).find_map(|(scene, baseline)| {
            // Not `get_or_init`: while a check waits for the pool, its thread may take up another mutant.
            if baseline.get().is_none() {
                _ = baseline.set(Baseline::of(&original, &scene.name));
            }
            Some((target + 1, baseline.get().unwrap().judge(&mutant, &scene.name)?))
        })
    };
    targets.into_par_iter().filter_map(judge).collect()
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn nineteen_in_twenty_mutants_that_change_the_outcome_are_found() {
    let stride = if std::env::var_os("CUTSCENE_ALL_MUTANTS").is_some() { 1 } else { SAMPLE };
    let (mut changed, mut found) = (0, 0);
    let files = cutscene::check::inputs(corpus("warcraft"));
    for path in files.iter().filter(|path| {
        cutscene::list(path, &Default::default()).is_ok() && path.extension().is_some_and(|it| it != "w3n")
    }) {
        let mutants = mutants_of(path, stride);
        let missed: Vec<_> = mutants.iter().filter(|it| !it.1).map(|it| it.0).collect();
        if !mutants.is_empty() {
            println!("{}: {} change the outcome; missed at lines {missed:?}", path.display(), mutants.len());
        }
        (changed, found) = (changed + mutants.len(), found + mutants.len() - missed.len());
    }
    assert!(changed >= 4 && found * 100 >= changed * 95, "{found} of {changed}");
}
