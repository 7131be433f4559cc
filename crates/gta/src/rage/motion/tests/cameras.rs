use super::super::{film, lamp};
use super::*;
use glam::Quat;
use gta_files::motion::kind::*;
use scene::CameraPath;

fn filmed(takes: &[Take]) -> (CameraPath, Vec<Time>) {
    let mut path = CameraPath::default();
    let jumps = takes.iter().flat_map(|take| film(&mut path, take)).collect();
    (path, jumps)
}

fn eyes<const N: usize>(path: &CameraPath, times: [f64; N]) -> [f32; N] {
    times.map(|time| (path.at(seconds(time)).eye.x * 1e3).round() / 1e3)
}

fn quarter_turn_at(place: [f32; 3]) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_rotation_z(90_f32.to_radians()), place.into())
}

#[test]
fn a_camera_looks_along_its_y_from_its_origin() {
    let rolled = Quat::from_rotation_y(90_f32.to_radians()).to_array();
    let tracks = vec![
        along_x(CAMERA_POSITION, &[2.0]),
        track(CAMERA_ROTATION, 0, [rolled]),
        track(V_FIELD_OF_VIEW, 0, [[30.0]]),
    ];
    let camera = animation(tracks);
    let (path, _) = filmed(&[Take { origin: quarter_turn_at([10.0, 0.0, 1.0]), ..take(&camera, 0.0..1.0) }]);
    let view = path.at(seconds(0.5));
    assert_near(view.eye, [10.0, 2.0, 1.0]);
    assert_near((view.target - view.eye).normalize(), [-1.0, 0.0, 0.0]);
    assert_near(view.up, [0.0, 1.0, 0.0]);
    assert_eq!(view.vertical_fov, 30.0);
}

#[test]
fn a_cut_is_never_blended_and_fast_travel_always_is() {
    let camera =
        animation(vec![along_x(CAMERA_POSITION, &[0.0, 0.1, 2.0, 2.0, 5.0, 8.0, 11.0, 90.0, 170.0])]);
    let (path, jumps) = filmed(&[take(&camera, 1.0..3.0)]);
    assert_eq!(jumps, [1.2, 1.7, 1.8].map(seconds));
    assert_eq!(
        eyes(&path, [1.05, 1.199, 1.2, 1.35, 1.55, 1.69, 1.75, 2.5]),
        [0.05, 0.1, 2.0, 3.5, 9.5, 11.0, 90.0, 170.0]
    );
}

#[test]
fn a_turn_a_zoom_or_a_mark_alone_makes_a_cut() {
    let turns = [0.0, 0.0, 0.6, 0.6].map(|angle| Quat::from_rotation_z(angle).to_array());
    for cause in [
        track(CAMERA_ROTATION, 0, turns),
        track(IV_FIELD_OF_VIEW, 0, [[40.0], [40.0], [20.0], [20.0]]),
        track(IV_SHOT_END, 0, [[-1.0], [1.0], [-1.0], [1.0]]),
    ] {
        let camera = animation(vec![along_x(CAMERA_POSITION, &[0.0, 0.1, 0.2, 0.3]), cause]);
        let (path, jumps) = filmed(&[take(&camera, 0.0..1.0)]);
        assert_eq!((jumps, eyes(&path, [0.05, 0.15, 0.25])), (vec![seconds(0.2)], [0.05, 0.1, 0.25]));
    }
}

#[test]
fn a_rotation_that_changes_its_sign_has_not_moved() {
    let camera =
        animation(vec![track(CAMERA_ROTATION, 0, [1.0, 1.0, -1.0, -1.0].map(|w| [0.0, 0.0, 0.0, w]))]);
    let (path, jumps) = filmed(&[take(&camera, 0.0..1.0)]);
    assert_eq!(jumps, []);
    assert_near(path.at(seconds(0.15)).target.normalize(), [0.0, 1.0, 0.0]);
}

#[test]
fn sparse_frames_are_blended_however_far_apart() {
    let camera =
        Animation { seconds: 2.0, ..animation(vec![along_x(CAMERA_POSITION, &[0.0, 500.0, 500.0])]) };
    let (path, jumps) = filmed(&[take(&camera, 0.0..2.0)]);
    assert_eq!((jumps, eyes(&path, [0.5])), (vec![], [250.0]));
}

#[test]
fn takes_start_anywhere_play_at_their_rate_and_do_not_blend() {
    let camera = animation(vec![along_x(CAMERA_POSITION, &[0.0, 0.1, 0.2, 0.3, 0.4, 9.0])]);
    let (path, jumps) = filmed(&[
        Take { from: 0.15, rate: 0.2, ..take(&camera, 0.0..1.0) },
        Take { from: 0.2, rate: 0.0, ..take(&camera, 2.0..3.0) },
        take(&camera, 3.0..3.5),
        take(&camera, 3.5..3.6),
    ]);
    assert_eq!(
        eyes(&path, [0.0, 0.5, 0.99, 1.5, 2.9, 3.0, 3.49, 3.5]),
        [0.15, 0.25, 0.348, 0.35, 0.2, 0.0, 0.4, 0.0]
    );
    assert_eq!(jumps, []);
}

#[test]
fn a_cut_is_seen_in_the_very_frame_of_a_film_at_30_hz() {
    for cut in 1..7 {
        let places: Vec<_> = (0..2049).map(|frame| if frame < 2000 + cut { 0.0 } else { 5.0 }).collect();
        let camera =
            Animation { seconds: 2048.0 / 30.0, ..animation(vec![along_x(CAMERA_POSITION, &places)]) };
        assert_eq!(filmed(&[take(&camera, 0.0..99.0)]).1, [Time::from_micros((2000 + cut) * 1_000_000 / 30)]);
    }
}

#[test]
fn a_lamp_moves_with_its_origin_and_needs_a_place() {
    let tracks = vec![
        along_x(BONE_POSITION, &[1.0, 1.2]),
        along_x(IV_LIGHT_DIRECTION, &[1.0]),
        track(IV_LIGHT_COLOR, 0, [[1.0, 0.5, 0.0]]),
        track(IV_LIGHT_INTENSITY, 0, [[2.0], [4.0]]),
        track(IV_LIGHT_RADIUS, 0, [[7.0]]),
        track(IV_LIGHT_CONE, 0, [[60.0]]),
    ];
    let (light, placeless) = (animation(tracks.clone()), animation(tracks[1..].into()));
    let lit =
        lamp("rim", &Take { origin: quarter_turn_at([0.0, 0.0, 3.0]), ..take(&light, 1.0..2.0) }).unwrap();
    let now = lit.at(seconds(1.05)).unwrap();
    assert_near(now.position, [0.0, 1.1, 3.0]);
    assert_near(now.direction, [0.0, 1.0, 0.0]);
    assert_eq!((now.color, now.intensity, now.radius, now.cone), ([1.0, 0.5, 0.0], 3.0, 7.0, 60.0));
    assert_eq!((lit.at(seconds(2.0)), lamp("rim", &take(&placeless, 0.0..1.0))), (None, None));
}
