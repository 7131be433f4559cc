//! Files as people write them. The expected values are arithmetic.

use crate::{GATE, file, read, rewritten, scene, write};
use scene::{Request, Severity, Time, Vec3};
use serde_json::{Value, json};

fn at(seconds: f64) -> Time {
    Time::from_seconds(seconds)
}

/// Whether all that is stated is in the other, at the same place.
fn is_in(stated: &Value, other: &Value) -> bool {
    match stated {
        Value::Object(fields) => fields.iter().all(|(name, field)| is_in(field, &other[name])),
        Value::Array(items) => items.iter().enumerate().all(|(index, item)| is_in(item, &other[index])),
        Value::Number(number) => number.as_f64() == other.as_f64().or(Some(0.0)),
        _ => stated == other,
    }
}

#[test]
fn the_example_plays_as_it_reads() {
    let gate = read(GATE).unwrap();
    let shots = [(0.0, 4.0, "Approach"), (4.0, 9.0, "Guard"), (9.0, 14.0, "Through")];
    assert_eq!(gate.shots(), shots.map(|(start, end, name)| (at(start)..at(end), Some(name))));
    let frame = gate.frame(at(2.0));
    assert!(frame.camera.eye.abs_diff_eq(Vec3::new(-6.5, -9.0, 3.1), 1e-5));
    assert_eq!(frame.dialogue.unwrap().speaker.to_string(), "Guard");
    let courier = &frame.actors[1];
    assert_eq!((courier.id, courier.position.y, courier.animation_time), (2, -5.0, 2.0));
    assert_eq!((courier.height, courier.tint, gate.stage.floor), (1.8, [1.0; 4], Some(Vec3::ZERO)));
    assert_eq!(gate.frame(at(0.25)).filter.unwrap().color, [0.0, 0.0, 0.0, 0.75]);
    assert_eq!(Vec::from_iter(gate.markers.iter().map(|it| it.holds)), [false, true]);
    let request = Request::Custom { name: "open_gate".into(), data: r#"{"gate":"north"}"#.into() };
    assert_eq!(
        (gate.cues[0].must_run, gate.cues[1].must_run, &gate.cues[1].request),
        (false, true, &request)
    );
    assert_eq!((gate.findings.len(), gate.unknown_fields.len()), (0, 0));
}

#[test]
fn the_example_comes_back_with_all_that_it_states() {
    let (stated, again): (Value, _) = (serde_json::from_str(GATE).unwrap(), rewritten(GATE));
    for (name, part) in stated.as_object().unwrap() {
        assert!(is_in(part, &again[name]), "{name}: {}", again[name]);
    }
    assert_eq!((again.get("camera"), again.get("filter")), (None, None));
}

#[test]
fn it_reads_alike_however_an_editor_saves_it() {
    let wide = Vec::from_iter(format!("\u{feff}{GATE}").encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in
        [format!("\u{feff}{GATE}").into(), GATE.replace('\n', "\r\n").replace("  ", "\t").into(), wide]
    {
        assert!(exchange::scene_file::recognises(&bytes));
        assert_eq!(read(bytes), read(GATE));
    }
    assert!(!exchange::scene_file::recognises(br#"{"asset": {"generator": "cutscene.scene"}}"#));
}

#[test]
fn each_ease_follows_its_formula_and_keeps_its_name() {
    for (ease, x) in [("linear", 4.0), ("hold", 0.0), ("in", 1.0), ("out", 7.0), ("in_out", 2.5)] {
        let text = file(
            json!({"shots": [{"eye": [0, 0, 0], "move": {"eye": [16, 0, 0], "duration": 4, "ease": ease}}]}),
        );
        assert!((read(&text).unwrap().camera.at(at(1.0)).eye.x - x).abs() < 1e-5, "{ease}");
        assert_eq!(rewritten(&text)["shots"][0]["move"]["ease"].as_str().unwrap_or("linear"), ease);
    }
}

#[test]
fn a_shot_keeps_what_the_one_before_left() {
    let shots =
        json!([{"start": 5, "fov": 20}, {"eye": [0, 0, 1], "target": [9, 0, 1], "move": {"eye": [2, 0, 1]}}]);
    let timeline = scene(json!({"shots": shots}));
    let view = timeline.camera.at(at(6.0));
    assert_eq!((view.eye.x, view.target.x, view.fov, timeline.end), (2.0, 9.0, 20.0, at(8.0)));
    assert_eq!(timeline.camera.at(at(4.999)).fov, 70.0);
}

#[test]
fn with_no_shots_every_actor_is_in_view() {
    let timeline =
        scene(json!({"actors": [{"position": [100, 50, 0]}, {"position": [130, 45, 0], "id": 1}]}));
    let (frame, canvas) =
        (timeline.frame(Time::ZERO), scene::Canvas { size: scene::Vec2::new(1600.0, 900.0) });
    assert_eq!(
        Vec::from_iter(frame.actors.iter().map(|it| (it.id, it.position.x))),
        [(1, 130.0), (2, 100.0)]
    );
    for actor in frame.actors {
        let pixel = frame.camera.pixel_of(actor.position, canvas).unwrap();
        assert_eq!(pixel.clamp(scene::Vec2::ZERO, canvas.size), pixel);
    }
}

#[test]
fn an_actor_enters_grows_keeps_walking_and_leaves() {
    let keys =
        json!([{"time": 6, "gone": true}, {"time": 2, "position": [4, 0, 0]}, {"time": 4, "scale": 2}]);
    let timeline = scene(json!({"actors": [{"start": 1, "animation": "walk", "keys": keys}]}));
    let seen = |time| timeline.actors(at(time)).pop().map(|it| (it.position.x, it.animation_time, it.height));
    assert_eq!([0.5, 1.5, 5.0, 6.0].map(seen), [None, Some((4.0, 0.5, 1.8)), Some((4.0, 4.0, 3.6)), None]);
}

#[test]
fn a_line_lasts_as_long_as_it_takes_to_read_and_a_fade_keeps_its_hue() {
    let lines = json!([{"start": 9, "text": "é".repeat(50)}, {"start": 1, "text": "Hi"}]);
    let timeline = scene(json!({"lines": lines, "fades": [{"start": 4}, {"start": 1, "to": "#F00000"}]}));
    assert_eq!(
        Vec::from_iter(timeline.subtitles().map(|(span, _)| span)),
        [at(1.0)..at(2.5), at(9.0)..at(12.0)]
    );
    let colors = [1.5, 4.5].map(|time| timeline.frame(at(time)).filter.unwrap().color);
    assert_eq!(colors, [[240.0 / 255.0, 0.0, 0.0, 0.5]; 2]);
}

#[test]
fn unknown_fields_stay_with_their_items_when_those_are_sorted() {
    let text = file(json!({
        "$schema": "scene.schema.json", "a/b~": [1e300, null],
        "shots": [{"start": 4, "x-n": 1, "keys": [{"time": 5, "fov": 30, "x-n": 2}]}, {"move": {"fov": 9, "x-n": 3}}],
        "lines": [{"start": 2, "text": [{"text": "b", "x-n": 4}]}, {"start": 1, "text": "a", "x-n": 5}],
        "actors": [{"keys": [{"time": 2, "x-n": 6}, {"time": 1}]}],
        "holds": [{"time": 2, "x-n": 7}, {"time": 1}],
        "events": [{"time": 2, "request": {"grade": {"name": "noir", "x-n": 8}}}, {"time": 1, "name": "a"}],
        "fades": [{"start": 2, "x-n": 9}, {"start": 0}],
        "camera": {"near": {"keys": [{"time": 0, "value": 1, "x-n": 10}]}},
        "stage": {"x-n": 11}, "letterbox": {"x-n": 12},
    }));
    let again = rewritten(&text);
    let places = "shots/1 shots/1/keys/0 shots/0/move lines/1/text/0 lines/0 actors/0/keys/1 holds/1 \
        events/1/request/grade fades/1 camera/near/keys/0 stage letterbox";
    for (number, place) in (1..).zip(places.split(' ')) {
        assert_eq!(again.pointer(&format!("/{place}/x-n")), Some(&json!(number)), "{place}");
    }
    assert_eq!((&again["a/b~"], again.get("unplaced")), (&json!([1e300, null]), None));
    assert_eq!(read(&text).unwrap().findings, []);
}

#[test]
fn an_unknown_field_outlives_its_item() {
    let mut timeline = scene(json!({"lines": [{"start": 1, "text": "a", "mood": "grim"}]}));
    timeline.lines.clear();
    assert_eq!(rewritten(&write(&timeline))["unplaced"], json!({"/lines/0/mood": "grim"}));
}

#[test]
fn a_probable_typo_is_a_warning_until_it_is_mended() {
    let lines = json!([{"start": 2, "text": "a", "speeker": "Ann", "mood": 1}, {"start": 1, "text": "b", "length": 1}]);
    let timeline = scene(json!({"lines": lines, "Shots": []}));
    let found = timeline.findings.iter().map(|it| (it.severity, it.subject.as_deref().unwrap()));
    assert!(found.eq(["lines[0].speeker", "lines[1].length", "Shots"].map(|path| (Severity::Warning, path))));
    assert!(timeline.findings[0].message.contains("\"speaker\""));
    let text = write(&timeline);
    assert_eq!(read(&text).unwrap().findings.len(), 3);
    assert_eq!(read(text.replace("speeker", "speaker")).unwrap().findings.len(), 2);
}
