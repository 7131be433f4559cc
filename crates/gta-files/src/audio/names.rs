//! The names that the games have compiled in.

use crate::Game;

const FIRST_TRACK: u16 = 626;

/// San Andreas's cutscenes, in the order of their tracks.
#[rustfmt::skip]
const TRACKS: [&str; 141] = [
    "bcesar2", "bcesar4", "bcesa4w", "bcesar5", "bcesa5w", "bcras1", "bcras2", "bhill1", "bhill2",
    "bhill3a", "bhill3b", "bhill3c", "bhill5a", "bhill5b", "cas_1a", "cas_11a", "cas_1b", "cas_2",
    "cas_3", "cas_4a", "cas_4b", "cas_4c", "cas_5a", "cas_6a", "cas6b_1", "cas6b_2", "cas_7b", "cas_9a1",
    "cas_9a2", "cat_1", "cat_2", "cat_3", "cat_4", "cesar1a", "cesar2a", "crash1a", "crash2a", "crash3a",
    "crashv1", "crasv2a", "crasv2b", "d10_alt", "d8_alt", "date1b", "date1a", "desert1", "desert2",
    "desert3", "desert4", "desert6", "desert8", "desert9", "des_10a", "des_10b", "doc_2", "epilog",
    "farl_2a", "farl_3a", "farl_3b", "farl_4a", "farl_5a", "final1a", "final2a", "final2b", "garag1b",
    "garag1c", "garag3a", "grove1a", "grove1b", "grove1c", "grove2", "heist1a", "heist2a", "heist4a",
    "heist5a", "heist6a", "heist8a", "intro1a", "intro1b", "intro2a", "prolog1", "prolog2", "prolog3",
    "riot_1a", "riot_1b", "riot_2", "riot_4a", "riot_4b", "riot_4c", "riot_4d", "riot4e1", "riot4e2",
    "ryder1a", "ryder2a", "ryder3a", "scrash1", "scrash2", "smoke1a", "smoke1b", "smoke2a", "smoke2b",
    "smoke3a", "smoke4a", "steal_1", "steal_2", "steal_4", "steal_5", "strap1a", "strap2a", "strap3a",
    "strap4a", "strp4b1", "strp4b2", "sweet1a", "sweet1b", "sweet1c", "sweet2a", "sweet2b", "sweet3a",
    "sweet3b", "sweet4a", "sweet5a", "sweet6a", "sweet6b", "sweet7a", "synd_2a", "synd_2b", "synd_3a",
    "synd_4a", "synd_4b", "synd_7", "truth_2", "truth_1", "w2_alt", "woozie2", "woozi1a", "woozi1b",
    "woozie4", "zero_1", "zero_2", "zero_4",
];

/// The track of a San Andreas cutscene, named in any letter case. Any other name plays silently.
pub fn track_id(name: &str) -> Option<u16> {
    let name = name.to_ascii_lowercase();
    // The six dates share two tracks.
    let name = match name.as_bytes() {
        [b'd', b'a', b't', b'e', b'1'..=b'6', b'a'] => "date1a",
        [b'd', b'a', b't', b'e', b'1'..=b'6', b'b'] => "date1b",
        _ => &name,
    };
    TRACKS.iter().position(|&track| track == name).map(|index| FIRST_TRACK + index as u16)
}

/// Whether San Andreas comes with a cutscene of this name, in any letter case.
pub fn is_stock_scene(name: &str) -> bool {
    track_id(name).is_some() || ["cuttest", "finale"].iter().any(|stock| stock.eq_ignore_ascii_case(name))
}

/// The lower-case stem of the `.mp3` or `.wav` in `audio/` that a cutscene of III or Vice City plays.
pub fn audio_file(game: Game, name: &str) -> String {
    let name = name.to_ascii_lowercase();
    match (game, name.as_str()) {
        (Game::Iii, "a1_ss0") => "a1_sso".into(),
        (Game::ViceCity, "fin_2") => "fin2".into(),
        (Game::ViceCity, "gspot") => "glight".into(),
        _ => name,
    }
}
