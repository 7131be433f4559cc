//! The other codes, and what must not be called an error.

use crate::{Desk, Verdict, edited};
use serde_json::json;

const ON_SKIP: &str = "    set skipped = true\n";
const FIRST_WAIT: &str = "    call TriggerSleepAction(2.0)\n";
const LAST_CALL: &str = "    endif\n    call HandBack()\n";
const MAIN: &str = "function main";
const START: &str = "    call TriggerExecute(intro)\n";
const LEAVE: &str = "    call CinematicModeBJ(false, GetPlayersAll())\n";

/// An edit that puts lines before a text.
fn before(text: &str, lines: &str) -> (String, String) {
    (text.into(), format!("{lines}\n{text}"))
}

fn instead(text: &str, lines: &str) -> (String, String) {
    (text.into(), format!("{lines}\n"))
}

fn verdict(edits: &[(String, String)]) -> Verdict {
    Verdict::of(&edited(&edits.iter().map(|(old, new)| (&**old, &**new)).collect::<Vec<_>>()))
}

fn waiting_until(condition: &str) -> Verdict {
    let wait = format!("loop\nexitwhen skipped or {condition}\ncall TriggerSleepAction(0.25)\nendloop");
    verdict(&[before(FIRST_WAIT, &wait), before(START, "call PlayModelCinematic(\"Unrelated.mdl\")")])
}

#[test]
fn a_loop_that_nothing_can_end_is_named_and_an_unrelated_gap_lowers_nothing() {
    let verdict = waiting_until("gate == null");
    assert_eq!(verdict.faults(), ["error never-ends"]);
    assert_eq!(verdict.line("never-ends"), "call TriggerSleepAction(0.25)");
}

#[test]
fn a_wait_for_a_unit_that_never_comes_is_only_a_warning() {
    let verdict = waiting_until("GetUnitX(guard) > 2000");
    assert_eq!(verdict.faults(), ["warning never-ends"]);
    assert!(verdict.message("never-ends").contains("only a warning, since it waits on `GetUnitX`"));
}

#[test]
fn what_is_not_modelled_is_one_note() {
    let verdict = verdict(&[before(
        FIRST_WAIT,
        "call BlzSetUnitName(guard, \"\")\ncall PlayCinematic(\"a\")\ncall BlzGetAbilityIcon(0)",
    )]);
    assert_eq!((verdict.findings.len(), verdict.faults().len()), (1, 0));
    assert!(verdict.message("not-modelled").contains("PlayCinematic"));
}

#[test]
fn a_skip_that_pauses_the_game() {
    assert_eq!(verdict(&[before(ON_SKIP, "call PauseGame(true)")]).faults(), ["error game-left-paused"]);
}

#[test]
fn esc_is_also_pressed_while_the_script_has_the_game_paused() {
    // A dialog's button would lift the pause, but the skip takes the dialog away.
    let verdict = verdict(&[
        before("endglobals", "dialog question = null"),
        before(ON_SKIP, "call DialogDisplay(Player(1), question, false)"),
        before(
            FIRST_WAIT,
            "call TriggerSleepAction(1)\nif skipped then\nreturn\nendif\ncall DialogDisplay(Player(1), question, true)\ncall PauseGame(true)",
        ),
        before(MAIN, "function Answer takes nothing returns nothing\ncall PauseGame(false)\nendfunction"),
        before("    call InitBlizzard()", "local trigger answer = CreateTrigger()"),
        before(
            START,
            "set question = DialogCreate()\ncall DialogAddButton(question, \"Go on\", 0)\ncall TriggerRegisterDialogEvent(answer, question)\ncall TriggerAddAction(answer, function Answer)",
        ),
    ]);
    assert_eq!(verdict.faults(), ["error game-left-paused"]);
    assert_eq!(verdict.finding("game-left-paused")["skips"], json!([[1.0, 3.0]]));
}

#[test]
fn a_camera_that_only_the_watched_ending_frees() {
    let reset = "    call ResetToGameCameraForPlayer(Player(1), 0.0)\n";
    let verdict = verdict(&[
        instead(reset, &format!("if not skipped then\n{reset}endif")),
        before(FIRST_WAIT, "call SetCameraTargetController(guard, 0, 0, false)"),
    ]);
    assert_eq!(verdict.faults(), ["error camera-left-locked"]);
    assert!(verdict.line("camera-left-locked").contains("SetCameraTargetController"));
}

#[test]
fn a_unit_that_only_the_watched_scene_makes_is_a_note() {
    let verdict =
        verdict(&[before("    call TransmissionFrom", "call CreateUnit(Player(1), 'hkni', 0, 0, 0)")]);
    assert_eq!(verdict.faults(), [""; 0]);
    assert_eq!(verdict.finding("skip-diverges")["skips"], json!([[0.0, 2.0]]));
}

#[test]
fn a_scene_that_ignores_esc_is_a_note() {
    let verdict = verdict(&[instead("    call TriggerAddAction(skip, function Skip)", "")]);
    assert_eq!(verdict.faults(), [""; 0]);
    assert!(verdict.message("unskippable").contains("6 s"));
}

#[test]
fn a_second_esc_that_undoes_the_first() {
    let toggle = "if skipped then\ncall EnableUserControl(false)\nreturn\nendif";
    let verdict = verdict(&[instead("    call DisableTrigger(skip)", ""), before(ON_SKIP, toggle)]);
    assert_eq!(verdict.faults(), ["error control-not-restored"]);
    assert!(verdict.message("control-not-restored").contains("pressed twice"));
}

#[test]
fn a_line_that_the_next_replaces() {
    let early = "call TransmissionFromUnitWithNameBJ(GetPlayersAll(), guard, \"Guard\", null, \"Halt!\", bj_TIMETYPE_SET, 8, false)";
    let verdict = verdict(&[before(FIRST_WAIT, early)]);
    assert_eq!(verdict.faults(), ["warning dialogue-overlap"]);
    assert_eq!(verdict.line("dialogue-overlap"), early);
}

#[test]
fn a_map_that_ends_or_changes_level_has_not_failed_to_hand_back() {
    for ending in ["call EndGame(false)", "call ChangeLevel(\"Next.w3x\", false)"] {
        assert_eq!(verdict(&[instead(LEAVE, ending)]).faults(), [""; 0], "{ending}");
    }
}

/// Raises the letterbox, and lowers it again unless it is faulty.
fn second_scene(is_faulty: bool) -> (String, String) {
    let body = "call CinematicModeBJ(true, GetPlayersAll())\ncall PanCameraToTimed(0, 0, 1)\ncall SetCinematicScene(0, null, \"Guard\", \"Later.\", 2, 2)\ncall TriggerSleepAction(2)\n";
    let end = if is_faulty { "" } else { LEAVE };
    before(MAIN, &format!("function Later takes nothing returns nothing\n{body}{end}endfunction"))
}

fn with_second_trigger(mut edits: Vec<(String, String)>, event: &str) -> Verdict {
    edits.push(before("endglobals", "trigger later = null"));
    edits.push(before(
        START,
        &format!("set later = CreateTrigger()\ncall TriggerAddAction(later, function Later)\n{event}"),
    ));
    verdict(&edits)
}

#[test]
fn a_scene_may_run_straight_into_the_next() {
    let edits = vec![second_scene(false), instead(LEAVE, "call TriggerExecute(later)")];
    assert_eq!(with_second_trigger(edits, "").faults(), [""; 0]);
}

#[test]
fn a_scene_is_an_error_if_the_map_comes_to_it_and_a_warning_if_we_start_it() {
    let reached =
        with_second_trigger(vec![second_scene(true)], "call TriggerRegisterTimerEvent(later, 60, false)");
    assert_eq!(reached.faults(), ["error control-not-restored"]);
    let event = "call TriggerRegisterUnitEvent(later, guard, EVENT_UNIT_DEATH)";
    let started = with_second_trigger(vec![second_scene(true)], event);
    assert_eq!(started.faults(), ["warning control-not-restored"]);
    assert!(started.message("control-not-restored").contains("out of its story order"));
}

#[test]
fn a_faint_filter_may_stay() {
    let tint = "    endif\ncall HandBack()\ncall CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 0, \"White_mask.blp\", 0, 0, 50, 70)";
    assert_eq!(verdict(&[instead(LAST_CALL, tint)]).faults(), [""; 0]);
}

#[test]
fn a_script_that_does_not_compile_is_a_finding() {
    let verdict = verdict(&[before(FIRST_WAIT, "call Misspelt()")]);
    assert_eq!(verdict.faults(), ["error script-error"]);
    assert_eq!(verdict.line("script-error"), "call Misspelt()");
}

#[test]
fn a_bare_script_misses_no_files() {
    let script = edited(&[(FIRST_WAIT, "call AddSpecialEffect(\"war3mapImported\\\\Glow.mdx\", 0, 0)\n")]);
    let report = Desk::with(&[("scene.j", &script)]).json("check scene.j --json");
    assert_eq!(report[0]["findings"], json!([]));
}
