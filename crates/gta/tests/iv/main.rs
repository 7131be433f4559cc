//! Cutscenes of GTA IV, from small files of our own and from real ones.

mod corpus;
mod faults;
mod playing;
mod requests;
#[path = "../../../gta-files/tests/wad/writer.rs"]
#[allow(dead_code, reason = "only raw and constant channels are needed here")]
mod writer;

use gta::rage::{self, Staging};
use gta::{Files, Game, Library};
use gta_files::motion::kind;
use scene::{Time, Timeline, Vec3};
use std::sync::Arc;
use writer::{FLOAT, Image, VECTOR};

type File = (&'static str, Vec<u8>);

fn block(tag: &str, rows: &str) -> String {
    format!("[{tag}]\n{rows}\n[/{tag}]\n")
}

/// Section `index` of a scene, which lasts two seconds at (100, 200, 10) unless `more` says otherwise.
fn section(index: usize, more: &[(&str, &str)]) -> String {
    let (anim, camera) = (format!("Pier_{index}"), format!("camera_{index}"));
    let usual = [("OFFSET", "100 200 10"), ("DURATION", "2000"), ("ANIM", &anim), ("CAMERA", &camera)];
    let blocks: String = usual.iter().chain(more).map(|(tag, rows)| block(tag, rows)).collect();
    format!("[SECTION_START]\n{blocks}[SECTION_END]\n")
}

/// A part of one section.
fn part(index: usize, own: &[(&str, &str)], more: &[(&str, &str)]) -> String {
    let blocks: String = own.iter().map(|(tag, rows)| block(tag, rows)).collect();
    block("CUTSCENE_HEADER", "0 60") + &blocks + &section(index, more)
}

/// Each clip goes along X at a metre a second for two seconds, from its own start. Cameras are known by name.
fn wad(clips: &[(&str, f32)]) -> Vec<u8> {
    let mut image = Image::new();
    let mut animation = |&(name, from): &(&str, f32)| {
        let along: Vec<_> = (0..=60).map(|frame| from + frame as f32 / 30.0).collect();
        let channels = [image.raw(&along), image.constant(&[0.0]), image.constant(&[1.0])];
        let (path, lens) = (image.block(&channels), image.constant(&[30.0]));
        let lens = image.block(&[lens]);
        let tracks = if name.starts_with("camera") {
            let path = image.track(kind::CAMERA_POSITION, VECTOR, 0, 64, &[path]);
            vec![path, image.track(kind::IV_FIELD_OF_VIEW, FLOAT, 0, 64, &[lens])]
        } else {
            vec![image.track(kind::BONE_POSITION, VECTOR, 0, 64, &[path])]
        };
        image.animation(name, 61, &tracks)
    };
    let animations: Vec<_> = clips.iter().map(&mut animation).collect();
    writer::packed(&image.finish(&animations))
}

fn library(cut: &str, files: &[File]) -> Arc<Library> {
    let files = files.iter().cloned().chain([("pier.cut", cut.into())]);
    Library::new(
        Files::from_memory(Game::Iv, files.map(|(name, bytes)| (name.into(), bytes)).collect()),
        None,
    )
    .unwrap()
}

fn staged(cut: &str, files: &[File], staging: &Staging) -> Timeline {
    rage::timeline(&library(cut, files), "PIER", staging).unwrap()
}

fn timeline(cut: &str, files: &[File]) -> Timeline {
    staged(cut, files, &Staging::default())
}

fn at(seconds: f64) -> Time {
    Time::from_seconds(seconds)
}

#[track_caller]
fn assert_near(found: Vec3, expected: [f32; 3]) {
    assert!(found.abs_diff_eq(expected.into(), 1e-3), "{found} is not {expected:?}");
}
