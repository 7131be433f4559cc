//! Each cutscene opcode: its effect in the games that have it, and that it has none in the others.

use crate::support::*;
use gta::Game;
use gta_files::scm::Opcode;
use scene::{Actor, EventKind, Scene, Ui, Vec3};

const WALKER: &str = "LOAD_SPECIAL_MODEL 185 'MAN'; 02E5 185 $2; 02E6 $2 'WALK'";
const PROP: &str = "02E5 -1 $3";

/// Runs the check for the games that have the opcode. In the others it is an empty command, which is
/// counted, or no command at all, which is reported and stops its script as it would stop the game.
fn only_in(games: &[Game], number: u16, check: impl Fn(Game)) {
    for game in ALL {
        if games.contains(&game) {
            check(game);
            continue;
        }
        let mut show = Show::around(game, &format!("{number:04X}"), "");
        let Some(opcode) = Opcode::find(game, number) else {
            show.ending();
            let cause = format!("{game} has no opcode {number:04X}");
            assert!(show.scene.findings().iter().any(|finding| finding.message.contains(&cause)));
            continue;
        };
        let mut plain = Show::around(game, "", "");
        assert_eq!(show.at(500), plain.at(500));
        assert_eq!(show.scene.facts(VIEWER), plain.scene.facts(VIEWER));
        assert_eq!(show.unmodelled(), [(opcode.name.to_owned(), 1)]);
    }
}

fn cast_at(game: Game, before_start: &str, millis: u64) -> Vec<Actor> {
    let mut show = Show::around(game, before_start, "");
    let actors = show.at(millis).actors;
    assert!(show.unmodelled().iter().all(|(name, _)| !name.contains("CUTSCENE")));
    actors
}

fn assert_on_the_head(cast: &[Actor]) {
    let head = Vec3::from(cast[0].pose.as_ref().unwrap().bones.last().unwrap().translation);
    assert!(head.distance(cast[0].position) > 0.1);
    assert!(head.distance(cast[1].position) < 1e-4, "{head} and {}", cast[1].position);
}

#[test]
fn set_offset_moves_the_camera_but_only_before_the_start() {
    only_in(&ALL, 0x0244, |game| {
        let mut show = Show::around(game, "0244 100.0 20.5 3.0", "0244 0.0 0.0 0.0");
        assert_eq!(show.at(0).camera.eye, Vec3::new(100.0, 15.5, 5.0));
    });
}

#[test]
fn load_reads_the_files_and_zeroes_the_offset() {
    only_in(&ALL, 0x02E4, |game| {
        let mut show = Show::new(game, &format!("0244 9.0 9.0 9.0; 02E4 'Intro'; START_CUTSCENE; {FINISH}"));
        assert_eq!(show.at(0).camera.eye, Vec3::new(0.0, -5.0, 2.0));
    });
}

#[test]
fn create_object_adds_a_named_actor_above_the_offset() {
    only_in(&[III, VC], 0x02E5, |game| {
        let slot = if game == III { 27 } else { 110 };
        let models =
            format!("LOAD_SPECIAL_CHARACTER 2 'CAT'; 02E5 {slot} $2; 02E5 -1 $2; 02E5 0 $2; 02E5 7 $2");
        let cast = cast_at(game, &format!("0244 1.0 2.0 3.0; {models}"), 0);
        assert_eq!(
            cast.iter().map(|actor| &actor.kind).collect::<Vec<_>>(),
            ["cat", "door", "player", "model 7"]
        );
        assert_eq!(cast[0].position, Vec3::new(1.0, 2.0, 4.0));
    });
}

#[test]
fn set_animation_moves_its_object_from_the_start() {
    only_in(&[III, VC], 0x02E6, |game| {
        let cast = cast_at(game, &format!("{PROP}; {WALKER}; WAIT 1000"), 1500);
        assert_eq!((cast[0].position.x, cast[1].position.x, &*cast[1].animation), (0.0, 1.0, "walk"));
    });
}

#[test]
fn start_takes_the_screen() {
    only_in(&ALL, 0x02E7, |game| {
        let mut show = Show::around(game, "WAIT 1000", "");
        assert_eq!(show.at(999).ui, Ui::Game);
        let frame = show.at(1000);
        assert!(frame.ui == Ui::Cinematic && !frame.control && frame.bars.top > 0.0);
        assert_eq!(show.events.iter().filter(|event| event.kind == EventKind::CinematicStart).count(), 1);
    });
}

#[test]
fn get_time_counts_milliseconds_from_the_start() {
    only_in(&ALL, 0x02E8, |game| assert_eq!(result(game, "WAIT 1500; 02E8 $1"), 1500));
}

#[test]
fn has_finished_once_the_camera_has_run_out() {
    only_in(&ALL, 0x02E9, |game| {
        assert!(!holds(game, "WAIT 3950; 02E9"));
        assert!(holds(game, "WAIT 4000; 02E9"));
    });
}

#[test]
fn clear_gives_everything_back_and_does_nothing_before_a_load() {
    only_in(&ALL, 0x02EA, |game| {
        let mut show = Show::new(
            game,
            &format!("GOSUB :early; {LOAD}; START_CUTSCENE; WAIT 700; 02EA; early: 02EA; RETURN"),
        );
        assert_eq!(show.ending(), (700, "finished".into()));
        let frame = show.scene.frame(VIEWER);
        assert!(frame.ui == Ui::Game && frame.control && frame.actors.is_empty());
        let last: Vec<_> = show.events.iter().rev().skip(1).take(2).map(|event| &event.kind).collect();
        assert_eq!(last, [&EventKind::Control { on: true }, &EventKind::CinematicEnd]);
    });
}

#[test]
fn create_head_puts_one_on_a_body() {
    only_in(&[III], 0x02F4, |game| {
        let cast = cast_at(game, &format!("{WALKER}; LOAD_SPECIAL_MODEL 186 'MANH'; 02F4 $2 186 $3"), 500);
        assert_eq!(cast[1].kind, "manh");
        assert_on_the_head(&cast);
    });
}

#[test]
fn a_head_animation_does_not_wait_for_the_start() {
    only_in(&[III], 0x02F5, |game| {
        let cast = cast_at(game, &format!("{WALKER}; 02F4 $2 186 $3; 02F5 $3 'TALK'; WAIT 500"), 750);
        assert_eq!(
            (&*cast[1].animation, cast[1].animation_time, cast[0].animation_time),
            ("talk", 0.75, 0.25)
        );
    });
}

#[test]
fn world_processing_is_switched() {
    only_in(&ALL, 0x03B7, |game| {
        let mut show = Show::around(game, "03B7 0", "WAIT 100; 03B7 1");
        show.at(0);
        assert_eq!(show.fact("world processing"), "false");
        show.at(100);
        assert_eq!(show.fact("world processing"), "true");
    });
}

#[test]
fn making_the_player_safe_takes_control_until_the_clear() {
    only_in(&ALL, 0x03EF, |game| {
        let mut show =
            Show::new(game, &format!("WAIT 100; 03EF 0; WAIT 100; {LOAD}; START_CUTSCENE; {FINISH}"));
        assert_eq!([99, 100, 9000].map(|millis| show.at(millis).control), [true, false, true]);
    });
}

#[test]
fn a_looping_animation_starts_again() {
    only_in(&[VC], 0x04BC, |game| {
        assert_eq!(cast_at(game, &format!("04BC 'WALK'; {WALKER}"), 1500)[0].position.x, 1.0);
        assert_eq!(cast_at(game, WALKER, 1500)[0].position.x, 2.0);
    });
}

#[test]
fn shadows_are_disabled_for_later_objects() {
    only_in(&[VC], 0x0522, |game| {
        let shadowless = |actor: &Actor| actor.pose.as_ref().unwrap().shadowless;
        let cast = cast_at(game, &format!("{PROP}; 0522; {PROP}"), 0);
        assert_eq!(cast.iter().map(shadowless).collect::<Vec<_>>(), [false, true]);
        let mut early = Show::new(game, &format!("0522; {LOAD}; {PROP}; START_CUTSCENE; {FINISH}"));
        assert!(shadowless(&early.at(0).actors[0]));
    });
}

#[test]
fn an_object_follows_a_bone() {
    only_in(&[VC], 0x0524, |game| {
        assert_on_the_head(&cast_at(game, &format!("{WALKER}; {PROP}; 0524 $3 $2 5"), 500))
    });
}

#[test]
fn an_object_follows_a_named_frame() {
    only_in(&[VC], 0x0525, |game| {
        assert_on_the_head(&cast_at(game, &format!("{WALKER}; {PROP}; 0525 $3 $2 'SHEAD'"), 500));
    });
}

#[test]
fn the_world_is_emptied_until_the_clear() {
    only_in(&[VC], 0x0545, |game| {
        let mut show = Show::new(game, &format!("0545; {LOAD}; START_CUTSCENE; {FINISH}"));
        show.at(0);
        assert_eq!(show.fact("world emptied"), "true");
        show.ending();
        assert_eq!(show.fact("world emptied"), "false");
    });
}

#[test]
fn an_object_follows_a_vehicle() {
    only_in(&[VC], 0x054B, |game| {
        let car = "CREATE_CAR -1 0.0 0.0 0.0 $4; SET_CAR_COORDINATES $4 7.0 8.0 9.0; SET_CAR_HEADING $4 90.0";
        let cast = cast_at(game, &format!("{WALKER}; {car}; 054B $2 $4"), 500);
        assert_eq!((cast[0].position, &*cast[1].kind), (Vec3::new(7.0, 8.0, 9.0), "door"));
        assert!((cast[1].facing - 180.0).abs() < 0.01);
    });
}

#[test]
fn an_animation_kept_unpacked_may_go_far() {
    only_in(&[VC], 0x0569, |game| {
        let overflows = ["", "0569 'FLY'"].map(|before| {
            let mut show = Show::new(
                game,
                &format!("{before}; {LOAD}; {PROP}; 02E6 $3 'FLY'; START_CUTSCENE; {FINISH}"),
            );
            show.ending();
            show.has_finding("position-overflow")
        });
        assert_eq!(overflows, [true, false]);
    });
}

#[test]
fn was_skipped_tells_of_a_skip() {
    only_in(&[VC, SA], 0x056A, |game| {
        let show = Show::around(game, "", "WAIT 1000; 056A; GOTO_IF_FALSE :no; PRINT_NOW 'BYE' 100 1; no:");
        assert_eq!(show.clone().skip_at(500).lines(), [(1000, "Bye.")]);
        assert_eq!(show.clone().lines(), []);
    });
}

#[test]
fn dust_rises_for_one_frame() {
    only_in(&[VC], 0x0598, |game| {
        let mut show = Show::around(game, WALKER, "WAIT 500; 0598 $2 10.0 4");
        let dust = &show.at(500).effects[0];
        assert_eq!((dust.position, dust.radius), (Vec3::X, Some(10.0)));
        assert_eq!(show.at(600).effects, []);
    });
}

#[test]
fn has_loaded_only_after_the_load() {
    only_in(&[SA], 0x06B9, |game| {
        assert!(holds(game, "06B9"));
        let mut show = Show::new(game, &format!("06B9; GOTO_IF_FALSE :load; WAIT 1000; load: {LOAD}; 02EA"));
        assert_eq!(show.ending().0, 0);
    });
}

#[test]
fn the_skip_button_is_down_for_one_frame() {
    only_in(&[SA], 0x08D0, |game| {
        let watch = "again: WAIT 0; 08D0; GOTO_IF_FALSE :again; PRINT_NOW 'BYE' 100 1";
        let released = "WAIT 0; NOT 08D0; GOTO_IF_FALSE :held; PRINT_NOW 'HELLO' 100 1; held:";
        let mut show = Show::around(game, "", &format!("{watch}; {released}"));
        assert_eq!(show.skip_at(490).lines(), [(500, "Bye."), (533, "Hello.")]);
    });
}

#[test]
fn an_appended_object_comes_after_those_of_the_cut_file() {
    only_in(&[SA], 0x08F0, |game| {
        let mut files = cutscene_files();
        files.push(("intro.cut", b"model\n1, bird, fly\nend\n".into()));
        let source = format!("08F0 'MAN' 'WALK'; {LOAD}; START_CUTSCENE; {FINISH}");
        let cast = Show::with_files(game, &source, files).at(500).actors;
        let roles: Vec<_> = cast.iter().map(|actor| (&*actor.kind, &*actor.animation)).collect();
        assert_eq!(roles, [("bird", "fly"), ("man", "walk")]);
    });
}
