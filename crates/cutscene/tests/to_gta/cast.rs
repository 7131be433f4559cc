//! Skeletons, and crowds within the limits.

use super::*;
use cutscene::{Actor, Affine3A, Anchor, Bone, BoneTrack, Clip, Model, Performer, Quat, Reel, Still};
use gta_files::cut::Cut;
use gta_files::ifp::Package;
use std::time::Duration;

/// A chain of bones that each bend, and walk two metres east in two seconds.
pub fn chain(kind: &str, names: &[&str], scale: f32) -> Performer {
    let (mut performer, mut model, mut clip) = (Performer::default(), Model::default(), Clip::default());
    for (index, &name) in names.iter().enumerate() {
        let (position, scale) = if index == 0 { (Vec3::ZERO, scale) } else { (Vec3::Y * 0.3 / scale, 1.0) };
        let parent = index.checked_sub(1);
        model.bones.push(Bone {
            name: name.into(),
            parent,
            position,
            rotation: Quat::IDENTITY,
            scale: Vec3::splat(scale),
        });
        let mut track = BoneTrack::default();
        track.rotation = Curve::linear([(at(0.0), Quat::IDENTITY), (at(2.0), Quat::from_rotation_x(0.4))]);
        clip.tracks.push(track);
    }
    clip.motion = Curve::linear([(at(0.0), Vec3::ZERO), (at(2.0), Vec3::X * 2.0)]);
    (clip.length, model.name) = (Duration::from_secs(2), kind.into());
    (performer.kind, performer.model, performer.clip) = (kind.into(), Arc::new(model), Arc::new(clip));
    performer
}

fn walker(id: u32, kind: &str, way: [(f64, Vec3); 2]) -> Reel<Actor> {
    let still = |(seconds, position)| {
        let mut actor = Actor::default();
        (actor.id, actor.kind, actor.position, actor.facing) = (id, kind.into(), position, 30.0);
        Still { time: at(seconds), state: Some(actor), glides: true }
    };
    way.map(still).into_iter().collect()
}

#[test]
fn a_skeleton_of_any_names_and_scale_plays_the_same_with_no_model() {
    let mut timeline = still(5.0);
    let mut dancer = chain("Dancer, the first", &["Armature", "hips", "chest", "arm.L", "hand.L"], 0.01);
    (dancer.origin, dancer.heading, dancer.loops) = (Vec3::new(900.0, -40.0, 7.0), 70.0, true);
    dancer.head_start = Duration::from_millis(300);
    let turn = [(at(0.0), Quat::IDENTITY), (at(2.0), Quat::from_rotation_z(2.0))];
    Arc::make_mut(&mut dancer.clip).turn = Curve::linear(turn);
    let mut sword = chain("sword", &["grip", "tip"], 1.0);
    sword.anchor = Some(Anchor {
        performer: 1,
        bone: 4,
        offset: Affine3A::from_scale_rotation_translation(Vec3::splat(100.0), Quat::IDENTITY, Vec3::Z * 10.0),
    });
    timeline.performers = vec![sword, dancer];
    for game in GAMES {
        let (error, count) = Written::new(&timeline, game).bone_error(&timeline);
        assert!(error < 0.003 && count == 7 * 150, "{game}: {error} {count}");
    }
}

#[test]
fn the_games_own_bones_get_their_ids_and_the_cast_stands_a_metre_up() {
    let mut timeline = still(3.0);
    timeline.performers =
        vec![chain("cssmoke", &["Root", "Pelvis", "Spine", "Spine1", "Neck", "Head", "hat"], 1.0)];
    timeline.performers[0].origin = Vec3::new(5.0, 6.0, 7.0);
    let written = Written::new(&timeline, Game::SanAndreas);
    assert_eq!(Cut::parse("", written.file("mine.cut")).unwrap().offset, Some([5.0, 6.0, 6.0]));
    let tracks = &Package::parse("", written.file("mine.ifp")).unwrap().animations[0].tracks;
    let ids = Vec::from_iter(tracks.iter().map(|track| track.bone_id));
    assert_eq!(ids, [Some(0), Some(1), Some(2), Some(3), Some(4), Some(5), None]);
    assert_eq!(Vec::from_iter(tracks[0].keys.iter().map(|key| key.position)), [[0.0; 3], [2.0, 0.0, 0.0]]);
    assert!(written.bone_error(&timeline).0 < 0.001);
}

#[test]
fn who_is_off_stage_waits_under_the_floor() {
    let mut timeline = still(3.0);
    timeline.performers = vec![chain("guest", &["body"], 1.0)];
    timeline.performers[0].spans.push(at(1.0)..at(2.0));
    let written = Written::new(&timeline, Game::SanAndreas);
    let heights = [0.999, 1.0, 1.999, 2.0].map(|time| written.played.actors(at(time))[0].position.z);
    assert_eq!(heights, [-31.0, 0.0, 0.0, -31.0]);
    assert!(written.played.stage.floor.unwrap().z > -2.0 && written.loss("presence").is_some());
}

#[test]
fn a_crowd_is_thinned_to_the_nearest_that_fit() {
    let mut timeline = still(1.0);
    let place = |id: u32| Vec3::Y * (60 - id) as f32 * 0.25;
    timeline.extras = (0..60).map(|id| walker(id, "peon", [(0.0, place(id)), (1.0, place(id))])).collect();
    let written = Written::new(&timeline, Game::SanAndreas);
    let actors = written.played.actors(Time::ZERO);
    assert!(actors.iter().map(|actor| actor.position).eq((10..60).map(place)));
    assert!(
        (actors[0].facing - 30.0).abs() < 0.01 && written.loss("actors").unwrap().starts_with("10 of 60")
    );

    timeline.extras = (0..30).map(|id| walker(id, &format!("kind{id}"), [(0.0, place(id)); 2])).collect();
    assert_eq!(Written::new(&timeline, Game::SanAndreas).played.performers.len(), 20);
}

#[test]
fn seven_may_go_far_and_the_others_leave_at_the_edge() {
    let mut timeline = still(10.0);
    let way = |id: u32| [(0.0, Vec3::X * id as f32), (10.0, Vec3::new(id as f32, 100.0, 0.0))];
    timeline.extras = (0..9).map(|id| walker(id, "car", way(id))).collect();
    let written = Written::new(&timeline, Game::SanAndreas);
    assert_eq!(Cut::parse("", written.file("mine.cut")).unwrap().uncompress.len(), 7);
    let on_course = |seconds: f32| {
        let actors = written.played.actors(at(seconds.into()));
        actors.iter().filter(|actor| (actor.position.y - seconds * 10.0).abs() < 0.01).count()
    };
    assert_eq!([3.1, 3.3, 9.0].map(on_course), [9, 7, 7]);
    assert!(written.loss("reach").unwrap().starts_with("2 actors"));
    assert!(Written::new(&timeline, Game::Iii).loss("reach").is_none());
}

#[test]
fn a_packed_animation_ends_at_546_seconds() {
    let mut timeline = still(600.0);
    timeline.extras =
        (0..8).map(|id| walker(id, "snail", [(0.0, Vec3::ZERO), (600.0, Vec3::X * 6.0)])).collect();
    let actors = Written::new(&timeline, Game::SanAndreas).played.actors(at(600.0));
    assert!((actors[6].position.x - 6.0).abs() < 1e-3 && (actors[7].position.x - 5.46).abs() < 1e-3);
}

#[test]
fn rings_of_anchors_and_numbers_that_are_not_finite_do_no_harm() {
    let mut timeline = still(1.0);
    timeline.performers =
        vec![chain("", &["", ""], 0.0), chain("end", &["a", "A"], f32::NAN), Performer::default()];
    for (index, (performer, bone)) in [(1, 0), (0, 1), (9, 9)].into_iter().enumerate() {
        timeline.performers[index].anchor = Some(Anchor { performer, bone, offset: Affine3A::IDENTITY });
    }
    timeline.performers[0].origin = Vec3::INFINITY;
    let actors = Written::new(&timeline, Game::SanAndreas).played.actors(at(0.5));
    assert!(actors.len() == 3 && actors.iter().all(|actor| actor.position.is_finite()));
}
