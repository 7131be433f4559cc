//! Which crate may use which.

use serde_json::Value;
use std::process::Command;

const GRAPHICS: [&str; 3] = ["render", "video", "player"];

fn may_use(user: &str, used: &str) -> bool {
    let allowed: &[&str] = match user {
        "scene" | "jass" | "warcraft-files" | "gta-files" => &[],
        "warcraft" => &["scene", "jass", "warcraft-files"],
        "gta" => &["scene", "gta-files"],
        "playback" | "exchange" | "render" | "sound" => &["scene"],
        "check" => &["scene", "playback"],
        "video" => &["scene", "render"],
        "player" => &["scene", "playback", "render", "sound"],
        "cutscene" => return !GRAPHICS.contains(&used) && used != "sound",
        "cli" => &["cutscene", "render", "sound", "video", "player"],
        _ => panic!("{user} has no place in the architecture"),
    };
    allowed.contains(&used)
}

#[test]
fn each_crate_uses_only_those_under_it() {
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let name = |item: &Value| item["name"].as_str().unwrap().trim_start_matches("cutscene-").to_owned();
    let mut checked = 0;
    for package in metadata["packages"].as_array().unwrap() {
        for dependency in package["dependencies"].as_array().unwrap().iter().filter(|it| it["kind"].is_null())
        {
            let (user, used) = (name(package), name(dependency));
            if dependency["path"].is_string() {
                assert!(may_use(&user, &used), "{user} uses {used}");
                checked += 1;
            } else if ["wgpu", "eframe", "epaint"].contains(&&*used) {
                assert!(GRAPHICS.contains(&&*user), "{user} uses {used}");
            }
        }
    }
    assert!(checked > 20);
}
