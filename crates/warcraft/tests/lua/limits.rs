//! A map is a stranger's program.

use crate::{death, said, scene};

const ENDLESS: &str = "died: it ran 50000000 steps without a wait";

#[test]
fn an_endless_loop_ends_whatever_catches_it() {
    for body in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "local function f(n) for _ = 1, n > 0 and 2 or 0 do coroutine.wrap(f)(n - 1) end end f(50)",
        "error(setmetatable({}, { __tostring = function() while true do end end }))",
        "load('while true do end')()",
    ] {
        assert_eq!(said(body), [ENDLESS], "{body}");
    }
}

#[test]
fn work_inside_luas_library_counts_too() {
    for body in [
        "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')",
        "string.gsub(('a'):rep(100000), '.-b', '')",
        "table.move({}, 1, 1e15, 2)",
        "table.insert(setmetatable({}, { __len = function() return 1 << 50 end }), 1, 0)",
        "local s = ('a'):rep(1000000) while true do s:upper() end",
    ] {
        assert_eq!(said(body), [ENDLESS], "{body}");
    }
    assert_eq!(said("print(#(''):rep(1e15))"), ["0"]);
}

#[test]
fn a_string_has_a_greatest_length() {
    for body in ["pcall(string.rep, 'ab', 1e12)", "local s = 'a' while true do s = s .. s end"] {
        assert_eq!(said(body), ["died: it made a string of more than 1048576 bytes"], "{body}");
    }
}

#[test]
fn a_runaway_table_ends_its_thread_and_if_it_is_kept_the_run() {
    let fill = "\nfor i = 1, math.huge do t[i] = { i, i, i, i, i, i, i, i, i, i, i, i, i, i, i, i } end";
    let finding = death(scene(&format!("local t = {{}} {fill}")));
    assert_eq!(finding.message, "a thread died in `main`: the script passed its limit on memory");
    assert_eq!(finding.source.unwrap().line, 2);
    assert_eq!(
        said(&format!("t = {{}} pcall(function() {fill} end)"))[1],
        "end: the script holds more than 128 MiB"
    );
}

#[test]
fn an_endless_timer_ends_the_run() {
    let said = said("TimerStart(CreateTimer(), 0.01, true, function() while true do end end)");
    assert!(said.last().unwrap().starts_with("end: the script does more work"), "{said:?}");
}

#[test]
fn endless_recursion_is_an_error() {
    assert!(said("local function f() return 1 + f() end f()")[0].contains("stack overflow"));
    for body in
        ["function F() ExecuteFunc('F') end F()", "function F() ForForce(bj_FORCE_PLAYER[0], F) end F()"]
    {
        assert!(said(body)[0].starts_with("died: "), "{body}");
    }
}

#[test]
fn nothing_leads_outside() {
    for body in [
        "io.open('x')",
        "os.execute('true')",
        "require('x')",
        "dofile('x')",
        "loadfile('x')",
        "package.loadlib()",
    ] {
        let finding = death(scene(body));
        assert!(
            finding.message.ends_with("a map is given no files, processes or modules"),
            "{}",
            finding.message
        );
        assert_eq!(finding.source.unwrap().to_string(), "war3map.lua:1");
    }
    let body = r"print(string.dump, debug.sethook, debug.getregistry, os.remove, load('\27Lua', 'x', 'b'))";
    assert_eq!(said(body), ["nil nil nil nil nil attempt to load a binary chunk (mode is 't')"]);
}
