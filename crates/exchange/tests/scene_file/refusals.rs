//! Files that are wrong, and what is said of them.

use crate::dice::Dice;
use crate::{GATE, file, read, sample, write};
use base64::prelude::{BASE64_STANDARD, Engine};
use scene::{Runtime, Time};
use serde_json::{Value, json};

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, words: &[&str]) {
    let error = read(text).map(drop).unwrap_err();
    assert!(error.starts_with("a.scene.json") && words.iter().all(|word| error.contains(word)), "{error}");
}

#[test]
fn a_newer_version_is_refused_before_anything_else_is_looked_at() {
    let text = r#"{"lines": 1e300, "shots": "of another kind", "version": 2, "format": "cutscene.scene"}"#;
    assert_refused(text, &["version 2", "up to version 1"]);
    assert_refused(r#"{"format": "cutscene.scene", "version": "1"}"#, &["at version", "whole number"]);
    for other in ["[]", "7", r#"{"version": 9}"#] {
        assert_refused(other, &[r#""format": "cutscene.scene""#]);
    }
}

#[test]
fn a_fault_of_the_text_names_its_line() {
    assert_refused("{\n\"a\": [1,\n]}", &["line 3, column 1", "trailing comma"]);
    assert_refused(b"{\n\"a\": \"caf\xe9\"}", &["line 2", "UTF-8"]);
    assert_refused("{\"duration\": NaN}", &["line 1, column 14"]);
    assert_refused("[".repeat(9999), &["recursion limit"]);
    assert_refused(GATE.replace("\"holds\"", "\"markers\""), &["duplicate field `markers`", "line 45"]);
    assert_refused(GATE.replace("\"fov\": 50", "\"fov\": \"50\""), &["shots[1].fov (line 12", "string"]);
}

#[test]
fn a_wrong_value_names_its_path_and_its_cause() {
    let near = |track: Value| json!({"camera": {"near": track}});
    let cases = [
        (json!({"lines": [{"start": 1}]}), "lines[0]", "missing field `text`"),
        (json!({"lines": [{"start": -1, "text": ""}]}), "lines[0].start", "less than 0"),
        (
            json!({"lines": [{"start": 1, "text": [{"text": 2}]}]}),
            "lines[0].text[0].text",
            "expected a string",
        ),
        (json!({"actors": [{"figure": "dragon"}]}), "actors[0].figure", "`flyer`"),
        (json!({"actors": [{"position": [0, 1e308, 0]}]}), "actors[0].position[1]", "limit"),
        (json!({"actors": [{"color": [255, 0, 0]}]}), "actors[0].color", "from 0 to 1"),
        (json!({"actors": [{"color": "#é1234"}]}), "actors[0].color", "#rrggbb"),
        (json!({"actors": [{"id": 1}, {"id": 1}]}), "actors[1].id", "another actor"),
        (json!({"actors": [{"start": 2, "keys": [{"time": 1}]}]}), "actors[0].keys[0].time", "only at 2 s"),
        (
            json!({"shots": [{"start": 5, "keys": [{"time": 1}]}, {}]}),
            "shots[0].keys[0].time",
            "start of the scene",
        ),
        (
            json!({"shots": [{"move": {"duration": 3}}, {"start": 2}]}),
            "shots[0].move.duration",
            "starts at 2 s",
        ),
        (json!({"shots": [{"fov": 1}, {"fov": 2}]}), "shots[0].start", "another shot"),
        (json!({"shots": [{"fov": 1}], "camera": {"fov": 2}}), "camera", "either"),
        (json!({"fades": [{"start": 1.5}, {"start": 1}]}), "fades[0].start", "until 2 s"),
        (json!({"events": [{"time": 1}]}), "events[0]", "a name or a request"),
        (json!({"duration": 1e9}), "duration", "24 hours"),
        (json!({"camera": {"aspect": 0}}), "camera.aspect", "less than"),
        (near(json!({"times": "AAAAAAAAAAA=", "values": "AADAfw=="})), "camera.near.values[0]", "NaN"),
        (near(json!({"times": "AAAAAAAAAAA="})), "camera.near.values", "0 items, and not 1"),
        (near(json!({"times": "zlib:AAAA"})), "camera.near.times", "zlib"),
        (
            json!({"footage": {"frames": [{"time": 0, "layers": [0]}]}}),
            "footage.frames[0].layers[0]",
            "no such",
        ),
        (
            json!({"footage": {"frames": [{"time": 0, "patch": {"message_offset": [1e99, 0]}}]}}),
            "patch.message_offset[0]",
            "limit",
        ),
    ];
    cases.into_iter().for_each(|(fields, path, cause)| assert_refused(file(fields), &[path, cause]));
}

#[test]
fn indices_and_chains_are_checked() {
    let whole: Value = serde_json::from_str(include_str!("version-1.scene.json")).unwrap();
    let cases = [
        ("/performers/0/model", json!(2), "2 is no index of the 2 models"),
        ("/performers/1/anchor/performer", json!(1), "leads back"),
        ("/performers/1/anchor/bone", json!(2), "no index of the 2 bones"),
        ("/effects/0/anchor/performer", json!(u32::MAX), "2 performers"),
        ("/models/0/bones/1/parent", json!(1), "before its children"),
        ("/models/0/bones", json!([{"scale": [1e9, 1, 1]}, {"parent": 0, "scale": [1e9, 1, 1]}]), "multiply"),
        ("/models/0/bones/0", json!({"rotation": [0, 0, 0, 0]}), "no rotation"),
        ("/models/0/meshes/0/triangles", json!("AAAAAAEAAAADAAAA"), "3 is no index of the 3 vertices"),
        ("/models/0/meshes/0/joints", json!([{"bone": 0}]), "1 joints"),
        ("/stage/terrain/columns", json!(4_000_000_000u32), "no grid"),
        ("/removed_placements/0", json!(1), "1 placements"),
    ];
    for (pointer, value, cause) in cases {
        let mut changed = whole.clone();
        *changed.pointer_mut(pointer).expect(pointer) = value;
        assert_refused(changed.to_string(), &[cause]);
    }
}

#[test]
fn a_small_file_cannot_ask_for_much() {
    let picture = |side| {
        let mut bytes = Vec::new();
        png::Encoder::new(&mut bytes, side, side)
            .write_header()
            .unwrap()
            .write_chunk(png::chunk::IDAT, &[])
            .unwrap();
        json!({"textures": [{"png": BASE64_STANDARD.encode(bytes)}]})
    };
    assert_refused(file(picture(60_000)), &["textures[0].png", "limit is 8192"]);
    assert_refused(file(picture(60)), &["textures[0].png", "no whole PNG"]);
    let keys = vec![json!({"time": 1, "gone": true}); 2000];
    assert_refused(
        file(json!({"actors": [{"kind": "a".repeat(1 << 20), "keys": keys}]})),
        &["limit of 1024 MiB"],
    );
    let models = json!([{"name": "", "bones": vec![json!({}); 3000]}]);
    let stage = json!({"placements": vec![json!({"model": 0}); 3000]});
    assert_refused(file(json!({"models": models, "stage": stage})), &["stage.placements", "limit"]);
}

fn pointers(value: &Value, own: String, all: &mut Vec<String>) {
    let items = value.as_array().into_iter().flatten().enumerate().map(|(index, it)| (index.to_string(), it));
    let fields = value.as_object().into_iter().flatten().map(|(name, it)| (name.replace('/', "~1"), it));
    items.chain(fields).for_each(|(step, it)| pointers(it, format!("{own}/{step}"), all));
    all.push(own);
}

#[test]
fn a_damaged_file_is_refused_or_plays_with_finite_numbers() {
    let values = json!([0, -1, 1e-40, 1e12, -1e12, 1e300, 7, "", "AAAA", null, [], {}, true, {"9": 1}]);
    let (dice, mut played) = (Dice::new(1), 0);
    for text in [GATE.into(), write(&sample::timeline(5))] {
        let (whole, mut places) = (serde_json::from_str(&text).unwrap(), Vec::new());
        pointers(&whole, String::new(), &mut places);
        for _ in 0..200 {
            let (mut changed, place) = (whole.clone(), &places[dice.below(places.len() as u32) as usize]);
            *changed.pointer_mut(place).unwrap() = dice.one_of(values.as_array().unwrap());
            let Ok(timeline) = read(changed.to_string()) else { continue };
            for time in [Time::ZERO, dice.time(), Time::from_millis(2500), timeline.end] {
                let frame = format!("{:?}", timeline.frame(time));
                assert!(!frame.contains("NaN") && !frame.contains("inf"), "{place}");
            }
            Runtime::new(timeline).seek(Time::NEVER, &mut Vec::new());
            played += 1;
        }
    }
    assert!((50..350).contains(&played), "{played}");
}
