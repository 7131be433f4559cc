use crate::fixture::Dff;
use crate::{NO_TURN, assert_near, at, loaded, package, still_camera, timeline, track};
use gta::Game::{Iii, SanAndreas, ViceCity};
use gta::Vehicle;
use gta_files::ifp::Track;
use scene::{Frame, Vec3};
use std::f32::consts::FRAC_1_SQRT_2;

const QUARTER_TURN: [f32; 4] = [0.0, 0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2];

/// Goes 4 m east while turned to the left, with a bone 7 that sticks out 1 m.
fn cart() -> Vec<Track> {
    vec![
        track("Root", Some(0), QUARTER_TURN, Some([[0.0; 3], [4.0, 0.0, 0.0]])),
        track("Pole", Some(7), NO_TURN, Some([[1.0, 0.0, 0.0]; 2])),
    ]
}

fn animations() -> Vec<u8> {
    package(vec![("Cart", cart()), ("Flag", vec![track("Cloth", None, NO_TURN, Some([[9.0; 3]; 2]))])])
}

fn bone(frame: &Frame, actor: usize, bone: usize) -> Vec3 {
    frame.actors[actor].pose.as_ref().unwrap().bones[bone].translation.into()
}

#[test]
fn the_first_track_moves_the_object_and_turns_its_root() {
    let timeline = timeline(SanAndreas, &[("test.ifp", &animations())]);
    let frame = timeline.frame(at(0.5));
    assert_near(frame.actors[0].position, [1.0, 0.0, 1.0]);
    assert_near(bone(&frame, 0, 2), [1.0, 1.0, 1.0]);
    assert_eq!((timeline.end, frame.actors[0].kind.as_str()), (at(2.0), "cart"));
    assert_near(timeline.frame(at(60.0)).actors[0].position, [4.0, 0.0, 1.0]);
}

#[test]
fn an_attached_child_takes_the_bones_place_whatever_their_order() {
    let cut = b"model\n1, flag, flag\n1, nothing\n1, cart, cart\nend\nattach\n1,0,7\nend\n";
    let frame = timeline(SanAndreas, &[("test.ifp", &animations()), ("test.cut", cut)]).frame(at(1.0));
    assert_eq!(frame.actors.len(), 2);
    assert_near(frame.actors[0].position, [2.0, 1.0, 1.0]);
}

#[test]
fn a_ring_of_attachments_still_has_a_frame() {
    let cut = b"model\n1, flag, flag\n1, cart, cart\nend\nattach\n1,0,7\n0,1,0\n5,0,0\nend\n";
    let timeline = timeline(SanAndreas, &[("test.ifp", &animations()), ("test.cut", cut)]);
    let fault = timeline.findings.iter().find(|finding| finding.code == "bad-reference").unwrap();
    assert_eq!(fault.source.as_ref().unwrap().line, 8);
    let frame = timeline.frame(at(1.0));
    assert!(frame.actors.len() == 2 && frame.actors.iter().all(|actor| actor.position.is_finite()));
}

#[test]
fn an_effect_follows_its_part_for_its_length() {
    let cut = b"model\n1, cart, cart\nend\npeffect\nsmoke,500,1000,1,7,1,0,0,0,1,0\nend\n";
    let timeline = timeline(SanAndreas, &[("test.ifp", &animations()), ("test.cut", cut)]);
    assert_eq!([0.49, 0.5, 1.49, 1.5].map(|time| timeline.frame(at(time)).effects.len()), [0, 1, 1, 0]);
    let effect = timeline.frame(at(1.0)).effects.remove(0);
    assert_near(effect.position, [2.0, 2.0, 1.0]);
    assert_near(effect.direction, [-1.0, 0.0, 0.0]);
}

#[test]
fn an_effect_of_length_minus_one_lasts_to_the_end() {
    let cut = b"model\n1, cart, cart\nend\npeffect\nsmoke,500,-1,1,7,1,0,0,0,1,0\nend\n";
    let timeline = timeline(SanAndreas, &[("test.ifp", &animations()), ("test.cut", cut)]);
    let shown = [0.49, 0.5, timeline.end.seconds() - 0.01].map(|time| timeline.frame(at(time)).effects.len());
    assert_eq!(shown, [0, 1, 1]);
}

#[test]
fn an_animation_loops_only_if_that_was_asked_for_first() {
    let mut director = loaded(ViceCity, &[("test.ifp", &animations())]);
    let [early, late] = ["a", "b"].map(|model| director.create_object(model).unwrap());
    director.animate(early, "cart");
    director.loop_animation("CART");
    director.animate(late, "cart");
    director.start();
    director.advance(at(2.5));
    assert_eq!(director.frame().actors.iter().map(|actor| actor.position.x).collect::<Vec<_>>(), [4.0, 1.0]);
}

#[test]
fn objects_follow_frames_and_vehicles() {
    let mut director = loaded(ViceCity, &[("test.ifp", &animations())]);
    director.set_offset(Vec3::new(10.0, 0.0, 0.0));
    let [cart, flag, driver] = ["cart", "flag", "driver"].map(|model| director.create_object(model).unwrap());
    director.animate(cart, "cart");
    director.attach_to_frame(flag, cart, "POLE");
    director.attach_to_vehicle(
        driver,
        &Vehicle { model: "van".into(), position: Vec3::new(5.0, 6.0, 7.0), heading: 0.0 },
    );
    director.start();
    let frame = director.frame();
    assert_near(frame.actors[1].position, [10.0, 1.0, 1.0]);
    assert_near(frame.actors[2].position, [5.0, 6.0, 7.0]);
}

#[test]
fn a_head_stands_on_the_bodys_head_frame_turned_about_y() {
    let limbs = ["Smid", "Storso", "Shead", "Supperarml", "Supperarmr", "Supperlegl"]
        .map(|name| track(name, None, NO_TURN, None));
    let tracks = [track("Swaist", None, NO_TURN, Some([[0.0; 3]; 2]))].into_iter().chain(limbs).collect();
    let mut director = loaded(Iii, &[("test.ifp", &package(vec![("man", tracks)]))]);
    let body = director.create_object("man").unwrap();
    director.animate(body, "man");
    director.create_head(body, "manh").unwrap();
    director.start();
    let frame = director.frame();
    let neck = director.stage().models[0].bones.iter().position(|bone| bone.name == "Shead").unwrap();
    assert_near(frame.actors[1].position, bone(&frame, 0, neck).into());
    assert_near(frame.actors[1].pose.as_ref().unwrap().bones[0].z_axis, [1.0, 0.0, 0.0]);
}

#[test]
fn a_bone_that_is_keyed_in_scene_space_is_kept_at_rest() {
    let far = Some([[20.0, 0.0, 0.0]; 2]);
    let tracks = vec![track("Root", Some(0), NO_TURN, far), track("Arm", Some(7), NO_TURN, far)];
    let timeline = timeline(SanAndreas, &[("test.ifp", &package(vec![("torn", tracks)]))]);
    assert_near(bone(&timeline.frame(at(0.0)), 0, 2), [20.0, 0.0, 1.0]);
    assert!(timeline.findings.iter().any(|finding| finding.code == "misplaced-bone"));
}

#[test]
fn far_motion_overflows_unless_it_is_kept_unpacked() {
    let animations =
        package(vec![("jet", vec![track("Root", None, NO_TURN, Some([[0.0; 3], [40.0, 0.0, 0.0]]))])]);
    for (section, warned) in [("", true), ("uncompress\njet\nend\n", false)] {
        let cut = format!("model\n1, jet, jet\nend\n{section}");
        let timeline = timeline(
            SanAndreas,
            &[("test.ifp", &animations), ("test.cut", cut.as_bytes()), ("test.dat", &still_camera(3.0))],
        );
        assert_eq!(timeline.findings.iter().any(|finding| finding.code == "position-overflow"), warned);
    }
}

#[test]
fn the_fifty_first_object_is_refused() {
    let mut director = loaded(Iii, &[]);
    assert_eq!((0..60).filter_map(|_| director.create_object("box")).count(), 50);
}

#[test]
fn a_position_adds_to_a_rigid_frames_rest_except_in_san_andreas() {
    let frames = vec![("crane", -1, [0.0; 3], Vec::new()), ("Hook", 0, [0.0, 0.0, 5.0], Vec::new())];
    let model = Dff { frames, ..Dff::textured("steel") }.bytes();
    let tracks = vec![
        track("crane", None, NO_TURN, Some([[0.0; 3]; 2])),
        track(" HOOK", None, NO_TURN, Some([[1.0, 0.0, 0.0]; 2])),
    ];
    let animations = package(vec![("crane7", tracks)]);
    for (game, height) in [(Iii, 6.0), (ViceCity, 6.0), (SanAndreas, 1.0)] {
        let frame = timeline(game, &[("test.ifp", &animations), ("Crane2.DFF", &model)]).frame(at(0.0));
        assert_eq!(frame.actors[0].kind, "crane2");
        assert_near(bone(&frame, 0, 1), [1.0, 0.0, height]);
    }
}
