//! `.scene.json`.

mod by_hand;
mod dice;
mod exactness;
mod recorded;
mod refusals;
mod sample;
mod schema;

use scene::Timeline;
use serde_json::{Value, json};

const GATE: &str = include_str!("../../../cutscene/examples/gate.scene.json");

fn read(text: impl AsRef<[u8]>) -> Result<Timeline, String> {
    exchange::scene_file::read("a.scene.json", text.as_ref(), &Default::default())
        .map_err(|it| it.to_string())
}

/// A file with these fields.
fn file(mut fields: Value) -> String {
    (fields["format"], fields["version"]) = (json!("cutscene.scene"), json!(1));
    fields.to_string()
}

#[track_caller]
fn scene(fields: Value) -> Timeline {
    read(file(fields)).unwrap()
}

#[track_caller]
fn write(timeline: &Timeline) -> String {
    let mut export = exchange::scene_file::write(timeline, "a.scene.json").unwrap();
    assert_eq!(export.losses, []);
    String::from_utf8(export.files.remove(0).1).unwrap()
}

#[track_caller]
fn rewritten(text: &str) -> Value {
    serde_json::from_str(&write(&read(text).unwrap())).unwrap()
}
