//! The scene file.

#![no_main]

use exchange::{Folders, scene_file};
use harness::seeds::{self, Seeds};
use harness::timeline;
use serde_json::{Value, json};

harness::target!(seeds, run, harness::mutate::json);

fn run(bytes: &[u8]) {
    _ = scene_file::recognises(bytes);
    if let Ok(read) = scene_file::read("a", bytes, &Folders::default()) {
        timeline::play(&read);
        // Writing takes far longer than reading.
        if bytes.len().is_multiple_of(8) {
            timeline::rewrite(&read);
        }
    }
}

/// Each file, and each of its fields: alone, and with the fields that it may refer to.
fn seeds() -> Seeds {
    let mut seeds = seeds::files(&[".scene.json"]);
    for mut whole in seeds.clone().iter().map(|text| serde_json::from_slice::<Value>(text).unwrap()) {
        // A whole recording is too large for a seed.
        if let Some(Value::Array(frames)) = whole.pointer_mut("/footage/frames") {
            frames.truncate(2);
        }
        for name in whole.as_object().unwrap().keys() {
            for needed in
                [&[][..], &["models", "textures", "clips"], &["models", "textures", "clips", "performers"]]
            {
                let mut part = json!({ "format": whole["format"], "version": 1, "duration": 10 });
                for field in needed.iter().chain([&&**name]).filter(|field| whole.get(field).is_some()) {
                    part[field] = whole[field].clone();
                }
                if scene_file::read("a", part.to_string().as_bytes(), &Folders::default()).is_ok() {
                    seeds.push(part.to_string().into());
                    break;
                }
            }
        }
    }
    seeds
}
