//! Finding and starting the cinematics of a Lua script.

use crate::{heard, map};
use scene::Scene;
use warcraft::{Level, MapScene, Options};

/// One scene in the editor's manner, behind a wrapper, and one in a module's.
pub const FILM: &str = "local add = TriggerAddAction
function TriggerAddAction(t, action) add(t, function() coroutine.wrap(action)() end) end
local Stage = {}
function Stage:open() CinematicModeBJ(true, GetPlayersAll()) end
function Stage.say(text)
    return TransmissionFromUnitWithNameBJ(GetPlayersAll(), nil, 'A', nil, text, bj_TIMETYPE_SET, 2, true)
end
function Stage:close() CinematicModeBJ(false, GetPlayersAll()) end
function Trig_Intro_Actions() Stage:open() Stage.say('first') Stage:close() end
local function finale() Stage:open() Stage.say('last') Stage.say('words') Stage:close() end
function main()
    InitBlizzard()
    gg_trg_Intro = CreateTrigger()
    TriggerRegisterTimerEventSingle(gg_trg_Intro, 1)
    TriggerAddAction(gg_trg_Intro, Trig_Intro_Actions)
    local later = CreateTrigger()
    TriggerRegisterTimerEventSingle(later, 500)
    TriggerAddAction(later, finale)
end";

#[test]
fn scenes_are_listed_with_their_lines() {
    let listed = Level::load(map(FILM)).unwrap().cinematics(&Options::default()).unwrap();
    let rows =
        Vec::from_iter(listed.iter().map(|it| format!("{} {} {}", it.name, it.source, it.lines[0].line)));
    assert_eq!(rows, ["Intro war3map.lua:9 6", "finale war3map.lua:10 6"]);
}

#[test]
fn a_scene_starts_by_name_and_its_fork_with_it() {
    let open = |name: &str| {
        let mut options = Options::default();
        options.cinematic = Some(name.into());
        MapScene::open(&Level::load(map(FILM)).unwrap(), &options).unwrap()
    };
    assert_eq!(heard(&mut open("Intro"), 10.0), ["first@1000"]);
    let mut finale = open("finale");
    assert_eq!(heard(&mut finale, 1.0), ["last"]);
    assert_eq!(heard(&mut *finale.fork(), 10.0), ["words@2000"]);
}

#[test]
fn a_method_is_found_by_the_name_of_its_class() {
    let script = "local Boss, Door = { prototype = {} }, { prototype = {} }
        function Boss.prototype.start(self) CinematicModeBJ(true, GetPlayersAll()) end
        function Door.prototype.start(self) end
        local function fight() game.boss:start() end
        local function leave() game.door:start() end
        function main() TimerStart(CreateTimer(), 9, false, fight) TimerStart(CreateTimer(), 9, false, leave) end";
    let listed = Level::load(map(script)).unwrap().cinematics(&Options::default()).unwrap();
    assert_eq!(Vec::from_iter(listed.iter().map(|it| &*it.name)), ["fight"]);
}

#[test]
fn functions_on_one_line_are_told_apart() {
    let listed = Level::load(map(&FILM.replace('\n', " "))).unwrap().cinematics(&Options::default()).unwrap();
    assert_eq!(Vec::from_iter(listed.iter().map(|it| &*it.name)), ["Intro", "finale"]);
}
