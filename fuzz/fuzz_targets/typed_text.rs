//! Colour codes, `~tokens~`, the cues of `--do` and the console's commands.

#![no_main]
#![allow(dead_code)]

#[path = "../../crates/gta/src/markup.rs"]
mod gta_markup;
#[path = "../../crates/warcraft/src/markup.rs"]
mod warcraft_markup;

#[path = "../../crates/player/src/console"]
mod console {
    pub mod command;
    pub mod words;

    const FRAME: std::time::Duration = std::time::Duration::ZERO;
    const MOST_FRAMES: u32 = 1000;
}

use harness::seeds::Seeds;
use playback::{Action, Cue};

harness::target!(seeds, run, harness::mutate::words);

fn run(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for shown in [gta_markup::parse(&text), warcraft_markup::parse(&text)] {
        assert!(shown.to_string().len() <= text.len());
    }
    // A finding's replay is written so.
    if let Ok(Cue { action, .. }) = text.parse() {
        let spelling = action.spelling().unwrap();
        assert_eq!(spelling.parse::<Action>().unwrap().spelling().unwrap(), spelling);
    }
    for words in console::words::split(&text).unwrap_or_default() {
        _ = console::command::parse(&words);
    }
}

fn seeds() -> Seeds {
    let texts = [
        "a|cffFF0000é|n||b|r\r\n",
        "~z~ a ~R~é~s~~n~~k~~GO~ ~",
        "1.5@2:chat -go 1:2",
        "4:camera -1 2e3",
        "0:button 2",
        "cmd skip_cutscene 1; wait 80; echo \"a; b\" // c",
        "screenshot a\\b.png; exec c.cfg; quests; quickcamera; disconnect; help; quit",
    ];
    texts.map(Vec::from).into()
}
