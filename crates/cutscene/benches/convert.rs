//! Prints what a frame of a camera-and-text timeline costs a game. With the corpus in `CUTSCENE_CORPUS` it also prints
//! how long scenes of about 100 s take to convert, from opening the input to the finished files.

mod timing;

use cutscene::{Conversion, Curve, Format, Line, Options, Runtime, State, Time, Timeline, Vec3};
use std::hint::black_box;
use std::path::Path;
use std::time::Duration;
use timing::{fastest, millis};

const FRAME: Duration = Duration::from_micros(16_667);
const ROUNDS: usize = 5;
const SCENES: [&str; 2] = ["gta/sa/cuts/intro1a.cut", "warcraft/films/stormbyte-1.w3x"];

/// Ten minutes, with camera keys at 30 Hz, a cut every 5 s and a line every 4 s.
fn timeline() -> Timeline {
    let at = |frame: u64| Time::from_micros(frame * 1_000_000 / 30);
    let circle = |frame| Vec3::new((frame as f32 * 0.01).cos(), (frame as f32 * 0.01).sin(), 0.2);
    let mut timeline = Timeline::default();
    timeline.end = at(18_000);
    timeline.camera.eye = Curve::linear((0..=18_000).map(|frame| (at(frame), circle(frame) * 9.0)));
    timeline.camera.target = Curve::linear((0..=18_000).map(|frame| (at(frame), circle(frame))));
    timeline.camera.fov = Curve::linear((0..=120).map(|shot| (at(shot * 150), 40.0 + (shot % 5) as f32)));
    timeline.camera.cuts = (0..120).map(|shot| at(shot * 150)).collect();
    let line = |index: u64| {
        Line::new(at(index * 120), Duration::from_millis(3500), "We cross before the light goes.")
    };
    timeline.lines = (0..150).map(line).collect();
    timeline
}

fn main() {
    let (runtime, mut frames, mut events) = (Runtime::new(timeline()), 0, Vec::new());
    let mut play = || {
        let mut runtime = runtime.clone();
        frames = 0;
        while runtime.state() != State::Over {
            runtime.advance(FRAME, &mut events);
            black_box((runtime.frame(), events.drain(..)));
            frames += 1;
        }
    };
    let whole = fastest(ROUNDS, || millis(&mut play));
    println!("\nAdvancing and sampling: {:.2} µs a frame\n", whole * 1e3 / f64::from(frames));

    let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") else { return };
    let folder = tempfile::tempdir().unwrap();
    let formats = ["scene", "glb", "otio", "srt", "gta-sa", "jass"];
    println!("| Scene | Length | {} |\n|---|---|{}", formats.join(" | "), "---|".repeat(formats.len()));
    for scene in SCENES {
        let input = Path::new(&corpus).join(scene);
        let convert = |name: &str| {
            let mut conversion = Conversion::default();
            conversion.format = Format::named(name);
            cutscene::convert(&input, Some(&folder.path().join("out")), &Options::default(), conversion)
                .unwrap();
        };
        let times =
            formats.map(|name| format!("{} ms", fastest(ROUNDS, || millis(|| convert(name))).floor()));
        let length = cutscene::timeline(&input, &Options::default()).unwrap().end.seconds();
        println!("| {scene} | {length:.0} s | {} |", times.join(" | "));
    }
}
