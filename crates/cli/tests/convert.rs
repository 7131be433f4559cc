//! `convert` as a user runs it.

mod desk;

use desk::Desk;

const DEMO: &str = include_str!("../../warcraft/script/demo.j");

#[test]
fn it_names_what_it_wrote_and_what_was_lost() {
    let desk = Desk::with(&[("demo.j", DEMO)]);
    let line = desk.json("convert demo.j -o Lines.SRT --json").remove(0);
    assert_eq!((&line["format"], &line["files"][0]), (&"srt".into(), &"Lines.SRT".into()));
    assert!(line["lost"].as_array().unwrap().iter().any(|loss| loss["code"] == "camera"));
    let outcome = desk.run("convert demo.j -o lines.txt --to VTT");
    assert!(outcome.out == "lines.txt\n" && outcome.err.contains("not carried: the camera."));
    assert!(std::fs::read_to_string(desk.0.path().join("lines.txt")).unwrap().starts_with("WEBVTT"));
}

#[test]
fn a_refusal_says_why_and_writes_nothing() {
    let desk = Desk::with(&[("demo.j", DEMO)]);
    for (arguments, cause) in [
        ("-o film.avi", "give --to one of"),
        ("-o nowhere/lines.srt", "there is no such folder"),
        ("-o demo.j", "would be written over"),
        ("-o demo.j --to scene", "would be written over"),
        ("-o lines.srt --into cuts.img", "only a GTA cutscene"),
        ("-o mine --to gta-sa --into cuts.img", "cuts.img"),
    ] {
        let outcome = desk.run(&format!("convert demo.j {arguments}"));
        assert!(outcome.status == 2 && outcome.err.contains(cause), "{arguments}: {}", outcome.err);
        assert_eq!(desk.names("."), ["demo.j"]);
    }
}

#[test]
fn a_scene_file_may_replace_itself_but_a_gta_scene_none_of_its_files() {
    let desk = Desk::with(&[("a.json", r#"{"format": "cutscene.scene", "version": 1, "duration": 2}"#)]);
    desk.json("convert a.json -o a.json --json");
    desk.json("convert a.json -o a.cut --json");
    desk.add("d/keep", "");
    desk.json("convert a.json -o d/b.cut --json");
    desk.json("convert a.json -o d/c.glb --json");
    for arguments in [
        "a.cut --to gta-vc -o a",
        "d --scene b --to gta-vc -o d",
        "b --data d --to gta-sa -o d",
        "c.glb --data d -o d/c.glb",
    ] {
        let outcome = desk.run(&format!("convert {arguments}"));
        assert!(
            outcome.status == 2 && outcome.err.contains("would be written over"),
            "{arguments}: {}",
            outcome.err
        );
    }
}

#[test]
fn a_command_for_just_after_the_end_is_too_late() {
    let desk = Desk::with(&[("a.json", r#"{"format": "cutscene.scene", "version": 1, "duration": 2.5}"#)]);
    let outcome = desk.run("trace a.json --skip-at 2.8");
    assert!(outcome.err.contains("the run had stopped"), "{}", outcome.err);
}

#[test]
fn a_recording_that_stops_before_its_scene_says_so() {
    let desk = Desk::with(&[("a.json", r#"{"format": "cutscene.scene", "version": 1, "duration": 1300}"#)]);
    let is_cut_short = |more: &str| {
        desk.run(&format!("convert a.json -o a.srt --do 1:quickcamera{more}")).err.contains("after 20:00.000")
    };
    assert_eq!(["", " --until 1200"].map(is_cut_short), [true, false]);
}

#[test]
fn a_recording_is_listed_traced_and_checked_like_any_input() {
    let desk = Desk::with(&[("demo.j", DEMO)]);
    desk.json("convert demo.j -o demo.scene.json --json");
    let story = |input: &str| {
        let events = desk.json(&format!("trace {input} --json")).into_iter();
        let told = events.filter(|it| {
            ["dialogue", "cut", "cinematic_start", "cinematic_end"].iter().any(|kind| it["event"] == *kind)
        });
        let mut told = Vec::from_iter(
            told.map(|it| format!("{} {} {} {}", it["time"], it["event"], it["text"], it["name"])),
        );
        told.sort();
        told
    };
    assert!(story("demo.j").len() > 8);
    assert_eq!(story("demo.scene.json"), story("demo.j"));
    assert_eq!(desk.json("list demo.scene.json --json")[0]["name"], "demo");
    assert_eq!(desk.run("check demo.scene.json").status, 0);
}

#[test]
fn completions_know_the_commands_and_the_formats() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Desk::with(&[]).run(&format!("completions {shell}")).out;
        assert!(script.contains("convert") && script.contains("gta-iii"), "{shell}");
    }
}
