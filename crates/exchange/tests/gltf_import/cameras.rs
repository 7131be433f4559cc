use crate::fixture::*;
use glam::Vec3;
use serde_json::json;
use std::f32::consts::FRAC_1_SQRT_2 as HALF;

#[test]
fn a_camera_keeps_its_place_and_lens_in_our_axes() {
    let mut file = Gltf::new();
    file.camera(json!({ "translation": [1, 2, 3] }));
    let (timeline, camera) = (file.read(), file.read().camera.at(at(1.0)));
    assert_near(camera.eye, [1.0, -3.0, 2.0]);
    assert_near(forward(&timeline, 1.0), [0.0, 1.0, 0.0]);
    assert_near(camera.up, [0.0, 0.0, 1.0]);
    assert_eq!((camera.vertical_fov, camera.near, camera.far), (0.5_f32.to_degrees(), 0.25, 80.0));
    assert_eq!((timeline.camera.aspect, timeline.end), (2.0, at(5.0)));
    assert_eq!(told(&timeline), [""; 0]);
}

#[test]
fn an_orientation_node_turns_the_camera_and_its_parent_names_it() {
    let mut file = Gltf::new();
    let helper = file.camera(json!({ "name": "Top@0_Orientation", "rotation": [-HALF, 0, 0, HALF] }));
    file.push("nodes", json!({ "name": "Top@0", "children": [helper], "translation": [0, 9, 0] }));
    let timeline = file.read();
    assert_near(forward(&timeline, 0.0), [0.0, 0.0, -1.0]);
    assert_near(timeline.camera.at(at(0.0)).up, [0.0, 1.0, 0.0]);
    assert_eq!(timeline.shots()[0].1, Some("Top"));
}

#[test]
fn a_camera_on_a_turning_parent_follows_the_arc() {
    let mut file = Gltf::new();
    let camera = file.camera(json!({ "translation": [0, 0, 5] }));
    let crane = file.push("nodes", json!({ "children": [camera], "scale": [2, 2, 2] }));
    file.animate(target(crane, "rotation"), "LINEAR", &[0.0, 9.0], &[yaw(0.0), yaw(90.0)]);
    let timeline = file.read();
    for step in 0..=90 {
        let (seconds, (sin, cos)) = (f64::from(step) / 10.0, (step as f32).to_radians().sin_cos());
        assert_near(timeline.camera.at(at(seconds)).eye, [10.0 * sin, -10.0 * cos, 0.0]);
        assert_near(forward(&timeline, seconds), [-sin, cos, 0.0]);
    }
    assert_eq!(timeline.shots().len(), 1);
}

#[test]
fn a_spline_follows_its_tangents_and_a_turning_one_is_normalised() {
    let mut file = Gltf::new();
    let camera = file.camera(json!({}));
    let x = [0.0, 0.0, 3.0, -1.0, 4.0, 0.0].map(|x| [x, 0.0, 0.0]);
    file.animate(target(camera, "translation"), "CUBICSPLINE", &[1.0, 3.0], &x);
    let turns = [[0.0; 4], yaw(0.0), [0.0; 4], [0.0; 4], yaw(180.0), [0.0; 4]];
    file.animate(target(camera, "rotation"), "CUBICSPLINE", &[1.0, 3.0], &turns);
    let timeline = file.read();
    // Hermite's weights a quarter of the way are 27/32, 9/64, 5/32 and -3/64, and the tangents count for 2 s.
    assert_near(
        timeline.camera.at(at(1.5)).eye,
        [9.0 / 64.0 * 6.0 + 5.0 / 32.0 * 4.0 + 3.0 / 64.0 * 2.0, 0.0, 0.0],
    );
    let (sin, cos) = (2.0 * 5.0_f32.atan2(27.0)).sin_cos();
    assert_near(forward(&timeline, 1.5), [-sin, cos, 0.0]);
    assert_near(timeline.camera.at(at(0.0)).eye, [0.0; 3]);
}

#[test]
fn the_field_of_view_is_keyed_by_a_pointer_or_by_an_empty() {
    let mut still = Gltf::new();
    still.camera(json!({}));
    let (mut pointed, mut driven) = (still.clone(), still);
    pointed.animate(fov_target(0), "LINEAR", &[0.0, 2.0], &[[0.4], [0.8]]);
    assert!((pointed.read().camera.at(at(1.5)).vertical_fov - 0.7_f32.to_degrees()).abs() < 0.01);

    let empty = driven.push("nodes", json!({ "name": "focal Length" }));
    driven.animate(target(empty, "translation"), "LINEAR", &[0.0, 2.0], &[[6.0, 0.0, 0.0], [12.0, 0.0, 0.0]]);
    // At 2 to 1 the sensor is 18 mm high, so 9 mm sees a right angle.
    assert!((driven.read().camera.at(at(1.0)).vertical_fov - 90.0).abs() < 0.02);
    assert!(driven.read().performers.is_empty());
}

#[test]
fn cameras_take_turns_by_name_and_by_property() {
    let mut file = Gltf::new();
    file.camera(json!({ "name": "Close @ 2.5s@7", "translation": [1, 0, 0] }));
    file.camera(json!({ "name": "Wide", "translation": [2, 0, 0] }));
    file.camera(json!({ "name": "Door", "translation": [3, 0, 0], "extras": { "Start": [4, "5.5 s"] } }));
    let timeline = file.read();
    let shots = Vec::from_iter(
        timeline.shots().into_iter().map(|(span, name)| (span.start.seconds(), name.unwrap())),
    );
    assert_eq!(shots, [(0.0, "Wide"), (2.5, "Close"), (4.0, "Door"), (5.5, "Door"), (7.0, "Close")]);
    let places = [2.499_999, 2.5, 3.999_999, 4.0, 12.0].map(|time| timeline.camera.at(at(time)).eye.x);
    assert_eq!((places, timeline.end), ([2.0, 1.0, 1.0, 3.0, 1.0], at(12.0)));
}

#[test]
fn with_no_starts_the_camera_that_moves_films() {
    let mut file = Gltf::new();
    let (idle, moving) = (file.camera(json!({ "name": "Spare" })), file.camera(json!({})));
    file.sample(target(idle, "translation"), "LINEAR", 48, |_| [7.0, 0.0, 0.0]);
    file.sample(target(moving, "translation"), "LINEAR", 48, |frame| [frame / 24.0, 0.0, 0.0]);
    let timeline = file.read();
    assert_near(timeline.camera.at(at(1.0)).eye, [1.0, 0.0, 0.0]);
    assert_eq!((told(&timeline), timeline.end), (vec!["camera-unused"], at(2.0)));
    assert!(timeline.findings[0].message.contains("Spare@"));
}

#[test]
fn without_a_camera_all_that_moves_is_in_the_picture() {
    let mut file = Gltf::new();
    let mesh = file.triangle();
    let node = file.push("nodes", json!({ "mesh": mesh }));
    file.animate(target(node, "translation"), "LINEAR", &[0.0, 2.0], &[[100.0, 0.0, 0.0], [140.0, 5.0, 9.0]]);
    let timeline = file.read();
    let camera = timeline.camera.at(at(0.0));
    let off_centre =
        |point: Vec3| (point - camera.eye).angle_between(camera.target - camera.eye).to_degrees();
    let widest = [0.0, 2.0]
        .into_iter()
        .flat_map(|time| corners(&timeline, 0, time))
        .map(off_centre)
        .fold(0.0, f32::max);
    assert!((camera.vertical_fov / 4.0..camera.vertical_fov / 2.0).contains(&widest), "{widest}");
    assert_eq!(told(&timeline), ["no-camera"]);
}

#[test]
fn only_the_active_scene_plays_and_it_may_say_how_long() {
    let mut file = Gltf::new();
    let cameras = [1, 2].map(|x| file.camera(json!({ "translation": [x, 0, 0] })));
    file.animate(target(cameras[0], "translation"), "LINEAR", &[0.0, 60.0], &[[0.0; 3], [1.0; 3]]);
    file.json["scenes"] = json!([{ "nodes": [cameras[0]] }, { "nodes": [cameras[1]] }]);
    file.json["scene"] = 1.into();
    let timeline = file.read();
    assert_eq!(
        (timeline.camera.at(at(0.0)).eye.x, timeline.end, told(&timeline)),
        (2.0, at(5.0), vec!["not-imported"])
    );
    file.json["scenes"][1]["extras"] = json!({ "duration": 12.5 });
    assert_eq!(file.read().end, at(12.5));
}
