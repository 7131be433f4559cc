use crate::{Run, assert_near, function, said};

const FOOTMAN: &str = "local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0);";

#[test]
fn a_unit_walks_at_its_speed_and_then_stands() {
    let mut run = Run::new("", &format!(r#"{FOOTMAN}call IssuePointOrder(u, "move", 1000, 0)"#));
    let actor = run.at(2.0).actors.remove(0);
    assert_near(actor.position, [540.0, 0.0, 0.0], 270.0 * 0.031);
    assert_eq!((actor.kind.as_str(), actor.animation.as_str()), ("hfoo", "walk"));
    let actor = run.at(4.0).actors.remove(0);
    assert_eq!((actor.position.to_array(), actor.animation.as_str()), ([1000.0, 0.0, 0.0], "stand"));
}

#[test]
fn an_order_may_name_a_location() {
    let mut run =
        Run::new("", &format!(r#"{FOOTMAN}call IssuePointOrderLoc(u, "move", Location(500, -200))"#));
    assert_eq!(run.at(4.0).actors[0].position.to_array(), [500.0, -200.0, 0.0]);
}

#[test]
fn it_turns_on_the_spot_before_it_walks() {
    let body =
        format!(r#"{FOOTMAN}call SetUnitTurnSpeed(u, Deg2Rad(3));call IssuePointOrder(u, "move", 0, -1000)"#);
    let mut run = Run::new("", &body);
    // Three degrees a step bring it within its window of 60 after ten steps.
    let actor = run.at(0.27).actors.remove(0);
    assert_near([actor.facing, actor.position.length()], [336.0, 0.0], 0.01);
    assert!(run.at(0.5).actors[0].position.y < 0.0);
    assert_near([run.at(2.0).actors[0].facing], [270.0], 0.01);
}

#[test]
fn a_timed_turn_takes_its_time() {
    let mut run = Run::new("", &format!("{FOOTMAN}call SetUnitFacingTimed(u, 90, 3)"));
    assert_near([1.53, 4.0].map(|time| run.at(time).actors[0].facing), [45.0, 90.0], 0.01);
}

#[test]
fn a_paused_unit_keeps_its_order() {
    let body = format!(
        r#"{FOOTMAN}call PauseUnit(u, true);call IssuePointOrder(u, "move", 200, 0);call TriggerSleepAction(5);call PauseUnit(u, false)"#
    );
    let mut run = Run::new("", &body);
    assert_eq!([5.0, 7.0].map(|time| run.at(time).actors[0].position.x), [0.0, 200.0]);
}

#[test]
fn placing_stops_a_unit_and_setting_x_does_not() {
    for (call, end) in [("SetUnitPosition(u, 50, 0)", 50.0), ("SetUnitX(u, 50)", 500.0)] {
        let mut run =
            Run::new("", &format!(r#"{FOOTMAN}call IssuePointOrder(u, "move", 500, 0);call {call}"#));
        assert_eq!(run.at(9.0).actors[0].position.x, end);
    }
}

#[test]
fn a_region_holds_the_cell_of_its_far_edge_and_fires_after_the_thread_yields() {
    let entered = function("Entered", "call Say(I2S(R2I(GetUnitX(GetEnteringUnit()))))");
    let body = r#"call TriggerRegisterEnterRectSimple(On(function Entered), Rect(0, 0, 96, 96))
        call CreateUnit(Player(0), 'hfoo', 127, 5, 0);call CreateUnit(Player(0), 'hfoo', 128, 5, 0);call Say("made")"#;
    assert_eq!(said(&entered, body), "made@0 127@0");
}

#[test]
fn walking_into_a_region_fires_once() {
    let body = format!(
        r#"{FOOTMAN}call TriggerRegisterEnterRectSimple(On(function Entered), Rect(800, -50, 900, 50))
        call IssuePointOrder(u, "move", 2000, 0)"#
    );
    // 800 units at 8.1 a step take 99 steps.
    assert_eq!(said(&function("Entered", r#"call Say("in")"#), &body), "in@2970");
}

#[test]
fn a_death_is_an_event_and_a_removal_is_not() {
    let body = format!(
        "{FOOTMAN}call TriggerRegisterAnyUnitEventBJ(On(function Died), EVENT_PLAYER_UNIT_DEATH);call SetUnitUserData(u, 7)
        call SetUnitLifeBJ(u, 0);call KillUnit(u);call RemoveUnit(CreateUnit(Player(0), 'hfoo', 0, 0, 0))"
    );
    let mut run = Run::new(&function("Died", "call Say(I2S(GetUnitUserData(GetDyingUnit())))"), &body);
    assert_eq!(run.at(9.0).actors.iter().map(|actor| &actor.animation).collect::<Vec<_>>(), ["death"]);
    assert_eq!(run.said(), "7@0");
}

#[test]
fn groups_filter_and_enumerate() {
    let declarations = format!(
        "function Far takes nothing returns boolean;return GetUnitX(GetFilterUnit()) > 150;endfunction;{}",
        function("Tell", "call Say(I2S(R2I(GetUnitX(GetEnumUnit()))))")
    );
    let make = |x| format!("call CreateUnit(Player(0), 'hfoo', {x}, 0, 0);");
    let body = format!(
        "{}call ForGroupBJ(GetUnitsInRangeOfLocMatching(350, Location(0, 0), Condition(function Far)), function Tell)",
        [100, 200, 300, 400].map(make).concat()
    );
    assert_eq!(said(&declarations, &body), "200@0 300@0");
}

#[test]
fn an_abilitys_rawcode_as_an_order_makes_no_unit() {
    for order in ["IssueImmediateOrderById(u, 'AHhb')", "IssuePointOrderById(u, 'A000', 300, 0)"] {
        let mut run = Run::new("", &format!("{FOOTMAN}call {order}"));
        assert_eq!(run.at(60.0).actors.len(), 1, "{order}");
    }
}
