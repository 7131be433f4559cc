use crate::{Run, function, said};
use scene::{EventKind, Scene};

#[test]
fn a_runaway_thread_ends_and_the_others_go_on() {
    let body = r#"call ExecuteFunc("Spin");call TriggerSleepAction(1);call Say("on")"#;
    assert_eq!(said(&function("Spin", "loop;endloop"), body), "Spin died@0 on@1000");
}

#[test]
fn a_trigger_that_executes_itself_is_stopped() {
    assert_eq!(said("", "call TriggerExecute(GetTriggeringTrigger())"), "Body died@0");
}

#[test]
fn a_script_that_never_lets_time_pass_ends_the_run() {
    let body = "local integer i = 0;loop;exitwhen i == 100000;set i = i + 1;endloop
        call TriggerExecute(GetTriggeringTrigger());call TriggerExecute(GetTriggeringTrigger())";
    let mut run = Run::new("", body);
    run.at(1.0);
    assert!(matches!(run.events.last().unwrap().kind, EventKind::End { .. }));
    assert!(run.scene.findings().iter().any(|finding| finding.code == "limit-exceeded"));
}

#[test]
fn a_pile_of_units_pays_for_each_search_for_room() {
    // 300 million steps buy 6120 searches of 817 places, once a few hundred units have taken all the room.
    let mut run = Run::new("", "call CreateNUnitsAtLoc(1000000, 'hfoo', Player(0), Location(0, 0), 0)");
    assert!((6120..7000).contains(&run.at(1.0).actors.len()));
    assert!(run.scene.findings().iter().any(|finding| finding.code == "limit-exceeded"));
}

#[test]
fn a_native_that_is_not_modelled_is_neutral_and_counted() {
    let mut run =
        Run::new("", "call Say(I2S(GetPlayerScore(Player(0), null) + GetPlayerScore(Player(0), null)))");
    assert_eq!(run.said(), "0@0");
    let gap = run
        .scene
        .findings()
        .into_iter()
        .find(|gap| gap.subject.as_deref() == Some("GetPlayerScore"))
        .unwrap();
    assert_eq!((gap.code, gap.count, &*gap.source.unwrap().file), ("not-modelled", 2, "test.j"));
}

#[test]
fn an_error_stops_a_map_only_where_something_leads_to_it() {
    let broken = function("Broken", "call Missing()") + &function("Caller", "call Broken()");
    let mut run = Run::new(&broken, r#"call ExecuteFunc("Caller");call Say("on")"#);
    assert_eq!(run.said(), "Broken died@0 on@0");
    assert!(run.scene.findings()[0].message.contains("no function `Missing`"));
    let reached = warcraft::Level::load(crate::map(&broken, "call On(function Caller)"));
    assert!(matches!(reached, Err(warcraft::Error::Compile(_))));
}

#[test]
fn logic_that_is_mixed_without_brackets_is_pointed_out() {
    let count = |condition: &str| {
        let findings = Run::new("", &format!("local boolean b = {condition}")).scene.findings();
        findings.iter().filter(|finding| finding.message.contains("brackets")).count()
    };
    assert_eq!(["true and true or true", "true and (true or true)"].map(count), [1, 0]);
}

#[test]
fn an_event_that_raises_itself_is_stopped() {
    let cases = [
        ("ISSUED_POINT_ORDER", r#"call IssuePointOrder(u, "move", 500, 0)"#),
        ("DAMAGED", "call UnitDamageTarget(u, u, 0, true, false, null, null, null)"),
        ("PICKUP_ITEM", "call UnitRemoveItem(u, UnitItemInSlot(u, 0));call UnitAddItemById(u, 'ratc')"),
        ("DEATH", "call ReviveHero(u, 0, 0, false);call KillUnit(u)"),
        ("CHANGE_OWNER", "call SetUnitOwner(u, Player(1 - GetPlayerId(GetOwningPlayer(u))), true)"),
    ];
    for (event, deed) in cases {
        let body = format!(
            r#"set u = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
            call TriggerRegisterUnitEvent(On(function Again), u, EVENT_UNIT_{event});call Again();call Say("on")"#
        );
        let declarations = format!("globals;unit u;endglobals;{}", function("Again", deed));
        assert_eq!(said(&declarations, &body), "Again died@0 on@0", "{event}");
    }
}
