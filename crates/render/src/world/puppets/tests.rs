//! Choosing, posing and emitting, checked by arithmetic on puppets built here.

use super::casting::Player;
use super::rig::Rig;
use super::{batch, particles, ribbons};
use glam::{Mat3A, Quat, Vec3, Vec3A};
use scene::puppet::Schedule;
use scene::puppet::pose::{self, Stance};
use scene::puppet::{
    Between, Billboard, Emitter, Keyed, Motion, Node, Puppet, Ribbon, Sequence, Socket, Track,
};
use scene::{Actor, Costume, Effect, EffectModel, Outgoing, Time};
use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

/// Sequence `n` begins at `10 n` seconds and lasts 2.
const NAMES: [&str; 7] = ["stand", "stand alternate", "walk", "attack", "attack slam", "death", "birth"];
const ATTACK: i32 = 30_000;

fn track<T: Keyed>(rest: T, between: Between, keys: &[(i32, T)]) -> Track<T> {
    Track {
        rest,
        between,
        period: None,
        keys: keys.iter().map(|&(time, value)| (time, [value; 3])).collect(),
    }
}

/// An arm along +X from a shoulder at height 100, which an attack swings a quarter turn to the left.
fn arm() -> Puppet {
    let sequence = |(start, name): (i32, &'static str)| Sequence {
        name: name.into(),
        words: name.split(' ').collect(),
        span: [start, start + 2000],
        looping: start < ATTACK,
        weight: 1.0,
    };
    let swing = [(ATTACK, Quat::IDENTITY), (ATTACK + 2000, Quat::from_rotation_z(FRAC_PI_2))];
    let motion = Motion { turn: track(Quat::IDENTITY, Between::Linear, &swing), ..Motion::default() };
    let shoulder = Node { pivot: Vec3::Z * 100.0, motion, ..Node::default() };
    let hand = Node { parent: Some(0), pivot: Vec3::new(50.0, 0.0, 100.0), ..Node::default() };
    Puppet {
        sequences: (0..).step_by(10_000).zip(NAMES).map(sequence).collect(),
        nodes: vec![shoulder, hand],
        ..Puppet::default()
    }
}

fn actor(animation: &str, seconds: f32) -> Actor {
    let mut actor = Actor::default();
    (actor.animation, actor.animation_time, actor.costume) =
        (animation.into(), seconds, Some(Costume::default()));
    actor
}

fn rig(puppet: Puppet) -> Arc<Rig> {
    Arc::new(Rig::new(Arc::new(puppet)))
}

/// The animation began when the scene was 100 s old.
fn player(puppet: Puppet, actor: &Actor) -> Player {
    Player::actor(rig(puppet), actor, Time::from_seconds(100.0 + f64::from(actor.animation_time)))
}

fn hand(player: &Player) -> Vec3 {
    player.stance().unwrap().frame_of(&player.rig.puppet, 1).translation.into()
}

fn swung(degrees: f32) -> Vec3 {
    (glam::Vec2::from_angle(degrees.to_radians()) * 50.0).extend(100.0)
}

#[track_caller]
fn assert_near(found: impl Into<Vec3>, expected: Vec3) {
    let found = found.into();
    assert!(found.abs_diff_eq(expected, 0.02), "{found} is not {expected}");
}

#[test]
fn words_or_a_number_choose_the_sequence_and_what_follows_it() {
    let puppet = arm();
    let cases = [
        ("walk", None, 5.0, "walk", 1.0),
        ("attack", None, 0.5, "attack", 0.5),
        ("attack slam throw", None, 0.5, "attack slam", 0.5),
        ("attack alternate", None, 2.5, "stand alternate", 0.5),
        ("spell", None, 0.5, "stand", 0.5),
        ("portrait talk", None, 0.5, "stand", 0.5),
        ("death", None, 9.0, "death", 2.0),
        ("decay flesh", None, 0.0, "death", 2.0),
        ("stand", Some(2), 3.0, "walk", 1.0),
        ("stand", Some(99), 0.5, "stand", 0.5),
    ];
    for (request, index, seconds, name, into) in cases {
        let moment = Schedule::new(&puppet, request, index, 0).at(&puppet, seconds, 0.0).unwrap();
        assert_eq!((NAMES[moment.span[0] as usize / 10_000], moment.into / 1e3), (name, into), "{request}");
    }
}

#[test]
fn like_sequences_are_chosen_by_their_weights() {
    let mut puppet = arm();
    (puppet.sequences[4].words, puppet.sequences[4].weight) = (vec!["attack"], 0.25);
    let start = |seed| Schedule::new(&puppet, "attack", None, seed).at(&puppet, 0.0, 0.0).unwrap().span[0];
    assert!((750..850).contains(&(0..1000).filter(|&seed| start(seed) == ATTACK).count()));
}

#[test]
fn a_child_turns_about_its_parents_pivot_and_a_joint_is_the_mean() {
    let player = player(arm(), &actor("attack", 1.0));
    assert_near(hand(&player), swung(45.0));
    let bones = [player.stance().unwrap().bones(&player.rig.puppet)[1], Default::default()];
    assert_near(
        pose::joint(&bones, &[(0, 0.5), (1, 0.5)]).transform_point3(swung(0.0)),
        swung(0.0).midpoint(swung(45.0)),
    );
}

#[test]
fn a_change_blends_and_a_long_sequence_runs_on() {
    let after_attack = |seconds, runs_on| {
        let mut actor = actor("stand", seconds);
        let outgoing = Outgoing { animation: "attack".into(), seconds: 1.0, runs_on, ..Outgoing::default() };
        (actor.blend_time, actor.costume.as_mut().unwrap().outgoing) = (0.3, Some(outgoing));
        hand(&player(arm(), &actor))
    };
    for (seconds, runs_on, degrees) in
        [(0.1, false, 30.0), (0.5, false, 0.0), (0.5, true, 67.5), (1.2, true, 30.0)]
    {
        assert_near(after_attack(seconds, runs_on), swung(degrees));
    }
}

#[test]
fn a_node_can_face_the_viewer_or_a_point_or_ignore_its_parent() {
    let above_north = Vec3A::new(0.0, 0.6, 0.8);
    let viewer = Some(Mat3A::from_cols(above_north, Vec3A::NEG_X, above_north.cross(Vec3A::NEG_X)));
    let ahead = |billboard, ignores_turn, gaze| {
        let mut puppet = arm();
        (puppet.nodes[1].billboard, puppet.nodes[1].ignores[1]) = (billboard, ignores_turn);
        let stance = Stance { viewer, gaze, ..Stance::at(puppet.sequences[3].moment(1.0, 0.0)) };
        let frame = stance.frame_of(&puppet, 1);
        assert_near(frame.translation, swung(45.0));
        frame.x_axis
    };
    assert_near(ahead(Some(Billboard::Free), false, None), above_north.into());
    assert_near(ahead(Some(Billboard::AboutZ), false, None), Vec3::Y);
    assert_near(ahead(None, true, None), Vec3::X);
    assert_near(ahead(None, false, Some((1, (swung(45.0) - Vec3::Y * 9.0).into()))), Vec3::NEG_Y);
}

fn smoking(change: impl FnOnce(&mut Emitter)) -> Puppet {
    let mut emitter = Emitter { node: 1, life: 1.0, grid: [1; 2], ..Emitter::default() };
    (emitter.active.rest, emitter.rate.rest, emitter.speed.rest, emitter.gravity.rest) =
        (1.0, 4.0, 40.0, 16.0);
    change(&mut emitter);
    Puppet { emitters: vec![emitter], ..arm() }
}

fn particles(puppet: &Puppet, animation: &str, seconds: f32) -> Vec<Vec3> {
    particles::particles(&player(puppet.clone(), &actor(animation, seconds)), 0)
        .iter()
        .map(|it| it.position)
        .collect()
}

#[test]
fn particles_fly_from_where_the_emitter_was_at_their_birth() {
    let alive = particles(&smoking(|_| {}), "attack", 1.125);
    assert_eq!(alive.len(), 4);
    for (position, age) in alive.into_iter().zip([0.875, 0.625, 0.375, 0.125]) {
        assert_near(position, swung((1.125 - age) * 45.0) + Vec3::Z * (40.0 * age - 8.0 * age * age));
    }
    let carried = particles(&smoking(|emitter| emitter.carried = true), "attack", 1.125);
    assert_near(carried[0].with_z(100.0), swung(1.125 * 45.0));
}

#[test]
fn particles_outlive_their_emitters_switch_and_follow_its_rate() {
    let switched = smoking(|it| it.active = track(0.0, Between::Step, &[(ATTACK, 1.0), (ATTACK + 600, 0.0)]));
    assert_eq!(
        [0.1, 0.9, 1.4, 1.9].map(|seconds| particles(&switched, "attack", seconds).len()),
        [1, 3, 1, 0]
    );
    let slowed = smoking(|it| it.rate = track(400.0, Between::Step, &[(ATTACK, 100.0)]));
    assert!((98..=102).contains(&particles(&slowed, "attack", 1.5).len()));
}

#[test]
fn a_burst_comes_once_and_stays_in_its_cone() {
    let puppet = smoking(|it| {
        (it.bursts, it.spread.rest, it.gravity.rest, it.node) = (true, 30.0, 0.0, 0);
        it.rate = track(0.0, Between::Step, &[(ATTACK, 0.0), (ATTACK + 500, 25.0), (ATTACK + 600, 0.0)]);
    });
    assert_eq!(
        [0.4, 0.6, 1.4, 1.6].map(|seconds| particles(&puppet, "attack", seconds).len()),
        [0, 25, 25, 0]
    );
    let leans =
        particles(&puppet, "attack", 1.0).into_iter().map(|it| (it - Vec3::Z * 100.0).angle_between(Vec3::Z));
    assert!((20.0..=30.01).contains(&leans.fold(0.0, f32::max).to_degrees()));
}

#[test]
fn a_trail_lies_along_its_emitters_past_and_all_stays_within_bounds() {
    let mut ribbon = Ribbon { node: 1, life: 1.0, rate: 4.0, ..Ribbon::default() };
    (ribbon.active.rest, ribbon.reach[0].rest, ribbon.reach[1].rest) = (1.0, 5.0, 5.0);
    let player = player(Puppet { ribbons: vec![ribbon.clone()], ..smoking(|_| {}) }, &actor("attack", 1.125));
    let edges: Vec<_> = ribbons::edges(&player, &ribbon).into_iter().flatten().collect();
    assert_eq!(edges.len(), 6);
    for edge in &edges {
        assert_near(edge.ends[0].midpoint(edge.ends[1]), swung((1.125 - edge.progress) * 45.0));
        assert!((edge.ends[0].distance(edge.ends[1]) - 10.0).abs() < 0.01);
    }
    let reach = player.rig.bounds(&player.placement).radius;
    assert!(particles::particles(&player, 0).iter().all(|it| it.position.length() < reach) && reach < 250.0);
}

#[test]
fn an_effect_rides_its_socket_and_is_gone_after_its_death() {
    let socket = |name: &str, node| Socket {
        words: name.split(' ').map(String::from).collect(),
        node,
        shown: Track::still(1.0),
    };
    let carrier = rig(Puppet { sockets: vec![socket("hand right", 0), socket("hand left", 1)], ..arm() });
    let mut actor = actor("attack", 1.0);
    (actor.position, actor.facing, actor.scale) = (Vec3::Z * 7.0, 90.0, Some(2.0));
    let effect = |destroyed, seconds| {
        let (mut effect, mut model) = (Effect::default(), EffectModel::default());
        (model.socket, model.scale, model.destroyed, model.animation_time) =
            ("left,hand".into(), Vec3::ONE, destroyed, seconds);
        effect.model = Some(model);
        Player::effect(rig(arm()), &effect, Some((&actor, Some(&carrier))), Time::ZERO).unwrap()
    };
    assert_near(effect(None, 0.0).placement.translation, swung(135.0) * 2.0 + Vec3::Z * 7.0);
    assert_eq!(
        [1.9, 2.1].map(|seconds| effect(Some(0.0), seconds).stance().map(|it| it.moment.span[0])),
        [Some(50_000), None]
    );
}

#[test]
fn a_texture_slides_and_then_scales_about_its_middle() {
    let slide = Motion {
        shift: Track::still(Vec3::X * 0.25),
        scale: Track::still(Vec3::splat(2.0)),
        ..Motion::default()
    };
    assert_eq!(batch::uv_rows(Some(&slide), Default::default()), [[2.0, 0.0, 0.0], [0.0, 2.0, -0.5]]);
}
