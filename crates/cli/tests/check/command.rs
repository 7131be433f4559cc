//! Its options, its output and its exit status.

use crate::{Desk, SOUND};
use serde_json::json;

const MISSING_GUARD: &str = include_str!("cases/missing-guard.j");
const RUSHED: &str = include_str!("cases/rushed-line.j");

#[test]
fn a_finding_prints_like_a_compiler_s_with_a_command_that_runs() {
    let desk = Desk::with(&[("my scene.j", MISSING_GUARD)]);
    let outcome = desk.run_words(["check", "my scene.j"]);
    let line = MISSING_GUARD.lines().position(|line| line.contains("FADEOUT")).unwrap() + 1;
    for part in [
        "error[filter-left-on]",
        &format!("--> my scene.j:{line}, scene "),
        &format!("{line} | call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT"),
        "= when: if Esc is pressed between 2 s and 5 s",
        "= effect: the player has the game back, but cannot see it",
        "= help: ",
    ] {
        assert!(outcome.out.contains(part), "{part} is not in\n{}", outcome.out);
    }
    let command = outcome.out.lines().find_map(|line| line.split_once("= replay: cutscene play ")).unwrap().1;
    let words = shlex::split(command).unwrap();
    let replay = desk.run_words(["trace"].into_iter().chain(words.iter().map(String::as_str)));
    assert!(replay.out.split_once("CINEMATIC ENDS").unwrap().1.contains("FADE TO BLACK"), "{}", replay.out);
}

#[test]
fn the_status_follows_errors_and_what_is_allowed_or_denied() {
    let desk = Desk::with(&[("guard.j", MISSING_GUARD), ("rushed.j", RUSHED)]);
    for (arguments, status) in [
        ("guard.j", 1),
        ("guard.j --allow filter-left-on", 0),
        ("guard.j --allow filter-left-on --deny warnings", 1),
        ("rushed.j", 0),
        ("rushed.j --deny warnings", 1),
        ("rushed.j --deny reading-speed", 1),
        ("rushed.j --deny warnings --allow reading-speed --allow missing-text", 0),
        ("rushed.j --allow reading-sped", 2),
        ("absent.j", 2),
    ] {
        assert_eq!(desk.run(&format!("check {arguments}")).status, status, "{arguments}");
    }
}

#[test]
fn a_folder_gives_a_row_for_each_input_and_a_bad_one_stops_none() {
    let files = [
        ("maps/a.w3x", "no map"),
        ("maps/b.j", SOUND),
        ("maps/old/C.J", MISSING_GUARD),
        ("maps/notes.txt", ""),
    ];
    let desk = Desk::with(&files);
    let outcome = desk.run("check maps");
    let rows: Vec<_> = outcome.out.lines().rev().take(3).collect();
    assert!(rows[2].ends_with("not checked") && rows[1].ends_with("no findings"), "{}", outcome.out);
    assert!(rows[0].ends_with("1 error, 1 warning") && outcome.err.contains("a.w3x"));
    assert_eq!(outcome.status, 2);

    let reports = desk.run("check maps --json").json();
    let rows: Vec<_> = reports.iter().map(|it| (it["scenes"].clone(), it["error"].is_string())).collect();
    assert_eq!(rows, [(json!(0), true), (json!(1), false), (json!(1), false)]);
}

#[test]
fn a_folders_inputs_include_gltf_and_any_lua_with_a_main() {
    let desk = Desk::with(&[
        ("a.glb", ""),
        ("b.GLTF", ""),
        ("c.lua", "function main ()\nend"),
        ("d.lua", "main=function()\nend"),
        ("module.lua", "function maintain()\nend"),
    ]);
    let inputs = ["a.glb", "b.GLTF", "c.lua", "d.lua"].map(|name| desk.path(name));
    assert_eq!(cutscene::check::inputs(&desk.0), inputs);
}

#[test]
fn a_player_that_the_input_lacks_is_refused() {
    let scene = json!({ "format": "cutscene.scene", "version": 1, "duration": 2 }).to_string();
    let desk = Desk::with(&[("a.j", SOUND), ("a.json", &scene), ("a.cut", "info\noffset 0 0 0\nend\n")]);
    for input in ["a.j", "a.json", "a.cut"] {
        for option in ["--player 3", "--do 1@3:cancel"] {
            let outcome = desk.run(&format!("check {input} {option}"));
            assert!(
                outcome.status == 2 && outcome.err.contains("player 3"),
                "{input} {option}: {}",
                outcome.err
            );
        }
    }
}

#[test]
fn a_timeline_that_outlasts_the_check_is_not_stuck() {
    let scene = json!({ "format": "cutscene.scene", "version": 1, "duration": 3000, "shots": [{ "eye": [9, 0, 2] }] });
    let outcome = Desk::with(&[("long.scene.json", &scene.to_string())]).run("check long.scene.json");
    assert!(outcome.status == 0 && outcome.out.contains("no findings"), "{}", outcome.out);
}

#[test]
fn line_ends_and_a_byte_order_mark_change_no_finding() {
    let findings = |script: &str| Desk::with(&[("scene.j", script)]).run("check scene.j").out;
    let clean = MISSING_GUARD.replace('\r', "");
    assert_eq!(findings(&format!("\u{FEFF}{}", clean.replace('\n', "\r\n"))), findings(&clean));
}

#[test]
fn the_manual_has_an_entry_for_each_code() {
    let manual = include_str!("../../../../docs/findings.md");
    for code in cutscene::check::CODES {
        assert!(manual.contains(&format!("`{}`", code.name)), "{}", code.name);
    }
}
