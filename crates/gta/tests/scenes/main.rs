//! Scenes from small files of our own, and from real ones.

mod camera;
mod cast;
mod corpus;
mod faults;
#[path = "../../../gta-files/tests/models/fixture.rs"]
#[allow(dead_code, reason = "only its models are needed here")]
mod fixture;
mod inputs;
mod later_games;
mod lifecycle;
mod limits;
mod sound;

use gta::{Director, Files, Game, Library};
use gta_files::ifp::{Animation, Key, Package, Track};
use scene::{Time, Timeline, Vec3};
use std::sync::Arc;

const NO_TURN: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

fn library(game: Game, files: &[(&str, &[u8])]) -> Arc<Library> {
    let contents = files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.to_vec()));
    Library::new(Files::from_memory(game, contents.collect()), None).unwrap()
}

/// The scene `test`.
fn timeline(game: Game, files: &[(&str, &[u8])]) -> Timeline {
    gta::timeline(&library(game, files), "test")
}

fn loaded(game: Game, files: &[(&str, &[u8])]) -> Director {
    let mut director = Director::new(library(game, files));
    director.load("TEST");
    director
}

fn at(seconds: f64) -> Time {
    Time::from_seconds(seconds)
}

/// A camera whose eye goes along X through keys of time, value, arriving and leaving handle. It looks
/// at a point 100 m north.
fn camera_file(eye: &[[f32; 4]], roll: f32) -> Vec<u8> {
    let end = eye.last().unwrap()[0];
    let steady = |values: String| {
        format!("2,\n0f,{values},{values},{values},\n{end}f,{values},{values},{values},\n;\n")
    };
    let rows: String =
        eye.iter().map(|[time, a, b, c]| format!("{time}f,{a},0,0,{b},0,0,{c},0,0,\n")).collect();
    let blocks = [
        steady("90".into()),
        steady(roll.to_string()),
        format!("{},\n{rows};\n", eye.len()),
        steady("0,100,0".into()),
    ];
    blocks.concat().into_bytes()
}

fn still_camera(seconds: f32) -> Vec<u8> {
    camera_file(&[[0.0; 4], [seconds, 0.0, 0.0, 0.0]], 0.0)
}

/// A track that goes from one position to another in two seconds.
fn track(name: &str, bone_id: Option<i32>, rotation: [f32; 4], positions: Option<[[f32; 3]; 2]>) -> Track {
    let keys = positions.unwrap_or_default().into_iter().zip([0.0, 2.0]).map(|(position, time)| Key {
        time,
        rotation,
        position,
    });
    Track {
        name: name.into(),
        bone_id,
        keys: keys.collect(),
        has_position: positions.is_some(),
        ..Track::default()
    }
}

fn package(animations: Vec<(&str, Vec<Track>)>) -> Vec<u8> {
    let animations =
        animations.into_iter().map(|(name, tracks)| Animation { name: name.into(), tracks }).collect();
    Package { name: "test".into(), animations, ..Package::default() }.to_bytes().unwrap()
}

#[track_caller]
fn assert_near(found: impl Into<Vec3>, expected: [f32; 3]) {
    let found = found.into();
    assert!(found.abs_diff_eq(expected.into(), 1e-3), "{found} is not {expected:?}");
}
