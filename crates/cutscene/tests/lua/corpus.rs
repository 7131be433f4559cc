//! Real maps.

use crate::common::outside::{maps, read_map};
use crate::common::{files, unattended};
use cutscene::{Event, EventKind, Frame, Limit, Session, Time};
use warcraft::{Level, MapScene};
use warcraft_files::Map;

const FIVE_MINUTES: Time = Time::from_millis(300_000);

fn session(map: Map, limit: Limit) -> Session {
    let scene = MapScene::open(&Level::load(map).unwrap(), &Default::default()).unwrap();
    Session::new(Box::new(scene), unattended(limit, &[])).unwrap()
}

/// The events, and a frame every 1.7 s.
fn watch(map: Map, limit: Limit) -> (Vec<Event>, Vec<Frame>) {
    let (mut session, mut events, mut frames) = (session(map, limit), Vec::new(), Vec::new());
    while session.stop().is_none() {
        let next = Time::from_millis(1700 * frames.len() as u64);
        events.extend(session.run_until(next).into_iter().map(|timed| timed.event));
        frames.push(session.frame().clone());
    }
    (events, frames)
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn the_lua_maps_run_for_five_minutes_alike_every_time() {
    for path in files(&maps("lua")) {
        let [first, second] = [(); 2].map(|()| watch(read_map(&path), Limit::Until(FIVE_MINUTES)));
        assert!(first == second, "{}", path.display());
        assert_eq!(first.1.last().unwrap().time, FIVE_MINUTES, "{}", path.display());
        let death = first.0.iter().find(|event| matches!(event.kind, EventKind::ThreadDied { .. }));
        assert_eq!(death, None, "{}", path.display());
        if path.ends_with("peon-campaign.w3x") {
            let line = first.0.iter().find(|event| matches!(event.kind, EventKind::Dialogue { .. })).unwrap();
            assert!((10.0..12.0).contains(&line.time.seconds()), "{line:?}");
        }
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn a_seek_shows_what_playing_does() {
    for path in files(&maps("lua")) {
        let frames = watch(read_map(&path), Limit::Until(Time::from_millis(60_000))).1;
        let mut session = session(read_map(&path), Limit::Until(FIVE_MINUTES));
        session.record([]);
        for index in [30, 7, 8, 20, 2] {
            session.seek(Time::from_millis(1700 * index));
            assert!(*session.frame() == frames[index as usize], "{} at {index}", path.display());
        }
    }
}

/// A cast is a `return` that stands right before another.
fn uses_the_return_bug(map: &Map) -> bool {
    let text = String::from_utf8_lossy(&map.script.bytes);
    let lines = Vec::from_iter(text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()));
    lines.windows(2).any(|pair| pair.iter().all(|line| line.starts_with("return ")))
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_film_in_translation_has_the_same_dialogue_and_camera() {
    let mut lines = 0;
    for path in files(&maps("films")).into_iter().filter(|path| !uses_the_return_bug(&read_map(path))) {
        let [original, translated] =
            [read_map(&path), warcraft::translate_map(read_map(&path), &[]).unwrap()].map(|map| {
                let (events, frames) = watch(map, Limit::Settled);
                let shown = events
                    .into_iter()
                    .filter(|it| matches!(it.kind, EventKind::Dialogue { .. } | EventKind::Cut { .. }));
                let shown =
                    Vec::from_iter(shown.map(|it| (it.time, it.kind, it.source.map(|source| source.line))));
                (shown, Vec::from_iter(frames.into_iter().map(|frame| frame.camera)))
            });
        original.0.iter().zip(&translated.0).for_each(|(a, b)| assert_eq!(a, b, "{}", path.display()));
        assert!(original == translated, "{}", path.display());
        lines += original.0.len();
    }
    assert!(lines > 100);
}
