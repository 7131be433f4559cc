//! What is seen and heard.

use crate::{File, assert_near, at, block, library, part, section, staged, timeline, wad};
use gta::Game;
use gta::rage::{self, Fades, Origin, Staging};
use gta_files::gxt::TextFile;
use scene::{Time, Timeline, Vec3};
use std::time::Duration;

/// The first camera ends where the second starts, and the third is elsewhere.
fn wads() -> [File; 3] {
    [
        ("pier_0.wad", wad(&[("camera_0", 0.0), ("crate_0", 10.0), ("crate-1_0", 20.0), ("key_0", 5.0)])),
        ("pier_1.wad", wad(&[("camera_1", 2.0), ("crate_1", 12.0)])),
        ("pier_2.wad", wad(&[("camera_2", 50.0), ("crate_2", 30.0)])),
    ]
}

fn three_sections() -> String {
    let models = ["0 Box crate_0\n1 Box crate-1_0", "7 Box Crate_1", "0 Box crate_2"];
    (0..3).map(|index| section(index, &[("MODELS", models[index])])).collect()
}

#[test]
fn a_scene_lasts_the_sum_of_its_durations_however_many_there_are() {
    let cut: String = (0..300).map(|index| section(index, &[("DURATION", "33.333333333")])).collect();
    assert_eq!(timeline(&cut, &[]).end, at(10.0));
    assert_eq!(rage::duration(&library(&cut, &[]), "pier"), Ok(Duration::from_secs(10)));
}

#[test]
fn sections_play_back_to_back_and_only_a_jump_is_a_cut() {
    let timeline = timeline(&three_sections(), &wads());
    for (seconds, x) in [(0.5, 100.5), (3.0, 103.0), (4.0, 150.0), (6.0, 152.0)] {
        assert_near(timeline.camera.at(at(seconds)).eye, [x, 200.0, 11.0]);
    }
    assert_eq!(timeline.camera.cuts, [at(0.0), at(4.0)]);
    assert_eq!(timeline.camera.at(at(1.0)).vertical_fov, 30.0);
    assert_eq!((timeline.findings, timeline.audit), (vec![], vec![]));
}

#[test]
fn an_actor_is_known_by_its_clip_and_not_by_its_number() {
    let timeline = timeline(&three_sections(), &wads());
    let cast = |seconds| -> Vec<_> {
        timeline.frame(at(seconds)).actors.iter().map(|actor| (actor.id, actor.position.x.round())).collect()
    };
    assert_eq!(
        [cast(1.0), cast(3.0), cast(6.0)],
        [vec![(1, 111.0), (2, 121.0)], vec![(1, 113.0)], vec![(1, 132.0)]]
    );
}

#[test]
fn a_missing_or_damaged_wad_leaves_subtitles_and_a_held_camera() {
    let [first, (name, second), third] = wads();
    let cut = block("TEXT", "2500 1000 STILL_HERE") + &three_sections();
    for (middle, code) in [(None, "missing-asset"), (Some((name, second[..40].to_vec())), "damaged-file")] {
        let timeline =
            timeline(&cut, &[first.clone(), third.clone()].into_iter().chain(middle).collect::<Vec<_>>());
        let frame = timeline.frame(at(3.0));
        assert_near(frame.camera.eye, [102.0, 200.0, 11.0]);
        assert_eq!((frame.actors.len(), frame.dialogue.unwrap().text.to_string()), (0, "STILL_HERE".into()));
        assert_near(timeline.camera.at(at(5.0)).eye, [151.0, 200.0, 11.0]);
        assert!(timeline.findings.iter().any(|it| it.code == code && it.message.contains("pier_1.wad")));
    }
    assert_near(timeline(&cut, &[]).camera.at(at(3.0)).target, [100.0, 200.0, 11.0]);
}

#[test]
fn subtitles_count_from_their_part_and_each_replaces_the_one_before() {
    let mut text = TextFile::new(Game::Iv, [("A", "main"), ("B", "Beside the ~r~point")]);
    text.insert("PIERAUD", "A", "~z~Ahoy");
    text.insert("PIERAUD", "D", "\u{F0123}\u{F0124}");
    let cut = part(0, &[("MISSION_TEXT_NAME", "PierAud"), ("TEXT", "1000 200 b\n100 1800 A")], &[])
        + &part(1, &[("TEXT", "0 500 C\n600 100 A\n900 100 D")], &[]);
    let timeline = timeline(&cut, &[("american.gxt", text.to_bytes().unwrap())]);
    let shown =
        |seconds| timeline.frame(at(seconds)).dialogue.map(|it| it.text.to_string()).unwrap_or_default();
    assert_eq!([0.5, 1.1, 1.5, 2.2, 2.6, 2.9].map(shown), ["Ahoy", "Beside the point", "", "C", "Ahoy", "D"]);
}

#[test]
fn fades_follow_the_flags() {
    let darkness = |timeline: Timeline| {
        [0.25, 2.0, 3.0, 3.75].map(|seconds| timeline.frame(at(seconds)).filter.map_or(0.0, |it| it.color[3]))
    };
    let cut = |flags| block("FLAGS", flags) + &section(0, &[]) + &section(1, &[]);
    for (flags, expected) in [
        ("", [0.5, 0.0, 0.0, 0.75]),
        ("SHORT_FADE_OUT", [0.5, 0.0, 0.0, 0.5]),
        ("LONG_FADE_OUT", [0.5, 0.0, 0.5, 0.875]),
        ("FADE_BETWEEN_SECTION", [0.5, 1.0, 0.0, 0.75]),
        ("FLAG_DONT_FADE_IN_FROM_GAME\nFLAG_DONT_FADE_OUT", [0.0; 4]),
    ] {
        assert_eq!(darkness(timeline(&cut(flags), &[])), expected, "{flags}");
    }
    let mut staging = Staging::default();
    staging.fades = Some(Fades { scene_out: true, ..Fades::default() });
    assert_eq!(darkness(staged(&cut("DONT_FADE_OUT"), &[], &staging)), [0.0, 0.0, 0.0, 0.75]);
}

#[test]
fn draw_distances_span_the_parts_and_need_not_be_sorted() {
    let cut = part(0, &[("DRAW_DISTANCE", "3000 0 80 0.4\n500 1 20\n99999 2 5 0")], &[])
        + &part(1, &[], &[])
        + &part(2, &[("DRAW_DISTANCE", "500 0 60 0")], &[]);
    let camera = timeline(&cut, &[]).camera;
    let planes = [0.0, 2.9, 3.0, 4.5].map(|seconds| camera.at(at(seconds))).map(|view| (view.near, view.far));
    assert_eq!(planes, [(0.05, 1000.0), (0.05, 20.0), (0.4, 80.0), (0.01, 60.0)]);
}

#[test]
fn a_camcorder_and_blocking_bounds_belong_to_their_part() {
    let own = [("CAMCORDER", "500 1000\n1500 2000"), ("BLOCKING_BOUNDS", "0 0 -1 0 4 -1 2 0 -1 2 4 -1 3")];
    let timeline = timeline(&(part(0, &[], &[]) + &part(1, &own, &[("ORIENT", "90")])), &[]);
    assert_eq!([0.7, 2.7, 3.0, 4.0].map(|it| timeline.frame(at(it)).viewfinder), [false, true, false, true]);
    let blocks = |(seconds, point): (f64, [f32; 3])| {
        timeline.frame(at(seconds)).zones.iter().any(|zone| zone.contains(point.into()))
    };
    let [inside, above] = [[101.0, 200.2, 10.0], [101.0, 202.0, 12.5]];
    assert_eq!([(3.0, inside), (3.0, above), (1.0, inside)].map(blocks), [true, false, false]);
}

#[test]
fn lights_and_effects_are_placed_in_the_world() {
    let effects = "FX_Dust:a_0 -1 -1 1000 3000 1 2 3 0 0 0 0\nFX_Pop:b_0 4 0 1200 1200 0 0 2 0 0 0 0";
    let more = [("MODELS", "4 Box crate_0"), ("LIGHTS", "Key_0"), ("EFFECTS", effects)];
    let timeline = timeline(&(part(1, &[], &[]) + &part(0, &[], &more)), &wads());
    let frame = timeline.frame(at(3.5));
    assert_near(frame.lamps[0].position, [106.5, 200.0, 11.0]);
    assert_eq!(frame.effects.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["fx_dust", "fx_pop"]);
    assert_near(frame.effects[0].position, [101.0, 202.0, 13.0]);
    assert_near(frame.effects[1].position, [111.5, 200.0, 13.0]);
    assert_eq!(
        [1.5, 3.9].map(|it| timeline.frame(at(it))).map(|it| (it.lamps.len(), it.effects.len())),
        [(0, 0), (1, 1)]
    );
}

#[test]
fn a_stream_plays_on_until_another_is_named() {
    let sections: String =
        (0..3).map(|index| section(index, &[("AUDIO", ["Gulls", "GULLS", "horn"][index])])).collect();
    let heard = |timeline: &Timeline, seconds| -> Vec<_> {
        timeline.frame(at(seconds)).audio.sounds.into_iter().map(|it| (it.file, it.seconds)).collect()
    };
    let several = timeline(&sections, &[("Gulls.wav", vec![7])]);
    assert_eq!(
        [heard(&several, 3.0), heard(&several, 5.0)],
        [[("gulls".into(), 3.0)], [("horn".into(), 1.0)]]
    );
    assert_eq!(several.stage.assets.0.sound("gulls").as_deref(), Some(&[7][..]));
    assert_eq!(
        heard(&timeline(&(block("FLAGS", "USE_ONE_AUDIO") + &sections), &[]), 5.0),
        [("gulls".into(), 5.0)]
    );
}

#[test]
fn staging_moves_and_turns_the_parts() {
    let cut = part(0, &[], &[("ORIENT", "90")]) + &part(1, &[], &[("OFFSET", "110 200 10")]);
    let assert_eyes = |orient, origins: &[Origin], expected: [[f32; 3]; 2]| {
        let mut staging = Staging::default();
        (staging.orient, staging.origins) = (orient, origins.to_vec());
        let camera = staged(&cut, &wads(), &staging).camera;
        assert_near(camera.at(at(1.0)).eye, expected[0]);
        assert_near(camera.at(at(3.0)).eye, expected[1]);
    };
    let origin = |heading, part| Origin { position: Vec3::ZERO, heading, part };
    assert_eyes(false, &[], [[101.0, 200.0, 11.0], [113.0, 200.0, 11.0]]);
    assert_eyes(true, &[], [[100.0, 201.0, 11.0], [113.0, 200.0, 11.0]]);
    assert_eyes(false, &[origin(Some(90.0), None)], [[0.0, 1.0, 1.0], [0.0, 13.0, 1.0]]);
    assert_eyes(false, &[origin(None, Some(1))], [[101.0, 200.0, 11.0], [3.0, 0.0, 1.0]]);
}

#[test]
fn extreme_numbers_reach_no_frame() {
    let more = [
        ("OFFSET", "3e38 -3e38 3e38"),
        ("EFFECTS", "a -1 -1 0 0 3e38 3e38 3e38 3e38 0 0"),
        ("MODELS", "0 a crate_0"),
    ];
    for files in [&wads()[..], &[]] {
        let frame = timeline(&part(0, &[("DRAW_DISTANCE", "0 0 3e38")], &more), files).frame(Time::ZERO);
        let mut points =
            vec![frame.camera.eye, frame.camera.up, frame.effects[0].position, frame.effects[0].direction];
        points.extend(frame.actors.iter().map(|actor| actor.position));
        assert!(points.iter().all(|point| point.length().is_finite()), "{points:?}");
    }
}
