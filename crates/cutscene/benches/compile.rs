//! Prints how long a large script takes to compile, the library included, and with the corpus in `CUTSCENE_CORPUS` a real one. Beside
//! that stands the time that the built-in Lua needs for the same script in translation.

mod generated;
mod timing;

use jass::Source;
use std::path::Path;
use timing::{fastest, millis};
use warcraft_files::{Language, Map, Package, Script};

const ROUNDS: usize = 25;
const MISSION: &str = "missions/coop-5.w3x";

fn measure(label: &str, map: Map) {
    let sources = [Source { name: "war3map.j", text: &map.script.bytes }];
    let size = map.script.bytes.len() as f64 / 1e6;
    let ours = fastest(ROUNDS, || millis(|| warcraft::check_scripts(&sources).unwrap()));
    let twin = warcraft::translate_map(map, &[]).unwrap().script.bytes;
    let theirs =
        fastest(ROUNDS, || millis(|| mlua::Lua::new().load(&twin).into_function().map(drop).unwrap()));
    println!("| {label} | {size:.2} MB | {ours:.1} ms | {theirs:.1} ms |");
}

fn main() {
    println!("\n| Script | Size | With the library | Lua 5.3, without it |\n|---|---|---|---|");
    println!("| None | | {:.1} ms | |", fastest(ROUNDS, || millis(|| warcraft::check_scripts(&[]))));
    let bytes = generated::script(2000).into_bytes();
    measure(
        "2000 generated triggers",
        Map::bare(Script { name: "a.j".into(), language: Language::Jass, bytes }),
    );
    if let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") {
        let path = Path::new(&corpus).join("warcraft").join(MISSION);
        measure(MISSION, Map::read(&Package::open(&path).unwrap()).unwrap());
    }
}
