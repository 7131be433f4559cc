//! What a check learns from a script.

use crate::support::*;
use gta::Game;
use scene::Severity::{self, Error, Warning};
use scene::{Finding, Scene, Time};

fn gathered(code: &str, mut show: Show) -> Vec<Finding> {
    show.ending();
    let all = show.scene.findings().into_iter().chain(show.scene.audit());
    all.filter(|finding| finding.code == code).collect()
}

/// `LOAD!` in the code stands for the load.
#[track_caller]
fn bound(game: Game, most: usize, severity: Severity, code: impl Fn(usize) -> String) {
    let found = |count| {
        let source = code(count).replace("LOAD!", LOAD);
        gathered("limit-exceeded", Show::new(game, &format!("{source}; START_CUTSCENE; {FINISH}")))
    };
    assert_eq!(found(most), []);
    let [finding] = found(most + 1).try_into().unwrap();
    assert!(finding.message.contains(" (at byte ") && finding.advice.is_some(), "{finding:?}");
    assert_eq!((finding.severity, finding.source.unwrap().to_string()), (severity, "main.scm".into()));
}

#[test]
fn fifty_objects_fit_with_heads_and_without_vehicles() {
    let objects = |count: usize| "02E5 -1 $2;".repeat(count);
    bound(III, 50, Error, |count| format!("LOAD!; {} 02F4 $2 -1 $3", objects(count - 1)));
    bound(VC, 50, Error, |count| {
        format!("LOAD!; {} CREATE_CAR 130 0.0 0.0 0.0 $3; 054B $2 $3", objects(count))
    });
    bound(SA, 50, Error, |count| "08F0 'BOX' 'WALK';".repeat(count) + "LOAD!");
}

#[test]
fn appended_objects_share_the_files_table() {
    let found = |count| {
        let mut files = cutscene_files();
        files.push(("intro.cut", b"model\n1, box, walk\nend\n".into()));
        let source = format!("{} {LOAD}; START_CUTSCENE; {FINISH}", "08F0 'BOX' 'WALK';".repeat(count));
        gathered("limit-exceeded", Show::with_files(SA, &source, files)).len()
    };
    assert_eq!([49, 50].map(found), [0, 1]);
}

#[test]
fn special_characters_and_models_have_their_slots() {
    for (game, slots) in [(III, 4), (VC, 21), (SA, 10)] {
        bound(game, slots, Warning, |slot| format!("023C {slot} 'MAN'; LOAD!"));
        bound(game, 0, Warning, |below| format!("023C {} 'MAN'; LOAD!", 1 - below));
    }
    for (game, first) in [(III, 185), (VC, 295)] {
        bound(game, first + 4, Warning, |model| format!("02F3 {model} 'BOX'; LOAD!"));
        bound(game, 0, Warning, |below| format!("02F3 {} 'BOX'; LOAD!", first - below));
    }
}

#[test]
fn calls_and_locals_are_few() {
    for (game, levels, locals) in [(III, 6, 18), (VC, 6, 18), (SA, 8, 1024)] {
        let calls =
            |count| (0..count).map(|level| format!("GOSUB :l{level}; l{level}:;")).collect::<String>();
        bound(game, levels, Error, |count| format!("LOAD!; {}", calls(count)));
        bound(game, locals, Error, |count| format!("LOAD!; 0006 @{} 1", count - 1));
    }
}

#[test]
fn labels_have_seven_characters_and_dust_a_density_of_eight() {
    bound(VC, 7, Warning, |length| format!("LOAD!; PRINT_NOW '{}' 100 1", "X".repeat(length)));
    bound(VC, 8, Warning, |density| format!("LOAD!; 02E5 -1 $2; 0598 $2 1.0 {density}"));
}

#[test]
fn a_files_faults_are_timed_from_the_set_up() {
    let source =
        format!("{LOAD}; 02E5 -1 $2; 02E6 $2 'FLY'; WAIT 500; 02E6 $2 'WALKS'; START_CUTSCENE; {FINISH}");
    let time = |code| gathered(code, Show::new(VC, &source))[0].time;
    assert_eq!(
        ["missing-animation", "position-overflow"].map(time),
        [500, 1500].map(|it| Some(Time::from_millis(it)))
    );
}

#[test]
fn only_a_wait_that_is_sure_to_last_is_an_error() {
    let severity = |code| gathered("never-ends", Show::around(VC, "", code))[0].severity;
    let spawning = "spawn: START_NEW_SCRIPT :spawn; SET_NEAR_CLIP 1.0; GOTO :spawn";
    assert_eq!(["WAIT 2000000000", spawning].map(severity), [Error, Warning]);
}

#[test]
fn a_scene_that_is_cleared_in_the_dark_has_handed_back() {
    for game in ALL {
        let mut show = Show::around(game, "SET_PLAYER_CONTROL 0 0; SWITCH_WIDESCREEN 1", "DO_FADE 500 0");
        let facts = |show: &Show| ["interface", "control", "filter opacity"].map(|name| show.fact(name));
        show.at(1000);
        assert_eq!(facts(&show), ["false", "false", "1"]);
        show.skip_at(1000).ending();
        assert_eq!(facts(&show), ["true", "true", "0"]);
    }
}
