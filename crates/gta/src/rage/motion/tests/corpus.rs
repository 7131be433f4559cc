//! Real animations, checked by what bodies and cameras do.

use super::super::{film, floor, performer};
use super::*;
use gta_files::motion::kind;
use gta_files::{wad, ycd};
use scene::{Camera, CameraPath};
use std::path::PathBuf;

const SECTIONS: [&str; 2] = ["rom1_a_0.wad", "introa3_0.wad"];

fn read(path: &str) -> Vec<u8> {
    let corpus = PathBuf::from(std::env::var_os("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS is set"));
    std::fs::read(corpus.join("gta").join(path)).unwrap()
}

fn section(name: &str) -> wad::Dictionary {
    wad::Dictionary::parse(name, &read(&format!("iv/cuts/{name}"))).unwrap()
}

fn whole(animation: &Animation) -> Take<'_> {
    take(animation, 0.0..animation.seconds.into())
}

fn each_half_second(animation: &Animation) -> impl Iterator<Item = Time> + use<> {
    (0..(animation.seconds * 2.0) as u64).map(|half| Time::from_millis(half * 500))
}

fn median(numbers: impl Iterator<Item = f32>) -> f32 {
    let mut numbers: Vec<_> = numbers.collect();
    numbers.sort_by(f32::total_cmp);
    numbers[numbers.len() / 2]
}

/// Its performer, and its actor at each half second.
fn played(animation: &Animation) -> (Performer, Vec<Actor>) {
    let timeline = staged(vec![performer(&animation.name, &[whole(animation)])]);
    let actors = each_half_second(animation).flat_map(|time| timeline.frame(time).actors).collect();
    (timeline.performers[0].clone(), actors)
}

fn is_person(animation: &&Animation) -> bool {
    animation.track(kind::MOVER_POSITION, 0).is_some()
}

fn is_in_view(camera: &Camera, point: Vec3) -> bool {
    (point - camera.eye).angle_between(camera.target - camera.eye).to_degrees() < camera.vertical_fov * 0.7
}

fn assert_is_a_body(performer: &Performer, actors: &[Actor]) {
    type Places<'a> = &'a dyn Fn(&str) -> Vec3;
    let usual = |measure: &dyn Fn(Places, Vec3) -> f32| {
        let ahead = |actor: &Actor| glam::Vec2::from_angle(actor.facing.to_radians()).extend(0.0);
        median(actors.iter().map(|actor| measure(&|name| bone(performer, actor, name), ahead(actor))))
    };
    let head_over_hips = usual(&|at, _| at("head").z - at("pelvis").z);
    let hips_over_feet = usual(&|at, _| at("pelvis").z - at("left toe").z.min(at("right toe").z));
    let shoulders = usual(&|at, ahead| ahead.cross(at("left upper arm") - at("right upper arm")).z);
    let nose = usual(&|at, ahead| ahead.dot(at("nose") - at("head")));
    let figures = [head_over_hips, hips_over_feet, shoulders, nose];
    assert!(
        figures.iter().zip([0.3, 0.2, 0.25, 0.0]).all(|(&figure, least)| figure > least),
        "{}: {figures:?}",
        performer.kind
    );
}

#[test]
#[ignore = "needs the corpus"]
fn everyone_in_shot_has_the_head_on_top_and_the_left_arm_on_the_left() {
    let mut judged = 0;
    for section in SECTIONS.map(section) {
        let mut path = CameraPath::default();
        film(&mut path, &whole(section.animation("camera_0").unwrap()));
        for person in section.animations.iter().filter(is_person) {
            let (performer, actors) = played(person);
            // Out of shot, extras wait under the ground in any knot.
            let is_seen = |(time, actor): &(Time, Actor)| {
                let camera = path.at(*time);
                actor.position.distance(camera.eye) < 8.0
                    && is_in_view(&camera, bone(&performer, actor, "head"))
            };
            let seen: Vec<_> =
                each_half_second(person).zip(actors).filter(is_seen).map(|(_, actor)| actor).collect();
            if seen.len() > 2 {
                assert_is_a_body(&performer, &seen);
                judged += 1;
            }
        }
    }
    assert!(judged >= 10, "{judged}");
}

#[test]
#[ignore = "needs the corpus"]
fn a_dancer_of_gta_v_keeps_a_foot_on_level_ground() {
    let dance = ycd::Dictionary::parse("dance", &read("v/ycd/mj_thriller.ycd")).unwrap().animations.remove(0);
    let (dancer, actors) = played(&dance);
    assert_is_a_body(&dancer, &actors);
    let lower_toe = |actor| bone(&dancer, actor, "left toe").z.min(bone(&dancer, actor, "right toe").z);
    let ground = median(actors.iter().map(lower_toe));
    let unevenness = median(actors.iter().map(|actor| (lower_toe(actor) - ground).abs()));
    assert!((-1.05..-0.9).contains(&ground) && unevenness < 0.02, "{ground}, {unevenness}");
}

/// The box has its own animation, so this tests the whole chain from the mover to the wrist.
#[test]
#[ignore = "needs the corpus"]
fn a_carried_box_stays_in_its_bearers_hand() {
    let section = section(SECTIONS[1]);
    let [(bearer, poses), (_, boxes)] =
        ["cs_hossan_0", "cstoolbox_0"].map(|name| played(section.animation(name).unwrap()));
    let wrist_from_box = |(pose, thing): (&Actor, &Actor)| {
        thing.pose.as_ref().unwrap().bones[0].inverse().transform_point3(bone(&bearer, pose, "right hand"))
    };
    let walk = 50..70;
    assert!(poses[walk.start].position.distance(poses[walk.end].position) > 2.0);
    let wrists: Vec<_> = poses[walk.clone()].iter().zip(&boxes[walk]).map(wrist_from_box).collect();
    let middle = wrists.iter().sum::<Vec3>() / wrists.len() as f32;
    let wander = median(wrists.iter().map(|wrist| wrist.distance(middle)));
    assert!(middle.length() < 0.25 && wander < 0.03, "{middle}, {wander}");
}

#[test]
#[ignore = "needs the corpus"]
fn the_marked_cuts_are_also_found_without_their_marks() {
    for (name, count) in SECTIONS.into_iter().zip([15, 6]) {
        let mut camera = section(name).animation("camera_0").unwrap().clone();
        let marked = film(&mut CameraPath::default(), &whole(&camera));
        camera.tracks.retain(|track| track.kind != kind::IV_SHOT_END);
        assert_eq!(marked, film(&mut CameraPath::default(), &whole(&camera)));
        assert_eq!(marked.len(), count, "{marked:?}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_camera_is_upright_and_mostly_sees_a_head_above_the_floor() {
    for section in SECTIONS.map(section) {
        let camera = section.animation("camera_0").unwrap();
        let people = section.animations.iter().filter(is_person);
        let mut timeline = staged(people.map(|person| performer(&person.name, &[whole(person)])).collect());
        film(&mut timeline.camera, &whole(camera));
        let ground = floor(&timeline).unwrap().z;
        let sees_a_head = |&time: &Time| {
            let scene::Frame { camera, actors, .. } = timeline.frame(time);
            assert!(camera.up.z > 0.0, "{time}");
            let heads =
                actors.iter().map(|actor| bone(&timeline.performers[actor.id as usize - 1], actor, "head"));
            heads.filter(|head| head.z > ground + 0.5).any(|head| is_in_view(&camera, head))
        };
        let (seen, all) =
            (each_half_second(camera).filter(sees_a_head).count(), each_half_second(camera).count());
        assert!(seen * 3 > all * 2, "{seen} of {all}");
    }
}
