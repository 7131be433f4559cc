//! JASS in translation does what it does on its own machine, on the same lines.

use crate::{open, transcript};
use scene::{Scene, Time};
use warcraft_files::{Language, Map, Script};

/// A semicolon stands for a line end. Gives what both say.
#[track_caller]
fn said_by_both(declarations: &str, body: &str) -> Vec<String> {
    let text = format!("{declarations};function main takes nothing returns nothing;{body};endfunction");
    let bytes = text.replace(';', "\n").replace("say ", "call BJDebugMsg").into_bytes();
    let jass = Map::bare(Script { name: "test.j".into(), language: Language::Jass, bytes });
    let lua = warcraft::translate_map(jass.clone(), &[]).unwrap();
    let [original, translated] = [jass, lua].map(|map| {
        let mut events = Vec::new();
        open(map).advance(Time::from_millis(10_000), &mut events);
        (
            transcript(&events),
            Vec::from_iter(events.iter().map(|event| event.source.as_ref().map(|it| it.line))),
        )
    });
    assert_eq!(original, translated);
    original.0
}

#[test]
fn integers_wrap_and_divide_towards_zero() {
    let body = "local integer big = 2147483647;local integer low = -big - 1
        say (I2S(big + 1));say (I2S(big * big * 3));say (I2S(-low));say (I2S(low / -1));say (I2S(big * 2 / 2))
        say (I2S(-7 / 2) + I2S(7 / -2) + I2S(-7 / -2) + I2S(-7 % 2));say (R2S(7 / 2 * 1.0));say (I2S(1 / (big - big)))";
    let low = "-2147483648";
    assert_eq!(
        said_by_both("", body),
        [low, "3", low, low, "-1", "-3-33-1", "3.000", "died: it divided by zero"]
    );
}

#[test]
fn reals_round_as_32_bit_floats_do() {
    let body = "local integer i = 0;local real a;local real b;local integer n = 16777217
        say (R2S(n + 0.0));if 0.1 + 0.2 == 0.3005 and 0.1 != 0.1005 then;say (\"near\");endif
        loop;exitwhen i == 400;set i = i + 1
        set a = GetRandomReal(-9, 9) * Pow(2, GetRandomInt(-20, 20));set b = GetRandomInt(1, 99999999)
        say (R2SW(a + b, 0, 30) + R2SW(a * b - a, 0, 30) + R2SW(a / b, 0, 50) + R2SW(b + i, 0, 9) + R2SW(a / b / b / b / b / b, 0, 60))
        endloop";
    assert_eq!(said_by_both("", body)[..2], ["16777216.000", "near"]);
}

#[test]
fn null_arrays_and_unset_variables() {
    let globals =
        "globals;string array names;integer array counts;boolean array flags;playercolor color = null
        integer never;endglobals";
    let body = "local real array own;set counts[-1] = 4;set counts[32768] = 4
        if names[3] == null and names[3] + null == null and null != \"\" and flags[1] == false then;say (\"null\");endif
        if color == PLAYER_COLOR_RED then;say (\"red\");endif
        say (names[0] + \"\\\"é\\\\\" + I2S(counts[-1] + counts[32768]) + R2S(own[5]));say (I2S(never))";
    assert_eq!(
        said_by_both(globals, body),
        ["null", "red", "\"é\\00.000", "died: it read `never` before anything had set it"]
    );
}

#[test]
fn or_binds_tighter_than_and() {
    assert_eq!(
        said_by_both("", "if false and false or true then;say (\"and\");else;say (\"or\");endif"),
        ["or"]
    );
}

#[test]
fn names_that_lua_keeps_or_would_confuse() {
    let declarations = "globals;integer end = 1;integer twin = 2;endglobals
        function twin takes integer nil returns integer;local integer I2S = nil + twin;return S2I(I2S(I2S));return 0;endfunction
        function repeat takes nothing returns nothing;say (I2S(twin(end)));endfunction
        function GetLocalPlayer takes nothing returns integer;endfunction
        native Absent takes nothing returns real";
    let body = "call ExecuteFunc(\"repeat\");say (I2S(GetLocalPlayer()) + R2S(Absent()))";
    assert_eq!(said_by_both(declarations, body), ["3", "00.000"]);
}

#[test]
fn more_locals_and_operands_than_lua_has_registers() {
    let locals: String = (0..300).map(|index| format!("local integer v{index} = {index};")).collect();
    let sum = Vec::from_iter((0..300).map(|index| format!("v{index}"))).join(" + ");
    let body = format!("{locals}say (I2S({sum}));say (I2S(StringLength({})))", ["\"ab\""; 400].join(" + "));
    assert_eq!(said_by_both("", &body), ["44850", "800"]);
}

#[test]
fn a_watched_variable_still_fires_its_event() {
    let declarations = "globals;real signal = 0;endglobals
        function Heard takes nothing returns nothing;say (\"heard\");endfunction";
    let body = "local trigger t = CreateTrigger();call TriggerAddAction(t, function Heard)
        call TriggerRegisterVariableEvent(t, \"signal\", EQUAL, 1);call TriggerSleepAction(1);set signal = 1";
    assert_eq!(said_by_both(declarations, body), ["heard@1000"]);
}
