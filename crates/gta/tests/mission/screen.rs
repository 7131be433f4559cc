//! Fades, text and the interface.

use crate::support::*;
use scene::{EventKind, Ui};
use std::time::Duration;

fn opacity(show: &mut Show, millis: u64) -> f32 {
    show.at(millis).filter.map_or(0.0, |filter| filter.color[3])
}

#[test]
fn a_fade_is_linear_and_starts_from_where_the_last_one_is() {
    let mut show = Show::around(VC, "SET_FADING_COLOUR 255 0 0", "DO_FADE 1000 0; WAIT 500; DO_FADE 1000 1");
    assert_eq!(
        [0, 250, 500, 1000, 1500].map(|millis| opacity(&mut show, millis)),
        [0.0, 0.25, 0.5, 0.25, 0.0]
    );
    let back = EventKind::Fade {
        from: [1.0, 0.0, 0.0, 0.5],
        to: [1.0, 0.0, 0.0, 0.0],
        duration: Duration::from_secs(1),
    };
    assert!(show.events.iter().any(|event| event.kind == back));
}

#[test]
fn a_script_can_wait_for_a_fade() {
    let code =
        "DO_FADE 2500 0; again: WAIT 0; NOT GET_FADING_STATUS; GOTO_IF_FALSE :again; GET_GAME_TIMER $1";
    assert_eq!(result(III, code), 2500);
}

#[test]
fn a_scene_that_first_fades_in_starts_dark() {
    let mut show = Show::around(III, "WAIT 500; DO_FADE 1000 1", "");
    assert_eq!([0, 1000].map(|millis| opacity(&mut show, millis)), [1.0, 0.5]);
}

#[test]
fn a_line_runs_out_or_is_replaced_and_names_its_instruction() {
    let mut show = Show::around(III, "", "PRINT_NOW 'HELLO' 9000 1; WAIT 1000; PRINT_NOW 'bye' 500 1");
    let shown = [999, 1000, 1500].map(|millis| show.at(millis).dialogue.map(|line| line.text.to_string()));
    assert_eq!(shown, [Some("Hello.".into()), Some("Bye.".into()), None]);
    let source = show.events.last().unwrap().source.clone().unwrap();
    let bytes = crate::assembler::assemble(III, &format!("{LOAD}; 02E7; 00BC 'HELLO' 9000 1; WAIT 1000"));
    assert_eq!((&*source.file, source.line as usize), ("main.scm", bytes.len()));
}

#[test]
fn queued_lines_take_turns_until_they_are_cleared() {
    let queue = "PRINT 'HELLO' 1000 1; PRINT 'BYE' 1000 1; WAIT 500";
    let after = |clear| Show::around(VC, "", &format!("{queue}; {clear}"));
    assert_eq!(after("").lines(), [(0, "Hello."), (1000, "Bye.")]);
    assert_eq!(after("CLEAR_THIS_PRINT 'HELLO'").lines(), [(0, "Hello."), (500, "Bye.")]);
    assert_eq!(after("CLEAR_THIS_PRINT 'BYE'").lines(), [(0, "Hello.")]);
    assert_eq!(after("CLEAR_PRINTS").at(500).dialogue, None);
}

#[test]
fn a_title_is_a_message() {
    let mut show = Show::around(VC, "", "PRINT_BIG 'HELLO' 1000 2; CLEAR_SMALL_PRINTS");
    assert_eq!(show.at(999).messages[0].text.to_string(), "Hello.");
    assert_eq!(show.at(1000).messages, []);
    let title = EventKind::Message { text: "Hello.".into(), duration: Duration::from_secs(1) };
    assert!(show.events.iter().any(|event| event.kind == title));
}

#[test]
fn a_label_with_no_text_shows_itself_and_is_reported() {
    let mut show = Show::around(VC, "", "PRINT_NOW 'NONE' 100 1");
    assert_eq!(show.lines(), [(0, "NONE")]);
    assert!(show.has_finding("missing-text"));
}

#[test]
fn the_script_picks_the_table_for_its_own_lines_and_a_cut_files() {
    let mut show = Show::around(VC, "LOAD_MISSION_TEXT 'TWO'", "PRINT_NOW 'LINE' 100 1");
    assert_eq!(show.lines(), [(0, "Second table.")]);
    let cut = vec![("intro.cut", b"text\n2000,500,LINE\nend\n".into())];
    let source = format!("LOAD_MISSION_TEXT 'TWO'; {LOAD}; START_CUTSCENE; {FINISH}");
    assert_eq!(Show::with_files(SA, &source, cut).lines(), [(2000, "Second table.")]);
}

#[test]
fn the_script_has_its_own_bars_control_hour_and_near_plane() {
    let before = "WAIT 100; SWITCH_WIDESCREEN 1; SET_PLAYER_CONTROL 0 0; SET_TIME_OF_DAY 22 30; WAIT 100";
    let mut show = Show::around(VC, &format!("{before}; SET_NEAR_CLIP 0.25"), "");
    let frames = [0, 100, 200, 9000].map(|millis| show.at(millis));
    let interfaces = frames.each_ref().map(|frame| (frame.ui, frame.control));
    assert_eq!(
        interfaces,
        [(Ui::Game, true), (Ui::Cinematic, false), (Ui::Cinematic, false), (Ui::Game, true)]
    );
    assert_eq!((frames[2].atmosphere.hour, frames[2].camera.near), (22.5, 0.25));
    assert_eq!(show.events.iter().filter(|event| event.kind == EventKind::CinematicStart).count(), 1);
}
