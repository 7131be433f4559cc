//! The Khronos validator finds no fault.

use crate::common::outside::{output_of, setting};
use crate::{damage, fixtures};
use cutscene::{Format, Timeline};
use std::process::Command;

/// Prints each message whose severity is at most the first argument: 0 for errors, 1 for warnings.
const SCRIPT: &str = "const [worst, ...files] = process.argv.slice(1);
(async () => { for (const file of files) {
    const report = await require('gltf-validator').validateBytes(new Uint8Array(require('fs').readFileSync(file)), {maxIssues: 0});
    for (const it of report.issues.messages) if (it.severity <= worst) console.log(file, it.code, it.pointer, it.message);
} console.log('checked', files.length); })()";

pub fn validate(timelines: impl IntoIterator<Item = Timeline>, format: Format, minds_warnings: bool) {
    let (folder, mut files) = (tempfile::tempdir().unwrap(), Vec::new());
    for timeline in timelines {
        let file = format!("{}-{}", files.len(), timeline.name);
        std::fs::write(
            folder.path().join(&file),
            &cutscene::export(&timeline, format, &file).unwrap().files[0].1,
        )
        .unwrap();
        files.push(file);
    }
    let mut node = Command::new("node");
    node.env("NODE_PATH", setting("CUTSCENE_NODE_MODULES")).current_dir(&folder);
    node.args(["-e", SCRIPT, if minds_warnings { "1" } else { "0" }]).args(&files);
    let said = String::from_utf8(output_of(&mut node)).unwrap();
    assert!(said == format!("checked {}\n", files.len()), "{said}");
}

#[test]
#[ignore = "needs Node and gltf-validator: set CUTSCENE_NODE_MODULES"]
fn our_own_scenes_have_no_error_and_no_warning() {
    for format in [Format::Gltf, Format::Glb] {
        validate([fixtures::play(), fixtures::field(), fixtures::demo(), Timeline::default()], format, true);
    }
}

#[test]
#[ignore = "needs Node and gltf-validator: set CUTSCENE_NODE_MODULES"]
fn damaged_timelines_have_no_error() {
    validate((0..200).map(damage::damaged), Format::Glb, false);
}
