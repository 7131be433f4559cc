//! OpenTimelineIO edits.

use crate::common::outside::{corpus, python};
use crate::common::{at, saved};
use crate::{harbour, harbour_saying};
use cutscene::{Format, Timeline, export};
use serde_json::{Value, json};

fn written(timeline: &Timeline) -> Vec<u8> {
    export(timeline, Format::Otio, "the edit.otio").unwrap().files.remove(0).1
}

fn loaded(timeline: &Timeline) -> Value {
    let (_folder, path) = saved("edit.otio", written(timeline));
    python("text/otio_values.py", &path)
}

#[test]
fn media_are_relative_urls_and_a_shot_within_a_frame_is_reported() {
    let mut timeline = harbour_saying(r"file:\\..\a b#.wav");
    timeline.camera.cuts.push(at(4.01));
    let edit: Value = serde_json::from_slice(&written(&timeline)).unwrap();
    let url =
        |track: usize| &edit["tracks"]["children"][track]["children"][0]["media_reference"]["target_url"];
    assert_eq!([url(0), url(2)], ["the%20edit.mp4", "file%3A/a%20b%23.wav"]);
    let losses = export(&timeline, Format::Otio, "a.otio").unwrap().losses;
    assert_eq!(Vec::from_iter(losses.iter().map(|it| it.code)), ["camera", "short-clips", "fade-effects"]);
}

#[test]
#[ignore = "needs a Python with opentimelineio"]
fn opentimelineio_finds_every_clip_and_marker() {
    let expected = json!({
        "name": "Harbour",
        "duration": 10.0,
        "tracks": {
            "Shots (Video)": [["Shot 1", 0.0, 4.0], ["From the mast", 4.0, 6.0]],
            "Dialogue (Audio)": [["Pilot: Hard to port.", 1.0, 2.0], ["The tide turns.", 5.0, 2.5]],
            "Sound 1 (Audio)": [["Swell 1.wav", 0.0, 6.0], ["bell.wav", 7.0, 2.0]],
            "Sound 2 (Audio)": [["gull.wav", 2.0, 1.0]],
        },
        "markers": [["Lights", 3.0, 0.0], ["Fade out", 5.0, 1.0], ["moor", 8.0, 0.0]],
    });
    assert_eq!(loaded(&harbour()), expected);
    assert_eq!(loaded(&harbour_saying("\"},\0\n戦"))["name"], "\"},  戦");
    assert_eq!(loaded(&Timeline::default())["duration"], 0.0);
}

#[test]
#[ignore = "needs the corpus, and a Python with opentimelineio"]
fn real_scenes_keep_their_length_shots_and_lines() {
    for path in ["gta/sa/cuts/intro1a.cut", "warcraft/films/sand-arena-1.w3x"] {
        let timeline = cutscene::timeline(corpus(path), &Default::default()).unwrap();
        let values = loaded(&timeline);
        assert!((values["duration"].as_f64().unwrap() - timeline.end.seconds()).abs() < 1.0 / 59.0);
        let counts =
            ["Shots (Video)", "Dialogue (Audio)"].map(|it| values["tracks"][it].as_array().unwrap().len());
        assert_eq!(counts, [timeline.shots().len(), timeline.lines.len()], "{path}");
    }
}
