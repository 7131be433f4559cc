//! Which clip an actor plays, what it is called, and when it is there.

use crate::fixture::{Fixture, MOVER_POSITION};
use crate::{assert_near, at, codes};
use gta_files::jenkins;
use scene::Timeline;

fn present(timeline: &Timeline, seconds: f64) -> Vec<u32> {
    timeline.frame(at(seconds)).actors.iter().map(|actor| actor.id).collect()
}

fn lane(name: &str, y: f32) -> (&str, u8, [f32; 3]) {
    (name, MOVER_POSITION, [0.0, y, 0.0])
}

#[test]
fn a_clip_is_found_by_its_base_or_by_the_models_name() {
    let hashed = format!("StreamingName:hash_{:08X}", jenkins::label("cs_cook"));
    let timeline = Fixture::new("")
        .object(5, "PedModel", &format!("{hashed} cHandle:Chef"))
        .object(6, "PedModel", &hashed)
        .object(
            7,
            "VehicleModel",
            &format!("StreamingName:van AnimStreamingBase={}", jenkins::feed(0, "ride")),
        )
        .object(8, "WeaponModel", "StreamingName:hash_0000ABCD cName:Ladle")
        .section(
            0,
            6.0,
            &[lane("cs_cook_dual", 1.0), lane("cs_cook^1", 2.0), lane("ride", 3.0), lane("ladle", 4.0)],
        )
        .play();
    let actors = timeline.frame(at(2.0)).actors;
    let kinds: Vec<_> = actors.iter().map(|actor| &*actor.kind).collect();
    assert_eq!(kinds, ["cs_cook", "cs_cook", "van", "hash_0000ABCD"]);
    actors.iter().for_each(|actor| assert_near(actor.position, [2.0, actor.id as f32, 0.0]));
    assert_eq!(timeline.performers[0].name, "Chef");
    let models: Vec<_> = timeline.performers.iter().map(|performer| &*performer.model.name).collect();
    assert_eq!(models[1..], ["stand-in person of GTA V", "stand-in car", "stand-in prop"]);
}

#[test]
fn an_actor_is_there_while_it_is_loaded_and_bound() {
    let timeline = Fixture::new("")
        .object(0, "AnimationManager", "")
        .object(1, "PropModel", "StreamingName:cup")
        .object(2, "PropModel", "StreamingName:jug")
        .section(0, 6.0, &[lane("cup", 0.0), lane("jug", 0.0)])
        .event(0.0, 6, 0, "iObjectIdList:1;2")
        .event(1.0, 22, 0, "iObjectId=1")
        .event(2.0, 23, 0, "iObjectId=1")
        .event(3.0, 22, 0, "iObjectId=1")
        .event(4.0, 7, 0, "iObjectIdList:2")
        .event(6.0, 23, 0, "iObjectId=1")
        .play();
    let casts = [0.5, 1.0, 2.0, 3.5, 4.0, 6.0].map(|seconds| present(&timeline, seconds));
    assert_eq!(casts, [&[2][..], &[1, 2], &[2], &[1, 2], &[1], &[1]]);
    assert_near(timeline.frame(at(3.5)).actors[0].position, [3.5, 0.0, 0.0]);
}

#[test]
fn an_actor_with_no_clip_is_left_out_and_reported() {
    let timeline = Fixture::new("cameraCutList:3")
        .object(1, "PropModel", &format!("StreamingName:cup AnimStreamingBase={}", jenkins::feed(0, "cup")))
        .object(2, "PropModel", "StreamingName:unused")
        .section(0, 3.0, &[lane("cup", 0.0)])
        .section(1, 3.0, &[])
        .play();
    assert_eq!([present(&timeline, 1.0), present(&timeline, 4.0)], [vec![1], vec![]]);
    assert_eq!((codes(&timeline), timeline.findings[0].time), (vec!["missing-animation"], Some(at(3.0))));
}
