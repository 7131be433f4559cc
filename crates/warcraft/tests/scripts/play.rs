//! What a player does between cinematics, and hurrying through them.

use crate::{MASK, Run, function, said};
use scene::{Command, EventKind, Player, Scene, Status, Time, Ui, Vec2};

const TWO_SIDES: &str =
    "call CreateUnit(Player(0), 'hfoo', 0, 0, 0);call CreateUnit(Player(1), 'hfoo', 0, 900, 0)";

fn march(body: &str) -> Vec<f32> {
    let mut run = Run::new("", &format!("{TWO_SIDES};{body}"));
    run.send(1.0, 0, Command::Select(vec![1, 2, 99]));
    run.send(1.0, 0, Command::Smart { point: Vec2::new(300.0, 0.0), target: None });
    run.at(20.0).actors.iter().map(|actor| actor.position.x).collect()
}

#[test]
fn a_right_click_moves_only_units_that_obey_and_only_with_control() {
    assert_eq!(march(""), [300.0, 0.0]);
    assert_eq!(
        march("call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_SHARED_CONTROL, true)"),
        [300.0, 300.0]
    );
    assert_eq!(march("call EnableUserControl(false)"), [0.0, 0.0]);
}

#[test]
fn a_selection_raises_events_and_loses_its_dead() {
    let tell = function(
        "Tell",
        "call Say(I2S(GetHandleId(GetTriggerEventId())) + I2S(CountUnitsInGroup(GetUnitsSelectedAll(Player(0)))))",
    );
    let body = "local unit u = CreateUnit(Player(1), 'hfoo', 0, 0, 0);local trigger t = On(function Tell)
        call TriggerRegisterPlayerSelectionEventBJ(t, Player(0), true);call TriggerRegisterPlayerSelectionEventBJ(t, Player(0), false)
        call TriggerSleepAction(1);call SelectUnitSingle(u);call TriggerSleepAction(1);call KillUnit(u)";
    let mut run = Run::new(&tell, body);
    assert_eq!([1.5, 2.5].map(|time| run.at(time).selection), [vec![1], vec![]]);
    assert_eq!(run.said(), "241@1000 250@2000");
}

#[test]
fn quests_keep_their_state() {
    let body = r#"local quest q = CreateQuestBJ(bj_QUESTTYPE_OPT_UNDISCOVERED, "a", "b", "");call QuestSetCompleted(q, true)
        if IsQuestCompleted(q) and not IsQuestDiscovered(q) and not IsQuestRequired(q) then;call Say("kept");endif"#;
    assert_eq!(said("", body), "kept@0");
}

#[test]
fn hurrying_shortens_timing_and_leaves_the_interface_to_the_script() {
    let body = format!(
        r#"call CinematicModeBJ(true, GetPlayersAll());call CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 5, {MASK}, 0, 0, 0, 0)
        call TransmissionFromUnitWithNameBJ(GetPlayersAll(), null, "", null, "Halt!", bj_TIMETYPE_SET, 9, true)
        call PanCameraToTimed(700, 0, 30);call TriggerSleepAction(30);call CinematicModeBJ(false, GetPlayersAll())"#
    );
    let mut run = Run::new("", &body);
    run.scene.command(Player(0), Command::FastForward(true), &mut run.events);
    let frame = run.at(0.001);
    assert_eq!((frame.ui, frame.control, frame.camera.target.x), (Ui::Cinematic, false, 700.0));
    assert_eq!((frame.dialogue, frame.filter), (None, None));
    // Scrolling must not get in before the script has handed back.
    run.send(0.001, 0, Command::Camera(Vec2::ZERO));
    let frame = run.at(0.002);
    assert_eq!((frame.ui, frame.control, frame.camera.target.x), (Ui::Game, true, 700.0));
    assert!(
        !run.events
            .iter()
            .any(|event| matches!(event.kind, EventKind::Dialogue { .. } | EventKind::Fade { .. }))
    );
}

#[test]
fn hurrying_cuts_short_a_wait_that_has_begun_and_can_be_turned_off() {
    let mut run = Run::new(
        "",
        r#"call TriggerSleepAction(60);call Say("a");call TriggerSleepAction(60);call Say("b");call TriggerSleepAction(5);call Say("c")"#,
    );
    run.send(1.0, 0, Command::FastForward(true));
    run.send(1.001, 0, Command::FastForward(false));
    assert_eq!(run.said(), "a@1001 b@1002 c@6002");
}

#[test]
fn the_defeat_dialogs_buttons_restart_load_and_quit() {
    let body = r#"call Say(I2S(GetHandleId(GetGameDifficulty())));call TriggerSleepAction(1);call CustomDefeatBJ(Player(0), "Lost")"#;
    for (index, status) in
        [Status::WantsRestart, Status::WantsRestart, Status::WantsLoad, Status::Ended].into_iter().enumerate()
    {
        let mut run = Run::new("", body);
        let window = run.at(5.0).windows[0].id;
        run.send(5.0, 0, Command::Button { window, index });
        assert_eq!(run.scene.advance(Time::from_millis(5000), &mut run.events).status, status);
        let (mut again, mut events) = (run.scene.restarted().unwrap(), Vec::new());
        again.advance(Time::ZERO, &mut events);
        let EventKind::Message { text, .. } = &events[0].kind else { panic!("{events:?}") };
        assert_eq!(text, if index == 1 { "0" } else { "1" });
    }
}

#[test]
fn a_paused_unit_or_timer_or_day_stops_nothing_else() {
    let body = r#"local timer t = CreateTimer();call TimerStart(t, 50, false, null);call PauseTimer(t);call SuspendTimeOfDay(true)
        call PauseUnit(CreateUnit(Player(0), 'hfoo', 0, 0, 0), true);call TriggerSleepAction(20);call SuspendTimeOfDay(false)
        call SetTimeOfDayScale(2);call TriggerSleepAction(20);call Say(R2S(GetTimeOfDay()) + R2S(TimerGetRemaining(t)))"#;
    assert_eq!(said("", body), "14.00050.000@40000");
}
