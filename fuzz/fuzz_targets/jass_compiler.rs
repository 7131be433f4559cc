//! The JASS compiler, and the translator to Lua for what compiles.

#![no_main]

use harness::seeds::{self, Seeds};
use jass::{FunctionId, Settings, Source, Watch};

harness::target!(seeds, run, harness::mutate::words);

const NATIVES: Source = Source { name: "natives.j", text: include_bytes!("../seeds/natives.j") };

fn run(text: &[u8]) {
    let (own, globals) = (Source { name: "a.j", text }, ["b", "s"].map(|name| name.as_bytes().into()));
    let watch = Watch { globals: &globals, listener: "BJDebugMsg" };
    match jass::compile_for(&[NATIVES, own], &Settings { watch, ..Settings::default() }) {
        Ok(program) => {
            (0..program.functions().len())
                .for_each(|it| program.accesses(FunctionId(it as u32)).for_each(drop));
            jass::to_lua(&[NATIVES], &[own], watch).unwrap();
        }
        Err(errors) => assert!(errors[0].to_string().starts_with("a.j:")),
    }
}

fn seeds() -> Seeds {
    [seeds::files(&[".j"]), seeds::members(&["war3map.j"])]
        .concat()
        .into_iter()
        .filter(|it| it.len() < 6000)
        .collect()
}
