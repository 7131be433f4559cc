//! glTF on its way in: from Blender itself, and back from our own exports.

mod blender;
#[path = "../common/mod.rs"]
mod common;
mod round_trips;

use cutscene::Timeline;
use std::path::Path;
use std::sync::Arc;

fn open(path: &Path) -> Arc<Timeline> {
    cutscene::timeline(path, &Default::default()).unwrap()
}

/// Converts a file, and opens the result.
fn convert(input: &Path, output: &Path) -> Arc<Timeline> {
    cutscene::convert(input, Some(output), &Default::default(), Default::default()).unwrap();
    open(output)
}
