//! Our own scenes, from files to pixels. `UPDATE_PICTURES=1` rewrites the references.

mod meadow;
mod reference;
mod subtitles;
mod textures;

use cutscene::{Frame, Options, Scene, Time};
use render::{Offscreen, Quality, Size};

const SIZE: Size = Size { width: 384, height: 216 };

fn frame_at(scene: &mut dyn Scene, seconds: f64) -> Frame {
    let time = Time::from_seconds(seconds);
    assert_eq!(scene.advance(time, &mut Vec::new()).time, time);
    scene.frame(scene.roster()[0])
}

fn compare_with_references(name: &str, mut scene: Box<dyn Scene>, shots: &[(f64, Quality)]) {
    let differences = shots.iter().filter_map(|&(seconds, quality)| {
        let frame = frame_at(&mut *scene, seconds);
        let picture = Offscreen::with_quality(scene.stage(), quality).unwrap().draw(&frame, SIZE).unwrap();
        reference::compare(&format!("{name}-{seconds}s"), &picture).err()
    });
    let differences: Vec<_> = differences.collect();
    assert!(differences.is_empty(), "{differences:#?}");
    assert_eq!(scene.stage().assets.problems(), [""; 0]);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_demo_looks_as_it_did() {
    let demo = cutscene::demo(&Options::default()).unwrap();
    compare_with_references("demo", demo, &[(6.0, Quality::Fine), (14.0, Quality::Fast)]);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_textured_meadow_looks_as_it_did() {
    let (_folder, meadow) = meadow::open(include_str!("meadow.j"), &[]);
    compare_with_references("meadow", meadow, &[(1.0, Quality::Fine), (3.0, Quality::Fast)]);
}
