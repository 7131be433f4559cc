//! A scene of GTA V, played. An input is in the tests' shorthand for the XML, so that most changes keep it well-formed.

#![no_main]

#[allow(dead_code)]
#[path = "../../crates/gta/tests/gta_v/fixture.rs"]
mod fixture;

use fixture::Fixture;
use harness::seeds;

harness::target!(|| seeds::files(&[".v-scene"]), run, harness::mutate::words);

fn run(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let start = Fixture::new(lines.next().unwrap_or_default());
    if let Some(Ok(timeline)) = lines.try_fold(start, add).map(|scene| scene.try_to_play()) {
        harness::timeline::play(&timeline);
    }
}

fn add(scene: Fixture, line: &str) -> Option<Fixture> {
    Some(match Vec::from_iter(line.split(' '))[..] {
        ["object", id, kind, ref fields @ ..] => scene.object(id.parse().ok()?, kind, &fields.join(" ")),
        ["event", time, id, object, ref fields @ ..] => {
            scene.event(time.parse().ok()?, id.parse().ok()?, object.parse().ok()?, &fields.join(" "))
        }
        ["section", index, seconds, ref clips @ ..] => {
            let clips: Option<Vec<_>> = clips.as_chunks().0.iter().map(clip).collect();
            scene.section(index.parse().ok()?, seconds.parse().ok()?, &clips?)
        }
        _ => scene,
    })
}

fn clip<'a>(&[name, track, x, y, z]: &[&'a str; 5]) -> Option<(&'a str, u8, [f32; 3])> {
    Some((name, track.parse().ok()?, [x.parse().ok()?, y.parse().ok()?, z.parse().ok()?]))
}
