//! What a check finds in Lua.

use crate::common::{files, fixture, saved};
use cutscene::check::{Brief, Report, check, inputs};
use warcraft_files::{Language, Map, Script};

fn checked(name: &str, text: &[u8]) -> Report {
    let (_folder, path) = saved(name, text);
    check(path, &Default::default(), &Brief::default()).unwrap()
}

#[test]
fn the_translated_cases_give_the_same_findings() {
    let mut found = 0;
    for case in files(&fixture("../../cli/tests/check/cases")) {
        let jass =
            Script { name: "scene.j".into(), language: Language::Jass, bytes: std::fs::read(&case).unwrap() };
        let lua = warcraft::translate_map(Map::bare(jass.clone()), &[]).unwrap().script;
        let [original, translated] = [jass, lua].map(|script| {
            let report = checked(&script.name, &script.bytes);
            found += report.faults.len();
            format!("{} {} {:#?}", report.scenes, report.moments, report.faults)
                .replace(&script.name, "scene")
        });
        assert_eq!(original, translated, "{}", case.display());
    }
    assert!(found >= 2 * 10);
}

/// Its flag is an upvalue, and its waits are its own: a timer resumes the coroutine.
const UNGUARDED: &str = "local skipped = false
local function wait(seconds)
    local thread = coroutine.running()
    TimerStart(CreateTimer(), seconds, false, function() coroutine.resume(thread) end)
    coroutine.yield()
end
local function finish() CinematicModeBJ(false, GetPlayersAll()) end
local function intro()
    CinematicModeBJ(true, GetPlayersAll())
    wait(2)
    if skipped then return end
    wait(2)
    CinematicFadeBJ(bj_CINEFADETYPE_FADEOUT, 1, 'White_mask.blp', 0, 0, 0, 0)
    wait(2)
    if skipped then return end
    DisplayCineFilter(false)
    finish()
end
function main()
    InitBlizzard()
    local skip = CreateTrigger()
    TriggerRegisterPlayerEventEndCinematic(skip, Player(0))
    TriggerAddAction(skip, function() skipped = true DisplayCineFilter(false) finish() end)
    coroutine.wrap(intro)()
end";

#[test]
fn a_missing_guard_is_found_in_a_script_that_is_written_as_lua_is() {
    let report = checked("scene.lua", UNGUARDED.as_bytes());
    let fault = report.faults.iter().find(|fault| fault.finding.code == "filter-left-on").unwrap();
    assert_eq!(fault.finding.source.as_ref().unwrap().to_string(), "scene.lua:13");
    assert_eq!(fault.scene.as_deref(), Some("intro"));
    assert_eq!(
        Vec::from_iter(fault.skips.iter().map(|it| (it.start.seconds(), it.end.seconds()))),
        [(2.0, 4.0)]
    );
    let mended = UNGUARDED.replace("    CinematicFadeBJ", "    if skipped then return end CinematicFadeBJ");
    assert_eq!(checked("scene.lua", mended.as_bytes()).faults.len(), 0);
}

#[test]
fn a_search_takes_scripts_and_leaves_modules_and_inspect_names_their_functions() {
    let folder = tempfile::tempdir().unwrap();
    let [scene, module] = ["scene.lua", "module.lua"].map(|name| folder.path().join(name));
    std::fs::write(&scene, UNGUARDED).unwrap();
    std::fs::write(&module, "return {\n= }").unwrap();
    assert_eq!(inputs(folder.path()), std::slice::from_ref(&scene));
    assert_eq!(
        cutscene::inspect(&scene).unwrap()["functions"],
        serde_json::json!(["wait", "finish", "intro", "main"])
    );
    assert_eq!(cutscene::inspect(&module).unwrap()["errors"][0]["line"], 2);
}
