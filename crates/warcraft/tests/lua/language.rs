//! Lua as the game offers it.

use crate::{heard, map, open, said};
use scene::Scene;
use warcraft::{Call, Error, HostNative, Level, MapScene};

#[test]
fn handles_compare_and_index_by_identity() {
    let body = "local u = CreateUnit(Player(0), FourCC('hfoo'), 0, 0, 0)
        local names = { [u] = 'guard', [Player(0)] = 'red', [PLAYER_COLOR_RED] = 'zero' }
        local g = CreateGroup() GroupAddUnit(g, u)
        print(names[FirstOfGroup(g)], names[GetOwningPlayer(u)], names[ConvertPlayerColor(0)])
        print(type(u), tostring(u):match('%a+'), FirstOfGroup(CreateGroup()), PLAYER_COLOR_RED == MAP_CONTROL_USER)";
    assert_eq!(said(body), ["guard red zero", "userdata unit nil false"]);
}

#[test]
fn the_games_own_helpers() {
    assert_eq!(said("local a = __jarray(7) a[1] = 2 print(FourCC('hfoo'), a[0], a[1])"), ["1751543663 7 2"]);
}

#[test]
fn natives_and_the_library_take_what_they_are_given() {
    let body = "print(I2S(3.0), I2S(3.9), I2S(nil), I2S('12'), I2S(0xFFFFFFFF), StringLength(1234), R2S(2))
        print(IMaxBJ(nil, -1), ModuloInteger(-1, 3), GetUnitX(), GetUnitX({}))";
    assert_eq!(said(body), ["3 3 0 12 -1 4 2.000", "0 2 0.0 0.0"]);
}

#[test]
fn closures_serve_as_code_and_as_conditions() {
    let body = "local t = CreateTrigger()
        for i = 1, 2 do TriggerAddAction(t, function() print('action', i) end) end
        TriggerAddCondition(t, function() return 1 end)
        TriggerAddCondition(t, Condition(function() print('asked') return true end))
        ConditionalTriggerExecute(t)
        function Named() print('named') end ExecuteFunc('Named')";
    assert_eq!(said(body), ["asked", "action 1", "action 2", "named"]);
}

#[test]
fn a_script_may_hook_the_library_the_natives_and_the_globals() {
    let script = "local native = DisplayTimedTextToPlayer
        function DisplayTimedTextToPlayer(p, x, y, time, text) native(p, x, y, time, text .. '!') end
        local start, hidden = InitBlizzard, {}
        function InitBlizzard() start() BJDebugMsg('hooked') end
        setmetatable(_G, { __index = hidden, __newindex = hidden })
        function main() InitBlizzard() print(rawget(_G, 'main')) end";
    assert_eq!(heard(&mut open(map(script)), 1.0), ["hooked!", "nil"]);
}

#[test]
fn a_hosts_native_is_bound_from_its_declaration() {
    let twice =
        HostNative::new("Twice", |_: &mut Call, text: String, count: i32| format!("{text}{}", 2 * count));
    let level = Level::load_with(map("function main() print(Twice('x', 21)) end"), &[twice]).unwrap();
    assert_eq!(heard(&mut MapScene::open(&level, &Default::default()).unwrap(), 1.0), ["x42"]);
}

#[test]
fn the_replaced_functions_give_what_the_manual_says() {
    let body = "local t = { 'b' } table.insert(t, 'd') table.insert(t, 1, 'a') table.insert(t, 3, 'c')
        print(table.remove(t, 2), table.remove(t), table.remove({}), table.concat(t, '-'))
        local n = { 5, 3, 9, 1, 7 } table.sort(n, function(a, b) return a > b end) print(table.unpack(n))
        print(('a.b'):find('.', 1, true), ('a.b'):find('x'), ('k=v'):match('(%w)=(%w)'))
        print(('ab'):rep(2, '-'), ('%5.1f %s'):format(2.25 + 1, nil), ('abc'):gsub('%w', '%0%0', 2))
        for word in ('x y'):gmatch('%a') do print(word) end
        print(load('return a', 'chunk', 't', { a = 4 })(), load('(', '=c'))
        print(os.time({ year = 2000, month = 3, day = 1, hour = 0 }), os.date('%Y-%m-%d'))
        print(select(2, xpcall(error, function(e) return e.code end, { code = 3 })))";
    let expected = [
        "b d nil a-c",
        "9 7 5 3 1",
        "2 nil k v",
        "ab-ab   3.2 nil aabbc 2",
        "x",
        "y",
        "4 nil c:1: unexpected symbol near <eof>",
        "951868800 2020-01-01",
        "3",
    ];
    assert_eq!(said(body), expected);
}

#[test]
fn instrumented_code_keeps_its_jumps_and_upvalues() {
    let body = "local made, text = {}, ''
        for i = 1, 3 do
            for _, v in ipairs({ i, { i } }) do
                if type(v) == 'table' then goto continue end
                made[#made + 1] = function(...) i = i + 1 return i .. select('#', ...) end
                ::continue::
            end
        end
        repeat text = text .. table.remove(made)({}, table.unpack({ 1, 2 })) until #made == 0
        print(text)";
    assert_eq!(said(body), ["433323"]);
}

#[test]
fn an_error_of_syntax_names_its_line_however_the_file_was_saved() {
    for (start, line_end) in [("", "\n"), ("\u{feff}", "\r\n")] {
        let script = start.to_owned() + &["function main()", "  x = = 1", "end\0\0"].join(line_end);
        let Err(Error::Compile(errors)) = Level::load(map(&script)) else { panic!("it compiled") };
        assert_eq!((&*errors[0].file, errors[0].line, &*errors[0].excerpt), ("war3map.lua", 2, "  x = = 1"));
        assert_eq!(open(map(&script.replace("= =", "="))).findings(), []);
    }
}

#[test]
fn damaged_scripts_are_refused_or_run() {
    let (original, mut seed, mut ran) = (crate::scenes::FILM.as_bytes(), 1u32, 0);
    for _ in 0..60 {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mut damaged = map("");
        damaged.script.bytes = original.into();
        damaged.script.bytes[(seed >> 8) as usize % original.len()] = b" x1(.'\0\xFF"[(seed >> 29) as usize];
        if let Ok(mut scene) =
            Level::load(damaged).and_then(|level| MapScene::open(&level, &Default::default()))
        {
            heard(&mut scene, 20.0);
            ran += 1;
        }
    }
    assert!((1..60).contains(&ran));
}
