//! Prints the tables of `docs/performance.md`. Needs `lua5.4` and GNU `time`, and for the second table
//! the corpus in `CUTSCENE_CORPUS`.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

const CUTSCENE: &str = env!("CARGO_BIN_EXE_cutscene");
const WORKLOADS: [&str; 4] = ["concat", "fib", "natives", "sieve"];
const ROUNDS: usize = 9;

fn run(command: &[&OsStr]) -> Output {
    let output = Command::new(command[0]).args(&command[1..]).output();
    let output = output.unwrap_or_else(|error| panic!("{} cannot be run: {error}", command[0].display()));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

/// The fastest of several whole runs, in milliseconds. The commands take turns, so noise hits all alike.
fn fastest<const N: usize>(commands: [&[&OsStr]; N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for _ in 0..ROUNDS {
        for (command, best) in commands.iter().zip(&mut best) {
            let start = Instant::now();
            run(command);
            *best = best.min(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    best
}

fn peak_megabytes(command: &[&OsStr]) -> f64 {
    let output = run(&[&["time", "-f", "%M"].map(OsStr::new)[..], command].concat());
    let kilobytes: f64 = String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap();
    kilobytes / 1e3
}

fn main() {
    println!("| Workload | `cutscene jass` | `lua5.4` | Ratio | Peak memory |\n|---|---|---|---|---|");
    for name in WORKLOADS {
        let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../bench").join(name);
        let (script, twin) = (stem.with_extension("j"), stem.with_extension("lua"));
        let jass = [OsStr::new(CUTSCENE), OsStr::new("jass"), script.as_os_str()];
        let lua = [OsStr::new("lua5.4"), twin.as_os_str()];
        assert_eq!(run(&jass).stdout, run(&lua).stdout, "{name} and its twin disagree");
        let [ours, theirs] = fastest([&jass, &lua]);
        println!(
            "| {name} | {ours:.0} ms | {theirs:.0} ms | {:.2} | {:.0} MB |",
            ours / theirs,
            peak_megabytes(&jass)
        );
    }

    let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") else { return };
    println!(
        "\n| Map | Scene time | `cutscene trace` | Times real time | Peak memory |\n|---|---|---|---|---|"
    );
    for (map, seconds) in
        [("missions/phy-1.w3x", 69), ("missions/nightelf-2.w3m", 71), ("films/stormbyte-1.w3x", 116)]
    {
        let (path, until) = (Path::new(&corpus).join("warcraft").join(map), format!("--until={seconds}"));
        let trace = [OsStr::new(CUTSCENE), OsStr::new("trace"), path.as_os_str(), OsStr::new(&until)];
        let [millis] = fastest([&trace]);
        let speed = f64::from(seconds) * 1e3 / millis;
        println!("| {map} | {seconds} s | {millis:.0} ms | {speed:.0} | {:.0} MB |", peak_megabytes(&trace));
    }
    checks(Path::new(&corpus));
    film(Path::new(&corpus));
}

/// A scene of one line every three seconds, which tests a flag after each.
fn long_scene(lines: usize) -> String {
    let line = "call TransmissionFromUnitWithNameBJ(GetPlayersAll(), guard, \"Guard\", null, \"Halt!\", bj_TIMETYPE_SET, 3, true)
        if skipped then\nreturn\nendif\n";
    include_str!("../tests/check/cases/sound-scene.j").replacen(
        "    call TransmissionFrom",
        &(line.repeat(lines) + "call TransmissionFrom"),
        1,
    )
}

fn checks(corpus: &Path) {
    println!("\n| `cutscene check` | Moments | Time | Peak memory |\n|---|---|---|---|");
    let measure = |label: &str, arguments: &[&OsStr]| {
        // What is found does not matter here, and an error would be a failed run.
        let quiet = [CUTSCENE, "check", "--json", "--allow", "control-not-restored"].map(OsStr::new);
        let check = [&quiet[..], arguments].concat();
        let report: serde_json::Value = serde_json::from_slice(&run(&check).stdout).unwrap();
        let ([millis], megabytes) = (fastest([&check]), peak_megabytes(&check));
        println!("| {label} | {} | {millis:.0} ms | {megabytes:.0} MB |", report["moments"]);
    };
    let mission = corpus.join("warcraft/missions/coop-5.w3x");
    let start = ["--do=1@1:chat -new", "--do=1@10:chat -new"].map(OsStr::new);
    measure("missions/coop-5.w3x, two players", &[mission.as_os_str(), start[0], start[1]]);
    let folder = tempfile::tempdir().unwrap();
    for lines in [35, 350] {
        let script = folder.path().join("scene.j");
        std::fs::write(&script, long_scene(lines)).unwrap();
        measure(&format!("A scene of {} s", lines * 3 + 6), &[script.as_os_str()]);
    }
}

/// One run, since it takes a minute.
fn film(corpus: &Path) {
    let (map, folder) = (corpus.join("warcraft/missions/phy-1.w3x"), tempfile::tempdir().unwrap());
    let output = folder.path().join("film.mp4");
    let render = [CUTSCENE, "render", "--until=69", "-o"].map(OsStr::new);
    let start = Instant::now();
    let megabytes = peak_megabytes(&[&render[..], &[output.as_os_str(), map.as_os_str()]].concat());
    let seconds = start.elapsed().as_secs_f64();
    println!(
        "\n| `cutscene render`, 1280x720 at 24 fps | Time | Frames a second | Peak memory |\n|---|---|---|---|"
    );
    println!(
        "| missions/phy-1.w3x, 69 s | {seconds:.0} s | {:.0} | {megabytes:.0} MB |",
        69.0 * 24.0 / seconds
    );
}
