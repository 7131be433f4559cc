//! Tests, jumps, calls and threads, and what happens where a script leaves what is modelled.

use crate::support::*;
use scene::Scene;

const TRUE: &str = "IS_INT_VAR_EQUAL_TO_NUMBER $9 0";
const FALSE: &str = "IS_INT_VAR_EQUAL_TO_NUMBER $9 1";

#[test]
fn conditions_combine_by_and_and_or() {
    assert!(holds(VC, &format!("IF 2; {TRUE}; NOT {FALSE}; {TRUE}")));
    assert!(!holds(VC, &format!("IF 2; {TRUE}; {FALSE}; {TRUE}")));
    assert!(holds(VC, &format!("IF 22; {FALSE}; {TRUE}; {FALSE}")));
    assert!(!holds(VC, &format!("IF 21; {FALSE}; {FALSE}")));
    assert!(holds(III, &format!("IF 1; {FALSE}; {FALSE}; {TRUE}")));
}

#[test]
fn calls_nest_and_jumps_follow_the_test() {
    let code = format!(
        "GOSUB :outer; {TRUE}; GOTO_IF_TRUE :done
         outer: GOSUB :inner; MULT_INT_VAR_BY_VAL $1 3; RETURN
         inner: ADD_VAL_TO_INT_VAR $1 2; RETURN; done:"
    );
    assert_eq!(result(III, &code), 6);
}

#[test]
fn a_jump_table_goes_on_into_the_next_instruction() {
    let misses =
        |values: std::ops::Range<i32>| values.map(|value| format!("{value} :other ")).collect::<String>();
    let pick = |value| {
        let table = format!(
            "SWITCH_START $2 8 1 :default 0 :first {}; SWITCH_CONTINUED 7 :last {}",
            misses(1..7),
            misses(8..16)
        );
        let arms =
            ["first", "last", "default"].map(|label| format!("{label}: ADD_VAL_TO_INT_VAR $1 1")).join(";");
        result(SA, &format!("SET_VAR_INT $2 {value}; {table}; {arms}; other:"))
    };
    assert_eq!([0, 7, 8, 3].map(pick), [3, 2, 1, 0]);
}

#[test]
fn a_started_script_has_its_own_locals_and_shares_the_globals() {
    let code = "START_NEW_SCRIPT :other 40; SET_LVAR_INT @0 2; GOTO :on
                other: ADD_INT_LVAR_TO_INT_VAR $1 @0; TERMINATE_THIS_SCRIPT
                on: WAIT 100; ADD_INT_LVAR_TO_INT_VAR $1 @0";
    assert_eq!(result(VC, code), 42);
}

#[test]
fn waits_end_on_the_grid_of_frames() {
    assert_eq!(result(VC, "WAIT 0; WAIT -5; WAIT 34; GET_GAME_TIMER $1"), 133);
}

#[test]
fn other_commands_are_counted_and_write_neutral_outputs() {
    let mut show = Show::around(VC, "SWITCH_RUBBISH 0; SWITCH_RUBBISH 1; REQUEST_MODEL 7", "");
    show.ending();
    assert_eq!(show.unmodelled(), [("SWITCH_RUBBISH".into(), 2)]);
    assert_eq!(result(VC, "SET_VAR_INT $1 5; GET_CHAR_HEALTH 0 $1"), 0);
    assert_eq!(result(VC, "GENERATE_RANDOM_INT_IN_RANGE 3 9 $1"), 3);
    let tests = ["IS_PLAYER_PLAYING 0", "HAS_MISSION_AUDIO_LOADED 1", "IS_CHAR_DEAD 0"];
    assert_eq!(tests.map(|test| holds(VC, test)), [true, true, false]);
}

#[test]
fn a_wait_on_the_world_is_given_up() {
    for pause in ["WAIT 0", ""] {
        let wait = format!("again: NOT IS_CHAR_DEAD 0; GOTO_IF_FALSE :on; {pause}; GOTO :again; on:");
        let mut show = Show::around(VC, "", &format!("{wait}; PRINT_NOW 'BYE' 100 1"));
        assert!(matches!(show.lines()[..], [(1000..1100, "Bye.")]));
        assert!(show.unmodelled().contains(&("what a loop waits for".into(), 1)));
    }
}

#[test]
fn a_wait_on_a_timer_is_kept_although_it_asks_the_world() {
    let code = "again: WAIT 0; NOT IS_CHAR_DEAD 0; GOTO_IF_FALSE :on; 0029 @16 9000; GOTO_IF_FALSE :again
                on: GET_GAME_TIMER $1";
    assert_eq!(result(VC, code), 9000);
}

#[test]
fn a_scene_that_is_never_cleared_ends_with_a_finding_and_control() {
    let cases = [
        ("TERMINATE_THIS_SCRIPT", "not-cleared"),
        ("LOAD_CUTSCENE 'OTHER'", "not-cleared"),
        ("deeper: GOSUB :deeper", "thread-died"),
        ("GOTO 99999999", "thread-died"),
        ("WAIT 2000000000", "never-ends"),
        ("spawn: START_NEW_SCRIPT :spawn; SET_NEAR_CLIP 1.0; GOTO :spawn", "never-ends"),
    ];
    for (code, finding) in cases {
        let mut show = Show::around(VC, "MAKE_PLAYER_SAFE_FOR_CUTSCENE 0", code);
        show.ending();
        assert!(show.has_finding(finding) && show.scene.frame(VIEWER).control, "{code}");
    }
}

#[test]
fn a_list_of_more_than_64_parameters_is_damage() {
    let is_damaged = |count| {
        let code = format!("START_NEW_SCRIPT :done {}; GOTO :on; done: 004E; on:", "0 ".repeat(count));
        let mut show = Show::around(VC, "MAKE_PLAYER_SAFE_FOR_CUTSCENE 0", &code);
        show.ending();
        show.scene.findings().iter().any(|finding| finding.message.contains("more than 64 parameters"))
    };
    assert_eq!([63, 64].map(is_damaged), [false, true]);
}
