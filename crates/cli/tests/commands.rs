//! The command as a user runs it.

mod desk;

use desk::{Desk, Outcome};
use serde_json::{Value, json};

const HELLO: &str =
    "function main takes nothing returns nothing\n    call BJDebugMsg(\"a|nb\")\nendfunction\n";
const SCENE: &str = r#"{"format": "cutscene.scene", "version": 1, "duration": 2}"#;

#[test]
fn an_unusable_input_gets_one_sentence_and_status_2() {
    let desk = Desk::with(&[
        ("notes.w3x", "Dear diary"),
        ("shots/notes.md", "Dear diary"),
        ("empty.w3x", ""),
        ("bare/war3map.wts", "STRING 1\n{\nText\n}\n"),
        ("lua/war3map.lua", "function config()\nend\n"),
        ("script.lua", "print(1)"),
        ("hello.j", HELLO),
        ("library.j", "function F takes nothing returns nothing\nendfunction"),
    ]);
    for (input, cause) in [
        ("missing.w3x", "missing.w3x does not exist"),
        ("notes.w3x", "notes.w3x is not a Warcraft III map"),
        ("shots/notes.md", "notes.md is no scene that can be played: it looks like text"),
        ("shots", "shots is no unpacked map and holds no GTA cutscene"),
        ("empty.w3x", "empty.w3x is empty"),
        ("bare", "bare holds no script"),
        ("lua", "no `main` function"),
        ("script.lua", "no `main` function"),
        ("library.j", "no `main` function"),
        ("hello.j --player 3", "player 3 is not one of its human players, who are: 0"),
    ] {
        for command in ["play", "list", "trace", "sample --at 1", "render --at 1 -o out.png"] {
            let Outcome { status, out, err } = desk.run(&format!("{command} {input}"));
            assert_eq!((status, out.as_str(), err.lines().count()), (2, "", 1), "{command} {input}: {err}");
            assert!(err.contains(cause), "{command} {input}: {err}");
        }
    }
}

#[test]
fn subtitles_and_added_text_can_be_inspected() {
    let desk =
        Desk::with(&[("a.SRT", "1\n00:00:01,000 --> 00:00:03,500\nHalt!\n"), ("a.fxt", "gate_1 Halt!\n")]);
    let inspect = |file| serde_json::from_str::<Value>(&desk.run(&format!("inspect {file}")).out).unwrap();
    let line = json!({ "start": 1.0, "duration": 2.5, "speaker": "", "text": "Halt!" });
    assert_eq!(inspect("a.SRT"), json!({ "format": "subtitles", "lines": [line] }));
    assert_eq!(inspect("a.fxt"), json!({ "format": "fxt", "strings": { "GATE_1": "Halt!" } }));
}

#[test]
fn unusable_arguments_are_named() {
    let desk = Desk::with(&[]);
    for (arguments, cause) in [
        ("trace --skip-at soon", "not a time"),
        ("trace --do 1@5:cancel", "add --player 5"),
        ("trace --scene Nowhere", "no scene called \"Nowhere\""),
        ("render -o film.avi", "only .png, .gif and .mp4"),
        ("render --at 1 -o film.mp4", "make a .png"),
        ("render -o still.png", "give --at T"),
        ("render -o C#/still.png", "give --at T"),
        ("render --until 1 --from 2 -o film.gif", "stopped at 0:01.000"),
        ("render --fps 0 -o film.mp4", "from 0.1 to 240"),
    ] {
        let outcome = desk.run(arguments);
        assert!(outcome.status == 2 && outcome.err.contains(cause), "{arguments}: {}", outcome.err);
    }
}

#[test]
fn the_demo_reads_as_a_screenplay() {
    let out = Desk::with(&[]).run("trace").out;
    let wanted = [
        " 0:00.000  FADE IN FROM BLACK (2 s)",
        " 0:05.500  CUT TO: Column",
        "CAPTAIN (4 s)",
        " 0:30.000  CINEMATIC ENDS",
    ];
    let places = wanted.map(|text| out.find(text).unwrap_or_else(|| panic!("no {text} in {out}")));
    assert!(places.is_sorted());
}

#[test]
fn a_skipped_demo_hands_back_at_once() {
    let events = Desk::with(&[]).json("trace --json --skip-at 7");
    let times = |name: &str| {
        Value::from_iter(
            events.iter().filter(|event| event["event"] == name).map(|event| event["time"].clone()),
        )
    };
    assert_eq!(["dialogue", "skip", "cinematic_end"].map(times), [json!([5.5]), json!([7.0]), json!([7.0])]);
    let line = events.iter().find(|event| event["event"] == "dialogue").unwrap();
    assert_eq!((&line["speaker"], &line["duration"]), (&json!("Captain"), &json!(4.0)));
    assert!(line["source"].as_str().unwrap().starts_with("demo.j:"));
}

#[test]
fn samples_come_in_the_order_asked_for() {
    let frames = Desk::with(&[]).json("sample --at 6,1");
    assert_eq!((&frames[0]["time"], &frames[0]["dialogue"]["speaker"]), (&json!(6.0), &json!("Captain")));
    assert_eq!(
        (&frames[1]["ui"], &frames[1]["filter"]["color"]),
        (&json!("cinematic"), &json!([0.0, 0.0, 0.0, 0.5]))
    );
    let actors = frames[1]["actors"].as_array().unwrap().iter();
    assert_eq!(actors.filter(|actor| actor["kind"] == "hfoo" && actor["animation"] == "walk").count(), 8);
}

#[test]
fn an_unpacked_map_plays_whatever_the_case_of_its_names() {
    let script = "function main takes nothing returns nothing\rcall BJDebugMsg(\"TRIGSTR_001\")\rendfunction";
    let desk = Desk::with(&[
        ("map/Scripts/WAR3MAP.J", script),
        ("map/War3map.wts", "\u{feff}STRING 1\r\n{\r\nHello\r\n}\r\n"),
    ]);
    assert_eq!(desk.json("trace map --json --until 1")[0]["text"], "Hello");
    assert_eq!(desk.json("inspect map --json")[0]["format"], "map");
    assert_eq!(desk.json("inspect map/Scripts/WAR3MAP.J --json")[0]["functions"], json!(["main"]));
}

#[test]
fn list_names_the_cinematics() {
    let desk = Desk::with(&[("demo.j", include_str!("../../warcraft/script/demo.j"))]);
    let [scene] = &desk.json("list demo.j --json")[..] else { panic!("the demo has one scene") };
    assert_eq!((&scene["name"], &scene["duration"]), (&json!("Lantern_Ford"), &Value::Null));
}

#[test]
fn play_with_no_display_says_so_and_prints_a_transcript() {
    let outcome = Desk::with(&[]).run("play --until 0.1");
    assert!(outcome.status == 0 && outcome.err.contains("there is no display"), "{}", outcome.err);
    assert!(outcome.out.contains("CINEMATIC BEGINS"));
}

#[test]
fn jass_prints_messages_as_they_are_and_has_no_step_limit() {
    let long = "function main takes nothing returns nothing\nlocal integer i = 0\nloop\nexitwhen i == 4000000\n\
                set i = i + 1\nendloop\ncall BJDebugMsg(I2S(i))\nendfunction";
    let desk = Desk::with(&[("hello.j", HELLO), ("long.j", long)]);
    assert_eq!(
        (desk.run("jass hello.j").out.as_str(), desk.run("jass long.j").out.as_str()),
        ("a|nb\n", "4000000\n")
    );
}

#[test]
fn a_script_error_is_status_1_when_checking_and_2_when_running() {
    let desk = Desk::with(&[("hello.j", HELLO), ("bad.j", &HELLO.replace("BJDebugMsg", "Shout"))]);
    assert_eq!(desk.run("jass --check hello.j").status, 0);
    for (arguments, status) in [("jass --check bad.j", 1), ("jass bad.j", 2), ("trace bad.j", 2)] {
        let outcome = desk.run(arguments);
        let text = outcome.out + &outcome.err;
        assert!(
            outcome.status == status && text.contains("bad.j:2:10: ") && text.contains("call Shout("),
            "{text}"
        );
    }
}

#[test]
fn a_scenes_text_sends_no_control_sequence() {
    let desk = Desk::with(&[("hello.j", &HELLO.replace("a|nb", "\u{1b}[2J\u{9b}0m"))]);
    for arguments in ["trace hello.j --until 1", "trace hello.j --until 1 --json", "jass hello.j"] {
        let out = desk.run(arguments).out;
        assert!(out.contains("[2J") && !out.contains(['\u{1b}', '\u{9b}']), "{out:?}");
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn render_writes_a_png_of_the_size_asked_for() {
    let desk = Desk::with(&[]);
    assert_eq!(desk.run("render --at 8 --size 320x200 -o shot.PNG").status, 0);
    let png = std::fs::read(desk.0.path().join("shot.PNG")).unwrap();
    assert_eq!((&png[1..4], &png[16..24]), (&b"PNG"[..], &[0, 0, 1, 64, 0, 0, 0, 200][..]));
    assert_eq!(std::fs::read_dir(&desk.0).unwrap().count(), 1);
}

#[test]
fn a_window_stops_scene_time_while_real_time_runs_on() {
    let frames = Desk::with(&[]).json("sample --skip-at 1 --do 2:quests --do 30:close --at 20,31");
    let seen: Vec<_> =
        frames.iter().map(|frame| json!([frame["time"], frame["paused"], frame["windows"]])).collect();
    assert_eq!(seen, [json!([2.0, true, ["quests"]]), json!([3.0, false, []])]);
}

#[test]
fn the_flag_hurries_a_cinematic_from_its_first_wait() {
    let events = Desk::with(&[]).json("trace --json --skip-cutscene");
    assert!(events.iter().all(|event| event["event"] != "dialogue"));
    assert_eq!(events.iter().find(|event| event["event"] == "cinematic_end").unwrap()["time"], 0.007);
}

#[test]
fn interface_files_under_data_are_read() {
    let desk = Desk::with(&[("game/ui/framedef/UI/logdialog.FDF", "Frame {"), ("hello.j", HELLO)]);
    let outcome = desk.run("trace hello.j --data game --do 1:log --until 2");
    assert!(outcome.status == 0 && outcome.err.contains("LogDialog.fdf"), "{}", outcome.err);
}

#[test]
fn a_scene_file_is_looked_up_in_data() {
    let desk = Desk::with(&[("data/sub/a.scene.json", SCENE)]);
    assert_eq!(desk.json(r"list Sub\A.scene.json --data data --json")[0]["duration"], 2.0);
    assert_eq!(desk.json("inspect sub/a.scene.json --data data --json")[0]["format"], "scene");
}

#[test]
fn jass_does_not_take_a_damaged_map_for_a_script() {
    let outcome = Desk::with(&[("cut.w3x", "HM3W\0\0\0\0")]).run("jass --check cut.w3x");
    assert!(outcome.status == 2 && outcome.err.contains("cut off"), "{}{}", outcome.out, outcome.err);
}

#[test]
fn sample_warns_of_a_command_that_found_no_button_and_not_of_a_later_one() {
    let notes = Desk::with(&[]).run_words(["sample", "--at=2", "--do=1:button 1", "--skip-at=3"]).err;
    assert!(notes.contains("for 1 s was not sent") && !notes.contains("for 3 s"), "{notes}");
}
