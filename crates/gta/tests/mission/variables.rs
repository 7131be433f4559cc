//! Arithmetic, comparisons, timers, arrays and strings.

use crate::support::*;

#[test]
fn integer_arithmetic_mixes_globals_and_locals() {
    let code =
        "SET_VAR_INT $1 7; SET_LVAR_INT @1 3; MULT_INT_VAR_BY_INT_LVAR $1 @1; SUB_VAL_FROM_INT_VAR $1 50
                DIV_INT_VAR_BY_VAL $1 2; ABS_VAR_INT $1; ADD_INT_LVAR_TO_INT_VAR $1 @1";
    assert_eq!(ALL.map(|game| result(game, code)), [17; 3]);
}

#[test]
fn float_arithmetic_converts_both_ways() {
    let code = "SET_VAR_INT $3 5; CSET_VAR_FLOAT_TO_VAR_INT $2 $3; DIV_FLOAT_VAR_BY_VAL $2 2.0
                SUB_VAL_FROM_FLOAT_VAR $2 4.25; ABS_VAR_FLOAT $2; ADD_TIMED_VAL_TO_FLOAT_VAR $2 3.0
                MULT_FLOAT_VAR_BY_VAL $2 10.0; CSET_VAR_INT_TO_VAR_FLOAT $1 $2";
    assert_eq!(ALL.map(|game| result(game, code)), [67; 3]);
}

#[test]
fn overflow_wraps_and_division_by_zero_gives_zero() {
    assert_eq!(result(VC, "SET_VAR_INT $1 2147483647; ADD_VAL_TO_INT_VAR $1 1"), i32::MIN);
    assert_eq!(result(VC, "SET_VAR_INT $1 5; DIV_INT_VAR_BY_VAL $1 0"), 0);
}

#[test]
fn comparisons_tell_integers_from_floats() {
    let cases = [
        ("IS_INT_VAR_GREATER_THAN_NUMBER $1 -2", false),
        ("IS_INT_VAR_GREATER_OR_EQUAL_TO_NUMBER $1 -2", true),
        ("IS_NUMBER_GREATER_THAN_INT_VAR 0 $1", true),
        ("IS_INT_VAR_EQUAL_TO_NUMBER $1 -2", true),
        ("IS_FLOAT_VAR_GREATER_THAN_NUMBER $2 -3.0", true),
        ("IS_FLOAT_VAR_GREATER_OR_EQUAL_TO_NUMBER $2 -1.0", false),
        ("NOT IS_FLOAT_VAR_EQUAL_TO_NUMBER $2 -1.5", false),
    ];
    for (test, expected) in cases {
        assert_eq!(
            holds(III, &format!("SET_VAR_INT $1 -2; SET_VAR_FLOAT $2 -1.5; {test}")),
            expected,
            "{test}"
        );
    }
}

#[test]
fn each_game_has_its_timers() {
    let count =
        |game, local| result(game, &format!("WAIT 100; 0006 @{local} 0; WAIT 1000; 008A $1 @{local}"));
    assert_eq!([count(III, 16), count(VC, 17), count(SA, 33), count(SA, 16)], [1000, 1000, 1000, 0]);
    assert_eq!(result(VC, "WAIT 200; GET_GAME_TIMER $1"), 200);
}

#[test]
fn arrays_are_indexed_by_either_kind_of_variable() {
    assert_eq!(result(SA, "0006 @0 2; 0004 $10[@0] 42; 0084 $1 $12"), 42);
    assert_eq!(result(SA, "0004 $2 3; 0006 @8 9; 008A $1 @5[$2]"), 9);
    assert_eq!(result(SA, "0006 @0 -99; 0004 $10[@0] 42; 0084 $1 $10[@0]"), 0);
}

#[test]
fn bits_are_set_cleared_and_tested() {
    assert_eq!(result(SA, "0004 $1 5; SET_GLOBAL_VAR_BIT_CONST $1 1; CLEAR_GLOBAL_VAR_BIT_CONST $1 2"), 3);
    assert_eq!(
        [2, 1].map(|bit| holds(SA, &format!("0004 $1 5; IS_GLOBAL_VAR_BIT_SET_CONST $1 {bit}"))),
        [true, false]
    );
}

#[test]
fn strings_are_stored_joined_and_compared() {
    let mut show =
        Show::around(SA, "SET_VAR_TEXT_LABEL s$4 'HEL'; STRING_CAT8 s$4 'LO' s@2", "PRINT_NOW s@2 100 1");
    assert_eq!(show.lines(), [(0, "Hello.")]);
    assert!(holds(
        SA,
        "SET_VAR_TEXT_LABEL s$4 'abcdefg'; IS_VAR_TEXT_LABEL_EQUAL_TO_TEXT_LABEL s$4 'ABCDEFG'"
    ));
    assert!(!holds(SA, "SET_VAR_TEXT_LABEL s$4 'a'; IS_VAR_TEXT_LABEL_EMPTY s$4"));
}
