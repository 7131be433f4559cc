use crate::{Run, function, map, said};
use scene::{Command, Scene, Status};
use std::time::Duration;

fn slow(name: &str) -> String {
    function(name, &format!(r#"call Say("{name}1");call TriggerSleepAction(1);call Say("{name}2")"#))
}

#[test]
fn an_executed_trigger_runs_at_once_until_it_sleeps_and_its_actions_wait_for_each_other() {
    let body = r#"local trigger t = On(function A);call TriggerAddAction(t, function B);call DisableTrigger(t)
        call TriggerExecute(t);call Say("back")"#;
    assert_eq!(said(&(slow("A") + &slow("B")), body), "A1@0 back@0 A2@1000 B1@1000 B2@2000");
}

#[test]
fn only_a_marked_trigger_waits_through_another_ones_sleeps() {
    let wait = r#"call TriggerExecuteWait(On(function A));call Say("back")"#;
    assert_eq!(said(&slow("A"), wait), "A1@0 back@0 A2@1000");
    let marked = format!("call TriggerWaitOnSleeps(GetTriggeringTrigger(), true);{wait}");
    assert_eq!(said(&slow("A"), &marked), "A1@0 A2@1000 back@1000");
}

#[test]
fn a_callback_dies_of_sleeping_and_an_executed_function_does_not() {
    assert_eq!(
        said(&slow("A"), "call TimerStart(CreateTimer(), 2, false, function A)"),
        "A1@2000 A died@2000"
    );
    assert_eq!(
        said(&slow("A"), r#"call ForForce(GetPlayersAll(), function A);call Say("back")"#),
        "A1@0 A died@0 back@0"
    );
    let callback = slow("A") + &function("B", r#"call ExecuteFunc("A")"#);
    assert_eq!(said(&callback, "call TimerStart(CreateTimer(), 2, false, function B)"), "A1@2000 A2@3000");
}

#[test]
fn later_actions_survive_a_death_unless_it_followed_a_sleep() {
    let body =
        "local trigger t = On(function Dies);call TriggerAddAction(t, function A);call TriggerExecute(t)";
    assert_eq!(said(&(function("Dies", "call I2S(1 / 0)") + &slow("A")), body), "Dies died@0 A1@0 A2@1000");
    let late = function("Dies", "call TriggerSleepAction(1);call I2S(1 / 0)");
    assert_eq!(said(&(late + &slow("A")), body), "Dies died@1000");
}

#[test]
fn every_condition_runs_but_and_stops_early() {
    let no = r#"function No takes nothing returns boolean;call Say("no");return false;endfunction"#;
    let body = r#"local trigger t = CreateTrigger();call TriggerAddCondition(t, function No)
        call TriggerAddCondition(t, And(Condition(function No), Condition(function No)))
        call Say(I2S(IntegerTertiaryOp(TriggerEvaluate(t), 1, 0)))"#;
    assert_eq!(said(no, body), "no@0 no@0 0@0");
}

#[test]
fn a_resumed_timer_runs_out_its_remainder_and_one_more_timeout() {
    let body = "local timer t = CreateTimer();call TimerStart(t, 2, true, function Tick);call TriggerSleepAction(2.5)
        call PauseTimer(t);call TriggerSleepAction(10);call Say(R2S(TimerGetRemaining(t)));call ResumeTimer(t)";
    assert_eq!(
        said(&function("Tick", r#"call Say("tick")"#), body),
        "tick@2000 1.500@12500 tick@14000 tick@16000"
    );
}

#[test]
fn time_always_moves_on() {
    let count = format!("globals;integer n = 0;endglobals;{}", function("Tick", "set n = n + 1"));
    let body =
        "local timer t = CreateTimer();call TimerStart(t, 0, true, function Tick);call TriggerSleepAction(-5)
        call TriggerSleepAction(0.00905);call DestroyTimer(t);call Say(I2S(n))";
    assert_eq!(said(&count, body), "100@10");
}

#[test]
fn the_queue_moves_on_when_told_or_after_three_minutes() {
    let done = function("A", r#"call Say("A");call TriggerSleepAction(3);call QueuedTriggerDoneBJ()"#);
    let others = function("B", r#"call Say("B")"#) + &function("C", r#"call Say("C")"#);
    let add = |name| format!("call QueuedTriggerAddBJ(On(function {name}), true);");
    let mut run = Run::new(&(done + &others), &["A", "B", "C"].map(add).concat());
    run.at(200.0);
    assert_eq!(run.said(), "A@0 B@3000 C@183000");
}

#[test]
fn retail_sleeps_wake_on_the_next_tenth() {
    let body = r#"call TriggerSleepAction(0.25);call Say("a");call TriggerSleepAction(0);call Say("b");call TriggerSleepAction(1);call Say("c")"#;
    assert_eq!(Run::with(map("", body), |options| options.retail = true).said(), "a@300 b@400 c@1400");
    assert_eq!(said("", body), "a@250 b@251 c@1251");
}

#[test]
fn a_pause_freezes_sleeps_unless_retail_and_lets_commands_in() {
    let body = r#"call TriggerRegisterPlayerChatEvent(On(function Go), Player(0), "go", true)
        call TriggerSleepAction(1);call PauseGame(true);call TriggerSleepAction(2);call PauseGame(false);call Say("on")"#;
    for retail in [false, true] {
        let mut run =
            Run::with(map(&function("Go", "call PauseGame(false)"), body), |options| options.retail = retail);
        assert_eq!(run.at(50.0).time.seconds(), 1.0);
        let progress = run.scene.idle(Duration::from_secs(5), &mut run.events);
        let expected = if retail { (Status::Running, 2) } else { (Status::Paused, 5) };
        assert_eq!((progress.status, progress.idled.as_secs()), expected);
        run.send(1.0, 0, Command::Chat("GO".into()));
        assert_eq!(run.said(), if retail { "on@1000" } else { "on@3000" });
    }
}
