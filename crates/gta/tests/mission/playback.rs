//! Whole scenes: with and without their files, skipped, sliced and forked.

use crate::assembler::assemble;
use crate::support::*;
use gta::Missions;
use gta_files::scm::Script;
use scene::{Scene, Status, Time};

/// As the games write one: lines at 1 s and 2 s, and a fade from 3 s to 3.5 s.
fn customary() -> String {
    let until = |millis| {
        format!(
            "t{millis}: 001A {millis} $1; GOTO_IF_FALSE :on{millis}; WAIT 0; 02E8 $1; GOTO :t{millis}; on{millis}:"
        )
    };
    let [first, second, last] = [1000, 2000, 3000].map(until);
    format!(
        "{LOAD}; 0244 10.0 0.0 0.0; 02E5 -1 $2; 02E6 $2 'WALK'; DO_FADE 500 1; START_CUTSCENE
         {first}; NOT HAS_CUTSCENE_FINISHED; GOTO_IF_FALSE :fade; PRINT_NOW 'HELLO' 10000 1
         {second}; PRINT_NOW 'BYE' 10000 1; {last}; fade: DO_FADE 500 0; CLEAR_PRINTS; {FINISH}"
    )
}

#[test]
fn a_scene_lasts_as_long_as_its_camera() {
    let mut show = Show::new(III, &customary());
    assert_eq!(show.lines(), [(1000, "Hello."), (2000, "Bye.")]);
    assert_eq!(show.ending(), (4000, "finished".into()));
}

#[test]
fn with_no_files_it_lasts_until_its_closing_fade_is_over() {
    let mut show = Show::with_files(III, &customary(), vec![]);
    assert_eq!(show.at(0).actors[0].position.x, 10.0);
    assert_eq!(show.lines(), [(1000, "Hello."), (2000, "Bye.")]);
    assert_eq!((show.ending(), show.unmodelled()), ((3500, "finished".into()), vec![]));
}

#[test]
fn with_no_files_and_no_fade_its_last_line_is_seen_out() {
    let source = format!("{LOAD}; START_CUTSCENE; PRINT_NOW 'BYE' 2500 1; {FINISH}");
    let mut show = Show::with_files(SA, &source, vec![]);
    assert_eq!((show.ending().0, show.unmodelled()), (2500, vec![]));
}

#[test]
fn a_skip_falls_through_the_waits_and_shows_no_more_lines() {
    for files in [cutscene_files(), vec![]] {
        let mut show = Show::with_files(VC, &customary(), files);
        assert_eq!(show.skip_at(1500).lines(), [(1000, "Hello.")]);
        assert_eq!(show.ending(), (1566, "skipped".into()));
    }
}

#[test]
fn a_script_that_watches_the_pad_sees_the_skip() {
    let watch = "again: WAIT 0; IS_BUTTON_PRESSED 0 16; GOTO_IF_FALSE :again; PRINT_NOW 'BYE' 100 1";
    assert_eq!(Show::around(III, "", watch).skip_at(490).lines(), [(500, "Bye.")]);
}

#[test]
fn slicing_time_changes_nothing() {
    let watch = |slice: usize| {
        let mut show = Show::new(VC, &customary());
        (0..2510).step_by(slice).for_each(|millis| _ = show.at(millis));
        let frame = show.at(2510);
        show.skip_at(2510).ending();
        (frame, show.events)
    };
    assert_eq!(watch(7), watch(5000));
}

#[test]
fn a_fork_goes_its_own_way() {
    let mut show = Show::new(VC, &customary());
    show.at(1500);
    let (mut fork, mut events) = (show.scene.fork(), show.events.clone());
    let mut unskipped = show.clone();
    show.skip_at(1500).ending();
    unskipped.ending();
    fork.advance(Time::NEVER, &mut events);
    assert_eq!(events, unskipped.events);
    assert_ne!(events, show.events);
}

#[test]
fn a_script_with_a_wrong_byte_still_ends() {
    let (bytes, library) = (assemble(VC, &customary()), library(VC, cutscene_files()));
    let code_start = assemble(VC, "").len();
    let mut played = 0;
    for index in (code_start..bytes.len()).step_by(3) {
        let mut bytes = bytes.clone();
        bytes[index] ^= 0x81;
        let missions = Missions::new(Script::parse("main.scm", &bytes).unwrap());
        for name in missions.names() {
            let mut scene = missions.open(&name, library.clone()).unwrap();
            assert_eq!(scene.advance(Time::NEVER, &mut Vec::new()).status, Status::Ended);
            played += 1;
        }
    }
    assert!(played > 50);
}
