//! Loads a map on either library.

use crate::api;
use crate::common::outside::setting;
use cutscene::{EventKind, Scene, Time};
use std::sync::{Arc, LazyLock};
use warcraft::{Error, Level, MapScene, Options};
use warcraft_files::{Language, Map, Script};

const TRIPPED: &str = "a function that is not the game's";

pub fn script(name: &str, text: impl Into<Vec<u8>>) -> Script {
    Script { name: name.into(), language: Language::Jass, bytes: text.into() }
}

fn read(name: &str) -> Vec<u8> {
    std::fs::read(setting("CUTSCENE_GAME_SCRIPTS").join(name)).unwrap()
}

/// The game's `common.j`, and after it a tripwire in the place of each of our library's functions. The game's
/// library hides those in turn, so a run that reaches anything else says so, and its trace differs.
static COMMON: LazyLock<Script> = LazyLock::new(|| {
    let mut text = read("common.j");
    for function in api::of_kind("function") {
        let parameters: Vec<_> =
            function.parameters.iter().map(|(of, name)| format!("{of} {name}")).collect();
        let takes = if parameters.is_empty() { "nothing".into() } else { parameters.join(", ") };
        let value = match function.of_type.as_str() {
            "nothing" => "",
            "integer" | "real" => "0",
            "boolean" => "false",
            _ => "null",
        };
        let tripwire = format!(
            "\nfunction {} takes {takes} returns {}
            call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, \"{TRIPPED}\")\nreturn {value}\nendfunction\n",
            function.name, function.of_type
        );
        text.extend(tripwire.bytes());
    }
    script("Scripts\\common.j", text)
});

static LIBRARY: LazyLock<Script> = LazyLock::new(|| script("Scripts\\Blizzard.j", read("blizzard.j")));

/// The map on our library and on the game's, or why it is refused.
pub fn load_on_both(map: Map) -> [Result<Arc<Level>, String>; 2] {
    let mut on_the_games = map.clone();
    on_the_games.common_override = Some(COMMON.clone());
    on_the_games.library_override = Some(LIBRARY.clone());
    [map, on_the_games].map(|map| Level::load(map).map_err(without_quotation))
}

/// A compile error quotes its line, which may be the game's.
fn without_quotation(error: Error) -> String {
    let Error::Compile(errors) = error else { return error.to_string() };
    errors.iter().map(|error| format!("{}:{}: {}\n", error.file, error.line, error.message)).collect()
}

#[test]
#[ignore = "needs the corpus and the game's scripts: set CUTSCENE_CORPUS and CUTSCENE_GAME_SCRIPTS"]
fn the_second_run_is_on_the_games_functions() {
    let main = "function main takes nothing returns nothing
        call DisplayTextToPlayer(Player(0), 0, 0, I2S(IMaxBJ(2, 3)))\nendfunction";
    let said = |level: &Arc<Level>| {
        let mut events = Vec::new();
        MapScene::open(level, &Options::default()).unwrap().advance(Time::ZERO, &mut events);
        let texts = events.into_iter().filter_map(|event| match event.kind {
            EventKind::Message { text, .. } => Some((text, event.source?.to_string())),
            _ => None,
        });
        texts.collect::<Vec<_>>()
    };
    let [_, games] = load_on_both(Map::bare(script("test.j", main))).map(Result::unwrap);
    assert_eq!(said(&games), [("3".into(), "test.j:2".into())]);

    let mut without_the_library = games.map().clone();
    without_the_library.library_override = None;
    let tripped = Level::load(without_the_library).map_err(without_quotation).unwrap();
    assert_eq!(said(&tripped)[0], (TRIPPED.into(), "test.j:2".into()));
}
