//! The camera's keys.

use super::*;
use crate::common::Dice;
use cutscene::{Ease, Key, Quat};
use gta_files::dat::CameraFile;

fn keys(written: &Written) -> CameraFile {
    CameraFile::parse("mine.dat", written.file("mine.dat")).unwrap()
}

fn sampled(seconds: f64, value: impl Fn(f32) -> Vec3) -> Curve<Vec3> {
    Curve::linear(
        (0..=(seconds * 100.0) as u32).map(|step| (at(f64::from(step) / 100.0), value(step as f32 / 100.0))),
    )
}

/// Shots that begin at these times, each five metres east of the last.
fn shots(starts: impl IntoIterator<Item = Time>, seconds: f64) -> Timeline {
    let mut timeline = still(seconds);
    timeline.camera.cuts = starts.into_iter().collect();
    let starts = timeline.camera.cuts.iter().zip(0_u8..);
    let key =
        |(&time, shot)| Key { time, value: Vec3::new(f32::from(shot) * 5.0, -10.0, 0.0), ease: Ease::Hold };
    timeline.camera.eye = starts.map(key).collect();
    timeline
}

#[test]
fn a_circle_takes_few_keys_and_stays_within_a_centimetre() {
    let mut timeline = still(12.0);
    timeline.camera.eye =
        sampled(12.0, |time| Quat::from_rotation_z(time * 30_f32.to_radians()) * Vec3::X * 10.0);
    for game in GAMES {
        let written = Written::new(&timeline, game);
        assert!(written.camera_error(&timeline, ticks(timeline.end)) <= 0.01);
        assert!(keys(&written).eye.len() <= 8 && keys(&written).target.len() == 2);
        assert_eq!((written.played.end, written.loss("tolerance")), (timeline.end, None));
    }
}

#[test]
fn an_ease_stays_an_ease_and_a_line_a_line_in_each_game() {
    let mut timeline = still(4.0);
    let ends = [(0.0, 20.0, Ease::Bezier(20.0, 30.0)), (4.0, 30.0, Ease::Hold)];
    timeline.camera.fov =
        ends.map(|(time, value, ease)| Key { time: at(time), value, ease }).into_iter().collect();
    timeline.camera.target = Curve::linear([(at(0.0), Vec3::ZERO), (at(4.0), Vec3::X * 10.0)]);
    for game in GAMES {
        let written = Written::new(&timeline, game);
        let camera = written.played.camera.at(at(1.0));
        assert!(
            (camera.fov - 21.5625).abs() < 1e-3 && (camera.target.x + written.offset.x - 2.5).abs() < 1e-3
        );
        assert_eq!(keys(&written).fov.len(), 2);
    }
}

#[test]
fn each_cut_lands_on_its_frame() {
    // On a frame, just after one, and between two; and late, where seconds in 32 bits are coarse.
    let starts =
        [0.0, 31.0 / 30.0, 62.0 / 30.0, 91.0 / 30.0 + 2e-4, 4.01, 128.3, 257.1, 520.3, 15_641.0 / 30.0];
    let timeline = shots(starts.map(at), 530.007);
    for game in GAMES {
        let written = Written::new(&timeline, game);
        assert!(written.camera_error(&timeline, frames(timeline.end)) < 1e-3);
        assert_eq!((written.played.camera.cuts.len(), written.played.end), (starts.len(), timeline.end));
    }
}

#[test]
fn a_shot_of_two_frames_is_kept_by_san_andreas_alone() {
    let timeline = shots([0.0, 1.0, 1.066].map(at), 2.0);
    assert!(Written::new(&timeline, Game::SanAndreas).camera_error(&timeline, ticks(timeline.end)) < 1e-3);
    let written = Written::new(&timeline, Game::ViceCity);
    assert!(written.loss("brief-moves").unwrap().contains("75 ms"));
    let others = ticks(timeline.end).filter(|time| !(at(1.0)..at(1.066)).contains(time));
    assert!(written.camera_error(&timeline, others) < 1e-3);
}

#[test]
fn a_blend_from_one_frame_to_the_next_keeps_both_frames() {
    let mut timeline = still(2.0);
    timeline.camera.eye = Curve::linear([(at(1.0), Vec3::Y * -10.0), (at(31.0 / 30.0), Vec3::X * 10.0)]);
    assert!(Written::new(&timeline, Game::Iii).camera_error(&timeline, frames(timeline.end)) < 0.01);
}

#[test]
fn too_few_keys_loosen_the_tolerance_and_the_figure_is_told() {
    let mut timeline = still(60.0);
    timeline.camera.eye = sampled(60.0, |time| Vec3::new(time / 10.0, -10.0, 0.05 * (time * 12.0).sin()));
    assert!(Written::new(&timeline, Game::SanAndreas).camera_error(&timeline, ticks(timeline.end)) <= 0.01);
    let written = Written::new(&timeline, Game::ViceCity);
    let told =
        written.loss("tolerance").unwrap().split(' ').find_map(|word| word.parse::<f32>().ok()).unwrap();
    let error = written.camera_error(&timeline, ticks(timeline.end));
    assert!(error > 0.01 && error < 0.07 && (told - error).abs() < 0.002, "{told} {error}");
}

#[test]
fn a_scene_ends_with_the_last_shot_that_fits() {
    let timeline = shots((0..60).map(|second| at(second.into())), 60.0);
    let written = Written::new(&timeline, Game::Iii);
    // Each shot takes two of 79 keys.
    assert_eq!(written.played.end, at(38.999));
    assert!(written.loss("length").unwrap().contains("0:38.999"));
    assert!(written.camera_error(&timeline, ticks(written.played.end)) < 1e-3);
}

#[test]
fn a_vertical_angle_keeps_the_width_of_the_picture_that_it_was_made_for() {
    let mut timeline = still(1.0);
    (timeline.camera.fov, timeline.camera.fov_is_vertical) = (Curve::constant(90.0), true);
    timeline.camera.aspect = 2.0;
    for game in GAMES {
        let fov = keys(&Written::new(&timeline, game)).fov[0].value;
        assert!((fov - 2.0 * 2.0_f32.atan().to_degrees()).abs() < 1e-3);
    }
}

#[test]
fn a_lean_becomes_roll_unless_the_view_is_along_x() {
    let leaning = |eye: Vec3| {
        let mut timeline = still(1.0);
        timeline.camera.eye = Curve::constant(eye);
        timeline.camera.up =
            Curve::constant(Quat::from_axis_angle(eye.normalize(), 10_f32.to_radians()) * Vec3::Z);
        (Written::new(&timeline, Game::SanAndreas), timeline.camera.at(Time::ZERO).up)
    };
    for eye in [Vec3::new(0.0, -9.0, 0.0), Vec3::new(6.0, 4.0, 3.0), Vec3::new(-8.0, -2.0, -1.0)] {
        let (written, up) = leaning(eye);
        assert!(
            written.played.camera.at(Time::ZERO).up.abs_diff_eq(up, 1e-3) && written.loss("roll").is_none()
        );
    }
    assert!(leaning(Vec3::X * 9.0).0.loss("roll").unwrap().contains("10.0°"));
}

#[test]
fn a_view_straight_down_keeps_the_top_of_its_picture() {
    let mut timeline = still(1.0);
    (timeline.camera.eye, timeline.camera.up) =
        (Curve::constant(Vec3::Z * 20.0), Curve::constant(Vec3::NEG_X));
    let written = Written::new(&timeline, Game::SanAndreas);
    assert!(written.played.camera.at(Time::ZERO).up.abs_diff_eq(Vec3::NEG_X, 0.02));
    assert!(written.loss("vertical-view").is_some());
}

#[test]
fn what_cannot_be_written_is_refused_by_its_cause() {
    let refusal = |timeline: &Timeline, name, tolerance| {
        let mut fitting = Fitting::default();
        fitting.tolerance = tolerance;
        write(timeline, Game::SanAndreas, name, &fitting).unwrap_err().to_string()
    };
    let mut lost = still(1.0);
    lost.camera.eye = Curve::constant(Vec3::NAN);
    assert!(refusal(&lost, "mine", None).contains("not finite"));
    assert!(refusal(&still(1e9), "mine", None).contains("3600 s"));
    assert!(refusal(&still(1.0), "", None).contains("cannot name"));
    assert!(refusal(&still(1.0), "mine", Some(f32::NAN)).contains("tolerance"));
}

#[test]
fn any_keys_give_files_that_pass_the_check() {
    let mut dice = Dice(7);
    for round in 0..60 {
        let mut timeline = still([0.0, 0.05, 0.11, 1.0, 9.0][round % 5]);
        let mut time = 0;
        let keys = (0..dice.below(150)).map(|_| {
            time += dice.pick(&[0, 700, 20_000, 33_333, 80_000, 300_000]);
            let value = Vec3::new(dice.below(1000) as f32 / [1e4, 10.0][round % 2], -10.0, 0.0);
            let ease = dice.pick(&[Ease::Hold, Ease::Linear, Ease::Bezier(value, value)]);
            Key { time: Time::from_micros(time), value, ease }
        });
        timeline.camera.eye = keys.collect();
        let written = Written::new(&timeline, GAMES[round % 3]);
        assert!(written.played.end >= timeline.end || written.loss("length").is_some());
    }
}
