//! Real maps. The expected times are the sums of the waits in their scripts.

mod common;

use common::outside::maps;
use common::{files, unattended};
use cutscene::{Event, EventKind, Frame, Limit, Options, Session, Time, Ui};

fn trace(map: &str, cues: &[&str], limit: Limit) -> (Vec<Event>, Frame) {
    let scene = cutscene::open(maps(map), &Options::default()).unwrap();
    let mut session = Session::new(scene, unattended(limit, cues)).unwrap();
    let events: Vec<_> = session.run_until(Time::NEVER).into_iter().map(|timed| timed.event).collect();
    (events, session.frame().clone())
}

fn lines(events: &[Event]) -> Vec<&Event> {
    events.iter().filter(|event| matches!(event.kind, EventKind::Dialogue { .. })).collect()
}

fn control_returns(events: &[Event]) -> Time {
    events.iter().find(|event| event.kind == EventKind::Control { on: true }).unwrap().time
}

#[track_caller]
fn assert_handed_back((events, frame): &(Vec<Event>, Frame)) {
    assert_eq!((frame.ui, frame.control, &frame.filter, &frame.dialogue), (Ui::Game, true, &None, &None));
    assert!((frame.camera.distance() - 1650.0).abs() < 0.1);
    assert!(!events.iter().any(|event| matches!(event.kind, EventKind::ThreadDied { .. })));
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn phy_1_shows_its_seven_lines_in_order_alone_or_from_its_campaign() {
    for map in ["missions/phy-1.w3x", "missions/steal-paper.w3n"] {
        let run = trace(map, &[], Limit::Settled);
        let lines = lines(&run.0);
        assert_eq!((lines.len(), lines[0].time), (7, Time::from_millis(5900)));
        assert!(lines.is_sorted_by_key(|line| &line.source));
        assert!(lines.iter().all(|line| !format!("{:?}", line.kind).contains("TRIGSTR")));
        assert_handed_back(&run);
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn phy_1_skipped_hands_back_with_no_line() {
    let run = trace("missions/phy-1.w3x", &["4.2:cancel"], Limit::Settled);
    assert_eq!((lines(&run.0).len(), control_returns(&run.0)), (0, Time::from_millis(5700)));
    assert_handed_back(&run);
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn two_films_play_to_their_victory() {
    for map in ["films/stormbyte-1.w3x", "films/darkomen-1.w3x"] {
        let (events, _) = trace(map, &[], Limit::Settled);
        assert!(lines(&events).len() >= 5, "{map}");
        assert_eq!(events.last().unwrap().kind, EventKind::End { reason: "victory".into() }, "{map}");
    }
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn nightelf_2_hands_back_watched_and_skipped() {
    let watched = trace("missions/nightelf-2.w3m", &[], Limit::Settled);
    assert_eq!(lines(&watched.0).len(), 7);
    assert_handed_back(&watched);
    let skipped = trace("missions/nightelf-2.w3m", &["8:cancel"], Limit::Settled);
    assert_eq!((lines(&skipped.0).len(), control_returns(&skipped.0)), (1, Time::from_millis(9000)));
    assert_handed_back(&skipped);
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn every_map_that_opens_runs_for_twenty_minutes() {
    let mut played = 0;
    for folder in ["films", "missions", "containers"] {
        for path in files(&maps(folder)) {
            let map = format!("{folder}/{}", path.file_name().unwrap().display());
            // Some containers hold no script, or vJass that the game could not run either.
            if folder == "containers" && cutscene::open(&path, &Options::default()).is_err() {
                continue;
            }
            let (events, frame) = trace(&map, &[], Limit::Until(Time::from_millis(1_200_000)));
            assert!(
                frame.camera.eye.is_finite() && frame.actors.iter().all(|actor| actor.position.is_finite()),
                "{map}"
            );
            let is_overload = |it: &Event| matches!(&it.kind, EventKind::End { reason } if reason.starts_with("the script"));
            assert!(!events.iter().any(is_overload), "{map}");
            played += 1;
        }
    }
    assert_eq!(played, 27);
}

#[test]
#[ignore = "needs the corpus: set CUTSCENE_CORPUS"]
fn films_that_wait_on_fights_spells_and_arrivals_show_every_line_of_their_script() {
    for film in ["sand-arena-1", "sand-arena-judge", "yak-1", "darkomen-2", "darkomen-3", "waterknight-cr"] {
        let map = format!("films/{film}.w3x");
        let (events, _) = trace(&map, &[], Limit::Until(Time::from_millis(600_000)));
        let shown: Vec<_> = lines(&events).into_iter().filter_map(|line| line.source.as_ref()).collect();
        let written = cutscene::list(maps(&map), &Options::default()).unwrap().lines;
        assert!(written.len() >= 8 && written.iter().all(|line| shown.contains(&line)), "{map}");
    }
}
