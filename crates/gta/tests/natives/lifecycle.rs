use crate::{call, director, is, playing, requests};
use gta::Game;
use gta::rage::{CallError, Director, Value};
use scene::{EventKind, Request, Time, Vec3};

/// Loaded, active, playing, finished and skipped.
fn state(director: &mut Director) -> [u8; 5] {
    [
        "HAS_CUTSCENE_LOADED",
        "IS_CUTSCENE_ACTIVE",
        "IS_CUTSCENE_PLAYING",
        "HAS_CUTSCENE_FINISHED",
        "WAS_CUTSCENE_SKIPPED",
    ]
    .map(|native| is(director, native).into())
}

#[test]
fn a_scene_is_loaded_started_watched_and_cleared() {
    for (load, clear) in [("INIT_CUTSCENE", "CLEAR_CUTSCENE"), ("request_cutscene", "remove_cutscene")] {
        let mut director = director(Game::Iv);
        call!(director, "START_CUTSCENE");
        assert_eq!(state(&mut director), [0, 0, 0, 1, 0]);
        director.call(load, &["dock".into()]).unwrap();
        director.advance(Time::from_seconds(3.0));
        assert_eq!(state(&mut director), [1, 1, 0, 0, 0]);
        call!(director, "START_CUTSCENE", 0);
        director.advance(Time::from_seconds(12.999));
        assert_eq!((state(&mut director), director.frame().control), ([1, 1, 1, 0, 0], false));
        director.advance(Time::from_seconds(13.0));
        assert_eq!((state(&mut director), director.frame().control), ([1, 0, 0, 1, 0], true));
        director.call(clear, &[]).unwrap();
        assert_eq!(state(&mut director), [0, 0, 0, 1, 0]);
    }
}

#[test]
fn the_clocks_count_from_the_start_and_events_go_by_the_hosts() {
    let clocks = ["GET_CUTSCENE_TIME", "GET_CUTSCENE_AUDIO_TIME_MS", "GET_CUTSCENE_SECTION_PLAYING"];
    let read = |mut director: Director| clocks.map(|native| director.call(native, &[]).unwrap());
    assert_eq!(read(director(Game::Iv)), [0, -1, -1].map(Value::Int));
    assert_eq!(read(playing(2.5)), [2500, 2500, 0].map(Value::Int));
    assert_eq!(read(playing(5.5)), [5500, 1500, 1].map(Value::Int));
    assert_eq!(read(playing(99.0)), [10_000, -1, -1].map(Value::Int));
    let events = playing(99.0).take_events();
    let lines = events.iter().filter(|event| matches!(event.kind, EventKind::Dialogue { .. }));
    assert_eq!(Vec::from_iter(lines.map(|event| event.time.seconds())), [51.0, 57.0]);
}

#[test]
fn however_it_ends_the_player_is_placed_once_and_has_control() {
    type Ending = fn(&mut Director);
    let endings: [(Ending, [u8; 5]); 5] = [
        (Director::skip, [1, 0, 0, 1, 1]),
        (|it| _ = call!(it, "STOP_CUTSCENE", true), [1, 0, 0, 1, 0]),
        (|it| _ = call!(it, "STOP_CUTSCENE_IMMEDIATELY"), [0, 0, 0, 1, 0]),
        (|it| _ = call!(it, "CLEAR_NAMED_CUTSCENE", "DOCK"), [0, 0, 0, 1, 0]),
        (|it| it.advance(Time::from_seconds(70.0)), [1, 0, 0, 1, 0]),
    ];
    for (end, expected) in endings {
        let mut director = playing(2.0);
        director.take_events();
        end(&mut director);
        assert_eq!((state(&mut director), director.frame().control), (expected, true));
        director.clear();
        let placed = Request::PlacePlayer { position: Vec3::new(1.0, 2.0, 3.0) };
        assert_eq!(requests(&mut director).iter().filter(|request| **request == placed).count(), 1);
    }
}

#[test]
fn another_name_clears_nothing_and_a_new_load_forgets_the_skip() {
    let mut director = playing(2.0);
    call!(director, "CLEAR_NAMED_CUTSCENE", "harbour");
    assert!(director.is_playing());
    director.skip();
    call!(director, "CLEAR_CUTSCENE");
    assert!(director.was_skipped());
    call!(director, "INIT_CUTSCENE", "dock");
    assert!(!director.was_skipped());
}

#[test]
fn a_wrong_call_says_why_and_does_nothing() {
    let mut director = director(Game::Iv);
    let mut refusal = |name, arguments: &[Value]| director.call(name, arguments).unwrap_err();
    assert_eq!(refusal("FLY", &[]), CallError::Unknown("FLY".into()));
    assert_eq!(refusal("INIT_CUTSCENE", &[]).to_string(), "INIT_CUTSCENE takes 1 arguments, and was given 0");
    assert_eq!(
        refusal("INIT_CUTSCENE", &[4.into()]).to_string(),
        "argument 1 of INIT_CUTSCENE must be a string"
    );
    assert!(refusal("START_CUTSCENE_NOW", &["nowhere".into()]).to_string().contains("nowhere.cut"));
    assert!(!director.has_loaded() && director.take_events().is_empty());
}

#[test]
fn each_native_is_called_by_a_test() {
    let tests = [
        include_str!("lifecycle.rs"),
        include_str!("staging.rs"),
        include_str!("world.rs"),
        include_str!("main.rs"),
    ];
    let tests = tests.concat().to_uppercase();
    assert_eq!(
        Vec::from_iter(gta::rage::native_names().filter(|name| !tests.contains(&format!("\"{name}\"")))),
        [""; 0]
    );
}
