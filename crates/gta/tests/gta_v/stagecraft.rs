//! Subtitles, fades, sounds, effects and requests.

use crate::fixture::Fixture;
use crate::{assert_near, at, filter};
use gta::rage::Fades;
use scene::{Feature, Request, Vec3};
use serde_json::{Value, json};

#[test]
fn a_line_with_no_text_shows_its_label_until_it_ends_or_is_hidden() {
    let timeline = Fixture::new("")
        .event(1.0, 30, -1, "cName:TST_1 fSubtitleDuration=1")
        .event(3.0, 30, -1, "cName:hash_00c0ffee fSubtitleDuration=2.5")
        .event(4.0, 31, -1, "")
        .event(5.0, 30, -1, "cName:TST_3")
        .event(5.0, 31, -1, "")
        .play();
    let shown = [0.9, 1.0, 2.0, 3.9, 4.0, 5.9].map(|seconds| timeline.frame(at(seconds)).dialogue);
    let shown = shown.map(|line| line.map_or_else(String::new, |line| line.text.to_string()));
    assert_eq!(shown, ["", "TST_1", "", "hash_00C0FFEE", "", "TST_3"]);
}

#[test]
fn a_fade_takes_over_from_one_that_is_under_way() {
    let timeline = Fixture::new("")
        .event(1.0, 20, -1, "fValue=2 color=0xFFFFFFFF")
        .event(2.0, 21, -1, "fValue=1")
        .event(4.0, 21, -1, "fValue=1")
        .play();
    let alphas =
        [0.5, 1.5, 2.0, 2.5, 3.5, 4.0, 4.5, 5.0].map(|time| filter(&timeline, time).map_or(0.0, |it| it[3]));
    assert_eq!(alphas, [0.0, 0.25, 0.5, 0.25, 0.0, 1.0, 0.5, 0.0]);
    assert_eq!(filter(&timeline, 2.5), Some([1.0, 1.0, 1.0, 0.25]));
}

#[test]
fn the_flags_fade_a_scene_unless_a_script_says_otherwise() {
    let mut scene = Fixture::new(
        "iCutsceneFlags:76 cameraCutList:3 fFadeInCutsceneDuration=1 fFadeOutCutsceneDuration=2",
    );
    let alphas = |scene: &Fixture| {
        [0.5, 2.0, 3.0, 5.0].map(|time| filter(&scene.play(), time).map_or(0.0, |it| it[3]))
    };
    assert_eq!(alphas(&scene), [0.5, 0.0, 1.0, 0.5]);
    scene.staging.fades = Some(Fades { scene_out: true, ..Fades::default() });
    assert_eq!(alphas(&scene), [0.0, 0.0, 1.0, 0.5]);
}

#[test]
fn a_sound_plays_from_its_offset_until_it_is_stopped() {
    let timeline = Fixture::new("")
        .object(3, "Audio", "cName:talk fOffset=0.5")
        .event(1.0, 28, 3, "")
        .event(4.0, 29, 3, "")
        .play();
    let heard = |seconds| timeline.frame(at(seconds)).audio.sounds.pop().map(|it| (it.file, it.seconds));
    assert_eq!([0.5, 2.0, 4.0].map(heard), [None, Some(("talk".into(), 1.5)), None]);
}

#[test]
fn bounds_lights_and_effects_are_placed_from_the_origin() {
    let timeline = Fixture::new("vOffset=100,0,0")
        .object(1, "BlockingBounds", "vCorners:0;0;0;4;0;0;0;2;0;4;2;0 fHeight=3")
        .object(2, "AnimatedLight", "cName:torch vPosition=0,0,3 vColour=1,1,1 fIntensity=4")
        .object(3, "ParticleEffect", "StreamingName:steam")
        .section(0, 6.0, &[("torch", 29, [0.0, 0.5, 0.0])])
        .event(0.0, 18, 1, "")
        .event(0.0, 74, 2, "")
        .event(0.0, 24, 3, "vInitialBoneOffset=1,2,3 iAttachParentId=-1")
        .event(1.0, 19, 1, "")
        .event(1.0, 75, 2, "")
        .event(1.0, 25, 3, "")
        .play();
    let frame = timeline.frame(at(0.25));
    let inside =
        [[100.5, 1.0, 1.0], [102.0, 0.2, 1.0], [0.5, 1.0, 1.0]].map(|it| frame.zones[0].contains(it.into()));
    assert_eq!(inside, [true, true, false]);
    assert_near(frame.lamps[0].position, [100.0, 0.0, 3.0]);
    assert_near(frame.lamps[0].color, [0.25, 0.5, 0.0]);
    assert_eq!(frame.lamps[0].intensity, 4.0);
    assert_near(frame.effects[0].position, [101.0, 2.0, 3.0]);
    let frame = timeline.frame(at(1.0));
    assert!(frame.zones.is_empty() && frame.lamps.is_empty() && frame.effects.is_empty());
}

#[test]
fn the_host_gets_typed_requests_and_every_other_event() {
    let timeline = Fixture::new("iCutsceneFlags:256")
        .object(4, "HiddenModel", "cName:door vPosition=1,2,3 fRadius=2")
        .object(9, "PedModel", "StreamingName:cs_cook")
        .event(1.0, 14, -1, "iObjectIdList:4")
        .event(2.0, 34, 9, "iObjectId=9 iComponent=3 iDrawable=2 iTexture=1")
        .event(3.0, 258, 9, "hash_12345678=0.1")
        .play();
    let requests: Vec<_> = timeline.cues.iter().map(|cue| cue.request.clone()).collect();
    let typed = [
        Request::Section { index: 0, name: "test-0".into() },
        Request::Switch { feature: Feature::VehicleLights, on: false },
        Request::Scenery {
            model: "door".into(),
            position: Vec3::new(1.0, 2.0, 3.0),
            radius: Some(2.0),
            hidden: true,
        },
        Request::Outfit { actor: 1, component: 3, drawable: 2, texture: 1 },
    ];
    assert_eq!(requests[..4], typed);
    let [Request::Custom { name, data }] = &requests[4..] else { panic!("{requests:?}") };
    let data: Value = serde_json::from_str(data).unwrap();
    assert_eq!((&**name, &data["id"], &data["actor"]), ("event_258", &json!(258), &json!(1)));
    assert_eq!(data["arguments"], json!({"type": "rage__cutfEventArgs", "hash_12345678": 0.1}));
}

#[test]
fn an_event_for_an_absent_object_is_reported_at_its_line() {
    let timeline = Fixture::new("").event(0.0, 48, -1, "").event(1.0, 22, 7, "").play();
    let finding = &timeline.findings[0];
    assert_eq!((finding.code, finding.source.as_ref().unwrap().line), ("bad-reference", 3));
}
