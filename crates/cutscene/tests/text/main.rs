//! The conversions to an edit, a trigger and a storyboard.

#[path = "../common/mod.rs"]
mod common;
mod otio;
mod storyboard;
mod trigger;

use common::at;
use scene::{Curve, Ease, HostCue, Key, Line, Marker, Request, SoundClip, Timeline, Vec3, Vec4};
use std::time::Duration;

fn line(start: f64, seconds: f64, speaker: &str, text: &str) -> Line {
    let mut line = Line::new(at(start), Duration::from_secs_f64(seconds), text);
    line.speaker = speaker.into();
    line
}

/// Ten seconds in metres: a curved, leaning move, and from 4 s on a view straight down that fades to black.
fn harbour() -> Timeline {
    let mut timeline = Timeline::default();
    (timeline.name, timeline.end) = ("Harbour".into(), at(10.0));
    let key = |time, value, ease| Key { time: at(time), value, ease };
    let camera = &mut timeline.camera;
    camera.eye = Curve::from_iter([
        key(
            0.0,
            Vec3::new(0.0, -8.0, 2.0),
            Ease::Bezier(Vec3::new(9.0, -8.0, 2.0), Vec3::new(9.0, 8.0, 5.0)),
        ),
        key(4.0, Vec3::new(-2.0, 8.0, 5.0), Ease::Hold),
        key(4.0, Vec3::new(0.0, 0.0, 20.0), Ease::Hold),
    ]);
    camera.target = Curve::constant(Vec3::Z);
    camera.up =
        Curve::from_iter([key(0.0, Vec3::new(0.3, 0.0, 1.0), Ease::Hold), key(4.0, Vec3::X, Ease::Hold)]);
    camera.fov = Curve::linear([(at(0.0), 70.0), (at(4.0), 40.0)]);
    (camera.cuts, camera.names) = (vec![at(4.0)], [(at(4.0), "From the mast".into())].into());
    timeline.lines = vec![line(1.0, 2.0, "Pilot", "Hard to port."), line(5.0, 2.5, "", "The tide turns.")];
    timeline.filter = Curve::linear([(at(5.0), Vec4::ZERO), (at(6.0), Vec4::W)]);
    for (start, file, seconds) in [(0.0, "sea/Swell 1.wav", 6), (2.0, "gull.wav", 1), (7.0, "bell.wav", 2)] {
        let mut clip = SoundClip::new(at(start), file);
        clip.length = Some(Duration::from_secs(seconds));
        timeline.sounds.push(clip);
    }
    timeline.markers = vec![Marker::new(at(3.0), "Lights")];
    timeline.cues = vec![HostCue::new(at(8.0), Request::Custom { name: "moor".into(), data: "{}".into() })];
    timeline
}

/// The harbour, with this wherever a scene has text.
fn harbour_saying(text: &str) -> Timeline {
    let mut timeline = harbour();
    (timeline.name, timeline.lines) = (text.into(), vec![line(0.0, 9.0, text, text)]);
    (timeline.sounds[0].file, timeline.markers[0].name) = (text.into(), text.into());
    timeline.camera.names.insert(at(4.0), text.into());
    timeline.cues[0].request = Request::Custom { name: text.into(), data: text.into() };
    timeline
}
