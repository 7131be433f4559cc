//! The rules of the runtime, and a host's own natives.

mod common;

use common::{seeded, unattended};
use cutscene::{Call, Event, EventKind, HostNative, Limit, Line, Marker, Options, Playhead, Request};
use cutscene::{Runtime, Session, State, Time, Timeline};
use proptest::prelude::*;
use std::time::Duration;

fn at(seconds: u64) -> Time {
    Time::from_millis(seconds * 1000)
}

/// Ten seconds. Must-run requests are in capitals, and the marker at 6 s holds.
fn timeline() -> Timeline {
    let mut timeline = Timeline::default();
    timeline.end = at(10);
    for (seconds, name) in [(0, "A"), (2, "b"), (4, "C"), (6, "D"), (8, "e"), (10, "F")] {
        let mut cue =
            cutscene::HostCue::new(at(seconds), Request::Custom { name: name.into(), data: "null".into() });
        cue.must_run = name == name.to_uppercase();
        timeline.cues.push(cue);
    }
    timeline.lines.push(Line::new(at(3), Duration::from_secs(2), "line"));
    timeline.markers = vec![Marker::new(at(1), "mark"), Marker::new(at(6), "hold")];
    timeline.markers[1].holds = true;
    timeline
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Advance(u64),
    Seek(u64),
    Skip,
    Pause,
    Resume,
}
use Step::{Advance, Pause, Resume, Seek, Skip};

fn take(runtime: &mut Runtime, step: Step, events: &mut Vec<Event>) {
    match step {
        Advance(seconds) => runtime.advance(Duration::from_secs(seconds), events),
        Seek(seconds) => runtime.seek(at(seconds), events),
        Skip => _ = runtime.skip(events),
        Pause => runtime.pause(events),
        Resume => runtime.resume(events),
    }
}

fn word(event: &Event) -> Option<&str> {
    Some(match &event.kind {
        EventKind::CinematicStart => "(",
        EventKind::CinematicEnd => ")",
        EventKind::Host(Request::Custom { name, .. }) | EventKind::Marker { name, .. } => name,
        EventKind::Dialogue { text, .. } | EventKind::End { reason: text } => text,
        _ => return None,
    })
}

/// What each step told, and the state after it.
fn told(steps: &[Step]) -> Vec<(String, State)> {
    let mut runtime = Runtime::new(timeline());
    let tell = |&step: &Step| {
        let mut events = Vec::new();
        take(&mut runtime, step, &mut events);
        (Vec::from_iter(events.iter().filter_map(word)).join(" "), runtime.state())
    };
    steps.iter().map(tell).collect()
}

#[track_caller]
fn assert_story(story: &[(Step, &str, State)]) {
    let steps = Vec::from_iter(story.iter().map(|it| it.0));
    assert_eq!(told(&steps), Vec::from_iter(story.iter().map(|it| (it.1.to_owned(), it.2))));
}

#[test]
fn a_hold_stops_time_until_it_is_resumed() {
    assert_story(&[
        (Advance(99), "( A mark b line C D hold", State::Held),
        (Advance(99), "", State::Held),
        (Pause, "", State::Paused),
        (Resume, "", State::Held),
        (Resume, "", State::Playing),
        (Advance(3), "e", State::Playing),
        (Advance(1), "F ) finished", State::Over),
    ]);
}

#[test]
fn a_seek_makes_only_what_must_run_and_only_once() {
    assert_story(&[
        (Seek(8), "( A C D e", State::Playing),
        (Seek(1), "mark", State::Playing),
        (Advance(4), "b line", State::Playing),
        (Pause, "", State::Paused),
        (Seek(6), "hold", State::Paused),
        (Resume, "", State::Held),
        (Seek(99), "F ) finished", State::Over),
        (Seek(9), "(", State::Playing),
        (Advance(1), ") finished", State::Over),
    ]);
}

#[test]
fn a_skip_works_under_a_pause_and_before_the_start() {
    assert_story(&[
        (Advance(2), "( A mark b", State::Playing),
        (Pause, "", State::Paused),
        (Skip, "C D F ) skipped", State::Over),
    ]);
    assert_story(&[(Skip, "A C D F skipped", State::Over), (Advance(1), "", State::Over)]);
}

#[test]
fn an_unskippable_scene_only_stops() {
    let mut timeline = timeline();
    timeline.unskippable = true;
    let (mut runtime, mut events) = (Runtime::new(timeline), Vec::new());
    runtime.advance(Duration::from_secs(1), &mut events);
    assert!(!runtime.skip(&mut events) && !runtime.frame().control);
    runtime.stop("level unloaded", &mut events);
    assert!(runtime.frame().control);
}

#[test]
fn an_unattended_session_goes_on_from_a_hold_after_two_seconds() {
    let plan = unattended(Limit::Settled, &[]);
    let mut session = Session::new(Box::new(Playhead::new(timeline().into())), plan).unwrap();
    let events = session.run_until(at(60));
    let late = events
        .iter()
        .filter(|timed| timed.real_time > at(6))
        .filter_map(|it| Some((word(&it.event)?, it.real_time)));
    assert_eq!(Vec::from_iter(late), [("e", at(10)), ("F", at(12)), (")", at(12)), ("finished", at(12))]);
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        (0..5u64).prop_map(Advance),
        (0..12u64).prop_map(Seek),
        Just(Skip),
        Just(Pause),
        Just(Resume)
    ];
    prop::collection::vec(step, 0..30)
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn whatever_is_done_each_must_run_request_is_made_once_and_the_screen_comes_back(mut steps in steps()) {
        steps.push(Skip);
        let story = Vec::from_iter(told(&steps).into_iter().map(|it| it.0)).concat();
        prop_assert_eq!(story.matches(char::is_uppercase).collect::<String>(), "ACDF");
        let brackets: String = story.matches(['(', ')']).collect();
        prop_assert_eq!(brackets.replace("()", ""), "");
    }

    #[test]
    fn slicing_time_changes_no_event(micros in 1000..3_000_000u64) {
        let run = |span| {
            let (mut runtime, mut events) = (Runtime::new(timeline()), Vec::new());
            while runtime.state() != State::Over {
                runtime.advance(span, &mut events);
                runtime.resume(&mut events);
            }
            events
        };
        prop_assert_eq!(run(Duration::from_micros(micros)), run(Duration::MAX));
    }
}

#[test]
fn a_hosts_natives_answer_and_ask() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/toll.j");
    let findings = cutscene::open(script, &Options::default()).unwrap().findings();
    assert!(
        findings.iter().any(|finding| finding.code == "script-error" && finding.message.contains("TollFor"))
    );
    let mut options = Options::default();
    options.natives = vec![
        HostNative::new("TollFor", |_: &mut Call, riders: i32| 5 * riders),
        HostNative::new("Unlock", |call: &mut Call, name: String| {
            call.request(Request::Custom { name, data: "1".into() })
        }),
    ];
    assert_eq!(options.natives[0].declaration(), "native TollFor takes integer a returns integer\n");
    let mut events = Vec::new();
    cutscene::open(script, &options).unwrap().advance(at(9), &mut events);
    let told =
        events.iter().filter_map(|event| Some((event.time, word(event)?, event.source.as_ref()?.line)));
    assert_eq!(
        Vec::from_iter(told),
        [(at(0), "Four riders? That is 20 silver.", 3), (at(3), "north gate", 5)]
    );
}
