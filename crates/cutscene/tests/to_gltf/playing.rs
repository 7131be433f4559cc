//! The file plays as its timeline does.

use crate::common::worst;
use crate::fixtures::{CUT, demo, field, play};
use crate::reader::{Glb, index, z_up};
use crate::{at, export, glb};
use base64::Engine;
use cutscene::{Curve, Format, Time, Timeline, Vec3};
use serde_json::{Value, json};

fn frames(timeline: &Timeline, rate: u32) -> impl Iterator<Item = f64> {
    (0..=(timeline.end.seconds() * f64::from(rate)) as u32)
        .map(move |frame| f64::from(frame) / f64::from(rate))
}

/// The worst distance in metres, and the worst error of a direction or of the field of view in degrees.
pub fn camera_errors(timeline: &Timeline, rates: &[u32]) -> (f32, f32) {
    let (file, mut distances, mut angles) = (Glb::new(&glb(timeline)), Vec::new(), Vec::new());
    for seconds in rates.iter().flat_map(|&rate| frames(timeline, rate)) {
        let (ours, theirs) =
            (timeline.camera.at(at(seconds)), file.world(file.with_role("camera")[0], seconds));
        angles.extend([
            z_up(-theirs.z_axis).distance((ours.target - ours.eye).normalize()).to_degrees(),
            z_up(theirs.y_axis).distance(ours.up).to_degrees(),
            (file.pointed("/cameras/0/perspective/yfov", seconds).to_degrees() - ours.vertical_fov).abs(),
        ]);
        distances.push(z_up(theirs.translation).distance(ours.eye) / timeline.stage.metre());
    }
    (worst(distances), worst(angles))
}

#[test]
fn the_camera_is_ours_at_every_frame_of_the_common_rates() {
    for timeline in [play(), field(), demo()] {
        let (distance, angle) = camera_errors(&timeline, &[24, 25, 30, 60]);
        assert!(distance < 0.001 && angle < 0.02, "{}: {distance} m, {angle}°", timeline.name);
    }
}

#[test]
fn a_still_camera_has_keys_only_at_the_ends_and_no_helpers() {
    let file = Glb::new(&glb(&field()));
    assert_eq!(file.keys(|target| target["node"] == 0).unwrap().0, [0.0, 5.0]);
    assert_eq!((file.list("cameras").len(), file.with_role("lens").len()), (1, 0));
    // The band is four fifths of a picture of 16 by 9.
    assert!((file.pointed("/cameras/0/perspective/aspectRatio", 0.0) - 20.0 / 9.0).abs() < 1e-5);
}

#[test]
fn a_changing_lens_also_comes_as_shot_cameras_and_a_focal_length() {
    let file = Glb::new(&glb(&play()));
    assert_eq!(file.children(0), file.with_role("shot"));
    assert_eq!(file.json["cameras"][2]["name"], "Shot 002 The \"gate\" </script>");
    // 90° across a picture of 5 by 4 is a tangent of 0.8 upwards, and 15 mm on a sensor that is 24 high.
    assert!((file.pointed("/cameras/2/perspective/yfov", 0.0) - 2.0 * 0.8_f32.atan()).abs() < 1e-5);
    assert!((file.world(file.with_role("lens")[0], 3.0).translation.x - 15.0).abs() < 1e-3);
    assert_eq!(file.json["extensionsRequired"], Value::Null);
}

#[test]
fn bones_are_ours_through_loops_delays_anchors_and_absences() {
    let (timeline, file) = (play(), Glb::new(&glb(&play())));
    assert_eq!(file.with_role("performer").len(), timeline.performers.len());
    for seconds in frames(&timeline, 30) {
        let actors = timeline.actors(at(seconds));
        for (id, mut node) in (1..).zip(file.with_role("performer")) {
            let pose = actors.iter().find(|actor| actor.id == id).and_then(|actor| actor.pose.as_ref());
            assert_eq!(file.is_shown(node, seconds), pose.is_some(), "{id} at {seconds}");
            // Each model is a chain.
            for bone in pose.iter().flat_map(|pose| &pose.bones) {
                node = file.children(node)[0];
                let theirs = z_up(file.world(node, seconds).transform_point3(Vec3::new(0.1, 0.3, -0.2)));
                let distance = theirs.distance(bone.transform_point3(Vec3::new(0.1, 0.2, 0.3)));
                assert!(distance < 0.002, "{id} at {seconds}: {distance}");
            }
        }
    }
}

#[test]
fn extras_walk_turn_jump_and_leave() {
    let (timeline, file) = (field(), Glb::new(&glb(&field())));
    assert_eq!(file.with_role("extra").len(), timeline.extras.len());
    for seconds in frames(&timeline, 30) {
        for (reel, node) in timeline.extras.iter().zip(file.with_role("extra")) {
            assert_eq!(file.is_shown(node, seconds), reel.at(at(seconds)).is_some(), "{seconds}");
            let (Some(ours), theirs) = (reel.at(at(seconds)), file.world(node, seconds)) else { continue };
            assert!(z_up(theirs.translation).distance(ours.position) < 0.25, "{seconds}");
            let ahead = cutscene::Vec2::from_angle(ours.facing.to_radians()).extend(0.0);
            assert!(z_up(theirs.x_axis).normalize().distance(ahead) < 0.005, "{seconds}");
        }
    }
}

#[test]
fn a_puppet_wears_its_owners_colour_and_leaves_out_hidden_parts() {
    let file = Glb::new(&glb(&field()));
    let [mesh] = file.with_role("mesh")[..] else { panic!() };
    let primitives = &file.json["meshes"][index(&file.json["nodes"][mesh]["mesh"])]["primitives"];
    assert_eq!(primitives.as_array().unwrap().len(), 1);
    let png = std::io::Cursor::new(file.view(&file.json["images"][0]["bufferView"]));
    let mut pixels = [0; 16];
    png::Decoder::new(png).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!((&pixels[..4], &pixels[12..]), (&[200, 0, 0, 255][..], &[0, 0, 255, 255][..]));
}

#[test]
fn scenery_shares_its_meshes_and_comes_and_goes() {
    let scenery = |timeline: &Timeline| {
        let file = Glb::new(&glb(timeline));
        let nodes = file.children(file.with_role("scenery")[0]);
        let meshes = Vec::from_iter(nodes.iter().map(|&node| index(&file.json["nodes"][node]["mesh"])));
        let shown = |seconds| {
            let nodes = nodes.iter().filter(|&&node| file.is_shown(node, seconds));
            Vec::from_iter(nodes.map(|&node| file.world(node, seconds).translation.x))
        };
        (meshes, shown(1.99), shown(2.0))
    };
    let (meshes, places, _) = scenery(&play());
    assert_eq!((meshes[0], places), (meshes[1], vec![-3.0, 3.0]));
    let (meshes, before, after) = scenery(&field());
    assert!(meshes[0] == meshes[1] && meshes[0] == meshes[3] && meshes[0] != meshes[2]);
    assert_eq!((before, after), (vec![-200.0, 200.0, 0.0], vec![200.0, 0.0, 100.0]));
}

#[test]
fn the_ground_lies_on_the_terrain_and_water_on_one_tile() {
    let (timeline, file) = (field(), Glb::new(&glb(&field())));
    let points = |role| {
        let mesh = &file.json["meshes"][index(&file.json["nodes"][file.with_role(role)[0]]["mesh"])];
        let floats = file.floats(&mesh["primitives"][0]["attributes"]["POSITION"]);
        Vec::from_iter(floats.as_chunks::<3>().0.iter().map(|&point| z_up(point)))
    };
    let terrain = timeline.stage.terrain.as_ref().unwrap();
    assert!(points("terrain").iter().all(|point| point.z == terrain.height_at(point.truncate())));
    assert!(points("terrain").iter().any(|point| point.z == 64.0), "the middle of the cliff's face");
    assert_eq!(Vec::from_iter(points("water").iter().map(|point| point.z)), [20.0; 4]);
}

#[test]
fn a_lamp_shines_its_way_while_it_is_lit() {
    let file = Glb::new(&glb(&play()));
    let light =
        |field, seconds| file.pointed(&format!("/extensions/KHR_lights_punctual/lights/0/{field}"), seconds);
    assert_eq!(
        [0.9, 1.0, 3.9, 4.0].map(|seconds| light("intensity", seconds) > 0.0),
        [false, true, true, false]
    );
    assert_eq!(light("spot/outerConeAngle", 0.0), 30_f32.to_radians());
    assert!(z_up(-file.world(file.with_role("lamp")[0], 2.0).z_axis).abs_diff_eq(Vec3::X, 1e-5));
}

#[test]
fn the_notes_hold_what_gltf_cannot() {
    let file = Glb::new(&glb(&play()));
    let expected = json!({
        "name": "play", "duration": 5.0, "metre": 1.0, "aspect": 1.25, "fov": "horizontal",
        "cuts": [{"time": 0.0}, {"time": CUT, "name": "The \"gate\" </script>"}],
        "lines": [{"time": 0.5, "duration": 2.0, "text": "Who goes\nthere?"}],
        "fades": [{"time": 0.0, "color": [0.0, 0.0, 0.0, 1.0]}, {"time": 1.0, "color": [0.0, 0.0, 0.0, 0.0], "hold": true}],
        "sounds": [{"time": 1.0, "file": "bell.wav"}],
        "markers": [{"time": 3.0, "name": "choice"}],
    });
    assert_eq!(file.json["scenes"][0]["extras"]["cutscene"], expected);
}

#[test]
fn a_texture_with_holes_is_a_mask() {
    let file = Glb::new(&glb(&play()));
    let textured = file.list("materials").iter().find(|material| material["name"] == "patch").unwrap();
    assert_eq!(textured["alphaMode"], "MASK");
    assert_eq!(file.list("images").len(), 2, "each arm has its own, and the scenery shares one of them");
}

#[test]
fn what_is_rough_or_absent_is_listed() {
    let codes = |timeline| Vec::from_iter(export(&timeline).losses.into_iter().map(|loss| loss.code));
    assert_eq!(codes(play()), ["zoom", "skeletons", "brightness", "notes"]);
    assert_eq!(codes(field()), ["band", "puppets", "figures", "ground", "scenery-motion", "scenery-models"]);
}

#[test]
fn the_text_form_is_the_same_file_and_runs_repeat() {
    let text = cutscene::export(&play(), Format::Gltf, "play.gltf").unwrap().files.remove(0).1;
    let (mut json, binary): (Value, _) = (serde_json::from_slice(&text).unwrap(), glb(&play()));
    let uri = json["buffers"][0].as_object_mut().unwrap().remove("uri").unwrap();
    let data = uri.as_str().unwrap().strip_prefix("data:application/octet-stream;base64,").unwrap();
    assert!(binary.ends_with(&base64::engine::general_purpose::STANDARD.decode(data).unwrap()));
    assert_eq!(json, Glb::new(&binary).json);
    assert!(glb(&field()) == glb(&field()));
}

#[test]
fn a_crowd_of_too_many_bones_is_refused() {
    let mut timeline = play();
    let model = std::sync::Arc::make_mut(&mut timeline.performers[3].model);
    model.bones.resize(1000, model.bones[0].clone());
    timeline.performers.resize(100_000, timeline.performers[3].clone());
    let error = cutscene::export(&timeline, Format::Glb, "crowd.glb").unwrap_err().to_string();
    assert!(error.contains("more than 250000 nodes"), "{error}");
}

#[test]
fn an_endless_scene_is_refused() {
    let mut timeline = Timeline::default();
    (timeline.end, timeline.camera.fov) = (Time::NEVER, Curve::constant(50.0));
    let error = cutscene::export(&timeline, Format::Glb, "long.glb").unwrap_err();
    assert_eq!(error.to_string(), "long.glb cannot hold this scene: it lasts more than two hours");
}
