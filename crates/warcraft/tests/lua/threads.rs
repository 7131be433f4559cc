//! Waits, coroutines and errors.

use crate::{death, map, open, said};

#[test]
fn a_thread_runs_nested_until_it_first_sleeps() {
    let body = "local t = CreateTrigger()
        TriggerAddAction(t, function() print('a') TriggerSleepAction(2) print('c') end)
        TriggerExecute(t) print('b') pcall(TriggerSleepAction, 3) print('d')";
    assert_eq!(said(body), ["a", "b", "c@2000", "d@3000"]);
}

#[test]
fn a_scripts_own_coroutine_sleeps_with_its_thread() {
    let body = "local step = coroutine.wrap(function() TriggerSleepAction(1) coroutine.yield('x') end) print(step())";
    assert_eq!(said(body), ["x@1000"]);
}

#[test]
fn a_script_may_park_its_thread_and_resume_it_from_a_timer() {
    let body = "local own = coroutine.running()
        TimerStart(CreateTimer(), 1.5, false, function() print(coroutine.isyieldable()) coroutine.resume(own) end)
        coroutine.yield() print('back') error('late', 0)";
    assert_eq!(said(body), ["false@1500", "back@1500", "died: late@1500"]);
}

#[test]
fn an_error_ends_only_its_own_thread() {
    let body = "ForForce(GetPlayersAll(), function() TriggerSleepAction(1) end) print('on')";
    assert_eq!(
        said(body),
        ["died: it waited in a condition, a filter, an enumeration or a timer's callback", "on"]
    );
}

#[test]
fn an_error_is_reported_with_its_line_and_its_callers() {
    let script = "local function inner(t)\nreturn t.a.b\nend\nfunction outer()\nreturn inner({})\nend
        function main()\nTriggerSleepAction(1)\nouter()\nend";
    let finding = death(open(map(script)));
    assert_eq!(finding.message, "a thread died in `inner`: attempt to index a nil value (field 'a')");
    assert_eq!(finding.source.unwrap().to_string(), "war3map.lua:2");
    let callers = Vec::from_iter(finding.related.iter().map(|(source, what)| format!("{source} {what}")));
    assert_eq!(callers, ["war3map.lua:5 called from `outer`", "war3map.lua:9 called from `main`"]);
}

#[test]
fn an_error_in_a_wrapped_coroutine_or_the_main_chunk_keeps_its_line() {
    for script in [
        "function main() coroutine.wrap(function()\n\nlocal x = nil + 1 end)()\nend",
        "\n\nlocal x = nil + 1",
    ] {
        assert_eq!(death(open(map(script))).source.unwrap().line, 3);
    }
}

#[test]
fn functions_that_the_world_holds_outlive_those_that_it_does_not() {
    let body = "local count, t = 0, CreateTrigger()
        TriggerAddAction(t, function() print(count) end)
        TimerStart(CreateTimer(), 9, false, function() TriggerExecute(t) end)
        local one = GetForceOfPlayer(Player(0))
        for _ = 1, 5 do
            for _ = 1, 3000 do ForForce(one, function() count = count + 1 end) end
            TriggerSleepAction(1)
        end";
    assert_eq!(said(body), ["15000@9000"]);
}
