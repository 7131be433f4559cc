mod cameras;
mod corpus;
mod performers;

use super::Take;
use glam::{Affine3A, Vec3};
use gta_files::motion::{Animation, Track};
use scene::{Actor, Performer, Time, Timeline};
use std::ops::Range;

fn seconds(seconds: f64) -> Time {
    Time::from_seconds(seconds)
}

fn track<const N: usize>(kind: u8, bone: u16, values: impl IntoIterator<Item = [f32; N]>) -> Track {
    Track { kind, bone, components: N, values: values.into_iter().flatten().collect() }
}

fn along_x(kind: u8, places: &[f32]) -> Track {
    track(kind, 0, places.iter().map(|&x| [x, 0.0, 0.0]))
}

/// At ten frames a second.
fn animation(tracks: Vec<Track>) -> Animation {
    let frames = tracks.iter().map(|track| track.values.len() / track.components).max().unwrap_or(1).max(1);
    Animation { name: "test".into(), hash: 0, frames, seconds: (frames - 1) as f32 / 10.0, tracks }
}

fn take(animation: &Animation, span: Range<f64>) -> Take<'_> {
    let span = seconds(span.start)..seconds(span.end);
    Take { animation, span, from: 0.0, rate: 1.0, origin: Affine3A::IDENTITY }
}

fn staged(performers: Vec<Performer>) -> Timeline {
    let mut timeline = Timeline::default();
    timeline.performers = performers;
    timeline
}

fn bone(performer: &Performer, actor: &Actor, name: &str) -> Vec3 {
    let index = performer.model.bones.iter().position(|bone| bone.name == name).unwrap();
    actor.pose.as_ref().unwrap().bones[index].translation.into()
}

#[track_caller]
fn assert_near(actual: Vec3, expected: [f32; 3]) {
    assert!(actual.abs_diff_eq(expected.into(), 1e-3), "{actual} is not {expected:?}");
}
