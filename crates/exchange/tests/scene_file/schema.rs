//! The published schema.

use crate::{GATE, file, read, sample, write};
use serde_json::json;
use std::process::Command;

const SCHEMA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/scene.schema.json");

#[test]
fn the_committed_schema_is_that_of_the_types() {
    let generated = format!("{:#}\n", exchange::scene_file::schema());
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(SCHEMA, &generated).unwrap();
    }
    assert!(
        std::fs::read_to_string(SCHEMA).unwrap().lines().eq(generated.lines()),
        "docs/scene.schema.json is stale; renew it with: UPDATE_SCHEMA=1 cargo test -p cutscene-exchange --test scene_file schema"
    );
}

#[test]
fn the_manuals_example_opens_with_no_finding() {
    let manual = include_str!("../../../../docs/scene-file.md");
    let example = manual.split("```json").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let timeline = read(example).unwrap();
    assert_eq!((timeline.end.seconds(), timeline.findings.len(), timeline.unknown_fields.len()), (7.0, 0, 0));
}

#[test]
#[ignore = "needs jsonschema: set CUTSCENE_PYTHON"]
fn an_independent_validator_accepts_what_opens_and_rejects_what_does_not() {
    let good = [GATE, include_str!("version-1.scene.json")].map(String::from);
    let good = Vec::from_iter(good.into_iter().chain((1..9).map(|seed| write(&sample::timeline(seed)))));
    let bad = [
        file(json!({"lines": [{"start": 1}]})),
        file(json!({"shots": [{"eye": [1, 2]}]})),
        file(json!({"markers": [{"time": -1}]})),
        file(json!({"actors": [{"figure": "dragon"}]})),
        GATE.replace("\"version\": 1", "\"version\": 2"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let files = good.iter().chain(&bad).enumerate().map(|(index, text)| {
        let path = folder.path().join(index.to_string());
        std::fs::write(&path, text).unwrap();
        path
    });
    let output = Command::new(std::env::var_os("CUTSCENE_PYTHON").expect("CUTSCENE_PYTHON names a Python"))
        .args(["tests/scene_file/validate.py", SCHEMA])
        .args(files)
        .output()
        .unwrap();
    let verdicts = String::from_utf8_lossy(&output.stdout);
    let expected = good.iter().map(|_| true).chain(bad.iter().map(|_| false));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(verdicts.lines().map(|line| line == "valid").eq(expected), "{verdicts}{errors}");
    assert!(bad.iter().all(|text| read(text).is_err()));
}
