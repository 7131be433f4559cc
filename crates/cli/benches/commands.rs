//! Prints what `trace`, `check` and `render` cost. Needs the corpus in `CUTSCENE_CORPUS`, and `ffmpeg`.

mod cost;

use cost::{CUTSCENE, Cost, fastest, run};
use std::ffi::OsStr;
use std::path::Path;

const ROUNDS: usize = 9;

fn main() {
    let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") else { return };
    println!(
        "| Map | Scene time | `cutscene trace` | Times real time | Peak memory |\n|---|---|---|---|---|"
    );
    for (map, seconds) in
        [("missions/phy-1.w3x", 69), ("missions/nightelf-2.w3m", 71), ("films/stormbyte-1.w3x", 116)]
    {
        let (path, until) = (Path::new(&corpus).join("warcraft").join(map), format!("--until={seconds}"));
        let trace = [OsStr::new(CUTSCENE), OsStr::new("trace"), path.as_os_str(), OsStr::new(&until)];
        let [Cost { wall_millis: millis, megabytes, .. }] = fastest(ROUNDS, [&trace]);
        let speed = f64::from(seconds) * 1e3 / millis;
        println!("| {map} | {seconds} s | {millis:.0} ms | {speed:.0} | {megabytes:.0} MB |");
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
        let [Cost { wall_millis: millis, megabytes, output, .. }] = fastest(ROUNDS, [&check]);
        let report: serde_json::Value = serde_json::from_slice(&output).unwrap();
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
    let Cost { wall_millis, megabytes, .. } =
        run(&[&render[..], &[output.as_os_str(), map.as_os_str()]].concat());
    let seconds = wall_millis / 1e3;
    println!(
        "\n| `cutscene render`, 1280x720 at 24 fps | Time | Frames a second | Peak memory |\n|---|---|---|---|"
    );
    println!(
        "| missions/phy-1.w3x, 69 s | {seconds:.0} s | {:.0} | {megabytes:.0} MB |",
        69.0 * 24.0 / seconds
    );
}
