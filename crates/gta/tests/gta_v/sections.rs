//! Sections, origins and the camera.

use crate::fixture::{CAMERA_POSITION, Fixture};
use crate::{assert_view, at, codes, section_starts};
use gta::rage::Origin;
use scene::Vec3;

const NORTH: [f32; 3] = [0.0, 1.0, 0.0];
const WEST: [f32; 3] = [-1.0, 0.0, 0.0];

fn filmed(fields: &str) -> Fixture {
    Fixture::new(fields).object(0, "Camera", "cName:cam fNearDrawDistance=0.5 fFarDrawDistance=200")
}

#[test]
fn the_flags_choose_the_list_that_divides_a_scene() {
    let lists = "cameraCutList:4;2;2;9 sectionSplitList:1.5 fSectionByTimeSliceDuration=2.5";
    let starts = |more: &str| section_starts(&Fixture::new(&format!("{lists} {more}")).play());
    assert_eq!(starts(""), [0.0, 2.0, 4.0]);
    assert_eq!(starts("iCutsceneFlags:65536;0;0;0"), [0.0, 2.5, 5.0]);
    assert_eq!(starts("iCutsceneFlags:131072;0;0;0"), [0.0, 1.5]);
    assert_eq!(starts("iCutsceneFlags:32768;0;0;0 iRangeStart=30"), [0.0, 1.0, 3.0]);
}

#[test]
fn the_first_sections_length_overrules_the_flags() {
    let scene = filmed("iCutsceneFlags:32768 iRangeStart=30 cameraCutList:2");
    assert_eq!(
        section_starts(&scene.section(0, 2.0, &[("cam", CAMERA_POSITION, [0.0; 3])]).play()),
        [0.0, 2.0]
    );
}

#[test]
fn each_section_counts_from_its_own_start() {
    let timeline = filmed("cameraCutList:2 vOffset=100,200,10 fRotation=90")
        .section(0, 2.0, &[("cam", CAMERA_POSITION, [0.0, -5.0, 2.0])])
        .section(1, 4.0, &[("other", CAMERA_POSITION, [10.0, 0.0, 0.0])])
        .play();
    assert_view(&timeline, 1.0, [105.0, 201.0, 12.0], WEST);
    assert_view(&timeline, 2.5, [100.0, 210.5, 10.0], WEST);
    assert_view(&timeline, 6.0, [100.0, 214.0, 10.0], WEST);
    assert_eq!((timeline.end, codes(&timeline)), (at(6.0), vec![]));
}

#[test]
fn without_its_clips_a_section_holds_the_camera_until_a_cut() {
    let timeline = filmed("cameraCutList:2;4")
        .section(0, 2.0, &[("cam", CAMERA_POSITION, [0.0; 3])])
        .file("test-1.ycd", b"RSC7")
        .event(0.0, 43, 0, "vPosition=9,9,9 fNearDrawDistance=-1 fFarDrawDistance=50")
        .event(3.0, 43, 0, "vPosition=1,2,3 vRotationQuaternion=0,0,0.7071,0.7071")
        .event(5.0, 32, 0, "fValue=2 fValue2=20")
        .play();
    assert_view(&timeline, 1.0, [1.0, 0.0, 0.0], NORTH);
    assert_view(&timeline, 2.9, [2.0, 0.0, 0.0], NORTH);
    assert_view(&timeline, 3.0, [1.0, 2.0, 3.0], WEST);
    assert_view(&timeline, 6.0, [1.0, 2.0, 3.0], WEST);
    assert_eq!(timeline.camera.cuts, [at(0.0), at(3.0)]);
    let planes = [0.0, 3.0, 5.0].map(|time| timeline.frame(at(time)).camera).map(|it| (it.near, it.far));
    assert_eq!(planes, [(0.5, 50.0), (0.5, 200.0), (2.0, 20.0)]);
    assert_eq!(codes(&timeline), ["damaged-file", "missing-asset"]);
    assert_eq!(timeline.findings[1].subject.as_deref(), Some("test-2.ycd"));
}

#[test]
fn a_cut_may_change_cameras() {
    let timeline = filmed("")
        .object(1, "Camera", "cName:crane")
        .section(0, 6.0, &[("cam", CAMERA_POSITION, [0.0; 3]), ("crane", CAMERA_POSITION, [0.0, 0.0, 8.0])])
        .event(2.0, 43, 1, "")
        .play();
    assert_view(&timeline, 1.9, [1.9, 0.0, 0.0], NORTH);
    assert_view(&timeline, 2.0, [2.0, 0.0, 8.0], NORTH);
}

fn joined() -> Fixture {
    let parts = "<concatDataList> <Item> cSceneName:a vOffset=10,0,0 </Item> \
        <Item> cSceneName:b fStartTime=3 vOffset=20,0,0 fRotation=90 </Item> \
        <Item> cSceneName: fStartTime=0 vOffset=0,0,0 </Item> </concatDataList>";
    filmed(parts).section(0, 6.0, &[("cam", CAMERA_POSITION, [0.0; 3])])
}

#[test]
fn a_joined_scene_moves_the_origin_within_a_section() {
    let timeline = joined().play();
    assert_view(&timeline, 2.0, [12.0, 0.0, 0.0], NORTH);
    assert_view(&timeline, 4.0, [20.0, 4.0, 0.0], WEST);
}

#[test]
fn a_script_moves_all_the_joined_scenes_or_one() {
    let mut scene = joined();
    scene.staging.origins.push(Origin { position: Vec3::Z, heading: Some(90.0), part: None });
    assert_view(&scene.play(), 2.0, [0.0, 2.0, 1.0], WEST);
    assert_view(&scene.play(), 4.0, [-4.0, 10.0, 1.0], [0.0, -1.0, 0.0]);
    scene.staging.origins.push(Origin { position: Vec3::NEG_Z, heading: None, part: Some(1) });
    assert_view(&scene.play(), 2.0, [0.0, 2.0, 1.0], WEST);
    assert_view(&scene.play(), 4.0, [0.0, 4.0, -1.0], WEST);
}

#[test]
fn limits_are_named() {
    let parts = "<Item> cSceneName:a </Item> ".repeat(41);
    let timeline = Fixture::new(&format!("<concatDataList> {parts} </concatDataList>")).play();
    assert_eq!(timeline.audit[0].code, "limit-exceeded");

    let boundaries: Vec<_> = (1..3000).map(|index| (index as f32 / 1000.0).to_string()).collect();
    let refusal = Fixture::new(&format!("cameraCutList:{}", boundaries.join(";"))).try_to_play().unwrap_err();
    assert!(refusal.to_string().contains("more than 2000 sections"), "{refusal}");
}

#[test]
fn absurd_numbers_give_a_finite_view() {
    let timeline =
        filmed("vOffset=3e38,NaN,-3e38 fRotation=1e30 iCutsceneFlags:65548 fSectionByTimeSliceDuration=0")
            .event(-1.0, 43, 0, "vPosition=3e38,3e38,3e38 vRotationQuaternion=0,0,0,0 fNearDrawDistance=1e30")
            .event(1.0, 20, 0, "fValue=1e38")
            .play();
    let frame = timeline.frame(at(5.5));
    assert!(
        frame.camera.eye.is_finite() && frame.camera.up.is_finite() && frame.camera.near < frame.camera.far
    );
    let far_off = filmed("vOffset=3e38,0,0").event(0.0, 43, 0, "vPosition=3e38,0,0").play();
    assert!(far_off.frame(at(1.0)).camera.eye.is_finite());
    assert!(frame.filter.unwrap().color.iter().all(|channel| channel.is_finite()));
}
