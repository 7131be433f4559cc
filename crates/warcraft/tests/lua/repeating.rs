//! Runs repeat, and a fork goes on as its original does. Each Lua state has its own addresses and seed.

use crate::{heard, said, scene, transcript};
use scene::{Command, Player, Scene};
use std::time::Duration;

#[test]
fn keys_come_in_a_fixed_order() {
    let body = "local first, second, third = {}, function() end, {}
        local t = { [third] = 'k', zeta = 'f', [true] = 'g', [Player(1)] = 'h', [second] = 'j', alpha = 'e',
            [first] = 'i', [2.5] = 'c', [10] = 'd', [-1] = 'a', 'b' }
        local text = '' for _, v in pairs(t) do text = text .. v end print(text)
        text = '' for k, v in next, t do text = text .. v t[k] = nil next(t) end print(text, next(t))
        for k in pairs(setmetatable({}, { __pairs = function() return next, { own = 1 } end })) do print(k) end";
    assert_eq!(said(body), ["abcdefghijk", "abcdefghijk nil", "own"]);
}

#[test]
fn nothing_shows_an_address_the_clock_or_the_collector() {
    let body = "local weak, seen, finalised = setmetatable({}, { __mode = 'v' }), {}, 0
        for i = 1, 50000 do
            weak[i] = setmetatable({}, { __gc = function() finalised = finalised + 1 end })
            seen[function() end] = true
        end
        collectgarbage()
        local distinct = 0 for _ in pairs(seen) do distinct = distinct + 1 end
        TriggerSleepAction(2.5)
        print(#weak, finalised, distinct, os.clock(), os.time())
        print({}, print, CreateTimer(), coroutine.running(), ('%s'):format({}), math.random(), math.random(1000))";
    let first = said(body);
    assert_eq!(first[0], "50000 0 50000 2.5 1577836802@2500");
    assert_eq!(first, said(body));
}

#[test]
fn equal_elements_are_sorted_in_their_order() {
    let body = "local t, ok = {}, true for i = 1, 999 do t[i] = i end
        table.sort(t, function(a, b) return a % 2 < b % 2 end)
        for i = 1, 999 do ok = ok and t[i] == (i < 500 and 2 * i or 2 * (i - 500) + 1) end print(ok)";
    assert_eq!(said(body), ["true"]);
}

/// Counts the seconds and the presses of Esc in upvalues. A chat line pauses it until the next.
const COUNTER: &str = "local presses, paused, escape, chat = 0, false, CreateTrigger(), CreateTrigger()
    TriggerRegisterPlayerEventEndCinematic(escape, Player(0))
    TriggerAddAction(escape, function() presses = presses + 1 end)
    TriggerRegisterPlayerChatEvent(chat, Player(0), '', false)
    TriggerAddAction(chat, function() paused = not paused PauseGame(paused) end)
    for second = 1, 99 do TriggerSleepAction(1) print(second, presses) end";

#[test]
fn a_fork_goes_on_by_itself() {
    let mut original = scene(COUNTER);
    let send = |scene: &mut dyn Scene, command| scene.command(Player(0), command, &mut Vec::new());
    heard(&mut original, 1.5);
    let early = original.fork();
    send(&mut original, Command::Cancel);
    send(&mut original, Command::Chat("pause".into()));
    original.idle(Duration::from_secs(5), &mut Vec::new());
    send(&mut original, Command::Chat("go".into()));
    heard(&mut original, 2.5);
    let (mut pressed, mut plain) = (original.fork(), original.fork().fork());
    assert_eq!(plain.frame(Player(0)), original.frame(Player(0)));
    send(&mut *pressed, Command::Cancel);
    assert_eq!(heard(&mut *pressed, 3.0), ["3 2@3000"]);
    // Those that are dropped may be taken up again, but only by a fork of their own past.
    drop(pressed);
    assert_eq!(heard(&mut *plain, 3.0), ["3 1@3000"]);
    let mut later = plain.fork();
    drop(plain);
    assert_eq!(heard(&mut *early.fork(), 3.0), ["2 0@2000", "3 0@3000"]);
    assert_eq!(heard(&mut *later, 4.0), ["4 1@4000"]);
    let mut events = Vec::new();
    original.advance(scene::Time::from_millis(3000), &mut events);
    assert_eq!(transcript(&events), ["3 1@3000"]);
}
