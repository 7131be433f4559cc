//! Prints how long the largest scripts of the corpus in `CUTSCENE_CORPUS` take to compile, the library included. Beside
//! that stands the time that the built-in Lua needs for the same script in translation.

use jass::Source;
use std::path::Path;
use std::time::Instant;
use warcraft_files::{Language, Map, Package};

fn fastest<T>(work: impl Fn() -> T) -> f64 {
    let millis = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..25).map(millis).fold(f64::MAX, f64::min)
}

fn main() {
    println!("| Script | Size | Compiled with the library | Lua 5.3, without it |\n|---|---|---|---|");
    println!("| None | | {:.1} ms | |", fastest(|| warcraft::check_scripts(&[])));
    let Some(corpus) = std::env::var_os("CUTSCENE_CORPUS") else { return };
    let missions = std::fs::read_dir(Path::new(&corpus).join("warcraft/missions")).unwrap().flatten();
    let read = |entry: std::fs::DirEntry| {
        Some((entry.file_name(), Map::read(&Package::open(&entry.path()).ok()?).ok()?))
    };
    let mut maps =
        Vec::from_iter(missions.filter_map(read).filter(|(_, map)| map.script.language == Language::Jass));
    maps.sort_by_key(|(_, map)| map.script.bytes.len());
    for (name, map) in maps.split_off(maps.len().saturating_sub(3)) {
        let sources = [Source { name: "war3map.j", text: &map.script.bytes }];
        let (size, ours) =
            (map.script.bytes.len() as f64 / 1e6, fastest(|| warcraft::check_scripts(&sources).unwrap()));
        let twin = warcraft::translate_map(map, &[]).unwrap().script.bytes;
        let theirs = fastest(|| mlua::Lua::new().load(&twin).into_function().map(drop).unwrap());
        println!("| missions/{} | {size:.2} MB | {ours:.1} ms | {theirs:.1} ms |", name.display());
    }
}
