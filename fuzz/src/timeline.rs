//! Uses a timeline that was read, since a bad index or a NaN shows only then.

use crate::watch::assert_finite;
use exchange::{Folders, gltf, otio, scene_file, subtitles};
use scene::{Export, Runtime, Time, Timeline};
use std::time::Duration;

pub fn play(timeline: &Timeline) {
    for share in [0.0, 0.13, 0.5, 0.87, 1.0] {
        assert_finite(&timeline.frame(Time::from_seconds(timeline.end.seconds() * share)));
    }
    let (mut runtime, events) = (Runtime::new(timeline.clone()), &mut Vec::new());
    runtime.advance(Duration::from_secs(1), events);
    runtime.seek(timeline.end - Duration::from_millis(1), events);
    runtime.skip(events);
}

pub fn bytes(export: Result<Export, exchange::Error>) -> Result<Vec<u8>, exchange::Error> {
    Ok(export?.files.remove(0).1)
}

/// Through every writer, and back where there is a reader.
pub fn rewrite(timeline: &Timeline) {
    let folders = &Folders::default();
    crate::reread(bytes(scene_file::write(timeline, "a")), |file, it| scene_file::read(file, it, folders));
    crate::reread(bytes(subtitles::write_vtt(timeline, "a")), subtitles::read);
    _ = otio::write(timeline, "a");
    // The writer takes samples all along the scene.
    if timeline.end < Time::from_millis(30_000)
        && let Ok(file) = bytes(gltf::write_binary(timeline, "a"))
        && let Err(error) = gltf::read("the rewritten file", &file, folders)
    {
        panic!("{error}");
    }
}
