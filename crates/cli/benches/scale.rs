//! Prints how processor time and memory grow when one thing about a scene is ten times its usual size.

mod cost;

use cost::{CUTSCENE, fastest};
use std::ffi::OsStr;

/// A trigger and its condition, as the editor writes them, for each 500 bytes.
fn script(triggers: usize) -> String {
    let trigger = |n| {
        format!(
            "function Trig_{n}_Conditions takes nothing returns boolean
    return GetUnitTypeId(GetTriggerUnit()) == 'hfoo' and udg_Stage == {n}
endfunction
function Trig_{n}_Actions takes nothing returns nothing
    set udg_Stage = udg_Stage + 1
    call DisplayTextToForce(GetPlayersAll(), \"Stage {n}\")
endfunction
function Init_{n} takes trigger t returns nothing
    call TriggerAddCondition(t, Condition(function Trig_{n}_Conditions))
    call TriggerAddAction(t, function Trig_{n}_Actions)
endfunction\n"
        )
    };
    let calls = String::from_iter((0..triggers).map(|n| format!("call Init_{n}(CreateTrigger())\n")));
    let triggers = String::from_iter((0..triggers).map(trigger));
    format!(
        "globals\ninteger udg_Stage = 0\nendglobals\n{triggers}function main takes nothing returns nothing\n{calls}endfunction"
    )
}

/// Rows of forty soldiers march back and forth, while a line is spoken every 4 s.
fn film(units: usize, seconds: usize) -> String {
    format!(
        "function main takes nothing returns nothing
    local integer i = 0
    local unit soldier
    call InitBlizzard()
    call CinematicModeBJ(true, GetPlayersAll())
    loop
        exitwhen i == {units}
        set soldier = CreateUnit(Player(0), 'hfoo', -6000 + 150 * (i / 40), -3000 + 150 * ModuloInteger(i, 40), 0)
        call IssuePointOrder(soldier, \"patrol\", GetUnitX(soldier) + 3000, GetUnitY(soldier))
        set i = i + 1
    endloop
    set i = 0
    loop
        exitwhen i >= {seconds}
        call PanCameraToTimed(GetUnitX(soldier), GetUnitY(soldier), 4)
        call TransmissionFromUnitWithNameBJ(GetPlayersAll(), soldier, \"Captain\", null, I2S(i), bj_TIMETYPE_SET, 4, true)
        set i = i + 4
    endloop
    call CinematicModeBJ(false, GetPlayersAll())
    call EndGame(false)
endfunction"
    )
}

/// A camera that circles, keyed at 30 Hz.
fn keyed(keys: usize) -> String {
    let key = |index: usize| {
        let time = index as f64 / 30.0;
        format!(r#"{{"time": {time:.4}, "eye": [{:.4}, {:.4}, 2]}}"#, 9.0 * time.cos(), 9.0 * time.sin())
    };
    let keys = (2..=keys).fold(key(1), |all, index| all + "," + &key(index));
    format!(
        r#"{{"format": "cutscene.scene", "version": 1, "shots": [{{"eye": [9, 0, 2], "keys": [{keys}]}}]}}"#
    )
}

fn measure(label: &str, name: &str, command: &[&str], input: impl Fn(usize) -> String) {
    let folder = tempfile::tempdir().unwrap();
    let paths = [1, 10].map(|times| folder.path().join(format!("{times}-{name}")));
    for (path, times) in paths.iter().zip([1, 10]) {
        std::fs::write(path, input(times)).unwrap();
    }
    let commands = paths.each_ref().map(|path| {
        Vec::from_iter([CUTSCENE].iter().chain(command).map(OsStr::new).chain([path.as_os_str()]))
    });
    let [usual, large] = fastest(3, [&commands[0], &commands[1]]);
    println!(
        "| {label} | `{}` | {:.0} ms, {:.0} MB | {:.0} ms, {:.0} MB | {:.1} | {:.1} |",
        command[0],
        usual.cpu_millis,
        usual.megabytes,
        large.cpu_millis,
        large.megabytes,
        large.cpu_millis / usual.cpu_millis,
        large.megabytes / usual.megabytes
    );
}

fn main() {
    println!("| The usual size | Command | At that size | At ten times | Time grows by | Memory grows by |");
    println!("|---|---|---|---|---|---|");
    measure("A script of 1 MB", "script.j", &["trace", "--until=1"], |times| script(2000 * times));
    measure("200 marching units, for a minute", "units.j", &["trace", "--until=60"], |times| {
        film(200 * times, 60)
    });
    measure("Three minutes, with 40 units", "film.j", &["trace", "--until=1800"], |times| {
        film(40, 180 * times)
    });
    measure("18,000 camera keys", "keys.scene.json", &["check"], |times| keyed(18_000 * times));
}
