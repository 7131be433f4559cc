//! Keys, the mouse and synced data, which one player makes and every world hears.

use crate::{Run, function, map};
use scene::{Command, EventKind, Player, Scene, Vec2};

const SENDER: &str = "I2S(GetPlayerId(GetTriggerPlayer()))";

/// Players 0 and 1, of whom the first is the one who is heard.
pub fn pair(declarations: &str, body: &str) -> Run {
    let config = "call SetPlayerController(Player(0), MAP_CONTROL_USER);call SetPlayerController(Player(1), MAP_CONTROL_USER)";
    Run::with(map(&format!("{declarations};{}", function("config", config)), body), |it| it.all_humans = true)
}

#[test]
fn esc_is_a_key_of_the_player_who_presses_it() {
    let down = function("Down", &format!("call Say({SENDER} + I2S(GetHandleId(BlzGetTriggerPlayerKey())))"));
    let up = function("Up", r#"if not BlzGetTriggerPlayerIsKeyDown() then;call Say("up");endif"#);
    let body = "call BlzTriggerRegisterPlayerKeyEvent(On(function Up), Player(1), OSKEY_ESCAPE, 0, false)
        call BlzTriggerRegisterPlayerKeyEvent(On(function Down), Player(1), OSKEY_ESCAPE, 0, true)
        call BlzTriggerRegisterPlayerKeyEvent(On(function Down), Player(1), OSKEY_ESCAPE, 1, true)
        call BlzTriggerRegisterPlayerKeyEvent(On(function Down), Player(1), OSKEY_Q, 0, true)
        call TriggerSleepAction(3);call ForceUIKeyBJ(Player(1), \"q\")";
    let mut run = pair(&(down + &up), body);
    run.send(1.0, 0, Command::Cancel);
    run.send(2.0, 1, Command::Cancel);
    assert_eq!(run.said(), "127@2000 up@2000 181@3030");
}

#[test]
fn a_right_click_tells_its_place() {
    let heard = "if BlzGetTriggerPlayerMouseButton() == MOUSE_BUTTON_TYPE_RIGHT then
        call Say(R2S(BlzGetTriggerPlayerMouseX()) + R2S(GetLocationY(BlzGetTriggerPlayerMousePosition())));endif";
    let body = "call TriggerRegisterPlayerEvent(On(function Heard), Player(1), EVENT_PLAYER_MOUSE_DOWN)";
    let mut run = pair(&function("Heard", heard), body);
    run.send(1.0, 1, Command::Smart { point: Vec2::new(12.0, -7.0), target: None });
    assert_eq!(run.said(), "12.000-7.000@1000");
}

#[test]
fn synced_data_reaches_the_other_world_by_its_exact_prefix() {
    let heard = function(
        "Heard",
        &format!("call Say({SENDER} + BlzGetTriggerSyncPrefix() + BlzGetTriggerSyncData())"),
    );
    let body = r#"call BlzTriggerRegisterPlayerSyncEvent(On(function Heard), Player(1), "cam", false)
        if GetLocalPlayer() == Player(1) then;call BlzSendSyncData("CAM", "x");call BlzSendSyncData("cam", "42");endif"#;
    assert_eq!(pair(&heard, body).said(), "1cam42@30");
}

#[test]
fn a_forced_esc_skips_and_may_answer_itself_without_stopping_time() {
    let body = "call TriggerRegisterPlayerEventEndCinematic(On(function Again), Player(0));call ForceUICancelBJ(Player(1))";
    let mut run = pair(&function("Again", "call ForceUICancel()"), body);
    run.at(3.0);
    let skips =
        run.events.iter().filter(|it| it.player == Player(0) && matches!(it.kind, EventKind::Skip { .. }));
    // One at 30 ms, and then one of each player's at each of the 99 turns that follow.
    assert_eq!(skips.count(), 1 + 2 * 99);
    assert!(run.scene.is_playing(Player(0)));
}
