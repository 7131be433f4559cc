//! Blender imports the file, and shows what we do.

use crate::common::outside::blender;
use crate::common::{fixture, saved};
use crate::{at, fixtures, glb};
use cutscene::{Timeline, Vec3};
use serde::Deserialize;

#[derive(Deserialize)]
struct Look {
    eye: Vec3,
    back: Vec3,
    up: Vec3,
    fov: f32,
    bones: Vec<(u32, String, Vec3)>,
    vertices: Vec<(u32, Vec3)>,
}

fn looks(timeline: &Timeline, rate: u32, frames: &[u32]) -> Vec<Look> {
    let manual = std::fs::read_to_string(fixture("../../../docs/gltf.md")).unwrap();
    let script = manual.split_once("```python").unwrap().1.split_once("```").unwrap().0;
    let (folder, _) = saved("manual.py", script);
    std::fs::write(folder.path().join("scene.glb"), glb(timeline)).unwrap();
    blender("to_gltf/probe.py", folder.path(), [rate].iter().chain(frames).map(u32::to_string));
    serde_json::from_slice(&std::fs::read(folder.path().join("looks.json")).unwrap()).unwrap()
}

/// At frames all through it and on both sides of each cut. Gives how many bones and vertices were compared, and for
/// each vertex its distance in metres from the nearest of ours.
pub fn compare(timeline: &Timeline, rate: u32) -> (usize, Vec<f32>) {
    let (last, metre) = ((timeline.end.seconds() * f64::from(rate)) as u32, timeline.stage.metre());
    let cuts = timeline.camera.cuts.iter().map(|cut| (cut.seconds() * f64::from(rate)).ceil() as u32);
    let frames = cuts
        .flat_map(|frame| [frame.saturating_sub(1), frame])
        .chain((0..last).step_by(last as usize / 12 + 1));
    let frames = Vec::from_iter(frames.filter(|&frame| frame <= last));
    let (mut bones, mut distances) = (0, Vec::new());
    for (frame, look) in frames.iter().zip(looks(timeline, rate, &frames)) {
        let time = at(f64::from(*frame) / f64::from(rate));
        let (view, place) = (timeline.camera.at(time), format!("{}, frame {frame} at {rate}", timeline.name));
        assert!(look.eye.distance(view.eye) < 0.002 * metre, "{place}: {} for {}", look.eye, view.eye);
        assert!(look.back.distance((view.eye - view.target).normalize()).to_degrees() < 0.03, "{place}");
        assert!(look.up.distance(view.up).to_degrees() < 0.03, "{place}");
        assert!(
            (look.fov.to_degrees() - view.vertical_fov).abs() < 0.03,
            "{place}: {}",
            look.fov.to_degrees()
        );
        for actor in timeline.actors(time) {
            for (_, name, theirs) in look.bones.iter().filter(|bone| bone.0 == actor.id) {
                let Some(pose) = &actor.pose else { continue };
                let named = timeline.performers[actor.id as usize - 1].model.bones.iter().zip(&pose.bones);
                let Some((_, ours)) = named.into_iter().find(|(bone, _)| bone.name == *name) else {
                    continue;
                };
                assert!(
                    theirs.distance(ours.translation.into()) < 0.005,
                    "{place}: {name} is at {theirs}, not {}",
                    ours.translation
                );
                bones += 1;
            }
            let ours = fixtures::vertices(timeline, &actor, time);
            let theirs = look.vertices.iter().filter(|vertex| vertex.0 == actor.id);
            distances.extend(
                theirs
                    .filter_map(|(_, it)| ours.iter().map(|our| our.distance(*it) / metre).reduce(f32::min)),
            );
        }
    }
    distances.sort_by(f32::total_cmp);
    (bones, distances)
}

#[test]
#[ignore = "needs Blender"]
fn the_camera_the_bones_and_the_skins_match_at_each_common_rate() {
    for rate in [24, 25, 30, 60] {
        let (bones, distances) = compare(&fixtures::play(), rate);
        assert!(bones > 100 && distances.last().unwrap() < &0.003, "{bones}, {:?}", distances.last());
    }
}

#[test]
#[ignore = "needs Blender"]
fn a_puppet_bends_as_it_is_drawn() {
    let (_, distances) = compare(&fixtures::field(), 30);
    assert!(distances.last().unwrap() < &0.02, "{:?}", distances.last());
}

#[test]
#[ignore = "needs Blender"]
fn the_demo_is_filmed_alike() {
    compare(&fixtures::demo(), 24);
}
