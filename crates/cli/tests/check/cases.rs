//! The faults that map makers report. Each script's first comment says what must be found.

use crate::{SOUND, Verdict};
use serde_json::json;

#[test]
fn a_sound_scene_has_no_findings() {
    assert_eq!(Verdict::of(SOUND).findings, [""; 0]);
}

#[test]
fn a_unit_made_for_one_player_is_a_desync() {
    let verdict = Verdict::of(include_str!("cases/local-unit.j"));
    assert_eq!(verdict.faults(), ["error desync"]);
    assert!(verdict.line("desync").starts_with("call CreateUnit(Player(1), 'hpea'"));
}

#[test]
fn a_missing_guard_matters_only_during_the_wait_before_it() {
    let verdict = Verdict::of(include_str!("cases/missing-guard.j"));
    assert_eq!(verdict.faults(), ["error filter-left-on", "warning acts-after-skip"]);
    for code in ["filter-left-on", "acts-after-skip"] {
        assert_eq!(verdict.finding(code)["skips"], json!([[2.0, 5.0]]));
        assert!(verdict.line(code).contains("FADEOUT"));
    }
}

#[test]
fn a_rushed_line_from_an_unknown_speaker() {
    let verdict = Verdict::of(include_str!("cases/rushed-line.j"));
    assert_eq!(verdict.faults(), ["warning missing-text", "warning reading-speed"]);
    assert!(verdict.message("missing-text").contains("TRIGSTR_041"));
}

#[test]
fn a_skip_that_keeps_the_letterbox() {
    let verdict = Verdict::of(include_str!("cases/skip-keeps-letterbox.j"));
    assert_eq!(verdict.faults(), ["error control-not-restored"]);
    assert_eq!(verdict.line("control-not-restored"), "call CinematicModeBJ(true, GetPlayersAll())");
    assert_eq!(verdict.finding("control-not-restored")["skips"], json!([[0.0, 6.0]]));
}

#[test]
fn a_sleep_in_a_timer_stops_the_watched_scene() {
    let verdict = Verdict::of(include_str!("cases/sleep-in-timer.j"));
    assert_eq!(verdict.faults(), ["error control-not-restored", "warning thread-died"]);
    assert_eq!(verdict.line("thread-died"), "call TriggerSleepAction(2.0)");
    assert_eq!(verdict.finding("control-not-restored")["replay"], json!([]));
}

#[test]
fn a_scene_that_starts_twice() {
    let verdict = Verdict::of(include_str!("cases/starts-twice.j"));
    assert!(verdict.line("double-start").starts_with("function Intro"));
    assert!(verdict.faults().iter().all(|fault| fault.starts_with("warning")));
}

#[test]
fn units_that_only_the_watched_ending_frees() {
    assert_eq!(Verdict::of(include_str!("cases/units-stay-paused.j")).faults(), ["error units-left-paused"]);
}
