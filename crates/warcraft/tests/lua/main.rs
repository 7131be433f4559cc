//! Small Lua scripts, and what a player sees of them.

mod language;
mod limits;
mod repeating;
mod scenes;
mod threads;
mod translation;

use scene::{Event, EventKind, Finding, Scene, Time};
use warcraft::{Level, MapScene, Options};
use warcraft_files::{Language, Map, Script};

fn map(text: &str) -> Map {
    Map::bare(Script { name: "war3map.lua".into(), language: Language::Lua, bytes: text.into() })
}

fn open(map: Map) -> MapScene {
    MapScene::open(&Level::load(map).unwrap_or_else(|error| panic!("{error}")), &Options::default()).unwrap()
}

/// `body` begins on line 1, and runs as `main`.
fn scene(body: &str) -> MapScene {
    open(map(&format!("function main() InitBlizzard() {body}\nend")))
}

/// Messages, lines and deaths, each with its time in milliseconds unless that is 0.
fn transcript(events: &[Event]) -> Vec<String> {
    let line = |event: &Event| {
        let text = match &event.kind {
            EventKind::Message { text, .. } | EventKind::Dialogue { text, .. } => text.clone(),
            EventKind::ThreadDied { reason, .. } => format!("died: {reason}"),
            EventKind::End { reason } => format!("end: {reason}"),
            _ => return None,
        };
        Some(if event.time == Time::ZERO { text } else { format!("{text}@{}", event.time.micros() / 1000) })
    };
    events.iter().filter_map(line).collect()
}

fn heard(scene: &mut dyn Scene, until: f64) -> Vec<String> {
    let mut events = Vec::new();
    scene.advance(Time::from_seconds(until), &mut events);
    transcript(&events)
}

fn said(body: &str) -> Vec<String> {
    heard(&mut scene(body), 100.0)
}

fn death(mut scene: MapScene) -> Finding {
    heard(&mut scene, 100.0);
    scene.findings().into_iter().find(|finding| finding.code == "thread-died").expect("no thread died")
}
