//! Mission scripts. An input is a file, and also the code of one from each game.

#![no_main]

use gta_files::scm::Script;
use harness::seeds::{Seeds, words};

harness::target!(seeds, run);

const GAMES: [u8; 3] = [0, b'm', b's'];

fn run(bytes: &[u8]) {
    for file in GAMES.map(|game| file(game, bytes)).iter().map(Vec::as_slice).chain([bytes]) {
        let Ok(script) = Script::parse("a", file) else { continue };
        _ = (script.summary(), script.model_name(-1));
        for &offset in script.blocks().iter().flat_map(|block| &block.instructions) {
            assert_eq!(script.instruction(offset).unwrap().offset, offset);
        }
    }
}

/// Each segment of the header starts with a jump over itself. The one mission starts two bytes into the code.
fn file(game: u8, code: &[u8]) -> Vec<u8> {
    let models = [words(&[2]), vec![b'A'; 48]].concat();
    let segments = match game {
        b's' => vec![words(&[0]), models, words(&[0, 0, 1, 0, 142]), words(&[0, 0]), vec![], words(&[0, 0])],
        _ => vec![words(&[0]), models, words(&[0, 0, 1, 98])],
    };
    let mut bytes = Vec::new();
    for segment in segments {
        let end = words(&[(bytes.len() + 8 + segment.len()) as u32]);
        bytes.extend([&[2, 0, 1][..], &end, &[game], &segment].concat());
    }
    [&bytes, code].concat()
}

fn seeds() -> Seeds {
    let code = b"\x4E\0\x01\0\x04\x05\x02\0\x01\xFC\xFF\xFF\xFF\xE4\x02\x09INTRO\0\0\0\x4F\0\x04\0\x06\0\0\0\0\0\x51\0";
    GAMES.map(|game| file(game, code)).into_iter().chain([code.into()]).collect()
}
