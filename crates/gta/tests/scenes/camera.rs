use crate::{NO_TURN, assert_near, at, camera_file, package, still_camera, timeline, track};
use gta::Game::{self, Iii, SanAndreas, ViceCity};
use scene::{EventKind, Player};

const GARBAGE: f32 = 8.9e9;

fn eye(game: Game, keys: &[[f32; 4]], seconds: f64) -> f32 {
    timeline(game, &[("test.dat", &camera_file(keys, 0.0))]).frame(at(seconds)).camera.eye.x
}

#[test]
fn equal_lanes_ease_except_in_san_andreas() {
    let keys = [[0.0; 4], [4.0, 10.0, 10.0, 10.0]];
    assert_eq!([Iii, ViceCity, SanAndreas].map(|game| eye(game, &keys, 1.0)), [1.5625, 1.5625, 2.5]);
}

#[test]
fn handles_are_absolute_control_points() {
    let keys = [[0.0, 0.0, GARBAGE, 8.0], [2.0, 16.0, 32.0, GARBAGE]];
    // (0 + 3 * 8 + 3 * 32 + 16) / 8
    assert_eq!([Iii, SanAndreas].map(|game| eye(game, &keys, 1.0)), [17.0; 2]);
}

#[test]
fn the_clock_counts_whole_milliseconds() {
    let keys = [[0.0; 4], [1.0, 1000.0, 1000.0, 1000.0]];
    assert_eq!(eye(SanAndreas, &keys, 0.2509), 250.0);
}

#[test]
fn a_short_segment_shows_the_next_shot_at_once() {
    let keys =
        |gap: f32| [[0.0; 4], [1.0, 0.0, 0.0, 0.0], [1.0 + gap, 50.0, 50.0, 50.0], [3.0, 50.0, 50.0, 50.0]];
    let cuts = |game, gap| eye(game, &keys(gap), 1.0) == 50.0;
    assert_eq!(
        [0.0, 0.032, 0.0333, 0.075, 0.08].map(|gap| cuts(SanAndreas, gap)),
        [true, true, false, false, false]
    );
    assert_eq!(
        [0.0, 0.032, 0.0333, 0.075, 0.08].map(|gap| cuts(ViceCity, gap)),
        [true, true, true, true, false]
    );
    assert_eq!(eye(ViceCity, &keys(0.02), 0.999), 0.0);
}

#[test]
fn a_run_of_short_segments_is_one_cut_and_its_handles_are_never_read() {
    let keys = [
        [0.0; 4],
        [1.0, 0.0, 0.0, GARBAGE],
        [1.02, 7.0, GARBAGE, GARBAGE],
        [1.04, 9.0, GARBAGE, 9.0],
        [3.0, 9.0, 9.0, 9.0],
    ];
    for game in [Iii, SanAndreas] {
        let timeline = timeline(game, &[("test.dat", &camera_file(&keys, 0.0))]);
        assert!((1000..1100).all(|millis| timeline.frame(at(f64::from(millis) / 1e3)).camera.eye.x == 9.0));
        let cuts = timeline
            .events(.., Player(0))
            .into_iter()
            .filter(|event| matches!(event.kind, EventKind::Cut { .. }));
        assert_eq!(cuts.map(|event| event.time).collect::<Vec<_>>(), [at(0.0), at(1.0)]);
    }
}

#[test]
fn roll_leans_the_worlds_up_and_so_does_nothing_along_x() {
    let north = camera_file(&[[0.0; 4], [1.0, 0.0, 0.0, 0.0]], 10.0);
    assert_near(timeline(Iii, &[("test.dat", &north)]).frame(at(0.5)).camera.up, [-0.1736, 0.0, 0.9848]);
    let east = String::from_utf8(north).unwrap().replace("0,100,0", "100,0,0");
    assert_near(timeline(Iii, &[("test.dat", east.as_bytes())]).frame(at(0.5)).camera.up, [0.0, 0.0, 1.0]);
}

#[test]
fn each_game_has_its_own_lens_and_bars() {
    // Twice the arc tangents of 3/4 and 4/5; 15% less 8 or 22 pixels, and plus 8 or 14, of 448.
    for (game, expected) in [
        (Iii, [73.740, 0.132, 0.168]),
        (ViceCity, [77.320, 0.101, 0.181]),
        (SanAndreas, [77.320, 0.101, 0.181]),
    ] {
        let frame = timeline(game, &[("test.dat", &still_camera(5.0))]).frame(at(0.0));
        assert_eq!(frame.camera.fov, 90.0);
        assert_near([frame.camera.vertical_fov, frame.bars.top, frame.bars.bottom], expected);
    }
}

#[test]
fn the_offset_moves_the_camera_and_the_cast_stands_a_metre_higher() {
    let cut = b"info\noffset 100 200 30\nend\nmodel\n1, box, box\nend\n";
    let frame = timeline(SanAndreas, &[("test.dat", &still_camera(5.0)), ("test.cut", cut)]).frame(at(1.0));
    assert_near(frame.camera.eye, [100.0, 200.0, 30.0]);
    assert_near(frame.camera.target, [100.0, 300.0, 30.0]);
    assert_near(frame.actors[0].position, [100.0, 200.0, 31.0]);
}

#[test]
fn late_times_stay_on_their_millisecond_and_quick_cuts_stay_apart() {
    let still = |time, x| [time, x, x, x];
    let keys = [
        still(0.0, 0.0),
        still(32.2, 0.0),
        still(32.2, 5.0),
        still(32.29, 5.0),
        still(32.29, 9.0),
        still(33.1, 9.0),
    ];
    let timeline = timeline(SanAndreas, &[("test.dat", &camera_file(&keys, 0.0))]);
    assert_eq!((timeline.camera.cuts, timeline.end), (vec![at(0.0), at(32.2), at(32.29)], at(33.1)));
}

#[test]
fn extreme_numbers_reach_no_frame() {
    let camera = camera_file(&[[0.0, -3e38, 0.0, 3e38], [2.0, 3e38, -3e38, 0.0]], 3e38);
    let leap = track("Root", None, NO_TURN, Some([[-3e38; 3], [3e38; 3]]));
    let files: [(_, &[u8]); 3] = [
        ("test.cut", b"info\noffset 3e38 3e38 3e38\nend\nmodel\n1, box, box\nend\n"),
        ("test.ifp", &package(vec![("box", vec![leap])])),
        ("test.dat", &camera),
    ];
    for files in [&files[..], &files[..2]] {
        let frame = timeline(SanAndreas, files).frame(at(0.5));
        let points = [frame.camera.eye, frame.camera.target, frame.camera.up, frame.actors[0].position];
        assert!(points.iter().all(|point| point.length().is_finite()), "{points:?}");
    }
}

#[test]
fn jumps_of_the_eye_and_the_target_within_100_ms_are_one_cut() {
    let block = |y: u32, jump: f32| {
        let keys = [(0.0, 0), (jump, 0), (jump, 5), (4.0, 5)];
        format!(
            "4,\n{};\n",
            keys.map(|(time, x)| format!("{time}f,{}\n", format!("{x},{y},0,").repeat(3))).concat()
        )
    };
    let cuts = |target_jump| {
        let angle = "2,\n0f,9,9,9,\n4f,9,9,9,\n;\n";
        let camera = [angle, angle, &block(0, 2.0), &block(100, target_jump)].concat();
        timeline(SanAndreas, &[("test.dat", camera.as_bytes())]).camera.cuts.len()
    };
    assert_eq!([1.899, 1.9, 2.1, 2.101].map(cuts), [3, 2, 2, 3]);
}
