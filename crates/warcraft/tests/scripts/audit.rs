//! What a check is told.

use crate::{Run, function, map};
use scene::{Command, Scene};

fn audited(declarations: &str, body: &str) -> Run {
    Run::with(map(declarations, body), |options| options.audited = true)
}

#[test]
fn a_triggers_run_count_is_in_the_signature_only_if_the_script_reads_it() {
    for (count, matters) in [
        ("GetTriggerExecCount(GetTriggeringTrigger())", true),
        ("GetTriggerEvalCount(GetTriggeringTrigger())", true),
        ("0", false),
    ] {
        let skip = function("Skip", &format!(r#"if {count} == 2 then;call Say("skipped");endif"#));
        let mut run =
            audited(&skip, "call TriggerRegisterPlayerEventEndCinematic(On(function Skip), Player(0))");
        run.at(1.0);
        let before = run.scene.signature().unwrap();
        run.send(1.0, 0, Command::Cancel);
        assert_eq!(run.scene.signature().unwrap() != before, matters, "{count}");
    }
}

#[test]
fn a_scene_that_a_player_can_end_is_said_to_wait_for_a_player() {
    let end = function("End", "call CinematicModeBJ(false, GetPlayersAll())");
    for registration in [
        "Event(On(function End), Player(0), EVENT_PLAYER_ARROW_UP_DOWN)",
        "Event(On(function End), Player(0), EVENT_PLAYER_KEY_DOWN)",
        "SelectionEventBJ(On(function End), Player(0), false)",
    ] {
        let body =
            format!("call TriggerRegisterPlayer{registration};call CinematicModeBJ(true, GetPlayersAll())");
        let mut run = audited(&end, &body);
        run.at(1.0);
        assert!(run.scene.doubt().unwrap().contains("waiting for a player"), "{registration}");
    }
}
