//! Plays what the Python package fivefury writes. The values are those of `write_cutscenes.py`.

use crate::{assert_near, assert_view, at, codes, filter, section_starts};
use gta::rage::{self, Staging};
use gta::{Files, Game, Library};
use gta_files::jenkins;
use scene::{Request, Timeline, Vec3};
use std::process::Command;
use std::sync::LazyLock;

static WRITTEN: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let python = std::env::var_os("CUTSCENE_PYTHON").expect("CUTSCENE_PYTHON is set");
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/gta_v/write_cutscenes.py");
    let output = Command::new(python).arg(script).arg(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let entries = std::fs::read_dir(folder.path()).unwrap().map(Result::unwrap);
    entries.map(|it| (it.file_name().into_string().unwrap(), std::fs::read(it.path()).unwrap())).collect()
});

fn play(name: &str) -> Timeline {
    let library = Library::new(Files::from_memory(Game::V, WRITTEN.clone()), None).unwrap();
    rage::timeline(&library, name, &Staging::default()).unwrap()
}

fn hashed(name: &str) -> String {
    format!("hash_{:08X}", jenkins::label(name))
}

/// The scene `heist` stands at (100, 200, 10), and is turned a quarter to the left.
fn world(x: f32, y: f32, z: f32) -> [f32; 3] {
    [100.0 - y, 200.0 + x, 10.0 + z]
}

#[test]
#[ignore = "needs fivefury"]
fn its_camera_moves_through_three_sections() {
    let timeline = play("heist");
    assert_eq!((timeline.end, section_starts(&timeline)), (at(6.0), vec![0.0, 2.0, 4.0]));
    assert_eq!(timeline.camera.cuts, [at(0.0), at(3.0)]);
    assert_eq!(play("renamed").camera, timeline.camera);
    for seconds in (0..=120).map(|step| step as f32 / 20.0) {
        assert_view(&timeline, seconds.into(), world(seconds, -5.0, 2.0), [-1.0, 0.0, 0.0]);
        let camera = timeline.frame(at(seconds.into())).camera;
        assert_near([camera.vertical_fov, camera.near, camera.far], [30.0 + 5.0 * seconds, 0.05, 300.0]);
    }
}

#[test]
#[ignore = "needs fivefury"]
fn its_cast_plays_the_right_clips() {
    let timeline = play("heist");
    assert_eq!([2.4, 2.5].map(|seconds| timeline.frame(at(seconds)).actors.len()), [3, 4]);
    let actors = timeline.frame(at(6.0)).actors;
    let kinds: Vec<_> = actors.iter().map(|actor| &*actor.kind).collect();
    assert_eq!(kinds, ["cs_guard", "cs_guard", "prop_crate", &hashed("van")]);
    let places = [world(6.0, 0.0, 0.0), world(6.0, 2.0, 0.0), world(0.0, 3.0, 1.0), world(6.0, 9.0, 0.0)];
    actors.iter().zip(places).for_each(|(actor, place)| assert_near(actor.position, place));
    assert_eq!([actors[0].facing.round(), actors[1].facing.round()], [180.0, 270.0]);
    assert_eq!(timeline.performers[2].name, hashed("loot"));
}

#[test]
#[ignore = "needs fivefury"]
fn its_lines_have_their_text() {
    let timeline = play("heist");
    let lines: Vec<_> =
        timeline.lines.iter().map(|it| (it.start, it.length.as_millis(), it.text.to_string())).collect();
    assert_eq!(lines, [(at(1.0), 1500, "Mind the step.".into()), (at(3.5), 2000, "Après toi.".into())]);
    assert_eq!(codes(&timeline), [""; 0]);
}

#[test]
#[ignore = "needs fivefury"]
fn its_fades_and_its_sound_play() {
    let timeline = play("heist");
    let fades = [0.5, 2.0, 5.0].map(|seconds| filter(&timeline, seconds));
    assert_eq!(fades, [Some([0.0, 0.0, 0.0, 0.5]), None, Some([1.0, 0.0, 0.0, 0.5])]);
    let heard = |seconds| timeline.frame(at(seconds)).audio.sounds.pop().map(|it| (it.file, it.seconds));
    assert_eq!([0.4, 1.5, 5.0].map(heard), [None, Some(("heist_track".into(), 1.25)), None]);

    let flagged = play("whole");
    assert_eq!(
        [0.4, 3.0, 5.6].map(|seconds| filter(&flagged, seconds).map(|it| it[3])),
        [Some(0.5), None, Some(0.5)]
    );
}

#[test]
#[ignore = "needs fivefury"]
fn its_setting_reaches_the_host() {
    let timeline = play("heist");
    let frame = timeline.frame(at(1.5));
    assert!(frame.zones[0].contains(world(3.0, 1.0, 1.0).into()));
    assert_near(frame.lamps[0].position, world(1.0, 0.0, 3.0));
    let door = |hidden| Request::Scenery {
        model: hashed("door"),
        position: Vec3::new(7.0, 8.0, 9.0),
        radius: Some(2.0),
        hidden,
    };
    let expected = [
        (0.0, door(true)),
        (4.0, door(false)),
        (1.0, Request::Outfit { actor: 1, component: 3, drawable: 2, texture: 1 }),
        (0.0, Request::Paint { actor: 4, colors: [1, 2, 3, 4], dirt: 7, livery: Some(0) }),
    ];
    for (seconds, request) in expected {
        assert!(
            timeline.cues.iter().any(|cue| (cue.time, &cue.request) == (at(seconds), &request)),
            "{request:?}"
        );
    }
    assert!(
        timeline
            .cues
            .iter()
            .any(|cue| matches!(&cue.request, Request::Custom { name, .. } if name == "enable_dof"))
    );
}

#[test]
#[ignore = "needs fivefury"]
fn every_way_to_divide_a_scene_gives_the_same_motion() {
    let scenes: [(_, &[f64]); 5] = [
        ("whole", &[0.0]),
        ("sliced", &[0.0, 2.5, 5.0]),
        ("split", &[0.0, 1.5, 3.5]),
        ("unsectioned", &[0.0]),
        ("late", &[0.0, 2.0]),
    ];
    for (name, starts) in scenes {
        let timeline = play(name);
        assert_eq!((&section_starts(&timeline)[..], codes(&timeline)), (starts, vec![]), "{name}");
        for seconds in (0..=24).map(|step| step as f32 / 4.0) {
            assert_view(&timeline, seconds.into(), [seconds, -5.0, 52.0], [0.0, 1.0, 0.0]);
            assert_near(timeline.frame(at(seconds.into())).actors[0].position, [seconds, 0.0, 50.0]);
        }
    }
}
