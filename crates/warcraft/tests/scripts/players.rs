use crate::{Run, function, map};
use scene::{Command, Player, Scene};

fn cooperative(declarations: &str, body: &str, roster: &[u8], retail: bool) -> Run {
    let config = function(
        "config",
        "call SetPlayerController(Player(0), MAP_CONTROL_COMPUTER);call SetPlayerController(Player(1), MAP_CONTROL_USER)
        call SetPlayerController(Player(2), MAP_CONTROL_USER);call SetPlayerController(Player(3), MAP_CONTROL_USER)",
    );
    Run::with(map(&format!("{config}{declarations}"), body), |options| {
        (options.roster, options.retail) = (roster.iter().copied().map(Player).collect(), retail);
    })
}

#[test]
fn human_slots_off_the_roster_are_empty() {
    let name = function("Name", "call Say(I2S(GetPlayerId(GetEnumPlayer())))");
    let body = "call ForForce(GetPlayersAll(), function Name)";
    assert_eq!(cooperative(&name, body, &[], false).said(), "0@0 1@0");
    assert_eq!(cooperative(&name, body, &[3, 1], false).said(), "0@0 1@0 3@0");
}

#[test]
fn a_guarded_call_reaches_one_world_and_an_unguarded_one_all() {
    let body = "call SetCameraField(CAMERA_FIELD_FIELD_OF_VIEW, 40, 0);call PanCameraToTimedForPlayer(Player(2), 700, 0, 0)";
    let mut run = cooperative("", body, &[1, 2], false);
    run.at(0.0);
    let views = [1, 2]
        .map(|player| run.scene.frame(Player(player)).camera)
        .map(|camera| (camera.fov, camera.target.x));
    assert_eq!(views, [(40.0, 0.0), (40.0, 700.0)]);
}

#[test]
fn escape_reaches_every_human_or_in_retail_only_the_one_who_pressed_it() {
    let name = function("Name", "call Say(I2S(GetPlayerId(GetTriggerPlayer())))");
    let listen =
        |player| format!("call TriggerRegisterPlayerEventEndCinematic(On(function Name), Player({player}));");
    for (retail, expected) in [(false, "2@1000 1@1000"), (true, "2@1000")] {
        let mut run = cooperative(&name, &[0, 1, 2, 3].map(listen).concat(), &[1, 2], retail);
        run.send(1.0, 2, Command::Cancel);
        run.send(2.0, 3, Command::Cancel);
        assert_eq!(run.said(), expected);
    }
}

#[test]
fn a_line_for_one_player_keeps_both_worlds_in_step() {
    let body = r#"local sound voice = CreateSound("line.mp3", false, false, false, 10, 10, "");call SetSoundDuration(voice, 3000)
        call TransmissionFromUnitWithNameBJ(bj_FORCE_PLAYER[2], null, "", voice, "Psst", bj_TIMETYPE_ADD, 1, true);call Say("next")"#;
    for (roster, hears) in [([1, 2], false), ([2, 1], true)] {
        let mut run = cooperative("", body, &roster, false);
        assert_eq!((run.at(1.0).dialogue.is_some(), run.said().as_str()), (hears, "next@4000"));
    }
}

#[test]
fn a_late_wait_for_another_players_sound_ends_with_it() {
    let body = r#"local sound voice = CreateSound("line.mp3", false, false, false, 10, 10, "");call SetSoundDuration(voice, 5000)
        call StartSoundForPlayerBJ(Player(2), voice);call TriggerSleepAction(3);call WaitForSoundBJ(voice, 0);call Say("next")"#;
    for roster in [[1, 2], [2, 1]] {
        assert_eq!(cooperative("", body, &roster, false).said(), "next@5000");
    }
}

#[test]
fn bounds_are_each_players_own_and_orders_reach_every_world() {
    let body = "call SetCameraBoundsToRectForPlayerBJ(Player(2), Rect(0, 0, 50, 50));call CreateUnit(Player(2), 'hfoo', 0, 0, 0)";
    let mut run = cooperative("", body, &[1, 2], false);
    run.send(1.0, 2, Command::Select(vec![1]));
    run.send(1.0, 2, Command::Smart { point: scene::Vec2::new(200.0, 0.0), target: None });
    run.at(9.0);
    let views = [1, 2].map(|player| run.scene.frame(Player(player)));
    let seen = views
        .map(|frame| (frame.camera_bounds.unwrap()[1].x, frame.selection.len(), frame.actors[0].position.x));
    assert_eq!(seen, [(7680.0, 0, 200.0), (50.0, 1, 200.0)]);
}
