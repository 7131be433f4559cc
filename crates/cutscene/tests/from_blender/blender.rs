//! A scene that `key_scene.py` keys, against the matrices that Blender evaluates for it.

use crate::common::outside::{blender, python};
use crate::{convert, open};
use cutscene::{Time, Timeline, Vec3};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct Evaluated {
    cut: f64,
    frames: Vec<Frame>,
}

/// A matrix is its three axes and its origin.
#[derive(Deserialize)]
struct Frame {
    time: f64,
    camera: [Vec3; 4],
    vertical_fov: f32,
    bones: BTreeMap<String, [Vec3; 4]>,
    corners: BTreeMap<String, Vec<Vec3>>,
}

fn export() -> (tempfile::TempDir, Evaluated) {
    let folder = tempfile::tempdir().unwrap();
    blender("from_blender/key_scene.py", folder.path(), []);
    let evaluated = serde_json::from_slice(&std::fs::read(folder.path().join("evaluated.json")).unwrap());
    (folder, evaluated.unwrap())
}

/// In metres, and as much for each unit vector.
fn assert_camera(timeline: &Timeline, time: Time, frame: &Frame, tolerance: f32) {
    let (ours, [_, up, back, eye]) = (timeline.camera.at(time), frame.camera);
    let pairs = [(ours.eye, eye), ((ours.eye - ours.target).normalize(), back), (ours.up, up)];
    assert!(pairs.iter().all(|(a, b)| a.distance(*b) < tolerance), "{} at {time}: {pairs:?}", timeline.name);
}

fn assert_bones(timeline: &Timeline, time: Time, frame: &Frame, tolerance: f32) {
    let index = timeline.performers.iter().position(|it| it.kind == "hero").unwrap();
    let posed = timeline.actors(time).swap_remove(index).pose.unwrap().bones;
    for (name, [x, y, _, origin]) in &frame.bones {
        let bone =
            posed[timeline.performers[index].model.bones.iter().position(|it| it.name == *name).unwrap()];
        let pairs = [(bone.x_axis, x.normalize()), (bone.y_axis, y.normalize()), (bone.translation, *origin)];
        assert!(
            pairs.iter().all(|(a, b)| b.distance((*a).into()) < tolerance),
            "{name} at {time}: {pairs:?}"
        );
    }
}

fn assert_meshes(timeline: &Timeline, time: Time, frame: &Frame) {
    assert_eq!(timeline.performers.len(), frame.corners.len());
    for (performer, actor) in timeline.performers.iter().zip(timeline.actors(time)) {
        let (bones, mut ours) = (actor.pose.unwrap().bones, Vec::new());
        for mesh in &performer.model.meshes {
            ours.extend(mesh.vertices.iter().map(|vertex| {
                let (bone, way) = mesh.joints[usize::from(vertex.joints[0])];
                (bones[bone] * way).transform_point3(vertex.position)
            }));
        }
        for corner in &frame.corners[&performer.kind] {
            assert!(
                ours.iter().any(|it| it.distance(*corner) < 1e-3),
                "{} at {time}: {corner}",
                performer.kind
            );
        }
    }
}

#[test]
#[ignore = "needs Blender"]
fn each_way_of_exporting_plays_as_blender_evaluates_it() {
    let (folder, Evaluated { cut, frames }) = export();
    for name in ["usual.glb", "in parts.gltf", "merged.gltf", "unsampled.glb"] {
        let timeline = open(&folder.path().join(name));
        assert_eq!(timeline.findings, []);
        assert_eq!(timeline.camera.cuts, [Time::ZERO, Time::from_seconds(cut)], "{name}");
        assert_eq!(timeline.end, Time::from_seconds(frames[frames.len() - 1].time));
        assert_eq!(timeline.stage.placements.len(), 1);
        let meshes = timeline.stage.models.iter().flat_map(|model| &model.meshes);
        let texture = meshes.filter_map(|mesh| mesh.texture.as_ref()).next().unwrap();
        let [red, white] = [12, 4].map(|x| &texture.rgba[(60 * 64 + 16 - x) * 4..][..3]);
        assert!(red[0] > 230 && red[1] < 25 && white[1] > 230, "{name}: {red:?} {white:?}");
        // Between its keys, an unsampled export is not the curve that Blender plays.
        for frame in frames.iter().step_by(if name == "unsampled.glb" { frames.len() - 1 } else { 1 }) {
            let time = Time::from_seconds(frame.time);
            assert_camera(&timeline, time, frame, 1e-3);
            assert!((timeline.camera.at(time).vertical_fov - frame.vertical_fov).abs() < 0.01);
            assert_bones(&timeline, time, frame, 1e-3);
            assert_meshes(&timeline, time, frame);
        }
    }
}

#[test]
#[ignore = "needs Blender, and CUTSCENE_PYTHON with rwfury"]
fn it_becomes_a_cutscene_of_san_andreas() {
    let (folder, Evaluated { cut, frames }) = export();
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("usual.srt"), "1\n00:00:01,000 --> 00:00:02,500\nMind the crate.\n").unwrap();
    let timeline = convert(&path("usual.glb"), &path("crate.cut"));
    // The game's camera counts whole milliseconds.
    let tick = |seconds: f64| Time::from_millis((seconds * 1000.0) as u64);
    assert_eq!(timeline.camera.cuts, [Time::ZERO, tick(cut)]);
    assert_eq!(timeline.frame(Time::from_seconds(2.0)).dialogue.unwrap().text.to_string(), "Mind the crate.");
    for frame in &frames {
        let time = Time::from_seconds(frame.time);
        assert_camera(&timeline, time, frame, 0.02);
        // Both have the same width.
        let horizontal =
            2.0 * ((frame.vertical_fov / 2.0).to_radians().tan() * 16.0 / 9.0).atan().to_degrees();
        assert!((timeline.camera.at(time).fov - horizontal).abs() < 0.1);
        assert_bones(&timeline, time, frame, 0.02);
    }

    let read: BTreeMap<String, Vec<(String, Option<Vec3>)>> =
        python("from_blender/read_ifp.py", &path("crate.ifp"));
    assert_eq!(Vec::from_iter(read.keys()), ["crate", "hero"]);
    assert_eq!(Vec::from_iter(read["hero"].iter().map(|(bone, _)| bone)), ["Root", "Spine", "Head"]);
    let travelled = frames[frames.len() - 1].bones["Root"][3] - frames[0].bones["Root"][3];
    assert!(read["hero"][0].1.unwrap().distance(travelled) < 0.005, "{read:?}");
}
