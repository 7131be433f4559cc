use crate::{Run, function, map};
use scene::{EventKind, Player, Scene};

#[test]
fn a_listed_cinematic_starts_after_the_intro_at_time_zero() {
    let scene = |name: &str| {
        let on = "call CinematicModeBJ(true, GetPlayersAll())";
        function(
            name,
            &format!(
                r#"{on};call Say("{name}");call TriggerSleepAction(3);call CinematicModeBJ(false, GetPlayersAll())"#
            ),
        )
    };
    let skip = function("Skip", "call CinematicModeBJ(false, GetPlayersAll())");
    let declarations =
        format!("globals;trigger gg_trg_Finale;endglobals;{}{}{skip}", scene("Intro"), scene("Outro"));
    let map = || {
        map(
            &declarations,
            "set gg_trg_Finale = On(function Outro);call On(function Skip);call TriggerExecute(On(function Intro))",
        )
    };
    let names = warcraft::Level::load(map()).unwrap().cinematics(&Default::default()).unwrap();
    assert_eq!(names.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Finale", "Intro"]);
    for (name, expected) in [("finale", "Outro@0"), ("Intro", "Intro@0")] {
        let mut run = Run::with(map(), |options| options.cinematic = Some(name.into()));
        assert_eq!([2.9, 3.0].map(|time| run.at(time).control), [false, true]);
        assert_eq!((run.said().as_str(), run.scene.roster()), (expected, vec![Player(0)]));
    }
}

#[test]
fn a_chosen_cinematic_is_not_started_again_by_its_own_event() {
    let late = function("Late", r#"call CinematicModeBJ(true, GetPlayersAll());call Say("late")"#);
    let map = map(&late, "call TriggerRegisterTimerEventSingle(On(function Late), 12)");
    assert_eq!(Run::with(map, |options| options.cinematic = Some("Late".into())).said(), "late@0");
}

const ON: &str = "call CinematicModeBJ(true, GetPlayersAll());";
const OFF: &str = "call CinematicModeBJ(false, GetPlayersAll());";
const LINE: &str =
    r#"call TransmissionFromUnitWithNameBJ(GetPlayersAll(), null, "A", null, "B", 1, 2, true);"#;

/// Each cinematic with its number of lines.
fn listed(declarations: &str, body: &str) -> String {
    let all =
        warcraft::Level::load(map(declarations, body)).unwrap().cinematics(&Default::default()).unwrap();
    all.iter().map(|it| format!("{}:{}", it.name, it.lines.len())).collect::<Vec<_>>().join(" ")
}

fn played(declarations: &str, body: &str, name: &str) -> String {
    Run::with(map(declarations, body), |options| options.cinematic = Some(name.into())).said()
}

#[test]
fn an_obfuscated_cinematic_is_found_through_inlined_calls_and_names_in_strings() {
    let declarations = [
        "globals;trigger q;endglobals;".into(),
        function("a", r#"call ExecuteFunc("z")"#),
        function("z", r#"call ShowInterface(false, .5);call SetCinematicScene(0, null, "", "", 2, 2)"#),
        function("b", "call ShowInterface(true, .5)"),
    ];
    assert_eq!(listed(&declarations.concat(), "set q = On(function a);call On(function b)"), "q:1");
}

#[test]
fn a_cinematic_whose_trigger_is_made_in_mid_game_is_found_and_plays() {
    let declarations = [
        function("Trig_Ambush_Actions", &format!(r#"{ON}call Say("ambush");{LINE}{OFF}"#)),
        function("Later", "call TriggerAddAction(CreateTrigger(), function Trig_Ambush_Actions)"),
    ];
    let body = "call TimerStart(CreateTimer(), 500, false, function Later)";
    assert_eq!(listed(&declarations.concat(), body), "Ambush:1");
    assert_eq!(played(&declarations.concat(), body, "Ambush"), "ambush@0");
}

#[test]
fn a_trigger_that_only_raises_the_letterbox_for_others_is_no_cinematic() {
    let declarations = [
        "globals;trigger bars;trigger meeting;endglobals;".into(),
        function("Bars", ON),
        function("Meeting", &format!("call TriggerExecute(bars);{LINE}{LINE}{OFF}")),
        function("Hint", LINE),
    ];
    let body = "set bars = CreateTrigger();call TriggerAddAction(bars, function Bars)
        set meeting = On(function Meeting);call On(function Hint)";
    assert_eq!(listed(&declarations.concat(), body), "meeting:2");
}

#[test]
fn a_chosen_cinematic_sees_what_the_intro_left_and_who_set_it_off() {
    let declarations = [
        function(
            "Intro",
            &format!("{ON}call TriggerSleepAction(30);call CreateUnit(Player(0), 'Hpal', 0, 0, 0);{OFF}"),
        ),
        function("Meeting", &format!("{ON}call Say(GetUnitName(GetEnteringUnit()))")),
    ];
    let body = "call TriggerExecute(On(function Intro))
        call TriggerRegisterEnterRectSimple(On(function Meeting), Rect(900, 900, 999, 999))";
    assert_eq!(played(&declarations.concat(), body, "Meeting"), "Paladin@0");
}

#[test]
fn a_cinematic_that_follows_a_dialog_or_another_starts_at_its_own_moment() {
    let declarations = [
        "globals;dialog menu;endglobals;".into(),
        function(
            "Second",
            &format!(r#"{ON}call Say("second");call TriggerSleepAction(1);call Say("end");{OFF}"#),
        ),
        function(
            "First",
            &format!(
                r#"{ON}call Say("first");call TriggerSleepAction(7.25);call TriggerExecute(On(function Second))"#
            ),
        ),
    ];
    let body = r#"set menu = DialogCreate();call DialogAddButton(menu, "Go", 0)
        call TriggerRegisterDialogEvent(On(function First), menu);call DialogDisplay(Player(0), menu, true)"#;
    assert_eq!(played(&declarations.concat(), body, "First"), "first@0 second@7250 end@8250");
    assert_eq!(played(&declarations.concat(), body, "Second"), "second@0 end@1000");
}

#[test]
fn a_cinematic_is_whoever_runs_both_the_letterbox_and_the_lines() {
    let declarations = [
        "globals;trigger bars;trigger talk;trigger ending;endglobals;".into(),
        function("Bars", ON),
        function("Talk", &format!("{LINE}{LINE}")),
        function("Ending", "call TriggerExecute(bars);call TriggerExecute(talk)"),
    ];
    let body = [made("bars", "Bars"), made("talk", "Talk"), made("ending", "Ending")].concat();
    assert_eq!(listed(&declarations.concat(), &body), "ending:2");
    // As with the editor's triggers that run at the start, no trigger has it for an action.
    let body = [made("bars", "Bars"), made("talk", "Talk"), "call Ending()".into()].concat();
    assert_eq!(listed(&declarations.concat(), &body), "bars:0");
}

/// As the editor writes it.
fn made(trigger: &str, action: &str) -> String {
    format!("set {trigger} = CreateTrigger();call TriggerAddAction({trigger}, function {action});")
}

#[test]
fn a_cinematic_with_no_event_is_started_through_the_triggers_that_prepare_for_it() {
    let declarations = |condition: &str| {
        [
            r#"globals;trigger won;trigger finale;string mood = "unready";endglobals;"#.into(),
            function("Finale", &format!("{ON}call Say(mood)")),
            function(
                "Won",
                &format!(
                    r#"set mood = "ready";call Say("unseen");call TriggerSleepAction(2)
                    if {condition} then;call QueuedTriggerAddBJ(finale, true);endif"#
                ),
            ),
        ]
        .concat()
    };
    let body = made("won", "Won") + &made("finale", "Finale");
    assert_eq!(played(&declarations("true"), &body, "finale"), "ready@0");
    assert_eq!(played(&declarations("false"), &body, "finale"), "unready@0");
}

/// `Chosen` sets a unit down where `Arrived` waits for one, and goes on with `rest`.
fn with_a_rival(rest: &str) -> String {
    let declarations = [
        "globals;boolean answered = false;endglobals;".into(),
        function("Arrived", &format!(r#"call Say("arrived");{LINE}set answered = true"#)),
        function("Counted", r#"call Say("counted")"#),
        function("Chosen", &format!("{ON}call CreateUnit(Player(0), 'hfoo', 950, 950, 0);{rest}")),
    ];
    let body = "call On(function Chosen)
        call TriggerRegisterEnterRectSimple(On(function Arrived), Rect(900, 900, 999, 999))
        call TriggerRegisterEnterRectSimple(On(function Counted), Rect(900, 900, 999, 999))";
    played(&declarations.concat(), body, "Chosen")
}

#[test]
fn a_chosen_cinematic_is_not_talked_over() {
    assert_eq!(with_a_rival(&format!(r#"{LINE}call Say("end");{OFF}"#)), "counted@0 end@2000");
}

#[test]
fn a_trigger_that_a_chosen_cinematic_waits_for_gets_its_turn() {
    assert_eq!(with_a_rival(""), "arrived@0 counted@0");
    assert_eq!(with_a_rival("call TriggerSleepAction(3)"), "counted@0 arrived@3030");
    let polls = r#"loop;exitwhen answered;call TriggerSleepAction(5);endloop;call Say("end")"#;
    assert_eq!(with_a_rival(polls), "counted@0 arrived@20030 end@25000");
}

#[test]
fn the_briefing_after_an_intro_is_over_before_a_chosen_cinematic() {
    let briefing = r#"call Say("quest");call TriggerSleepAction(5);call Say("hint")"#;
    let declarations = [
        function("Intro", &format!("{ON}{LINE}{OFF}{briefing}")),
        function("Briefing", &format!("call TriggerSleepAction(6);{LINE}{LINE}call Say(\"briefed\")")),
        function("Finale", &format!(r#"{ON}call Say("finale")"#)),
    ];
    let body = "call On(function Finale);call TriggerExecute(On(function Intro));call TriggerExecute(On(function Briefing))";
    assert_eq!(played(&declarations.concat(), body, "Finale"), "finale@0");
}

#[test]
fn a_trigger_gets_its_turn_at_once_in_every_world() {
    let own = |code: &str| code.replace("GetPlayersAll()", "bj_FORCE_PLAYER[0]");
    let declarations = [
        function(
            "config",
            "call SetPlayerController(Player(0), MAP_CONTROL_USER);call SetPlayerController(Player(1), MAP_CONTROL_USER)",
        ),
        function("Later", &format!(r#"call Say("later");{LINE}"#)),
        function("Chosen", &own(&format!("{ON}call TriggerSleepAction(17);{OFF}call TriggerSleepAction(9)"))),
    ];
    let body = "call On(function Chosen);call TriggerRegisterTimerEventPeriodic(On(function Later), 15)";
    let mut run = Run::with(map(&declarations.concat(), body), |options| {
        (options.cinematic, options.all_humans) = (Some("Chosen".into()), true);
    });
    run.at(31.0);
    let said = run.events.iter().filter(|event| matches!(event.kind, EventKind::Message { .. }));
    let said: Vec<_> = said.map(|event| (event.player.0, event.time.micros() / 1000)).collect();
    // The scene starts 0.1 s into the map.
    assert_eq!(said, [(0, 29_900), (1, 29_900)]);
}
