//! A game's loop around a cutscene, with no graphics.
//!
//! `cargo run --example game_loop -- [INPUT [SECONDS]]` plays any input, and skips it after so many seconds.

use cutscene::{EventKind, Options, Runtime, State};
use std::time::Duration;

const FRAME: Duration = Duration::from_micros(16_667);
/// How long this game's player takes to press a key at a hold point.
const THINKING: u32 = 90;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let input =
        arguments.next().unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/gate.scene.json").into());
    let skip_after = arguments.next().map(|seconds| seconds.parse::<f64>()).transpose()?;
    let timeline = cutscene::timeline(input, &Options::default())?;

    // Events can be listed without playing, so that a game can load what they need.
    for event in timeline.events(.., Default::default()) {
        if let EventKind::Sound { file, .. } = event.kind {
            println!("preload {file}");
        }
    }

    let (mut runtime, mut events, mut waited) = (Runtime::new(timeline), Vec::new(), 0);
    while runtime.state() != State::Over {
        runtime.advance(FRAME, &mut events);
        waited = if runtime.state() == State::Held { waited + 1 } else { 0 };
        if waited == THINKING {
            runtime.resume(&mut events);
            waited = 0;
        }
        if skip_after.is_some_and(|seconds| runtime.time().seconds() >= seconds) {
            runtime.stop("skipped", &mut events);
        }

        // A game would draw this.
        let frame = runtime.frame();
        for event in events.drain(..) {
            let news = match event.kind {
                EventKind::Control { on } => format!("control {}", if on { "is back" } else { "is taken" }),
                EventKind::Cut { .. } => {
                    format!("camera at {:.1}, {} on stage", frame.camera.eye, frame.actors.len())
                }
                EventKind::Dialogue { speaker, text, .. } => format!("{speaker}: {text}"),
                EventKind::Marker { name, holds } => {
                    format!("{} {name}", if holds { "hold" } else { "marker" })
                }
                EventKind::Host(request) => format!("the game is asked: {request}"),
                EventKind::End { reason } => reason,
                _ => continue,
            };
            println!("{} {}", event.time, news.replace(char::is_control, " "));
        }
    }
    Ok(())
}
