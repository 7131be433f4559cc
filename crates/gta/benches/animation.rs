//! Prints the GTA table of `docs/performance.md`. Needs the corpus in `CUTSCENE_CORPUS`, and for the
//! peer's figure a Python with `rwfury` in `CUTSCENE_PYTHON`.

use gta::{Director, Files, Game, Library};
use gta_files::ifp::Package;
use scene::Time;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const ACTORS: usize = 50;

/// In milliseconds, sorted.
fn timings(rounds: u64, mut work: impl FnMut(u64)) -> Vec<f64> {
    let time = |round| {
        let start = Instant::now();
        work(round);
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut timings: Vec<_> = (0..rounds).map(time).collect();
    timings.sort_by(f64::total_cmp);
    timings
}

fn rwfury_millis(file: &Path) -> Option<f64> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../gta-files/tests/rwfury_values.py");
    let output = Command::new(std::env::var_os("CUTSCENE_PYTHON")?)
        .args([script, "--time"])
        .arg(file)
        .output()
        .ok()?;
    String::from_utf8_lossy(&output.stdout).trim().parse().ok().map(|seconds: f64| seconds * 1e3)
}

fn main() {
    let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") else { return };
    let game = PathBuf::from(corpus).join("gta/sa");
    println!("\n| Work | Ours | `rwfury` |\n|---|---|---|");

    let file = game.join("ifp/ped.ifp");
    let load =
        timings(200, |_| drop(black_box(Package::parse("ped.ifp", &std::fs::read(&file).unwrap()).unwrap())))
            [0];
    let peer =
        rwfury_millis(&file).map(|millis| format!("{millis:.0} ms, {:.0} times as long", millis / load));
    println!("| Load `ped.ifp` | {load:.2} ms | {} |", peer.as_deref().unwrap_or("not run"));

    let mut files = Files::new(Game::SanAndreas);
    files.add_folder(&game, true);
    let mut director = Director::new(Library::new(files, None).unwrap());
    director.load("mission1");
    // Each actor has its own copy of the keys, as in a real cast.
    for name in director.animation_names().iter().cycle().take(ACTORS) {
        let object = director.create_object(name).unwrap();
        director.animate(object, name);
    }
    director.start();
    let timeline = director.timeline();
    let frames = timings(400, |round| drop(black_box(timeline.frame(Time::from_micros(round * 16_667)))));
    println!("| A frame of {ACTORS} skinned actors | {:.2} ms | |", frames[frames.len() / 2]);
}
