use super::super::{film, floor, levels, performer};
use super::*;
use glam::Quat;
use gta_files::motion::kind::*;

const IV_PELVIS: u16 = 417;
const IV_SPINE: u16 = 1202;
const IV_LEFT_CALF: u16 = 419;
const IV_STRAIGHT_BONES: [u16; 5] = [1203, 1204, 1205, 420, 425];
const V_STRAIGHT_BONES: [u16; 5] = [23553, 24816, 24817, 39317, 31086];

fn turned(bone: u16, rotation: Quat) -> Track {
    track(BONE_ROTATION, bone, [rotation.to_array()])
}

fn person(straight_bones: [u16; 5], others: impl IntoIterator<Item = Track>) -> Animation {
    animation(straight_bones.map(|id| turned(id, Quat::IDENTITY)).into_iter().chain(others).collect())
}

fn actor(performer: &Performer, time: f64) -> Actor {
    staged(vec![performer.clone()]).frame(seconds(time)).actors.remove(0)
}

#[test]
fn the_origin_carries_the_mover_and_that_the_root() {
    let quarter = Quat::from_rotation_z(90_f32.to_radians());
    let mover = [along_x(MOVER_POSITION, &[0.0, 0.2]), track(MOVER_ROTATION, 0, [quarter.to_array()])];
    let [mover, root] = [mover.into(), vec![along_x(BONE_POSITION, &[3.0])]].map(animation);
    let origin = Affine3A::from_rotation_translation(quarter, Vec3::Z);
    let layers = [&root, &mover].map(|layer| Take { origin, ..take(layer, 1.0..2.0) });
    let prop = performer("crate", &layers);
    assert_eq!(prop.spans, [layers[0].span.clone()]);
    assert_near(actor(&prop, 1.05).position, [-3.0, 0.1, 1.0]);
    assert!((actor(&prop, 1.05).facing - 270.0).abs() < 0.01);
}

#[test]
fn a_teleport_holds_the_whole_body() {
    let bends = [0.0, 0.0, -1.0, -1.0].map(|angle| Quat::from_rotation_z(angle).to_array());
    let tracks = [along_x(MOVER_POSITION, &[0.0, 0.1, 6.0, 6.1]), track(BONE_ROTATION, IV_LEFT_CALF, bends)];
    let niko = performer("player", &[take(&person(IV_STRAIGHT_BONES, tracks), 0.0..1.0)]);
    assert_eq!(actor(&niko, 0.199).pose, actor(&niko, 0.1).pose);
    assert_near(actor(&niko, 0.25).position, [6.05, 0.0, 0.0]);
}

#[test]
fn people_at_rest_stand_upright_and_face_y() {
    for ids in [IV_STRAIGHT_BONES, V_STRAIGHT_BONES] {
        let someone = performer("someone", &[take(&person(ids, []), 0.0..1.0)]);
        let actor = actor(&someone, 0.0);
        let at = |name| bone(&someone, &actor, name);
        assert!((0.55..0.75).contains(&at("head").z) && at("nose").y > at("head").y);
        assert!((-1.05..-0.9).contains(&at("left toe").z) && at("left toe").y > at("left foot").y);
        for [left, right] in [["left hand", "right hand"], ["left toe", "right toe"]] {
            assert!(at(left).x < 0.0 && at(left).z < 0.2, "{left}: {}", at(left));
            assert_near(at(right), at(left).with_x(-at(left).x).into());
        }
        assert!((actor.facing - 90.0).abs() < 0.01);
    }
}

#[test]
fn a_spine_may_hang_from_the_root_or_the_pelvis() {
    let facing_west = Quat::from_xyzw(0.5, -0.5, 0.5, 0.5);
    let names = [facing_west, Quat::IDENTITY].map(|spine| {
        let body = person(IV_STRAIGHT_BONES, [turned(IV_PELVIS, facing_west), turned(IV_SPINE, spine)]);
        let someone = performer("someone", &[take(&body, 0.0..1.0)]);
        let actor = actor(&someone, 0.0);
        assert!((actor.facing - 180.0).abs() < 0.01);
        assert_near(bone(&someone, &actor, "nose") - bone(&someone, &actor, "head"), [-0.11, 0.0, 0.04]);
        someone.model.name.clone()
    });
    assert_ne!(names[0], names[1]);
}

#[test]
fn the_last_layer_counts_and_a_bone_that_is_left_out_returns_to_rest() {
    let bent = |angle| person(IV_STRAIGHT_BONES, [turned(IV_LEFT_CALF, Quat::from_rotation_z(angle))]);
    let (under, over, plain) = (bent(1.0), bent(-90_f32.to_radians()), person(IV_STRAIGHT_BONES, []));
    let someone =
        performer("someone", &[take(&plain, 2.0..3.0), take(&under, 0.0..1.0), take(&over, 0.0..1.0)]);
    let shin = |time| {
        let actor = actor(&someone, time);
        (bone(&someone, &actor, "left foot") - bone(&someone, &actor, "left calf")).normalize()
    };
    assert_near(shin(0.9), [0.0, -1.0, 0.0]);
    assert_near(shin(2.0), [0.0, 0.0, -1.0]);
    assert!(!someone.is_present(seconds(1.5)));
}

#[test]
fn cars_and_props_are_solids_whose_faces_look_outwards() {
    let wheels = animation([27922, 27902, 26418, 26398].map(|id| turned(id, Quat::IDENTITY)).into());
    let [car, prop] = [&wheels, &animation(vec![])].map(|it| performer("thing", &[take(it, 0.0..1.0)]).model);
    assert_eq!([car.name.as_str(), prop.name.as_str()], ["stand-in car", "stand-in prop"]);
    for mesh in car.meshes.iter().chain(&prop.meshes) {
        let corners = mesh.triangles.iter().map(|it| it.map(|index| mesh.vertices[index as usize].position));
        assert!(corners.map(|[a, b, c]| a.dot(b.cross(c))).sum::<f32>() > 0.0, "its volume is positive");
    }
}

#[test]
fn the_floor_is_under_the_subject_and_over_the_parked() {
    let standing = |place| {
        let body = person(IV_STRAIGHT_BONES, [track(MOVER_POSITION, 0, [place])]);
        performer("someone", &[take(&body, 0.0..9.0)])
    };
    let mut timeline = staged(vec![standing([0.0, 4.0, 1.0]), standing([0.0, 4.0, -9.0])]);
    timeline.end = seconds(9.0);
    assert!((floor(&timeline).unwrap().z + 10.0).abs() < 0.03);
    film(
        &mut timeline.camera,
        &take(&animation(vec![track(CAMERA_POSITION, 0, [[0.0, 0.0, 1.6]])]), 0.0..9.0),
    );
    assert!(floor(&timeline).unwrap().z.abs() < 0.03);
    assert_eq!(floor(&Timeline::default()), None);
}

#[test]
fn each_shot_has_the_floor_of_its_own_subject() {
    let standing = |place| {
        let body = person(IV_STRAIGHT_BONES, [track(MOVER_POSITION, 0, [place])]);
        performer("someone", &[take(&body, 0.0..8.0)])
    };
    let mut timeline = staged(vec![standing([0.0, 4.0, 1.0]), standing([0.0, 4.0, 13.0])]);
    for (height, span) in [(1.6, 0.0..4.0), (13.6, 4.0..8.0)] {
        film(
            &mut timeline.camera,
            &take(&animation(vec![track(CAMERA_POSITION, 0, [[0.0, 0.0, height]])]), span),
        );
    }
    (timeline.end, timeline.camera.cuts) = (seconds(8.0), vec![seconds(4.0)]);
    let levels = levels(&timeline, -5.0);
    assert_eq!([3.9, 4.0].map(|time| levels.at(seconds(time)).unwrap().round().abs()), [0.0, 12.0]);
}

#[test]
fn no_number_of_a_file_reaches_a_frame_unless_it_is_finite() {
    const WILD: [f32; 7] = [f32::NAN, f32::INFINITY, f32::MAX, f32::MIN, 0.0, -1.0, 1e-40];
    for (index, number) in WILD.iter().flat_map(|&number| (0..4).map(move |index| (index, number))) {
        let vectors = [MOVER_POSITION, BONE_POSITION, CAMERA_POSITION]
            .map(|kind| track(kind, 0, WILD.map(|it| [it; 3])));
        let turns = [(MOVER_ROTATION, 0), (CAMERA_ROTATION, 0), (BONE_ROTATION, IV_PELVIS)]
            .map(|(kind, bone)| track(kind, bone, WILD.map(|it| [it; 4])));
        let mut wild = person(IV_STRAIGHT_BONES, vectors.into_iter().chain(turns));
        let mut numbers = [0.6, 0.0, 1.0, 1.0];
        numbers[index] = number;
        let [length, from, rate, scale] = numbers;
        wild.seconds = length;
        let origin = Affine3A::from_cols_array(&[scale; 12]);
        let take = Take { from, rate, origin, ..take(&wild, 0.0..f64::INFINITY) };
        let mut timeline = staged(vec![performer("wild", std::slice::from_ref(&take))]);
        film(&mut timeline.camera, &take);
        assert!(floor(&timeline).unwrap().is_finite());
        for frame in (0..20).map(|step| timeline.frame(Time::from_millis(step * 37))) {
            assert!(
                frame.camera.eye.is_finite()
                    && frame.camera.target.is_finite()
                    && frame.camera.up.is_finite()
            );
            assert!(frame.actors[0].pose.as_ref().unwrap().bones.iter().all(Affine3A::is_finite));
        }
    }
}
