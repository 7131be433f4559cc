//! Each limit of the files, at its bound and one past it.

use crate::faults::{faults, only};
use crate::fixture::Dff;
use crate::inputs::folder;
use crate::{NO_TURN, camera_file, library, package, still_camera, timeline, track};
use gta::Game::{Iii, SanAndreas, ViceCity};
use gta::{Game, Input, Options};
use gta_files::ifp::{Animation, Package};
use gta_files::img;
use scene::Finding;
use scene::Severity::{self, Error, Warning};

const CODE: &str = "limit-exceeded";

/// Gives where one past the bound is reported.
#[track_caller]
fn bound(most: usize, severity: Severity, found: impl Fn(usize) -> Vec<Finding>) -> String {
    assert_eq!(found(most), []);
    let finding = only(found(most + 1));
    assert_eq!(finding.severity, severity);
    assert!(finding.message.contains(&format!("needs {} ", most + 1)), "{}", finding.message);
    finding.source.unwrap().to_string()
}

fn rows(name: &str, count: usize, row: impl Fn(usize) -> String) -> String {
    format!("{name}\n{}end\n", (0..count).map(|index| row(index) + "\n").collect::<String>())
}

fn in_cut(cut: &str) -> Vec<Finding> {
    faults(CODE, SanAndreas, &[("test.cut", cut.as_bytes())])
}

#[test]
fn a_sections_first_row_too_many_is_an_error() {
    let sections = [
        ("model", 50, "1, box, box"),
        ("text", 64, "0,10,A"),
        ("uncompress", 7, "box"),
        ("attach", 50, "0,1,0"),
        ("remove", 50, "0,0,0,lamp"),
        ("peffect", 8, "smoke,0,-1,0,none,0,0,0,0,0,1"),
    ];
    for (name, most, row) in sections {
        let place = bound(most, Error, |count| in_cut(&rows(name, count, |_| row.into())));
        assert_eq!(place, format!("test.cut:{}", most + 2), "{name}");
    }
}

#[test]
fn each_animation_of_a_row_takes_a_place_in_the_cast() {
    assert_eq!(
        bound(50, Error, |count| in_cut(&format!("model\n1, box{}\nend\n", ", a".repeat(count)))),
        "test.cut:2"
    );
}

#[test]
fn names_and_labels_have_a_length() {
    let rows = [
        (31, "model\n1, ?, box"),
        (31, "model\n1, box, ?"),
        (31, "uncompress\n?"),
        (31, "peffect\n?,0,-1,0,none,0,0,0,0,0,1"),
        (31, "peffect\nsmoke,0,-1,0,?,0,0,0,0,0,1"),
        (7, "text\n0,10,?"),
    ];
    for (most, row) in rows {
        let found = |length| in_cut(&(row.replace('?', &"x".repeat(length)) + "\nend\n"));
        assert_eq!(bound(most, Warning, found), "test.cut:2");
    }
    let named = |length| {
        let name = "x".repeat(length);
        gta::timeline(&library(ViceCity, &[(&format!("{name}.dat"), &still_camera(1.0))]), &name).audit
    };
    assert_eq!(bound(7, Warning, named), "xxxxxxxx.dat");
}

#[test]
fn spare_slots_are_for_models_that_are_neither_defined_nor_the_player() {
    let cast = |count| rows("model", count, |index| format!("1, own{index}, a"));
    let repeats = "model\n1, csplay, a\n1, own0, b\nend\n";
    assert_eq!(bound(20, Warning, |count| in_cut(&(cast(count) + repeats))), "test.cut:22");
    let with_definitions = |count| {
        let cut = cast(count) + repeats + "model\n1, lamp, a\nend\n";
        let definitions = b"objs\n700, lamp, lamp, 100, 0\nend\n";
        faults(
            CODE,
            SanAndreas,
            &[("test.cut", cut.as_bytes()), ("gta.dat", b"IDE a.ide\n"), ("a.ide", definitions)],
        )
    };
    assert_eq!(bound(20, Error, with_definitions), "test.cut:22");
}

#[test]
fn one_remove_row_may_hide_too_many_objects() {
    let found = |count| {
        let map = rows("inst", count, |_| "700, lamp, 0, 5, 0, 0, 0, 0, 0, 1, -1".into());
        let files: [(_, &[u8]); 4] = [
            ("test.cut", b"remove\n5,0,0,lamp\nend\n"),
            ("a.ide", b"objs\n700, lamp, lamp, 100, 0\nend\n"),
            ("a.ipl", map.as_bytes()),
            ("lamp.dff", &Dff::textured("steel").bytes()),
        ];
        faults(CODE, SanAndreas, &files)
    };
    assert_eq!(bound(50, Error, found), "test.cut:2");
}

#[test]
fn only_the_earlier_games_cap_a_cameras_keys_and_numbers() {
    let found = |game: Game, camera: Vec<u8>| faults(CODE, game, &[("test.dat", &camera)]);
    let still = String::from_utf8(still_camera(500.0)).unwrap();
    let positions =
        |count| camera_file(&Vec::from_iter((0..count).map(|key| [key as f32, 0.0, 0.0, 0.0])), 0.0);
    let angles = |count| {
        let keys: String = (0..count).map(|key| format!("{key},9,9,9,\n")).collect();
        format!("{count},\n{keys};{}", still.split_once(';').unwrap().1).into_bytes()
    };
    let digits = |count| still.replacen("0f", &format!("{}f", "0".repeat(count)), 1).into_bytes();
    for game in [Iii, ViceCity] {
        assert_eq!(bound(79, Error, |count| found(game, positions(count))), "test.dat:89");
        assert_eq!(bound(199, Error, |count| found(game, angles(count))), "test.dat:201");
        assert_eq!(bound(31, Error, |count| found(game, digits(count))), "test.dat:2");
    }
    assert_eq!([positions(80), angles(200), digits(32)].map(|file| found(SanAndreas, file).len()), [0; 3]);
}

#[test]
fn a_packed_animation_has_a_longest_time() {
    let found = |seconds| {
        let mut track = track("Root", None, NO_TURN, None);
        track.keys[1].time = seconds as f32;
        let animations = vec![Animation { name: "box".into(), tracks: vec![track] }];
        let package = Package { animations, ..Package::default() }.to_bytes().unwrap();
        faults(CODE, SanAndreas, &[("test.cut", b"model\n1, box, box\nend\n"), ("test.ifp", &package)])
    };
    assert_eq!(bound(546, Warning, found), "test.cut:2");
}

#[test]
fn the_scene_archive_holds_512_files() {
    let found = |count| {
        let members: Vec<_> = (0..count).map(|index| (format!("s{index}.dat"), still_camera(1.0))).collect();
        let game = folder(&[("Cuts.img", &img::write_v2(&members).unwrap())]);
        let input = Input::open(&game.path().join("Cuts.img"), &Options::default()).unwrap().unwrap();
        input.scene(Some("s0")).unwrap().audit()
    };
    assert_eq!(bound(512, Error, found), "cuts.img");
}

#[test]
fn pairs_past_the_limit_are_not_played() {
    let cut = format!("model\n1, box{}\n1, last, a, b\n1, lost, a\nend\n", ", a".repeat(48));
    let cast = timeline(SanAndreas, &[("test.cut", cut.as_bytes())]).performers;
    assert_eq!(Vec::from_iter(cast.iter().map(|performer| &performer.kind)), ["box", "last"]);
}

#[test]
fn an_animation_or_a_model_with_more_than_1024_bones_is_left_out() {
    let refusals = |count| {
        let animations = package(vec![("box", vec![track("Bone", None, NO_TURN, None); count])]);
        let frames = vec![("bone", -1, [0.0; 3], Vec::new()); count];
        let model = Dff { frames, ..Dff::textured("steel") }.bytes();
        let files =
            [("test.cut", &b"model\n1, box, box\nend\n"[..]), ("test.ifp", &animations), ("box.dff", &model)];
        Vec::from_iter(faults("damaged-file", SanAndreas, &files).into_iter().map(|finding| finding.message))
    };
    assert_eq!(refusals(1024), [""; 0]);
    let expected = [
        "test.ifp is not supported: its animation box has more than 1024 tracks",
        "box.dff is not supported: it has more than 1024 bones",
    ];
    assert_eq!(refusals(1025), expected);
}
