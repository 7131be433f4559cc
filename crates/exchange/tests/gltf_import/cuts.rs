use crate::fixture::*;
use scene::Timeline;
use serde_json::json;

fn dolly(how: &str, x: impl Fn(f32) -> f32) -> Gltf {
    let mut file = Gltf::new();
    let camera = file.camera(json!({}));
    file.sample(target(camera, "translation"), how, 2500, |frame| [x(frame), 0.0, 0.0]);
    file
}

fn cut_frames(timeline: &Timeline) -> Vec<f64> {
    timeline.camera.cuts[1..].iter().map(|cut| (cut.seconds() * 24.0).round()).collect()
}

fn from(frame: f32, first: f32, jump: f32) -> f32 {
    if frame >= first { jump } else { 0.0 }
}

#[test]
fn a_sampled_jump_is_a_cut_that_nothing_slides_across() {
    let mut file = dolly("LINEAR", |frame| frame / 100.0 + from(frame, 2402.0, 8.0));
    let mesh = file.triangle();
    let actor = file.push("nodes", json!({ "mesh": mesh }));
    file.sample(target(actor, "translation"), "LINEAR", 2500, |frame| [from(frame, 2402.0, 3.0), 0.0, 0.0]);
    let (timeline, cut) = (file.read(), 2402.0 / 24.0);
    assert_eq!(timeline.camera.cuts, [at(0.0), at(cut)]);
    for (time, eye, actor) in [(cut - 0.02, 24.01, 0.0), (cut - 1e-6, 24.01, 0.0), (cut, 32.02, 3.0)] {
        assert_near(timeline.camera.at(at(time)).eye, [eye, 0.0, 0.0]);
        assert_near(timeline.actors(at(time))[0].position, [actor, 0.0, 0.0]);
    }
}

#[test]
fn speed_alone_is_no_cut() {
    let paths: [fn(f32) -> f32; 4] = [
        |frame| frame * 3.0,
        |frame| (frame - 50.0).clamp(0.0, 3.0) * 4.0,
        |frame| (frame - 50.0).clamp(0.0, 2.0) * 0.5,
        |frame| ((frame - 1.0).min(2000.0) * 2.0).sin() * 0.15,
    ];
    for (index, path) in paths.into_iter().enumerate() {
        for how in ["LINEAR", "STEP"] {
            assert_eq!(cut_frames(&dolly(how, path).read()), [0.0; 0], "path {index}, {how}");
        }
    }
}

#[test]
fn a_cut_is_found_amid_speed_at_either_end_and_around_one_frame() {
    for how in ["LINEAR", "STEP"] {
        let found = |path: fn(f32) -> f32| cut_frames(&dolly(how, path).read());
        assert_eq!(found(|frame| frame + from(frame, 30.0, 9.0)), [30.0], "{how}");
        assert_eq!(found(|frame| from(frame, 2.0, 9.0) + from(frame, 2500.0, 9.0)), [2.0, 2500.0], "{how}");
        assert_eq!(found(|frame| from(frame, 30.0, 9.0) + from(frame, 31.0, 7.0)), [30.0, 31.0], "{how}");
    }
}

#[test]
fn a_turn_or_a_change_of_lens_alone_is_a_cut() {
    let mut file = dolly("LINEAR", |frame| frame / 2.0);
    file.sample(target(0, "rotation"), "LINEAR", 96, |frame| yaw(from(frame, 24.0, 30.0)));
    file.sample(fov_target(0), "LINEAR", 96, |frame| [0.5 + from(frame, 72.0, 0.3)]);
    assert_eq!(cut_frames(&file.read()), [24.0, 72.0]);
}

#[test]
fn steps_are_cuts_and_hold_until_them() {
    let mut file = Gltf::new();
    let camera = file.camera(json!({}));
    let places = [0.0, 5.0, 5.0, -2.0, -2.0].map(|x| [x, 0.0, 0.0]);
    file.animate(target(camera, "translation"), "STEP", &[0.0, 1.0, 2.0, 3.0, 4.0], &places);
    let timeline = file.read();
    assert_eq!(cut_frames(&timeline), [24.0, 72.0]);
    assert_eq!(
        [0.999_999, 1.0, 2.9, 3.0].map(|time| timeline.camera.at(at(time)).eye.x),
        [0.0, 5.0, 5.0, -2.0]
    );
}

#[test]
fn two_unsampled_keys_a_frame_apart_are_a_cut() {
    let mut file = Gltf::new();
    let camera = file.camera(json!({}));
    let places = [0.0, 2.0, 9.0, 10.0].map(|x| [x, 0.0, 0.0]);
    file.animate(target(camera, "translation"), "LINEAR", &[0.0, 47.0 / 24.0, 2.0, 4.0], &places);
    let timeline = file.read();
    assert_eq!((cut_frames(&timeline), timeline.camera.at(at(1.99)).eye.x), (vec![48.0], 2.0));
}

#[test]
fn a_spline_that_swings_round_within_a_frame_is_a_cut() {
    let mut file = Gltf::new();
    let camera = file.camera(json!({}));
    let turns = [0.0, 10.0, 100.0, 90.0].map(|degrees| [[0.0; 4], yaw(degrees), [0.0; 4]]);
    file.animate(
        target(camera, "rotation"),
        "CUBICSPLINE",
        &[0.0, 47.0 / 24.0, 2.0, 4.0],
        turns.as_flattened(),
    );
    let (timeline, (sin, cos)) = (file.read(), 10_f32.to_radians().sin_cos());
    assert_eq!(cut_frames(&timeline), [48.0]);
    assert_near(forward(&timeline, 1.99), [-sin, cos, 0.0]);
}
