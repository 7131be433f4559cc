use super::*;
use playback::{Limit, Plan};
use scene::{EventKind, Playhead, Timeline, Ui};
use std::cell::RefCell;
use std::sync::Arc;

thread_local! {
    static PRINTED: RefCell<Vec<String>> = RefCell::default();
}

/// A minute's timeline, which Esc ends.
fn start(script: &str, frame_limit: Option<u32>) -> (Console, Session) {
    let mut timeline = Timeline::default();
    timeline.end = Time::from_millis(60_000);
    let session = Session::new(Box::new(Playhead::new(Arc::new(timeline))), Plan::default()).unwrap();
    let console = Console::new(|text| PRINTED.with_borrow_mut(|printed| printed.push(text.into())));
    (console.scripted(Script::typed(script).unwrap(), frame_limit), session)
}

/// Runs in slices of so many nanoseconds, and returns the times of Esc.
fn run(console: &mut Console, session: &mut Session, slice: u64) -> Vec<Time> {
    let mut events = Vec::new();
    while console.is_busy() {
        events.extend(console.advance(session, Duration::from_nanos(slice)));
    }
    let skips = events.iter().filter(|timed| matches!(timed.event.kind, EventKind::Skip { .. }));
    skips.map(|timed| timed.event.time).collect()
}

const SECOND: u64 = 1_000_000_000;

#[test]
fn commands_keep_their_times_at_any_rate_of_pictures() {
    for slice in [SECOND / 144, SECOND / 60, 28_000_000, 3 * SECOND, 100 * SECOND] {
        let (mut console, mut session) = start(&format!("{} cmd cancel", "wait;".repeat(150)), Some(280));
        assert_eq!(run(&mut console, &mut session, slice), [Time::from_millis(4200)]);
        assert_eq!(session.frame().ui, Ui::Game);

        let (mut console, mut session) = start("", Some(280));
        run(&mut console, &mut session, slice);
        assert_eq!(session.frame().time, Time::from_millis(280 * 28));
    }
}

#[test]
fn the_limit_lets_its_own_frame_run_and_says_what_it_cut() {
    for (limit, printed) in [
        (11, &["a", "b"][..]),
        (10, &["a", "warning: the frame limit cut the script short, with 1 command still to run."]),
    ] {
        let (mut console, mut session) = start("wait 10; echo a; wait; echo b", Some(limit));
        run(&mut console, &mut session, SECOND);
        console.finish().unwrap();
        assert_eq!(PRINTED.take(), printed);
    }
}

#[test]
fn quit_ends_the_run_where_it_stands() {
    let (mut console, mut session) = start("wait 5; quit; echo never", Some(100));
    run(&mut console, &mut session, SECOND);
    console.finish().unwrap();
    assert_eq!((session.frame().time, PRINTED.take().len()), (Time::from_millis(140), 0));
}

#[test]
fn a_script_outlives_its_scene_but_not_the_sessions_limit() {
    let (mut console, mut session) = start("cancel; wait 80; echo after; cancel", None);
    run(&mut console, &mut session, SECOND);
    assert_eq!(PRINTED.take(), ["after", "warning: the command was not sent: the scene is over."]);

    let (mut console, mut session) = start("wait 80; echo after", None);
    session.set_limit(Limit::Until(Time::from_millis(1000)));
    run(&mut console, &mut session, SECOND);
    console.finish().unwrap();
    assert!(PRINTED.take()[0].contains("the end of the run cut the script short"));
}

#[test]
fn a_typed_line_does_not_wait_for_the_script_and_its_mistakes_end_nothing() {
    let (mut console, mut session) = start("wait 100; echo script", None);
    console.enter("dance", SCRIPTED_SIZE);
    console.enter("skip_cutscene 1; skip_cutscene; button 1; wait 2; cancel", SCRIPTED_SIZE);
    assert_eq!(run(&mut console, &mut session, SECOND), [Time::from_millis(56)]);
    assert!(
        console.replies().iter().any(|reply| reply.text.starts_with("error: there is no command `dance`"))
    );
    let ignored = format!("warning: {CANNOT_HURRY}.");
    let unsent = "warning: the command was not sent: there is no such button.";
    assert_eq!(PRINTED.take()[1..], [&ignored, "skip_cutscene is 0", unsent, "script"]);
}
