//! Draws animated models built here at both qualities, and checks their pixels by arithmetic.

use render::{Offscreen, Picture, Quality, Size};
use scene::puppet::{
    Between, Coat, Emitter, Material, Mixing, Node, Paint, PaintRole, Puppet, Sequence, Skin, SkinVertex,
    Track,
};
use scene::{Actor, Assets, Costume, Figure, Frame, Image, Stage, Store, Time, Vec2, Vec3, Vec4};
use std::sync::Arc;

const SIZE: Size = Size { width: 200, height: 200 };
const OWNER: [f32; 3] = [0.0, 0.4, 0.8];

/// One model, and one image: half-opaque, of 200, 100 and 0.
struct Shelf(Arc<Puppet>);

impl Assets for Shelf {
    fn puppet(&self, path: &str) -> Option<Arc<Puppet>> {
        (path == "card").then(|| self.0.clone())
    }

    fn image(&self, path: &str) -> Option<Arc<Image>> {
        (path == "amber")
            .then(|| Arc::new(Image { name: path.into(), width: 1, height: 1, rgba: vec![200, 100, 0, 128] }))
    }
}

fn keys<T: Copy>(rest: T, between: Between, keys: [(i32, T); 2]) -> Track<T> {
    Track { rest, between, period: None, keys: keys.map(|(time, value)| (time, [value; 3])).into() }
}

/// A square of side 40 that faces +X, under coats of paint 0 (the owner's), 1 (amber) or 2 (missing). In its second
/// of standing its top rises by 80, and in its last tenth it is hidden.
fn card(coats: &[(Mixing, u8)]) -> Puppet {
    let corner = |(y, z): (f32, f32)| SkinVertex {
        position: Vec3::new(0.0, y, z),
        normal: Vec3::X,
        uv: Vec2::ZERO,
        joint: (z > 0.0).into(),
    };
    let mut node = Node::default();
    node.motion.shift = keys(Vec3::ZERO, Between::Linear, [(0, Vec3::ZERO), (1000, Vec3::Z * 80.0)]);
    let coat = |&(mixing, paint): &(Mixing, u8)| Coat {
        mixing,
        paint: Track::still(paint.into()),
        opacity: Track::still(1.0),
        unshaded: true,
        unfogged: true,
        ..Coat::default()
    };
    let paint = |(path, role): (&str, _)| Paint {
        path: path.into(),
        role,
        stand_in: [0.2, 0.6, 0.2],
        ..Paint::default()
    };
    Puppet {
        sequences: vec![Sequence {
            name: "stand".into(),
            words: vec!["stand"],
            span: [0, 1000],
            looping: true,
            weight: 1.0,
        }],
        nodes: vec![node],
        skins: vec![Skin {
            vertices: [(-20.0, -20.0), (20.0, -20.0), (-20.0, 20.0), (20.0, 20.0)].map(corner).into(),
            triangles: vec![[0, 1, 2], [2, 1, 3]],
            joints: vec![vec![], vec![(0, 1.0)]],
            material: 0,
            opacity: keys(1.0, Between::Step, [(0, 1.0), (900, 0.0)]),
            color: Track::still(Vec3::ONE),
        }],
        materials: vec![Material { priority: 0, coats: coats.iter().map(coat).collect() }],
        paints: [("", PaintRole::Owner), ("amber", PaintRole::Plain), ("lost", PaintRole::Plain)]
            .map(paint)
            .into(),
        ..Puppet::default()
    }
}

/// Looks west at the origin, where a unit is a pixel.
fn frame(model: &str, seconds: f32) -> Frame {
    let (mut frame, mut actor, mut costume) = (Frame::default(), Actor::default(), Costume::default());
    (frame.camera.eye, frame.camera.target, frame.camera.vertical_fov) = (Vec3::X * 100.0, Vec3::ZERO, 90.0);
    (frame.time, costume.model) = (Time::from_seconds(seconds.into()), model.into());
    (actor.animation, actor.animation_time, actor.costume) = ("stand".into(), seconds, Some(costume));
    (actor.color, actor.tint, actor.figure, actor.height) = (OWNER, [1.0; 4], Figure::Person, 60.0);
    frame.actors.push(actor);
    frame
}

fn at_both_qualities(puppet: Puppet, check: impl Fn(&mut dyn FnMut(&Frame) -> Picture)) {
    let mut stage = Stage::default();
    stage.assets = Store(Arc::new(Shelf(Arc::new(puppet))));
    for quality in [Quality::Fast, Quality::Fine] {
        let mut offscreen = Offscreen::with_quality(Arc::new(stage.clone()), quality).unwrap();
        check(&mut |frame| offscreen.draw(frame, SIZE).unwrap());
    }
}

fn is(picture: &Picture, height: u32, color: [u8; 3]) -> bool {
    picture
        .pixel(100, 100 - height)
        .into_iter()
        .zip(color)
        .all(|(found, expected)| found.abs_diff(expected) <= 2)
}

#[test]
#[ignore = "needs a graphics adapter"]
fn each_way_of_mixing_gives_its_colour() {
    // Over the owner's 0, 102 and 204.
    let cases = [
        (Mixing::Opaque, 1, [200, 100, 0]),
        (Mixing::CutOut, 1, [0, 102, 204]),
        (Mixing::Blend, 1, [100, 101, 102]),
        (Mixing::Add, 1, [100, 152, 204]),
        (Mixing::Multiply, 1, [0, 40, 0]),
        (Mixing::MultiplyTwice, 1, [0, 80, 0]),
        (Mixing::Blend, 2, [36, 138, 97]),
    ];
    for (mixing, paint, color) in cases {
        at_both_qualities(card(&[(Mixing::Opaque, 0), (mixing, paint)]), |draw| {
            let picture = draw(&frame("card", 0.0));
            assert!(is(&picture, 0, color), "{mixing:?} gives {:?}", picture.pixel(100, 100));
        });
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_skin_follows_its_joints_hides_on_cue_and_has_one_side() {
    at_both_qualities(card(&[(Mixing::Opaque, 2)]), |draw| {
        let mut covers = |frame: &Frame| [0, 55, 65].map(|height| is(&draw(frame), height, [51, 153, 51]));
        let seen = [0.0, 0.5, 0.95].map(|seconds| covers(&frame("card", seconds)));
        assert_eq!(seen, [[true, false, false], [true, true, false], [false; 3]]);
        let mut turned = frame("card", 0.5);
        turned.actors[0].facing = 180.0;
        assert_eq!(covers(&turned), [false; 3]);
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn only_an_actor_whose_model_is_missing_has_a_stand_in() {
    at_both_qualities(card(&[(Mixing::Opaque, 0)]), |draw| {
        let (mut plain, mut empty) = (frame("", 0.95), frame("", 0.95));
        (plain.actors[0].costume, empty.actors) = (None, Vec::new());
        assert!(draw(&frame("absent", 0.95)) == draw(&plain) && draw(&plain) != draw(&empty));
        assert!(draw(&frame("card", 0.95)) == draw(&empty));
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_sky_lies_behind_what_is_farther_than_it() {
    let mut sky = card(&[(Mixing::Opaque, 1)]);
    sky.skins[0].vertices.iter_mut().for_each(|vertex| vertex.position.x = -20.0);
    at_both_qualities(sky, |draw| {
        let mut frame = frame("absent", 0.0);
        frame.setting.sky = "card".into();
        let picture = draw(&frame);
        assert_eq!([30, 80].map(|height| is(&picture, height, [200, 100, 0])), [false, true]);
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn particles_do_not_depend_on_the_frames_before_and_no_numbers_are_too_strange() {
    let mut puppet = card(&[(Mixing::Blend, 1)]);
    let coat = puppet.materials[0].coats[0].clone();
    let mut emitter = Emitter {
        coat,
        life: 1.0,
        head: true,
        sizes: [5.0; 3],
        colors: [Vec4::ONE; 3],
        grid: [1; 2],
        ..Emitter::default()
    };
    (emitter.active.rest, emitter.rate.rest, emitter.speed.rest, emitter.spread.rest) =
        (1.0, 30.0, 50.0, 90.0);
    (puppet.skins, puppet.emitters) = (Vec::new(), vec![emitter]);
    at_both_qualities(puppet, |draw| {
        let sought = draw(&frame("card", 7.3));
        assert!([7.1, 7.2].into_iter().all(|seconds| draw(&frame("card", seconds)) != sought));
        for bad in [f32::NAN, f32::INFINITY, -1e38, 0.0] {
            for field in 0..4 {
                let mut frame = frame("card", 7.3);
                let actor = &mut frame.actors[0];
                let fields = [
                    &mut actor.animation_time,
                    actor.scale.insert(1.0),
                    actor.time_scale.insert(1.0),
                    &mut actor.facing,
                ];
                *fields.into_iter().nth(field).unwrap() = bad;
                draw(&frame);
            }
        }
        assert!(draw(&frame("card", 7.3)) == sought);
    });
}
