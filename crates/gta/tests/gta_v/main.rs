//! Cutscenes of GTA V, from XML of our own and from the files of an independent writer.

mod cast;
mod fivefury;
mod fixture;
mod sections;
mod stagecraft;

use scene::{Request, Time, Timeline, Vec3};

fn at(seconds: f64) -> Time {
    Time::from_seconds(seconds)
}

#[track_caller]
fn assert_near(found: impl Into<Vec3>, expected: [f32; 3]) {
    let found = found.into();
    assert!(found.abs_diff_eq(expected.into(), 5e-3), "{found} is not {expected:?}");
}

/// Of where the camera stands, and the way that it looks.
#[track_caller]
fn assert_view(timeline: &Timeline, seconds: f64, eye: [f32; 3], ahead: [f32; 3]) {
    let camera = timeline.frame(at(seconds)).camera;
    assert_near(camera.eye, eye);
    assert_near((camera.target - camera.eye).normalize(), ahead);
}

fn section_starts(timeline: &Timeline) -> Vec<f64> {
    let sections = timeline.cues.iter().filter(|cue| matches!(cue.request, Request::Section { .. }));
    sections.map(|cue| cue.time.seconds()).collect()
}

fn filter(timeline: &Timeline, seconds: f64) -> Option<[f32; 4]> {
    timeline.frame(at(seconds)).filter.map(|filter| filter.color)
}

fn codes(timeline: &Timeline) -> Vec<&'static str> {
    timeline.findings.iter().map(|finding| finding.code).collect()
}
