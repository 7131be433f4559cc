//! Prints the GTA IV table of `docs/performance.md`. Needs the corpus in `CUTSCENE_CORPUS`, and Linux.

use gta::rage::{self, Staging};
use gta::{Files, Game, Library};
use gta_files::wad::Dictionary;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const WAD: &str = "rom1_a_0.wad";
const RUNS: usize = 15;

type Work = (&'static str, fn(&Path));

const WORK: [Work; 2] = [("Read, inflate and decode", decode), ("All, to the first frame", first_frame)];

fn decode(folder: &Path) {
    black_box(Dictionary::parse(WAD, &std::fs::read(folder.join(WAD)).unwrap()).unwrap());
}

/// The other sections' dictionaries are left out, so whoever is on stage first is of this one.
fn first_frame(folder: &Path) {
    let mut files = Files::new(Game::Iv);
    for name in ["intro.cut", WAD] {
        files.add_file(name, &folder.join(name));
    }
    let timeline = rage::timeline(&Library::new(files, None).unwrap(), "intro", &Staging::default()).unwrap();
    let animated = timeline.performers.iter().find(|performer| !performer.clip.length.is_zero()).unwrap();
    assert!(!black_box(timeline.frame(animated.spans[0].start)).actors.is_empty());
}

/// Prints the milliseconds that the work takes, and the megabytes that this process has ever held.
fn measure(work: fn(&Path), folder: &Path) {
    let start = Instant::now();
    work(folder);
    let millis = start.elapsed().as_secs_f64() * 1e3;
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let kibibytes: f64 = peak.trim_end_matches("kB").trim().parse().unwrap();
    println!("{millis} {}", kibibytes * 1024.0 / 1e6);
}

fn main() {
    let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") else { return };
    if let Some((_, work)) = WORK.iter().find(|(name, _)| std::env::args().any(|argument| argument == *name))
    {
        return measure(*work, &PathBuf::from(corpus).join("gta/iv/cuts"));
    }
    println!("\n| `{WAD}` | Median | Fastest | Peak memory |\n|---|---|---|---|");
    for (name, _) in WORK {
        // A process for each run, since fresh memory is much of the cost.
        let run = |_| {
            let output = Command::new(std::env::current_exe().unwrap()).arg(name).output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            let figures = String::from_utf8(output.stdout).unwrap();
            let (millis, megabytes) = figures.trim().split_once(' ').unwrap();
            (millis.parse::<f64>().unwrap(), megabytes.parse::<f64>().unwrap())
        };
        let (mut times, peaks): (Vec<_>, Vec<_>) = (0..RUNS).map(run).unzip();
        times.sort_by(f64::total_cmp);
        let peak = peaks.into_iter().fold(0.0, f64::max);
        println!("| {name} | {:.0} ms | {:.0} ms | {peak:.0} MB |", times[RUNS / 2], times[0]);
    }
}
