//! GXT, GXT2 and FXT.

#![no_main]

use gta_files::gxt::{Alphabet, TextFile};
use gta_files::{Game, fxt::AddedText, gxt2};
use harness::reread;
use harness::seeds::{self, Seeds};

harness::target!(seeds, run);

fn run(bytes: &[u8]) {
    for alphabet in [Alphabet::Western, Alphabet::Cyrillic] {
        if let Ok(text) = TextFile::parse_as("a", bytes, alphabet) {
            reread(text.to_bytes(), TextFile::parse);
        }
    }
    if let Ok(text) = gxt2::TextFile::parse("a", bytes) {
        assert_eq!(gxt2::TextFile::parse("a", &text.to_bytes().unwrap()).unwrap().strings, text.strings);
    }
    _ = AddedText::parse(bytes).to_bytes();
}

fn seeds() -> Seeds {
    let strings = [("A", "~r~Olé_"), ("B", "")];
    let gxt = |game| {
        let mut text = TextFile::new(game, strings);
        text.insert(if game == Game::Iii { "MAIN" } else { "INTRO" }, "C", "c");
        text.to_bytes().unwrap()
    };
    let others = vec![gxt2::TextFile::new(strings).to_bytes().unwrap(), "A Olé\r\n# B\r\n".into()];
    [
        [Game::Iii, Game::ViceCity, Game::SanAndreas, Game::Iv].map(gxt).into(),
        others,
        seeds::files(&["ff.gxt"]),
    ]
    .concat()
}
