//! Prints the table of `docs/fidelity.md`: how many of real maps' transmissions are shown, over all branches of
//! their dialogs. A transmission is a line of script that starts one. With `--missed`, names those that are not.
//!
//! `cargo run --release --example survey -- CORPUS/warcraft [--missed] [--data=DIR] [NAME…]`

use cutscene::{Command, EventKind, Options, Player, Scene, Source, Status, Time, Ui};
use std::collections::{BTreeSet, VecDeque};
use std::error::Error;
use std::path::Path;
use std::time::Duration;

const LONGEST_RUN: Time = Time::from_millis(1_200_000);
/// A mission's scene is over when the player has had the game back this long.
const SETTLED: Duration = Duration::from_secs(30);
const TICK: Duration = Duration::from_millis(500);
/// How many of the presses before it tell one branch from another.
const MEMORY: usize = 2;

struct Branch {
    scene: Box<dyn Scene>,
    now: Time,
    /// The latest buttons pressed, each by its dialog's labels and its index.
    presses: Vec<(Vec<String>, usize)>,
}

/// Runs until a dialog is open, and says whether one is.
fn run(branch: &mut Branch, player: Player, to_the_end: bool, shown: &mut BTreeSet<Source>) -> bool {
    let (mut events, mut busy) = (Vec::new(), branch.now);
    while branch.now < LONGEST_RUN && (to_the_end || branch.now - busy < SETTLED) {
        let progress = branch.scene.advance(branch.now + TICK, &mut events);
        branch.now = progress.time;
        if record(&mut events, player, shown) {
            busy = branch.now;
        }
        let frame = branch.scene.frame(player);
        if frame.ui == Ui::Cinematic {
            busy = branch.now;
        }
        if !frame.windows.is_empty() || progress.status != Status::Running {
            return progress.status != Status::Ended && !frame.windows.is_empty();
        }
    }
    false
}

fn record(events: &mut Vec<cutscene::Event>, player: Player, shown: &mut BTreeSet<Source>) -> bool {
    let lines =
        events.drain(..).filter(|it| it.player == player && matches!(it.kind, EventKind::Dialogue { .. }));
    lines.filter_map(|event| event.source).map(|source| shown.insert(source)).count() > 0
}

fn explore(scene: Box<dyn Scene>, to_the_end: bool, shown: &mut BTreeSet<Source>) {
    let player = scene.roster()[0];
    let mut branches = VecDeque::from([Branch { scene, now: Time::ZERO, presses: Vec::new() }]);
    let mut tried = BTreeSet::new();
    while let Some(mut branch) = branches.pop_front() {
        if !run(&mut branch, player, to_the_end, shown) {
            continue;
        }
        let Some(window) = branch.scene.frame(player).windows.pop() else { continue };
        let labels: Vec<_> = window.buttons.iter().map(ToString::to_string).collect();
        for index in 0..labels.len() {
            let mut presses = branch.presses[branch.presses.len().saturating_sub(MEMORY)..].to_vec();
            presses.push((labels.clone(), index));
            if tried.insert(presses.clone()) {
                let (mut scene, mut events) = (branch.scene.fork(), Vec::new());
                scene.command(player, Command::Button { window: window.id, index }, &mut events);
                record(&mut events, player, shown);
                branches.push_back(Branch { scene, now: branch.now, presses });
            }
        }
    }
}

/// The number of scenes, the transmissions that count, and those of them that were never shown.
fn survey(
    map: &Path,
    options: &Options,
    is_film: bool,
) -> Result<(usize, usize, Vec<Source>), cutscene::Error> {
    let contents = cutscene::list(map, options)?;
    let in_scenes = contents.scenes.iter().flat_map(|scene| scene.lines.clone());
    let wanted: BTreeSet<_> =
        if is_film { contents.lines.into_iter().collect() } else { in_scenes.collect() };
    let mut shown = BTreeSet::new();
    if is_film {
        explore(cutscene::open(map, options)?, true, &mut shown);
    }
    for scene in contents.scenes.iter().filter(|scene| !is_film && !scene.lines.is_empty()) {
        let mut options = options.clone();
        options.scene = Some(scene.name.clone());
        explore(cutscene::open(map, &options)?, false, &mut shown);
    }
    Ok((contents.scenes.len(), wanted.len(), wanted.difference(&shown).cloned().collect()))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, mut arguments): (VecDeque<_>, _) =
        std::env::args().skip(1).partition(|it| it.starts_with("--"));
    let names_missed = flags.iter().any(|it| it == "--missed");
    let mut options = Options::default();
    options.data.extend(flags.iter().filter_map(|it| it.strip_prefix("--data=")).map(Into::into));
    let corpus = arguments.pop_front().ok_or("give the folder that holds `films` and `missions`")?;
    let (mut all, mut missed) = (0, 0);
    println!("| Map | Scenes | Transmissions | Shown |\n|---|---|---|---|");
    for folder in ["films", "missions"] {
        let entries = std::fs::read_dir(Path::new(&corpus).join(folder))?;
        for map in entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<BTreeSet<_>>>()? {
            let name = format!("{folder}/{}", map.file_name().unwrap_or_default().display());
            if !arguments.is_empty() && !arguments.iter().any(|part| name.contains(part)) {
                continue;
            }
            let (scenes, count, unseen) = survey(&map, &options, folder == "films")?;
            println!("| {name} | {scenes} | {count} | {} |", count - unseen.len());
            if names_missed {
                unseen.iter().for_each(|line| eprintln!("not shown: {name} {line}"));
            }
            (all, missed) = (all + count, missed + unseen.len());
        }
    }
    println!("| All | | {all} | {} ({:.1}%) |", all - missed, 100.0 * (all - missed) as f64 / all as f64);
    Ok(())
}
